newb:
  background:
    name: Newb
    art: 🐣
    text: You only came in to ask the way.
    hero: Sam
    gear: [borrowed doublet, stout stick, good stones]
    skills:
      - {name: Beginner’s Luck, knack: nerve, text: Nobody has told you it is dangerous., when: fight-starts,
         effects: [{do: give, status: warded}]}
      - {name: Honest Face, knack: charm}
  powers: {frost-bloom: 2, hot-soup: 1}
  stats: {attack: 1, defense: 1, special: 1}

backgrounds:
  lamplighter:
    {name: Lamplighter, art: 🧙‍♀️, hero: Sorrel, text: Every duel at midnight was lit by you. You took notes.,
     gear: [oilskin coat, lamp pole, sling],
     skills: [{name: Ladder Legs, knack: agility},
              {name: Night Eyes, knack: nerve, free: true, uses: 1, effects: [{do: reveal}]}]}
  baker:
    {name: Baker, art: 🧑‍🍳, hero: Barnaby, text: Always up before the dawn duels. You have seen how it is done.,
     gear: [floury apron, rolling pin, stale buns],
     skills: [{name: Kneading Arms, knack: muscle},
              {name: Free Samples, knack: charm, aim: friend, free: true, uses: 1, effects: [{do: heal, by: 1}]}]}
  poacher:
    {name: Reformed Poacher, art: 🧝, hero: Bex, text: The Sheriff has your portrait over his bed. It has darts in it.,
     gear: [deep coat, skinning knife, short bow],
     skills: [{name: Hedge Lore, knack: nature},
              {name: Lying in Wait, knack: sneaking, when: fight-starts, effects: [{do: load}]}]}
  knight:
    {name: Retired Knight, art: 🧓, hero: Dame Hild, text: The armor still fits if you do not breathe.,
     gear: [tight armor, old longsword, javelin],
     skills: [{name: Seen Worse, knack: nerve},
              {name: Drill, knack: muscle, when: fortifies, effects: [{do: give, status: keen, turns: 1}]}]}
  librarian:
    {name: Librarian, art: 🧑‍🏫, hero: Quill, text: You once pursued an atlas across three kingdoms.,
     gear: [leather binding, big dictionary, date stamp],
     skills: [{name: Read About It, knack: wits},
              {name: Shush, knack: sneaking, aim: foe, free: true, uses: 1,
               effects: [{do: give, status: deaf, turns: 1}]}]}
  goatherd:
    {name: Goatherd, art: 🧑‍🌾, hero: Tansy, text: "You have held a mountain pass against sixty goats. Your own.",
     gear: [fleece, crook, sling], skills: [{name: Beast Talk, knack: nature}, {name: Cliff Feet, knack: agility}]}
  sweep:
    {name: Chimney Sweep, art: 🧑‍🔧, hero: Cinder, text: You know a secret way into every castle. You arrive with a bang.,
     gear: [layer of soot, long brush, lumps of coal],
     skills: [{name: Tight Squeeze, knack: agility}, {name: Soot Black, knack: sneaking}]}
  princess:
    {name: Runaway Royal, art: 👸, hero: Ottoline, text: You left a pillow on the throne. Nobody has noticed.,
     gear: [ninth-best gown, sceptre, spare tiaras],
     skills: [{name: Used to Being Obeyed, knack: charm}, {name: Six Tutors, knack: wits}]}
  smith:
    {name: Blacksmith, art: 🧑‍🏭, hero: Brunna, text: You made half the famous swords. You know where they snap.,
     gear: [leather apron, hammer, horseshoes],
     skills: [{name: Anvil Arms, knack: muscle}, {name: Mend It, knack: craft}]}
  juggler:
    {name: Juggler, art: 🤹, hero: Fitch, text: You used to do it with four knives and ten fingers.,
     gear: [padded motley, club, three more clubs],
     skills: [{name: Work the Crowd, knack: charm},
              {name: One in the Air, knack: agility, when: slays, uses: 1, effects: [{do: load}]}]}
  tax:
    {name: Tax Collector, art: 🧑‍💼, hero: Mr Pell, text: Dragons pretend to be out.,
     gear: [grey suit, steel ruler, final demands],
     skills: [{name: Small Print, knack: wits},
              {name: Dreaded, knack: nerve, when: fight-starts, effects: [{do: drain, to: strongest-foe, by: 1}]}]}
  beekeeper:
    {name: Beekeeper, art: 🐝, hero: Melly, text: You command the largest army in the land. It is under your hat.,
     gear: [veil and gloves, honey dipper, cross bees],
     skills: [{name: Slow and Calm, knack: nerve},
              {name: Forty Thousand Friends, knack: nature, when: wounded, effects: [{do: drain, by: 2}]}]}
  pirate:
    {name: Seasick Pirate, art: 🦜, hero: Cap’n Wren, text: "A terror of the high seas, from the shore.",
     gear: [salty coat, cutlass, pistol],
     skills: [{name: Knots, knack: craft}, {name: Swing on Things, knack: agility}]}
  ghost:
    {name: Part-Time Ghost, art: 👻, hero: Edwin, text: You lost one duel and have asked for the best of three.,
     gear: [good sheet, chain, thrown crockery],
     skills: [{name: Nothing Left to Fear, knack: nerve},
              {name: Drift, knack: sneaking, when: fight-starts, effects: [{do: give, status: flying, turns: 2}]}]}
  inventor:
    {name: Inventor, art: 🧑‍🔬, hero: Dr Fizz, text: Your eyebrows are expected to grow back.,
     gear: [blast smock, big spanner, spring gun],
     skills: [{name: Gadgets, knack: craft}, {name: Back-of-Envelope Sums, knack: wits}]}
  wrestler:
    {name: Fairground Wrestler, art: 🤼, hero: Big Maud, text: Undefeated in six counties and banned from the seventh.,
     gear: [prize belt, folding stool, other stool],
     skills: [{name: Showing Off, knack: charm},
              {name: Heave, knack: muscle, when: attacks, if: crowded, uses: 1, effects: [{do: push}]}]}
  witch:
    {name: Hedge Witch, art: 🧙, hero: Nan Yarrow, text: You have sunk a galleon with a look. It was in the way of the view.,
     gear: [nine shawls, broom, hard look],
     skills: [{name: Brewing, knack: craft},
              {name: Simples, knack: nature, aim: friend, free: true, uses: 1, effects: [{do: cure}]}]}
  postie:
    {name: Postie, art: 📮, hero: Dot, text: "The Queen’s dispatches go through. So does anything in front of them.",
     gear: [mailbag, letter opener, small parcels],
     skills: [{name: Knows Every Address, knack: wits},
              {name: Outrun the Dog, knack: agility, when: fight-starts, effects: [{do: give, status: swift}]}]}
  burglar:
    {name: Polite Burglar, art: 🥷, hero: Nix, text: You leave a rose on the pillow and a receipt in the safe.,
     gear: [stripy jersey, crowbar, grappling hook],
     skills: [{name: Tiptoe, knack: sneaking}, {name: Locks, knack: craft}]}
  troll:
    {name: Troll Without a Bridge, art: 🧌, hero: Lump, text: None shall pass! You are looking for somewhere to say it.,
     gear: [mossy hide, bit of bridge, smaller bits],
     skills: [{name: Lift Anything, knack: muscle}, {name: Look Like a Rock, knack: sneaking}]}
  nanny:
    {name: Nanny, art: 🧑‍🍼, hero: Miss Prim, text: You brought up two admirals and a pirate king. They still stand up straight.,
     gear: [starched apron, umbrella, wooden blocks],
     skills: [{name: That Voice, knack: charm},
              {name: Eyes in the Back of the Head, knack: nerve, when: friend-falls,
               effects: [{do: give, status: exhausted, turns: 2}]}]}
  miner:
    {name: Miner, art: 👷, hero: Dunstan, text: You have been under every treasury in the land and thought about it.,
     gear: [tin hat, pickaxe, nuggets], skills: [{name: Dig, knack: muscle}, {name: Read the Rock, knack: nature}]}
  merperson:
    {name: Mermaid on Holiday, art: 🧜‍♀️, hero: Coral, text: The legs are rented.,
     gear: [shell mail, trident, sea urchins],
     skills: [{name: Siren Song, knack: charm}, {name: Tides and Weather, knack: nature}]}
  detective:
    {name: Village Detective, art: 🕵️, hero: Marlow, text: You have unmasked a dozen masked avengers. Most were the same goose.,
     gear: [long raincoat, walking stick, peashooter],
     skills: [{name: Shadowing, knack: sneaking},
              {name: Spot the Weakness, knack: wits, aim: foe, free: true, uses: 1,
               effects: [{do: give, status: exhausted, turns: 1}]}]}
