# What a hero can try on a baddy. Of two ideas for one approach, the first is the usual one.
ideas:
  befriend:
    name: Be nice to {target}
    art: 🤗
    approaches: [befriend]
    at: baddy
    knacks: [charm, nature]
    sways: 3
    works:
      - "{Hero} advances with open arms and no defence whatever. {Target} has trained for everything but this."
      - "Kindness, in the middle of a battle! {Target} has no parry for it. A lower lip begins to go."
      - "{Hero} sweeps a bow so low and so warm that {target} bows back, and then looks round to see who noticed."
      - "“You are wasted on this crew,” says {hero}. {Target} has been thinking so for years."
      - "{Target} searches the kindness carefully for a hidden dagger, finds none, and has to sit down."
      - "{Hero} smiles the smile that once stopped a mutiny. {Target} smiles back, rustily."
    fails:
      - "{Hero} offers the hand of friendship, and is lucky to get it back."
      - "“I have a friend already,” says {target}, “and I don’t like that one either.”"
      - "{Target} very nearly melts, and then remembers who pays the wages."
      - "{Hero} is warm, sincere and standing on the foot of {target} the whole time."
      - "“Is this a new kind of attack?” asks {target}. “It’s horrible. Do it again later.”"
  tickle:
    name: Tickle {target}
    art: 🪶
    approaches: [befriend, trick]
    at: baddy
    verbs: [tickle]
    words: [tickle, giggle, feather]
    knacks: [agility, charm]
    goes: beside
    sways: 2
    effects: [{do: give, status: stunned, turns: 1}]
    works:
      - "Feint, parry, armpit! {Target} strikes sail, hooting."
      - "{Hero} finds the one gap in the defences, and wiggles a finger in it. {Target} begs for quarter."
      - "The fencing masters call it the Forbidden Thrust. {Target} calls it “no no no hee hee STOP”."
    fails:
      - "{Hero} tickles away gallantly. “Left a bit,” says {target}. “That’s been itching all week.”"
      - "{Target} was a youngest child, and has been tickled by experts."
      - "{Hero} gets the giggles first, which spoils the effect."
  give:
    name: Offer {target} something
    art: 🎁
    approaches: [give]
    at: baddy
    knacks: [nature, charm, craft]
    sways: 2
    effects: [{do: give, status: sleepy, turns: 2}]
    works:
      - "{Hero} presents it on one knee, like the keys of a city. {Target} goes all dreamy. “For me?”"
      - "{Target} cannot possibly be bribed, and would like to know if there is any more."
      - "It is the first present that {target} has ever had without shouting “stand and deliver”."
      - "{Hero} sends it spinning through the air. {Target} makes the catch of a lifetime, and sighs with content."
      - "{Target} works out a year’s pay, looks at the gift, and works it out again."
    fails:
      - "{Target} takes it, inspects it, bites it, and names a higher figure."
      - "“I was going to have that anyway,” says {target}. “Afterwards.”"
      - "{Hero} holds it out with a flourish. A passing seagull accepts."
      - "{Target} had one just like it once, and it ended badly."
  scare:
    name: Frighten {target}
    art: 👻
    approaches: [scare]
    at: baddy
    verbs: [scold, gobble, sulk, threaten]
    knacks: [nerve, muscle, nature]
    sways: 2
    effects: [{do: give, status: scared, turns: 1}]
    works:
      - "{Hero} lets fly with a noise last heard at the sinking of a fleet. {Target} discovers a talent for going backwards."
      - "{Hero} raises one eyebrow, very slowly, all the way. {Target} squeaks."
      - "Thunder rolls, just when {hero} needs it. {Target} would like to be somewhere with a lid."
      - "{Hero}’s shadow climbs the wall, nine feet high and all teeth. {Target} does not wait to meet the owner."
      - "“Do you know what happened to the last one?” asks {hero}. {Target} does not, and imagines it."
    fails:
      - "{Hero} takes a mighty breath, and a moth goes in."
      - "{Target} listens to the end, and corrects the pronunciation of “avast”."
      - "It is truly terrifying. {Hero} has to have a quiet moment. {Target} is fine."
      - "“My granny does that better,” says {target}, “and without her teeth.”"
  trick:
    name: Fool {target}
    art: 😜
    approaches: [trick]
    at: baddy
    verbs: [tease, decorate, enchant, trip, lick, lure, fib]
    knacks: [wits, sneaking, charm]
    sways: 2
    effects: [{do: give, status: exhausted, turns: 2}]
    works:
      - "It is the oldest trick in the book. Happily, {target} is waiting for the puppet show of the book."
      - "{Hero} sells it with a perfectly straight face. {Target} runs three laps of the battle before smelling a fib."
      - "{Target} is far too clever to fall for that, says so, and falls for it."
      - "By the time {hero} has finished, {target} is no longer sure whose side anyone is on."
      - "Hook, line and most of the rod! {Target} even says thank you."
    fails:
      - "It is going beautifully until {hero} winks at the wrong person."
      - "“I invented that one,” says {target}. “You’re holding it upside down.”"
      - "The trick is so cunning that {target} does not notice it at all."
      - "{Hero} is so convincing that the only one fooled is {hero}."
  talk:
    name: Talk {target} round
    art: 💬
    approaches: [talk]
    at: baddy
    verbs: [surrender]
    knacks: [wits, charm]
    sways: 3
    works:
      - "“Parley!” cries {hero}, and speaks so well that {target} starts nodding by accident."
      - "{Hero} asks one simple question. {Target} opens up, and it all comes out: the hours, the food, the hat."
      - "{Target} had a crushing answer ready, but now that {hero} puts it like that…"
      - "Point, counterpoint, riposte! {Target} is disarmed by a subordinate clause."
      - "“Nobody ever asks me,” says {target}, and lowers everything that was pointing at you."
    fails:
      - "{Hero} makes three excellent points. {Target} has only one, but it is sharper."
      - "“I’m not allowed to chat,” says {target}. “Not since last time.”"
      - "It is the speech of {hero}’s life. “Sorry,” says {target}, “were you talking to me?”"
      - "{Target} agrees with every word, and will think about it right after the fight."
  perform:
    name: Put on a show for {target}
    art: 🎺
    approaches: [perform]
    at: baddy
    knacks: [charm, agility, nerve]
    sways: 2
    effects: [{do: give, status: stunned, turns: 1}]
    works:
      - "{Hero} takes the battlefield as if it were an opera house. {Target} forgets to do anything but gape."
      - "One foot belonging to {target} starts tapping. The rest soon mutinies and joins it."
      - "“Bravo!” howls {target}, and hunts about for a rose to throw."
      - "{Hero} saves the best bit for last. {Target} shushes the rest of the battle."
      - "{Target} once dreamed of the stage, and watches through a mist of tears."
    fails:
      - "{Hero} gives it everything. {Target} gives it two stars."
      - "It is a bold new work, and {target} is not ready for it."
      - "{Hero} finishes with arms flung wide. Somewhere, a cricket clears its throat."
      - "{Target} saw it last year with the original cast."
  stalk:
    name: Sneak up on {target}
    art: 🤫
    approaches: [sneak]
    at: baddy
    knacks: [sneaking, agility]
    sways: 1
    effects: [{do: give, to: self, status: invisible, turns: 1}, {do: give, to: self, status: keen, turns: 1}]
    works:
      - "{Target} turns left, and {hero} steps right. {Target} turns right. This could go on all day."
      - "{Hero} moves like a rumour. {Target} has a horrid feeling about the back of the neck."
      - "“Where did that one go?” asks {target}. “No idea,” whispers {hero}."
    fails:
      - "{Hero} creeps along in perfect silence, apart from humming the creeping music."
      - "There is one dry twig in this entire kingdom, and {hero} finds it."
      - "{Target} watches the whole tiptoe with interest, and waves."
  pinch:
    name: Pinch something from {target}
    art: 🫳
    approaches: [sneak, force]
    at: baddy
    verbs: [rob]
    words: [steal, pinch, nick, pickpocket, snatch, swipe, grab, disarm, take]
    knacks: [sneaking, craft]
    goes: beside
    sways: 1
    effects: [{do: boost, by: -2}]
    works:
      - "A bump, an apology, a flick of the wrist. {Target} is now armed with a stick of celery."
      - "{Hero} lifts the lucky charm without which {target} has never won anything."
      - "{Target} feels lighter, somehow, and a good deal less dangerous. {Hero} whistles."
    fails:
      - "{Hero} slips a hand in, and something in there shakes it."
      - "{Hero} gets away with a half-written love poem. {Target} would like it back."
  study:
    name: Size up {target}
    art: 🔍
    approaches: [search]
    at: baddy
    knacks: [wits, nature]
    difficulty: normal
    goes: nowhere
    effects: [{do: give, status: exhausted, turns: 2}]
    works:
      - "{Hero} looks {target} up and down like a tailor, and sees just where the stitching is weak."
      - "{Hero} narrows both eyes. {Target} always wobbles a little before a lunge. Interesting."
      - "Under that long, thoughtful stare, {target} forgets how standing normally goes."
    fails:
      - "{Hero} studies {target} closely, and learns that it is rude to stare."
  heave:
    name: Manhandle {target}
    art: 🫸
    approaches: [force]
    at: baddy
    verbs: [grab, squash]
    knacks: [muscle, nerve]
    goes: beside
    sways: 3
    effects: [{do: push}]
    works:
      - "“Heave ho!” {Target} takes a short voyage, with no boat."
      - "{Hero} takes a firm grip and a deep breath. {Target} sees the battle from several new angles."
      - "There is a grunt, a whoosh and a distant clatter. The clatter is {target}."
      - "{Hero} shifts {target} like a barrel on a wet deck, and dusts off both hands."
    fails:
      - "{Hero}’s feet go round and round. {Target} stays exactly where {target} was."
      - "Something gives way at last. It is the seat of {hero}’s trousers."
      - "“Are we dancing?” asks {target}. “You might have asked.”"
  dunk:
    name: Pitch {target} in head first
    art: 🤾
    approaches: [force, attack]
    at: baddy
    words: [down well, into water, in pond, in river, into hole, off cliff, overboard, dunk]
    knacks: [muscle, agility]
    goes: beside
    effects: [{do: drain, by: 2}, {do: give, status: stunned, turns: 1}]
    works:
      - "By the collar and the seat, and a one, and a two! It is some time before {target} climbs back."
      - "“Mind the step,” says {hero}. There is a dwindling cry from {target}, and a distant plop."
    fails:
      - "{Target} spreads out like a starfish, and will not go in."
  vault:
    name: Leap all over {target}
    art: 🤸
    approaches: [athletics]
    at: baddy
    verbs: [ride]
    knacks: [agility, nerve]
    goes: beside
    sways: 2
    effects: [{do: give, to: self, status: nimble, turns: 2}]
    works:
      - "Up, over and a boot on the head in passing! {Target} spins round twice and is still facing the wrong way."
      - "For eight glorious seconds {hero} rides {target} round the battle, waving a hat."
      - "{Hero} goes under, round and over the top. {Target} tries to follow, and ends in a reef knot."
    fails:
      - "{Hero} soars like an eagle, and lands like an anchor."
      - "{Target} takes one small step to the left. {Hero} has plenty of time to regret it."
  snare:
    name: Rig a trap for {target}
    art: 🪤
    approaches: [build, trick, force]
    at: baddy
    verbs: [trap, sabotage]
    words: [trap, tie, rope, net, snare, cage, lasso, glue, trip, banana, dig, hole, wrap, catch, capture]
    knacks: [craft, wits]
    sways: 2
    effects: [{do: give, status: immobile, turns: 2}]
    works:
      - "Twang! {Target} is suddenly a parcel, and {hero} adds a bow."
      - "{Hero} needs only a moment and a knot learnt from a pirate. {Target} will need all afternoon."
      - "“What does this bit do?” asks {target}, and finds out."
    fails:
      - "The trap springs perfectly, on a passing beetle, who is furious."
      - "{Target} steps over it, comes back, and points out where it needs tightening."
      - "{Hero} has one piece left over. It was the trap."
  aid:
    name: Do {target} a good turn
    art: 🤝
    approaches: [help]
    at: baddy
    knacks: [nature, craft]
    sways: 3
    works:
      - "{Hero} spots the splinter that {target} has been cross about since spring, and has it out in a trice."
      - "“Allow me,” says {hero}. {Target} is now in debt to the enemy, and there are rules about that."
      - "A foe in need is still in need. {Target} mumbles something that might be “ta”."
    fails:
      - "“I can MANAGE,” says {target}, who plainly cannot."
      - "{Hero} puts it right. It turns out that {target} liked it wrong."
  pelt:
    name: Let fly at {target}
    art: 🥧
    approaches: [attack]
    at: baddy
    verbs: [pelt, soak, blow]
    words: [throw, chuck, lob, fling, hurl, pelt, spit, squirt, spell, zap, fireball, laser, lightning, freeze]
    knacks: [agility, muscle, nature]
    goes: nowhere
    effects: [{do: drain, by: 2}, {do: give, status: blind, turns: 1}]
    works:
      - "It flies in a lovely arc, and {target} looks up at just the right moment."
      - "Off the wall, off a bucket, and smack between the eyes! {Hero} pretends to have meant it."
      - "“Catch!” calls {hero}. {Target} does, with the face."
    fails:
      - "It sails over {target}, over the wall, and into somebody else’s adventure."
      - "{Hero} lets go a little early. It is a fine throw, for anyone standing behind."
  swoop:
    name: Swoop down on {target}
    art: 🦅
    approaches: [attack, athletics]
    at: baddy
    words: [swing, swoop, pounce, chandelier, dropkick]
    knacks: [agility, nerve]
    effects: [{do: drain, by: 2}, {do: push}]
    works:
      - "{Hero} comes whistling down, boots first. It is what boots have always dreamed of, and {target} goes skittling."
      - "“Look up!” cries {hero}. {Target} does, in time to read the maker’s name on a heel."
    fails:
      - "{Hero} swings past {target} with a terrible cry, and back again with a smaller one."
      - "The swoop is flawless. {Target} has bent down to tie a lace."
  retreat:
    name: Get away from {target}
    art: 🏃
    approaches: [flee]
    at: baddy
    knacks: [agility]
    difficulty: normal
    goes: away
    effects: [{do: give, to: self, status: swift, turns: 1}]
    works:
      - "{Hero} advances boldly in the opposite direction."
      - "“You haven’t seen the last of me!” cries {hero}, showing {target} the last of {hero}."
      - "It is not running away if the cloak billows. {Hero}’s billows beautifully."
      - "{Hero} remembers an urgent appointment, over there."
    fails:
      - "{Hero} sets off at a tremendous pace, and is overtaken by a snail."

# `works` and `fails` follow any idea whose own lines have all been told. The rest follow a plain move.
sayings:
  works:
    - "It should not have worked. The ballads will leave that part out."
    - "{Hero} carries it off with such style that even the other side mutters “oh, well done”."
    - "Fortune favours the bold, and today she is showing off."
    - "It goes just as {hero} planned, to the surprise of {hero}."
    - "Somewhere an old fencing master feels proud, and cannot think why."
    - "There is a short, respectful silence. {Hero} bows to it."
    - "That one will be called “doing a {hero}” for a hundred years."
    - "It takes dash, cheek and a following wind. {Hero} has all three."
    - "A painter who happened to be passing asks {hero} to hold it right there."
    - "By every law of good sense it fails, but {hero} has never studied law."
    - "{Hero} makes it look easy, and will have a lie-down later."
    - "Neat as a new sail! {Hero} looks about for a moustache to twirl."
  fails:
    - "It was a magnificent plan, and it is survived by {hero}."
    - "“That,” says {hero}, “was the rehearsal.”"
    - "Fortune favours the bold, but she has just popped out."
    - "All goes well until the part where it begins."
    - "{Hero} asks everyone present to leave that out of the ballad."
    - "So near! With a longer run-up and a different world, it would have worked."
    - "The wind changes, the hat slips, and the moment has sailed."
    - "{Hero} turns the whole thing into a bow, and hopes for the best."
    - "It works perfectly in {hero}’s head, where there is more room."
    - "There is a lesson in this, and {hero} firmly declines to learn it."
    - "Full marks for daring. The other marks are mostly bruises."
    - "“Ha!” cries {hero}, and then, more quietly, “Ah.”"
  slain:
    - "One flash, one flourish, and {target} is carried off on a door."
    - "“Touché,” says {target}, and falls over in three instalments."
    - "{Target} staggers left, staggers right, makes a short speech and exits."
    - "{Hero} signs it with an initial. {Target} is past reading."
    - "{Target} sees stars, and goes off to count them."
    - "It is over so fast that {target} has to be told."
    - "Down goes {target}, like a mast in a gale."
    - "{Hero} does not even put down the apple."
  survives:
    - "Clang! {Target} is still standing, but with less to be smug about."
    - "{Target} ducks, and loses only a haircut."
    - "“Missed!” crows {target}, puffing rather."
    - "Back and forth they go, and the furniture comes off worst."
    - "{Hero} cuts a candle clean in half. It was next to {target}."
    - "{Target} gets out of the way with a wriggle that cannot be done twice."
    - "Near enough to take a button off! {Target} has only so many buttons."
    - "“Is that your best?” gasps {target}, hoping very much that it is."
  dash:
    - "A fine plan, and it lacks only {target}. {Hero} sets off at a gallop to put that right."
    - "First there is the small matter of getting there. {Hero} charges."
    - "{Hero} bounds towards {target}, rehearsing under one breath."
    - "“Stay right there!” calls {hero}, and comes pelting across."
    - "Even a hero’s arms are only so long. {Hero} closes the gap."
  aim:
    - "{Hero} loads, licks a finger, and has a word with the wind."
    - "One eye shuts. The tip of a tongue comes out. {Hero} is ready."
    - "{Hero} picks the very best piece of ammunition, and wishes it luck."
    - "“Hold still a moment,” {hero} tells {target}, loading."
  card:
    - "{Hero} has been saving something for just this moment."
    - "Sleeves are rolled up. Bystanders are advised to stand further by."
    - "{Hero} gets the look that old shipmates know and dread."
    - "“Watch closely,” says {hero}. “I may not manage it twice.”"
  parting:
    - "{Target} hands in a short letter of resignation, and strolls off into the sunset."
    - "“I never wanted to be a baddy,” says {target}, and runs away to sea."
    - "{Target} salutes {hero}, turns smartly about, and goes home."
    - "{Target} has had quite enough adventure, and tiptoes out of the story."
    - "“If anyone asks, I fought like a tiger,” says {target}, leaving."
    - "{Target} runs up a white handkerchief, and follows it over the hill."
    - "{Target} takes the rest of the battle off, as holiday owed."
    - "“You’re all right, you are,” says {target}, and is gone before it gets soppy."
    - "{Target} goes to fetch help, in a tone that means “to the seaside”."
    - "{Target} asks {hero} for an autograph, and retires on the proceeds."
