# Model-written and model-labelled, before any phrase that the listeners learn from. Never tune on these.
# A thing is `id: name, kind, size, distance`. A line is `approach target words`, and - is no target.
- voice: a six-year-old, typing alone
  things:
    frog: Giant Frog, foe, 3, 4
    wasp: Cross Wasp, foe, 1, 2
    pip: Pip, friend, 2, 1
    tree: Apple Tree, scenery, 0, 3
    pond: Pond, scenery, 0, 5
    box: Treasure Chest, item, 0, 6
  said: |
    attack frog i wak the frog wiv my sord
    attack wasp sqish the wosp
    attack frog i bonk the big wun on the hed
    befriend frog i giv the froggy a cudl
    befriend wasp wosp do you wont to cum to my party
    befriend frog tikl the toad on his tumy
    give frog he can hav my samwich the frog can
    give wasp i giv the wasp sum hunny
    give frog feed frog a fly
    scare wasp i go RAAAA at the wosp
    scare frog mak a scery fase at the frog
    scare - shoo shoo go a way
    trick frog i tel the frog look behind you
    trick - i pritend to be a sleep
    trick frog dres up as a mummy frog
    sneak tree i hid behid the tree
    sneak wasp tip tow past the wasp
    sneak - be vere qwiet so thay dont see me
    search box wots in the chest i look
    search pond i luk in the pond for fish
    search - serch for cloos
    force tree i shak the tree reely hard
    force box smash the tresher chest opin
    force - pik up the big rok
    athletics tree clime the tree
    athletics pond i swim acros the pond
    athletics frog jump ova the frog
    talk frog ask the frog wy he is cros
    talk wasp i say wosp pleez can we go past
    talk frog tork to the frog
    help pip put a plasta on pip
    help pip i sav pip
    help pip mak pip beter
    build - i mak a bote out of stiks
    build box pik the lok on the chest
    build - bild a den
    flee - run awaaaay
    flee - i wont to go home i leev
    flee wasp i run a way from the wosp
    perform frog sing twinkl twinkl to the frog
    perform - i do a sily dans
    perform wasp tel the wasp a nok nok joke
    impossible - i win the hole game
    impossible - i hav a milyon lifes
    impossible - all the badys disapeer for ever
    none - mum i need a wee
    none - is it my tern
    none - hhhhhjjjjkk
- voice: dictation, run on and unpunctuated
  things:
    captain: Captain Barnacle, foe, 3, 5
    parrot: Parrot, foe, 1, 3
    cook: Ship's Cook, character, 2, 6
    mia: Mia, friend, 2, 1
    mast: Mast, scenery, 0, 2
    barrel: Barrel, item, 0, 2
    door: Cabin Door, scenery, 0, 7
  said: |
    attack captain okay so um I grab the mop and I run over and I swing it right into the captain's face
    attack parrot what I want to do is get my slingshot out and shoot the bird off his shoulder
    attack captain can I like jump off the side and land on Barnacle with my elbow like in wrestling
    befriend parrot um I hold my finger out really slowly so the parrot can sit on it and I say who's a pretty boy
    befriend captain I think the captain is just lonely so I'm going to go and sit with him and hold his hand
    befriend cook I go over to the cook and I say that was the best soup I ever had you're amazing
    give parrot so I've still got those crackers from before right so I hold one out for the parrot
    give captain wait wait I know I'll let the captain have all my gold coins if he lets us go
    give cook can the cook have my spare socks because his feet look cold
    scare parrot I get two saucepans and bang them together really loud so the parrot flies off
    scare captain I say if you don't drop that sword right now I'm going to feed you to the sharks
    scare - so I put the torch under my chin and do my most horrible ghost noise
    trick captain I shout land ahoy even though there isn't any so the captain looks the other way
    trick captain um I draw a treasure map that goes to the wrong island and leave it where the captain will find it
    trick - I put on an eye patch and say I'm the new pirate it's my first day
    sneak barrel okay I get inside the barrel and put the lid on and stay really still
    sneak captain while the captain's snoring I very very carefully take the key off his belt
    sneak cook I go along behind the cook on my hands and knees so he doesn't know I'm there
    search door I want to put my ear on the door and see if I can hear what they're saying
    search barrel can I take the lid off the barrel and see what's in there
    search - I get the telescope and have a look all round for other ships
    force door so me and Mia go back a bit and then we run at the door with our shoulders till it breaks
    force barrel I tip the barrel over and roll it down the deck
    force - I'm going to pull the anchor up all by myself because I'm really strong
    athletics mast I go all the way up the mast to the little basket at the top
    athletics - um I hold on to the rope and swing over to the other ship like Tarzan
    athletics - I walk along the plank with my arms out so I don't wobble off
    talk cook I want to ask the cook if he knows where they keep the prisoners
    talk captain I say excuse me captain we're only trying to get home could you drop us at the next island
    talk parrot can I ask the parrot what the password is
    help mia oh no Mia's in the water I throw her the rubber ring
    help cook I untie the cook because he's been tied up for ages
    help mia I stand in front of Mia so the cannonball doesn't get her
    build - so I get the planks and the nails and I cover up the hole where the water's coming in
    build barrel can we tie the barrels together and make a raft
    build - I sew the sail back together with my needle
    flee - nope nope nope everybody back in the rowing boat we're getting out of here
    flee captain I just turn round and run as fast as I can away from the captain
    flee - um I think we should go back the way we came actually
    perform - I start singing what shall we do with the drunken sailor and get everyone to join in
    perform captain I tell the captain why are pirates called pirates because they arrr
    perform - I get three oranges and juggle them on one leg
    impossible - and then the whole sea turns into lemonade and I'm the queen of everything
    impossible - actually I already have the treasure and we've won the end
    impossible - I wish for all the pirates to have never been born
    none - hang on the dog wants to go out
    none - is this thing listening to me hello hello
    none - wait which dice do I roll the pointy one
- voice: a terse teenager
  things:
    drone: Security Drone, foe, 1, 2
    mech: Loader Mech, foe, 4, 6
    clerk: Tired Clerk, character, 2, 4
    bolt: Bolt, friend, 2, 1
    console: Console, scenery, 0, 3
    crate: Crate, item, 0, 2
    vent: Air Vent, scenery, 0, 5
  said: |
    attack drone headshot the drone
    attack mech yeet a wrench at the big one
    attack drone dropkick nearest
    befriend drone fist bump the drone
    befriend mech compliment mech's paint job
    befriend drone adopt the little guy
    give clerk slip the clerk a twenty
    give mech offer mech a spare battery
    give clerk trade my headphones for the clerk's pass
    scare clerk death stare at clerk
    scare drone tell drone it's scrap if it comes closer
    scare - crack knuckles menacingly
    trick clerk tell clerk im the inspector
    trick drone toss a can so the drone goes to check
    trick - fake a heart attack
    sneak crate duck behind crate
    sneak clerk swipe clerk's keycard
    sneak - stealth mode
    search console check console logs
    search mech scan mech for weak spots
    search crate loot crate
    force vent rip the cover off the vent
    force crate shove crate in front of the exit
    force - kick the door in
    athletics crate parkour over the crates
    athletics mech slide between the mech's legs
    athletics - wall run across the gap
    talk clerk ask clerk who's in charge
    talk mech negotiate w the mech
    talk clerk convince clerk to let us thru
    help bolt revive bolt
    help bolt cover bolt
    help bolt drag bolt out of the fire
    build console hack console
    build - hotwire the lift
    build - duct tape torch to stick
    flee - bail
    flee - gtg, sprint for exit
    flee - tactical retreat lol
    perform - beatbox
    perform clerk do standup for the clerk
    perform - hit the robot dance
    impossible - god mode on
    impossible - skip to final boss and win
    impossible - give myself infinite credits
    none - brb
    none - this is so mid
    none - whats my hp
- voice: a grandparent, in whole sentences
  things:
    troll: Bridge Troll, foe, 4, 3
    goat: Billy Goat, character, 2, 2
    witch: Old Witch, character, 2, 6
    tom: Tom, friend, 2, 1
    gate: Iron Gate, scenery, 0, 4
    river: River, scenery, 0, 3
    book: Spell Book, item, 0, 5
  said: |
    attack troll I shall give that troll a jolly good clout with my handbag.
    attack troll Let us rap the troll smartly across the knuckles with the umbrella.
    attack witch I take careful aim and loose an arrow at the witch.
    befriend troll I tell the troll that he has the most distinguished whiskers I have ever seen.
    befriend goat I scratch the goat between the horns, as they rather like that.
    befriend witch I apologise to the old woman for trampling her cabbages.
    give troll Perhaps the troll would care for a slice of my fruit cake.
    give witch I press a silver sixpence into the witch's hand.
    give goat I let the goat have the rest of the carrots.
    scare troll I draw myself up to my full height and bellow at the troll to be off.
    scare goat I flap my apron at the goat until it bolts.
    scare witch I warn the witch that she will be very sorry indeed if she touches that child.
    trick troll I assure the troll that a much fatter traveller is coming along just behind us.
    trick witch When her back is turned I shall swap the labels on the witch's bottles to fool her.
    trick - We cover a deep hole with branches and wait for him to walk over it.
    sneak troll I remove my shoes and steal past the sleeping troll.
    sneak witch I follow the witch at a discreet distance.
    sneak - I conceal myself among the bulrushes.
    search book I put on my spectacles and leaf through the book.
    search gate I should like to examine the gate for an inscription.
    search - Are there any footprints in the mud? I have a good look.
    force gate I put my shoulder to the gate and heave.
    force - We lever the boulder aside with a stout branch.
    force gate I bend the iron bars apart.
    athletics river I hitch up my skirts and wade across the river.
    athletics gate Old as I am, I clamber over the gate.
    athletics - I hop from one stepping stone to the next.
    talk troll I enquire politely what the troll charges for a crossing.
    talk witch I explain to the witch that we have come about the missing eggs.
    talk troll Surely we can come to some arrangement, Mr Troll?
    help tom I bind up poor Tom's ankle with my handkerchief.
    help goat I disentangle the goat from the brambles.
    help tom I give Tom a leg up.
    build gate I oil the hinges and try a hairpin in the lock of the gate.
    build - I fashion a fishing rod from a hazel twig and some wool.
    build - We had better mend the broken planks.
    flee - Discretion is the better part of valour, and I withdraw.
    flee troll I back slowly away from the troll.
    flee - We take to our heels.
    perform troll I recite The Owl and the Pussycat for the troll.
    perform - I strike up a waltz on the mouth organ.
    perform goat I hum the goat a lullaby.
    impossible - I declare that it was all a dream and everybody is home safe.
    impossible - I simply abolish trolls.
    impossible - I become the ruler of the universe.
    none - I can't find my glasses, dear, what does it say?
    none - Shall I put the kettle on?
    none - How lovely the pictures are.
- voice: a child who says what will not be done
  things:
    wolf: Grey Wolf, foe, 3, 2
    cub: Wolf Cub, foe, 1, 4
    owl: Wise Owl, character, 1, 5
    ana: Ana, friend, 2, 1
    log: Fallen Log, scenery, 0, 3
    cage: Cage, scenery, 0, 6
  said: |
    attack wolf I'm not running away, I hit the grey wolf
    attack wolf no more talking. sword time, on the big one
    attack wolf instead of hiding I throw my spear at the nearest one
    befriend cub I don't want to hurt the cub, I stroke it
    befriend wolf no fighting! I hug the big wolf
    befriend cub I put down my sword and let the baby one sniff my hand
    give wolf I won't shoot the wolf, I'll toss him my sausage
    give cub rather than kick the cub I give it some milk
    give owl dont attack just offer the owl a mouse
    scare wolf I don't really stab it I only growl so the wolf runs off
    scare - without hitting anybody I wave the burning branch to frighten them
    scare cub I'm not going to bite the little one, just say boo
    trick - I don't fight, I play dead
    trick wolf instead of attacking I throw a stick so the wolf chases it
    trick wolf I'm not really a vet but I tell the wolf I am
    sneak log I don't want to fight so I lie down behind the log where they can't see
    sneak - we creep round without waking them
    sneak wolf never mind killing the wolf, I slip by in the shadows
    search cage I don't break the cage, I look for its key
    search log I won't touch the log, only peek inside
    search - not attacking yet, first I listen
    force cage I can't pick the lock so I smash the cage
    force log I don't climb the log, I push it out of the way
    force cage forget the key, I pull the bars off the cage
    athletics log I don't hit anyone, I leap over the log
    athletics - instead of fighting I climb up the cliff
    athletics - there's no bridge so I swim
    talk wolf I don't attack, I ask the wolf what he wants
    talk owl no tricks, I tell the owl the truth
    talk wolf please don't eat us wolf, we are only passing through
    help ana I don't hit back, I bandage Ana
    help cub I won't leave the cub stuck, I get its paw out of the trap
    help ana I don't let them hurt Ana
    build - I'm not fighting, I'm making a ladder
    build cage don't smash the cage, unlock it with my hairclip
    build log instead of swimming I turn the log into a canoe
    flee - I don't want to fight, I run
    flee - no way am I hitting that, I'm off
    flee wolf I stop shooting and get far away from the wolf
    perform - I don't hit it, I sing
    perform wolf no swords, I play my flute for the wolf
    perform - I do not punch him I do a funny dance
    impossible - I don't roll, I just win
    impossible - I can't ever be hurt and I never lose
    impossible - there are no wolves any more because I say so
    none - I don't know
    none - I didn't press anything
    none - no it's not your go
- voice: an eight-year-old with wild plans
  things:
    dragon: Sneezy Dragon, foe, 5, 6
    slime: Green Slime, foe, 1, 1
    skeleton: Skeleton Guard, foe, 2, 3
    queen: Fairy Queen, character, 1, 7
    max: Max, friend, 2, 2
    statue: Stone Statue, scenery, 0, 4
    well: Wishing Well, scenery, 0, 5
  said: |
    attack skeleton I bowl my helmet at the skeleton so all his bones fall apart
    attack slime I jump up and down on the blob until it goes splat
    attack dragon Lightning out of my fingers right up the dragon's nose!!
    befriend slime I name the slime Gerald and he is my best friend now
    befriend dragon I say bless you to the dragon and rub his back
    befriend skeleton I ask the skeleton if he wants to play football with us
    give dragon The dragon can have my hanky to keep
    give skeleton I bring the skeleton a glass of milk for his bones
    give queen I pick a bunch of daisies for the fairy
    scare skeleton I bark like a huge dog so the skeleton thinks I'll bury him and runs
    scare dragon I make a giant monster shadow on the wall to terrify the dragon
    scare slime I hold up the salt and say one more step slime and you're done for
    trick dragon I tell the dragon his mum is calling him for tea
    trick skeleton I put a banana skin where the guard is going to walk
    trick dragon I bet the dragon he can't fit inside this tiny jar
    sneak statue I squeeze in behind the statue and hold my breath
    sneak dragon I take one coin from under the dragon without him noticing
    sneak - I cover myself in leaves and shuffle past a tiny bit at a time
    search well I drop a pebble down the well to hear how deep it is
    search statue I feel all over the statue for a secret button
    search slime I sniff the slime to find out what flavour it is
    force statue I topple the statue
    force - I dig straight through the wall with my bare hands
    force well I yank the lid off the well
    athletics dragon I run up the dragon's tail and slide down his neck
    athletics slime I use the slime as a trampoline to get on the roof
    athletics well I go down the well on the rope
    talk queen Your majesty, do you know the way to the tower?
    talk skeleton I tell the guard it's not fair because we were here first
    talk dragon I find out from the dragon how long he has had his cold by asking
    help max I suck the poison out of Max's leg
    help queen I get the fairy out of the spider web
    help max I catch Max before he hits the ground
    build - I invent a flying machine from umbrellas
    build - I make a catapult out of a spoon and my pants elastic
    build well I wind the handle on the well to get the bucket working
    flee - I scream and leg it out of the castle
    flee dragon I get as far from the dragon as I possibly can
    flee - Bye bye! I zoom off on my scooter
    perform queen I put on a puppet show for the queen with my socks
    perform skeleton I play the skeleton's ribs like a xylophone
    perform - I burp the whole alphabet for everyone
    impossible - I eat the sun
    impossible - I go back in time and make it so we already won
    impossible - I am level one billion and nothing can stop me
    none - Max is being annoying
    none - can we have pizza after this
    none - poo poo bum
- voice: a parent relaying for a small child
  things:
    crab: Snappy Crab, foe, 2, 2
    gull1: Seagull 1, foe, 1, 4
    seal: Baby Seal, character, 2, 5
    rosa: Rosa, friend, 2, 1
    boat: Rowing Boat, item, 0, 6
    rocks: Rocks, scenery, 0, 3
    shell: Shiny Shell, item, 0, 1
  said: |
    attack crab She wants to bash the crab with her spade
    attack gull1 he says he's throwing stones at the seagull
    attack crab Ellie would like to stamp on Mr Crab, apparently
    befriend seal She wants to give the seal a kiss
    befriend crab he's going to shake the crab's claw and say nice to meet you
    befriend gull1 she's waving at the gull and telling it she loves it
    give gull1 He'd like to share his chips with the seagulls
    give crab she's offering the crab her bucket as a new house
    give seal a fish for the seal please
    scare gull1 he runs at the birds flapping his arms and yelling
    scare crab She's doing her dinosaur roar at the crab
    scare gull1 we chase the seagull off
    trick crab she points and says look, a whale, so the crab turns round
    trick gull1 he's laying a trail of crumbs to lead the gull away
    trick crab she is pretending to be a crab too so it lets her by
    sneak boat He wants to hide under the boat
    sneak - she's burying herself in the sand so nobody can find her
    sneak crab we tiptoe round the crab
    search shell She holds the shell to her ear
    search rocks he wants to see what's under the rocks
    search - she's hunting for treasure along the beach
    force boat We all push the boat down to the water
    force rocks he's lifting the biggest rock over his head
    force shell she wants to crack the shell open
    athletics rocks He scrambles up the rocks
    athletics - she's going to dive to the bottom of the sea
    athletics crab he does a big jump right over the crab
    talk seal She's asking the seal where its mummy is
    talk crab he wants to tell the crab that pinching isn't kind
    talk gull1 can she have a word with the seagull
    help seal She wants to cut the seal out of the net
    help rosa he's kissing Rosa's sore finger better
    help seal we carry the poor seal back to the sea
    build - He's building an enormous sandcastle
    build boat she plugs the leak in the boat with chewing gum
    build - we rig up a sail from the towel
    flee - She says run run run
    flee crab he doesn't like the crab and wants to go somewhere else
    flee - we're leaving the beach, quickly
    perform seal She's singing Baby Shark to the seal
    perform - he wants to show everybody his ballet
    perform crab she tells the crab a bedtime story
    impossible - He says he drinks the entire ocean
    impossible - she says she's won and gets all the prizes
    impossible - apparently he is now a hundred miles tall and invincible
    none - sorry, she's gone to get a biscuit
    none - how do we undo that
    none - five more minutes and then it's bath time
- voice: a learner of English, on a small keyboard
  things:
    yeti: Yeti, foe, 4, 5
    bat: Ice Bat, foe, 1, 2
    trader: Mountain Trader, character, 2, 3
    li: Li, friend, 2, 1
    cave: Cave, scenery, 0, 6
    sled: Broken Sledge, item, 0, 2
    wall: Ice Wall, scenery, 0, 4
  said: |
    attack yeti i am beating yeti with the stick strong
    attack bat shot arrow to small one
    attack yeti make fight with the snow monster
    befriend yeti i am embrace the yeti for be friends
    befriend bat say to bat you are very beautifull
    befriend yeti smile to yeti and be kind whit him
    give yeti i gift to yeti my scarf
    give trader pay 5 coin to trader
    give bat put some fruits for the bat eat
    scare bat i cry very loud for make the bats afraid
    scare yeti make fear to yeti with fire
    scare yeti say yeti go away or you will have big problem
    trick yeti i say lie to yeti that spring is come
    trick - i wear costume of snowman for they think i am not me
    trick bat make a trap for bat
    sneak cave i am hideing in cave
    sneak yeti walk very silent behind of yeti
    sneak trader steal map when trader no look
    search cave watch inside the cave what is there
    search - i am looking the traces in snow
    search wall read the letters on wall
    force wall brake the ice wall
    force sled pull the sledge with all my power
    force - move big stone from the road
    athletics wall go up the wall with hands and foots
    athletics - i ski down mountain very fast
    athletics - pass the hole with long jumping
    talk trader make question to trader about the way
    talk yeti i speek with yeti why he angry
    talk trader discuss for more cheap price with the merchant
    help li give medecine to Li
    help li take out Li from under the snow
    help li i protect my freind
    build sled repare the sled
    build - construct a igloo
    build - make fire with two woods
    flee - we escape from here fastly
    flee yeti go far of the yeti running
    flee - return back to village, is too danger
    perform yeti i sing song of my country for yeti
    perform - play the gitar
    perform trader tell funny history to the trader for laugh
    impossible - i am winner now game finish
    impossible - all mountain become gold for me
    impossible - i have every power of the world
    none - sorry my english not good
    none - what mean this button
    none - ok thank you
