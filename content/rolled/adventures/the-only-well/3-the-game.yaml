encounters:
  the-game:
    title: Three Hands of Drought
    map: last-drop
    start: start
    spend_time: false
    text: >
      There is a fountain in the card room. Mr Vesey sits with his back to it, in a white suit, beside a glass of iced
      water. “The game is Drought,” he says. “You stake fifty head a hand. Win three, and you may have the well, deed
      and all. I mention it because nobody has.” The dealer breaks a seal. “I should say that I never fall for the
      same thing twice.”
    goal: Win 3 hands for the deed. Each way can be tried once, and each loss costs 1 from the herd. Stop when you like.
    tracks: [hands-won, herd]
    watchers:
      three-hands:
        if: {flagged: hands-won, at_least: 3}
        text: That is three hands.
        do: {read: deed-and-all}
    challenges:
      bluff:
        name: Raise on Nothing
        at: seat
        text: You hold a two, a five, and the card with the rules on it.
        free: true
        if: &stake {all: [{flagged: herd}, {flagged: hands-won, at_most: 2}]}
        roll: {check: bluff, opponent: Mr Vesey, rolls: 6, success: he-folds, failure: he-calls}

      call:
        name: Call His Bluff
        at: table
        text: He has pushed in a week’s water without looking at his cards.
        free: true
        if: *stake
        roll:
          check: insight
          opponent: Mr Vesey
          rolls: 7
          bonus: {add: 5, if: {flagged: knows-the-tell}}
          success: he-sips
          failure: he-had-them

      deal:
        name: Improve the Deal
        at: dealer
        text: It is your cut. If the dealer sees, he will be ready for you when the trouble starts.
        free: true
        if: *stake
        roll: {check: sleight, opponent: The dealer, rolls: 5, success: five-clouds, failure: up-the-sleeve}

      count:
        name: Play the Odds
        at: stake
        text: There are only forty cards, and a careful person could keep track of them.
        free: true
        if: *stake
        roll:
          check: [learning, notice]
          dc: 18
          bonus: {add: 5, if: {flagged: knows-the-marks}}
          success: arithmetic
          failure: forty-one

      drink:
        name: Match Him Glass for Glass
        at: bar
        text: Whisky is cheaper than water here. No skill helps with this, only Constitution.
        free: true
        if: *stake
        roll: {check: con, opponent: Mr Vesey, rolls: 3, success: wrong-glass, failure: two-tables}
    exits:
      - label: Get up from the table
        do: {go: closing-time}

entries:
  he-folds:
    title: Nothing at All
    picture: superintendent
    text: >
      You raise, and yawn, and ask the dealer whether the well comes with the bucket. Mr Vesey looks at you for as long
      as it takes a piece of ice to turn over. He lays three kings face down. “I should like to know,” he says. You
      tell him that looking is five dollars.
    do:
      - remove_challenge: bluff
      - flag: hands-won

  he-calls:
    title: The Card with the Rules
    picture: superintendent
    text: >
      You raise with a perfectly steady hand. Under the table your boot is going like a sewing machine, and it sets
      the ice tinkling in his glass. He calls with a pair of threes. Outside, a gate creaks, and you hear fifty head
      being counted through it.
    do:
      - remove_challenge: bluff
      - {flag: herd, by: -1}

  he-sips:
    title: A Small Sip
    picture: superintendent
    text: >
      You wait. The fountain patters. Mr Vesey, who is not thirsty, and has not been thirsty for a year, lifts his
      glass and wets his lip. You call with a nine, and the nine is good. Over by the door somebody starts to cheer,
      and turns it into a cough.
    do:
      - remove_challenge: call
      - flag: hands-won

  he-had-them:
    title: He Had Them
    picture: mrs-oddie
    text: >
      Nobody could be so calm who really had the cards, you reason. He turns them over one at a time, and he really has
      them. “Those were the ones with the curly faces,” says Mrs Oddie, behind your chair. “I’m not blaming you. I’m
      just telling you which ones they were.”
    do:
      - remove_challenge: call
      - {flag: herd, by: -1}

  five-clouds:
    title: Somebody Else’s Hand
    picture: house-dealer
    text: >
      The pack has been stacked with such care that it seems a shame to disturb it, so you move it by just one card.
      Everything that was meant for Mr Vesey comes to you. The dealer watches four aces go by to the wrong address, and
      can hardly say how he knows.
    do:
      - remove_challenge: deal
      - flag: hands-won

  up-the-sleeve:
    title: Professional Interest
    picture: house-dealer
    text: >
      “No, no,” says the dealer, pained. “The little finger goes under.” He reaches over and takes the ace out of your
      cuff, and puts it back into his own. The hand is forfeit. When he picks up the pack again, he does it with his
      left, and the right stays under the table.
    do:
      - remove_challenge: deal
      - flag: caught
      - {flag: herd, by: -1}

  arithmetic:
    title: Arithmetic
    text: >
      You fold eleven times running, and people drift away to look at the fountain. On the twelfth deal you know where
      every card in the pack must be, including two that are in the dealer’s waistcoat. You bet like somebody paying a
      bill, and collect.
    do:
      - remove_challenge: count
      - flag: hands-won

  forty-one:
    title: Forty-One
    text: >
      You keep count beautifully. All four queens have gone, so he cannot have a queen, and you stake fifty head on it.
      The fifth queen has a slightly different back, and a kind face. It is explained to you that she is a local rule.
    do:
      - remove_challenge: count
      - {flag: herd, by: -1}

  wrong-glass:
    title: Out of Practice
    picture: superintendent
    text: >
      He cannot refuse a toast to the Company, or to its directors, whom you take one at a time. A year of pure water
      has left him with no defences. At the Assistant Treasurer he throws away a winning hand and bets heavily on his
      coaster.
    do:
      - remove_challenge: drink
      - flag: hands-won

  two-tables:
    title: Two Tables
    text: >
      It is made from cactus, and some of the cactus is still in it. After the fourth glass you have six excellent
      cards, and after the fifth you have twelve. You lay them all down, with a short speech. It seems that they were
      the same three.
    do:
      - remove_challenge: drink
      - {flag: herd, by: -1}

  deed-and-all:
    title: Deed and All
    picture: superintendent
    text: >
      Nobody breathes. Mr Vesey takes the deed from his breast pocket and signs it over, and blots it, in front of the
      whole town. “There,” he says. “It is yours for as long as you live.” He picks up his glass, and has a word with
      Tiny on the way out.
    do:
      - xp: 100
