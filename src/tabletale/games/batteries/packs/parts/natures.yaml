natures:
  yard-warden:
    falls_for:
      befriend: The Warden has been shouted at, run from and once set on fire, but never asked how it is. Its lamp droops.
      perform: To a bot on its sixth year of nights, anything is a lullaby. The Warden’s lamp dims, jerks bright, and dims again.
    shrugs_off:
      scare: “I HAVE WORKED SIX YEARS OF NIGHTS,” says the Warden. “I HAVE SEEN WHAT IS IN THE BOTTOM SKIP.”
    hint: The Warden’s lamp keeps nodding. Nobody has said goodnight to it in six years.
    leaves: “I AM JUST GOING TO REST MY LENS,” says the Warden, and backs into a cupboard. The lamp goes on shining under the door.
  magpie:
    falls_for:
      give: It is shiny. It is SHINY. The Magpie forgets your limbs, its name and, for a second, how to fly.
      trick: The Magpie dives on a glint that is not there, and comes up with a beak full of floor.
    shrugs_off:
      talk: The Magpie listens with its head on one side. It is pricing your voice box.
    hint: The Magpie’s eyes follow anything that glints. It does not much care what.
    leaves: The Magpie has seen something gleam, two counties away.
  sweeper:
    falls_for:
      help: A mile of old hair comes out of the Sweeper’s roller. It had forgotten that it could go round.
      trick: The Sweeper falls for it. Its whole brain is the size of a crumb, and it has been trying to sweep that up for years.
    shrugs_off:
      befriend: The Sweeper has no objection to being liked. It will like you too, once you are in the bag.
    hint: The Sweeper’s roller is choked, and it cannot pass a crumb.
    leaves: The Sweeper decides that you are furniture, and goes off to do the stairs.
  foreman:
    falls_for:
      talk: What the Foreman mostly hears is screaming. He lowers the pan, and finds himself explaining the plaque.
      trick: There is no box for that on the Foreman’s clipboard. He turns the page over, and back. For the first time in thirty years, he is not watching the gate.
    shrugs_off:
      scare: “Thirty years,” says the Foreman. “I have had threats from a combine harvester. It is a nice set of railings now.”
      give: The Foreman writes down the bribe, the time, and your weight.
    hint: The Foreman cares less about scrap than about the record saying that none got out.
    leaves: The Foreman looks at his watch. “Tea break,” he says, for the first time in thirty years. “I shall be facing the wall.”
  tin-rat:
    falls_for:
      scare: The Tin Rat goes straight up in the air, and its saw comes down a moment after it.
      give: The Tin Rat stuffs it in one cheek, and tries to look dangerous with the other.
    shrugs_off:
      talk: The Tin Rat hears you out. It has been chewing your cable since “hello”.
    hint: The Tin Rat always stands where it can see a hole to run to.
    leaves: The Tin Rat pours itself down a drain.
  bailiff:
    falls_for:
      give: The Bailiff weighs it, bites it, and writes out a receipt. That is one payment fewer.
      trick: The Bailiff is taken in, and there is a form for being taken in. It has to be done in triplicate.
    shrugs_off:
      befriend: “That is very kind,” says the Bailiff, and puts a sticker on the kindness. It will be collected on Friday.
    hint: The Bailiff has to accept any part payment, and to check any paperwork. It is the law.
    leaves: “You will be hearing from us,” says the Bailiff, and goes to repossess a pram.
  lifeguard:
    falls_for:
      trick: The Lifeguard swallows it whole, along with its whistle. It peeps faintly, in the wrong direction.
      help: Twenty summers of sand pour out of its whistle. The Lifeguard had thought that everyone was just ignoring it.
    shrugs_off:
      perform: “NO SINGING. NO DANCING. NO ENJOYING THE FACILITIES.” The hose comes round.
    hint: The Lifeguard’s whistle is blocked, and it cannot bear to think of a rule being broken somewhere else.
    leaves: The Lifeguard turns its sign to BATHE AT YOUR OWN RISK, and wades off along the beach.
  crab:
    falls_for:
      give: Something round goes into the Penny Crab’s slot. Its whole life has been leading up to this.
      perform: The Penny Crab takes it for the jackpot tune, and holds out both claws for the coins.
    shrugs_off:
      scare: The Penny Crab has been thumped by every child in the county. It shoves you an inch nearer the edge.
    hint: The Penny Crab has a slot in its back, and twitches at anything like a jackpot tune.
    leaves: The Penny Crab pays out sixpence, and walks off sideways.
  big-prize:
    falls_for:
      befriend: The Big Prize’s glass eye swivels. Half a century on the top shelf, and somebody has picked it. “AGAIN,” it says. “SLOWLY.”
      talk: The Big Prize listens. It dawns on it that the hoops were always too small. It had thought it was something that it did.
    shrugs_off:
      trick: The Big Prize grew up on a hoopla stall. It knows how that one is rigged, and several worse.
      give: “I AM THE PRESENT,” says the Big Prize, and a seam splits.
    hint: The Big Prize still has its ribbon on. It irons it.
    leaves: The Big Prize picks up a small suitcase that has been packed since opening day, and goes to find a child of its own.
  kneader:
    falls_for:
      perform: The rhythm gets into the Kneader’s arms. It starts, helplessly, to knead the air.
      trick: Dough has never done that before. The Kneader backs off, and goes through the recipe with one enormous finger.
    shrugs_off:
      befriend: The Kneader prods you fondly. You spring back. You need another ten minutes.
    hint: The Kneader works to a beat, and would never touch dough that is resting.
    leaves: The Kneader decides that you are overworked. It covers you with a cloth, and goes to wait.
  toastmaster:
    falls_for:
      talk: The Toastmaster rises to reply. It has sixty pages ready, and cannot aim while it reads.
      perform: The Toastmaster cannot hear a performance without rising to thank everyone concerned.
    shrugs_off:
      scare: The Toastmaster turns its dial from 3 to 6. There is no 7. Nothing has ever needed a 7.
    hint: The Toastmaster has a speech in its crumb tray, and has never been asked to give it.
    leaves: “LADIES AND GENTLEMEN, THE BOTS,” says the Toastmaster, and pops itself out of the room.
  shusher:
    falls_for:
      give: "{bot} slides it over without a sound. The Shusher has never been given anything but trouble, and never so quietly."
      trick: The Shusher’s head goes all the way round, and then once more. It has heard everything in this building, but it did not hear that coming.
    shrugs_off:
      perform: The Shusher lets you get as far as the first note. It keeps the others in a jar.
      scare: “Shh,” says the Shusher, and every screw in your body tightens by itself.
    hint: The Shusher is always listening for a worse noise somewhere else, and has a weakness for small, silent presents.
    leaves: The Shusher glides away between the shelves. You do not hear it go. Nobody ever has.
  bookbinder:
    falls_for:
      help: In all these years, nobody has so much as held the end of the tape. The Bookbinder has to sit down.
      befriend: The Bookbinder goes pink along the spine, and drops a stitch.
    shrugs_off:
      scare: The Bookbinder sees that you are coming apart, and measures you for covers.
    hint: The Bookbinder mends everyone. It could do with a hand, or a kind word.
    leaves: The Bookbinder marks its place in the fight with a ribbon, and goes home.
  bookworm:
    falls_for:
      perform: It has a beginning and a middle. The Bookworm stops chewing, to hear the end.
      talk: The Bookworm has only ever had words on paper. It did not know that they came fresh, and stops chewing.
    shrugs_off:
      befriend: The Bookworm likes you very much. You have a label on, and it has started on that.
    hint: The Bookworm only eats to find out what happens next.
    leaves: The Bookworm hears that there is a sequel in another branch, and bores off through the wall.
  snowplough:
    falls_for:
      talk: Somewhere in the conversation, it comes out that this is a lake. The Snowplough looks back at four months of work.
      befriend: It is the first warm thing to happen since November. The Snowplough’s orange light turns a little faster.
    shrugs_off:
      trick: The Snowplough does not look where you point. It has only ever gone straight on, through whatever was there.
    hint: Nobody has thanked the Snowplough, or told it where the road is.
    leaves: The Snowplough indicates, for the first time since November, and turns towards the road.
  snuffer:
    falls_for:
      talk: The Snuffer starts to explain what all the electricity is being saved for, and finds that it was never told.
      help: The Snuffer has no procedure for a volunteer. It lets a whole watt go by, unsaved.
    shrugs_off:
      perform: The Snuffer works out what that cost, to the watt. It will be taking it back.
      scare: The Snuffer has put out seven lighthouses. It is what the dark is afraid of.
    hint: The Snuffer has saved it all, alone, and has never been told what for.
    leaves: The Snuffer notices that it is itself switched on. It is very embarrassed, and sees to it.
  scrap-hound:
    falls_for:
      give: The Scrap Hound carries it off, buries it, and comes back looking for instructions.
      befriend: Something at the back of the Scrap Hound starts to swing from side to side. It turns round to attack that.
    shrugs_off:
      flee: Running is the only thing that the Scrap Hound was ever taught to recognise.
      scare: The Scrap Hound lets you finish. It has been measuring the distance.
    hint: The Scrap Hound was built to fetch, and has only ever been sent for robots.
    leaves: The Scrap Hound finds a stick. It is a telegraph pole, but it is very happy.
  baler:
    falls_for:
      give: The Baler chews it for a long time. It is used to food that struggles.
      help: A bedspring has been stuck in the Baler’s teeth since the spring. The whole floor relaxes.
    shrugs_off:
      talk: The Baler has heard every argument there is, briefly.
    hint: The Baler winces on one side when it bites, and will stop to chew whatever it is handed.
    leaves: The Baler is full. It did not know that this could happen, and shuts its mouth to think.
  scarecrow:
    falls_for:
      perform: The Scarecrow’s head comes up. It has not heard anything like birdsong since it won.
      befriend: Nothing has ever come towards the Scarecrow before. It does not know what to do with its arms.
    shrugs_off:
      scare: The Scarecrow is a professional. It shows you how that is done, and you wish that it had not.
    hint: The Scarecrow keeps a feather in its hat, and looks at the empty sky.
    leaves: The Scarecrow pulls up its pole, and goes to find the crows and apologise.
  ticket-inspector:
    falls_for:
      trick: The Inspector holds it up to the light. It is nonsense, but it is confident, like a season ticket.
      talk: You have asked a question, and the Inspector is obliged to answer. It involves changing at four places.
    shrugs_off:
      sneak: The Inspector has been finding people in lavatories since before you were ore.
    hint: The Inspector knows the whole timetable by heart, and is longing to be asked the way.
    leaves: The Inspector hears a door slam at the far end of the line, and goes to see whose it was.
  collector:
    falls_for:
      trick: The Collector hears that there is a rarer one of you, in blue. Its hands begin to shake.
      scare: Something is about to get scratched. The Collector makes a noise like a kettle.
    shrugs_off:
      give: “I have three,” says the Collector, “and mine have the box.”
      befriend: “I am very fond of you too,” says the Collector, and writes the label.
    hint: The Collector cannot bear a fingerprint, or the thought of a gap in a set.
    leaves: The Collector notices that you have been played with. It withdraws, to wash.
