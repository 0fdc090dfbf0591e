# A power's knack is the kind of challenge for which spending it counts as a skill.
powers:
  frost-bloom:
    name: Frost Bloom
    art: ❄️
    text: It opens like a rose and bites like January.
    knack: nature
    aim: ranged
    effects: [{do: attack}]
  pepper-bomb:
    name: Pepper Bomb
    art: 🌶️
    text: Shout “duck” first. It is only polite.
    knack: craft
    aim: ranged
    hits: everyone
    effects: [{do: attack, by: 1}]
  dragon-hiccup:
    name: Dragon Hiccup
    art: 🔥
    text: You swallowed one for a bet. It is still in there.
    knack: nerve
    aim: spray
    hits: everyone
    effects: [{do: attack, by: 2}]
  whirligig:
    name: Whirligig
    art: 🌪️
    text: The fencing masters call it unsporting. They call it from the floor.
    knack: agility
    aim: radiate
    effects: [{do: attack}, {do: push}]
  thunder-sneeze:
    name: Thunder Sneeze
    art: 🤧
    text: Three villages away, somebody says “bless you”.
    knack: muscle
    aim: spray
    effects: [{do: attack}, {do: give, status: deaf, turns: 2}]
  moon-needle:
    name: Moon Needle
    art: 🌙
    text: There is always a gap, and it always finds it.
    knack: wits
    aim: foe
    effects: [{do: attack, by: -1, pierces: true}]
  falling-anvil:
    name: Falling Anvil
    art: ⚒️
    text: Nobody knows where they come from.
    knack: craft
    aim: foe
    effects: [{do: attack, by: 1}, {do: give, status: stunned, turns: 1}]
  wasp-post:
    name: Wasp Post
    art: 🐝
    text: Your challenge is delivered by hand. The hand is a wasp.
    knack: nature
    aim: foe
    free: true
    effects: [{do: attack, by: -1}]
  cannonball:
    name: Cannonball
    art: ☄️
    text: Knees up, nose held.
    knack: muscle
    aim: leap
    effects: [{do: attack, by: 2}, {do: push}]
  borrowed-breath:
    name: Borrowed Breath
    art: 🦇
    text: You fully intend to give it back.
    knack: sneaking
    aim: touch
    effects: [{do: attack, by: 1}, {do: heal, to: self, by: 2}]
  one-two:
    name: The Old One-Two
    art: 🥊
    text: The first is a question. The second is the answer.
    knack: muscle
    aim: touch
    effects: [{do: attack}, {do: attack}]
  all-or-nothing:
    name: All or Nothing
    art: 🎰
    text: One lunge with everything on it. There is no plan for getting back.
    knack: nerve
    aim: touch
    effects: [{do: attack, by: 4}, {do: give, to: self, status: exhausted, turns: 1}]
  riposte:
    name: Rude Reply
    art: 🤺
    text: They started it.
    knack: agility
    when: survives
    effects: [{do: attack, by: 1}]
  fishing-line:
    name: Gone Fishing
    art: 🎣
    text: It was this big. It is now also this close.
    knack: nature
    aim: foe
    effects: [{do: pull}, {do: attack, by: 1, costs: 2}]
  shadow-puppets:
    name: Shadow Puppets
    art: 🐺
    text: It is only your hands. They do not know that.
    knack: sneaking
    aim: ranged
    effects: [{do: outwit}, {do: give, status: scared, turns: 1}, {do: drain, by: 1}]
    ruling: What shape does the shadow take, and would these baddies fear it?
  long-lecture:
    name: A Very Long Lecture
    art: 📚
    text: “Which brings me to my ninth point.”
    knack: wits
    aim: radiate
    effects: [{do: outwit}, {do: give, status: sleepy}, {do: drain, by: 1}]
  pocket-watch:
    name: Swinging Watch
    art: ⏱️
    text: You are getting very helpful.
    knack: charm
    aim: foe
    effects: [{do: outwit, by: -1}, {do: give, status: hypnotized, turns: 2}]
  frogify:
    name: Frogify
    art: 🐸
    text: Most of them are happier this way.
    knack: nature
    aim: foe
    effects: [{do: outwit, by: -2}, {do: slay, by: 3}]
  flashbulb:
    name: Say Cheese
    art: 📸
    text: You turn your best side and the sun catches your teeth.
    knack: charm
    aim: spray
    free: true
    hits: everyone
    effects: [{do: give, status: blind, turns: 2}]
  treacle-rain:
    name: Treacle Rain
    art: 🍯
    text: An old siege trick. The defenders are still there.
    knack: craft
    aim: ranged
    effects: [{do: give, status: immobile, turns: 2}, {do: drain, by: 1}]
  old-cheese:
    name: Very Old Cheese
    art: 🧀
    text: It has its own weather.
    knack: nerve
    aim: ranged
    hits: everyone
    effects: [{do: drain, by: 1}, {do: give, status: poisoned}]
  dance-fever:
    name: Dance Fever
    art: 💃
    text: Their feet have had a better offer.
    knack: charm
    aim: ranged
    effects: [{do: outwit, by: -1}, {do: give, status: stunned, turns: 1}, {do: give, status: exhausted, turns: 2}]
  bramble-patch:
    name: Bramble Patch
    art: 🌵
    text: The kind that grows round sleeping princesses.
    knack: nature
    aim: spray
    effects: [{do: scatter}, {do: give, status: immobile, turns: 2}, {do: drain, by: 1}]
  cutting-remark:
    name: Cutting Remark
    art: 🗯️
    text: “Did you choose that hat yourself?”
    knack: wits
    aim: foe
    free: true
    effects: [{do: drain, by: 2}]
  rust:
    name: Sudden Rust
    art: 🔩
    text: Swords droop. Buckles sigh.
    knack: craft
    aim: spray
    effects: [{do: boost, by: -1}, {do: drain, by: 1}, {do: unload}]
  puff-of-leaves:
    name: Puff of Leaves
    art: 🍃
    text: They run your cloak through. You were not in it.
    knack: agility
    aim: step
    free: true
    effects: [{do: guard, to: self, by: 1}]
  side-door:
    name: Side Door
    art: 🚪
    text: There is one in every room, if you draw it.
    knack: sneaking
    aim: blink
    free: true
    effects: [{do: give, to: self, status: keen, turns: 1}]
  wallflower:
    name: Wallflower
    art: 🫥
    text: You stand very still and are taken for an ancestor.
    knack: sneaking
    free: true
    effects: [{do: give, status: invisible, turns: 1}]
  after-you:
    name: After You
    art: 🔄
    text: No, no. I insist.
    knack: charm
    aim: friend
    free: true
    effects: [{do: swap}, {do: guard, by: 2}]
  hot-soup:
    name: Hot Soup
    art: 🍲
    text: The ship’s cook swears by it. The crew swear at it and get up.
    knack: charm
    aim: friend
    effects: [{do: mend, by: 3}]
  sing-along:
    name: Sing-Along
    art: 🎶
    text: Yo ho ho! Nobody knows the rest and nobody needs to.
    knack: nerve
    aim: radiate
    hits: friends
    effects: [{do: heal, by: 2}, {do: cure}, {do: give, status: keen, turns: 1}]
  soap-bubble:
    name: Soap Bubble
    art: 🫧
    text: Turns one cannonball. Do not ask it twice.
    knack: craft
    aim: friend
    free: true
    effects: [{do: give, status: warded}]
  oi:
    name: Oi! Over Here!
    art: 📣
    text: A plan with only one flaw.
    knack: nerve
    free: true
    effects: [{do: give, status: taunting, turns: 1}, {do: guard, by: 3}]
  turtle-temper:
    name: Turtle Temper
    art: 🐢
    text: Slow to anger. Then all at once.
    knack: muscle
    when: fortifies
    effects: [{do: heal, by: 2}, {do: boost, by: 1}]
  second-wind:
    name: Second Wind
    art: 🌬️
    text: You were only lying down to make it fair.
    knack: agility
    when: turn-starts
    if: winded
    effects: [{do: heal, by: 3}]
  on-a-roll:
    name: On a Roll
    art: 🥖
    text: Who’s next?
    knack: agility
    when: slays
    effects: [{do: hasten}]
  quick-draw:
    name: Quick Draw
    art: 🤠
    text: You loaded it yesterday, to save time.
    knack: wits
    free: true
    effects: [{do: load}, {do: give, status: keen, turns: 1}]
  go-on-then:
    name: Go On, Then
    art: 👉
    text: Leadership is mostly pointing.
    knack: wits
    aim: friend
    effects: [{do: hasten}, {do: give, status: keen, turns: 1}]
  big-sibling:
    name: Pick On Me Instead
    art: 😤
    text: Nobody does that to your friends but you.
    knack: muscle
    when: friend-falls
    effects: [{do: attack, by: 3}]

stunts:
  shove:
    name: Shove
    art: 🫸
    knack: muscle
    aim: touch
    effects: [{do: dare}, {do: push}, {do: drain, by: 1}]
  barge:
    name: Barge
    art: 🐏
    text: Armor first.
    aim: touch
    effects: [{do: attack, stat: defense, by: -1}, {do: drain, to: self, by: 1}]
  trip:
    name: Trip
    art: 🦶
    knack: agility
    aim: touch
    effects: [{do: dare}, {do: give, status: exhausted, turns: 2}]
  climb:
    name: Climb
    art: 🧗
    aim: climb
