encounters:
  pond:
    title: The Ducking Pond
    map: ducking-pond
    scene: fourpence-fair
    start: start
    text: >
      A debt of the fair can be collected until the fair is cried shut, and the Tallyman has set out his stool
      and an empty jar. You get to Ned first. Everybody else stands round the pond, minding their own business.
      Then the clock strikes three, and the water bulges. The town crier drowned here, and comes up every year
      to cry whatever notice is put in his bell. Today nobody has written him one, and he is not pleased.
    goal: Wring out your sleeves, and find Ned.
    spend_time: false
    tracks: appeal
    companions:
      - {companion: ned, if: {not: {flagged: ned-shaken}}}
    combat:
      goal: Win over the fair in three steps, or hold out until it closes after round 5.
      enemies:
        - {enemy: drowned-bellman, at: pond}
        - {enemy: tallyman, at: coach}
        - {enemy: bailiff, at: coach}
        - {enemy: weir-archer, at: dam}
        - {enemy: weir-archer, at: lane}
        - {enemy: weir-rat, at: bank, if: {not: {recorded: ned-freed}}}
      setup:
        - {place_token: water, at: pond}
        - {place_token: water, at: shallows}
      waves:
        - round: 2
          enemies:
            - {enemy: weir-rat, at: bank}
            - {enemy: tallyman, at: lane}
            - {enemy: weir-archer, at: dam}
            - {enemy: bailiff, at: crowd}
            - {enemy: weir-archer, at: coach}
        - round: 3
          enemies: [{enemy: tallyman, at: crowd}, {enemy: weir-archer, at: lane}, {enemy: bailiff, at: bank}]
      last_round: 5
      won:
        - if: {not: {recorded: trade-public}}
          then: {read: nothing-to-cry}
        - take: bellmans-clapper
    # The trial again, turned round: the party calls the court to order, finds a witness and gives the verdict.
    challenges:
      order:
        name: Call the Fair to Order
        at: stool
        text: Two thousand people are looking the other way. From the top of the ducking stool they could not miss you.
        actions: 2
        track: appeal
        roll:
          skill: [acrobatics, athletics]
          results: {0: stool-ducks, 5: stool-holds}
          bonus: {dice: 1, if: {recorded: ferry-saved}}
        cards: {string-of-squibs: stool-holds}

      witness:
        name: Call a Witness
        at: dam
        text: Half of them have sold something, and each is ashamed alone. Find the one who is ready to say so.
        actions: 2
        hidden: true
        track: appeal
        roll:
          skill: [diplomacy, perception]
          results: {0: nobody-speaks, 5: widow-speaks}
          bonus:
            - {dice: 1, if: {recorded: read-the-ledger}}
            - {dice: 1, if: {recorded: ned-freed}}

      verdict:
        name: Put the Verdict in the Bell
        at: willow
        text: Standing or sunk, the Bellman will cry it, if it is put in the proper form. That will end the fight.
        actions: 2
        hidden: true
        track: appeal
        roll:
          skill: [religion, arcana]
          results: {0: bell-refuses, 6: oyez}
          bonus:
            - {dice: 1, if: {party_has: tallymans-receipts}}
            - {dice: 1, if: {recorded: asked-maud}}
          skull: {damage: 1, type: cold, to: party}
    exits:
      - label: Walk Ned back to the green
        do: {go: evening}

entries:
  stool-ducks:
    title: As Designed
    text: >
      You run out along the beam, fling up an arm and cry, “Good people!” The stool does what it was built for.
      When it brings you up again there is weed in your mouth, and a few of the good people are clapping.
    do:
      - {damage: 2, type: cold}

  stool-holds:
    title: Order, Order
    text: >
      From the end of the beam you make a noise that stops both bands. You announce that the court is sitting
      again, that the guild is in the dock and that everybody here is the jury. Two thousand faces turn up to
      you. So do two more, from under the lily pads, where they have been since the fog last came this way.
    do:
      - flag: appeal
      - remove_challenge: order
      - add_challenge: witness
      - spawn: [{enemy: hollow-walker, at: stool}, {enemy: hollow-walker, at: dam}]

  nobody-speaks:
    title: Never Been Near It
    text: >
      You pick a man whom you saw in the queue, and ask him what he sold. He has never been near any booth. He
      says so very loudly, with his wife beside him, and shoves you off the bank. She has her own fourpence
      shut tight in her fist.
    do:
      - damage: 1

  widow-speaks:
    title: Widow Ames
    text: >
      You hold out a hand to a small woman in black, and wait. “My wedding,” she says. “For coal.” Then,
      louder: “They tell me that I danced.” A man behind her says, “My brother.” Somebody says, “Learning to
      swim.” It goes round the pond, and you write it all on the back of a playbill. Two large men in the
      crowd, who have sold nothing, take off their coats.
    do:
      - flag: appeal
      - remove_challenge: witness
      - add_challenge: verdict
      - spawn: [{enemy: bailiff, at: dam}, {enemy: bailiff, at: willow}]

  bell-refuses:
    title: Not in the Proper Form
    picture: drowned-bellman
    text: >
      His old bell hangs from the willow. You push the playbill up inside it, and it is spat back at you with a
      bucketful of pond. “Whereas,” says a voice full of bubbles, deeply offended. “It begins with whereas.”
    do:
      - {damage: 2, type: cold}

  oyez:
    title: Oyez
    picture: drowned-bellman
    text: >
      “WHEREAS,” says the pond, and every trough and ale pot on the green says it too, “THE GUILD BUYS WHAT YOU
      REMEMBER, AND BURNS IT.” He cries every name on the playbill, and then he cries the fair shut. The crowd
      takes one step forward, and the guild’s men find that they are wanted elsewhere. The Bellman goes down
      content. Something heavy and brass is lobbed out onto the bank.
    do:
      - flag: appeal
      - remove_challenge: verdict
      - record: trade-public
      - end_combat: won

  nothing-to-cry:
    title: All’s Well
    picture: drowned-bellman
    text: >
      The clock strikes the quarter. Out in the pond the Bellman waits, up to his chin, in case there is any news.
      Two thousand people look at their feet. “The fair is shut,” he says sadly, “and all’s well,” and sinks,
      leaving his clapper in the mud. The guild’s men are loaded into their coach. Behind the court, somebody is
      already asking when the booth will be back.
