encounters:
  seal:
    title: The Seal
    map: owl-fort
    start: yard
    open_doors: [great-gate, postern]
    spend_time: false
    text: >
      The knights are sitting on their helmets, being given soup. The presses stand idle in the
      snow, and the last of the oil has gone up to the Owl. That leaves a lump of brass the size of
      an egg. Whoever holds it owns four beacons and ninety years of debts, and says what shall be burned. The
      yard has gone quiet, and is looking at your hand.
    goal: Give the guild’s seal to Maud, who knows the work, or to the valley, which pays for it.
    challenges:
      maud:
        name: Ask Maud
        at: hall-steps
        text: She is scraping wax off the steps, with her back to it all.
        free: true
        read: maud-on-the-seal
    exits:
      - label: Give the seal to Maud
        do: [{record: guild-to-maud}, {read: seal-to-maud}]
      - label: Give the seal to the valley
        do: [{record: guild-to-the-town}, {read: seal-to-the-valley}]

entries:
  maud-on-the-seal:
    title: References
    picture: maud
    text: >
      “I’d do it properly,” she says, still scraping. “I’d be quick, when it wanted somebody quick, and that lot
      couldn’t agree on which way is up. But I carried those jars for forty years, and turned the labels to the
      wall so I could get my sleep. You should have that in front of you.”
    do:
      - remove_challenge: maud

  seal-to-maud:
    title: The Guild
    picture: maud
    text: >
      She wipes her hand before she takes it. Her first order is that the presses be broken up for firewood, and it
      is done in ten minutes. Her second is that every label shall face the front. Then she ties the seal to your
      lantern with a bootlace. “Lent. It makes people jump, and you’ll have more call for that than I shall.”
    do: [{take: guild-seal}, {read: no-morning}]

  seal-to-the-valley:
    title: Any Other Business
    text: >
      You give it to the nearest person, who gives it to the next. It goes round six thousand pairs of hands, and
      comes back warm. By then there is a committee, and a rival committee. They agree on two things: that nobody
      shall be pressed who has not had a vote on it, and that you are to carry the seal for now, and sign for it.
    do: [{take: guild-seal}, {read: no-morning}]

  no-morning:
    title: Eight O’Clock
    scene: hush
    picture: pim
    text: >
      People gather on the east wall to see the sun up. The cocks crow, and after a while they try again. “It was
      due at ten to eight,” says Pim, who has written it down. “It’s gone half past.” The stars are going out from
      the bottom upward. Then you see the edge that is covering them, and how far it runs. The Hush has drawn
      itself out of every ditch and lane in the valley, and it is standing up.
    do:
      - read: four-lanterns

  four-lanterns:
    title: Four Lanterns
    scene: the-unremembered
    picture: maud
    text: >
      Over your heads the Owl sucks at the last of its oil, flutters, and shuts. Nobody screams. Six thousand
      faces turn, a few at a time, toward the only lights that are left. Maud goes along the four of you and trims
      each wick with her fingers. “Well,” she says. “It’s come to the door. Somebody had better see what it wants.”
    do:
      - finish: won
