encounters:
  wharf:
    title: Chandlery Wharf
    map: chandlery-wharf
    scene: furnaces
    start: start
    text: >
      The last barges are being emptied, and the cobbles are too hot for the cat. Maud has got here before
      you and is sitting on a bollard. “Oil goes to the candle, glass goes down the gutters,” she says. “The
      melt, they call it. It’s steered with sluices, and it doesn’t care who’s steering.” A notice on the
      chute house promises full blast at the whistle, and a ham for every man.
    goal: Prepare, then go down. Three fights lie below, at 1 Time each, and the whistle blows at Time 8.
    tracks: [jars, sorted]
    setup:
      - read: maud-lends
      - if: {not: {is_class: cleric}}
        then: {read: wet-sacking}
      - if: {recorded: jars-saved}
        then: {read: barrows}
      - if: {recorded: press-broken}
        then: {add_challenge: screw}
    challenges:
      beer:
        name: Talk to the Beer Woman
        at: beer-stall
        text: She sends eleven gallons down to the night shift, and is married to some of it.
        roll:
          skill: diplomacy
          results: {0: beer-short, 5: beer-drawn, 8: beer-husband}
          bonus:
            - {dice: 2, if: {recorded: trade-public}}
            - {dice: 2, if: {ancestry_or_background: innkeeper}}

      key:
        name: Lift the Sluice Key
        at: sluice-office
        text: The sluice master is asleep on it. It can turn any sluice below without a roll.
        roll:
          skill: thievery
          results: {0: key-missed, 6: key-lifted}

      gearing:
        name: Work Out the Gearing
        at: chute-house
        text: The rods that drive the sluices all pass through here. Understand them, for a die more at every one.
        roll:
          skill: [perception, arcana]
          results: {0: gearing-bites, 6: gearing-clear}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: lock-keeper}, {ancestry_or_background: miller}]}}

      coal-hole:
        name: Scout the Coal Hole
        at: coal-yard
        text: The stair is watched. If this comes out behind the stokers, you will move first.
        roll:
          skill: stealth
          results: {0: coal-slides, 6: coal-quiet}
          bonus: {dice: 2, if: {ancestry_or_background: sweep}}

      screw:
        name: Drop the Press Screw down the Chute
        at: cart-yard
        text: The press that you broke has come here as scrap. Its screw would foul the hoist that feeds the furnaces.
        hidden: true
        roll:
          skill: athletics
          results: {0: screw-rolls, 5: screw-drops}
    exits:
      - label: Go down to the casting floor
        do: {go: casting-floor}

entries:
  maud-lends:
    title: Eleven Years Old
    picture: maud
    text: >
      She hangs a pair of smoked goggles round the nearest neck. “I was prenticed down there. Three big
      furnaces, Faith, Thrift and Prudence, and you’ll not put them out with water. Give them their own glass
      to swallow.” She does not let go of the strap. “There’s a little old one in the corner. We used to eat
      our dinners by it. I never once saw it fed. I’ve been wondering about that, lately.”
    do:
      - take: smoked-goggles

  wet-sacking:
    title: Nobody in Orders
    picture: maud
    text: >
      Maud counts you again. “And which of you says the prayers? None. Four of you, going down there, and not
      one that can mend a burn.” She hauls an armful of coal sacks through the river and drops one over each
      head. “It’s what we had as prentices. It halves the heat, and you’ll smell of it till you’re married.”
    do:
      - flag: in-wet-sacking

  barrows:
    title: People with Barrows
    text: >
      Somebody coughs. The lane behind you is full of wheelbarrows. Word has gone round of what you carried
      out of the Tallow Barns, and that it was given back for nothing, and here are the neighbours. “We can’t
      fight,” says a man with a pillow in his barrow. “But we know where everybody lives.” They will load one
      barge at the water gate, or two if you saved four jars or more.
    do:
      - {flag: sorted, by: {per_record: jars-saved, every: 4, plus: 1, at_most: 2}}

  beer-short:
    title: A Ham Is a Ham
    text: >
      “I’ve five at home,” she says, “and a ham is a ham. You go and be right somewhere else.” She wipes the
      counter where you leaned on it. A moment later you see her bend to the grating and call something down,
      and it is a very good description of you.
    do:
      - remove_challenge: beer
      - {lose_actions: 1}

  beer-drawn:
    title: A Handful of Salt
    text: >
      “He comes home and tells me about our trip to the sea,” she says. “We’ve never been. They breathe it in,
      you see, down there.” She draws a can, throws in a handful of salt and will not take your penny. “Hit
      him on the left, if you must. He sleeps on the right.”
    do:
      - remove_challenge: beer
      - take: stokers-salt-beer

  beer-husband:
    title: Albert
    text: >
      You ask whose name he says in his sleep, and she tells you that it is a different one every night. She
      stands a moment. Then she gets down on her knees at the grating. “ALBERT!” Far below, a shovel is laid
      down. He passes you on the stair, carrying his boots, and she gives you his beer.
    do:
      - remove_challenge: beer
      - flag: shift-thinned
      - take: stokers-salt-beer

  key-missed:
    title: A Sound Sleeper
    text: >
      You draw it out from under him an inch at a time, and find that it is chained to the stove. The chain
      has been there all evening. You get out of the door before you make any noise about your hand, and
      behind you he turns over on to the key for good.
    do:
      - remove_challenge: key
      - {damage: 3, type: fire}

  key-lifted:
    title: Two Feet of Iron
    text: >
      It is two feet long, and he has it under his cheek. You feed in a poker from one side as the key comes
      out at the other. He smiles, and says, “Lovely, Mother,” in the voice of a little girl. He has worked
      over the vents for nineteen years.
    do:
      - remove_challenge: key
      - take: sluice-key

  gearing-bites:
    title: The Third Rod
    text: >
      You follow the third rod with your finger as far as a pair of cogs, which take an interest in your
      sleeve. By the time that you have got your arm back you have lost your place, but you can tell the next
      person which rod to leave alone.
    do:
      - damage: 2
      - {give: {skill_dice: 1, skill: [perception, arcana]}, to: party, until: encounter}

  gearing-clear:
    title: Lift, Then Turn
    text: >
      Every rod hops before it twists. There is a catch under each wheel, so that no drunk can lean on it and
      flood the floor: you lift, and then you turn. You make the others practise on a cartwheel until they are
      sick of you.
    do:
      - remove_challenge: gearing
      - flag: knows-the-sluices

  coal-slides:
    title: Half a Ton
    text: >
      You put one foot on the slope, and half a ton of best nuts sets off ahead to announce you. The others
      catch you by the belt. From the bottom a voice thanks you for the coal, and a hatch is bolted.
    do:
      - remove_challenge: coal-hole
      - damage: 2

  coal-quiet:
    title: Between Shovels
    text: >
      The stokers shovel in time, and a person who moves only on the scrape cannot be heard at all. You go down
      far enough to count the backs of their necks. The hole comes out under the stair, beside a row of dinner
      cans.
    do:
      - remove_challenge: coal-hole
      - flag: by-the-coal-hole

  screw-rolls:
    title: Left-Hand Thread
    text: >
      You get it moving, and being a screw it travels in a curve. It goes over your foot, through the end of a
      coal cart and into the canal. It seems to have been waiting for the chance ever since you broke it.
    do:
      - remove_challenge: screw
      - damage: 3

  screw-drops:
    title: Some Use at Last
    text: >
      You walk it to the lip on crowbars and let go. It rings on every landing. Then comes a long, expensive
      crunch, and the rattle of the buckets slows to a limp. When you reach the furnaces, no jars will go into
      them for the first two rounds.
    do:
      - remove_challenge: screw
      - flag: hoist-fouled
