foes:
  yard-warden:
    name: Yard Warden
    art: box:batteries/warden
    text: “SCRAP DOES NOT WALK ABOUT. KINDLY LIE DOWN.”
    modules: [rivet-gun, tank-treads, desk-lamp]
  magpie:
    name: Magpie
    art: box:batteries/magpie
    text: It wants one shiny thing, and then it wants to be elsewhere.
    aim: steal
    modules: [ceiling-fan, hedge-shears]
  sweeper:
    name: Sweeper
    art: box:batteries/sweeper
    text: It has nothing against you, except that you are on the floor.
    aim: herd
    modules: [trolley-wheels, boxing-glove]
  foreman:
    name: The Foreman
    art: box:batteries/foreman
    text: Thirty years without a single piece of scrap escaping. There is a plaque.
    modules: [tennis-cannon, frying-pan, spring-legs, mini-fridge]
    overclocks: yes
  tin-rat:
    name: Tin Rat
    art: box:batteries/rat
    text: Brave until the first dent.
    modules: [sucker-feet, pizza-saw]
    flees_at: 1
  bailiff:
    name: Bailiff
    art: box:batteries/bailiff
    text: “That item has four payments outstanding.”
    aim: steal
    modules: [scrap-magnet, stilts]
    flees_at: 1
  lifeguard:
    name: Lifeguard
    art: box:batteries/lifeguard
    text: No running, no diving, no rescuing.
    aim: herd
    modules: [fire-hose, duck-paddles, bullhorn]
  crab:
    name: Penny Crab
    art: box:batteries/crab
    text: It lives in the coin pusher, and shoves everything towards the edge.
    aim: toil
    modules: [sugar-tongs, sucker-feet]
  big-prize:
    name: The Big Prize
    art: box:batteries/teddy
    text: Nobody ever won it, and it has had a long time to think about that.
    modules: [boxing-glove, tennis-cannon, duck-paddles, grab-claw]
    overclocks: yes
  kneader:
    name: Kneader
    art: box:batteries/kneader
    text: To a Kneader, everything is dough that has not relaxed yet.
    modules: [frying-pan, tank-treads, oven-glove]
  toastmaster:
    name: Toastmaster
    art: box:batteries/toaster
    text: It never leaves its post, and likes its visitors well done.
    aim: guard
    modules: [hair-dryer, old-radiator, pickle-sprayer]
    overclocks: yes
  shusher:
    name: Shusher
    art: box:batteries/owl
    text: It heard you think that.
    aim: guard
    modules: [radar-dish, tennis-cannon, desk-lamp]
  bookbinder:
    name: Bookbinder
    art: box:batteries/binder
    text: It mends its colleagues, whether or not they have finished breaking.
    aim: mend
    modules: [socket-set, tape-gun, stilts]
    flees_at: 1
  bookworm:
    name: Bookworm
    art: box:batteries/worm
    text: It gets through three novels a day, and the shelf.
    aim: toil
    modules: [mole-screw, hedge-shears]
  snowplough:
    name: Snowplough
    art: box:batteries/plough
    text: It has been clearing the same lake since November.
    aim: herd
    modules: [boxing-glove, snowball-mortar, sucker-feet]
  snuffer:
    name: The Snuffer
    art: box:batteries/snuffer
    text: Built to save electricity. It has saved nearly all of it.
    aim: toil
    modules: [glacier-chip, jump-leads, spider-chassis, garden-spade]
    power: 2
    overclocks: yes
