villains:
  crumb-thief:
    baddy: countess
    motive: A trail of crumbs leads out of the window. {Villain} has never once been offered the last biscuit.
    taunt: A note arrives. It says “Mmmf,” and it is rather sticky.
    entrance: "{Villain} is sitting on {prize}, and trying not to chew."
    weakness:
      name: Put the kettle on
      art: 🫖
      knack: charm
      success:
        text: "{Hero} pours. Nobody can fight properly while dunking."
        effects: [{do: give, to: strongest-foe, status: exhausted}]
      failure:
        text: "{Hero} has brought the wrong sort of milk, and is very embarrassed."
        effects: [{do: give, status: stunned, turns: 1}]
    beaten: "{Villain} is given the last biscuit after all, and is too full to eat it."
    gloats: "{Villain} keeps {prize}, and puts sewing things in it."

prizes:
  tin:
    title: The Biscuit Tin
    name: the Biscuit Tin
    art: 🍪
    missing: It is four o’clock, and the Biscuit Tin is not on its shelf. The village has sat down in shock.
    returned: The lid comes off. There are three left, and everybody is very polite about it.
