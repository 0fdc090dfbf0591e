sprites:
  old-frog:
    name: Big Mama Pudding
    called: Big Mama
    art: "box:squishy-eggs/old-frog"
    text: "“Knit one, purl one, eat a fly. Knit one, purl one…”"
    words: [old frog, knitting frog, mama, lady]
    likes:
      what: somebody to hold her wool
      by: help
      words: [wool, knit, hold]
      text: "“There's a good tadpole,” says Big Mama Pudding, and measures {hero} for a lily pad."
    fears:
      what: dropped stitches
      words: [stitch, heron]
      text: "Big Mama Pudding swallows a needle, and has to ask for it back."
    falls_for:
      what: a bit of gossip
      words: [gossip, secret, fly]
      text: "“She never!” says Big Mama Pudding. “With a TOAD?”"
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "“Ooh, you are a ducky,” says Big Mama Pudding. “And I've eaten a few.”"
      - failure:
          - "“Hush, ducky, I'm turning the heel.”"
  washing:
    name: The magpies' washing
    art: 👕
    text: "It was somebody else's washing this morning."
    words: [shirt, clothes, line]
    outcomes:
      - success:
          - "The washing flaps. One shirt gives {hero} a round of applause."
        failure:
          - "A wet sleeve slaps {hero} round the ear."
  odd-socks:
    name: Odd socks
    art: 🧦
    blocks: false
    words: [sock]
    outcomes:
      - success:
          - "For one magical moment, two of them nearly match."
        failure:
          - "They just lie there, being odd."
  hollow-tree:
    name: Hollow tree
    art: 🌳
    text: "You shout “Hello!” into it. It coughs."
    outcomes:
      - success:
          - "The hollow tree says “Ooh!” It has a lovely deep voice."
        failure:
          - "The hollow tree coughs, and an earwig comes out."
  doorkeeper:
    name: Doris the Doorkeeper
    called: Doris
    art: 🦆
    text: "“Halt! Who goes there? Oh, you. Well, halt a little bit.”"
    words: [duck]
    likes:
      what: bread
      by: give
      words: [bread, crust, bun, sandwich, crumb]
      text: "“I am not allowed to be bribed,” says Doris, with her beak full."
    fears:
      what: oranges
      words: [orange, fox, pancake]
      text: "Doris says a word that ducks are not supposed to know."
    falls_for:
      what: "“Duck!”"
      words: [duck, behind]
      text: "“Yes?” says Doris. “What? Yes? WHAT?”"
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Doris waggles her tail, and then arrests it."
      - failure:
          - "It runs off Doris like water off a, well, off Doris."
  cook:
    name: Chef Whiskers
    called: the chef
    art: 🦦
    text: "“Taste this. No, do not! It is the washing-up.”"
    words: [otter, chef]
    likes:
      what: hearing that it smells delicious
      words: [delicious, yummy, taste, smell]
      text: "Chef Whiskers kisses {hero} on both cheeks, and leaves gravy."
    fears:
      what: lumps
      words: [lump, burnt, burning]
      text: "“LUMPS? Where?” Chef Whiskers gets back under the lid."
    falls_for:
      what: a pot that is boiling over
      words: [boiling, pot, oven]
      text: "Chef Whiskers runs to save a soup that he has not made yet."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Chef Whiskers names a pudding after {hero}. It is a wobbly one."
      - failure:
          - "“It needs more salt,” says Chef Whiskers."
  jam-pot:
    name: The great jam pot
    art: 🍲
    text: "Blup. Blup. Blup-blup. It is plum."
    words: [cauldron, pan]
    outcomes:
      - success:
          - "The jam pot goes blup-blup-BLUP, which is jam for “Bravo.”"
        failure:
          - "The jam pot spits a plum stone at {hero}."
  throne:
    name: Throne
    art: 🪑
    text: "It has no cushion, and a very cross dent."
    words: [chair, seat]
    outcomes:
      - success:
          - "The throne is so glad of somebody light that it almost curtsies."
        failure:
          - "The throne has had a very hard week, and is not in the mood."
  dinner-bell:
    name: Dinner bell
    art: 🔔
    text: "It has teeth marks in it."
    outcomes:
      - success:
          - "The bell gives a tiny ting. Every tummy in the castle answers."
        failure:
          - "The bell goes “donk”. Somebody has left a dumpling in it."

  beaver:
    name: Mr Plank
    art: 🦫
    words: [beaver, builder]
    text: “Who put that river there? That's a shocking job.”
    likes:
      what: a really good stick
      by: give
      words: [stick, wood, branch]
      text: Mr Plank holds it up to the light. “Now THAT is a stick.”
    fears:
      what: woodworm
      words: [woodworm, termite]
      text: Mr Plank sits on his tail to keep it safe.
    falls_for:
      what: anything that needs mending
      words: [broken, mend, wonky]
      text: Mr Plank sucks his teeth. With those teeth, it takes a while.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mr Plank nibbles {hero} a small statue of {hero}."
      - failure:
          - "“Can't stop,” says Mr Plank. “Tea break.”"

  ferry:
    name: Lily pad ferry
    art: 🪷
    words: [lily, boat, raft]
    text: A notice says FOUR PEOPLE OR ONE FROG.
    outcomes:
      - success:
          - "The ferry turns slowly round, to show off its flower."
        failure:
          - "The ferry folds up like a sandwich, then thinks better of it."

  mole:
    name: Mrs Plump
    art: box:squishy-eggs/mole
    words: [mole]
    text: “Puff. Is that a visitor, or the hatstand?”
    likes:
      what: help with the puffing
      by: help
      words: [blow, puff, pump]
      text: "{hero} blows up three cushions, and sees stars. Mrs Plump is delighted."
    fears:
      what: pins
      words: [pin, needle, pop]
      text: Mrs Plump throws herself over the nearest pillow.
    falls_for:
      what: news of a worm
      words: [worm, lunch]
      text: Mrs Plump has her napkin on before {hero} has finished.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mrs Plump plumps {hero} up a bit, out of kindness."
      - failure:
          - "Mrs Plump thanks the hatstand warmly."

  cushions:
    name: Flat cushions
    art: 🛋️
    words: [cushion, pillow, pile]
    text: One of them still says HOME SWEET HO.
    outcomes:
      - success:
          - "One cushion had a little air left. It makes a very rude noise."
        failure:
          - "The pile slides over, with a long, tired sigh."
