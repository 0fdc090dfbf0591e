mission:
  name: Our mission
  art: 🛋️
  briefing: The television has been stuck on the weather for nine years. It is time that somebody went in.
  aim: Bring back the remote control.
  hazard: Fluff.
  won: You press the button. There is weather on the other side too, but it is nicer weather.
  lost: You come out with eleven pence and half a crayon. Try again.

scenes:
  sofa:
    name: The Dusty Dark
    text: There it is, right at the back. A tin rat has been using it as a bed.
    aim: Pull the remote control free, or see off the rat.
    areas:
      rug: {name: Rug, column: 1, ways: [back], floor: boards}
      back: {name: Far Corner, column: 2, floor: boards, props: [🧦]}
    foes:
      - {foe: tin-rat, at: back}
    tasks:
      pull:
        name: Pull it free
        art: 📺
        at: back
        work: 4
        ends: true
        done: It comes out with a pop, and so does a very old raisin.
