adventure:
  id: the-last-act
  title: The Last Act
  rules: five-point
  level: 2
  scene: players-stage
  text: >
    The barn doors are barred from within, and through them comes the sound of three hundred people being made to sit through
    the first act again. But the company has two copies of its forest, one on the stage in there and one on the wagon, and
    the villains do not seem to know the difference.

    Mrs Marchbanks holds up a corner of the spare. There is a draught coming out of it.
  start: wood
  deadlines:
    - {time: 5, warning: The Demon King sends for the understudies., read: understudies, if: {not: {flagged: on-stage}}}
  defeat: down-the-trap

flags:
  on-stage: you have made your entrance
  late: the understudies are on
  stage-door: you know the way to the stage door
  fetched: {text: steps into the fire, of: 2}
  house: {text: the house is with you, of: 2}

notes:
  initiative:
    title: Level 2
    text: >
      Whatever you are proficient in now adds 2, and everything else adds 1. That counts for Defense too, if you are proficient
      with your armor.
  time:
    title: Atonement
    text: >
      A paladin who has been cruel or selfish twice is Forsworn, and has no spell and no courage until the wrong is put right.
      That takes Time, and it hurts. It wipes out a single lapse as well.

entries:
  understudies:
    title: Beginners, Please
    text: >
      A handbell rings somewhere behind the sky. All over the wood there is a sound of tearing, as things that were only ever
      meant to be glimpsed between the trees pull themselves loose and hurry off toward the stage, smoothing down their edges.
    do: {flag: late}

  down-the-trap:
    title: Down the Trap
    picture: mrs-marchbanks
    text: >
      You are dragged below by imps, to slow music, and left on a mattress. Overhead the Demon King has won, and is finding that
      nobody has written what he says next. He begins the play again. “He’ll keep them there till harvest,” Mrs Marchbanks
      whispers, through a knothole. “Get your breath, my dears. You’re on again in ten minutes.”
