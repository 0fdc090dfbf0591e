terrains:
  height:
    art: 🪜
    text: Only a module that jumps, flies or climbs gets up here.
    needs: [jumps, flies, climbs]
  water:
    art: 🌊
    text: Wheels, flames and sparks do not work in it.
    hinders: [wheels, flame, spark]
  dark:
    art: 🌑
    text: Nobody can shoot into it without a light or senses.
    hides: yes
    spares: [light, senses]
  smoke:
    art: 🌫️
    text: Nobody can shoot into it without senses.
    hides: yes
    spares: [senses]
  heat:
    art: 🔥
    text: 1 Heat a round, unless you have something cold or wet.
    ongoing: 1H
    spares: [cold, wet]
  rubble:
    art: 🧱
    text: Wheels are no use on it.
    hinders: [wheels]
  oil:
    art: 🛢️
    text: Legs slip on it, and do not work.
    hinders: [legs]
  rollers:
    art: ⚙️
    text: 1 damage a round, unless you have something that flies.
    ongoing: 1D
    spares: [flies]
  damp:
    art: 💧
    text: Wheels, flames and sparks are too wet to work.
    hinders: [wheels, flame, spark]
  current:
    art: 🌀
    text: 1 damage a round, unless you have something that floats.
    ongoing: 1D
    spares: [floats]
  flour:
    art: 🌾
    text: Dust! Something that spins, sparks or flames gains 1 Heat a round, unless you are wet.
    ongoing: 1H
    only: [spins, spark, flame]
    spares: [wet]
  hush:
    art: 🤫
    text: Noisy modules are switched off at the door.
    hinders: [noisy]
  thin-ice:
    art: 🧊
    text: Something heavy takes 1 damage a round, unless you float.
    ongoing: 1D
    only: [heavy]
    spares: [floats]
  gale:
    art: 🌬️
    text: Nothing flies in this wind.
    hinders: [flies]
  frost:
    art: ❄️
    text: Your core is tapped each round, unless you have something warm.
    ongoing: jam
    spares: [warm]
