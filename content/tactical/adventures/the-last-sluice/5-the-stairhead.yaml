encounters:
  the-stairhead:
    title: The Top of the Stairs
    map: dam-crest
    scene: great-dam
    start: start
    light: dim
    text: >
      You put up the trapdoor, and the lake is level with your eyes. It slops over the kerb at every gust.
      Thirty yards off, a thin old man in a red scarf is leaning on a wheel twice his height, and two watchmen
      stand with their backs to you. Nobody has looked round yet. Wick has been told to stay on the stairs,
      and is very nearly doing so.
    goal: Make ready, then go out to Crake.
    tracks: notches
    challenges:
      wick:
        name: Answer Wick
        at: start
        text: He has been working up to something since the wheel hall.
        free: true
        read: wick-asks

      crane:
        name: Swing Out the Crane
        at: crane
        text: It has a block of stone on its hook, and would just reach the nearer watchman.
        roll: {check: stealth, lore: warrior, action: sneak, dc: 20, success: crane-swung, failure: crane-squeals}
    exits:
      - label: Walk out along the dam
        do: [{flag: on-the-crest}, {go: the-crest}]

entries:
  wick-asks:
    title: What Nobody Else Will
    picture: wick
    text: >
      “If he gets it dry,” says Wick, “what’s he going to do then? Go down and ring the bell?” You say that
      you suppose so. “But it’s been dry. It was dry all last week, and he didn’t go.” He picks at the paint
      on his pole. “I don’t think he wants it dry. I think he wants somebody to come and tell him off.”
    do:
      - remove_challenge: wick

  crane-swung:
    title: Mind Your Head
    text: >
      You wait for a gust to cover each turn of the handle. The block drifts out over the spillway, as quiet
      as a moon, and arrives behind the watchman just as he is straightening his cape. There is a click, and
      a long pause, and a very small splash. His colleague moves over a little to cover the gap.
    do:
      - remove_challenge: crane
      - flag: one-watchman-down

  crane-squeals:
    title: The One Thing Not Oiled
    text: >
      The crane lets out a shriek that puts up birds on the far side of the lake. The old man does not turn
      his head. “Visitors,” he says, and spits on his hands, and gets in one more notch while he has the
      leisure.
    do:
      - remove_challenge: crane
      - flag: notches
