adventure:
  id: the-last-sluice
  title: The Last Sluice
  rules: tactical
  level: 3
  scene: great-dam
  text: >
    The great dam is two hundred feet high, and the water behind it stands at a hundred and ninety-nine. One
    gate is still a little open. On top of the wall, in a lighted window, somebody is winding it down.

    Absalom Crake has been on duty for two centuries. He means to keep Nethering dry if he has to hold back
    every drop in the hills, and when that gate shuts, the lake will come over the top and down on every town
    in the valley.
  start: the-porter
  deadlines:
    - {time: 5, warning: Crake winds the gate down a notch., read: first-notch, if: {not: {flagged: on-the-crest}}}
    - {time: 9, warning: Crake winds the gate down a notch., read: second-notch, if: {not: {flagged: on-the-crest}}}
    - {time: 13, warning: Crake winds the gate down two notches., read: third-notch, if: {not: {flagged: on-the-crest}}}
  defeat: washed-out

flags:
  notches: {text: notches wound down, of: 8, threat: true}
  proofs: {text: proofs accepted, of: 3}
  unannounced: nobody knows that you are inside
  knows-the-flush: you know when the culvert is flushed
  flush-stopped: the flushing valve is shut
  knows-rule-forty: you know Standing Order Forty
  has-the-form: you have a Form of Relief, filled in
  has-the-letters: you have Crake’s letters
  clerk-seen: the Under-Clerk is marked
  one-watchman-down: a watchman has gone over the edge
  on-the-crest: you have reached the top of the dam
  overtopped: the lake has come over the dam

entries:
  first-notch:
    title: Clank
    picture: wick
    text: >
      It comes down through the stone and up through your feet: one clank, as of a very large clock. The sound
      of running water, which you had stopped hearing, drops by a tone. Wick chalks a stroke on his pole.
      “There’s eight of those altogether,” he says. “I asked Aunt Odile what comes after eight, and she gave
      me a toffee.”
    do:
      - flag: notches

  second-notch:
    title: The Wall Sweats
    text: >
      Clank. Beads of water start out of the masonry, in rows, along every joint. A little mortar trickles
      down your collar. Somewhere overhead a voice calls out the time and the depth, clearly, and waits, as if
      there were still somebody whose job it was to say “Very good.”
    do:
      - flag: notches

  third-notch:
    title: He Has Stopped Writing It Down
    text: >
      Clank, and before the echo is over, clank again. He has not called the depth, or waited the regulation
      interval. The whole dam leans into its load with a groan, like a horse at the foot of a hill, and a
      bolt the size of a turnip goes by you and through a door.
    do:
      - {flag: notches, by: 2}

  washed-out:
    title: Discharged
    scene: dam-overtopped
    text: >
      You are put down the overflow with the other rubbish, and fetch up in a thorn tree a mile below. From
      there you have a good view. The light goes out in the wheel-house, and the top of the dam turns white
      from end to end. Tench has had every bell in the valley ringing since noon, so it is only the houses.
      She keeps saying that. It is only the houses.
