# One villain and one prize are dealt for each quest. A weakness is an extra approach in the last event.
villains:
  countess:
    baddy: countess
    motive: The only clue is one black feather. {Villain} has a gap on her mantelpiece, and she never pays for anything.
    taunt: A scented card flutters down. “Do stop following me, darlings. You clash with everything.”
    entrance: "{Villain} sweeps in, wearing twenty necklaces, and looks you over for anything worth having."
    weakness:
      name: Dangle something shinier
      words: [shiny, sparkly, jewel]
      art: ✨
      knack: charm
      success: {text: "{Hero} holds up a bottle stopper and calls it the Star of the East. She cannot look at anything else.",
        effects: [{do: give, to: strongest-foe, status: exhausted}]}
      failure: {text: "“Paste,” she says, from somewhere, and you cannot tell where.",
        effects: [{do: give, to: strongest-foe, status: invisible, turns: 2}]}
    beaten: "{Villain} is sentenced to give everything back, with a note. She is still writing."
    gloats: "{Villain} puts {prize} on her mantelpiece, looks for a minute, and starts to want something else."
  hush:
    baddy: hush
    motive: Nobody heard a thing, which can only mean {villain}. That owl is the greatest thief who ever worked nights, and has sworn vengeance on the town for fighting its duels while he is in bed.
    taunt: All at once everything goes quiet. A voice right behind you whispers, “Some of us are trying to sleep.”
    entrance: "What you took for a shadow folds its wings. It is {villain}, in a black silk nightcap, and you have woken him."
    weakness:
      name: Make a truly dreadful noise
      words: [noise, bang, drum]
      art: 🥁
      knack: nerve
      success: {text: "{Hero} has a ship’s bell and no shame. Somewhere above, a huge headache begins.",
        effects: [{do: give, to: strongest-foe, status: deaf}]}
      failure: {text: "Two vast eyes open. {Hero} puts the bell down, very gently.",
        effects: [{do: give, status: stunned, turns: 1}]}
    beaten: The Queen sentences {villain} to her deepest, darkest, quietest dungeon. He kisses her hand.
    gloats: From now on, all duels in the town are fought with feathers. {Villain} sleeps beautifully.
  dragon:
    baddy: dragon
    motive: There is a small scorch mark, and a note that says RAAR. {Villain} styles himself the Scourge of Nations, and has been told by his cousins that a Scourge needs a hoard.
    taunt: Something flaps overhead, out of breath. “Tremble!” it calls. “Are you trembling? I can’t see from here.”
    entrance: "{Villain} swoops down with a dreadful roar, overshoots, and walks back."
    weakness:
      name: Damp down his fire
      words: [mints, put out fire]
      art: 🧯
      knack: nature
      success: {text: "{Hero} leaves out a bowl of mint imperials. No dragon can resist them, or light up afterwards.",
        effects: [{do: boost, to: strongest-foe, by: -2}]}
      failure: {text: "Those were the chilli ones.", effects: [{do: boost, to: strongest-foe, by: 1}]}
    beaten: You sign a paper to say that {villain} was terrifying. He has it framed, and is taken on by the navy, to light the cannon.
    gloats: "{Villain} shows {prize} to his cousins. They are impressed, and ask where the town is."
  mud-king:
    baddy: mud-king
    motive: A trail of muddy footprints leads out of town. {Villain} was left out of the Queen’s ball again, over the affair of the carpets, and a monarch cannot swallow such an insult. He has swallowed the messenger’s boat.
    taunt: A puddle that was not there before blows a bubble. “By order of {villain},” says the bubble, “turn back, clean people.”
    entrance: The floor heaves up and grins. It is {villain}, and you have been standing on his robes of state.
    weakness:
      name: Run him a bath
      words: [bath, wash, soap]
      art: 🛁
      knack: craft
      success: {text: "{Hero} rigs a gutter, a barrel and a bar of soap. Under all that mud he is quite a bit smaller.",
        effects: [{do: drain, to: strongest-foe, by: 4}]}
      failure: {text: "Water and dirt. {Hero} has made more mud.", effects: [{do: give, to: friends, status: immobile, turns: 1}]}
    beaten: "{Villain} is made Lord Warden of the Moat, and attends the next ball from underneath the drawbridge."
    gloats: "{Villain} holds a ball of his own. The whole court has to come, and waltz in it up to the waist."
  professor:
    baddy: professor
    motive: On the spot lie four screws and a receipt. They laughed at {villain} at the Academy, and {prize} is the last part needed for a machine that will make them sorry.
    taunt: A clockwork pigeon lands and clears its throat. “You are the control group. Please go home.”
    entrance: "{Villain} pushes up a pair of goggles, and draws something with a great many barrels. “Oh good. Volunteers.”"
    weakness:
      name: Find the mistake in the sums
      words: [sums, maths]
      art: 🧮
      knack: wits
      success: {text: "{Hero} chalks a small ring round a minus sign. The Professor has to sit down and check everything.",
        effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
      failure: {text: "{Hero} finds it, and fixes it. “Why, thank you,” says a loudspeaker.",
        effects: [{do: load, to: strongest-foe}, {do: give, to: strongest-foe, status: keen, turns: 2}]}
    beaten: "{Villain} is allowed to demonstrate the machine to the Academy. They laugh, but from a safe distance, and it is a start."
    gloats: "{Villain} posts {prize} back in six hundred labelled envelopes."
  auntie-winter:
    baddy: auntie-winter
    motive: There is frost on the spot, and an icicle through a visiting card. {Villain} has routed two emperors and their armies, but none of them stayed, and she means to be called upon.
    taunt: The wind pinches your cheek. “Haven’t you grown,” it howls. “And not one letter.”
    entrance: "{Villain} arrives on a gust of sleet, and draws a six-foot icicle. “Stand up straight,” she says, “and en garde.”"
    weakness:
      name: Slip a hot-water bottle onto her chair
      words: [melt, hot bottle]
      art: ♨️
      knack: sneaking
      success: {text: "{Hero} tucks it under the cushion. Before long there is a steady dripping.",
        effects: [{do: give, to: strongest-foe, status: poisoned}, {do: drain, to: strongest-foe, by: 1}]}
      failure: {text: "She catches {hero}, and there is no escaping the hug.", effects: [{do: drain, by: 2}]}
    beaten: "{Villain} signs a treaty. She may invade every year from December to February, and you are to be at home."
    gloats: "{Villain} keeps {prize}, and you are her guests. It is June before you thaw enough to make your excuses."
  eightblades:
    baddy: eightblades
    motive: >-
      On the wall are eight inky initials. {Villain} is the finest swordsman in the sea, and has run out of people
      who will come and fight him.
    taunt: >-
      A bottle rolls up to your feet. The note says, “Do hurry. I have been holding this pose since dawn, and
      three of my arms have gone to sleep.”
    entrance: >-
      {Villain} draws a sword, and another, and goes on for some time. “At last,” he says. “Shall I take you
      in order, or all at once?”
    weakness:
      name: Offer to shake hands
      words: [shake hands, handshake, tangle]
      art: 🤝
      knack: charm
      success: {text: "A gentleman cannot refuse. {Hero} shakes all eight, in an order that leaves a reef knot.",
        effects: [{do: boost, to: strongest-foe, by: -2}]}
      failure: {text: "{Hero} is shaken by all eight at once.",
        effects: [{do: give, status: exhausted, turns: 2}]}
    beaten: >-
      {Villain} opens a fencing school, where he takes a whole class at a time.
    gloats: >-
      {Villain} wins, and is so bored by it that he sends you a list of what to practise.
  governor:
    baddy: governor
    motive: >-
      There is a bill for the removal. {Villain} has taxed windows, hats and Fridays, and has now begun on
      things that people like.
    taunt: >-
      A footman runs up with a silver tray. On it is a demand from {villain}: fourpence a mile for being pursued,
      and a shilling for each gasp.
    entrance: >-
      {Villain} spreads a tail with a hundred eyes, every one of them adding up. “If you want {prize},” he
      says, “there is a fee.” It has a basket hilt.
    weakness:
      name: Go through his own accounts
      words: [accounts, tax, audit, sums]
      art: 🧾
      knack: wits
      success: {text: "{Hero} finds that there is a tax on feathers, and works out what he owes. He has to be fanned.",
        effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
      failure: {text: "He charges {hero} for the ink, and takes it in armor.",
        effects: [{do: disarm, gear: armor}]}
    beaten: >-
      {Villain} has to pay it all back in person, in pennies, with a smile.
    gloats: >-
      {Villain} rents {prize} back to the town by the minute. Sighing is extra.
  baroness:
    baddy: baroness
    motive: >-
      A rapier has cut a neat letter B in the curtains. {Villain} has nine lives, has spent eight of them on
      crime, and wants to finish with something big.
    taunt: >-
      Just out of reach, {villain} looks you in the eye, and slowly pushes a flowerpot off something. “That,” she
      purrs, “was a warning. So is this one.”
    entrance: >-
      {Villain} is lying exactly where you were about to step. She yawns, and unsheathes ten small
      rapiers.
    weakness:
      name: Leave an empty box lying about
      words: [box, wool, string, catnip]
      art: 📦
      knack: nature
      success: {text: "It is far too small, and she knows that it is a trap. {Hero} has only to wait.",
        effects: [{do: give, to: strongest-foe, status: immobile, turns: 2}, {do: give, to: strongest-foe, status: exhausted, turns: 2}]}
      failure: {text: "{Hero} tries rubbing her tummy instead. It was offered, but it was not meant.",
        effects: [{do: drain, by: 2}]}
    beaten: >-
      {Villain} says that she meant to lose, and washes one leg until you have gone.
    gloats: >-
      {Villain} plays with {prize} for a minute, loses interest, and still will not let anyone else have a turn.
  blunderbuss:
    baddy: blunderbuss
    motive: >-
      There is a hole in the wall, next to the open door. {Villain} has been retired for a week, cannot stand it,
      and has declared war on the town to get out of the house.
    taunt: >-
      A cannonball lands beside you, with a message tied to it. “YOU ARE LOSING. KINDLY CONFIRM. {Villain}.” A
      second brings a pencil.
    entrance: >-
      {Villain} comes in through something solid. “CHARGE!” he roars, and looks about for which way.
    weakness:
      name: Sound the retreat
      words: [bugle, trumpet, retreat, orders]
      art: 🎺
      knack: nerve
      success: {text: "{Hero} marches up and blows it in his ear. His legs have obeyed before he can stop them.",
        effects: [{do: give, to: strongest-foe, status: scared, turns: 2}]}
      failure: {text: "That is the call for double rations and fix bayonets.",
        effects: [{do: give, to: foes, status: keen, turns: 1}]}
    beaten: >-
      {Villain} is put in command of the school crossing. Nothing has got past him since.
    gloats: >-
      {Villain} holds a victory parade every morning at five, and attendance is compulsory.
  understudy:
    baddy: understudy
    motive: >-
      A single rose lies on the spot, with a signed portrait. {Villain} has waited thirty years in the wings, and
      has decided that crime is the only way to get a leading part.
    taunt: >-
      A trapdoor opens where no trapdoor could be, and {villain} rises out of it in purple smoke. “Fools! You
      will never… never…” A voice whispers, “Catch me.” “CATCH me!”
    entrance: >-
      Thunder rolls, or somebody shakes a tray. {Villain} strides on, flings back his cloak, and waits for the
      applause.
    weakness:
      name: Wish him good luck
      words: [good luck, heckle, boo, review]
      art: 🍀
      knack: sneaking
      success: {text: "One must never say it in a theatre. {Hero} whispers it from the wings, and a sandbag does the rest.",
        effects: [{do: drain, to: strongest-foe, by: 4}]}
      failure: {text: "{Hero} says “break a leg”, and he takes it as a suggestion.",
        effects: [{do: give, status: immobile, turns: 2}]}
    beaten: >-
      {Villain} takes half an hour to fall over, and gets the first good review of his life.
    gloats: >-
      {Villain} performs the whole story every night, alone, and the doors are locked from the outside.
  commodore:
    baddy: commodore
    motive: >-
      There is a wet trail to the harbour, and a tooth. {Villain} sank the whole navy, and nobody came to watch,
      so this time she has taken something that will be missed.
    taunt: >-
      A fin goes by with a hat on it, and does not seem to need any water. “I can smell one drop of hero at
      ten leagues,” it remarks, “and you have not had a bath.”
    entrance: >-
      {Villain} smiles, one row at a time. “So you have come for {prize}. How nice. I had not ordered anything.”
    weakness:
      name: Bop her on the nose
      words: [nose, bop, punch]
      art: 👃
      knack: muscle
      success: {text: "It is in all the books, and nobody has ever dared. {Hero} dares. Her eyes water so that she cannot see.",
        effects: [{do: give, to: strongest-foe, status: blind, turns: 3}]}
      failure: {text: "The nose is very near the mouth. {Hero} gets the arm back, but not the weapon.",
        effects: [{do: disarm, gear: melee}]}
    beaten: >-
      {Villain} is made the lifeguard. The whole town learns to swim in an afternoon.
    gloats: >-
      {Villain} keeps {prize} at the bottom of the bay, and invites the owners to pop in.

prizes:
  bell:
    title: The Stolen Bell
    name: the Breakfast Bell
    art: 🔔
    missing: The Breakfast Bell of Port Swagger is gone! Until it rings nobody may get up, and the garrison is defending the town from bed.
    returned: You swing from the bell rope, and all Port Swagger falls upon nine breakfasts with drawn forks.
  starter:
    title: The Great Dough Robbery
    name: Old Bubbly
    art: 🍞
    missing: Old Bubbly, the dough that has fed the fleet for four hundred years, has been snatched from its jar. It put up a struggle, and there is some on the ceiling.
    returned: Old Bubbly is piped aboard its jar, and rises to the occasion.
  tuesday:
    title: The Stolen Regatta
    name: Regatta Day
    art: 📅
    missing: >-
      Somebody has cut Regatta Day out of the calendar. Forty crews have been sitting at the start, oars raised,
      since the day before.
    returned: You paste Regatta Day back in. The gun goes, and forty crews fall asleep in a dead heat.
  lamp:
    title: The Dark Lighthouse
    name: the Harbour Star
    art: 🌟
    missing: The little star that lives in the lighthouse has been stolen, and the treasure fleet is due tomorrow night, at full sail, past the rocks called the Cutlery.
    returned: The star hops back into its lamp, and the fleet misses the rocks by a coat of paint.
  pig:
    title: The Mayor Is Missing
    name: Mayor Truffles
    art: 🐖
    missing: Mayor Truffles, who is a pig and the best mayor the town has ever had, has been carried off in the night, chain and all. He bit two of them.
    returned: Mayor Truffles is carried home shoulder-high, and eats his own welcome speech.
  ending:
    title: The Last Page
    name: the Last Page
    art: 📖
    missing: The last page has been torn from the town’s only adventure story. The hero has been hanging from that cliff for a week, and nobody can sleep.
    returned: The page is read out from the town hall steps. With one bound he was free! The whole square says that it knew all along.
  wind:
    title: Becalmed
    name: the West Wind
    art: 🌬️
    missing: >-
      The West Wind has been stolen, in a bag. The fleet cannot sail, and not a cloak in the kingdom will billow.
    returned: >-
      You undo the bag on the harbour wall. Every sail fills, and your cloaks stream out so finely that nobody can
      speak.
  moustache:
    title: A Close Shave
    name: the Royal Moustache
    art: 🥸
    missing: >-
      The Royal Moustache has been taken from under the King’s nose. Without it nobody knows him, and he has twice
      been sent round to the kitchens.
    returned: >-
      The Moustache is lowered into place, to a salute of twenty-one guns. The King twirls it, and knights
      everyone in reach.
  cross:
    title: X Marks Nothing
    name: the Great X
    art: ❌
    missing: >-
      The Great X, from which all treasure maps are copied, is gone. Pirates are wandering the beaches with
      spades, asking passers-by for ideas.
    returned: >-
      The X is put back, and marks the spot. The pirates dig there out of habit, and strike a very decent chest.
  parrot:
    title: The Parrot Who Knew Too Much
    name: Lord Crackers
    art: 🦜
    missing: >-
      Lord Crackers, the Queen’s parrot, has been kidnapped. He has sat through every secret meeting of three
      reigns, and will say anything for a nut.
    returned: >-
      Lord Crackers has told them nothing. He has, however, learned all that you said on the way, and repeats it
      to the Queen.
  sword:
    title: The Sword and the Stone
    name: the Stone
    art: 🪨
    missing: >-
      Nobody could pull the sword from the Stone, so somebody has taken the Stone. The sword is lying on the
      grass, and a dozen people have been king since breakfast.
    returned: The sword is pushed back into the Stone, and the forty-third king goes thankfully home to her homework.
  horizon:
    title: The Edge of the World
    name: the Horizon
    art: 🌅
    missing: >-
      The Horizon has been rolled up and carried off. Ships have nothing to sail over, and the sun has been
      hanging about since last night with nowhere to set.
    returned: You unroll the Horizon and get it nearly level. The sun goes down at once, and you ride off into it.
