encounters:
  old-nan:
    title: Old Nan
    map: furnace-hall
    scene: furnaces
    start: old-nan
    text: >
      The oldest furnace comes up to your chest, and is built of river stones. It has no flue, no hopper and no
      soot. Two benches face it, worn into hollows by three hundred years of stokers eating their dinners and
      running down the foreman. One coal burns in it. Under the grate is a crawlway, with something square at
      the end, and spilt melt is finding its way in through the cracks.
    goal: Get the book from under the furnace. Three scorches will destroy it. Then go up.
    tracks: [jars, scorched]
    challenges:
      crawl:
        name: Crawl under the Furnace
        at: ash-pit
        text: It is a book, and the gap is hardly wider than you are. Each failure scorches it.
        roll:
          skill: [acrobatics, stealth, thievery, athletics]
          results: {0: crawl-stuck, 5: book-out}
          bonus:
            - {dice: 2, if: {ancestry_or_background: halfling}}
            - {dice: 1, if: {party_has: stokers-shovel}}

      dam:
        name: Bank Ash against the Melt
        at: west-walk
        text: Find where it is getting in, and you can undo a scorch. There is ash enough for one try.
        if: {all: [{flagged: scorched}, {not: {recorded: found-the-book}}]}
        roll:
          skill: [perception, nature]
          results: {0: dam-floats, 5: dam-holds}

      coal:
        name: Ask the Coal to Come with You
        at: old-nan
        text: It brightens whenever one of you speaks. Tongs go straight through it.
        roll:
          skill: [religion, diplomacy]
          results: {0: coal-dims, 6: coal-comes}
          bonus: {dice: 2, if: {any: [{recorded: found-the-book}, {ancestry_or_background: ballad-singer}]}}
    watchers:
      burned:
        if: {flagged: scorched, at_least: 3}
        text: The melt reaches the book.
        do: {read: book-burns}
    exits:
      - label: Climb to the wharf
        do:
          - if: {all: [{flagged: sorted, at_least: 3}, {flagged: jars}]}
            then: {read: barges-leave}
            else:
              if: {flagged: jars}
              then: {read: jars-stay}
              else: {read: nothing-left}
          - read: two-lights

entries:
  crawl-stuck:
    title: As Far as the Hips
    text: >
      You get in as far as the hips, and your fingertips just stir the cover. A bright thread of melt comes down
      the wall beside your face and lays itself along the spine. The others pull you out by the ankles, smelling
      of burnt leather, some of it yours.
    do:
      - flag: scorched
      - {damage: 1, type: fire}

  book-out:
    title: The First Lamplighter’s Book
    picture: first-lamplighter
    text: >
      You breathe out, stay that way, and come back with it in your teeth. It is the beacons’ first account
      book, and there is no column for oil. “Heron: Widow Crake, on her courting, till two. Burned well. Otter:
      the miller’s boy, about a pike.” The same people come back week after week, and the widow is still
      telling her courting nine years on. She had not lost a word of it.
    do:
      - remove_challenge: crawl
      - remove_challenge: dam
      - record: found-the-book
      - take: first-lamplighters-book
      - read: loose-leaf

  loose-leaf:
    title: A Loose Leaf
    text: >
      A sheet falls out, on guild paper, ninety years old. “The sitters are unpunctual, and some nights nobody
      comes. The new pressed oil is dependable, and can be stored. Resolved, that this book be put where it will
      not confuse the apprentices.” So the first beacons burned on talk. Old Nan has been living on the stokers’
      dinner hour ever since.

  dam-floats:
    title: The Wrong Crack
    text: >
      You build a very fair wall across the widest crack, and pat it smooth. The melt comes out of a mousehole
      behind you, picks up the wall and carries it away in one piece. That was all the ash.
    do:
      - remove_challenge: dam
      - {damage: 1, type: fire}

  dam-holds:
    title: Ask the Crickets
    text: >
      The hearth crickets are all leaving by the left, so you look on the right, and there it is, coming in
      behind a loose stone. You ram the gap with wet ash and somebody’s dinner. Under the furnace, the smoking
      stops.
    do:
      - remove_challenge: dam
      - {flag: scorched, by: -1}

  book-burns:
    title: A Square of Ash
    text: >
      The crawlway lights up from end to end. The book opens by itself in the heat, and turns its pages for you,
      much too fast. It seems to be a list of people’s names, and of how late they stayed. Then there is a square
      of ash, under an inch of glass.
    do:
      - remove_challenge: crawl
      - remove_challenge: dam

  coal-dims:
    title: A Few Suitable Words
    text: >
      You address it with respect, in words that have been used on many such occasions. It sinks to a dull red,
      like an aunt in a sermon. It has had three centuries of who said what to whose wife, and it will wait for
      the morning shift.
    do:
      - remove_challenge: coal

  coal-comes:
    title: What Happened Next
    text: >
      You run out of anything suitable, and tell it about the worst pair of shoes that you ever owned. It creeps
      to the front of the grate. You stop just before the part with the goose, and hold out your lantern, and
      half of it breaks off and hops in to hear the end.
    do:
      - remove_challenge: coal
      - take: founders-coal

  barges-leave:
    title: Upriver, Downriver and the Fen
    picture: maud
    text: >
      Three barges slide out of the water gate, lighting the undersides of the bridges. The first stop is only
      across the canal. You watch a woman in curl papers take a jar, read it and draw the cork. She stands there.
      Then she goes indoors, and you hear her waking her husband to tell him. “I bought that one,” says Maud.
      “Threepence.” She blows her nose.
    do:
      - record: jars-returned
      - if: {recorded: promised-the-jars}
        then: {record: promises-kept}

  jars-stay:
    title: Left till Called For
    picture: maud
    text: >
      What is left of the jars is still down there in the dark, unsorted, talking among itself. Maud locks the
      water gate and chalks NOT TO BE BURNED on it. “They’ll keep,” she says. “It’s the people that won’t. Half
      of them are my age.” The bargemen have been waiting for orders, and now they go home to bed.

  nothing-left:
    title: Empties
    picture: maud
    text: >
      You come up through the vault, and your own footsteps are all that you can hear in it. On the wharf,
      scraps of label are coming down like the start of snow. Maud is catching those that she can. She does not
      ask how it went. “Somebody ought to have a list,” she says.

  two-lights:
    title: Everybody’s at the Owl
    scene: owl-light
    picture: pim
    text: >
      Pim comes along the towpath on a borrowed pony. “The fog’s over the low road, and everybody’s gone up to
      the Owl. Miss Vane went to put it out, only there were children asleep all up the stairs, so she’s cutting
      bread. And the Lord Chandler’s marching there, with knights, and presses on carts. He says that his
      candle’s come out too small, so he’ll have to ask everyone.”
    do:
      - read: the-other-light

  the-other-light:
    title: One Too Many
    scene: lost-village
    picture: maud
    text: >
      Maud is facing the other way. Far out in the Hush, where there has been nothing for ninety years, is a
      yellow speck. “That’s the first village it took,” she says. “Nobody’s carried oil there since before I was
      born. So what’s that burning?” She trims your four wicks. “You can stand in front of Crale, or you can go
      and find out. You’ll not have the night for both.”
    do:
      - finish: won
