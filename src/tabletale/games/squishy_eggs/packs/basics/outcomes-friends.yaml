# How a player's idea about another adventurer, or about somebody whom they meet, turns out.
outcomes:
  # Another adventurer
  - approaches: [attack]
    targets: [friend]
    critical_success:
      - "It is the greatest pretend battle ever. Both of them win."
    success:
      - "{hero} and {target} have a quick wrestle. It is good practice, and only one ear gets bent."
      - "“Got you!” “No you didn't!” {target} feels ready for anything now."
    failure:
      - "“Same TEAM,” says {target}, pointing at them both."
    critical_failure:
      - "{hero} swings, misses on purpose, and falls over by accident."
  - approaches: [befriend]
    targets: [friend]
    critical_success:
      - "{target} glows so brightly that you could read by it."
    success:
      - "“You are my best friend,” says {target}. “Well, top five.”"
      - "{target} grins from ear to ear, and a bit further round."
    failure:
      - "“Not in front of everybody!” hisses {target}."
    critical_failure:
      - "They bump heads so hard that they swap hats."
  - approaches: [give]
    targets: [friend]
    critical_success:
      - "It is just what {target} needed, and it is still warm from the pocket."
    success:
      - "{hero} finds half a toffee. {target} picks off the fluff and feels like a giant."
      - "{target} tucks it away for luck. It seems to be working already."
    failure:
      - "{target} says “Oh. Lovely,” in the voice for a present of soap."
    critical_failure:
      - "{hero} hands it over, and it turns out to be {target}'s already."
  - approaches: [scare]
    targets: [friend]
    critical_success:
      - "{target} shoots up in the air, and comes down completely fearless."
    success:
      - "“EEK!” says {target}, and is now very wide awake indeed."
      - "{target} jumps, and then laughs. After that, monsters do not seem so bad."
    failure:
      - "“Hello, {hero},” says {target}, without turning round."
    critical_failure:
      - "{target} jumps, and so does {target}'s elbow."
  - approaches: [trick]
    targets: [friend]
    critical_success:
      - "{hero} says that {target}'s elbows are magic. {target} believes it so hard that now they are."
    success:
      - "“Got your nose!” {target} checks, laughs, and feels much better."
      - "{hero} taps the wrong shoulder. {target} falls for it, and is sharper from now on."
    failure:
      - "{target} has known {hero} for much too long."
    critical_failure:
      - "{hero} balances a bucket over {target}, and then stands under it to check."
  - approaches: [sneak]
    targets: [friend]
    critical_success:
      - "{hero} hides {target} so well that they have to leave a note of where."
    success:
      - "{hero} pops a few leaves on {target}. What a nice shrub!"
      - "{hero} and {target} go on tiptoe, saying “Shh” to each other as quietly as they can."
    failure:
      - "{target} says “Why are we whispering?” very loudly."
    critical_failure:
      - "They both dive for the same hiding place. It only holds one."
  - approaches: [search]
    targets: [friend]
    critical_success:
      - "Behind {target}'s ear is a four-leaf clover. It has been there for weeks."
    success:
      - "{hero} checks {target} all over. Two arms, one head. Ready for anything!"
      - "{target}'s pockets hold a conker, some string and a lucky button."
    failure:
      - "{hero} finds out that {target} is ticklish, and nothing else."
    critical_failure:
      - "{hero} looks in {target}'s boot, and breathes in."
  - approaches: [force]
    targets: [friend]
    critical_success:
      - "{hero} gives {target} a shove like a swing in the park. “Again! Again!”"
    success:
      - "“Mind your backs!” {target} slides along like a tray."
      - "{hero} gives a heave. “I was just going there anyway,” says {target}."
    failure:
      - "{target} has had a big breakfast, and stays put."
    critical_failure:
      - "{target} bends to tie a lace, and {hero} sails over the top."
  - approaches: [athletics]
    targets: [friend]
    critical_success:
      - "{hero} and {target} make a tower, and wave from the top and the bottom."
    success:
      - "Leapfrog! {target} is all warmed up now."
      - "{hero} scrambles on to {target}'s shoulders, and calls down some useful advice."
    failure:
      - "“That is my EAR,” says {target}. “It is not a step.”"
    critical_failure:
      - "They end up in a knot, and have to work out whose leg is whose."
  - approaches: [talk]
    targets: [friend]
    critical_success:
      - "{hero} makes such a stirring speech that {target} salutes."
    success:
      - "{hero} and {target} put their heads together. It is nearly a plan!"
      - "“Good thinking,” says {target}. “I was just about to think that.”"
    failure:
      - "{target} says “Mm,” and has clearly not heard a word."
    critical_failure:
      - "They argue about who is in charge. It turns out to be neither."
  - approaches: [help]
    targets: [friend]
    critical_success:
      - "{hero} thinks of everything, even the biscuit for afterwards."
    success:
      - "“I have got you,” says {hero}. And {hero} has."
      - "{hero} fusses round {target} like a mother hen. It really does help."
    failure:
      - "{hero} and {target} both say “After you” until the moment has gone."
    critical_failure:
      - "{hero} rushes to the rescue, and has to be rescued."
  - approaches: [build]
    targets: [friend]
    critical_success:
      - "{hero} makes {target} a suit of armor with a cup holder."
    success:
      - "A lid, some string and a cushion. {target} looks silly, and very safe."
      - "{hero} measures {target} twice and builds it once. It fits!"
    failure:
      - "It is a lovely thing, for somebody with three arms."
    critical_failure:
      - "{hero} glues it to {target}, and {hero} to it."
  - approaches: [flee]
    targets: [friend]
    critical_success:
      - "{hero} wins the race before {target} has finished saying “Ready”."
    success:
      - "“Last one there is a squishy egg!” Off goes {hero}."
      - "{hero} shouts “You're it!” and is suddenly a long way away."
    failure:
      - "{target} is standing on {hero}'s cloak."
    critical_failure:
      - "They both set off at once, towards each other."
  - approaches: [perform]
    targets: [friend]
    critical_success:
      - "{hero} makes up a whole song about {target}, with a chorus. {target} feels ten feet tall."
    success:
      - "{target} laughs until it comes out as a snort. That's better!"
      - "{target} joins in, a bit late and very loud."
    failure:
      - "{target} has seen this one. {target} has seen it every day this week."
    critical_failure:
      - "{hero} swings {target} round, and forgets which of them was meant to let go."
  - targets: [friend]
    critical_success:
      - "{hero} and {target} are the best team in the world, and they have a handshake to prove it."
      - "It goes so well that {target} wants it put on a badge."
    success:
      - "That is what friends are for. {target} says so, twice."
      - "{target} gives {hero} both thumbs up, and would give more if there were any."
      - "{target} is not sure what that was, but it has done the trick."
      - "“I owe you one,” says {target}. That makes five."
      - "{hero} and {target} bump fists, on the second try."
      - "“You do have good ideas,” says {target}. “Odd, but good.”"
    failure:
      - "“What ARE you doing?” says {target}."
      - "{target} moves at just the wrong moment."
      - "{target} says “Maybe later,” like a grown-up."
      - "{hero} and {target} have each understood a different plan."
    critical_failure:
      - "{hero} and {target} agree never to speak of this again."
      - "{target} gets the giggles, and {hero} gets an elbow."
      - "It ends in a heap, with {hero} as the bottom of it."

  # Somebody whom the party meets, or a monster that is now a friend
  - approaches: [attack]
    targets: [person]
    critical_success:
      - "{target} blocks it with one finger, and shows {hero} how it is really done."
    success:
      - "{target} ducks, tuts, and gives {hero} a useful tip about elbows."
      - "“We do not bonk our friends,” says {target}. “But that was a very good swing.”"
    failure:
      - "{target} gives {hero} a Look. {hero} pretends to have been swatting a fly."
    critical_failure:
      - "{hero} has to sit on the thinking step for one whole minute."
  - approaches: [befriend]
    targets: [person]
    critical_success:
      - "{target} says that {hero} is the nicest hero ever to come this way, and writes it down."
    success:
      - "{target} beams. “Well, aren't you a poppet!”"
      - "“That has made my day,” says {target}. “And it was only a middling sort of day.”"
    failure:
      - "{target} pats {hero} on the head, and gets the name wrong."
    critical_failure:
      - "{hero} is squeezed back so hard that a button pings off."
  - approaches: [give]
    targets: [person]
    critical_success:
      - "{target} is going to keep it for ever, on the best shelf."
    success:
      - "“How thoughtful!” says {target}. “What is it?”"
      - "{target} says “Oh, I couldn't possibly,” and possibly does."
    failure:
      - "{target} has four already, but thanks {hero} all the same."
    critical_failure:
      - "{hero} pulls out a present. It is a used hanky. It is too late to put it back."
  - approaches: [scare]
    targets: [person]
    critical_success:
      - "{target} lays an egg. This is a surprise to everybody."
    success:
      - "“Oh, my giddy aunt!” cries {target}. “You will be very good against monsters.”"
      - "{target} leaps in the air, and pretends that it was a dance."
    failure:
      - "“Yes, dear, very nice,” says {target}."
    critical_failure:
      - "{target} shows {hero} how to do it properly. {hero} needs a little sit-down."
  - approaches: [trick]
    targets: [person]
    critical_success:
      - "{target} laughs and laughs, and goes off to try it on somebody else."
    success:
      - "{target} is completely fooled. “You little pickle!”"
      - "“Is it? Where?” says {target}, and has a good long look."
    failure:
      - "“I was not hatched yesterday,” says {target}."
    critical_failure:
      - "{target} plays along so well that {hero} ends up doing the washing-up."
  - approaches: [sneak]
    targets: [person]
    critical_success:
      - "{hero} follows {target} about for ages, and even stays for tea, without being seen."
    success:
      - "{target} looks round. “That's funny. I am sure that there was one more of you.”"
      - "{hero} slips behind {target}, as quiet as a moth."
    failure:
      - "“Mind my toes, dear,” says {target}, who saw it all."
    critical_failure:
      - "{target} steps back, and {hero} is what {target} steps on."
  - approaches: [search]
    targets: [person]
    critical_success:
      - "{hero} can tell what {target} had for breakfast, and what {target} wishes it had been."
    success:
      - "{hero} looks {target} up and down like a real detective. Most interesting!"
      - "You can learn a lot about {target} just by watching. So {hero} does."
    failure:
      - "“It is rude to stare,” says {target}, staring."
    critical_failure:
      - "{hero} peers so closely that their noses stick together."
  - approaches: [force]
    targets: [person]
    critical_success:
      - "{hero} lifts {target} right up. “I can see my house!” says {target}."
    success:
      - "“My, how strong you are,” says {target}. “Now put me back, please.”"
      - "{target} rocks to and fro like a skittle, and quite enjoys it."
    failure:
      - "“The word is excuse me,” says {target}, not budging."
    critical_failure:
      - "{hero} bounces off {target}, and has to say sorry from the floor."
  - approaches: [athletics]
    targets: [person]
    critical_success:
      - "{hero} flips right over {target}, and lands with a bow. {target} faints a little."
    success:
      - "“I used to be able to do that,” sighs {target}."
      - "{target} gives {hero} a leg up, and a round of applause."
    failure:
      - "“Not near the china!” cries {target}."
    critical_failure:
      - "{hero} lands in {target}'s lap. It is not clear who is more put out."
  - approaches: [talk]
    targets: [person]
    critical_success:
      - "{target} puts the kettle on, and tells {hero} everything, starting from being born."
    success:
      - "“Now, I am not one to gossip,” says {target}, and gossips."
      - "{target} is glad of a chat. It has been a quiet morning, apart from everything."
      - "{target} leans close. “Between you and me and the gatepost…”"
    failure:
      - "{target} tells a long story about a bus. It does not seem to have an end."
      - "“What's that?” says {target}. “A quarter past two, I think.”"
    critical_failure:
      - "{hero} asks how {target} is feeling. It takes an hour, and most of it is knees."
  - approaches: [help]
    targets: [person]
    critical_success:
      - "{hero} does a whole week's jobs in a minute. {target} does not know what to do with Thursday."
    success:
      - "“What a treasure you are,” says {target}. “Mind the wobbly bit.”"
      - "{hero} holds one end, and {target} holds the other. Done!"
    failure:
      - "{hero} is very helpful, and {target} will put it all back later."
    critical_failure:
      - "{hero} helps {target} across the way. {target} had only just got over from there."
  - approaches: [build]
    targets: [person]
    critical_success:
      - "{hero} makes it so well that {target} orders six more."
    success:
      - "{target} passes the nails, and {hero} hardly bends any."
      - "“Is it a boat?” says {target}. It is not, but it is sturdy."
    failure:
      - "{target} sucks in a long breath. “Who put THIS up?”"
    critical_failure:
      - "It falls on {hero}. {target} says that it looked nice while it lasted."
  - approaches: [flee]
    targets: [person]
    critical_success:
      - "{hero} is a dot in the distance before {target} has said “Bye”."
    success:
      - "“Don't run!” calls {target}. “Oh, too late.”"
      - "{hero} zooms off, and {target} twirls round in the draught."
    failure:
      - "{target} has just one more thing to say. And one more."
    critical_failure:
      - "{hero} runs off, and has to come back for a shoe."
  - approaches: [perform]
    targets: [person]
    critical_success:
      - "{target} stands up to clap, and shouts for the author."
    success:
      - "{target} taps along, and knows all the wrong words."
      - "“You should be on the stage,” says {target}. “Somebody should build one.”"
    failure:
      - "{target} claps in the middle, hoping that it is the end."
    critical_failure:
      - "{hero} gets carried away, and then has to be carried back."
  - targets: [person]
    critical_success:
      - "{target} will be telling the grandchildren about this."
      - "“In all my days!” says {target}, and gives {hero} a gold star."
    success:
      - "“Well, I never did,” says {target}. “But I might now.”"
      - "{target} chuckles. “You heroes! Whatever next?”"
      - "{target} thinks it over, and decides to be delighted."
      - "“That is one way of doing it,” says {target}, rather impressed."
      - "{target} gives {hero} a wink. It takes both eyes, but it is well meant."
      - "“They did not teach us that at school,” says {target}."
    failure:
      - "{target} smiles kindly, and has no idea what is going on."
      - "“Is this a young person's thing?” says {target}."
      - "{target} was looking for a pair of glasses, and missed it."
      - "“Perhaps after lunch,” says {target}."
    critical_failure:
      - "{target} helps {hero} up, and does not laugh until afterwards."
      - "“I shall pretend that I did not see that,” says {target}."
      - "{target} fetches a dustpan, without a word."
