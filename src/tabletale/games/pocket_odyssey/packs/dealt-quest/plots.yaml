# One villain and one prize are dealt for each quest. A weakness is an extra approach in the last event.
villains:
  countess:
    baddy: countess
    motive: Where it used to be lies one black feather. {Villain} has a gap on her mantelpiece, and she never pays for anything.
    taunt: A scented card flutters down. “Do stop following me, darlings. You clash with everything.”
    entrance: "{Villain} sweeps in, wearing eleven necklaces, with {prize} in her handbag."
    weakness:
      name: Dangle something shinier
      words: [shiny, sparkly, jewel]
      art: ✨
      knack: charm
      success: {text: "{Hero} holds up a toffee wrapper and calls it the Star of the East. She cannot look at anything else.",
        effects: [{do: give, to: strongest-foe, status: exhausted}]}
      failure: {text: "“Paste,” she says, from somewhere, and you cannot tell where.",
        effects: [{do: give, to: strongest-foe, status: invisible, turns: 2}]}
    beaten: "{Villain} is sentenced to give everything back, with a note. She is still writing."
    gloats: "{Villain} puts {prize} on her mantelpiece, looks at it for a minute, and starts to want something else."
  hush:
    baddy: hush
    motive: Nobody heard a thing, which can only mean {villain}. That enormous owl works nights, and is sick of the town enjoying itself all day.
    taunt: All at once the birds stop singing. A voice right behind you whispers, “Some of us are trying to sleep.”
    entrance: "{Villain} lands without a sound, in a nightcap, with {prize} in one claw."
    weakness:
      name: Make a truly dreadful noise
      words: [noise, bang, drum]
      art: 🥁
      knack: nerve
      success: {text: "{Hero} has two saucepans and no shame. Somewhere above, a huge headache begins.",
        effects: [{do: give, to: strongest-foe, status: deaf}]}
      failure: {text: "Two vast eyes open. {Hero} puts the saucepans down, very gently.",
        effects: [{do: give, status: stunned, turns: 1}]}
    beaten: Somebody thinks of giving {villain} a pair of earmuffs. He cries, and sleeps for a week.
    gloats: The town goes about in its socks from now on. {Villain} sleeps beautifully.
  dragon:
    baddy: dragon
    motive: There is a small scorch mark, and a note that says RAAR. {Villain} has been told by his cousins that he is not a real dragon until he has a hoard.
    taunt: Something flaps overhead, out of breath. “Tremble!” it calls. “Are you trembling? I can’t see from here.”
    entrance: "{Villain} is sitting on {prize}, trying to make it look like a heap."
    weakness:
      name: Damp down his fire
      words: [mints, put out fire]
      art: 🧯
      knack: nature
      success: {text: "{Hero} leaves out a bowl of mint imperials. No dragon can resist them, or light up afterwards.",
        effects: [{do: boost, to: strongest-foe, by: -2}]}
      failure: {text: "Those were the chilli ones.", effects: [{do: boost, to: strongest-foe, by: 1}]}
    beaten: You sign a paper to say that {villain} was terrifying. He has it framed, and now runs the town’s sauna.
    gloats: "{Villain} shows {prize} to his cousins. They are impressed, and ask where the town is."
  mud-king:
    baddy: mud-king
    motive: A wide brown smear leads out of town. {Villain} was left off the guest list again, only because of what he did to the carpets.
    taunt: A puddle blows a bubble, and the bubble says, “Turn back, clean people.”
    entrance: The floor heaves up and grins. It is {villain}, with {prize} balanced on his nose.
    weakness:
      name: Run him a bath
      words: [bath, wash, soap]
      art: 🛁
      knack: craft
      success: {text: "{Hero} rigs a gutter, a barrel and a bar of soap. Under all that mud he is quite a bit smaller.",
        effects: [{do: drain, to: strongest-foe, by: 4}]}
      failure: {text: "Water and dirt. {Hero} has made more mud.", effects: [{do: give, to: friends, status: immobile, turns: 1}]}
    beaten: Next year the party is held outdoors, in the rain, and {villain} is asked to judge the pies.
    gloats: "{Villain} holds a party of his own. Everyone has to come, and nobody’s shoes are ever the same."
  professor:
    baddy: professor
    motive: It has been neatly unscrewed, and there is a receipt. {Villain} wants to find out how it works, and has never yet put anything back together.
    taunt: A clockwork pigeon lands and clears its throat. “You are the control group. Please go home.”
    entrance: "{Villain} looks up from {prize}, screwdriver in hand. “Oh good. Volunteers.”"
    weakness:
      name: Find the mistake in the sums
      words: [sums, maths]
      art: 🧮
      knack: wits
      success: {text: "{Hero} chalks a small ring round a minus sign. The Professor has to sit down and check everything.",
        effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
      failure: {text: "{Hero} finds it, and fixes it. “Why, thank you,” says a loudspeaker.",
        effects: [{do: load, to: strongest-foe}, {do: give, to: strongest-foe, status: keen, turns: 2}]}
    beaten: "{Villain} is put in charge of the school science fair, and is for the first time a little frightened."
    gloats: "{Villain} posts {prize} back in nine hundred labelled envelopes."
  auntie-winter:
    baddy: auntie-winter
    motive: There is frost on the spot, and a smell of peppermints. {Villain} says that nobody ever visits, and now somebody will have to.
    taunt: The wind pinches your cheek. “Haven’t you grown,” it howls. “And not one letter.”
    entrance: "{Villain} rises from her armchair of ice. She has put {prize} on a doily."
    weakness:
      name: Slip a hot-water bottle onto her chair
      words: [melt, hot bottle]
      art: ♨️
      knack: sneaking
      success: {text: "{Hero} tucks it under the cushion. Before long there is a steady dripping.",
        effects: [{do: give, to: strongest-foe, status: poisoned}, {do: drain, to: strongest-foe, by: 1}]}
      failure: {text: "She catches {hero}, and there is no escaping the hug.", effects: [{do: drain, by: 2}]}
    beaten: You promise to visit {villain} every year, from December to February. She is already baking.
    gloats: "{Villain} keeps {prize}, and you stay for tea. It is June before she finishes the photographs."

prizes:
  bell:
    title: The Stolen Bell
    name: the Breakfast Bell
    art: 🔔
    missing: The Breakfast Bell of Little Dithering is gone, and until it rings nobody is allowed to get up.
    returned: The bell rings at last, and the whole town has nine breakfasts in a row.
  starter:
    title: The Great Dough Robbery
    name: Old Bubbly
    art: 🍞
    missing: Old Bubbly, the four-hundred-year-old dough from which all of the town’s bread is made, has been taken from its jar.
    returned: Old Bubbly burps happily in its jar, and by morning every street smells of toast.
  tuesday:
    title: The Missing Tuesday
    name: the Tuesday
    art: 📅
    missing: Somebody has taken Tuesday out of the town calendar. It has been Monday for five days.
    returned: You slot Tuesday back in. It rains a bit and nothing much happens, and everyone weeps for joy.
  lamp:
    title: The Dark Lighthouse
    name: the Harbour Star
    art: 🌟
    missing: The little star that lives in the lighthouse has been stolen, and the fishing boats are due home on Friday.
    returned: The star hops back into its lamp, and one by one the boats come in.
  pig:
    title: The Mayor Is Missing
    name: Mayor Truffles
    art: 🐖
    missing: Mayor Truffles, who is a pig and the best mayor the town has ever had, has vanished along with his basket.
    returned: Mayor Truffles is carried home shoulder-high, and eats his own welcome speech.
  ending:
    title: The Last Page
    name: the Last Page
    art: 📖
    missing: The last page has been torn from the town’s bedtime book, and no child will sleep without knowing how it ends.
    returned: The page is read out from the town hall steps. By “ever after”, the whole square is snoring.
