encounters:
  bolter-green:
    title: Bolter’s End
    map: bolter-green
    scene: dry-mill
    start: start
    shop: true
    text: >
      Carts of unground corn stand all round the green, and the inn is serving boiled wheat. “Barnabas Cobb,
      miller, last seen yesterday,” says Mistress Tench. “Find him, find the water, and find out who is to be
      written to. You may draw five gold pieces for equipment, and I shall want receipts. Wick will carry the
      pole.” She unfolds a camp stool. “I should be indoors by sunset, if I were you.”
    goal: Ask about, buy what you need, and go to the mill. The sun sets at Time 8, and getting in will take about 4.
    setup:
      - earn: 5 gp
    challenges:
      taproom:
        name: Listen in the Taproom
        at: taproom
        text: Everybody has a theory, and the oldest have their grandmothers’ theories too.
        roll: {check: diplomacy, action: gather-information, dc: 14, success: skipping-rhyme, failure: theories}

      groats:
        name: Play Old Jabez at Shove-Groat
        at: taproom
        text: His lucky piece is not a coin. It is brass, with a crossed wheel on it. The stake is five silver.
        if: {can_pay: 5 sp}
        roll: {check: [thievery, deception], lore: gambler, dc: 16, success: tally-won, failure: tally-lost}

      daughter:
        name: Help Letty Cobb at the Well
        at: well
        text: The miller’s daughter is winding up an empty bucket, again. She has no use for gentry or for pity.
        cards: {waterskin: letty-thaws}
        roll:
          check: diplomacy
          action: make-an-impression
          dc: 15
          bonus: {add: 2, if: {has: ordinary-clothing}}
          success: letty-thaws
          failure: letty-winds

      pedlar:
        name: Lift the Key from the Pedlar’s Tray
        at: pedlar
        text: His stock is all rather muddy, and the big iron key has a label on it that says MILL.
        cards: {mage-hand: key-lifted}
        roll: {check: thievery, action: steal, dc: 15, success: key-lifted, failure: key-bought}

      fence:
        name: Talk Shop with the Pedlar
        at: pedlar
        text: The chalk mark on his stall means “no questions”. Somebody in the trade might get answers.
        roll: {check: deception, lore: criminal, dc: 17, success: trade-secrets, failure: wrong-handshake}

      barley:
        name: Look at the Top Field
        at: barley
        text: All the barley in the parish is yellow, except for one green stripe on the hill.
        roll: {check: nature, lore: farmhand, action: recall-knowledge, dc: 15, success: green-stripe, failure: good-muck}
    exits:
      - label: Walk down the lane to the mill
        do: [{travel: 1}, {go: mill-pond}]

entries:
  skipping-rhyme:
    title: One for the Hook
    text: >
      You buy a round, and sit through witches, foreigners and the moon. Then a very old woman says that it is the
      Sluicemen, who made the mere and never got their notice. She beats time on the table. “One for the hook and
      two for the line, three for the Sluiceman going to dine. We skipped to that. They’d drop anything for three
      bells, Gran said. They’d drop a baby.”
    do:
      - remove_challenge: taproom
      - flag: knows-the-bell

  theories:
    title: Theories
    text: >
      You ask what became of the water, and the room divides. By the time that the smith has been pulled off the
      sexton, you have paid for a round and a stool, and learned that it is either the government or a very large
      beaver. Somebody in the corner was trying to say something, and may try again.
    do:
      - pay: 3 sp

  tally-won:
    title: Number Sixty-One
    text: >
      Jabez breathes on the board before his own shots, and not before yours. You wipe it with your sleeve, and
      take three games running. He parts with his lucky piece like a man having a tooth out. It came up in a
      bucket, he says. It reads SLUICEMEN’S COMPANY, RELIEF HAND, 61, and it is wet, and stays wet.
    do:
      - remove_challenge: groats
      - flag: has-the-tally

  tally-lost:
    title: Beginner’s Luck
    text: >
      You win the first game easily, and the whole room turns its chairs round to watch the second. Your groats
      stop dead, or shoot off the end into the cat. Jabez, who is ninety, drops your five silver into a stocking
      that is already as long as his leg, and asks whether you would care to get it back.
    do:
      - pay: 5 sp

  letty-thaws:
    title: Letty
    text: >
      You get some water into her bucket, and say nothing hopeful. “He went down the wheel pit with a candle and his
      dinner,” she says at last. “I went after, and there’s an iron door, shut. Then the mudlarks came and I ran.”
      She pulls two bottles out of her apron. “They’re for his chest. He sings when he’s frightened. If you hear
      hymns, hurry.”
    do:
      - remove_challenge: daughter
      - {take: minor-healing-potion, count: 2}

  letty-winds:
    title: Everybody Is Sure
    text: >
      You tell her that you are sure he is all right. “Everybody is,” says Letty. “It’s wonderful how sure they
      are. It saves them going to look.” The bucket comes up with a snail in it. She takes the snail out, sets it
      in the shade, and lets the bucket down again with her back to you.
    do:
      - remove_challenge: daughter

  key-lifted:
    title: Stolen Goods
    picture: wick
    text: >
      While the pedlar is explaining that a doorknob is an antique, the key leaves the tray and goes up a sleeve.
      “Is it stealing if it was stolen?” says Wick, not quietly, but by then you are across the green. Mistress
      Tench enters it as “recovered”, and does not ask for a receipt.
    do:
      - remove_challenge: pedlar
      - flag: has-the-door-key

  key-bought:
    title: A Keen Customer
    text: >
      The key is tied to the tray, and the tray is tied to the pedlar. He arrives with it, nose to nose with you.
      “I can see that you’re keen,” he says. “It’s two gold to the keen. Or there’s the constable, who’s my
      brother.” He does at least wrap it up.
    do:
      - remove_challenge: pedlar
      - pay: 2 gp
      - flag: has-the-door-key

  trade-secrets:
    title: Wholesale
    text: >
      You scratch your ear in the proper way, and he drops the accent. He buys off a mud-wife, who is stripping the
      mill with her nephews. “And she’s put my prices up, so here’s a present. They can’t swim. You shout ‘Bore
      up!’ near that cart, and see who stays.” He throws in the mill key, as between professionals.
    do:
      - remove_challenge: fence
      - remove_challenge: pedlar
      - flag: knows-the-cry
      - flag: has-the-door-key

  wrong-handshake:
    title: Out of Date
    text: >
      You give him the sign that was good in the city three years ago. Out here it seems to mean that you have come
      about his sister. He puts the shutter half down, and says through the gap that everything on this stall was
      left to him by an aunt.
    do:
      - remove_challenge: fence

  green-stripe:
    title: Uphill
    picture: wick
    text: >
      The stripe runs dead straight from the hilltop to the mill, and when you push Wick’s pole in, the hole fills.
      There is a tunnel under this field, so full that it is sweating through its roof. You pace it, and mark where
      a side pipe leaves it. “So it isn’t a drought,” says Wick. “Who’s got it, then?”
    do:
      - remove_challenge: barley
      - flag: knows-the-spring
      - xp: 30

  good-muck:
    title: Muck
    text: >
      You crumble the soil and smell it, and conclude that somebody once drove a leaking dung cart up this hill in a
      remarkably straight line. It is only on the way down that you find that you are wet to the knees, and by then
      the farmer has let out his dog.
    do:
      - remove_challenge: barley
