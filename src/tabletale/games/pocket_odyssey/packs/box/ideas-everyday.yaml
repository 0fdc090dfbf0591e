# What is told of an everyday deed, in a scene or a fight. Those under `other` follow when a verb's own run out.
everyday:
  tickle:
    works:
      - "Feint, parry, armpit! {Target} folds up like a deckchair, and hoots."
      - "{Hero} finds the one gap in the armour, and puts a finger in it. {Target} cries for quarter."
    fails:
      - "“Left a bit,” says {target}. “That has been itching all week.”"
  hug:
    works:
      - "{Hero} boards {target} with both arms. After a stiff moment, there is a small pat on the back."
    fails:
      - "It is like embracing a coat stand, and {target} asks when it will be over."
  kiss:
    works:
      - "Mwah! {Target} goes scarlet from the bottom up, like a thermometer."
    fails:
      - "{Target} turns at the last moment, and {hero} gets a mouthful of collar."
  stroke:
    works:
      - "{Hero} finds just the place. One of {target}’s legs begins to go round by itself."
    fails:
      - "It is the wrong way, and {target} stands on end."
  greet:
    works:
      - "It is done so handsomely that {target} does it back, and then looks round to see who noticed."
      - "Manners, at a time like this! {Target} is quite undone."
    fails:
      - "“We have not been introduced,” says {target}."
  praise:
    works:
      - "“Oh, this old thing?” says {target}, and turns a little, so as to be admired from the other side."
      - "{Target} has waited a lifetime for somebody to notice."
    fails:
      - "“I know,” says {target}."
  apologise:
    works:
      - "{Target} had a whole speech ready, and now has nowhere to put it."
    fails:
      - "{Target} would like that in writing."
  invite:
    works:
      - "“Me?” says {target}. “What are the hours?” It is clearly the best offer in years."
      - "{Target} has never been asked before, and has to be lent a handkerchief."
    fails:
      - "{Target} is flattered, but is washing a hat that day."
  tuck:
    works:
      - "“Just resting my eyes,” murmurs {target}, all snug."
    fails:
      - "{Target} is allowed to stay up late on adventure nights."
  play:
    works:
      - "{Target} never could resist a game. It goes to best of nine, and {hero} lets the last one slip."
    fails:
      - "{Target} wins in four seconds, and is unbearable about it."
  feed:
    works:
      - "It is gone in two bites. {Target} has not had a thing since Tuesday, and looks at {hero} with devotion."
      - "{Target} cannot possibly be bribed, and wonders if there are seconds."
    fails:
      - "{Target} gives it one sniff, and asks to see the rest of the menu."
  tease:
    works:
      - "“I beg your PARDON?” {Target} is so put out as to forget everything else."
      - "It is childish, it is beneath a hero, and it goes right through {target} like a cannonball."
    fails:
      - "{Target} has had worse from a nephew, and has a better one ready."
  scold:
    works:
      - "{Hero} has the very voice of a head teacher. {Target} has obeyed before thinking it over."
    fails:
      - "“You and whose navy?” says {target}."
  mimic:
    works:
      - "It is uncanny. {Target} is no longer sure which of them is which."
    fails:
      - "“I do NOT do that,” says {target}, doing it."
  clown:
    works:
      - "It is a face that could stop a ship. {Target} holds out for three seconds, and then howls."
    fails:
      - "{Target} asks kindly whether {hero} has seen a doctor."
  cry:
    works:
      - "It is heartbreaking. “Oh, don’t,” says {target}, hunting for a hanky. “You’ll start me off.”"
    fails:
      - "{Target} has seen better tears on an onion."
  surrender:
    works:
      - "{Target} has never been surrendered to, and lowers everything to look up what comes next."
    fails:
      - "“Not yet,” says {target}. “I have been practising all week.”"
  gobble:
    works:
      - "{Hero} produces a napkin and a pot of mustard. {Target} goes quite pale."
    fails:
      - "{Target} is mostly gristle, and says so."
  lick:
    works:
      - "No fencing school teaches a reply to that. {Target} can only stand there, damp."
    fails:
      - "{Target} tastes of old rope. {Hero} will know it until Friday."
  squash:
    works:
      - "{Hero} comes down with full weight, and {target} says “Oof” in a very flat voice."
    fails:
      - "{Target} takes one small step to the left. The floor stays where it was."
  grab:
    works:
      - "{Hero} takes a sailor’s grip, and hauls. {Target} comes along, protesting."
    fails:
      - "{Target} is as slippery as an eel in a butter dish."
  rob:
    works:
      - "A bump, an apology, a flick of the wrist. {Target} pats every pocket, too late."
      - "Yoink! {Hero} holds it just out of reach, and {target} is lost without it."
    fails:
      - "{Hero} gets a good hold, and finds that it is tied to {target} with elastic."
  trap:
    works:
      - "It is a snug fit, but in goes {target}, and {hero} finishes off with a sailor’s knot."
      - "{Target} is suddenly a parcel, and can be heard complaining inside."
    fails:
      - "{Target} is out again in a trice, and points to where it needs tightening."
  decorate:
    works:
      - "On it goes! {Target} blunders about, asking who did that and whether it shows."
      - "It is a whole new look for {target}, who cannot be fierce in it."
    fails:
      - "{Target} ducks, and {hero} ends up wearing it."
  pelt:
    works:
      - "It flies in a lovely arc, and {target} looks up at just the right moment. Bonk!"
      - "One bounce, two bounces, and {target} goes over like a skittle."
    fails:
      - "It sails past {target}, and into somebody else’s adventure."
  soak:
    works:
      - "A direct hit! {Target} stands and drips, with a small fish’s expression."
    fails:
      - "{Hero} has forgotten about the wind."
  trip:
    works:
      - "{Target} takes one proud step, and the next is with the chin."
    fails:
      - "{Target} steps over it, and comes back to step over it again."
  blow:
    works:
      - "{Hero} lets go a force-nine gale. {Target} has to hold on to everything."
    fails:
      - "{Target} says thank you, as it was getting stuffy."
  enchant:
    works:
      - "There is a bang and a smell of pear drops. It soon wears off, but {target} is badly shaken."
    fails:
      - "{Target} turns into {target}, only crosser."
  sabotage:
    works:
      - "One small meddle by {hero}, and nothing of {target}’s works as it should."
    fails:
      - "{Hero} fixes it by mistake. {Target} is much obliged."
  wash:
    works:
      - "{Target} comes up three shades lighter, and is shyly pleased."
    fails:
      - "That dirt has been in {target}’s family for years, and is not leaving."
  show:
    works:
      - "{Target} takes one look, and then a much longer one. That changes everything."
    fails:
      - "{Target} has seen better, and owns two."
  tell:
    works:
      - "{Target} had not thought of it that way, and now cannot think of it any other."
      - "“You don’t say,” says {target}. {Hero} does say, and it goes home."
      - "{Target} turns that over, looks underneath it, and can find nothing wrong with it."
      - "“Well, since you put it like that,” says {target}, who is not used to being talked to civilly."
    fails:
      - "{Target} hears it out, and says “No” like a door closing."
      - "“Tell it to the marines,” says {target}."
  dance:
    works:
      - "One, two, three, dip! {Target} had no idea of being so light on the feet."
      - "{Hero} dances like a flame on a candle, and every toe in the place starts tapping."
    fails:
      - "{Hero} is doing a hornpipe, and the floor is doing something else."
  ask:
    works:
      - "{Target} is not used to being asked, and tells {hero} all that and a good deal more."
      - "“Since you ask…” says {target}, and lets slip something that will be very useful."
      - "It is just the right thing to say. {Target} thaws, and they have quite a chat."
    fails:
      - "“I am not allowed to chat,” says {target}. “Not since last time.”"
  favour:
    works:
      - "It is a gallant thing, to {deed}. {Target} is touched, and has to pretend to have a cold."
      - "Nobody has ever thought to {deed}. {Target} looks at {hero} quite differently now."
      - "{Target} had braced for anything but kindness, and it goes straight in."
    fails:
      - "{Hero} does try to {deed}, but {target} suspects a trick, and backs away."
      - "“Too kind,” says {target}, in a voice like a shut gate."
  request:
    works:
      - "It is so prettily asked that {target} promises to do what can be done, and means it."
      - "“For you? I shall see,” says {target}, and drops a hint that is worth having."
    fails:
      - "“Out of the question,” says {target}."
      - "{Target} would love to oblige, and is not going to."
  eat:
    works:
      - "{Hero} deals with {thing} as a hero should: fearlessly, and with no plate. That is better!"
      - "The adventure waits while {hero} finishes chewing. It was worth it."
    fails:
      - "It goes down the wrong way, and {hero} has to be thumped."
  drink:
    works:
      - "“Your health!” {Hero} drains {thing} in one, and feels ready for anything."
      - "Glug, glug, aah. It puts the curl back in {hero}’s feather."
    fails:
      - "Most of it goes down the ruffles."
  sit:
    works:
      - "{Hero} sits like a monarch, and takes it all in. It is wonderful what you notice from a seat."
    fails:
      - "Somebody has left a thistle there."
  sleep:
    works:
      - "{Hero} has forty winks, counts them, and springs up refreshed."
    fails:
      - "Nobody will keep the noise down."
  wait:
    works:
      - "{Hero} does it beautifully. Trouble looks this way, sees nothing doing, and looks elsewhere."
    fails:
      - "It is going well until the sneeze."
  clean:
    works:
      - "{Hero} leaves {thing} shining like an admiral’s buttons, and feels all the sharper for it."
      - "Spit, polish and elbow. There is nothing like it for the spirits."
    fails:
      - "It is all still there, but in stripes."
  wear:
    works:
      - "It might have been made for {hero}. Nobody would know who is under it."
    fails:
      - "It comes down over both eyes, and {hero} bows to a wall."
  ring:
    works:
      - "It makes a noise to wake the drowned. Somewhere, somebody large drops a tray."
    fails:
      - "It is not nearly loud enough, and nobody stirs."
  open:
    works:
      - "{Hero} has {thing} open in a twinkling, and what is inside will come in very handy."
    fails:
      - "It says PULL, and {hero} finds this out last."
  shut:
    works:
      - "Slam! There is a muffled “ow” from the far side of {thing}."
    fails:
      - "It shuts on {hero}’s cloak, with {hero} still in it."
  switch:
    works:
      - "{Hero} sees to {thing}, and the result is better than anybody hoped. The other side is in uproar."
    fails:
      - "{Hero} has a go at {thing}. It goes straight back to how it was."
  take:
    works:
      - "One swoop, and {hero} has {thing}. Somebody on the other side was counting on that."
      - "{Hero} gets a firm hold at the first try, and looks very pleased about it."
    fails:
      - "{Hero}’s fingers close on the place where it was."
  throw:
    works:
      - "{Hero} sends {thing} flying, magnificently, to just the spot where it will do most good."
    fails:
      - "{Hero} lets go a little early. It is a fine throw, for anyone standing behind."
  pour:
    works:
      - "It goes absolutely everywhere. Nobody will cross that with any dignity."
    fails:
      - "It finds the shortest way to {hero}’s boots."
  break:
    works:
      - "With a noise like a ship meeting a rock, that is the end of {thing}."
    fails:
      - "There is a loud crack. {Hero} hopes that it was {thing}, but no."
  shoot:
    works:
      - "BOOM! When the smoke clears, a good deal of the enemy’s plan is missing."
    fails:
      - "It goes “fft”. A small flag comes out."
  draw:
    works:
      - "{Hero} finishes with a flourish, and signs it. It will be worth a fortune one day."
    fails:
      - "Everyone agrees that it is a very good horse. It is not a horse."
  cook:
    works:
      - "It is done to a turn. {Hero} eats it off the point of a sword, and is restored."
    fails:
      - "It catches fire, and so does the hat."
  fish:
    works:
      - "A nibble, a tug, a terrific struggle! It is a boot, but {hero} has never felt so alive."
    fails:
      - "The fish gather round, to watch how it should not be done."
  game:
    works:
      - "{Hero} has a perfectly splendid time, and comes back with bright eyes."
    fails:
      - "{Hero} loses, although there was nobody else playing."
  music:
    works:
      - "{Hero} gives it everything. It can be heard in the next kingdom, and nobody nearer can think at all."
    fails:
      - "It sounds like a goose being wound up."
  shout:
    works:
      - "It rattles every window for a mile. Somebody large jumps, and hits a beam."
    fails:
      - "It comes out as a squeak, and {hero} looks round for the mouse."
  burp:
    works:
      - "It is tremendous. There is a shocked silence, and the other side’s nerve is never the same."
    fails:
      - "{Hero} is standing downwind."
  spin:
    works:
      - "{Hero} whirls like a weathercock in a gale. Nobody could hit that."
    fails:
      - "{Hero} stops. The scenery does not."
  fly:
    works:
      - "The cloak fills, the boots leave the ground, and for a while {hero} simply declines to come down."
    fails:
      - "The first half is perfect. The second half is mostly floor."
  drive:
    works:
      - "{Hero} takes the bend on one side, hat in hand, whooping. It is just what was needed."
    fails:
      - "It goes the other way, and takes {hero} with it."
  magic:
    works:
      - "There is a shimmer and a “ting”. It is not quite what {hero} asked for, but the other side likes it even less."
    fails:
      - "One small, apologetic spark comes out."
  shield:
    works:
      - "It turns out to be just the thing. {Hero} could stand a siege behind it."
    fails:
      - "It covers everything but {hero}."
  mend:
    works:
      - "A twiddle, a tap, and {thing} will do whatever {hero} likes."
    fails:
      - "{Hero} has three pieces left over, and one is ticking."
  make:
    works:
      - "There is sawing, knotting and one small explosion, and {hero} has made {thing}. By thunder, it will do."
    fails:
      - "{Hero} sets out to {deed}, and it comes out as a toast rack."
  heave:
    works:
      - "“Heave ho!” There is a groan from {thing}, and then {hero} has it all exactly as planned."
    fails:
      - "It is {hero} against {thing}, and {hero} loses on points."
  read:
    works:
      - "{Hero} reads it from end to end, and finds something on the last page that will be very useful."
    fails:
      - "It is all in Latin, and so is the picture."
  look:
    works:
      - "It pays to {deed}. {Hero} spots just where the trouble is waiting."
    fails:
      - "{Hero} can report nothing new about {thing}."
  buy:
    works:
      - "After some magnificent haggling, {hero} gets {thing} for a button and a bow."
    fails:
      - "They have just sold the last."
  present:
    works:
      - "“For me?” {Target} has always wanted {thing}, and goes quite misty."
      - "{Hero} presents it on one knee, like the keys of a city. {Target} is deeply touched."
    fails:
      - "{Target} takes it, inspects it, and asks whether {hero} kept the receipt."
  pretend:
    works:
      - "It is the performance of a lifetime. {Target} swallows it whole."
      - "Any fool can {deed}. {Hero} does it so well that somebody throws a rose."
    fails:
      - "{Hero} keeps it up superbly, until the sneeze."
  go:
    works:
      - "It is a bold stroke to {deed}, and nobody thought to watch that way."
    fails:
      - "{Hero} strides off boldly, and is soon back from the other direction."
  comfort:
    works:
      - "“There, there,” says {hero}. {Target} borrows a handkerchief, and is a long time returning it."
      - "{Target} has been brave for so long, and it is such a relief to stop."
    fails:
      - "“It is only the wind in my eye,” says {target}, stiffly."
  warm:
    works:
      - "The colour creeps back into {target}, starting at the nose. “I shall not forget this.”"
      - "{Target} thaws by inches, and the first thing to move is a smile."
    fails:
      - "It is gallantly meant, but {target} is cold a good deal further in than that."
  lure:
    works:
      - "{Target} knows perfectly well that it is bait, and goes after it anyway."
      - "One look, and {target} has left the post, the plan and a shoe."
    fails:
      - "{Target} steps over it, with a pitying look."
  sulk:
    works:
      - "{Hero} lies down and drums both heels. {Target} knows when a master is at work, and backs away."
    fails:
      - "{Target} waits for it to blow over, and offers some notes."
  seek:
    works:
      - "{Hero} goes over the ground like a customs officer, and there it is, just where nobody would look."
      - "It is sound practice to {deed}. {Hero} comes back dusty, and a good deal wiser."
    fails:
      - "{Hero} turns up three corks and a glove, none of them any help."
  sniff:
    works:
      - "Tar, onions and treachery. {Hero} can even tell which way the onions went."
    fails:
      - "{Hero} gets a noseful of pepper, and tells the whole district."
  listen:
    works:
      - "{Hero} holds up a finger. Somebody, not far off, is whispering the entire plan."
    fails:
      - "{Hero} hears the sea. It is a long way from being useful."
  taste:
    works:
      - "{Hero} rolls it round the tongue, names the year, and feels ready for anything."
    fails:
      - "It is some time before {hero} can get the tongue back."
  reach:
    works:
      - "In to the elbow, in to the shoulder, and {hero}’s fingers close on something worth knowing about."
    fails:
      - "{Hero} finds the mousetrap."
  swap:
    works:
      - "A cough, a swirl of the cloak, and it is done. It will be hours before anybody notices."
    fails:
      - "{Hero} ends up holding both, in full view."
  write:
    works:
      - "{Hero} dashes it off, with a flourish underneath like a coiled whip. It looks extremely official."
    fails:
      - "The pen sneezes. What is left appears to be an order for eels."
  douse:
    works:
      - "There is a hiss, a great deal of smoke, and nobody can see what {hero} does next."
    fails:
      - "It flares up, and takes an eyebrow."
  light:
    works:
      - "It catches at the first spark, and everything looks more hopeful."
    fails:
      - "The tinder is damp. So, by now, is {hero}."
  cut:
    works:
      - "One stroke! For a moment nothing happens, and then {thing} is in two minds."
      - "{Hero} is through it in a flash, and blows on the edge."
    fails:
      - "It would take all afternoon, and {hero} has not got one."
  wield:
    works:
      - "Out it comes, and catches the light. Several people remember appointments."
    fails:
      - "It sticks halfway, and {hero} has to pretend to be scratching."
  fib:
    works:
      - "{Hero} swears to it on a grandmother. {Target} would not dream of doubting a grandmother."
      - "“No!” says {target}. “Yes,” says {hero}, gravely. It changes everything."
      - "{Hero} adds one small, dull detail, and that is what convinces {target}."
      - "{Target} had suspected as much all along, and is proud to have been right."
    fails:
      - "{Target} asks just one question, and the whole story comes down like washing."
      - "“I was there,” says {target}. “It was nothing like that.”"
  threaten:
    works:
      - "{Hero} says it quite pleasantly, which is far worse. {Target} swallows."
      - "{Target} laughs, looks round for somebody else who is laughing, and stops."
      - "It is the pause afterwards that does it. {Target} has gone the colour of lard."
    fails:
      - "“Is that all?” says {target}. “I get worse from the cook.”"
      - "{Target} asks {hero} to say it again, for a friend who missed it."
  other:
    works:
      - "It takes dash to {deed}, and {hero} has dash to spare. It goes like a dream."
      - "Who else would think to {deed}? {Hero} brings it off, and bows."
      - "No book of tactics tells anyone to {deed}. {Hero} does, and the books are wrong."
      - "There is a right moment to {deed}, and {hero} picks it to the second."
      - "It turns out to be a stroke of genius to {deed}. {Hero} looks as if that was the plan."
      - "“It is the simplest thing in the world to {deed},” says {hero}, and proves it."
      - "The ballads will tell how {hero} chose to {deed}, and how well it answered."
      - "Anyone can {deed}. It takes {hero} to do it with a feather in the hat, and have it work."
      - "It needs a cool head to {deed}. {Hero} has one, under a splendid hat, and it works."
      - "{Hero} contrives to {deed} so neatly that it looks like luck."
      - "Nobody on the other side had allowed for somebody who would {deed}. It works to perfection."
      - "{Hero} makes up a rule on the spot: when in doubt, {deed}. It proves a sound one."
      - "Old sailors still argue about the best way to {deed}. {Hero} has just settled it."
      - "{Target} watches {hero} {deed}, and loses the thread of the whole affair."
      - "It is too late to stop {hero}, who has already managed to {deed}. {Target} says a short word."
      - "{Target} never dreamed that anyone would {deed}, and has no answer to it at all."
      - "It is a master stroke to {deed}. {Target} is left opening and shutting like a fish."
      - "“People cannot just {deed}!” cries {target}, a moment too late."
      - "Nobody has ever dared to {deed} before. {Target} is quite thrown."
    fails:
      - "{Hero} is just about to {deed} when the hat slips over both eyes."
      - "{Hero} makes a gallant attempt to {deed}, and it goes wrong at the very last moment."
      - "It is a splendid notion to {deed}, and it does no good at all."
      - "{Hero} sets out to {deed}, and catches a spur in the cloak."
      - "{Hero} tries to {deed}, and comes within a whisker of it."
      - "It is a bold plan, to {deed}. It wanted only another second, and did not get one."
      - "{Hero} is a shade too hasty, and it turns out that there is a wrong way to {deed}."
      - "{Hero} has seen others {deed}, and they made it look so easy."
      - "On any other day {hero} could {deed} blindfold. Today, not even with both eyes."
      - "{Hero} tries to {deed}. {Target} is not impressed, and says so."
      - "{Target} lets {hero} get nearly to the end of trying to {deed}, and then spoils it."
      - "“They all try to {deed},” says {target}, unmoved."
      - "{Hero} tries to {deed}, but {target} saw it coming from the far side of the bay."
      - "It very nearly works. {Target} waits until {hero} has begun to {deed}, and steps to the left."
