encounters:
  minute:
    title: A Minute’s Silence
    map: lost-village
    scene: lost-village
    start: start
    text: >
      You are on the green when she stops. The thatch goes first, then the colours of the doors. As round 2
      ends, and every round after, each of her five places will be forgotten for good, unless one of you is
      standing in it or has learned it by heart. It will take three to make a village. At both ends of the
      street, people with your faces are coming to take over.
    goal: Go back to Joan.
    spend_time: false
    tracks: held
    companions: {companion: clemency, at: school, if: {recorded: clemency-ally}}
    combat:
      goal: Stand in or learn three of the bakehouse, graves, school, inn and forge. Last until round 4 ends.
      enemies:
        - {enemy: namesake, at: west-street}
        - {enemy: namesake, at: east-street}
        - {enemy: false-lantern, at: pond}
      setup:
        - if: {recorded: names-learned}
          then: {read: the-same-families}
      each_round:
        if: {round_reached: 2}
        then:
          - if: {not: {any: [{flagged: bakehouse-held}, {vanished: bakehouse}, {there_is: {each: hero, at: bakehouse}}]}}
            then: [{vanish: bakehouse}, {read: bakehouse-lost}]
          - if: {not: {any: [{flagged: graves-held}, {vanished: graves}, {there_is: {each: hero, at: graves}}]}}
            then: [{vanish: graves}, {read: graves-lost}]
          - if: {not: {any: [{flagged: school-held}, {vanished: school}, {there_is: {each: hero, at: school}}]}}
            then: [{vanish: school}, {read: school-lost}]
          - if: {not: {any: [{flagged: inn-held}, {vanished: inn}, {there_is: {each: hero, at: inn}}]}}
            then: [{vanish: inn}, {read: inn-lost}]
          - if: {not: {any: [{flagged: forge-held}, {vanished: forge}, {there_is: {each: hero, at: forge}}]}}
            then: [{vanish: forge}, {read: forge-lost}]
      timers:
        - {round: 1, do: {spawn: {enemy: echo, at: green}}}
        - round: 2
          warning: Empty places go
          do: {spawn: [{enemy: namesake, at: pond}, {enemy: fog-stag, at: green}]}
      last_round: 4
      # Whatever is still on the map was stood in to the end, which is as good as learning it.
      won:
        - if: {not: {any: [{flagged: bakehouse-held}, {vanished: bakehouse}]}}
          then: {read: bakehouse-learned}
        - if: {not: {any: [{flagged: graves-held}, {vanished: graves}]}}
          then: {read: graves-learned}
        - if: {not: {any: [{flagged: school-held}, {vanished: school}]}}
          then: {read: school-learned}
        - if: {not: {any: [{flagged: inn-held}, {vanished: inn}]}}
          then: {read: inn-learned}
        - if: {not: {any: [{flagged: forge-held}, {vanished: forge}]}}
          then: {read: forge-learned}
    challenges:
      bakehouse:
        name: Learn the Bakehouse
        at: bakehouse
        text: Put your hands where the baker put hers, and find out why the oven is built so oddly.
        actions: 2
        track: held
        roll:
          skill: [medicine, arcana]
          results: {0: slips-away, 6: bakehouse-learned}
          bonus:
            - &round {dice: 1, if: {flagged: knows-the-round}}
            - &names {dice: 1, if: {recorded: names-learned}}
            - {dice: 2, if: {ancestry_or_background: miller}}

      graves:
        name: Learn the Graves
        at: graves
        text: The stones have gone smooth, but somebody chose who should lie next to whom.
        actions: 2
        track: held
        roll:
          skill: [religion, nature]
          results: {0: slips-away, 6: graves-learned}
          bonus:
            - *round
            - *names
            - {dice: 2, if: {ancestry_or_background: mourner}}

      school:
        name: Learn the School
        at: school
        text: There is one lesson still on the board, and a good deal more under the desk lids.
        actions: 2
        track: held
        roll:
          skill: [arcana, perception]
          results: {0: slips-away, 6: school-learned}
          bonus:
            - *round
            - *names
            - {dice: 2, if: {ancestry_or_background: guild-clerk}}

      inn:
        name: Learn the Inn
        at: inn
        text: The talk is still in here, very faint. Find a seat, and get yourself included.
        actions: 2
        track: held
        roll:
          skill: [diplomacy, stealth]
          results: {0: slips-away, 6: inn-learned}
          bonus:
            - *round
            - *names
            - {dice: 2, if: {ancestry_or_background: innkeeper}}

      forge:
        name: Learn the Forge
        at: forge
        text: A job was left on the anvil. Finish it, and see what it turns out to be.
        actions: 2
        track: held
        roll:
          skill: [athletics, thievery]
          results: {0: slips-away, 6: forge-learned}
          bonus:
            - *round
            - *names
            - {dice: 2, if: {ancestry_or_background: charcoal-burner}}
    exits:
      - label: Go back to the church
        do: {go: telling}

entries:
  the-same-families:
    title: Fenn, Teal, Dunn
    picture: hollow-villager
    text: >
      The names over the doors are down to a letter or two, but you find that you can read them. Fenn. Teal.
      Dunn. Some of them did walk, then, and got as far as Sedge End, and never knew that they had come from
      anywhere. You have met these people’s grandchildren. It will be easier to learn where they lived.

  slips-away:
    title: Nearly Had It
    text: >
      You have the door, and the window, and the thing beside the window. While you are getting the thing, you
      lose the door. The floor holds for just as far as your own shadow reaches. Stay where you are, and it
      cannot go; and you know now which corner to start from.
    do:
      - {give: {skill_dice: 2}, once: true}

  bakehouse-learned:
    title: The Shelf behind the Oven
    text: >
      Behind the oven is a brick shelf, too small for a loaf and just as warm as an armpit. It is lined with
      flannel. This is where the village put its lambs that came early, and its babies. Fourteen notches are cut
      in the edge, for the ones who did well. You will not forget the bakehouse.
    do: [{remove_challenge: bakehouse}, {flag: bakehouse-held}, {flag: held}]

  graves-learned:
    title: Within Reach
    text: >
      Two stones stand at opposite ends of the yard, back to back, as far apart as the sexton could get them.
      Between them the grass is worn into a path. They did not speak for forty years, and their dog is buried
      exactly halfway. The yew comes back, black and dripping, down to the last berry.
    do: [{remove_challenge: graves}, {flag: graves-held}, {flag: held}]

  school-learned:
    title: The World, the Sky
    text: >
      Inside a desk lid somebody has written her whole address. The first line has faded, but it goes on: The
      Valley, The World, The Sky, Keep Out. Under that she has stuck a toffee, to save it for Monday. You count
      the desks, and there are nineteen, and they stay nineteen.
    do: [{remove_challenge: school}, {flag: school-held}, {flag: held}]

  inn-learned:
    title: Mind the Step
    text: >
      There is a step down into the taproom, and every stranger falls over it. They could have mended it at any
      time. But then you had to be picked up, and dusted, and stood a drink, and by that time you were not a
      stranger. You go out and come in again, properly, on your face. The inn is yours.
    do: [{remove_challenge: inn}, {flag: inn-held}, {flag: held}]

  forge-learned:
    title: A Very Small Shoe
    text: >
      It is a hoop, two straps and a hinge, and it takes you a moment. It is a leg iron for a child of about
      four. On the wall hang three smaller ones, outgrown, and three larger that he had made ready. He has put
      a pattern of ducks on all of them. The forge could not be any other forge.
    do: [{remove_challenge: forge}, {flag: forge-held}, {flag: held}]

  bakehouse-lost:
    title: No Smell of Bread
    text: >
      All night there has been a smell of new bread, and you only notice it now, as it is taken out of your
      nose. A sparrow that had been sitting on the warm end of the roof is sitting on nothing. After a moment
      it flies.
    do: &a-chill
      - {damage: 1, type: cold, to: party}

  graves-lost:
    title: Nobody Has Died Here
    text: >
      The stones go under like sugar in tea. Nobody has ever died in this village, or been missed. One of those
      graves was Joan’s, and through the church door you see her put a hand behind her, feeling for somewhere
      to go back to.
    do: *a-chill

  school-lost:
    title: Home Time
    text: >
      A handbell rings once. The school goes from the top down, roof and windows and a row of low pegs, and
      leaves the hopscotch in the street outside. It leads up to nothing, and the last square says HOME.
    do: *a-chill

  inn-lost:
    title: Last Orders
    text: >
      Somebody in the inn had got almost to the end of a joke. You had been half listening, and it was the one
      about the bishop’s goat. The sign swings out, and does not swing back. You will ask people for years, and
      nobody will know how it finishes.
    do: *a-chill

  forge-lost:
    title: And the Forge Cat
    text: >
      The red goes out of the coals, and then the coals go. The cat, who has been mentioned every eleven minutes
      for ninety years, walks out of the door just ahead of it, gets halfway across the street, and turns to
      wash a shoulder that is not there.
    do: *a-chill
