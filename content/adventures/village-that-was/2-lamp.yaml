encounters:
  lamp:
    title: The Woman Who Talks
    map: lamp-church
    scene: lost-village
    start: start
    text: >
      The lamp is a clay dish on the chancel step, perfectly dry, with a flame in it as long as your arm. A
      woman sits by it, and you can see the stool through her. “Then the forge, and the forge cat. Come in,
      don’t interrupt. Then the inn, with the step. Joan Arkle, I lit the first beacon. Then the pump. Two
      hundred years dead and comfortable, and I woke up and nobody was saying anything. Then the school.”
    goal: Hear Joan out, and get ready to hold the village. Her voice gives out at Time 7.
    companions: {companion: clemency, if: {recorded: clemency-ally}}
    setup:
      - if: {recorded: clemency-ally}
        then: {read: no-jars}
    challenges:
      round:
        name: Listen All the Way Round
        at: joan
        text: She tells the whole village, house by house, and then begins again. It would help to know it.
        roll:
          skill: [religion, perception]
          results: {0: round-lulls, 7: round-followed}
          bonus: {dice: 2, if: {ancestry_or_background: ballad-singer}}

      book:
        name: Read Her Own Book to Her
        at: lectern
        text: You know what is in it. She has had nothing new to say for ninety years.
        if: {recorded: found-the-book}
        free: true
        read: widow-crake

      chest:
        name: Open the Parish Chest
        at: chest
        text: It has three locks, for the parson and both wardens. She has only been remembering two.
        roll:
          skill: [thievery, arcana]
          results: {0: chest-forgets, 7: chest-opens}

      loaf:
        name: Catch the Harvest Loaf
        at: loaf
        text: It is on the font for as long as she is mentioning it. Creep up, and be ready.
        roll:
          skill: [stealth, acrobatics]
          results: {0: loaf-missed, 6: loaf-caught}
          star_successes: 1

      bell:
        name: Rehang the Bell
        at: rope
        text: She left out the beam, one night in a hurry. A good stroke would stagger whatever comes for the lamp.
        roll:
          skill: athletics
          results: {0: bell-drops, 7: bell-hung}
          bonus: {dice: 3, if: {ancestry_or_background: bell-founder}}
    exits:
      - label: Ask her what she needs
        do: [{read: one-minute}, {go: minute}]

entries:
  no-jars:
    title: Where Are the Jars?
    picture: clemency
    text: >
      Clemency looks under the dish, and behind the altar. She runs a finger along the roof of the niche and
      inspects it for soot. “Who is paying for this?” she says. Nobody is. She sits down in the front pew with
      her bonnet still on. “I only ever thought of putting them out,” she says. “Is there a school here? I shall
      mind the school.”

  round-lulls:
    title: Then the Pump
    text: >
      The pump, the pound, the other pump. It is the voice that you used to hear through the floor when you had
      been put to bed. You wake with the print of a hassock on your cheek, and she has come round to the forge
      cat again. You have learned nothing, but it did you good.
    do:
      - heal: 3

  round-followed:
    title: Eleven Minutes
    picture: first-lamplighter
    text: >
      It takes her eleven minutes, and you notice the places where she takes a breath for no reason. “That was
      Mill Lane,” she says. “It used to take an hour. I let the lanes go first, and then the people, because
      they could walk and I hoped they might.” Five places are left that she still tells properly. You will know
      what to look for.
    do:
      - remove_challenge: round
      - flag: knows-the-round

  widow-crake:
    title: Till Two
    picture: first-lamplighter
    text: >
      You give her Widow Crake, on her courting, and the flame leans toward you. Joan shuts her mouth. It
      creaks. “Till three, it was,” she says presently, “I was being kind. Do the pike.” You do the pike. “They
      put that under a furnace? And what have they been burning?” You tell her. She goes back to her list, rather
      loudly, and slowly enough for you to learn it.
    do:
      - remove_challenge: book
      - remove_challenge: round
      - flag: knows-the-round
      - flag: hearsay

  chest-forgets:
    title: The Third Lock
    text: >
      Two locks turn. The third has a keyhole and nothing behind it, and your finger goes a very long way in.
      When you get it back it does not feel like yours, and for a while you carry it about in your other hand,
      looking for the owner.
    do:
      - {damage: 2, type: cold}

  chest-opens:
    title: Everybody’s Best
    text: >
      You describe a third lock, a cheap one, and pick that. Inside is a coat made of sixty squares. When the
      fog first came up the street, each house cut a piece from its Sunday best and stitched its name on, so
      that one person could go for help and say who wanted it. They finished the coat. Nobody could think what
      it was for.
    do:
      - remove_challenge: chest
      - take: sunday-patchwork

  loaf-missed:
    title: Crumbs
    text: >
      “And the loaf on the font,” says Joan, “and the damp patch.” You pounce between the two, and skin your
      knuckles on bare stone. There is a smell of crust. It will be along again in eleven minutes.
    do:
      - damage: 1

  loaf-caught:
    title: Still Warm
    text: >
      You have both arms round it before she reaches the comma. It is shaped like a wheatsheaf, with a dough
      mouse climbing the stalks, and it burns your chin. “And the loaf that was on the font,” says Joan, next
      time round, giving you a look.
    do:
      - remove_challenge: loaf
      - take: yesterdays-loaf

  bell-drops:
    title: No Beam
    text: >
      You get four hundredweight of bell up the ladder on your back, and hook it over the shadow of the beam.
      It arrives at the bottom slightly before you do. Joan, without turning her head, adds the dent.
    do:
      - damage: 3

  bell-hung:
    title: A Pew for a Beam
    text: >
      You wedge a pew across the tower, haul the bell up to it and lead the rope down to Joan’s stool. There
      are words round the rim: I CALL THE PEOPLE OF, and then a stretch of smooth bronze. She winds the rope
      round her wrist. She will know when.
    do:
      - remove_challenge: bell
      - flag: bell-ready

  one-minute:
    title: One Minute
    picture: first-lamplighter
    text: >
      “I’ve lost what it’s called. We never said it, you see. We said ‘here’. It’s on the tip of my tongue, and
      I could get it if I could only stop for one minute and think. But if I stop, it goes. So go and stand in
      it for me. Bakehouse, graves, school, inn, forge.” She looks at your four lanterns. “I can count,” she
      says. “Don’t tell me which.”
