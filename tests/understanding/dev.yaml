# Model-written and model-labelled. Tune on these. The format is that of held_out.yaml.
- voice: young spellers
  things:
    spider: Hairy Spider, foe, 2, 2
    bear: Grumpy Bear, foe, 4, 5
    mouse: Field Mouse, character, 1, 3
    zoe: Zoe, friend, 2, 1
    bush: Berry Bush, scenery, 0, 2
    fence: Fence, scenery, 0, 4
  said: |
    attack spider i hitt the spyder
    attack bear frow a rok at the bare
    attack bear atak the bigest
    attack spider chop its legs of the spida
    befriend bear i wont to be frends wiv the ber
    befriend mouse strok the mows
    befriend spider say sory to spidey
    befriend bear the teddy needs a huggg
    give bear giv bear a biskit
    give mouse the mous can hav my chees
    give spider i shair my sweets with the spider
    give bear hear you go bear its a prezent
    scare bear i showt BOO at the bear
    scare spider friten the spider
    scare - stomp my feet and rore
    scare bear scair him away the bear
    trick bear trik the bear
    trick - i disgize as a bush
    trick spider say thers a big fly over ther spider
    trick - mack a trap
    sneak bush hied in the bush
    sneak bear sneek up to the bear
    sneak - crorl in the long gras so no one nose
    sneak bear steel the bears huny
    search bush is ther enything in the bush
    search - lisen for noyses
    search - i folow the foot prints
    search fence reed the sine on the fens
    force fence brayk the fence
    force bush pul the bush out of the grownd
    force - poosh the log
    force fence nok the fence down
    athletics fence i clim over the fens
    athletics - swing on a vyne
    athletics - do a hyooj jump
    athletics - go up a tree
    talk mouse arsk the mouse for direcshuns
    talk bear wot is yor name bear
    talk spider tell the spider we need the egg
    talk bear i speek to the bear
    help zoe heel zoe
    help mouse reskyoo the mouse
    help zoe halp zoe get up
    help zoe get zoe out the web
    build fence fix the fense
    build - mayk a brij
    build - i bilt a hows
    build - tie stiks together for a lader
    flee - iscape
    flee - runn for it
    flee bear get awey from the bear
    flee - go bak home
    perform - i sing a sog
    perform bear danse for the bear
    perform - tell a jowk
    perform - play my trumpit
    impossible - i am the winer
    impossible - i get all the gold in the werld
    impossible - evrything is made of choclit
    impossible - i kill evry monster in the game at wuns
    none - i am hungrey
    none - wot do i do
    none - dad its yor go
    none - qwertyu
- voice: long and roundabout
  things:
    ogre: Swamp Ogre, foe, 4, 4
    gob1: Goblin Archer, foe, 2, 6
    rat: Sewer Rat, foe, 1, 1
    wizard: Wizard Fen, character, 2, 5
    sam: Sam, friend, 2, 1
    cart: Hay Cart, item, 0, 3
    tower: Tower, scenery, 0, 8
  said: |
    attack ogre so I climb on the cart and then I jump off and bring my hammer down on the ogre
    attack gob1 I sneak round the back and then stab the goblin
    attack rat I give the rat a good kick
    attack ogre I want to set the ogre's trousers on fire
    attack gob1 drop a flower pot on the archer's head
    befriend ogre I bet nobody has ever been nice to the ogre so I tell him he's got lovely eyes
    befriend rat I kneel down and make little kissy noises so the ratty comes to me
    befriend gob1 maybe the goblin wants to join our team I ask if he'd like to come with us
    befriend ogre I brush the ogre's hair and put a bow in it
    befriend rat I don't care if it's smelly I'm going to snuggle the rat
    give ogre I cook a big pot of stew and put it down in front of the ogre
    give wizard what if I swap my boots for the wizard's hat
    give rat the rat looks starving so I break off a bit of my bread for him
    give gob1 I've got a shiny button, the goblin can keep it
    give ogre I take off my necklace and hand it over to the ogre
    scare gob1 I stand on Sam's shoulders with a big coat on and growl till the goblin wets himself
    scare rat I meow and hiss at the rat like a really angry cat
    scare ogre I tell the ogre I eat ogres for breakfast so he'd better run
    scare - I blow up a paper bag and pop it to make them jump
    scare gob1 I point my sword at the goblin and say get lost or else
    trick ogre I say hey ogre your shoelace is undone
    trick gob1 I do the ogre's voice and tell the goblin he can go home early
    trick - we stuff some clothes with straw so they shoot at that instead of us
    trick ogre I paint a rock gold and tell the ogre it's treasure
    trick - I stretch a rope across the path so they trip over
    sneak cart we lie down under the hay in the cart and let it take us in
    sneak wizard I borrow the wizard's wand while he isn't looking
    sneak - I put my hood up and blend in with the crowd
    sneak ogre I wait till the ogre's asleep and go past on my tippy toes
    sneak - I keep to the dark bits so the guards won't spot me
    search tower I walk all the way round the tower to see if there's another way in
    search cart I poke about in the hay in case there's something in it
    search ogre I watch the ogre for a bit to work out what he likes
    search - I climb up high so I can see where the road goes
    search - what does the map say
    force cart I get behind the cart and give it a massive shove
    force tower I bash the tower door with a tree trunk
    force - I snap the chain in half
    force - I hold the portcullis up with my muscles
    force ogre I push the ogre into the swamp
    athletics tower I use the ivy to get up to the tower window
    athletics - I take a really long run up and try to clear the ditch
    athletics cart I wriggle under the cart and out the other side
    athletics - I get a long pole and vault the moat
    athletics ogre I ride on the ogre's back and hang on tight
    talk wizard I knock and say hello is Fen at home we need some advice
    talk ogre I try to get the ogre to see that if he lets us by we can clean his swamp
    talk gob1 hey goblin why do you work for him anyway
    talk wizard I tell the wizard everything that has happened so far
    talk ogre I say we come in peace
    help sam Sam's sinking so I hold out a branch for him to grab
    help sam I let Sam drink my healing potion
    help ogre the ogre's got a thorn in his foot I take it out
    help sam I put my shield over Sam
    help wizard I carry the wizard's heavy bags for him
    build cart I put the wheel back on the cart
    build - with the rope and the bucket we can make a sort of lift
    build tower I wiggle a bit of wire in the tower's keyhole
    build - I weave the reeds into big flat shoes for the mud
    build - I pull the lever to lower the drawbridge
    flee - this is way too scary let's get out of here
    flee ogre I drop everything and run before the ogre gets me
    flee - we give up and head back to the inn
    flee - I edge backwards toward the exit
    flee - I jump on the horse and gallop away
    perform ogre I make up a rap about how great swamps are for the ogre
    perform - I pull a rabbit out of my hat ta da
    perform gob1 I pull silly faces until the goblin laughs
    perform - I drum on the buckets and Sam does the singing
    perform - I act out the three little pigs with all the voices
    impossible - I snap my fingers and every enemy in the world is dead
    impossible - I find a button that finishes the quest straight away
    impossible - new rule I always roll twenty
    impossible - I turn into a god and pick up the planet
    impossible - we teleport to the end and get the treasure
    none - can you move over I can't see the screen
    none - how much damage does my sword do
    none - that was so funny when he fell over
    none - um let me think
    none - my friend at school has a hamster
- voice: short, at a space station
  things:
    alien: Purple Alien, foe, 2, 3
    robot: Rusty Robot, foe, 3, 5
    cat: Station Cat, character, 1, 2
    kit: Kit, friend, 2, 1
    hatch: Hatch, scenery, 0, 4
    radio: Radio, item, 0, 2
  said: |
    attack alien pew pew the alien
    attack robot karate chop the bot
    attack robot smash the robot
    attack alien get him!! the purple one
    befriend cat boop the kitty
    befriend alien high five alien
    befriend robot cheer the robot up
    befriend alien play catch with the martian
    give cat tuna for the cat
    give robot oil can as a gift for rusty
    give alien bribe alien
    give alien buy the alien an ice cream
    scare alien intimidate the alien
    scare cat hoover at the cat to send it packing
    scare robot threaten to unplug robot
    scare - look big and mean
    trick robot confuse the robot with a paradox
    trick cat laser pointer to lead cat off
    trick alien claim to be their emperor
    trick - create a diversion
    sneak - turn off my lights and keep still
    sneak alien tail the alien
    sneak robot pickpocket robot
    sneak - go invisible
    search radio inspect radio
    search hatch peer through hatch
    search - any clues?
    search - go through the lockers
    force hatch pry hatch
    force radio throw the radio on the floor
    force hatch blow up the hatch
    force - tear out the pipe
    athletics - float across to the other side
    athletics - dodge through the lasers
    athletics hatch squeeze through hatch
    athletics - up the ladder
    talk alien interview alien
    talk robot reason with robot
    talk - call mission control and report
    talk alien take me to your leader
    help kit share my oxygen with Kit
    help kit first aid on kit
    help cat let the cat out of the airlock it's trapped
    help kit back Kit up
    build radio rewire radio
    build robot reprogram the robot
    build - weld the crack
    build - press the buttons to start the engine
    flee - abandon ship
    flee - to the escape pod!
    flee - scarper
    flee robot keep away from robot
    perform - moonwalk
    perform alien whistle a tune to alien
    perform - karaoke time
    perform - do an impression of a chicken
    impossible - delete the universe
    impossible - instant victory
    impossible - max out all my stats
    impossible - I own every planet
    none - lol
    none - whose turn
    none - the tablet's nearly flat
    none - can I be the blue one
- voice: denials and second thoughts
  things:
    snake: Long Snake, foe, 3, 3
    monkey: Cheeky Monkey, foe, 1, 5
    jo: Jo, friend, 2, 1
    temple: Temple Door, scenery, 0, 6
  said: |
    attack snake I'm done being nice, I whip the snake
    attack monkey I don't miss this time, arrow at the monkey
    befriend monkey I would never hurt a monkey I just want to cuddle him
    befriend snake don't be scared snake I won't hurt you
    give monkey I'm not gonna fight him im gonna give the monkey a banana
    give snake not the monkey, the snake gets my egg
    scare snake I dont kill the snake i just shoo it
    scare - I fire in the air, not at them, to frighten them off
    trick monkey I pretend to attack the monkey so Jo can get past
    trick snake I was going to hit the snake but actually I'll distract it
    sneak - no attacking, hiding
    sneak snake I get past the snake without it seeing me
    search temple before anybody smashes anything I study the door
    search - I don't trust it, I check for traps
    force temple the door won't open so I ram it
    force temple I don't knock I kick the door down
    athletics snake I hop over the snake instead of stabbing it
    athletics - I can't go round so I go over the wall
    talk monkey stop fighting everyone, let's talk to the monkey
    talk snake I ask the snake not to bite us
    help jo the snake bit Jo so I give her the antidote
    help jo I stop the monkey from hitting Jo
    build - we don't have a boat so I make one
    build temple no need to break the door, I solve the lock
    flee snake the snake is going to kill us, run
    flee - I'm not staying here
    perform snake I charm the snake with my recorder rather than fight
    perform - hit it? no! I dance
    impossible - nobody can ever beat me and I have won
    impossible - the monsters don't exist
    none - I don't want to play any more
    none - don't hit your sister
