encounters:
  dry-culvert:
    title: The Knight of the Eels
    map: dry-culvert
    scene: brick-hall
    start: start
    light: dim
    text: >
      Underground there is a brick hall, and at the end of it a deep, cold pool that seethes with eels. Before it
      stands three feet of basketwork, with ears. “Hold, varlet!” it says, and checks something written on its
      wrist. “I am Sir Grig. These damsels are under my protection. None shall have them but over my, over my.”
      He gives up, and levels an eel spear.
    goal: Settle with Sir Grig. Mistress Tench wants the eels, or a receipt.
    setup:
      - if: {flagged: by-the-grating}
        then: {send: book, to: party}
    combat:
      goal: Beat Sir Grig, or get to his book and find a rule that says he has lost.
      enemies: {enemy: sir-grig, at: grig}
      won:
        - read: grig-yields
    challenges:
      book:
        name: Quote the Book at Him
        at: book
        text: It lies open by his bed. Find the rule that you need, or make one up.
        actions: 2
        roll:
          check: [society, deception]
          dc: 16
          bonus: {add: 4, if: {flagged: knows-the-knight}}
          success: chapter-nine
          failure: wrong-chapter

      receipt:
        name: Get It in Writing
        at: sump
        text: If the eels stay, he must sign for them. He has heard that knights do not deal with clerks.
        roll: {check: [diplomacy, intimidation, society], dc: 12, success: grig-signs, failure: grig-wont}
    exits:
      - label: Take twenty-five eels back to Mistress Tench
        do: {read: paid-in-eels}
      - label: Leave the eels, and go back with nothing
        do: {read: empty-handed}

entries:
  chapter-nine:
    title: Chapter Nine
    picture: sir-grig
    text: >
      You announce that a knight who fights in front of damsels, without first asking them to look away, is
      forsworn. The spear wavers. “Is that near the end?” he says. “I haven’t got the end.” He turns round and
      looks at four hundred eels, none of which has eyelids.
    do:
      - end_combat: won

  wrong-chapter:
    title: The Wrong Chapter
    picture: sir-grig
    text: >
      You read out the first thing that you see, in a terrible voice. It is about how to carve a peacock. “I know
      that one,” says Sir Grig, coming on. “I did it with a moorhen.” There are plenty more pages, if he gives
      you the leisure.

  grig-yields:
    title: Quarter
    picture: sir-grig
    text: >
      He sits down, and takes off his helmet. “They were cooking,” he says, in a smaller voice. “In the traps, in
      that warm water. It’s cold in here. It comes through the bars, from where all the rest is.” You ask all the
      rest of what. “The river. It’s up there behind something. You can hear it leaning.” Wick, for once, asks
      nothing.
    do:
      - xp: 30

  grig-wont:
    title: A Point of Honour
    picture: sir-grig
    text: >
      He draws himself up, creaking, and says that his word is his bond and that he will not be doubted by a
      varlet. He goes on for ten minutes. Toward the end you notice that he is holding the pencil by the wrong
      end, and that this may be the real difficulty.

  grig-signs:
    title: His Mark
    picture: tench
    text: >
      You explain that a knight does not sign: he has a seal. He inks an eel. An hour later Mistress Tench is
      holding the result to the window. “Received, four hundred damsels, for safe keeping until it rains.” She
      reads it again. “It is dated,” she says, and her voice is not quite steady. “In nineteen years, nobody has
      ever brought me one that was dated.”
    do:
      - earn: 1 gp
      - read: engaged

  paid-in-eels:
    title: Twenty-Five
    picture: tench
    text: >
      Sir Grig turns his face to the wall while you fill the bucket. He has named them, and Wick, who asked, tells
      you the names on the way home. Mistress Tench counts them twice and enters them as paid. Then she looks at
      them for a while. “The rules do not say where they are to be stored,” she says. “Wick, is that pool cold?”
    do:
      - read: engaged

  empty-handed:
    title: Nil
    picture: tench
    text: >
      You put nothing on the desk, and tell her why. Mistress Tench asks Wick whether that is what happened, and
      he says yes, and does the toad. “You were sent for one of two things and have brought neither,” she says.
      “But you have not brought a forgery, which is what I generally get.” She writes NIL, and blots it.
    do:
      - read: engaged

  engaged:
    title: The Post
    picture: tench
    text: >
      She takes the card out of the window and counts out your day’s wage, less anything for lateness. Then you
      tell her what the mudlark said about the river, and her pen stops. “Leaning,” she says. She opens a drawer
      and takes out a letter with flour on it. “Come on Monday. Bring three friends, if you have any that you can
      spare.”
    do:
      - if: {flagged: late}
        then: {earn: 1 gp}
        else: {earn: 2 gp}
      - finish: won
