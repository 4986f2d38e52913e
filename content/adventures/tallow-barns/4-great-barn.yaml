encounters:
  great-barn:
    title: The Great Barn
    map: great-barn
    scene: tallow-barns
    start: start
    text: >
      Seven thousand jars go up into the dark, all shining, and you will have to leave them. The back doors are
      already alight. Tallow men are walking down the aisles, putting their heads to the straw. Ned backs in
      as far as the horse will go. “Weddings, top left,” he says. “Childhoods, near left. One in the loft, one
      in the cage. One each, and don’t run with them. No, do run.”
    goal: Get out before the walls follow the roof.
    spend_time: false
    tracks: jars
    setup:
      - {place_token: fire, at: back-doors}
      - if: {flagged: sacks-soaked}
        then: [{place_token: water, at: weddings}, {place_token: water, at: hayloft}]
    combat:
      goal: Carry four jars to the cart. Any not picked up bursts if a round ends with fire in its space.
      enemies:
        - {enemy: tallow-man, at: west-aisle}
        - {enemy: cinder-imp, at: back-doors}
        - {enemy: cinder-imp, at: east-aisle}
        - {enemy: tallow-man, at: threshing-floor, if: {not: {flagged: moulds-stilled}}}
      each_round:
        - if: {all: [{token: fire, at: weddings}, {not: {flagged: wedding-gone}}]}
          then: {flag: wedding-burst}
        - if: {all: [{token: fire, at: childhoods}, {not: {flagged: dog-gone}}]}
          then: {flag: dog-burst}
        - if: {all: [{token: fire, at: hayloft}, {not: {flagged: praise-gone}}]}
          then: {flag: praise-burst}
        - if: {all: [{token: fire, at: guild-cage}, {not: {flagged: winter-gone}}]}
          then: {flag: winter-burst}
        - {spread: fire, count: {per_flag: windy, plus: 2}}
      timers:
        - round: 1
          if: {flagged: sacks-soaked}
          warning: The sacks dry
          do: [{remove_token: water, at: weddings}, {remove_token: water, at: hayloft}]
        - round: 2
          do: {spawn: {enemy: cinder-imp, at: back-doors}}
        - round: 3
          do: {spawn: {enemy: tallow-man, at: back-doors}}
        - round: 5
          warning: The roof falls
          do: {damage: 2, type: fire, to: {who: party, not_at: cart-bay}}
      last_round: 5
      won:
        - read: the-roof
    challenges:
      wedding:
        name: Find the Teals’ Wedding
        at: weddings
        text: There are six hundred weddings here. One is brighter than the rest, and is humming the hymn.
        actions: 1
        track: jars
        if: &arms-free {not: {has_status: laden}}
        roll:
          skill: [perception, religion]
          results: {0: smoke, 4: wedding-lifted}
          bonus: &the-list {dice: 2, if: {flagged: has-the-list}}

      dog:
        name: Coax Out Dilly’s Jar
        at: childhoods
        text: It has been rocking since it smelled smoke, and has worked itself right to the back of the low shelf.
        actions: 1
        track: jars
        if: *arms-free
        roll:
          skill: [nature, diplomacy]
          results: {0: smoke, 4: dog-lifted}
          bonus: *the-list

      praise:
        name: Climb for Sam Oake’s Jar
        at: hayloft
        text: It is out at the end of a tie beam, where it was put to be safe from mice.
        actions: 1
        track: jars
        if: *arms-free
        roll:
          skill: [acrobatics, athletics]
          results: {0: smoke, 4: praise-lifted}
          bonus: [*the-list, {dice: 2, if: {ancestry_or_background: thatcher}}]

      winter:
        name: Open the Guild’s Cage
        at: guild-cage
        text: What lamplighters hand in is kept apart, behind a lock with a ward on it.
        actions: 1
        track: jars
        if: *arms-free
        roll:
          skill: [thievery, arcana]
          results: {0: smoke, 4: winter-lifted}
          bonus: *the-list

      cart:
        name: Hand a Jar Up to Ned
        at: cart-bay
        text: A jar is not saved until it is on the cart. Any that is still in your arms when the roof falls is lost, and the cart bay is the only shelter.
        actions: 1
        track: jars
        if: {has_status: laden}
        read: stowed
    watchers:
      wedding-bursts:
        if: {flagged: wedding-burst}
        text: The Teals’ wedding bursts. For a moment the whole barn rings with bells.
        do: [{remove_challenge: wedding}, {flag: wedding-gone}]
      dog-bursts:
        if: {flagged: dog-burst}
        text: Dilly Marsh’s jar bursts. Something barks twice, up among the sparks.
        do: [{remove_challenge: dog}, {flag: dog-gone}]
      praise-bursts:
        if: {flagged: praise-burst}
        text: Sam Oake’s jar bursts. An old man clears his throat, and does not get to say it.
        do: [{remove_challenge: praise}, {flag: praise-gone}]
      winter-bursts:
        if: {flagged: winter-burst}
        text: The jar in the cage bursts. You never saw whose it was.
        do: [{remove_challenge: winter}, {flag: winter-gone}]
      racks-bare:
        if:
          all:
            - {flagged: wedding-gone}
            - {flagged: dog-gone}
            - {flagged: praise-gone}
            - {flagged: winter-gone}
            - {not: {has_status: laden, who: party}}
        text: There is nothing more that you can carry.
        do: {end_combat: won}
    exits:
      - label: Follow the cart into the yard
        do: {go: chained-gate}

entries:
  smoke:
    title: Smoke
    text: >
      The smoke comes down, and it is full of other people. You are sick on a boat, you win a pig, you are
      kissed behind a chapel. By the time that you have coughed it all up, your sleeve is smouldering, but you
      have had your hand on the jar and can find it again.
    do:
      - {damage: 1, type: fire}
      - {give: {skill_dice: 2}, once: true}

  wedding-lifted:
    title: Will and Marian Teal. Their Wedding.
    text: >
      They sold it together, so that neither would have to be the one who remembered, and it all went in the
      same jar. You stand at the altar and watch yourself come up the aisle. It rained. Both of you think that
      you have had the better of the bargain. It weighs as much as a calf.
    do:
      - remove_challenge: wedding
      - flag: wedding-gone
      - &laden {status: laden}

  dog-lifted:
    title: Dilly Marsh, Aged Nine. Her Dog.
    text: >
      You lie on your face, pat the boards and say, “Come on, then.” The jar rolls out and bumps against your
      chin. He was brown, he ate a candle once, and he waited at the school gate every day at three. Her
      father signed for her. All the way down the aisle, something is thumping against your ribs.
    do:
      - remove_challenge: dog
      - flag: dog-gone
      - *laden

  praise-lifted:
    title: Sam Oake. What His Father Said.
    text: >
      You go out along the beam with your soles smoking, and hook it in. It is a very large jar for so little:
      a field, a finished hedge, and an old man who looks along it for some time and says, “That’ll do.” The
      valuer has noted that it only happened once. You come down the ladder without hands.
    do:
      - remove_challenge: praise
      - flag: praise-gone
      - *laden

  winter-lifted:
    title: M. Tolliver. His Last Winter.
    text: >
      The cage swings open. You know the writing on the label, and you know the kitchen. There is a bed in it,
      and a big man who has got too small for his greatcoat, and he is making you laugh. She cannot have known
      that the laughing would go too. Under the price she has put NO CHARGE.
    do:
      - remove_challenge: winter
      - flag: winter-gone
      - *laden

  stowed:
    title: On the Cart
    picture: ned-harrow
    text: >
      Ned swings it over the tailboard, wedges it with his knee and turns the label to the front. “Got you,”
      he tells it. He chalks a stroke on the side of the cart, and your arms float up by themselves.
    do:
      - end_status: laden
      - flag: jars

  the-roof:
    title: Called In to Tea
    text: >
      Ned whips up, and you go out hanging on to the tailboard and one another. Behind you the ridge beam
      breaks. Every jar goes at once, and for as long as it takes to cross the yard you can hear the whole
      poor end of the valley, singing, splashing and being called in to tea. One small jar comes bowling after
      you with its label alight. You stop it with your foot.
    do:
      - take: unlabelled-jar
