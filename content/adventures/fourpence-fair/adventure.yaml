adventure:
  id: fourpence-fair
  title: Fourpence Fair
  level: 3
  scene: fourpence-fair
  text: >
    The sun is out. You had almost stopped expecting it. There is not a shred of fog from one side of the
    valley to the other, and a mile from the fair you can already smell onions.

    A bill on the turnpike lists the attractions: a rope-walker, a learned pig, and at two o’clock the trial
    of Ned Harrow, carter, for putting out the Otter Light. You know that he did not. Nobody else is going
    to say so.
  start: green
  deadlines:
    - {time: 4, warning: 'The court sits, with you or without you.', read: court-sits, if: {not: {flagged: in-court}}}
  defeat: in-the-stocks

flags:
  has-the-almanac: you have the almanac, as evidence
  has-the-mare: you have Ned’s mare, as evidence
  knows-of-tib: you know who Ned came to the fair with
  receipts-gone: the receipts are off their spike
  in-court: you appear for Ned Harrow
  case: {text: case against Ned, of: 12, threat: true}
  unheard: {text: witnesses still to come, of: 3}
  ned-shaken: Ned is in no state to help you
  appeal: {text: the fair won over, of: 3}

companions:
  ned:
    name: Ned Harrow
    picture: ned-harrow
    flavour: He has never thrown a hoop in his life. Nobody has told his arm.
    hp: 6
    defense: 4
    actions:
      - use: Hoop
        once: turn
        target: {one: enemy, range: 2, pick: nearest}
        do: {give: {attack_dice: -2}, once: true}
      - {move: toward, once: turn}

entries:
  court-sits:
    title: Two O’Clock
    picture: magistrate
    text: >
      A handbell rings in the Moot Hall, and the windows are open, so you hear all of it. “Who appears for
      the prisoner?” There is a pause, with a cough in it. “Nobody. Well, that will save time.” The guild’s
      counsel begins on Ned’s character, with no one to ask him where he got it.
    do:
      - {flag: case, by: 3}

  in-the-stocks:
    title: An Added Attraction
    picture: magistrate
    text: >
      You come round sitting in a row, with your ankles through a plank. “Affray,” says the magistrate, “and
      doing it badly.” She picks a cabbage leaf off the nearest of you. “I find that I have mislaid the
      papers in Harrow, and must hear the whole thing again tomorrow. I shan’t be able to mislay them
      twice.” She leaves the key on the plank.
