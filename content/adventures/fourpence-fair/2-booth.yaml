encounters:
  booth:
    title: Behind the Court
    map: moot-hall
    scene: fourpence-fair
    start: start
    text: >
      The longest queue at the fair is round the back, and makes no noise. People go into a booth holding their
      hats, and come out with fourpence, looking for something in their pockets. You ask for Ned Harrow’s
      receipts. “Confidential,” says the Tallyman pleasantly, and begins feeding a spike of papers to his
      stove. The queue melts away. His bailiff stays, and so do some Weir Rats in new constables’ armbands.
    goal: Rest if there is Time, but be in court before Time 4.
    combat:
      goal: Defeat every enemy, and save Ned’s receipts from the stove.
      enemies:
        - {enemy: tallyman, at: booth}
        - {enemy: bailiff, at: queue}
        - {enemy: weir-rat, at: pound}
      waves:
        - round: 3
          enemies: [{enemy: weir-rat, at: market-street}, {enemy: weir-archer, at: back-lane}]
      timers:
        - round: 2
          warning: The receipts burn
          if: {not: {flagged: receipts-gone}}
          do: {read: receipts-burn}
      won:
        - read: closed-for-lunch
    watchers:
      grudge:
        if: {recorded: sal-sunk}
        text: “That’s them that sank us,” says somebody behind the rain butts, and winds a crossbow.
        do: {spawn: {enemy: weir-archer, at: back-lane}}
    challenges:
      receipts:
        name: Snatch the Receipts
        at: booth
        text: They are evidence. He is burning them in alphabetical order, and has reached the Fs.
        actions: 1
        roll:
          skill: [thievery, stealth]
          results: {0: receipts-scorch, 4: receipts-saved}
          bonus: {dice: 1, if: {ancestry_or_background: guild-clerk}}

      awning:
        name: Pull Down the Awning
        at: queue
        text: It is full of last week’s rain. Every enemy in this space would take 3 damage and lose an action.
        actions: 2
        read: awning-falls
    exits:
      - label: Go in to court
        do: {go: trial}

entries:
  receipts-scorch:
    title: Gudgeon, Gurney, Hale
    picture: tallyman
    text: >
      You grab, and he moves the spike four inches without looking up, so that what you take firm hold of is
      the stovepipe. “That will blister,” he says. “I could give you a penny for it, once it has had time to
      become an experience.”
    do:
      - {damage: 1, type: fire}

  receipts-saved:
    title: Harrow, N.
    text: >
      You slide a pie paper onto the spike and the Hs off it, and he burns the pie paper. Ned has ninety
      receipts. On the oldest he has written his whole name, with a flourish under it. Then it is NED. Then it
      is an N. For the last two years it has been a sort of dent.
    do:
      - flag: receipts-gone
      - remove_challenge: receipts
      - take: tallymans-receipts

  receipts-burn:
    title: Written Off
    text: >
      The stove draws well. Ninety slips go in together, and a flake of one sails out of the pipe and settles
      on your sleeve, with HARROW still showing, silver on black. When you touch it, it is a smudge. The heat
      has started on the canvas.
    do:
      - flag: receipts-gone
      - remove_challenge: receipts
      - {place_token: fire, at: booth}

  awning-falls:
    title: Last Week’s Rain
    text: >
      The guild put it up so that the queue should not be seen from the street. You kick out the pole and step
      back. Sixty gallons of green water come down in one piece, followed by the canvas, followed after some
      thought by a frog.
    do:
      - remove_challenge: awning
      - {damage: 3, to: {each: enemy, range: 0}}
      - {lose_actions: 1, to: {each: enemy, range: 0}}
      - {place_token: water, at: queue}

  closed-for-lunch:
    title: Carried Over
    picture: tallyman
    text: >
      The Tallyman sits up, takes a little jar from his waistcoat and drinks off somebody’s good night’s sleep.
      His eye unblacks. “I have never once had to ask, you know,” he says. “They come to me. You might consider
      what they would do if I were shut.” He goes in to give evidence. His bailiff has no present use
      for a tipstaff.
    do:
      - take: bailiffs-tipstaff
