# Lines that are kept for what children say most. Each comes first when one of its words is in the idea.
outcomes:
  - approaches: [befriend, trick, perform]
    targets: [monster, friend, person]
    words: [tickle, tickly]
    label: "Tickle {target}"
    critical_success:
      - "{hero} finds the spot. {target} shrieks, rolls over, and begs for more and for mercy, both at once."
    success:
      - "{target} wobbles. {target} snorts. Then {target} laughs so hard that it comes out of both ears."
      - "“I am not ticklish,” says {target}. “I am n-hee. I am not hee hee HOO!”"
      - "{hero} has only wiggled one finger, and {target} is already helpless."
    failure:
      - "{hero} tickles and tickles. “That is my elbow,” says {target}. “Nobody is ticklish there.”"
    critical_failure:
      - "{target} is very ticklish indeed, and kicks like a donkey."
  - approaches: [befriend, help]
    targets: [monster, friend, person, scenery]
    words: [hug, cuddle, snuggle]
    label: "Hug {target}"
    critical_success:
      - "It is the hug of the century. There is a queue for the next one."
    success:
      - "{hero} gets both arms nearly all the way round {target}. Squeeeeze."
      - "It is a bit damp and a bit lumpy, but {hero} can tell that the hug has gone in."
    failure:
      - "{hero} cannot work out which part of {target} to hug."
    critical_failure:
      - "{hero} hugs {target}, and finds out about the prickly side."
  - approaches: [befriend]
    targets: [monster, person]
    words: [kiss]
    label: "Kiss {target}"
    success:
      - "MWAH! {target} does not turn into a prince, but does turn very red."
      - "{target} says “Urgh!” and then carefully does not wipe it off."
    failure:
      - "{target} turns at the last moment, and {hero} kisses an ear. Probably an ear."
    critical_failure:
      - "{hero} puckers up, and gets licked from chin to hair."
  - approaches: [befriend]
    targets: [monster, person]
    words: [pet, stroke, pat]
    label: "Stroke {target}"
    success:
      - "{hero} strokes {target} the right way, from front to back. Two eyes slowly close."
      - "Pat, pat, pat. “Who is a good monster?” {target} would really like to know."
    failure:
      - "{hero} strokes the wrong way, and {target} goes all tufty."
  - approaches: [befriend, talk]
    targets: [monster, person]
    words: [sorry, apologise]
    label: "Say sorry to {target}"
    success:
      - "“Oh,” says {target}. “Well. I am a bit sorry too. Not very. A bit.”"
    failure:
      - "“Say it like you MEAN it,” says {target}."
  - approaches: [befriend, perform]
    targets: [monster, friend, person]
    words: [play, game, tag, peekaboo]
    label: "Play with {target}"
    success:
      - "“Bags I go first!” says {target}, who does not know the rules and wins anyway."
      - "{target} has never been picked for a game before, and is very bad at it, and loves it."
    failure:
      - "{target} will only play if {target} can be the winner."
  - approaches: [give]
    targets: [monster, person]
    words: [feed, food, eat, snack, bun, cake, sandwich, cookie, biscuit, sweet, apple, pizza, chocolate]
    label: "Feed {target}"
    critical_success:
      - "{target} eats it, and the wrapper, and gives a burp of pure love."
    success:
      - "Chomp. Gulp. A slow smile. So THAT is what was the matter with {target}."
      - "{target} chews for a long time, with both eyes shut. “Seconds?”"
    failure:
      - "{target} wants the crusts cut off. It has not got crusts."
    critical_failure:
      - "{target} cannot tell where the snack ends and {hero} begins."
  - approaches: [perform]
    targets: [monster, friend, person]
    words: [sing, song, lullaby]
    label: "Sing to {target}"
    critical_success:
      - "{hero} hits a note so sweet that bees turn up. {target} weeps buckets."
    success:
      - "{target} hums along by accident, and then on purpose."
      - "{hero} gets to the chorus, and {target} does the low bits."
    failure:
      - "{hero} starts too high, and by the second line only dogs can hear."
  - approaches: [perform]
    targets: [monster, friend, person]
    words: [dance, boogie, ballet]
    label: "Dance with {target}"
    critical_success:
      - "{hero} and {target} tango there and back, with a dandelion between their teeth."
    success:
      - "{target} has two left feet, or possibly none, but what a wiggle!"
      - "Step, step, twirl. {target} had no idea that there was a dancer inside."
    failure:
      - "{target} is doing a waltz and {hero} is doing the hokey cokey."
  - approaches: [perform, talk]
    targets: [monster, friend, person]
    words: [joke, knock]
    label: "Tell {target} a joke"
    success:
      - "There is a long pause. Then {target} gets it, and has to be thumped on the back."
      - "{target} groans. Then snorts. Then asks to hear it again, to tell at home."
    failure:
      - "{hero} does the ending first. {target} says “And then what?”"
  - approaches: [perform, scare, trick]
    targets: [monster, friend, person, here]
    words: [fart, burp, poo, bum, trump, raspberry]
    label: "Make a rude noise"
    critical_success:
      - "It goes on for eleven seconds, and changes key. There is an awed silence."
    success:
      - "PARP! Everybody tries not to laugh. Everybody fails."
      - "It is very rude and very loud, and somewhere a duck answers."
    failure:
      - "{hero} tries very hard, and produces a tiny “pip”."
    critical_failure:
      - "{hero} is standing downwind."
  - approaches: [scare]
    targets: [monster, friend, person]
    words: [roar, growl, rawr]
    label: "Roar at {target}"
    success:
      - "{hero} ROARS. {target} is blown into a whole new hairstyle."
    failure:
      - "{hero} roars. {target} offers a cough sweet."
  - approaches: [scare]
    targets: [monster, friend, person]
    words: [boo, ghost]
    label: "Say boo to {target}"
    success:
      - "“BOO!” For a moment {target} and {target}'s skin are in two different places."
    failure:
      - "“Boo who?” says {target}. “There is no need to cry.”"
  - approaches: [trick]
    targets: [monster, person]
    words: [disguise, dress, costume, pretend]
    label: "Fool {target} with an act"
    success:
      - "“Good morning, madam,” says {target}. “Have you seen a hero come this way?”"
      - "{hero} does the walk and the voice. {target} stands up straight and salutes."
    failure:
      - "It is a fine act, until the moustache falls off."
  - approaches: [athletics, befriend]
    targets: [monster, person]
    words: [ride]
    label: "Ride on {target}"
    critical_success:
      - "{hero} rides {target} twice round the place, waving a hat. Yee-ha!"
    success:
      - "“Giddy up!” says {hero}. And, to the surprise of them both, off they go."
    failure:
      - "{hero} climbs on facing the wrong way, and slides off the end."
    critical_failure:
      - "{target} bucks. {hero} gets a very short flying lesson."
  - approaches: [build, trick, force]
    targets: [monster]
    words: [tie, rope, net, cage]
    label: "Tie {target} up"
    success:
      - "Round and round goes {hero}, and finishes {target} off with a bow."
    failure:
      - "{hero} can only remember the knot that comes undone."
  - approaches: [befriend, trick, scare, perform, build, help]
    targets: [monster, friend, person, scenery, here]
    words: [magic, spell, wand, abracadabra]
    label: "Try a little magic"
    critical_success:
      - "There is a flash, a bang and a smell of strawberries. Even {hero} says “Wow.”"
    success:
      - "{hero} says the magic word. It is “please”, but with sparkles on, and it does the trick."
      - "A few stars fizz out of {hero}'s fingers. It is not quite the spell that was meant, but it will do."
    failure:
      - "The spell goes “phut”, and makes one small sprout."
    critical_failure:
      - "{hero} has rabbit ears for a minute, and trips over them."
  - approaches: [search, force, build]
    targets: [scenery, here]
    words: [dig]
    label: "Dig"
    success:
      - "Earth flies everywhere. {hero} is the happiest that a hero can be."
    failure:
      - "{hero} digs a hole, and finds that it is empty."
  - approaches: [search]
    targets: [water, here]
    words: [fish]
    label: "Go fishing"
    success:
      - "A nibble! A tug! {hero} lands a boot, and something rattles in the toe."
    failure:
      - "The fish all come up to watch. None of them is silly enough."
  - approaches: [help, sneak, flee, perform]
    targets: [here]
    words: [sleep, nap, rest, lie]
    label: "Have a little rest"
    success:
      - "{hero} has the shortest nap in the world. One snore, and done."
    failure:
      - "{hero} counts sheep, but they will not keep still."
  - approaches: [search, give, befriend]
    targets: [flowers]
    words: [pick, smell, sniff]
    label: "Pick {target}"
    success:
      - "{hero} picks a bunch, and a sleepy bee comes free with it."
    failure:
      - "{hero} sniffs, and sneezes all the petals off."
  - approaches: [perform]
    targets: [here]
    words: [sing, song]
    label: "Sing a song"
    success:
      - "{hero} sings it right through, with the twiddly bit. A bird gives up and goes home."
    failure:
      - "{hero} knows the tune and the words, but not at the same time."
  - approaches: [perform]
    targets: [here]
    words: [dance, boogie, ballet]
    label: "Dance"
    success:
      - "Heel, toe, wiggle, spin! Even {hero}'s shadow is out of breath."
    failure:
      - "{hero}'s top half and bottom half pick different dances."
  - approaches: [force, trick, scare]
    targets: [monster]
    words: [throw, chuck, fling, splash, squirt, snowball]
    label: "Throw something at {target}"
    success:
      - "{hero} winds up and lets fly. SPLAT! {target} did not see that coming, and now cannot see anything."
      - "It bounces off two things, and gets {target} right on the bonce."
    failure:
      - "{target} catches it, looks at it, and keeps it."
    critical_failure:
      - "{hero} lets go too early. It goes straight up, and remembers the way back."
  - approaches: [force, trick]
    targets: [monster, person]
    words: [pull, tug, yank, drag]
    label: "Give {target} a tug"
    success:
      - "{hero} digs in both heels and tugs. {target} goes “Oi!” in a very high voice."
    failure:
      - "{target} stretches a bit, and stays just where {target} was."
  - approaches: [force, build]
    targets: [monster]
    words: [catch, grab, pocket, lift, pick]
    label: "Grab {target}"
    success:
      - "{hero} scoops up {target}. It is like carrying a cross sofa, and {hero} soon lets go."
    failure:
      - "{target} is a good deal more slippery than {hero} had hoped."
  - approaches: [sneak]
    targets: [monster, person]
    words: [steal, pinch, nick, swipe]
    label: "Pinch something from {target}"
    success:
      - "{hero} whisks it away, tries it on, and has it back in place before {target} has blinked."
    failure:
      - "“That is attached,” says {target}."
  - approaches: [athletics, flee]
    targets: [monster, friend, person]
    words: [race]
    label: "Race {target}"
    success:
      - "It is neck and neck, and {hero} wins by a nose. {target} wants best of three."
    failure:
      - "{target} says “Ready, steady,” and has gone before “go”."
  - approaches: [help, athletics, force]
    targets: [friend, person]
    words: [piggyback, carry, shoulders]
    label: "Carry {target}"
    success:
      - "Up goes {target}. “Faster!” says {target}, steering by the ears."
    failure:
      - "{hero}'s knees have a word with each other, and say no."
  - approaches: [athletics, befriend, sneak, help]
    targets: [scenery]
    words: [sit, sat]
    label: "Sit on {target}"
    success:
      - "{hero} settles on {target}, and feels like the ruler of all that can be seen from there."
    failure:
      - "{hero} slides gently off {target}."
  - approaches: [force, talk, search]
    targets: [scenery]
    words: [knock, tap]
    label: "Knock on {target}"
    success:
      - "Knock, knock! “Nobody is in,” says a tiny voice, and something drops out to make you go away."
    failure:
      - "Knock, knock. Nobody asks who is there, which spoils it."
  - approaches: [athletics]
    targets: [monster, here]
    words: [fly, flap]
    label: "Flap and fly"
    success:
      - "{hero} flaps like mad, and for one whole second it really, truly works."
    failure:
      - "{hero} flaps. It makes a nice breeze."
  - approaches: [build, force, trick]
    targets: [monster]
    words: [dig, hole, pit]
    label: "Dig a hole for {target}"
    success:
      - "{hero} digs like a dog on a beach. {target} comes to see how deep it is, and finds out."
    failure:
      - "{target} admires the hole, from the side."
  - approaches: [give, search, sneak]
    targets: [scenery, item]
    words: [eat, lick, taste, nibble, bite, drink]
    label: "Have a taste of {target}"
    success:
      - "{hero} has a little taste of {target}. Well! You would never have guessed."
      - "Nibble, nibble. {hero} gives {target} seven out of ten, and would come again."
    failure:
      - "{hero} has a lick of {target}, and spends some time wiping that tongue."
  - approaches: [athletics, flee]
    targets: [scenery, here]
    words: [skate, slide, skid, roll]
    label: "Go for a slide"
    success:
      - "Wheeeee! {hero} goes by on one leg, then on none, then on one again."
    failure:
      - "{hero} slides four inches. It is a start."
  - approaches: [sneak, trick, perform]
    targets: [scenery, item]
    words: [wear, hat]
    label: "Dress up in {target}"
    success:
      - "{hero} tries on {target}. It is a daring look, and nobody would recognise {hero} in it."
    failure:
      - "{hero} has {target} on back to front. Or possibly upside down."
  - approaches: [befriend, trick, talk]
    targets: [monster, person]
    words: [cry, sob, weep, beg]
    label: "Have a cry at {target}"
    success:
      - "{hero}'s bottom lip starts to go. “Oh, don't,” says {target}. “You will set ME off.”"
    failure:
      - "{target} has seen better tears on an onion."
  - approaches: [build, give]
    targets: [here, scenery]
    words: [fire, campfire, cook, bake, marshmallow]
    label: "Cook something up"
    success:
      - "Soon there is a cosy glow, and a smell of something only slightly burnt."
    failure:
      - "{hero} rubs two sticks together, and gets two warm sticks."
  - approaches: [give, befriend]
    targets: [friend, person, here]
    words: [picnic, party]
    label: "Have a picnic"
    success:
      - "{hero} spreads out a hanky, and lays it with everything from both pockets. What a feast!"
    failure:
      - "The ants get there first. They have brought their own plates."
  - approaches: [build, perform]
    targets: [here, scenery]
    words: [snowman, angel, sandcastle, castle]
    label: "Make something splendid"
    success:
      - "{hero} pats it and pokes it and stands back. It looks just like the Mayor."
    failure:
      - "It looks like a heap. {hero} says that it is meant to be a heap."
