hidden_powers:
  pocket-volcano:
    name: Pocket Volcano
    art: 🌋
    text: So that is why your coat was always warm.
    aim: ranged
    hits: everyone
    effects: [{do: attack, by: 4}, {do: scatter}]
  stopped-clock:
    name: The Stopped Clock
    art: 🕰️
    text: You put one finger on the second hand.
    aim: ranged
    effects: [{do: give, status: stunned, turns: 2}]
  rightful-heir:
    name: Rightful Heir
    art: 👑
    text: You take off your hat. There is a crown under it.
    aim: foe
    free: true
    effects: [{do: give, status: hypnotized, turns: 3}]
    ruling: Of what are they the heir, and does this baddy care?
  only-a-scratch:
    name: Only a Scratch
    art: 🩹
    text: It hit your medal for modesty.
    when: wounded
    effects: [{do: mend, to: self, by: 3}]
  were-badger:
    name: Were-Badger
    art: 🦡
    text: You had been meaning to mention it.
    free: true
    effects: [{do: boost, by: 2}, {do: give, status: tough}]
  grans-here:
    name: Gran’s Here
    art: 👵
    text: The Terror of the Seven Seas has come to see why you never write.
    aim: radiate
    hits: friends
    effects: [{do: mend, by: 4}, {do: give, to: nearest-foe, status: stunned, turns: 1}]
  trapdoor:
    name: Convenient Trapdoor
    art: 🕳️
    text: You have been leaning on this lever all along.
    aim: foe
    effects: [{do: slay, by: 4}]
  wings:
    name: Wings, Actually
    art: 🪽
    text: That was never a backpack.
    free: true
    effects: [{do: give, status: flying}, {do: give, status: nimble}]
  stampede:
    name: Goat Whistle
    art: 🐐
    text: You blow it. Far off, four hundred goats look up.
    aim: spray
    effects: [{do: attack, by: 3}, {do: push}]
  twin:
    name: Secret Twin
    art: 👯
    text: There have been two of you the whole time.
    free: true
    effects: [{do: hasten}, {do: give, status: warded}]
  eclipse:
    name: Eclipse
    art: 🌑
    text: You read about it in an almanac. They think you did it.
    free: true
    aim: ranged
    effects: [{do: give, status: blind}]
  spring-clean:
    name: Spring Clean
    art: 🧹
    text: Clear the decks! You take it personally.
    aim: radiate
    effects: [{do: slay, by: 2}, {do: push}]
  lightning-rod:
    name: Lightning’s Favourite
    art: ⚡
    text: It has been following you for years, waiting to be asked.
    effects: [{do: attack, to: foes}]
  true-name:
    name: Their Middle Name
    art: 📛
    text: You say it the way their mother did.
    aim: foe
    free: true
    effects: [{do: drain, by: 5}, {do: give, status: scared, turns: 1}]
    ruling: What is the name, and how does the baddy take it?
  fairy-godmother:
    name: Fairy Godmother
    art: 🧚
    text: She is late, but she has excellent reasons.
    free: true
    effects: [{do: refresh, to: friends}, {do: cure, to: friends}, {do: heal, to: friends, by: 1}]
  sore-loser:
    name: Sore Loser
    art: 💢
    text: If you are going down, so is the furniture.
    when: wounded
    aim: radiate
    effects: [{do: attack, by: 4}]
  pea-souper:
    name: Bottled Fog
    art: 🌫️
    text: Collected at dawn, and kept for a special occasion.
    free: true
    aim: radiate
    hits: friends
    effects: [{do: give, status: invisible, turns: 1}, {do: give, status: keen, turns: 1}]
  meant-to:
    name: Meant to Do That
    art: 🍌
    text: It bounces off a wall, a bucket and a passing duck.
    when: rolls-one
    effects: [{do: attack, to: strongest-foe, by: 4}]
  plughole:
    name: The Great Plughole
    art: 🌀
    text: Every sea has one. You happen to know where the chain is.
    aim: ranged
    effects: [{do: pull}, {do: drain, by: 2}, {do: give, status: immobile, turns: 2}]
  rousing-speech:
    name: The Speech
    art: 🎤
    text: It has a bit about this day and a bit about us few. You climb on a barrel.
    aim: radiate
    hits: friends
    effects: [{do: boost, by: 1}, {do: guard, by: 3}]
    ruling: Let us hear it. Does it stir the heart?
  stone-skin:
    name: Half Gargoyle
    art: 🗿
    text: On your father’s side.
    free: true
    effects: [{do: boost, stat: defense, by: 4}, {do: give, status: taunting}]
  third-eye:
    name: Third Eye
    art: 👁️
    text: You lift your eyepatch. It was never covering either of the usual two.
    free: true
    effects: [{do: reveal}, {do: give, to: foes, status: exhausted, turns: 2}]
  bottomless-pocket:
    name: Bottomless Pocket
    art: 🧥
    text: In up to the elbow. In up to the shoulder.
    free: true
    effects: [{do: loot, by: 2}]
    ruling: What do they pull out? Choose for them, or let the deck decide.
  not-today:
    name: Not Today
    art: 👼
    text: You were a guardian angel once. You kept the paperwork.
    when: friend-falls
    effects: [{do: mend, to: friends, by: 1}]
  bad-oysters:
    name: You Did the Catering
    art: 🦪
    text: You ask whether they all enjoyed their lunch.
    aim: spray
    effects: [{do: give, status: poisoned}, {do: give, status: sleepy}]
