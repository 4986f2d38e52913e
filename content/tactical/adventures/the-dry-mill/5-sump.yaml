encounters:
  sump:
    title: The Screens
    map: wheel-pit
    scene: brick-hall
    start: ledge
    light: dark
    traits: underground
    text: >
      The passage ends at a mess room, with mugs on hooks, and beyond that the floor slopes into black water. Out in the
      middle is an iron cage, where whatever the river brings is put to drain. It holds some branches, a drowned ewe and
      a floury hat. A candle end is stuck on the top bar. From somewhere below comes the slow clank of a winch.
    goal: Free the miller, or drain the sump by opening the gate. Getting there and fighting will take 3 Time.
    setup:
      - xp: 120
      - if: {flagged: miller-lost}
        then: [{remove_challenge: reach}, {remove_challenge: inlet}]
        else: {read: cobb-found}
    secrets:
      warm-locker:
        name: A locker that is not as cold as the others
        at: locker
        by: [detect-magic, search]
        dc: 19
        found: {add_challenge: locker}
    challenges:
      reach:
        name: Swim Out to the Cage
        at: miller
        text: The water is cold enough to stop your breath, and it pulls toward the bars.
        roll:
          check: athletics
          action: swim
          dc: 15
          bonus: {add: 2, if: {party_has: rope}}
          success: at-the-cage
          failure: pulled-under

      screen:
        name: Get His Arm Out
        at: miller
        text: He reached through for the latch, and has swollen. The bars must be bent, or the hinge drawn.
        hidden: true
        cards: {crowbar: cobb-freed, oil: cobb-freed}
        roll:
          check: [athletics, thievery]
          dc: 18
          bonus:
            - {add: 2, if: {party_has: soap}, type: item}
            - {add: 2, if: {flagged: donkey-freed}}
          success: cobb-freed
          failure: bars-hold

      inlet:
        name: Stop the Inlet
        at: door
        text: The sump is filling from one pipe. If you could find it and stuff it, he would have 2 more Time.
        roll:
          check: [crafting, nature]
          dc: 19
          bonus:
            - {add: 4, if: {flagged: knows-the-spring}}
            - {add: 2, if: {has: backpack}, type: item}
          success: inlet-stuffed
          failure: wrong-pipe

      orders:
        name: Make Sense of the Standing Orders
        at: orders
        text: The book is chained to the mess table. It has nine hundred numbered paragraphs.
        roll: {check: [society, religion], action: recall-knowledge, dc: 15, success: order-212, failure: order-88}

      locker:
        name: Open the Foreman’s Locker
        at: locker
        text: It has the only padlock in the room.
        hidden: true
        cards: {crowbar: foremans-things, detect-magic: foremans-things}
        roll: {check: thievery, action: pick-a-lock, dc: 16, success: foremans-things, failure: padlock-holds}
    exits:
      - label: Take the long stair down to the gate (2 Time)
        do: [{advance_time: 2}, {go: first-gate}]

entries:
  cobb-found:
    title: Under the Hat
    picture: miller
    text: >
      The hat tips back, and there is a face under it, level with the water like a lily. “Morning,” it says. “I won’t
      shake hands. They raked me up with the rest and wrote me down as a sheep.” He waits for a ripple to go by. “It’s
      their gate that’s backing it up. I don’t like to hurry anybody.”

  at-the-cage:
    title: At the Bars
    picture: miller
    text: >
      You let the current carry you, and hit the cage feet first. There is a ledge to stand on, and you show the others
      where. Close to, Cobb is the colour of lard. His right arm goes out between two bars as far as the latch, and it
      has been there since yesterday. “I nearly had it,” he says.
    do:
      - remove_challenge: reach
      - if: {not: {flagged: miller-lost}}
        then: {add_challenge: screen}

  pulled-under:
    title: Toward the Screens
    text: >
      Three strokes out, something takes you by both ankles, quite gently, and it is only the water. You are drawn down
      a slope of iron teeth and have to climb back up them. When you surface you are where you began, and Cobb asks
      whether you are all right.
    do:
      - {damage: 1d6, type: cold}

  bars-hold:
    title: Good Iron
    picture: miller
    text: >
      You set your feet and pull until lights come. The bar gives about the thickness of a penny, and takes the skin off
      your fingers for it. “They made things properly then,” says Cobb, through his nose, since his mouth is no longer
      always available.
    do:
      - damage: 1

  cobb-freed:
    title: One Sheep
    picture: miller
    text: >
      The arm comes out with a squeak, and you tow him ashore by his apron. He lies on the mess table and runs like a
      gutter. “They’re dead, you know,” he says. “It doesn’t seem to have been passed on to them. There’s two winches,
      and they wind down as fast as you wind up, unless they’re busy. And keep out of the channel. There’s a thing with
      buckets.”
    do:
      - remove_challenge: screen
      - remove_challenge: inlet
      - flag: miller-out
      - xp: 80

  inlet-stuffed:
    title: A Bung
    text: >
      You find it under the stairs, as wide as a dinner plate and running full. You cram a pack with mugs and
      Standing Orders, and kick it in until it sticks. The pipe groans, and goes down to a dribble. On the wall of the
      sump, the wet line stops to think.
    do:
      - remove_challenge: inlet
      - flag: inlet-stopped

  wrong-pipe:
    title: The Wrong Pipe
    text: >
      There are eleven pipes, and you stop the one that is making the most noise. It swells, and sings, and returns your
      bung to you at the speed of a thrown brick. The water in the sump has taken no notice at all.
    do:
      - damage: 1d4

  order-212:
    title: Paragraph 212
    text: >
      It falls open where it has been most thumbed. “On three bells all hands shall go to dinner, whatever is in
      progress.” Under that comes 213: “No hand shall quit his post until relieved.” Somebody has worked out in the
      margin, in a shaky pencil, how many days it has been. The sum has been kept up to date.
    do:
      - remove_challenge: orders
      - flag: knows-the-bell

  order-88:
    title: Paragraph 88
    text: >
      You are referred from 12 to 340, and from 340 to Schedule C, and from there to paragraph 88, which is about
      the wearing of hats. The pages are wet, and each one that you turn comes off on your hand. Soon you have most of
      the index up your arm.
    do:
      - remove_challenge: orders

  foremans-things:
    title: The Foreman’s Things
    text: >
      The warmth is coming through a loose panel at the side, so the padlock hardly matters. Inside are a clean collar,
      two bottles from the accident box, and a pay packet that has never been opened. It is marked NETHERING, BONUS FOR
      FINISHING EARLY. He has written across it, “No.”
    do:
      - remove_challenge: locker
      - earn: 6 gp
      - {take: minor-healing-potion, count: 2}

  padlock-holds:
    title: Company Issue
    text: >
      The padlock has seven levers, and has been oiled every Saturday for two centuries. You get five of them. The sixth
      lets you think that you have it, and then drops the other five, with a small, satisfied noise like a clerk shutting
      a drawer.
