sections:
  big-wheel:
    name: The Top of the Wheel
    ground: cloud
    map: |
      _ _ _ _ . . . _ _ _ _
      _ _ . . . . . . . _ _
      _ . . . . _ . . . . _
      . . = . _ _ _ _ _ . .
      . . = . . . _ = . . .
      _ . . . . . . . . . _
      _ _ . . . . . . . _ _
      _ _ _ _ . . . _ _ _ _
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: signpost, at: K4}
      - {sprite: potion, at: F8}
      - {sprite: coins, at: F1}
    monsters:
      - {monster: monkey, at: H3}
      - {monster: balloon, at: H6}
      - {monster: monkey, at: I6, when: {fewest: 2}}
      - {monster: balloon, at: G2, when: {fewest: 3}}
      - {monster: monkey, at: J5, when: {fewest: 3}}
      - {monster: candyfloss, at: F6, when: {fewest: 4}}
    guide:
      - block: read
        art: 🐒
        text: >-
          Up, up, up, and stop. You are stuck at the very top. So is every balloon that anyone ever lost. So
          is the monkey from the coconut shy. “Three throws for a penny!” he shrieks. “See how YOU like it!”
      - block: note
        text: >-
          Monkeys leap the gaps, throw, and run. They have had things thrown at them all their lives. From
          round three somebody can turn it into a game of catch.
      - block: ask
        when: {fight: true, round: 3, present: [monkey]}
        ideas:
          - id: catch
            label: Make it a game of catch
            art: 🥥
            words: [catch, coconut]
            kind: true
            test: catch
      - block: test
        id: catch
        name: catch a coconut
        skill: dexterity
        repeatable: true
        reward: {befriend: [monkey], flags: [monkey-friend]}
        critical_success:
          text: >-
            {hero} catches three and juggles them. The monkey has never seen the like, and hands over the
            takings.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            {hero} catches it, and throws it gently back. TO him, not AT him. The monkey did not know that
            there was a difference.
        failure:
          text: "{hero} claps both hands together, just after it has gone by."
          again:
            - "{hero} calls “Mine!” It is not."
        critical_failure:
          text: "{hero} catches it with the head. Both make the same noise."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🪢
        text: >-
          A tightrope runs from here to the tip of the tent. Halfway along, somebody has put a table and
          chairs.
      - block: ask
        ideas:
          - id: onward
            label: Step on to the tightrope
            art: 🪢
            words: [rope, step, leave]
            at: signpost
            text: You put your arms out. You do not look down. Down looks at you.
            then: {go: high-wire}
