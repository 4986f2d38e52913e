encounters:
  flue:
    title: The Old Flue
    map: hare-flue
    scene: hush
    start: start
    text: >
      It is a brick tunnel, climbing toward the Hare in long zigzags, and ninety years of soot hang in it as
      deep as a fleece. You take the noise for running water. Then your sleeve brushes the wall, and the wall
      says, “and she had a blue ribbon on.” It is all talking, very low, thousands of voices, and none of
      them has got to the end of what it was saying.
    goal: Listen, or rest, and then climb. The water takes the lowest level at Time 6, and drives you on at 8.
    setup:
      - {place_token: floodwater, at: fen-drain}
      - if: {recorded: asked-maud}
        then: {read: as-maud-said}
        else: {read: what-it-burns}
    watchers:
      lowest:
        if: {time_reached: 6}
        text: The water covers the lowest level.
        do:
          - {place_token: floodwater, at: soot-trap}
          - {place_token: floodwater, at: breach}
          - {send: long-flue, to: party}
          - remove_challenge: fork
      driven-on:
        if: {time_reached: 8}
        text: The water drives you up the flue.
        do: {go: chimney}
    challenges:
      fork:
        name: Find the One Clear Note
        at: soot-trap
        text: Under all the voices something is ringing, down in the soot trap, where the water will come first.
        roll:
          skill: arcana
          results: {0: fork-lost, 5: fork-found}
          bonus: {dice: 2, if: {ancestry_or_background: bell-founder}}

      listen:
        name: Hear the Soot Out
        at: long-flue
        text: Nobody has ever answered it. Sit with it as you would with the dying, and it may let you by more gently.
        roll:
          skill: [religion, diplomacy]
          results: {0: listen-swamped, 6: listen-heard}
          bonus:
            - {dice: 2, if: {any: [{ancestry_or_background: sweep}, {ancestry_or_background: mourner}]}}
            - {dice: 1, if: {recorded: read-the-jars}}
          skull: {damage: 1, type: cold}

      ned:
        name: Follow a Voice That You Know
        at: first-bend
        text: One of them sounds like Ned Harrow, only younger, and it keeps moving.
        roll:
          skill: perception
          results: {0: ned-drowned-out, 5: ned-heard}
          bonus: {dice: 2, if: {any: [{recorded: promised-ned}, {party_has: china-dog}]}}
    exits:
      - label: Climb toward the Hare
        do: {go: chimney}

entries:
  as-maud-said:
    title: Not Used Up
    text: >
      Maud told you that the oil is pressed from memories, bought for pennies from people who cannot say no.
      She thought that they burned and were gone, and she has lived on that for years. But here is a
      wedding, on a brick by your ear, and somebody learning to swim. Every one that the Hare has ever burned
      has come down this flue.
    do:
      - read: whose-am-i

  what-it-burns:
    title: What It Burns
    text: >
      A wedding. A first pair of boots. Somebody learning to swim. Each voice gives its name and its
      price, and now there is no way left of not knowing. The beacons’ oil is pressed from memories, bought
      for pennies from people who cannot say no. Every one that the Hare has ever burned has come down this
      flue, and burning has not finished them.
    do:
      - read: whose-am-i

  whose-am-i:
    title: The Smoke
    scene: hush
    text: >
      The warmth of your lantern lifts a wisp off the wall. It is white. It feels over your face, asking, “Am
      I yours?” and tries to make room for itself, and your own street goes out of your head until you beat
      it off. Then it slides away down the drain to the fen, where the rest went.

      You know that cold. The Hush is the beacons’ smoke. For ninety years the valley has been burning its
      poor to keep off what the burning makes.
    do:
      - record: hush-is-smoke
      - take: sooty-lamp-glass

  fork-lost:
    title: Up to the Shoulder
    text: >
      You put your arm into the soot trap as far as it will go, and are for some time a shepherd, a bride and
      a boy with a stolen pear. When your friends have hauled you out by the belt, you thank them in three
      different accents. The note is still ringing.
    do:
      - {damage: 2, type: cold}

  fork-found:
    title: The Surveyor’s Fork
    text: >
      You hum the note back, and the soot draws away from it in a ring. At the bottom lies a steel fork, of the
      kind used for sounding brickwork, and a surveyor’s notebook. He got as far as “The directors should be
      told at once that”. The remaining pages are a very good account of somebody else’s childhood.
    do:
      - remove_challenge: fork
      - take: sounding-fork

  listen-swamped:
    title: All at Once
    text: >
      You say, “I’m listening,” and it is like dropping a crust among gulls. They come off the roof and both
      walls together. You crawl out from under them with your hands over your ears, having caught only that
      somebody’s rabbit was called Gravy. One at a time might have done it.
    do:
      - {give: {skill_dice: 1, skill: [religion, diplomacy]}, to: party, until: encounter}

  listen-heard:
    title: And Then What Happened?
    text: >
      You pick out one voice, an old man’s, stuck halfway through a story about a goose. You ask
      what happened next. He tells you. When he gets to the end, a hand’s breadth of wall is clean brick, and
      your lantern is burning a little higher, though you have not touched the wick. All along the flue the
      voices drop, like people forming a queue.
    do:
      - remove_challenge: listen
      - flag: soot-soothed
      - {heal: 2, to: party}

  ned-drowned-out:
    title: Too Many Carters
    text: >
      You follow it round the bend, and lose it among four hundred other young men, all whistling on the way
      to somewhere. People sell the fine days first. It is sunny in every one, and you come back shivering.
    do:
      - remove_challenge: ned
      - {damage: 1, type: cold}

  ned-heard:
    title: Saturday Week
    picture: ned-harrow
    text: >
      “Stand up, then, you daft article,” says Ned Harrow, out of a crack in the mortar, and something with
      four new legs stands up. There are yards of him here. You go along it all, listening for the fair, and
      get only “Saturday week, if you’re good.” So the best of that day has not been burned yet. An echo has
      been keeping him company, and comes away with you in a snail shell.
    do:
      - remove_challenge: ned
      - take: spare-echo
