adventure:
  id: the-dry-mill
  title: The Dry Mill
  rules: tactical
  level: 1
  scene: dry-mill
  text: >
    The river has been sinking all spring, an inch a day, like an honest drought. But at Bolter’s End the mill
    race stopped between one sack and the next, on a Thursday, at six in the morning exactly. The miller wrote
    to the Conservators of the River to complain. His second letter says only, “Have found a door.”

    There has been no third letter, and Mistress Tench does not like a correspondence left open.
  start: bolter-green
  deadlines:
    - {time: 8, warning: 'The sun sets, and the mill’s rats wake.', read: sunset, if: {not: {flagged: mill-cleared}}}
    - time: 6
      warning: The water closes over the miller.
      read: the-singing-stops
      if: {all: [{flagged: morning}, {not: {flagged: inlet-stopped}}, &in-danger {not: {flagged: miller-out}}]}
    - time: 8
      warning: The water, slowed, closes over the miller.
      read: the-singing-stops
      if: {all: [{flagged: inlet-stopped}, {not: {flagged: miller-lost}}, *in-danger]}
  defeat: screened-out

flags:
  knows-the-bell: you know what the Sluicemen’s bell means
  knows-the-spring: you know where the water is being held
  has-the-tally: you have a Sluiceman’s brass tally
  has-the-door-key: you have the key of the mill
  knows-the-cry: you know what mudlarks shout when the water comes
  donkey-freed: Alderman the donkey is on your side
  let-in: the mill door is open
  after-dark: the sun has set
  mill-cleared: the mill is yours
  hoist-mended: the sack hoist works
  miller-warned: the miller knows that you are coming
  morning: it is the second day
  down: everyone is down the shaft
  way-known: you can see your way
  across: there is a way over the overflow
  inlet-stopped: the inlet is stopped
  miller-out: the miller is out of danger
  miller-lost: the miller has drowned
  gate-raised: {text: gate raised, of: 4}
  gate-pinned: the gate will stay up without its key

entries:
  sunset:
    title: Sunset
    scene: dry-mill
    text: >
      The shadow of the wheel stretches out across the pond bed and is lost among the others. At this hour, for
      two hundred years, somebody has gone round the mill with a lamp and a terrier. Tonight nobody does, and
      under the floors they have noticed.
    do:
      - flag: after-dark

  the-singing-stops:
    title: The Fourth Verse
    text: >
      You have been hearing it for so long that you had stopped listening: a harvest hymn, through the stone,
      flat and dogged. It has been getting higher and more careful, like the voice of a man with his head tipped
      back. He gets as far as the barns in the fourth verse. You wait for the rest of the line.
    do:
      - flag: miller-lost
      - remove_challenge: reach
      - remove_challenge: screen
      - remove_challenge: inlet

  screened-out:
    title: Obstructions, Four
    picture: tench
    text: >
      You wake on the bank below the mill, in a neat heap, with the other things that have been cleared out of the
      way. Wick ran three miles for help. Mistress Tench is sitting on a camp stool with the accident book on her
      knee. “I have put ‘adjourned’,” she says. “It is a word that can be gone back on. Can any of you stand?”
