encounters:
  pitch:
    title: The Players’ Pitch
    map: players-pitch
    start: start
    shop: true
    text: >
      A large woman in a paper crown is standing on a barrel, beating a wolf with a warming pan. When it turns to look at
      you it vanishes, and when it has finished turning it is there again. It is a quarter of an inch thick. Behind it,
      bandits are looting the property basket with expressions that do not change. “Don’t gape!” she calls. “Get round
      the side!”
    goal: Find out what has happened, then follow the Baron. The clock strikes at Time 7, and the road takes 2 to 4.
    combat:
      goal: Defeat the villains. Flank them or Distract them, for advantage.
      enemies:
        - {enemy: stage-bandit, at: bandits, count: 3}
        - {enemy: pasteboard-wolf, at: wolf}
      won: {read: the-management}
    secrets:
      oil:
        name: Something in the paint pots
        at: pots
        by: detect-magic
        dc: 10
        found: {read: fingertips}
    challenges:
      pots:
        name: Examine the Paint
        at: pots
        text: The painter has left in a hurry. His colours are still wet, and will not keep still.
        cards: {gnome: lamp-oil, arcane-sight: lamp-oil}
        roll: {check: spell-lore, dc: 16, success: lamp-oil, failure: only-paint}

      prompt-book:
        name: Read the Prompt Book
        at: prompt
        text: The first prompter kept her cues in Elven, so that the actors could not argue with them.
        cards: {elven: exeunt}
        roll: {check: learning, dc: 17, success: exeunt, failure: wrong-play}

      horse:
        name: Ask the Cart Horse
        at: horse
        text: He has seen the whole thing, and is the only member of the company who is not giving his version.
        cards: {primal: horse-sense}
        roll: {check: wildcraft, dc: 15, success: horse-sense, failure: horse-declines}

      hamper:
        name: Open the Hamper
        at: hamper
        text: The wig hamper is trembling.
        free: true
        read: second-murderer

      cashbox:
        name: Pick Up the Cashbox
        at: cashbox
        text: The bandits dropped it behind the tent, where nobody can see it, or you.
        free: true
        read: the-takings
    exits:
      - label: Follow the Baron to the lock
        do: [{travel: 1}, {go: lock}]

entries:
  the-management:
    title: The Management
    picture: mrs-marchbanks
    text: >
      “Dulcie Marchbanks, sole proprietor.” She climbs down and stands on the wolf. “The Baron has carried off my ingénue.
      He will tie her to something, he always does, and when the clock strikes he will pull the lever. She is rescued on
      the last stroke by my nephew, who is under that wagon and won’t come out. I can offer you his wages.”
    do: {xp: 150}

  fingertips:
    title: An Itch
    text: >
      Something here is magical, and it is not subtle about it. The feeling comes from beside the stage, where a row of
      paint pots stands in the sun. It is like a word on the tip of your tongue, but in the hands, and somebody else’s word.

  lamp-oil:
    title: Thinned
    text: >
      You put a finger in the black, and remember being sent to bed for something your sister did. You have no sister. The
      painter ran out of linseed, and thinned his colours with oil from a beacon. Every villain has had a coat of
      somebody’s grievance, and all they want is to win for once. You take his turpentine.
    do: [{remove_challenge: pots}, {flag: has-the-turpentine}, {record: knows-the-wish}, {xp: 30}]

  only-paint:
    title: Vermilion
    text: >
      You sniff the red, hold it to the light, and finally taste it. It is paint. For some minutes you feel bitterly that
      you were passed over for under-gardener, and then that goes off, and leaves only the stomach ache. There is a bottle
      of turpentine, at least.
    do: [{remove_challenge: pots}, {flag: has-the-turpentine}, {damage: 1, type: poison}]

  exeunt:
    title: Exeunt Bandits
    text: >
      Between the gravy stains, the hand is beautiful. Act Three has a note, twice underlined: the bandits go off at “Hark,
      the dragoons!” and must not be late, as they are wanted for the storm. They have gone off at those words two thousand
      times. You doubt that they could help it.
    do: [{remove_challenge: prompt-book}, {flag: knows-the-cue}, {xp: 30}]

  wrong-play:
    title: A Free Translation
    text: >
      You work out, a word at a time, that the Baron can be undone only by two yards of muslin, a pound of candles and
      something for Gerald’s feet. Mrs Marchbanks looks over your shoulder and says that she has been hunting for that list
      since Easter.
    do: {remove_challenge: prompt-book}

  horse-sense:
    title: From the Horse
    text: >
      The flat ones smell of glue, the horse gives you to understand, and he takes that personally. They went by the road,
      because the road is in the play. He has pulled the wagon to that village nine summers running, and there is a gap in
      the osiers beyond the lock that saves a mile. It has good thistles.
    do: [{remove_challenge: horse}, {flag: short-way}]

  horse-declines:
    title: No Comment
    text: >
      You blow gently up his nose, as you have heard that one should. The horse has been in the profession for nineteen
      years, and has been approached by better than you. He shifts his weight on to your foot and gazes at the horizon.
    do: {damage: 1}

  second-murderer:
    title: The Second Murderer
    picture: second-murderer
    text: >
      Folded among the wigs is a small painted man with a dagger. He was meant to stand behind a tree, so he has been given
      only one ear. He has no lines. By pointing and flinching, he conveys that he climbed down because everybody else did,
      and that he would like to come with you, if he would not be in the way.
    do: [{remove_challenge: hamper}, {flag: murderer-along}]

  the-takings:
    title: The Takings
    text: >
      It holds the whole summer, in pennies: thirty gold, and a paper that says WINTER, with nine names on it. There are two
      bottles of the leading man’s cordial, too. Mrs Marchbanks believes that the bandits got away with it. She has been very
      brave about it, twice, in your hearing.
    do: {remove_challenge: cashbox}
    choices:
      - label: Give it back
        do: {read: takings-returned}
      - label: Keep it, which is selfish
        do: [{transgress: selfish}, {earn: 30 gp}, {take: cordial, count: 2}, {record: takings-pocketed}]

  takings-returned:
    title: Nine Names
    picture: mrs-marchbanks
    text: >
      She opens her mouth to make a speech, and for once there is not one there. She counts it instead, and then counts the
      names. “Gerald’s chest,” she says, in quite a small voice. “He couldn’t have done another winter under canvas.” She
      makes you take one of the bottles, and blows her nose on the crown.
    do: [{take: cordial}, {xp: 30}]
