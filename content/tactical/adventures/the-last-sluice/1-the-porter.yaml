encounters:
  the-porter:
    title: Enquiries
    map: dam-foot
    scene: great-dam
    start: start
    shop: true
    wares: [minor-healing-potion, lesser-healing-potion]
    text: >
      At the bottom of all that stone is a small green door with a hatch in it, marked ENQUIRIES. A skull in a
      porter’s cap looks out. “Mr Crake is not in,” it says. Mistress Tench has pitched a tent, and sent
      riders to get the low streets up on to the hills. Mr Dabb has followed with a barrow, in case of
      survivors.
    goal: Find a way in. Crake winds the gate down as Time passes, and at 8 notches it is shut.
    tracks: notches
    setup:
      - if: {recorded: miller-saved}
        then: {add_challenge: hamper}
    challenges:
      tench:
        name: Hear Tench’s Opinion
        at: tench
        text: She has been up all night with the guild’s charter, and has ink on her chin.
        free: true
        read: three-proofs

      hamper:
        name: Open the Miller’s Hamper
        at: dabb
        text: It came up on the carrier’s cart, floury, with your names on it.
        hidden: true
        free: true
        read: millers-hamper

      porter:
        name: Listen to the Porter
        at: hatch
        text: He has a list of reasons why you cannot come in. It is hard to read a face with nothing on it, but one of them is false.
        roll: {check: perception, action: sense-a-lie, dc: 18, success: porter-slips, failure: porter-wins}
        cards: {fine-clothing: porter-salutes}

      divert:
        name: Draw the Porter Off
        at: statues
        text: If he left his hatch for a minute, you could all be through it without the bell being rung.
        if: {not: {flagged: unannounced}}
        roll: {check: deception, action: create-a-diversion, dc: 18, success: porter-drawn, failure: porter-rings}

      creep:
        name: Creep Under the Hatch
        at: hatch
        text: The bolt is on the inside, just below his elbow, and so is the wire of the alarm bell.
        if: {not: {flagged: unannounced}}
        roll: {check: stealth, action: sneak, dc: 19, success: wire-cut, failure: porter-leans}
        cards: {invisibility: nobody-calls}

      rungs:
        name: Climb to the Nest
        at: nest
        text: The guild’s cormorants have been stealing bright things for two centuries. Their nest is forty feet up the buttress.
        roll: {check: athletics, action: climb, dc: 18, success: nest-robbed, failure: rung-snaps}
        cards: {climbing-kit: nest-robbed}

      outfall:
        name: Swim to the Outfall
        at: outfall
        text: A painted board hangs inside the grating, across the pool, too far off to read.
        roll: {check: athletics, action: swim, dc: 17, success: flush-times, failure: flushed}
        cards: {water-walk: flush-strolled}
    exits:
      - label: Go in, and take the culvert
        do: {go: the-culvert}

entries:
  three-proofs:
    title: He Cannot Be Sacked
    picture: tench
    text: >
      “You can knock him to pieces, I suppose, and I have a heading for that. But he is the only one who knows
      how to let that lake down gently. A Sluiceman holds his post until he is relieved, and he may refuse
      unless he is shown three good reasons. The guild’s key would be one. Look for others: they never threw
      away a piece of paper.” She sniffs. “I should have liked them.”
    do:
      - remove_challenge: tench

  millers-hamper:
    title: With the Miller’s Compliments
    text: >
      There is a pie as big as a cartwheel, and a note. “Dear Sirs or Madams, further to your saving my life,
      please find pie. Letty has moved the flour and the cat upstairs. Yours, Cobb.” Packed in the straw, where
      another man would have put beer, are two bottles from the apothecary.
    do:
      - remove_challenge: hamper
      - take: minor-healing-potion
      - take: minor-healing-potion

  porter-slips:
    title: Perfectly Safe
    picture: sluice-watchman
    text: >
      The stairs are being painted, he says, and the hoist is for staff. You might try the culvert, which is
      perfectly safe. On “safe” his finger bones drum on the sill, and he glances at the clock. You ask what
      happens on the clock. “Only the flush,” he mutters. “Keep to the ledges. Valve’s in the north bay. I
      never said.”
    do: &flush-known
      - remove_challenge: porter
      - remove_challenge: outfall
      - flag: knows-the-flush

  porter-wins:
    title: Try Tuesday
    picture: sluice-watchman
    text: >
      Mr Crake is at lunch. Mr Crake is with the auditors. Mr Crake has your letter, and it is receiving
      attention. It is all so exactly like any other office that you find you have thanked him, and are
      walking away with a ticket numbered 4,112.
    do:
      - remove_challenge: porter

  porter-salutes:
    title: The Inspection
    picture: sluice-watchman
    text: >
      He takes one look at the coat and stands up so fast that his cap stays where it was. “We weren’t told it
      was today, your honour.” You say that that is rather the point of an inspection. “Then you’ll not want
      to get your honour’s feet wet. She flushes down the middle. Valve’s in the north bay.”
    do: *flush-known

  porter-drawn:
    title: No Barrows
    text: >
      You stand behind the founder’s statue and say loudly that it seems a fine place to leave a barrow, and
      that you think you will leave it here all day. The green door bangs open. While he is looking for the
      barrow, with his notebook out, the party files in behind him and bolts it.
    do: &slipped-in
      - remove_challenge: divert
      - remove_challenge: creep
      - flag: unannounced

  porter-rings:
    title: Fire, Is It?
    picture: sluice-watchman
    text: >
      You shout “Fire!” The porter looks at you, and then up at eleven million tons of water. “We’ll manage,”
      he says. He writes down your description, and reads it into a brass tube, with a remark about your ears.
    do:
      - remove_challenge: divert
      - remove_challenge: creep

  wire-cut:
    title: Below the Sill
    text: >
      You go along the wall on your elbows, under a steady drip of reasons why Mr Crake is not in. The bell
      wire parts with a tiny sigh. The bolt has been oiled every Monday for two hundred years, and is a
      pleasure to draw. He is still talking when the last of you tiptoes past.
    do: *slipped-in

  porter-leans:
    title: Closing the Hatch
    text: >
      You have one hand over the sill and on the bolt when the porter decides that it is time for his break.
      The hatch is oak, and comes down like a verdict. He puts up a card saying POSITION CLOSED, and you work
      your fingers out from under it.
    do:
      - remove_challenge: creep
      - {damage: 1d6, type: bludgeoning}

  nobody-calls:
    title: Nobody to See Mr Crake
    text: >
      You walk up to the hatch, lean in past his shoulder, unhook the alarm and draw the bolt. The porter
      watches the door open by itself. He runs a finger down his instructions, finds that they apply only to
      persons, and goes back to his sandwich.
    do: *slipped-in

  nest-robbed:
    title: Two Centuries of Spoons
    text: >
      The nest is six feet across and smells like the end of the world. It is woven of watch chains,
      spectacles and teaspoons, and you fill your shirt. From up here you can see the owners, hanging out
      their wings on the top of the dam. They can see you, too.
    do:
      - remove_challenge: rungs
      - earn: 30 gp

  rung-snaps:
    title: Mostly Rust
    text: >
      The ninth rung is a rung-shaped piece of rust. You take it with you, and the eighth and seventh as you
      pass, and land in what has been dropping out of the nest since the guild’s day. It is softer than stone,
      and that is all that can be said for it.
    do:
      - remove_challenge: rungs
      - {damage: 2d6, type: bludgeoning}

  flush-times:
    title: Notice to Staff
    text: >
      The water is so cold that it rings. You hang on the bars and read: CULVERT IS FLUSHED WITHOUT WARNING.
      THIS IS THE WARNING. Below is a diagram of a man standing on a ledge, with a tick, and a man in the
      channel, in several places. It also shows how to shut the valve.
    do: *flush-known

  flushed:
    title: Without Warning
    text: >
      You have got near enough to read the words WITHOUT WARNING when the grating clears its throat. You cross
      the pool again in about a second, on your back, and are delivered on to the shingle with a quantity of
      weed and a surprised newt.
    do:
      - {damage: 1d8, type: bludgeoning}

  flush-strolled:
    title: Dry Shod
    text: >
      You stroll across the pool with your hands behind you, stepping over the ripples, and read the board at
      leisure. The culvert is flushed down the middle, without warning; the ledges are safe; there is a valve
      in the north bay. On the bank, Dabb is asking Wick what you would take for the boots.
    do: *flush-known
