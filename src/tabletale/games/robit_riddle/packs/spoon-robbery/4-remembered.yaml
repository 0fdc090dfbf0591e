# The tracker knows an ending by its page number, so a new page goes at the end of this file.

pages:
  egg-witness:
    title: Call the Egg
    location: square
    cast: [mayor, 🥚]
    text:
      - >-
        “There was one witness,” you tell the court, “who sat on the Mayor’s table all night, an inch from the
        spoon. Nobody has asked it a single question. I call the Mayor’s breakfast!”
      - {if: shed, then: "“Prison has turned their heads,” somebody whispers."}
      - >-

        The egg is carried to the witness box, and given a cushion. You have been thinking about that ticking
        all day. There is somebody in there, and after a morning of being hit with a shoehorn, they are in no
        hurry to come out.
    ask: How will you get it to talk?
    encounter:
      ideas: {battery: keep it warm, processor: tap out a question, scanner: cluck encouragingly}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: hatched}
        - {battery: 3, processor: 3, scanner: 3, page: court-sits}
      failure: egg-timer
  hatched:
    title: What the Egg Heard
    light: dusk
    cast: [chick, mayor]
    points: 14
    rumour: Listen to a breakfast, and later let it speak.
    text: >-
      A lid lifts. Out looks a clockwork chick, who has only ever heard one conversation, and has it by heart.

      “Please may we borrow your spoon?” it says, in a robit’s beep. Then it does a tremendous snore. Then, in
      the Mayor’s own voice: “Mmf. Take the lot, my poppets. Take everybody’s.”

      Nine hundred heads turn.

      “They asked,” says the Mayor faintly. “They said please.” He tears up the poster. The chick climbs into
      his hat, and for the rest of its life he has to be careful what he says.
  court-sits:
    title: The Court Will Sit
    light: night
    cast: [mayor, 🪺]
    points: 6
    rumour: A shy witness may need three weeks and somebody warm.
    text: >-
      The egg says “peep,” and nothing more. The law is quite clear. No trial can end until the witness has
      finished, and this witness has not been born.

      “The court will sit,” sighs the Mayor, and he does, very gently, on the egg.

      The jury take turns. It is hard to stay angry with something ticking underneath you. By the second night
      they are knitting, and arguing about names, and somebody has used the WANTED posters to line the nest.
  egg-timer:
    title: Time’s Up
    light: dusk
    cast: [mayor, baker, 🥚]
    points: 1
    rumour: Not everything that ticks has something to say.
    text: >-
      “Where were you on the night of the crime?” you thunder, and bang the table. The egg rolls off, out of
      the square and down Gasket Street, ticking faster and faster.

      “Stop that witness!” cries the baker, and the whole court runs after it.

      It hatches at the bottom of the hill, looks at nine hundred robots pounding towards it, and pulls its
      shell back on. You cannot blame it. The trial is put off until everybody has got their breath back, and
      apologised.

  last-spoon:
    title: The Spoon in the Gutter
    location: square
    cast: [mayor, spoon]
    text:
      - >-
        On the steps of the court, you take out the spoon and look at it properly. There is a scrap of ribbon
        round its neck, and scratched on the back is a tiny number: 417. Under that it says BAKER, TOP DRAWER,
        LEFT.

        What sort of thief writes down where things go back?

        You hold it up. The crowd sighs like a bus.
      - if: ran
        then: “So THAT is why you ran,” says the Mayor.
        else: “And you looked so innocent,” says the Mayor.
    ask: How will you show them what it means?
    encounter:
      ideas: {battery: hold it up until they all look, processor: explain the number, scanner: ask the baker to read it}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: top-drawer}
        - {battery: 3, processor: 3, scanner: 3, page: overdue}
      failure: red-handed
  top-drawer:
    title: Top Drawer, Left
    light: dusk
    cast: [baker, spoon, mayor]
    points: 14
    rumour: Look in the gutter, and read the back of what you find.
    text: >-
      The baker turns it over. “That’s my Crumpet’s writing,” he says. “She does her sevens backwards.” There
      is one more line, under the ribbon, and he has to try twice to read it out. “HIS FAVOURITE. BE CAREFUL.”

      Nobody says anything about thieves after that.

      That night, all over Bolton-on-Sea, the cutlery drawers are left a little way open, with a night light
      beside each. You walk home past all those small glows. It is the best case that you ever solved.
  overdue:
    title: The Spoon Library
    light: dusk
    cast: [mayor, spoon, 📚]
    points: 6
    rumour: A thing with a number on it may only be borrowed.
    text: >-
      “Numbered,” says the Mayor slowly. “Taken away. Meant to come back. Why, this is not a robbery at all. It
      is a library.”

      That is not quite what you meant, but he has already sent for a date stamp. The robits have the spoons
      for three weeks, and may renew them if nobody else is waiting.

      Everybody else is waiting. You are put in charge of the one spoon left on the shelf, and of saying “shh”
      to anybody who slurps.
  red-handed:
    title: Caught Shiny-Handed
    backdrop: room
    light: dusk
    cast: [klaxon, spoon, 🍮]
    points: 1
    rumour: Wave the only spoon in town at a hungry crowd.
    text: >-
      “I can explain,” you say. “I have had it in my pocket all day.” It sounded better in your head.

      You are locked in the shed, and since there is nowhere else to keep the evidence, so is the spoon.

      At dusk there is a knock. “I HAVE BROUGHT A CUSTARD,” whispers Constable Klaxon. “I WONDERED IF I MIGHT
      EXAMINE THE EXHIBIT.” Behind him is a queue. You tell each of them a little about the robits, while
      their mouths are full.

  alibi:
    title: Where the Duck Was
    location: sea
    cast: [duck]
    text:
      - >-
        Seaweed, on a duck who lives in the park. It has been nagging at you since the identity parade. You find
        him at the end of the pier, with his cap pulled down, looking out to sea.

        “I never saw no tea tray,” he says. You have not mentioned a tea tray.

        “And I never towed it nowhere. I gave my word, see? Nobody ever asked for it before.”
      - {if: shed, then: "He looks you over. “Still, you’ve done time. You’d understand.”"}
    ask: How will you get him to court?
    encounter:
      ideas: {battery: tuck him under my arm, processor: find a way to keep his word, scanner: tell him that I trust him}
      rows:
        - {battery: 5, processor: 5, scanner: 4, page: honest-duck}
        - {battery: 3, processor: 3, scanner: 3, page: duck-post}
      failure: duck-tows
  honest-duck:
    title: An Honest Duck
    location: square
    light: dusk
    cast: [duck, mayor]
    points: 14
    rumour: Hold an identity parade, and look at everybody’s feet.
    text: >-
      “I know where they are,” the duck tells the court, “and I know what for, and I’m not telling.”

      The Mayor offers him a bun. He offers him a whole loaf, sliced. The duck trembles all over, and shakes
      his head.

      A gasp goes round. This duck once sold his own pond for a crust.

      “If it is worth more to him than bread,” says the Mayor, “it must be something very good indeed. We shall
      wait and see.” You buy the duck his supper yourself.
  duck-post:
    title: By Return of Duck
    backdrop: quay
    light: night
    cast: [duck, mayor, 💌]
    points: 7
    rumour: A witness who will not come to court might carry a message.
    text: >-
      He will not come to court, but he will take a letter. So the trial is held by post.

      “Did you do it?” writes the Mayor. The duck is gone three hours. YES, says the answer.

      “Are you sorry?” Three hours. A BIT.

      The Mayor chews his pen. It is very late, and there is a cold wind off the sea. “Are you warm enough?” he
      writes. After that everybody has something to ask, and the duck has to get a bag.
  duck-tows:
    title: The Wrong End of the Duck
    backdrop: boat
    light: dusk
    cast: [duck, 💦]
    points: 1
    rumour: Take hold of a witness who is stronger than he looks.
    text: >-
      You take a firm hold of the witness. You had forgotten that he can tow nine hundred robits.

      He goes off the end of the pier, with you behind him in somebody’s old bath. You miss the trial. So does
      everyone else, because they have all come down to watch.

      On the third time round the bay, you pass a rock, and hundreds of tiny paws wave at you and then remember
      that they are hiding. They look well. It is almost worth the water up your nose.
