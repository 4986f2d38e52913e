encounters:
  ferry-stairs:
    title: The Ferry Stairs
    map: otter-weir
    scene: otter-light
    start: stairs
    text: >
      You have to raise your voices here, because of the weir. The Otter’s tower stands beyond it on the other
      bank, and the only way over is a flat ferry on one rope. “Goes when it’s full,” says Hob the ferryman.
      He has loaded two small sisters with a crate of geese, a midwife, a man with a wardrobe, and a prisoner
      in a grey hood, who is ticketed as freight. Across the water, somebody in a large hat is looking at the
      rope.
    goal: Get ready for a bad crossing, then board. That and the fight for the Otter will take 1 Time each.
    setup:
      - {place_token: ferry, at: crossing}
    challenges:
      prisoner:
        name: Speak to the Freight
        at: crossing
        text: She is chained to the rail, and is hearing one of the sisters spell “Wednesday”.
        free: true
        read: the-freight

      line:
        name: Look Over Hob’s Ropes
        at: ropes
        text: Most are rotten. A sound one, if you can spot it, could be thrown to the bank without fail.
        roll:
          skill: perception
          results: {0: ropes-tangle, 5: ropes-sound}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: ferry-hand}, {ancestry_or_background: barge-hauler}]}}

      pike:
        name: Tempt the Pike’s Mate
        at: eel-stage
        text: Two long shadows follow the ferry. The hungrier one might be fed until it sinks.
        roll:
          skill: nature
          results: {0: pike-snaps, 4: pike-gorged}
          bonus: {dice: 2, if: {ancestry_or_background: eel-catcher}}
        cards: {smoked-eel: pike-gorged}

      jerkin:
        name: Borrow the Cork Jerkin
        at: jerkin
        text: Hob says that you can have his father’s armor, if you can get it from under his mother’s gander.
        roll:
          skill: stealth
          results: {0: gander-wakes, 4: gander-sleeps}

      shrine:
        name: Ask the Drowned for Leave
        at: shrine
        text: Travellers wash their hurts at this spring, and name those whom the weir has had. The order matters.
        roll:
          skill: religion
          results: {0: shrine-cold, 5: shrine-warm}
          bonus: {dice: 2, if: {ancestry_or_background: mourner}}
    exits:
      - label: Board the ferry
        do: {go: adrift}

entries:
  the-freight:
    title: This Way Up
    picture: clemency
    text: >
      “Clemency Vane,” she says. “The Snuffer, I believe they call me. I put out the Heron, and I paid that
      woman to put out the Otter. Now I am being sent to the guild’s master, the Lord Chandler, who will ask
      who helped me. I don’t think that Captain Gudgeon had thought of that until about ten minutes ago.” She
      nods at the far bank. “She has had the money already. I should take a good grip of something.”
    do:
      - remove_challenge: prisoner
      - {give: {skill_dice: 1, skill: athletics}, to: party, once: true, until: adventure}

  ropes-tangle:
    title: Perfectly Good
    picture: ferryman
    text: >
      You choose a handsome coil, put your foot in it and pull. It comes apart like wet bread. “That’s a
      perfectly good rope,” says Hob, “so long as you don’t go pulling on it.” At least the heap is smaller
      for whoever looks next.
    do:
      - {give: {skill_dice: 1, skill: perception}, to: party, until: encounter}

  ropes-sound:
    title: The Washing Line
    picture: ferryman
    text: >
      Every coil in the shed is green at the heart. But Hob’s shirts are pegged out on thirty feet of new
      tarred hemp. “Mother takes the best for the washing,” he says. “Go on. Fold them, mind.” You fold four
      shirts and take the line.
    do:
      - remove_challenge: line
      - take: ferry-line

  pike-snaps:
    title: The Hand That Feeds
    picture: old-pike
    text: >
      You dangle a fish head, and watch the shadow, and it is the other shadow that comes up. It takes the
      bait, the string and some of your thumb. Both of them now know what you taste like, and they go out to
      wait under the ferry.
    do:
      - remove_challenge: pike
      - damage: 2

  pike-gorged:
    title: A Yard of Eel
    picture: old-pike
    text: >
      You draw an eel through the weeds in short, wounded jerks. A jaw as long as your forearm closes on it.
      She is a quarter of an hour getting it down, and then she settles on the bottom with the tail still
      sticking out. You will have only her husband to deal with.
    do:
      - remove_challenge: pike
      - flag: pike-fed

  gander-wakes:
    title: The Bishop
    text: >
      You have one armhole free when an orange eye opens. The gander is called the Bishop, and he sees you
      twice round the kitchen and out by the window. Then he climbs back on the jerkin and faces the door. He
      will not sleep again today.
    do:
      - remove_challenge: jerkin
      - damage: 1

  gander-sleeps:
    title: A Warm Loaf
    text: >
      You take a loaf from the oven shelf, and slide it under the gander from one side as you draw the jerkin
      out from the other. He mutters, and snuggles down on the crust. The cork is two inches thick and has
      been bitten by something with a wide mouth, which did not get through.
    do:
      - remove_challenge: jerkin
      - take: cork-jerkin

  shrine-cold:
    title: Out of Order
    text: >
      There are sixty names on the post, and you read them from the top, when you should have begun with the
      children. The spring runs so cold that your wrists ache. It does get the grit out of everybody’s cuts,
      but nothing more is offered.
    do:
      - remove_challenge: shrine
      - {heal: 1, to: party}

  shrine-warm:
    title: Youngest First
    text: >
      You read the sixty names youngest first, and leave a gap after each for the answer. By the last, the
      spring is as warm as a bath that somebody has just got out of. Your cuts close in it. Wet footprints go
      down the bank ahead of you, making room.
    do:
      - remove_challenge: shrine
      - {heal: 2, to: party}
