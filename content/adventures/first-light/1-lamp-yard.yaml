encounters:
  lamp-yard:
    title: The Lamplighters’ Yard
    map: lamp-yard
    scene: lamp-yard
    start: start
    text: >
      “Maud Tolliver,” she says, “for those who don’t know. I’m the guild. There were thirty of us.” She
      points her chin at a red speck on a crag across the marsh. “That’s the ember. While it lives, the
      light will take again easy. I sent the boy ahead with the oil cart two hours ago, and I shouldn’t
      have. Take what you need from the yard, but the oil in those lanterns is all the night you’ve got.”
    goal: Gather what you can, then leave by the marsh gate. Reach the beacon’s ember before Time 7.
    challenges:
      maud:
        name: Get More out of Maud
        at: maud
        text: She is indoors, banging pots. She knows who keeps the Heron Light, and where the good bottle is.
        roll:
          skill: diplomacy
          results: {0: maud-snaps, 3: maud-relents, 6: maud-confides}

      ledger:
        name: Search the Counting Room
        at: ledger
        text: The route book would warn you what waits on the road. It is under ninety years of teetering accounts.
        roll:
          skill: perception
          results: {0: ledger-avalanche, 3: ledger-route, 6: ledger-payments}

      jars:
        name: Examine the Oil Store
        at: jars
        text: Hundreds of jars glow with no wick in them. One would make a fierce fire, if it can be handled safely.
        roll:
          skill: arcana
          results: {0: jars-spill, 4: jars-names}

      herbs:
        name: Pick Over the Herb Garden
        at: herbs
        text: The guild grew something here to keep a head clear in the fog. The beds are mostly bindweed now.
        roll:
          skill: [medicine, nature]
          results: {0: herbs-nettles, 4: herbs-rosemary}
          star_successes: 1

      well:
        name: Haul Up the Well Rope
        at: well
        text: Something with a sleeve is hanging down there, and it is as heavy as armor. The rope is rough.
        roll:
          skill: athletics
          results: {0: well-slips, 5: well-coat}

      gate:
        name: Look Out from the Gate
        at: gate
        text: The causeway starts here. It costs nothing to look.
        free: true
        read: gate-view
    exits:
      - label: Go out by the marsh gate
        do: {go: causeway}

entries:
  maud-snaps:
    title: A Short Answer
    picture: maud
    text: >
      “What else should you know? That it’s getting later.” She has scoured the same pan since you came
      in. On the table are two bowls, and one has a small spoon in it. You ask the boy’s name, and that
      is the wrong thing or the right one. “Pim,” she says, and shuts the door on you.
    do:
      - remove_challenge: maud

  maud-relents:
    title: From Behind the Flour
    picture: maud
    text: >
      You dry while she washes. After the third pan she reaches behind the flour crock and brings out a
      bottle with no label. “For the boy, if he’s cold. For you, if he isn’t. Don’t sip it, it only
      gives your tongue time to object.”
    do:
      - remove_challenge: maud
      - take: sloe-cordial

  maud-confides:
    title: Thirty-One Years
    picture: maud
    text: >
      She sits down all at once. “Edric Sallow keeps that light. Thirty-one years, and never a minute
      dark. He didn’t let it go out, so somebody put it out, and he’s been in the fog ever since.” She
      pushes a bottle across the table. “If he doesn’t know himself, you tell him who he is.”
    do:
      - remove_challenge: maud
      - flag: knows-the-name
      - take: sloe-cordial

  ledger-avalanche:
    title: Ninety Years of Accounts
    text: >
      You pull at a promising spine and the whole shelf comes with it. When the dust settles you have
      learned the price of wicks in the year of the great frost, and have a lump on your head. The route
      book must be somewhere in the heap, which is at least now all in one place.
    do:
      - damage: 1

  ledger-route:
    title: The Route Book
    text: >
      It is holding up the short leg of the desk. Generations of lamplighters have marked the causeway
      with their grievances: loose slab, wasps, loose slab. The newest note is in a child’s round hand.
      “Dogs in the reeds by the bridge. Not nice dogs.” They will not take you by surprise.
    do:
      - remove_challenge: ledger
      - flag: knows-the-marsh

  ledger-payments:
    title: The Other Book
    text: >
      The route book warns of dogs by the bridge. Beneath it lies a thinner book, much handled. Widow
      Ames, fourpence. Ned Harrow, sixpence, and his rent forgiven. Every name is from the poor end of the
      valley. The column that should say what they sold has been left blank for ninety years.
    do:
      - remove_challenge: ledger
      - flag: knows-the-marsh
      - record: read-the-ledger

  jars-spill:
    title: Somebody’s Summer
    text: >
      The stopper comes out too easily and oil runs over your wrist. For one breath you are six years old on
      top of a hay cart, in a field you have never seen, and perfectly happy. Then it catches fire. Beating
      out your sleeve, you see that the jar has somebody’s name on it. They all have.
    do:
      - remove_challenge: jars
      - {damage: 1, type: fire}
      - record: read-the-jars

  jars-names:
    title: Turned to the Wall
    text: >
      Every jar has its label turned to the wall. You turn a few back. “Widow Ames. Her wedding.” “Tom
      Reeve. Learning to swim.” Whatever was pressed to make this oil, it was not olives, and it will burn
      hotter than anything you have ever handled. You find one with a sound stopper.
    do:
      - remove_challenge: jars
      - record: read-the-jars
      - take: jar-of-oil

  herbs-nettles:
    title: Mostly Nettles
    text: >
      By lantern light one leaf is much like another, and you identify the nettles by touch. Still, you
      have cleared the bindweed off a row of slate markers, and whoever looks next will know
      which end of the bed to start from.
    do:
      - give: {skill_dice: 1, skill: [medicine, nature]}
        to: party
        until: encounter

  herbs-rosemary:
    title: For Remembering
    text: >
      Behind the beehives one woody old bush has been kept weeded. The slate at its foot says ROSEMARY, and
      under that, in case the gardener should ever need telling, YOU PLANTED THIS. One sniff, and you could
      name everyone you were at school with. You cut a sprig.
    do:
      - remove_challenge: herbs
      - take: rosemary-sprig

  well-slips:
    title: Nearly
    text: >
      You get it almost to the top, and then it lifts one arm, and you let go. The rope burns through your
      hands, and there is a long rattle and a splash. “It’s only a coat,” Maud calls from the kitchen. “I’m
      soaking it.”
    do:
      - damage: 1

  well-coat:
    title: Washing Day
    text: >
      Hand over hand you raise a lamplighter’s greatcoat, so stiff with old tallow that it stands up by
      itself on the cobbles. Maud looks out of the window. “That was my husband’s. It turned a boar once.
      Go on, it’s no use to me, I can’t lift it.”
    do:
      - remove_challenge: well
      - take: lamplighters-coat

  gate-view:
    title: The Way Ahead
    scene: causeway
    text: >
      Two wheel tracks run out along the causeway, with small bootprints between them. Beyond lie a
      bridge, a drowned chapel and the crag. You judge that there will be a fight on the road and another
      at the top, and each will cost 1 Time. That leaves 4 to spend, here or on the way, if the ember is
      to live.
    do:
      - remove_challenge: gate
