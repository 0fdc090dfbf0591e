# This file gives away the answer.

pieces:
  mark:
    line: Who made us all, and kept not one?
    text: Every robit has the same two letters under its chin, W.W.
    art: 🔎
    books: [1]
  maker:
    line: Who made us all, and kept not one?
    text: Winnie Winder, who looks after the clock, made every robit in town.
    art: box:robit-riddle/winnie
    books: [1]
  none:
    line: Who made us all, and kept not one?
    text: She gave them all away, so she has nobody to turn her own key.
    art: box:robit-riddle/basket
    books: [1]
  borrowed:
    line: What’s made of spoons, and nearly done?
    text: Nothing was stolen. The robits took each thing, and paid with a button.
    art: 🥄
    books: [2]
  plan:
    line: What’s made of spoons, and nearly done?
    text: The missing things fit together. The robits are building a new robit.
    art: box:robit-riddle/teaspoon-asleep
    books: [2]
  present:
    line: What’s made of spoons, and nearly done?
    text: Its name is Teaspoon, and it is a surprise present.
    art: 🎁
    books: [2]
  tick:
    line: Why must it wake where none can see?
    text: A new robit needs a potful of ticks to wake, and a robit can spare only one. So they all had to go.
    art: 💛
    books: [3]
  first-sight:
    line: Why must it wake where none can see?
    text: A robit belongs for ever to the first robot that it sees.
    art: 👀
    books: [3]
  cover:
    line: Why must it wake where none can see?
    text: It is to travel home under a tea cosy, until the right face is in front of it.
    art: box:robit-riddle/bundle
    books: [3]

answer: >-
  Winnie Winder made a robit for everyone but herself, and when the clock stopped there was nobody to turn her
  key. Only the robits noticed. So they built her a robit of her own, out of two spoons and a teapot, and all
  went off together to give it a tick each. They did it in the dark, far out at sea, and told nobody, because
  a robit belongs to the first robot that it sees, and they wanted that robot to be Winnie. Now put the kettle
  on. They are coming home for tea.
