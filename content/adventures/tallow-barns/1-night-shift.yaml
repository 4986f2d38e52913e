encounters:
  night-shift:
    title: The Night Shift
    map: barn-yard
    scene: tallow-barns
    start: start
    text: >
      The gate stands open, on the one night when you would expect it shut. Nobody challenges you. The barn
      hands have all been given a holiday, and the water butts have been tipped over in a neat row. There is a
      light in the lodge, and a sound of men keeping quiet. In the middle of the yard, sitting on a cart in
      plain view, is a figure in a grey hood.
    goal: Get ready for a fire, then go in. Three fights lie ahead, at 1 Time each, and the wind rises at Time 7.
    setup:
      - read: the-grey-hood
    challenges:
      notice:
        name: Read the Notice
        at: gate
        text: The paste is still wet. It costs nothing to look.
        free: true
        read: tomorrows-news

      horse:
        name: Make Friends with the Horse
        at: horse
        text: If the stable catches, she will come out only for somebody she trusts. Ned calls her Horse.
        roll:
          skill: nature
          results: {0: horse-leans, 5: horse-named}
          bonus: {dice: 2, if: {ancestry_or_background: drover}}

      well:
        name: Draw Water for the Sacks
        at: well
        text: Wet sacking would hold a fire back for a round. Somebody has taken the handle off the windlass.
        roll:
          skill: athletics
          results: {0: well-runs-back, 5: well-sacks}
          bonus: {dice: 1, if: {ancestry_or_background: barge-hauler}}
        cards: {cloudburst: well-sacks, dowsing-rod: well-sacks}

      lodge:
        name: Listen at the Lodge
        at: window
        text: Whoever is in there is being given his orders twice over. It is all gravel under the window.
        roll:
          skill: stealth
          results: {0: lodge-door, 5: lodge-orders}
    exits:
      - label: Take Ned and his cart to the rendering shed
        do: {go: rendering-shed}

entries:
  the-grey-hood:
    title: Ned Harrow
    picture: ned-harrow
    text: >
      You pull off the hood, and find a mild, stubbled man. “Ned Harrow,” he says, checking his cuff, where it
      is written. “Night carter. I was up in court for something, only the guild stood bail. And they gave me
      this hood, and a tinderbox, and I’m to stop here whatever happens. Isn’t that handsome?” He has sold
      them so much that he is nearly family. He lends you his bucket.
    do:
      - take: fire-bucket

  tomorrows-news:
    title: Tomorrow’s News
    text: >
      THE LORD CHANDLER GRIEVES TO ANNOUNCE the loss of all eleven barns, by the malice of the Snuffer’s
      creature, N. Harrow, who perished in the act. No labels survive, and no claims can be heard. It is
      nicely printed, and dated tomorrow. Ned asks if that is his name up there, and whether he might have a
      copy.
    do:
      - remove_challenge: notice

  horse-leans:
    title: Seventeen Hands
    text: >
      You try Dobbin, Bess and Captain. She hears you out, then shifts her weight until you are pressed
      against the side of the stall like a flower in a book. “She did have one,” Ned calls. “I got a penny for
      it.” You notice some scratches on the inside of her collar.
    do:
      - damage: 1
      - {give: {skill_dice: 1, skill: nature}, to: party, until: encounter}

  horse-named:
    title: Parsnip
    picture: ned-harrow
    text: >
      She lets you turn back her collar. Somebody who knew what he was going to sell next morning has cut a
      word into the leather. “Parsnip,” you read, and both ears come round. She has been waiting two years to
      hear it. “That’s a good name,” says Ned. “Who thought of that?” She will follow any of you now.
    do:
      - remove_challenge: horse
      - flag: knows-the-horse

  well-runs-back:
    title: Sixty Feet
    text: >
      You turn the bare axle with your hands. Fifty feet up, it finds the tallow that gets on everything here,
      and spins, and the rope takes the skin off your wrist going by. Far below, the tub smacks down again.
      They have sawn the handle off, you see now. The cut is fresh.
    do:
      - damage: 1

  well-sacks:
    title: Wet Sacking
    text: >
      The water comes, and you do not stop until every sack in the yard is black and streaming. Ned stacks
      them on the cart without asking why. Wherever the fire is going, you will be able to throw down a wet
      floor ahead of it, and make it wait.
    do:
      - remove_challenge: well
      - flag: sacks-soaked

  lodge-door:
    title: Nobody Here
    picture: bailiff
    text: >
      The gravel crunches. The shutter flies open, into your face, and a man in a bailiff’s hat looks out.
      “There’s nobody here,” he says. “We’re at the Dun Cow, all evening, and the landlord will swear to it.”
      He counts your lanterns with his finger before he closes it.
    do:
      - remove_challenge: lodge
      - damage: 2

  lodge-orders:
    title: Once More, Slowly
    picture: bailiff
    text: >
      You borrow a pair of felt overshoes from the step, and cross the gravel without a sound. “Shed first,”
      says a voice. “Then the big barn, from the back. Then we chain the gate.” Another asks about the carter.
      “What about him?” You stay for the part where they settle who will stand where, and will have the first
      move when you meet.
    do:
      - remove_challenge: lodge
      - flag: overheard
      - take: felt-overshoes
