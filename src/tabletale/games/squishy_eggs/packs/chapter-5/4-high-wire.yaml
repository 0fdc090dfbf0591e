sections:
  high-wire:
    name: Halfway Along the Wire
    ground: cloud
    store: true
    map: |
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ . . . _ _ _ _
      _ _ _ . . . . . _ _ _
      = = = . . . . . = = =
      _ = _ . . . . . _ _ _
      _ _ _ _ . . . _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
    start: [B4, C4, B5, A4]
    sprites:
      - {sprite: acrobat, at: F3}
      - {sprite: mr-swift, at: G5}
      - {sprite: bell-tower, at: F6}
      - {sprite: signpost, at: K4}
    guide:
      - block: read
        speaker: acrobat
        text: >-
          A hippo in a tutu is having lunch on one toe. “Darlings! Visitors! I live here. I went out one
          night, and the applause stopped, and I have been waiting for it ever since.” Mr Swift has a stall.
          It is best not to ask how.
      - block: note
        text: >-
          Madame Tiptop knows the Great Bananini's trouble. Her stretches make everyone grow: do them
          together. Clap for her, too.
      - block: ask
        ideas:
          - id: acrobat
            label: Ask about the boss
            art: 🦛
            approaches: [talk]
            at: acrobat
            speaker: acrobat
            text: >-
              “Poor Bananini. He is SITTING on that jar, and has no idea what is in it. He thinks that he
              has stopped being funny. When he does the banana skin, darlings, you must laugh. Act, if you
              have to.”
            then: {flags: [banana-tip]}
          - id: stretch
            label: Join in with her stretches
            art: 🤸
            words: [stretch, exercise]
            at: acrobat
            text: >-
              Up to the sky, and down to your toes. When you stand up again, there is more of you. “Bravo!”
              She gives you the bat that she keeps for pigeons.
            then: {give: [squeaky-bat], grow_to: 4, flags: [stretched]}
          - id: ring
            label: Test your strength
            art: 🔔
            words: [strength, hammer]
            at: bell-tower
            test: ring
          - id: onward
            label: Slide down the tent pole
            art: 🎪
            words: [slide, pole, leave]
            at: signpost
            when: {flags: [stretched]}
            text: Squeeeeak. You land in the middle of the ring, with warm hands.
            then: {go: big-top}
      - block: test
        id: ring
        name: ring the bell
        skill: strength
        reward: {gold: 40}
        critical_success:
          text: >-
            {hero} sends the weight up past MIGHTY and out of sight. The prize comes down, and later a small
            piece of moon.
          then: {gold: 20}
        success:
          text: Up it goes, past WEEDY, past NOT BAD, all the way to COR. Out drop the winnings.
        failure:
          text: "{hero} scores HAVE YOU HAD BREAKFAST."
        critical_failure:
          text: "{hero} misses, and twangs the tightrope. Everybody's lunch changes plates."
