encounters:
  high-street:
    title: The High Street
    map: nethering-street
    scene: nethering
    start: start
    text: >
      Nethering has been kept very nicely. The doors are shut, the steps are swept, and there are mussels on
      the knockers. A heap of trunks stands at the kerb, corded and labelled. From the church at the bottom of
      the hill comes the sound of thirty people trying not to cough. “If they’re dead,” Wick whispers, “has
      anybody told them? Who would you even ask for?”
    goal: Learn who is in the church, for the dead answer to their names. Find the bell’s clapper.
    challenges:
      trunks:
        name: Read the Labels
        at: cart
        text: Whoever corded these trunks meant to come back for them. The ink has run.
        if: {not: {flagged: knows-the-carrier}}
        roll: {check: [society, perception], dc: 15, success: carriers-docket, failure: labels-melt}

      oven:
        name: Open the Oven
        at: oven
        text: A green light shows round the door of the bakehouse oven, and it is ticking as if it were hot.
        if: {not: {flagged: knows-the-baker}}
        roll: {check: [religion, crafting], dc: 16, success: thirty-one-loaves, failure: cold-fire}
        cards: {winter-clothing: oven-gloves}

      ring:
        name: Study the Dry Circle
        at: herbs
        text: In the herb shop a ring of floor is as dry as biscuit. There is a book in the middle of it.
        roll: {check: [arcana, nature, occultism], action: identify-magic, dc: 16, success: sorrels-ring, failure: ring-bites}
        cards: {material-component-pouch: ring-mended}

      sorrels-book:
        name: Learn the Herbwife’s Spell
        at: herbs
        text: One page of her book is more thumbed than the rest. A wizard could get it by heart.
        hidden: true
        roll: {check: arcana, action: learn-a-spell, dc: 15, success: spell-learned, failure: spell-muddled}

      strongbox:
        name: Open the Guild’s Strongbox
        at: strongbox
        text: The Sluicemen’s toll office has one long iron box in it, about the size for a leg.
        roll: {check: [thievery, athletics], dc: 17, success: clapper-found, failure: box-holds}

      cottage:
        name: Look In at the End Cottage
        at: cottage
        text: Its door is the only one in the street that has been left on the latch.
        free: true
        read: red-wool

      loft:
        name: Rest in the Tithe Loft
        at: loft
        text: It is up a ladder, and has been full of the same dry air for two centuries. Everybody could sit down.
        read: loft-rest
    secrets:
      toll-grating:
        name: A Hinged Grating
        at: grating
        dc: 17
        found: {read: grating-seen}
        sprung: {read: grating-drops}
      ruts:
        name: Ruts in the Silt
        at: well
        by: [track, investigate]
        skill: [society, survival]
        dc: 15
        found: {read: no-cart}
      pond-hoard:
        name: A Gleam in the Horse Pond
        at: pond
        by: [search, detect-magic]
        dc: 18
        found: {read: pond-wishes}
    exits:
      - label: Go down to the church
        do: {go: the-church}

entries:
  carriers-docket:
    title: Last Load
    text: >
      The labels are pulp, but the carrier burned his mark into the cord-tags: J. PETTIFER, NOTHING TOO SMALL.
      His docket is wedged under a handle. He made nine trips that morning, and came back for a tenth with the
      horse too tired to pull. Against it he has written, “Wait for guild cart. Told the boy I’d be home for
      tea.”
    do:
      - remove_challenge: trunks
      - flag: knows-the-carrier

  labels-melt:
    title: Pulp
    text: >
      The first label comes off on your thumb like wet cake, and so does the second. You learn that somebody’s
      name had a P in it. There are a dozen trunks to go, and the ones at the bottom of the heap may have kept
      better.

  thirty-one-loaves:
    title: Thirty-One Loaves
    text: >
      You ease the damper first, and say what is said over a hearth when the family has gone. The green fire
      sinks. Inside are thirty-one small loaves, turned to stone, one for each dinner that he thought he would
      have to find. Every one is stamped with a wheatsheaf and TOBIT MARL.
    do:
      - remove_challenge: oven
      - flag: knows-the-baker

  cold-fire:
    title: Cold Fire
    text: >
      You pull the door wide, and two hundred winters come out of it together. Your eyebrows crackle. Before
      it slams itself you see rows of little loaves, with a name stamped on them that you are too busy
      screaming to read.
    do:
      - {damage: 2d4, type: cold}

  oven-gloves:
    title: Dressed for It
    text: >
      The fire in there burns cold, and you have been laughed at all spring for carrying mittens. You wind the
      muffler up to your eyes, reach in to the shoulder, and bring out a small stone loaf, furred with frost.
      It is stamped with a wheatsheaf and TOBIT MARL.
    do:
      - remove_challenge: oven
      - flag: knows-the-baker

  sorrels-ring:
    title: Room for One
    text: >
      It is a charm for keeping the damp off seeds, drawn as large as she could make it. It would have kept
      one person alive, sitting down. You find the gap and step through. The flyleaf says, “Avis Sorrel, her
      book. There is not room for all of them, so I have gone to sit with the rest.”
    do: &ring-opened
      - remove_challenge: ring
      - flag: knows-the-herbwife
      - add_challenge: sorrels-book

  ring-bites:
    title: Dry
    text: >
      You take it for a ward against mice, and put your arm in. It is a ward against water, and you are mostly
      that. The arm comes back looking like something hung in a chimney, and takes a painful minute to fill
      out again.
    do:
      - {damage: 1d6, type: negative}

  ring-mended:
    title: A Pinch of the Same
    text: >
      The ring is salt and fern seed, and you have both. You draw a little porch on the side of it, step into
      that, and are let through like one of the family. The flyleaf of the book says, “Avis Sorrel, her book.
      There is not room for all of them, so I have gone to sit with the rest.”
    do: *ring-opened

  spell-learned:
    title: For Drying Sheets
    text: >
      She calls it “For Drying Sheets”, and has noted in the margin that it also does for bailiffs. Under the
      kitchen spelling it is as neat a wind as you ever saw raised. You say it over until the cobwebs stream,
      and copy it fair, with her name at the top.
    do:
      - remove_challenge: sorrels-book
      - learn: gust-of-wind

  spell-muddled:
    title: A Good Handful
    text: >
      Her measures are “a good handful” and “as much as Mother used”. You try what seems reasonable, and every
      jar in the shop blows its cork. When the dust of two centuries’ camomile has settled, the page has left
      by the chimney.
    do:
      - remove_challenge: sorrels-book

  clapper-found:
    title: To Prevent False Alarms
    text: >
      The lid comes up. On a bed of toll money lies three feet of iron with a ball at the end, and a ticket.
      “Clapper, one, church. Removed to prevent false alarms. To be put back on the day by the Junior
      Sluiceman.” There is a space for him to sign when he has done it. The space is very clean.
    do:
      - remove_challenge: strongbox
      - flag: has-the-clapper
      - earn: 12 gp

  box-holds:
    title: Guild Work
    text: >
      The Sluicemen built things to keep out a lake, and you are less persistent than that. The box shifts an
      inch on the floor. Something long and heavy rolls over inside it, and under your feet a chain draws
      tight.
    do:
      - spring: toll-grating

  grating-seen:
    title: For Defaulters
    text: >
      The grating in the toll office floor has hinges on one side and nothing much on the other. A chain runs
      from it to the foot of the strongbox. You kick a ledger into the works, where it jams, and read on its
      spine DEFAULTERS, VOL. 6.
    do:
      - disarm: toll-grating

  grating-drops:
    title: Vol. 7
    text: >
      The floor of the toll office lets you through like a letter. It is ten feet to the bottom of the
      defaulters’ hole, and the walls are as slick as liver. On the way up again you pass the back of the
      lock, and see exactly how it works.
    do:
      - {save: reflex, dc: 17, damage: 2d6}
      - read: clapper-found

  red-wool:
    title: On the Latch
    picture: wick
    text: >
      There is one chair, and a table laid for two. A ball of red wool has rolled under the bed, the end
      snipped off clean, as when a thing is finished. Notches climb the doorpost, marked A at 4, A at 9, A at
      12. Wick stands against that one, and it fits. “It says Crake on the gate,” he says. “Isn’t that the man
      who signed?”
    do:
      - remove_challenge: cottage

  loft-rest:
    title: Dry Hay
    text: >
      The thatch held a bubble when the town went down, and you climb into the smell of a summer two hundred
      years gone. There is a hay fork, and somebody’s hat. You wring out your stockings, bind what is
      bleeding, and share Wick’s bread and cheese. Nobody mentions the church until the cheese is finished.
    do:
      - remove_challenge: loft
      - {heal: 2d8, to: party}

  no-cart:
    title: All One Way
    text: >
      The silt has kept that morning’s ruts like a jelly mould. Dozens of carts went up the hill, deep laden.
      One came down again, light, behind a lame horse. You look for the broad iron tyres of a guild wagon, and
      go on looking for some time. Nobody ever sent one.
    do:
      - xp: 30

  pond-wishes:
    title: Last Wishes
    text: >
      The people who could walk threw something into the horse pond as they left, for luck. You wade in to the
      ribs and feel about with your toes. It is mostly pins and farthings, but somebody who had been very
      happy here threw in a gold chain, and somebody practical a stoppered bottle.
    do:
      - earn: 10 gp
      - take: minor-healing-potion
