characters:
  dinket:
    name: Dinket
    art: box:robit-riddle/dinket
    battery: 4
    processor: 2
    scanner: 2
    robit: lurker
    cues: [Never gives up, Loud whistle]
    text: >-
      Dinket delivers pianos. Dinket has never read a sign that says PULL, and has never met a door that
      minded for long. Under all that red paint is the softest heart in Bolton-on-Sea.

      Dinket’s robit is Button, a small green cat on wheels, who can get into anything and out of nothing.
      Last night, for the first time ever, Button did not need rescuing from the bread bin.
    openers: ["Stand back, everyone! I…", "This is just like moving a piano. First I…", "I take a big run-up, and…"]
  wumble:
    name: Wumble
    art: box:robit-riddle/wumble
    battery: 2
    processor: 3
    scanner: 3
    robit: gull
    cues: [Extra-long arms, Collects spoons]
    text: >-
      Wumble cleans upstairs windows without a ladder. Wumble has one eye, two very long arms and four hundred
      and twelve spoons, and worries about all of them.

      Wumble’s robit is Pogo, a frog on a spring, who has never been known to look before leaping. There are
      little round dents all over Wumble’s ceiling. This morning there were no new ones.
    openers: ["Oh dear, oh dear. I suppose I could…", "I think I can just reach the…", "I shut my eye tight, and…"]
  mimsy:
    name: Mimsy
    art: box:robit-riddle/mimsy
    battery: 2
    processor: 4
    scanner: 2
    robit: cuckoo
    cues: [Reads old maps, Has a plan B]
    text: >-
      Mimsy runs the library, and has read everything in it, including the fire extinguisher. Mimsy is nearly
      always right, and is working hard on not mentioning it.

      Mimsy’s robit is Footnote, a brass owl who prints helpful remarks on slips of paper. The last one said
      BACK SOON, with a little star after it. Mimsy has looked everywhere for what the star means.
    openers: ["I read about this once. The trick is to…", "According to my sums, we should…", "Actually, it is quite simple. I…"]
  bodkin:
    name: Bodkin
    art: box:robit-riddle/bodkin
    battery: 3
    processor: 3
    scanner: 2
    robit: sweeper
    cues: [Can mend anything, Miles of pink thread]
    text: >-
      Bodkin used to be a sewing machine, and still cannot walk past a loose end. Half the town is held
      together by Bodkin’s stitches, and some of it never asked to be.

      Bodkin’s robit is Thimble, a pincushion hedgehog who adores being cuddled. This is hard on everybody.
      Bodkin has not said “ouch” all day, and misses it dreadfully.
    openers: ["Tut tut. What this needs is…", "Hold still, dear, while I…", "Quick as a stitch, I…"]
  pipkin:
    name: Pipkin
    art: box:robit-riddle/pipkin
    battery: 2
    processor: 2
    scanner: 4
    robit: grabber
    cues: [Hears everything, Pop-up periscope]
    text: >-
      Pipkin is the smallest reporter on the Bolton Bugle, and can hear a secret being kept three streets
      away. Pipkin is not nosy. Pipkin has no nose.

      Pipkin’s robit is Tiny, a dog the size of a wardrobe, who believes he is a lapdog. Pipkin usually rides
      to work on him, and had no idea that it was so far.
    openers: ["Shh! I can hear…", "Up goes my periscope, and I spot…", "Excuse me, just one question…"]
  ketta:
    name: Ketta
    art: box:robit-riddle/ketta
    battery: 3
    processor: 2
    scanner: 3
    robit: eel
    cues: [A nice cup of tea, Lets off steam]
    text: >-
      Ketta keeps the café on the pier, and believes that there is no such thing as an enemy, only somebody
      who has not had a biscuit yet. When excited, Ketta boils.

      Ketta’s robit is Nipper, a crab who hands round the sugar lumps and pinches anyone who takes three.
      Today a customer took five. Nothing happened. It was horrible.
    openers: ["You poor thing! Let me just…", "I can feel myself coming to the boil, so I…", "Now then, my lovelies, I…"]

initial_cues:
  - Magnetic feet
  - Glows in the dark
  - Tells terrible jokes
  - A pocket full of marbles
  - Speaks fluent toaster
  - Head goes all the way round
  - Once won a dancing prize
  - Carries a spare knee
  - Can copy any voice
  - Built-in umbrella
  - Very, very polite
  - Half a cheese sandwich
  - Runs faster backwards
  - Blows enormous bubbles
  - Has an aunt everywhere
  - Can pass for a hatstand
  - Ejector hat
  - Remembers every birthday
  - Hands come off
  - Sneezes confetti
  - Never loses a staring match
  - Roller skates, no brakes
  - Picks up the radio
  - A lucky rubber duck
  - Was a fridge for a year
  - Big sad eyes
  - Inflatable trousers
  - Juggles when nervous
  - A button marked DO NOT
  - Gives wonderful hugs
