monsters:
  dodgem:
    name: Wild Dodgem
    called: the dodgem
    art: 🚗
    words: [car, bumper]
    text: Has never dodged anything in its life. Bumps you a long way.
    defense: 7
    health: 15
    extra_health: 10
    movement: 5
    gold: 35
    attacks:
      - name: Bump
        damage: 6
        push: 3
        text: "{monster} says hello to {target}, at full speed"
        again:
          - "{monster} reverses into {target}, beeping"
          - "{monster} takes {target} for a short ride on its bonnet"
    hurt:
      - "BUMP! The dodgem thinks that you want to be friends."
      - "One headlamp pops out on a spring."
    missed:
      - "The dodgem dodges. It is as surprised as you are."
    defeat: "{monster} putters off into a corner, and keeps bumping it"
    likes:
      what: a wash and polish
      by: help
      words: [wash, polish, clean]
      text: "{hero} buffs its bumper. {target} rolls over to have its wheels done."
    fears:
      what: traffic wardens
      words: [warden, ticket, police]
      text: "{hero} licks a pencil. {target} tries to look like a shed."
    falls_for:
      what: a red light
      words: [red, light, stop]
      text: "{target} has heard of these. It waits, drumming its tyres."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} nuzzles {hero}, and only leaves a small dent."
          - "{target} purrs. Something may be loose."
      - approaches: [talk]
        success:
          - "“Beep,” says {target}. It dreams of one day going in a straight line."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} has its radio on."
        critical_failure:
          - "{target} backs up to hear better. {hero} was behind it."

  candyfloss:
    name: Clump of Candyfloss
    called: the candyfloss
    art: 🍭
    words: [floss, sweet, lolly]
    text: Nine parts air, one part temper. Leaves everything sticky.
    defense: 5
    health: 14
    extra_health: 8
    movement: 3
    gold: 25
    trail: jam
    attacks:
      - name: Sticky cuddle
        damage: 5
        goo: jam
        text: "{monster} gets in {target}'s hair"
        again:
          - "{monster} gives {target} a pink beard"
          - "{monster} sticks {target}'s fingers together"
    hurt:
      - "A tuft comes off. It is delicious."
      - "The candyfloss goes all flat on one side, like bed hair."
    missed:
      - "You have hit one of the nine parts that are air."
    defeat: "{monster} shrinks to a small pink crumb"
    likes:
      what: being twirled
      by: perform
      words: [twirl, spin, dance]
      text: "{hero} gives it a whirl. {target} comes out twice as fluffy and half as cross."
    fears:
      what: being licked
      words: [lick, rain, water, tongue]
      text: "{hero} sticks out a tongue. {target} goes crunchy with fear."
    falls_for:
      what: being taken for a cloud
      words: [cloud, sheep, wig]
      text: "{target} has always felt that it was meant for higher things."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} blushes. It is hard to tell, but it does."
          - "{target} gives {hero} a wisp of itself, to remember it by."
      - approaches: [talk]
        success:
          - "“There's not much to me,” says {target}, “once you get to know me.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "It goes in one side of {target} and straight out of the other."
        critical_failure:
          - "{hero} now has a pink beard, and a wasp."

  balloon:
    name: Lost Balloon
    called: the balloon
    art: 🎈
    words: [string]
    text: Floats over anything. Goes off with a bang beside you.
    defense: 6
    health: 8
    extra_health: 6
    movement: 4
    gold: 15
    jumps: true
    burst: 4
    attacks:
      - name: Static
        damage: 4
        text: "{monster} rubs on {target}'s jumper, and gives a nasty shock"
        again:
          - "{monster} boffs {target} on the nose, over and over"
          - "{monster} winds its string round {target}'s ankles"
    hurt:
      - "EEEEK, goes the balloon. Everybody's teeth hurt."
      - "The balloon goes a bit wrinkly."
    missed:
      - "The balloon bobs away, just out of reach, as they do."
    defeat: "{monster} zooms three times round the sky, blowing a raspberry"
    likes:
      what: somebody holding its string
      by: befriend
      words: [hold, string, wrist]
      text: "{hero} takes the string, and does not let go. {target} bobs with joy."
    fears:
      what: hedgehogs
      words: [hedgehog, pin, holly]
      text: "{target} goes wrinkly at the very thought."
    falls_for:
      what: a birthday party
      words: [birthday, party]
      text: "{target} rushes off to be tied to a gate."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Somebody has drawn a frown on {target}. It turns itself upside down."
          - "{target} boops {hero} softly on the nose."
      - approaches: [talk]
        success:
          - "“She said she'd hold on TIGHT,” squeaks {target}. “Then she saw a pony.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is above all that."
        critical_failure:
          - "{target} squeaks against {hero}'s teeth. Eeee."

  skeleton:
    name: Rattling Skeleton
    called: the skeleton
    art: 💀
    words: [bones, skull]
    text: Throws spare ribs, and patches up his friends with what is left.
    defense: 8
    health: 17
    extra_health: 6
    grump: 8
    movement: 4
    gold: 30
    attacks:
      - name: Spare part
        mend: 5
        range: 4
        every: 3
        text: "{monster} lends a hand to {target}, and leaves it there"
      - name: Spare rib
        damage: 5
        range: 3
        text: "{monster} bowls a rib at {target}"
        again:
          - "{monster} takes off his foot, and kicks {target} with it"
          - "{monster} gives {target} the elbow, from across the room"
    hurt:
      - "Plink, plonk, plunk! That was nearly a tune."
      - "His head comes off. “I'm over here,” it says. “No, LEFT, you fool.”"
    missed:
      - "It goes between two ribs, and tickles."
    defeat: "{monster} goes to pieces, and is swept up for later"
    likes:
      what: being played like a xylophone
      by: perform
      words: [xylophone, music, tune, drum]
      text: "{hero} plays Three Blind Mice up one side of {target} and down the other."
    fears:
      what: dogs
      words: [dog, woof, puppy]
      text: “Woof,” says {hero}. {target} jumps out of his skin, or would.
    falls_for:
      what: hearing that his lace is undone
      words: [lace, shoe]
      text: "{target} looks down, and his head rolls off."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} grins. He always does, but now he means it."
          - "{target} feels it in his bones. There is nowhere else."
      - approaches: [talk]
        success:
          - "“I'd go to the dance,” says {target}, “but I've no body to go with.” Nobody can laugh. It is awful."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} sees right through that. You can see right through him."
        critical_failure:
          - "{hero} shakes his hand, and it will not stop, or go back on."

  monkey:
    name: Coconut Monkey
    called: the monkey
    art: 🐒
    words: [ape, chimp]
    text: Not a bit shy, whatever the sign says. Throws, and leaps away.
    defense: 8
    health: 10
    extra_health: 8
    movement: 4
    gold: 30
    jumps: true
    shy: true
    attacks:
      - name: Coconut
        damage: 5
        range: 3
        text: "{monster} bounces a coconut off {target}"
        again:
          - "{monster} bowls a hairy one at {target}"
          - "{monster} knocks {target} over, and wins a goldfish"
    hurt:
      - "“No prize!” shrieks the monkey. “You have to knock me RIGHT off!”"
      - "The monkey drops a coconut on his own tail."
    missed:
      - "“Bad luck! Have another go!” He is hanging by one toe."
    defeat: "{monster} swings off to lie in a hammock"
    likes:
      what: winning a prize for once
      by: give
      words: [prize, teddy, goldfish]
      text: "{target} has handed out ten thousand prizes. He holds this one like a baby."
    fears:
      what: wooden balls
      words: [ball, bowl]
      text: "{hero} takes a run-up. {target} ducks, out of habit."
    falls_for:
      what: copying whatever you do
      words: [copy, simon]
      text: "{hero} sits on both hands. So does {target}. Now he is stuck."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} looks through {hero}'s hair, and politely finds nothing."
          - "{target} hangs by his tail, so that his frown is the right way up."
      - approaches: [talk]
        success:
          - "“You try sitting next to a coconut all day,” says {target}. “People have TERRIBLE aim.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} shows {hero} his bottom."
        critical_failure:
          - "It is a tall, dark coconut. The fortune teller was right."

  bananini:
    name: The Great Bananini
    called: Bananini
    art: 🦍
    words: [gorilla, ringmaster, boss]
    text: The funniest gorilla in the world, until last week. He will make you laugh if it flattens you.
    defense: 8
    health: 37
    extra_health: 67
    movement: 4
    gold: 50
    attacks:
      - name: Long ladder
        damage: 7
        shape: around
        range: 3
        catches: 2
        push: 2
        text: "{monster} turns round with a ladder, and clonks {target}"
      - name: Squirting flower
        damage: 7
        shape: line
        range: 6
        every: 2
        push: 1
        text: "{monster} offers a flower to {target}, and it is a fire hose"
      - name: Custard pie
        damage: 6
        range: 4
        goo: goo
        text: "{monster} delivers a pie to {target}"
        again:
          - "{monster} juggles three pies, and {target} gets them all"
          - "{monster} pours custard down {target}'s trousers"
    hurt:
      - "His bow tie spins round. He looks to see if anybody smiled."
      - "HONK, goes his nose. “Nothing? That one ALWAYS works!”"
      - "Down come his trousers. There is another pair underneath, with spots."
      - "Nineteen hankies come out of his sleeve, and he cries into the last one."
    missed:
      - "Bananini bends down to pick a flower. He has been practising that for years."
      - "“No, no, NO! Your timing is all wrong!”"
    defeat: "{monster} takes a bow, and cannot get up from it"
    won_over:
      text: >-
        Bananini stops in the middle of a pie. Somebody is enjoying the show! He waves the other acts off.
      then: {befriend: [monkey, dodgem, skeleton, balloon], flags: [bananini-cheered]}
    likes:
      what: a round of applause
      by: perform
      words: [clap, bravo, cheer, encore]
      text: "{target} soaks it up like a dry plant."
    fears:
      what: being booed
      words: [boo, rubbish]
      text: "{target} clutches his spangles. It is his oldest nightmare."
    falls_for:
      what: a knock-knock joke
      words: [knock, joke]
      text: “Who's there?” says {target}. He cannot help it. He is a professional.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target}'s bow tie gives one small, hopeful spin."
          - "{target} pulls out a hanky to cry in. It has twenty more tied to it."
      - approaches: [talk]
        success:
          - "“I did the trousers,” says {target}. “I did the trousers TWICE. Nothing.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“I do the jokes,” says {target}."
        critical_failure:
          - "{hero} is chosen as a volunteer, and sawn very slightly in half."
