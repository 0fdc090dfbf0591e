# Lines for everyday deeds. They come before an approach's own, which might tell of some other deed.
outcomes:
  - verbs: [tickle]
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
  - verbs: [hug]
    critical_success:
      - "It is the hug of the century. There is a queue for the next one."
    success:
      - "{hero} gets both arms nearly all the way round {target}. Squeeeeze."
      - "It is a bit damp and a bit lumpy, but {hero} can tell that the hug has gone in."
    failure:
      - "{hero} cannot work out which part of {target} to hug."
    critical_failure:
      - "{hero} hugs {target}, and finds out about the prickly side."
  - verbs: [kiss]
    success:
      - "MWAH! {target} does not turn into a prince, but does turn very red."
      - "{target} says “Urgh!” and then carefully does not wipe it off."
    failure:
      - "{target} turns at the last moment, and {hero} kisses an ear. Probably an ear."
    critical_failure:
      - "{hero} puckers up, and gets licked from chin to hair."
  - verbs: [stroke]
    success:
      - "{hero} strokes {target} the right way, from front to back. Two eyes slowly close."
      - "Pat, pat, pat. “Who is a good one, then?” {target} would really like to know."
      - "“A bit to the left,” sighs {target}. “No, MY left. Ohhh.”"
    failure:
      - "{hero} strokes the wrong way, and {target} goes all tufty."
      - "{target} is all prickles today, and some of them are on the inside."
  - verbs: [greet]
    success:
      - "What lovely manners! {target} does it straight back, before there is time to think."
      - "“Oh! How do you do?” says {target}, and goes pink, and does a little bob."
      - "{target} looks round to see who it is meant for. “For ME?”"
    failure:
      - "{target} is looking the other way. {hero} turns it into a scratch."
      - "“Do I know you?” says {target}."
  - verbs: [praise]
    success:
      - "{target} swells up with pride, and has to undo a button."
      - "“Do you really think so?” says {target}. “Say it again, slowly.”"
      - "Nobody has said a thing like that to {target} since last birthday."
    failure:
      - "“You are only saying that,” says {target}."
      - "{target} has a bit of moss in one ear, and hears “sausages”."
  - verbs: [apologise]
    success:
      - "“Oh,” says {target}. “Well. I am a bit sorry too. Not very. A bit.”"
      - "{target} sniffs, and shuffles, and says that it is all right, probably."
    failure:
      - "“Say it like you MEAN it,” says {target}."
  - verbs: [invite]
    success:
      - "“Me? Really? ME?” {target} has never been asked before, and goes all wobbly."
      - "{target} gets out a diary. It is quite empty. “I might be able to fit you in.”"
    failure:
      - "“I would have to ask my mum,” says {target}."
      - "{target} says “Maybe,” in the way that means no."
  - verbs: [tuck]
    success:
      - "{target} snuggles down, and yawns a yawn that you could park a cart in."
      - "“Five minutes, then,” mumbles {target}, all cosy."
    failure:
      - "“I am NOT tired,” says {target}, and asks for a drink of water."
  - verbs: [play]
    success:
      - "“Bags I go first!” says {target}, who does not know the rules and wins anyway."
      - "{target} has never been picked for a game before, and is very bad at it, and loves it."
    failure:
      - "{target} will only play if {target} can be the winner."
      - "“That is a baby game,” says {target}, who is afraid of losing."
  - verbs: [feed]
    critical_success:
      - "{target} eats it, and the wrapper, and gives a burp of pure love."
    success:
      - "Chomp. Gulp. A slow smile. So THAT is what was the matter with {target}."
      - "{target} chews for a long time, with both eyes shut. “Seconds?”"
      - "Down it goes, in one. {target} licks up the crumbs, and looks at {hero} like an old friend."
      - "“Is that for me?” says {target}, with a full mouth."
    failure:
      - "{target} says that it is the wrong colour, and will not even try a bit."
      - "{target} sniffs it. “I had that yesterday.”"
    critical_failure:
      - "{target} cannot tell where the snack ends and {hero} begins."
  - verbs: [tease]
    success:
      - "“I never! You take that BACK!” {target} is too flustered to do anything but splutter."
      - "{target} gasps, and tries to think of something rude to do back. It takes ages."
      - "How cheeky! {target} goes red, then purple, then a sort of tartan."
    failure:
      - "“I know,” says {target} proudly. “Everybody says so.”"
      - "{target} blows a much bigger raspberry back. It is quite wet."
  - verbs: [scold]
    success:
      - "{hero} uses the voice that grown-ups use. {target} says “Yes, miss,” and then wonders why."
      - "{target} looks at the floor, and draws a little circle on it with one toe."
    failure:
      - "“You are not the boss of me,” says {target}."
      - "“In a MINUTE,” says {target}."
  - verbs: [mimic]
    success:
      - "It is so like the real thing that {target} says “Mum?”"
      - "{target} does it back. {hero} does it again. Soon nobody knows who started it."
      - "It is perfect! A passing duck is completely taken in."
    failure:
      - "{hero} has got the accent wrong, and said something about turnips."
  - verbs: [clown]
    success:
      - "It is the silliest sight for miles. {target} tries to stay cross, and a snort gets out."
      - "If the wind changes, {hero} is in trouble. Everybody else is in stitches."
    failure:
      - "“What is the matter?” says {target}. “That is how you always look.”"
  - verbs: [sing]
    critical_success:
      - "{hero} hits a note so sweet that bees turn up. {target} weeps buckets."
    success:
      - "{target} hums along by accident, and then on purpose."
      - "{hero} gets to the chorus, and {target} does the low bits."
      - "{hero} sings it right through, with the twiddly bit. A bird gives up and goes home."
    failure:
      - "{hero} starts too high, and by the second line only dogs can hear."
      - "{hero} knows the tune and the words, but not at the same time."
  - verbs: [dance]
    critical_success:
      - "{hero} and {target} tango there and back, with a dandelion between their teeth."
    success:
      - "{target} has two left feet, or possibly none, but what a wiggle!"
      - "Step, step, twirl. {target} had no idea that there was a dancer inside."
      - "Heel, toe, wiggle, spin! Even {hero}'s shadow is out of breath."
    failure:
      - "{target} is doing a waltz and {hero} is doing the hokey cokey."
      - "{hero}'s top half and bottom half pick different dances."
  - verbs: [joke]
    success:
      - "There is a long pause. Then {target} gets it, and has to be thumped on the back."
      - "{target} groans. Then snorts. Then asks to hear it again, to tell at home."
    failure:
      - "{hero} does the ending first. {target} says “And then what?”"
  - verbs: [roar]
    success:
      - "{hero} ROARS. {target} is blown into a whole new hairstyle."
    failure:
      - "{hero} roars. {target} offers a cough sweet."
  - verbs: [boo]
    success:
      - "“BOO!” For a moment {target} and {target}'s skin are in two different places."
    failure:
      - "“Boo who?” says {target}. “There is no need to cry.”"
  - verbs: [cry]
    success:
      - "{hero}'s bottom lip starts to go. “Oh, don't,” says {target}. “You will set ME off.”"
    failure:
      - "{target} has seen better tears on an onion."
  - verbs: [surrender]
    success:
      - "“Oh,” says {target}. “Nobody ever has. What happens now? Do I make tea?”"
    failure:
      - "“You cannot,” says {target}. “I have not finished.”"
  - verbs: [gobble]
    success:
      - "{hero} gets out a knife, a fork and a big smile. “Eek!” says {target}. “I am not even ripe!”"
      - "It is only a nibble, but {target} has never been on THAT side of dinner before."
    failure:
      - "{target} is much too big to go in, and tastes of old wellies."
  - verbs: [lick]
    success:
      - "Slurp! “Did you just LICK me?” {target} has to sit down."
    failure:
      - "{target} tastes of pond. {hero} will be tasting it all day."
  - verbs: [ride]
    critical_success:
      - "{hero} rides {target} twice round the place, waving a hat. Yee-ha!"
    success:
      - "“Giddy up!” says {hero}. And, to the surprise of them both, off they go."
    failure:
      - "{hero} climbs on facing the wrong way, and slides off the end."
    critical_failure:
      - "{target} bucks. {hero} gets a very short flying lesson."
  - verbs: [squash]
    success:
      - "Boing! {target} goes “Oof,” and makes a noise like a trodden-on bagpipe."
      - "{target} turns out to be very springy, and does not like to talk about it."
    failure:
      - "{target} moves over. {hero} meets the ground instead."
  - verbs: [grab]
    success:
      - "{hero} gets a good grip. {target} goes “Oi!” in a very high voice."
      - "It is like wrestling a cross sofa, but {hero} hangs on."
    failure:
      - "{target} is a good deal more slippery than {hero} had hoped."
      - "{target} stretches a bit, and twangs back."
  - verbs: [rob]
    success:
      - "{hero} whisks it away, tries it on, and has it back in place before {target} has blinked."
    failure:
      - "“That is attached,” says {target}."
  - verbs: [trap]
    success:
      - "Got you! {target} wriggles, and says “This is most undignified.”"
      - "It is a tight fit, but {hero} manages it, and finishes off with a bow."
    failure:
      - "{target} pops straight out again, like a pea from a pod."
      - "{hero} can only remember the knot that comes undone."
  - verbs: [decorate]
    success:
      - "“Who did that? What is it? Does it suit me?” {target} goes round and round, trying to see."
      - "{target} looks completely different now, and is too surprised to be cross."
      - "Plop! {target} stands very still, and has a think about {thing}."
    failure:
      - "{target} gives one big shake, and now {hero} is wearing it."
      - "{target} ducks at just the wrong moment."
  - verbs: [pelt]
    success:
      - "{hero} winds up and lets fly. SPLAT! {target} did not see that coming, and now cannot see anything."
      - "It bounces off two things, and gets {target} right on the bonce."
    failure:
      - "{target} catches it, looks at it, and keeps it."
    critical_failure:
      - "{hero} lets go too early. It goes straight up, and remembers the way back."
  - verbs: [soak]
    success:
      - "SPLOOSH! {target} stands there dripping, with a face like a wet Wednesday."
      - "{target} has been avoiding a bath since spring. It has caught up."
    failure:
      - "“Lovely,” says {target}. “Do behind my ears.”"
  - verbs: [trip]
    success:
      - "Whoops! {target} goes head over heels, and then heels over head."
    failure:
      - "{target} steps over, very daintily, and says “Nice try.”"
  - verbs: [blow]
    success:
      - "Whoooosh! {target} flaps like washing, and goes skidding backwards."
    failure:
      - "“What a nice breeze,” says {target}."
  - verbs: [enchant]
    success:
      - "Ping! It only lasts for three seconds, but {target} will never forget them."
      - "There is a puff of green smoke. {target} checks all over, and is not at all sure that everything is back."
    failure:
      - "Fizz, pop. {target} turns into {target}."
  - verbs: [sabotage]
    success:
      - "Clunk. “That is funny,” says {target}. “It was working a minute ago.”"
    failure:
      - "{hero} cannot find the right bit. {target} finds this very ticklish."
  - verbs: [wash]
    success:
      - "Scrub, scrub, squeak! Under all that, {target} is quite a different colour, and rather pleased."
    failure:
      - "“Not the FLANNEL!” cries {target}, and wriggles away."
  - verbs: [present]
    success:
      - "{target} takes it very carefully, and says that it is the best present ever."
      - "“For me?” {target} turns {thing} over and over, and goes quite pink."
      - "{target} has always wanted {thing}, and has only just found out."
    failure:
      - "{target} is too shy to take it, and pretends to be looking at a cloud."
  - verbs: [show]
    success:
      - "{target} leans in for a good look. “Ooh,” says {target}, and then, “Crumbs.”"
      - "{target} has never seen anything like it, and cannot stop staring."
    failure:
      - "“I have got two of those,” says {target}."
  - verbs: [tell]
    success:
      - "{target} listens with both ears. “I never thought of it like that.”"
      - "“Really?” says {target}. “Well, if you say so.” And {target} has a long think."
      - "It takes a while to go in, but then {target} nods, very slowly."
      - "“Say that again,” says {target}. {hero} does. “Hmm,” says {target}. “You may have a point.”"
      - "{target} opens a big mouth to argue, and cannot think of a single thing."
      - "“Is that so?” says {target}, and comes a little closer, to hear the rest."
      - "Nobody ever tells {target} anything. It is rather nice to be told."
      - "{hero} says it loud and clear, and it is just the thing that needed saying."
    failure:
      - "“Pardon?” says {target}, who was thinking about pudding."
      - "“I do not believe you,” says {target}. “And I was not listening.”"
      - "“That is what YOU think,” says {target}."
      - "{hero} says it beautifully, but the wind blows half of it away."
      - "{target} hears every word, and takes no notice of any."
  - verbs: [favour]
    success:
      - "How kind, to {deed}! {target} goes all warm and wobbly."
      - "Nobody has ever thought to {deed} before. {target} is really rather touched."
      - "“Oh!” says {target}. “Oh, that is nice. Nobody ever does that.”"
      - "It is just what {target} needed, and {target} did not even know it."
    failure:
      - "{hero} tries to {deed}, but {target} is too shy, and will not keep still."
      - "“Not just now, thank you,” says {target}, who is secretly a bit pleased."
  - verbs: [request]
    success:
      - "“Since you ask so nicely, I will see what I can do,” says {target}, and leans in to whisper something."
      - "“I cannot promise,” says {target}. “But I will tell you this, for nothing.”"
    failure:
      - "“Not today, I am afraid,” says {target}. “Ask me on Tuesday.”"
  - verbs: [eat]
    success:
      - "{hero} has a little taste of {thing}. Well! You would never have guessed."
      - "Nibble, nibble. {hero} gives {thing} seven out of ten, and would come again."
      - "Munch, munch, gulp. {hero} has crumbs in both ears, and feels much better."
    failure:
      - "{hero} has a lick of {thing}, and spends some time wiping that tongue."
      - "{hero} opens wide, and a fly goes in instead."
  - verbs: [drink]
    success:
      - "Glug, glug, glug. “Aaah!” {hero} has a moustache now."
      - "It goes all the way down to {hero}'s toes, and sloshes there."
    failure:
      - "Most of it goes down {hero}'s front."
  - verbs: [sit]
    success:
      - "{hero} settles on {thing}, and feels like the ruler of all that can be seen from there."
      - "Ahh. {hero} has a good sit, and swings both legs."
    failure:
      - "{hero} slides gently off {thing}."
      - "It is wet. {hero} gets up again rather quickly."
  - verbs: [sleep]
    success:
      - "{hero} has the shortest nap in the world. One snore, and done."
      - "Zzzz. {hero} dreams of cheese, and wakes up as fresh as a daisy."
    failure:
      - "{hero} counts sheep, but they will not keep still."
  - verbs: [wait]
    success:
      - "{hero} does not move a whisker. A butterfly lands, and puts its feet up."
      - "One elephant, two elephants… The trouble looks about, and goes right past {hero}."
    failure:
      - "{hero} keeps it up for nearly two seconds. Then there is an itch."
  - verbs: [clean]
    success:
      - "Rub, scrub, squeak. {hero} can see a face in {thing}, and it is a pleased one."
      - "Spick and span! Granny would hardly believe it."
    failure:
      - "{hero} moves the muck from one side to the other."
  - verbs: [wear]
    success:
      - "{hero} tries on {thing}. It is a daring look, and nobody would recognise {hero} in it."
      - "It is a bit big, but {hero} looks magnificent, and does a twirl."
    failure:
      - "{hero} has {thing} on back to front. Or possibly upside down."
  - verbs: [ring]
    success:
      - "What a din! Three birds fall off a twig, and somebody far away shouts “Coming!”"
      - "{hero} gets a lovely loud noise out of {thing}. Every head turns."
    failure:
      - "It makes a very small “dink”. Nobody comes."
  - verbs: [open]
    success:
      - "Creeeak. {hero} gets {thing} open, and peeps in. Ooh!"
      - "It sticks, and sticks, and then opens all at once, with a puff of dust."
    failure:
      - "It is stuck. {hero} tries pushing, pulling and saying please."
  - verbs: [shut]
    success:
      - "SLAM! That is {thing} shut, and it is staying shut."
    failure:
      - "It swings open again, with a cheeky creak."
  - verbs: [switch]
    success:
      - "That does it! {hero} has {thing} just right, and everybody blinks."
      - "Click! Well, THAT made a difference."
    failure:
      - "{hero} fiddles with {thing}. Nothing happens, but it happens with a click."
  - verbs: [take]
    success:
      - "Got it! {hero} holds up {thing} for everyone to admire."
      - "{hero} makes a neat grab for {thing}. You never know what will come in handy."
      - "One stretch, on tiptoe, and {hero} has it."
    failure:
      - "So close! {hero} gets a handful of air."
      - "{hero} has hold of {thing}, and then, somehow, has not."
  - verbs: [throw]
    success:
      - "Wheee! {hero} sends {thing} higher and further than anybody expected."
      - "What an arm! Everybody turns to see where it comes down."
    failure:
      - "{hero} forgets to let go."
  - verbs: [pour]
    success:
      - "Glug, glug, SPLOSH! It goes everywhere, which is just where {hero} wanted it."
    failure:
      - "It all goes into {hero}'s boot."
  - verbs: [break]
    success:
      - "CRASH! Bits of {thing} fly everywhere. It is very satisfying."
      - "It makes a tremendous noise, and {hero} says “Oops,” without meaning it."
    failure:
      - "{hero} gives it everything, and makes one small dent in {thing}."
  - verbs: [shoot]
    success:
      - "KA-BOOM! Nobody can hear anything, but it looked wonderful."
    failure:
      - "It goes “phut”, and a moth flies out."
  - verbs: [draw]
    success:
      - "{hero} works away, tongue sticking out. It is good enough for the fridge door."
      - "A bit here, a squiggle there. Beautiful! A snail asks if it is for sale."
    failure:
      - "It comes out looking like a potato."
  - verbs: [cook]
    success:
      - "Soon there is a cosy glow, and a smell of something only slightly burnt."
      - "{hero} tastes it, and adds a pinch of something. Perfect!"
    failure:
      - "{hero} rubs two sticks together, and gets two warm sticks."
  - verbs: [dig]
    success:
      - "Earth flies everywhere. {hero} is the happiest that a hero can be."
      - "{hero} digs like a dog on a beach, and something goes “clink”."
    failure:
      - "{hero} digs a hole, and finds that it is empty."
  - verbs: [fish]
    success:
      - "A nibble! A tug! {hero} lands a boot, and something rattles in the toe."
    failure:
      - "The fish all come up to watch. None of them is silly enough."
  - verbs: [game]
    success:
      - "It is the best game ever. {hero} wins, and comes second as well."
      - "{hero} has so much fun that the adventure has to wait a minute."
    failure:
      - "It is just getting good when {hero} gets a stitch."
  - verbs: [music]
    success:
      - "Tootle-oo, tiddly-pom! Every foot for miles starts tapping."
    failure:
      - "It sounds like a goose in a drainpipe."
  - verbs: [shout]
    success:
      - "It is SO loud. Leaves fall off the trees, and the echo asks for a lie-down."
    failure:
      - "{hero} takes a huge breath, and out comes a squeak."
  - verbs: [burp]
    critical_success:
      - "It goes on for eleven seconds, and changes key. There is an awed silence."
    success:
      - "PARP! Everybody tries not to laugh. Everybody fails."
      - "It is very rude and very loud, and somewhere a duck answers."
    failure:
      - "{hero} tries very hard, and produces a tiny “pip”."
    critical_failure:
      - "{hero} is standing downwind."
  - verbs: [fly]
    success:
      - "{hero} flaps like mad, and for one whole second it really, truly works."
      - "Up goes {hero}, as high as a hat. It is a short flight, but it counts."
    failure:
      - "{hero} flaps. It makes a nice breeze."
  - verbs: [drive]
    success:
      - "Off we go! {hero} takes the corner on one side, shouting “Beep beep!”"
    failure:
      - "{hero} says “Giddy up” to {thing}. Nothing giddies."
      - "{hero} goes round in one small circle."
  - verbs: [magic]
    critical_success:
      - "There is a flash, a bang and a smell of strawberries. Even {hero} says “Wow.”"
    success:
      - "{hero} says the magic word. It is “please”, but with sparkles on, and it does the trick."
      - "A few stars fizz out of {hero}'s fingers. It is not quite the spell that was meant, but it will do."
    failure:
      - "The spell goes “phut”, and makes one small sprout."
    critical_failure:
      - "{hero} has rabbit ears for a minute, and trips over them."
  - verbs: [summon]
    success:
      - "There is a rustle, and a flap, and something friendly looks in to see how {hero} is getting on."
    failure:
      - "The answer comes back on the wind: “After lunch!”"
  - verbs: [shield]
    success:
      - "{hero} is ready for anything. Let them try!"
      - "Ping! It works beautifully. Nothing is getting past {hero}."
    failure:
      - "{hero} is perfectly safe from one side. It is the wrong side."
  - verbs: [mend]
    success:
      - "A twiddle, a rub and a tap. {hero} has {thing} as good as new."
    failure:
      - "{hero} has one bit left over, and it looks important."
  - verbs: [make]
    success:
      - "{hero} makes {thing} out of odds, and finishes off with ends. Ta-da!"
      - "Tap, twist, tie. {hero} stands back, and there it is, only a bit wonky."
    failure:
      - "It looks like a heap. {hero} says that it is meant to be a heap."
  - verbs: [heave]
    success:
      - "Hnnngh! {hero} goes as red as a radish, and gets {thing} moving."
    failure:
      - "{hero} heaves at {thing}, and both feet go round and round."
  - verbs: [read]
    success:
      - "{hero} reads it with one finger, long words and all, and feels very wise."
    failure:
      - "It is upside down. That explains the ending."
  - verbs: [look]
    success:
      - "{hero} has a really good look, nose first. There is more to {thing} than you would think!"
    failure:
      - "{hero} looks and looks, and learns nothing new about {thing}."
  - verbs: [buy]
    success:
      - "Nobody here sells {thing}, so {hero} plays shops, and gets a bargain."
    failure:
      - "Sold out! There has been a rush on {thing} today."
  - verbs: [pretend]
    success:
      - "It is wonderful acting. {target} is completely taken in."
      - "{target} believes every bit of it, and will be telling people for years."
      - "Anybody can {deed}, but {hero} ought to be on the stage."
    failure:
      - "It is a fine act, until {hero} gets the giggles."
  - verbs: [spin]
    success:
      - "Round and round and round! When {hero} stops, the world carries on for a bit."
    failure:
      - "{hero} goes round once and a half, and sits down."
  - verbs: [go]
    success:
      - "Off goes {hero}, left, right, left. It is a good day to {deed}."
      - "{hero} marches off to {deed}, and feels like a real explorer."
    failure:
      - "{hero} sets off boldly, in the wrong direction."
  - verbs: [comfort]
    success:
      - "{target} gives one enormous sniff, and feels a good deal better."
      - "“Do you really think so?” says {target}, and tries out a very small smile."
    failure:
      - "“I am NOT upset,” says {target}, wobbling all over."
  - verbs: [warm]
    success:
      - "The warm goes all the way down. “Ooh,” says {target}. “So THAT is where my toes were.”"
      - "{target} snuggles in, and starts to steam gently, like a pudding."
    failure:
      - "“It itches,” says {target}, and goes on shivering."
  - verbs: [lure]
    success:
      - "{target} tries not to look. {target} looks. And off goes {target} after it!"
      - "It is too much for {target}, who simply has to go and see."
    failure:
      - "{target} watches it go by. “You dropped something.”"
  - verbs: [sulk]
    success:
      - "It is a whopper, with stamping. {target} has never seen it done so well, and goes very quiet."
      - "{hero}'s bottom lip comes out so far that a bird lands on it. {target} gives in."
    failure:
      - "“Have you finished?” says {target}. It is very hard to go on after that."
  - verbs: [seek]
    success:
      - "{hero} hunts high and low, and low turns out to be the place. Aha!"
      - "It takes sharp eyes to {deed}. {hero} has two, and spots something that everyone else walked past."
    failure:
      - "{hero} finds a button, a beetle and another button. That is all, so far."
  - verbs: [sniff]
    success:
      - "Sniff, sniff. There is mud in it, and old socks, and just a hint of adventure."
      - "{hero}'s nose twitches like a rabbit's, and learns a great deal."
    failure:
      - "{hero} sniffs too hard, and sneezes five times."
  - verbs: [listen]
    success:
      - "Everybody hush! {hero} hears a drip, a creak, and a long way off, somebody saying “Bother.”"
      - "{hero} listens so hard that both ears go pink. Nothing will creep up on you now."
    failure:
      - "There is a deep, hungry growl. It is {hero}'s tummy."
  - verbs: [taste]
    success:
      - "{hero} has a careful lick of {thing}, thinks about it, and has another."
      - "What a surprising taste! {hero}'s tongue will remember that for days."
    failure:
      - "Bleh! {hero} has to wipe that tongue on a sleeve."
  - verbs: [reach]
    success:
      - "In goes {hero}'s arm, right up to the shoulder. Something tickly, something sticky, and… what is this?"
      - "{hero} feels all round inside, with one eye shut, and gets hold of something."
    failure:
      - "Something in there shakes {hero} politely by the hand. {hero} decides to stop."
  - verbs: [swap]
    success:
      - "One, two, switcheroo! It is done so fast that even {hero} has to check."
      - "It takes quick fingers to {deed}. Nobody sees a thing."
    failure:
      - "{hero} swaps them, and swaps them again to be sure. Oh."
  - verbs: [write]
    success:
      - "{hero} does it in best handwriting, with only one letter backwards. Nobody could miss it."
      - "It takes a while, and a lot of sticking out of the tongue, but it looks very important."
    failure:
      - "{hero} starts too big, and the end has to go down the side."
  - verbs: [douse]
    success:
      - "Pfffft! Out it goes, with one small, sulky curl of smoke."
    failure:
      - "It ducks, and pops straight up again."
  - verbs: [light]
    success:
      - "A spark, a flicker, and there it is! Everybody's face goes golden."
    failure:
      - "It goes out. It goes out again. {hero} is breathing too excitedly."
  - verbs: [cut]
    success:
      - "Snip, snap, and {hero} is right through {thing}."
      - "It comes apart so neatly that it seems to have been waiting to."
    failure:
      - "It is tougher than it looks. {hero} makes one very small dent."
  - verbs: [wield]
    success:
      - "SHING! {hero} looks exactly like the picture on the front of a book."
    failure:
      - "It comes out with a sock on the end."
  - verbs: [fib]
    success:
      - "“Really?” says {target}. “Truly?” {hero} nods, with fingers crossed, and {target} believes every word."
      - "{hero} says it with a perfectly straight face. {target} gasps. Why did nobody mention this before?"
      - "{target} counts it up on both hands, and it seems to come out right. Oh dear, oh dear!"
      - "It is such a whopper that {target} thinks it must be true."
    failure:
      - "{target} looks hard at {hero}. “Your ears have gone pink.”"
      - "“That is funny,” says {target}. “I heard just the opposite.”"
  - verbs: [threaten]
    success:
      - "{target} thinks about that, and the more {target} thinks, the less nice it sounds. Gulp."
      - "{hero} says it very slowly, in a very low voice. {target} takes a big step backwards."
      - "“You do not mean that,” says {target}. {hero} just nods. {target} turns quite pale."
    failure:
      - "It comes out as a squeak. “Pardon?” says {target}."
      - "“Ooh, I am SO frightened,” says {target}, who is not."
  - verbs: [other]
    approaches: [force, attack]
    targets: [monster]
    success:
      - "It takes both hands to {deed}, but {hero} does it. “Oi!” says {target}, and sits down with a bump."
      - "One, two, three, and {hero} manages to {deed}. {target} goes head over heels!"
      - "{target} never thought that {hero} was strong enough to {deed}, and is bowled right over."
  - verbs: [other]
    approaches: [trick, build, sneak]
    targets: [monster]
    success:
      - "Quick as a wink, {hero} manages to {deed}. {target} turns round three times, wondering what happened."
      - "It is very cunning to {deed}. By the time {target} has worked it out, it is much too late."
      - "{hero} waits for just the right moment to {deed}. “Hey!” says {target}. “That is not fair!”"
  - verbs: [other]
    approaches: [athletics]
    targets: [here, scenery, item]
    success:
      - "Wheee! It is even more fun to {deed} than it looks, and {hero} ends up the right way round."
      - "{hero} takes a run-up, and manages to {deed} at the very first go. Ta-da!"
  - verbs: [other]
    targets: [monster]
    failure:
      - "{hero} tries to {deed}, but {target} is too quick."
      - "{target} sees {hero} getting ready to {deed}, and says “Oh no you don't!”"
      - "{hero} tries to {deed}, but {target} will not keep still."
      - "It is a clever plan, to {deed}. But {target} has a big sister, and knows all the clever plans."
      - "{hero} does try to {deed}, but {target} is looking the other way, and misses the whole thing."
      - "{target} watches {hero} try to {deed}, and is not a bit bothered."
  - verbs: [other]
    success:
      - "What a good idea, to {deed}! {hero} does it, and it goes beautifully."
      - "Who would have thought to {deed}? {hero} would, and it works a treat."
      - "This turns out to be the perfect moment to {deed}. Well done, {hero}!"
      - "{hero} has always wanted to {deed}, and it is just as good as it sounds."
      - "There is no rule that says a hero cannot {deed}. So {hero} does, with a flourish."
      - "Some people go their whole lives and never {deed}. Not {hero}!"
      - "If there were a prize for the best way to {deed}, {hero} would be carrying it home."
      - "{hero} decides to {deed}, and it turns out to be just the right thing."
      - "{hero} gets to {deed}, and a passing snail gives it ten out of ten."
      - "It is exactly the right day to {deed}. It could not have gone better."
      - "It takes a wiggle and a puff to {deed}, but {hero} gets there."
      - "Nobody else had thought to {deed}. Good thinking, {hero}!"
      - "{hero} has never tried to {deed} before, and gets it right first time."
      - "It is not every day that you see somebody {deed}. {hero} does it beautifully."
      - "{hero} rolls up both sleeves, and sets out to {deed}. Done!"
      - "When this story is told at bedtime, the best bit will be where {hero} decides to {deed}."
      - "It turns out that {hero} knows exactly how to {deed}. Fancy that!"
      - "{hero} manages to {deed}, and cannot help looking a little bit proud."
      - "Nobody has ever tried to {deed} before. {target} does not know where to look!"
      - "{target} did not think that anybody would dare to {deed}, and can only goggle."
      - "It is a very good idea to {deed}. {target} is completely flummoxed."
      - "“Nobody is allowed to {deed}!” says {target}. But {hero} just has."
      - "Of all the things that {hero} might do, {target} never expected that."
    failure:
      - "It seemed such a good moment to {deed}, but nothing much comes of it."
      - "{hero} is just about to {deed}, and gets the hiccups instead."
      - "{hero} starts to {deed}, and a bee comes along and spoils it."
      - "{hero} sets out to {deed}, and is stopped by an enormous sneeze. Bless you!"
      - "It is a fine idea to {deed}, but it is trickier than it sounds."
      - "{hero} was going to {deed}, but has trodden on a bootlace. Next time!"
      - "{hero} tries to {deed}, and so very nearly does it."
      - "{hero} is in such a hurry to {deed} that it all goes a bit wrong."
      - "It is harder to {deed} with wet hands, and everything here is wet. Not this time!"
      - "{hero} has a good try. It must take more practice to {deed}."
      - "{hero} gets halfway, and forgets how to {deed}. It will come back."
      - "{hero} tries to {deed}, but the ground is slippery just there. Whoops!"
      - "There must be a knack to it. {hero} tries to {deed} twice, and has not found it yet."
      - "{hero} is all ready to {deed} when a raindrop goes down the back of that neck. Eek!"
      - "It was a good plan, to {deed}. It only needed one more hand."
      - "{hero} counts to three, tries to {deed}, and wishes it had been four."
      - "{target} knew that {hero} was going to {deed}, and is ready for it."
  - approaches: [build, force, trick]
    targets: [monster]
    words: [dig, hole, pit]
    success:
      - "{hero} digs like a dog on a beach. {target} comes to see how deep it is, and finds out."
    failure:
      - "{target} admires the hole, from the side."
  - approaches: [help, athletics, force]
    targets: [friend, person]
    words: [piggyback, carry, shoulders]
    success:
      - "Up goes {target}. “Faster!” says {target}, steering by the ears."
    failure:
      - "{hero}'s knees have a word with each other, and say no."
  - approaches: [give, befriend]
    targets: [friend, person, here]
    words: [picnic, party]
    success:
      - "{hero} spreads out a hanky, and lays it with everything from both pockets. What a feast!"
    failure:
      - "The ants get there first. They have brought their own plates."
