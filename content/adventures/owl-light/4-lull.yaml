encounters:
  lull:
    title: The Foot of the Stair
    map: owl-fort
    start: hall-steps
    open_doors: [great-gate, postern]
    text: >
      A note comes down in the hoist. The Lord Chandler has the lamp, and will turn it down by stages until people
      are sensible. Maud reads it twice. “You can knock him off there,” she says, “and I’d hold your coat. But he’s
      signed for every jar for twenty years, and never seen a face go with one. I’d like to know if he could.” There
      are three in the hall who might climb up after you.
    goal: Rest, or help the three find their words. Climb before Time 7, when he turns down the Owl.
    setup:
      - flag: crale-aloft
      - {place_token: debris, at: gatehouse}
      - read: a-warm-corner
    challenges:
      ames:
        name: Find Widow Ames’s Receipt
        at: stables
        text: She will face him gladly, with her paper. It is somewhere in everything that she owns.
        roll:
          skill: perception
          results: {0: ames-rummages, 8: ames-finds}
          bonus: {dice: 2, if: {recorded: read-the-ledger}}
      ned:
        name: Go Over It with Ned
        at: yard
        text: He is willing to tell the gentleman what he sold, if somebody will remind him.
        roll:
          skill: [diplomacy, medicine]
          results: {0: ned-loses-it, 7: ned-has-it}
          bonus: {dice: 3, if: {recorded: ned-repaid}}
      boy:
        name: Sit with Wilf Tanner
        at: coal-store
        text: He is nine. He is cutting up his mother’s supper, and does not want her stared at.
        roll:
          skill: [religion, diplomacy]
          results: {0: boy-refuses, 7: boy-agrees}
          bonus:
            - {dice: 2, if: {recorded: names-learned}}
            - {dice: 2, if: {ancestry_or_background: mourner}}
      crone:
        name: Listen to Old Mother Catchpole
        at: hall-steps
        text: Her lamp should have gone out hours ago. It costs nothing to stop and hear why.
        free: true
        read: burned-on-talk
    exits:
      - label: Climb the tower
        do: {go: lamp}

entries:
  a-warm-corner:
    title: A Warm Corner
    text: >
      Every lamp in the hall was drained at dusk, yet there is light on the steps. A very old woman is
      sitting there, with children all round her, going on and on about a pig that she once had. The lamp at her
      feet has been dry for six hours. It is burning a bead of flame like a barleycorn.

  burned-on-talk:
    title: Keeping It Company
    text: >
      “Oil?” she says. “My gran never saw oil. They went up by turns and kept it company. You told it something of
      your own, something true, and it burned on that, all four of them did. Then a man came who said that was no
      way to run a beacon.” You ask what it cost. “Cost? She’d the same stories till she died. We were
      sick of them.” The flame is sinking, so she goes back to the pig.
    do:
      - remove_challenge: crone
      - record: heard-of-telling

  ames-rummages:
    title: Not in the Teapot
    text: >
      It is not in the teapot, the bolster or the hymn book. You turn up a man’s collar stud, and she looks at it
      for some time. “I expect that’s his,” she says. “Try the other bundle.”

  ames-finds:
    title: Fourpence
    text: >
      It is behind the picture of a man in a tight collar. RECEIVED, ONE WEDDING, 4d., and a signature with a
      flourish under it. “That’s his writing,” says Widow Ames. “So we’ve corresponded.” She puts on her good hat,
      and drives the pin home.
    do: [{remove_challenge: ames}, {flag: ames-ready}]

  ned-loses-it:
    title: Which Gentleman?
    picture: ned-harrow
    text: >
      You make him a fine short speech, and he has it perfectly twice. The third time he asks who wrote it, and
      says that the poor fellow ought to complain to somebody.

  ned-has-it:
    title: No Speeches
    picture: ned-harrow
    text: >
      You throw away the speech, and ask what he would like to know. Ned thinks. “He’ll have had them all through
      his hands, won’t he? He’d know what I was like.” He ties a knot in his whip, so as to remember to ask.
    do: [{remove_challenge: ned}, {flag: ned-ready}]

  boy-refuses:
    title: Managing
    picture: hollow-child
    text: >
      “We’re managing, thank you,” he says. It is what he tells the parish. You have come at it too quickly, and he
      moves round on the coal until he is between you and her.

  boy-agrees:
    title: Ten Years
    text: >
      You hold the plate, and say nothing until he does. She sold ten years, to clear the rent, and did not stop to
      work out that he was in all of them. “She’s ever so polite,” he says. “Would he be able to put it back?” You
      tell him no. He wipes her chin. “He ought to see her, though.”
    do: [{remove_challenge: boy}, {flag: boy-ready}]
