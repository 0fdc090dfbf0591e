book:
  title: The Great Spoon Robbery
  number: 2
  light: noon

memory:
  egg: {starts: no, label: the egg that ticks, art: 🥚}
  spoon: {starts: no, label: the last spoon in town, art: 🥄}
  duck: {starts: no, label: the duck’s secret, art: 🦆}
  ran: {starts: no, label: running from the law}
  shed: {starts: no, label: time in the shed}
  opera: {starts: no, label: the visit to the opera}

pages:
  crime:
    title: A Scream at Breakfast
    location: square
    cast: [mayor, 🥚]
    text: >-
      It was a quiet morning in Bolton-on-Sea. Too quiet. Then the Mayor tried to eat his egg.

      “MY SPOON!” he screamed.

      All over town, drawers were pulled open. All over town, robots stared at their porridge, and their
      porridge stared back. Teaspoons, tablespoons, the funny one for grapefruit: gone, every one.

      And so were the robits. Every pet in town had vanished in the same night. It did not look good.
    ask: A detective notices things. What do you notice?
    choices:
      - {page: wanted, art: 🥚, text: A tiny noise from the Mayor’s egg, do: {change: egg, to: yes}}
      - {page: wanted, art: ✨, text: Something glinting in the gutter, do: {change: spoon, to: yes}}
  wanted:
    title: Wanted
    cast: [📜, mayor]
    text:
      - if: egg
        then: >-
          The egg is ticking. You keep that to yourself.
        else: >-
          It is one dropped spoon. You pocket it quickly.
      - >-

        By noon there is a poster on every wall. WANTED: ALL ROBITS. TRIAL AT FOUR, WHETHER THEY COME OR NOT.
        ALSO MISSING: A TEAPOT, A SPRING, TWO COTTON REELS.

        Your robit, a thief? Never. But you did find this in its basket:

        “Who made us all, and kept not one?

        What’s made of spoons, and nearly done?

        Why must it wake where none can see?

        Guess all three. We’ll be home for tea.”

        You wish that it did not mention spoons. You especially wish that you had not just read it out loud.
    ask: Big boots are coming. What will you do?
    pass: yes
    choices:
      - {page: accused, art: 😇, text: Stand still and look innocent, also: [stay, wait, freeze, don’t move, do nothing]}
      - {page: scarper, art: 🏃, text: Run for it, also: [leg it, escape, hide]}
  accused:
    title: Hello, Hello, Hello
    meet: klaxon
    text: >-
      “HELLO, HELLO, HELLO,” says Constable Klaxon, and a window breaks. “SPOONS, IS IT?”

      He has been a policeman for nineteen years, and the only thing that he has ever arrested was a
      deckchair. His hat is flashing with excitement.

      “I PUT IT TO YOU THAT YOU ARE THE RINGLEADER. I PUT IT TO YOU THAT YOU HAVE SHIFTY RIVETS. HAVE YOU
      ANYTHING TO SAY BEFORE I FIND OUT HOW THESE HANDCUFFS WORK?”
    ask: How will you talk your way out?
    encounter:
      ideas: {battery: shout even louder, processor: prove that it was not us, scanner: admire his hat}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: deputies}
        - {battery: 3, processor: 3, scanner: 3, page: bail}
      failure: jail
  deputies:
    title: On the Case
    cast: [klaxon]
    gain: yes
    text: >-
      The Constable’s lip trembles. “MY ROBIT’S GONE TOO,” he whispers, and only a small window breaks. “HER
      NAME IS TRUNCHEON. SHE’S A RABBIT.”

      He blows his nose, makes you a detective, and opens his notebook. The teapot was Dame Treble’s. The
      spring came from the post office. And Madam Cuckoo, up on the clock, claims to have seen everything, but
      then she always does.
    ask: Whom will you question?
    pass: yes
    choices:
      - {page: opera, art: box:robit-riddle/treble, text: Dame Treble at the opera house}
      - {page: post, art: box:robit-riddle/parcel, text: Postie Parcel}
      - {page: bird, art: box:robit-riddle/cuckoo, text: Madam Cuckoo}
  bail:
    title: Form 9B
    cast: [klaxon, 📋]
    cues: [16]
    text: >-
      It turns out that he cannot arrest you without Form 9B, and Form 9B has to be signed by the criminal,
      and {actor} politely declines.

      “THEN YOU ARE FREE UNTIL FOUR,” he says. “TAKE IT WITH YOU, IN CASE YOU CHANGE YOUR MIND.”

      On the back he has been making notes. “Teapot: ask Dame Treble. Spring: ask at post office. Milk: buy
      some.”
    ask: Whom will you question?
    pass: yes
    choices:
      - {page: opera, art: box:robit-riddle/treble, text: Dame Treble at the opera house}
      - {page: post, art: box:robit-riddle/parcel, text: Postie Parcel}
  jail:
    title: Nicked
    backdrop: room
    cast: [klaxon, ⛓️]
    cues: [17]
    text: >-
      {actor} means to say, “We have never touched a spoon,” but gets flustered and says, “We have never
      touched the nine hundred and four spoons.”

      It is only a guess. Unluckily, it is exactly right.

      The town jail is a shed. It has one ball and chain, and {actor} gets first go. You share it with a
      lawnmower and a deckchair, which is doing six years for folding up on the Mayor.
    next: cell
  scarper:
    title: The Perfect Hiding Place
    cast: [klaxon, 🚪]
    do: {change: ran, to: yes}
    text: >-
      “STOP, IN THE NAME OF THE LAW!” shouts Constable Klaxon. You go down Gasket Street, through the
      launderette, over a wall and into a shed, and you slam the door behind you. He will never find you here.

      There is a lawnmower in the shed, and a tough-looking deckchair. There are bars on the window.

      “THANK YOU,” says the Constable, turning the key. “THEY DON’T USUALLY COME TO THE JAIL BY THEMSELVES.”
    next: cell

  cell:
    title: The Big Break
    meet: door
    backdrop: room
    do: {change: shed, to: yes}
    text: >-
      Nobody can solve a crime from inside a shed. You have read enough stories to know that the proper way
      out is to dig a tunnel with a spoon.

      Ah.

      That leaves the door. It is rusty and grim, and has never been beaten. The deckchair watches you with
      the air of one who has seen many try.
    ask: How will you break out?
    encounter:
      ideas: {battery: charge with the lawnmower, processor: pick the lock, scanner: rummage for something useful}
      rows:
        - {battery: 3, processor: 3, page: cell-open}
        - {battery: 2, processor: 2, scanner: 2, page: cell-disguise}
      failure: cell-walks
  cell-open:
    title: Over the Wall
    cast: [oil-can]
    gain: yes
    text: >-
      The door falls flat. You borrow the lawnmower’s oil can, so as to sneak without squeaking, and you hold
      the gate for the deckchair, which flaps away towards the beach and a new life.

      On the police station wall is a list of witnesses. Dame Treble has lost a teapot. Madam Cuckoo says that
      she saw the whole thing.
    ask: Whom will you question?
    pass: yes
    choices:
      - {page: opera, art: box:robit-riddle/treble, text: Dame Treble at the opera house}
      - {page: bird, art: box:robit-riddle/cuckoo, text: Madam Cuckoo}
  cell-disguise:
    title: A Complete Stranger
    cast: [klaxon, 🥸]
    cues: [18]
    text: >-
      {actor} finds an old paintbrush, sticks it on for a moustache, and knocks.

      “GOOD HEAVENS, SIR,” says the Constable, unlocking the door. “HOW DID YOU GET IN THERE? HAVE YOU SEEN A
      CRIMINAL? JUST LIKE YOU, BUT WITH NO MOUSTACHE?”

      You say that the villain went that way. He is so grateful that he tells you all about the case. The post
      office has lost a spring, and Madam Cuckoo saw something in the night.
    ask: Whom will you question?
    pass: yes
    choices:
      - {page: post, art: box:robit-riddle/parcel, text: Postie Parcel}
      - {page: bird, art: box:robit-riddle/cuckoo, text: Madam Cuckoo}
  cell-walks:
    title: Technically Still in Jail
    cast: [🛖]
    text: >-
      The door holds. The floor, however, drops out.

      You look at your feet. You look at the street. Then you pick up the whole shed and walk off in it,
      peering through the letter slot. The Constable checks the law twice, and cannot find anything against
      it.

      It falls to bits outside the post office, just across from the opera house. There is wailing coming from
      one, and snoring from the other.
    ask: Which will you look into?
    pass: yes
    choices:
      - {page: opera, art: box:robit-riddle/treble, text: The wailing}
      - {page: post, art: box:robit-riddle/parcel, text: The snoring}

  opera:
    title: The Lady with the Horn
    meet: treble
    backdrop: room
    do: {change: opera, to: yes}
    text: >-
      You know that she is trouble as soon as she rolls in. It says so on her dressing room door, until you
      look again and see that it says Treble.

      “My teapot!” she cries, fainting. “My little white teapot!” she adds, getting up and fainting somewhere
      with better light. “I saw who took it! It was… it was… it was… it was…”

      Her needle has stuck.
    ask: How will you get the rest of the sentence?
    encounter:
      ideas: {battery: give her a good thump, processor: nudge the needle along, scanner: sing the next line}
      rows:
        - {battery: 5, processor: 5, scanner: 4, page: opera-joins}
        - {battery: 3, processor: 3, scanner: 3, page: opera-gossip}
      failure: opera-sings
  opera-joins:
    title: It Was Adorable
    backdrop: room
    cast: [treble, 🫖]
    gain: yes
    text: >-
      “ADORABLE!” she finishes. “Six of them, darling, in tiny masks. They tried all my teapots, and do you
      know what they did? They cuddled them. They took the one that was nicest to cuddle.”

      What sort of thief does that?

      “A mystery!” breathes Dame Treble. “I shall come too. I shall be the beautiful one who gasps.” She
      gasps, to show you.
    ask: What does a detective do next?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: Visit the scene of the crime}
      - {page: lineup, art: 👥, text: Hold an identity parade}
  opera-gossip:
    title: The Other Side
    backdrop: room
    cast: [treble, 💿]
    cues: [21]
    text: >-
      Her record flips over. The other side is all gossip.

      By the time that it ends, {actor} knows who dyes their wires, whose medal is a jam lid, and what the
      Mayor wears in the bath. You also learn that the missing cotton reels were a pink one and a blue one.

      “Just the size for wheels, darling,” says Dame Treble. “But wheels for what?”
    ask: What does a detective do next?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: Visit the scene of the crime}
      - {page: lineup, art: 👥, text: Hold an identity parade}
  opera-sings:
    title: A Star Is Born
    backdrop: room
    light: dusk
    cast: [🎭, 💐]
    cues: [19]
    text: >-
      The needle pings off and lands in {actor}. At that moment the curtain goes up.

      There is nothing else for it. “HAS ANYBODY SEEEEN,” sings {actor}, “A SPOOOON?” It is the hit of the
      season. The audience stands up and sings back that they haven’t, but that there were tiny footprints on
      the Mayor’s windowsill, tra la, and some funny characters hanging round the police station, fol de rol.
    ask: Which verse will you follow up?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: The Mayor’s windowsill}
      - {page: lineup, art: 👥, text: The funny characters}

  post:
    title: The Slowest Witness
    meet: parcel
    backdrop: room
    text: >-
      “Yes,” says Postie Parcel. “Somebody took the spring out of my scales. Curly little thing. Very waggy. I
      gave chase.”

      You ask when.

      “I’m still giving it,” he says. You look down. His wheels are, very slightly, going round.

      “I’ll tell you all about it,” he yawns. “It began on the day that I was born.” The trial is in three
      hours.
    ask: How will you hurry him up?
    encounter:
      ideas: {battery: give him a push, processor: mark the question URGENT, scanner: guess the end of each sentence}
      rows:
        - {battery: 4, processor: 4, scanner: 5, page: post-joins}
      failure: post-wrapped
  post-joins:
    title: First Class
    cast: [parcel]
    gain: yes
    text: >-
      Something inside Parcel goes ding. He has been set to Second Class all his life, and never knew that
      there was a switch.

      “Robits-took-the-spring-and-wagged-it-about-to-test-it,” he says. “Then-they-asked-for-a-gift-tag. Coo.
      Is this what it’s like for everybody?”

      It wears off by the door, but he has had a taste of adventure now, and there is no leaving him behind.
      Well, there is. But you wait.
    ask: What does a detective do next?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: Visit the scene of the crime}
      - {page: lineup, art: 👥, text: Hold an identity parade}
  post-wrapped:
    title: Handle with Care
    backdrop: room
    cast: [📦, parcel]
    cues: [20]
    text: >-
      Somewhere in the story of Parcel’s second birthday, {actor} nods off on the counter, and is weighed,
      wrapped and tied with string.

      It is the best thing that could have happened. Nobody minds what they say in front of a parcel. You hear
      that the Mayor’s spoon drawer was not left quite empty, and that three suspects are waiting at the
      police station. Then somebody cuts you some leg holes.
    ask: Where will you rustle off to?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: The Mayor’s drawer}
      - {page: lineup, art: 👥, text: The three suspects}

  bird:
    title: The Bird Who Knew Too Much
    meet: cuckoo
    backdrop: roofs
    text: >-
      “I saw everything,” says Madam Cuckoo, popping out. She pops in again.

      “And I caught one,” she says, popping out. In she goes.

      “He came to borrow my spare squeak,” out, “and I am keeping him,” in, out, “until he says sorry,” in,
      out, “for calling it a B flat.”

      It is like questioning a yo-yo. Behind her, something hoots in an educated way.
    ask: How will you make her stay out and talk?
    encounter:
      ideas: {battery: wedge the little door, processor: ask in very short bits, scanner: praise her squeak}
      rows:
        - {battery: 5, processor: 5, scanner: 6, page: bird-owl}
        - {battery: 3, processor: 3, scanner: 3, page: bird-hunch}
      failure: bird-job
  bird-owl:
    title: No Comment
    backdrop: roofs
    cast: [footnote]
    gain: yes
    text: >-
      You agree that it is the finest squeak in the county, and certainly a C. She sniffs, and hands over her
      prisoner. It is Footnote the owl!

      “Where are the spoons?” you ask him.

      He prints a slip. It says NO COMMENT. He prints another. SORRY. And another. IT IS A NICE THING,
      HONESTLY. Then he looks cross with himself, and eats all three.
    ask: What does a detective do next?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: Visit the scene of the crime}
      - {page: lineup, art: 👥, text: Hold an identity parade}
  bird-hunch:
    title: In Instalments
    backdrop: roofs
    cast: [cuckoo]
    cues: [30]
    text: >-
      You get it out of her a word at a time. “They. Held. Each. Spoon. Up. Beside. Their. Heads. And. Looked.
      In. A. Puddle.”

      Then she shuts her door, with the owl still behind it, and puts out a milk bottle.

      Beside their heads? {actor} gets a funny tingle in the back of the neck. It is either a hunch or a loose
      wire.
    ask: What does a detective do next?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: Visit the scene of the crime}
      - {page: lineup, art: 👥, text: Hold an identity parade}
  bird-job:
    title: Holiday Cover
    backdrop: roofs
    cast: [tower, 👒]
    cues: [22]
    text: >-
      “If you think it’s so easy,” says Madam Cuckoo, “YOU do it.” She hooks {actor} on to her spring, puts on
      a hat, and goes shopping.

      It takes an hour to get unhooked. But a robot who is shot out over the town every few seconds does get a
      good view. There is a window open at the Mayor’s. There is a queue of odd shapes at the police station.
      Cuckoo.
    ask: Where to?
    pass: yes
    choices:
      - {page: drawer, art: 🔎, text: The open window}
      - {page: lineup, art: 👥, text: The odd shapes}
