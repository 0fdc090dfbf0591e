playbooks:
  scout:
    name: Scout
    art: 🧭
    text: Goes first. Knows the way back.
    advances: [lookout, old-footprints, climb-a-tree, first-arrow, shortcut, vanish]
  porter:
    name: Porter
    art: 🎒
    text: Carries the load, and takes the blow.
    advances: [wall-of-luggage, second-wind, shove, get-behind-me, last-one-out, heave-ho]
  herbalist:
    name: Herbalist
    art: 🌿
    text: Keeps a spent party walking.
    advances: [poultice, kettle-on, iron-stomach, nettle-tea, sneezing-powder, proper-supper]
  duellist:
    name: Duellist
    art: 🤺
    text: Ends a fight before it costs too much.
    advances: [take-a-bow, finishing-touch, riposte, flourish, encore, now-i-am-cross]
  magpie:
    name: Magpie
    art: 🪙
    text: Always wants one more tile.
    advances: [sweet-talk, gold-fever, one-more-look, nose-for-it, sticky-fingers, jewellers-eye]

advances:
  lookout:
    name: Lookout
    art: 👀
    cost: 2
    text: Take no harm for never engaging in a fight.
    knack: lookout
  old-footprints:
    name: Old Footprints
    art: 👣
    cost: 2
    text: +3 to your encounter rolls on a tile that you have explored before.
    rolls: encounter
    when: known-tile
    bonus: 3
  climb-a-tree:
    name: Climb a Tree
    art: 🌳
    cost: 3
    text: Once a trip, look ahead for +4 to an encounter roll.
    on: use
    then: {omen: 4}
  first-arrow:
    name: First Arrow
    art: 🏹
    cost: 4
    text: +2 to your first attack of each fight.
    rolls: attack
    when: fresh
    bonus: 2
  shortcut:
    name: Shortcut
    art: 🪧
    cost: 6
    needs: old-footprints
    text: Once a trip, move twice in a round, skipping the tile between.
    on: use
    then: {stride: true}
  vanish:
    name: Vanish
    art: 🍃
    cost: 5
    needs: lookout
    text: Once a trip, lead everyone away from an encounter before it begins.
    on: use
    then: {avoid: true}

  wall-of-luggage:
    name: Wall of Packs
    art: 🧳
    cost: 2
    text: +2 to defend while the party carries 4 or more pieces of loot.
    rolls: defense
    when: laden
    bonus: 2
  second-wind:
    name: Second Wind
    art: 💨
    cost: 3
    text: Whenever a blow gets past you, heal 3 stress.
    on: struck
    then: {calm: 3}
  shove:
    name: Shove
    art: 🫸
    cost: 3
    text: When you miss an attack, take 2 stress and deal 1 harm anyway.
    on: miss
    then: {stress: 2, wound: 1}
  get-behind-me:
    name: Get Behind Me
    art: 🛡️
    cost: 5
    text: You may defend in anyone’s place.
    knack: guardian
  last-one-out:
    name: Last One Out
    art: 🚪
    cost: 3
    needs: get-behind-me
    text: Creatures that remain at the end of a fight deal no harm.
    knack: rearguard
  heave-ho:
    name: Forced March
    art: 💪
    cost: 6
    text: Once a trip, take 2 harm to win back a lost move.
    on: use
    then: {harm: 2, hurry: true}

  poultice:
    name: Poultice
    art: 🩹
    cost: 2
    text: Once a trip, everyone heals 2 harm.
    on: use
    then: {heal: 2, everyone: true}
  kettle-on:
    name: Banked Fire
    art: 🫖
    cost: 2
    text: Whenever the party loses its move, everyone heals 2 stress.
    on: delay
    then: {calm: 2, everyone: true}
  iron-stomach:
    name: Iron Stomach
    art: 🥒
    cost: 3
    text: Pushing against a hazard costs you nothing.
    rolls: hazard
    discount: 2
  nettle-tea:
    name: Nettle Tea
    art: 🍵
    cost: 4
    needs: kettle-on
    text: Once a trip, everyone heals 6 stress and takes 1 harm.
    on: use
    then: {calm: 6, harm: 1, everyone: true}
  sneezing-powder:
    name: Blinding Powder
    art: 🤧
    cost: 5
    text: Once a trip, deal 3 harm to the creature whose turn it is, with no roll.
    on: use
    then: {wound: 3}
  proper-supper:
    name: Field Dressing
    art: 🍲
    cost: 5
    needs: poultice
    text: After a fight in which every creature is defeated, everyone heals 2 harm.
    on: victory
    then: {heal: 2, everyone: true}

  take-a-bow:
    name: Cold Blood
    art: 🎭
    cost: 2
    text: When your attack defeats a creature, heal 3 stress.
    on: defeat
    then: {calm: 3}
  finishing-touch:
    name: Finishing Touch
    art: 🎯
    cost: 3
    text: +2 to attack a creature that is already wounded.
    rolls: attack
    when: foe-wounded
    bonus: 2
  riposte:
    name: Riposte
    art: ↩️
    cost: 3
    text: When you defend at no cost, deal 2 harm back.
    on: parry
    then: {wound: 2}
  flourish:
    name: Flourish
    art: ✨
    cost: 4
    text: An attack that you push for +1 deals 1 more harm, if it wounds.
    rolls: attack
    when: pushed
    damage: 1
  encore:
    name: Encore
    art: 🔁
    cost: 5
    needs: take-a-bow
    text: Engage twice running without pushing.
    knack: tireless
  now-i-am-cross:
    name: Cornered
    art: 😤
    cost: 4
    text: With half your harm or more marked, +2 to attack and defend.
    rolls: [attack, defense]
    when: hurt
    bonus: 2

  sweet-talk:
    name: Sweet Talk
    art: 🍯
    cost: 3
    text: Whatever would cost the party a piece of loot as payment is free.
    knack: haggler
  gold-fever:
    name: Gold Fever
    art: 🤑
    cost: 2
    text: At 3 or more tiles from home, all your pushes cost 1 less.
    rolls: [location, encounter, hazard, attack, defense]
    when: far
    discount: 1
  one-more-look:
    name: One More Look
    art: 🔦
    cost: 3
    text: Once a trip, give up your move to find 2 loot on a new tile.
    on: use
    then: {delay: true, loot: 2}
  nose-for-it:
    name: Nose for It
    art: 👃
    cost: 3
    text: A push on your location roll gives 2 more.
    rolls: location
    when: pushed
    bonus: 2
  sticky-fingers:
    name: Sticky Fingers
    art: 🧤
    cost: 5
    text: When your hazard roll goes as well as it can, find 1 more loot.
    on: hazard-passed
    then: {loot: 1}
  jewellers-eye:
    name: Jeweller’s Eye
    art: 🧐
    cost: 7
    needs: nose-for-it
    text: Whenever the party finds loot, draw twice and keep the better.
    knack: appraiser
