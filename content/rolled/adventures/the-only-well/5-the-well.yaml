encounters:
  the-well:
    title: The Only Well
    map: dividend
    scene: salt-road
    start: start
    text: >
      Mr Vesey has had a chair carried out, and put beside the well. His riders are settling their elbows on the
      barrels. “People suppose that I sell water,” he calls. “Anybody could do that. What I sell is there not being any
      anywhere else.” Behind you, at the end of the street, the whole herd has lifted its heads.
    goal: The herd is drinking. Settle up with Mrs Oddie.
    tracks: [valve, herd]
    combat:
      goal: Defeat every enemy. Open the valve to 3 and the herd stampedes, for 1d4 damage to each enemy for every 2 in it.
      enemies:
        - {enemy: superintendent, at: boss}
        - {enemy: company-rider, at: rider}
        - {enemy: company-rider, at: far-rider}
        - {enemy: pump-hand, at: hands, if: {not: {flagged: hands-told}}}
      waves:
        - round: 2
          enemies:
            - {enemy: pump-hand, at: office}
            - {enemy: pump-hand, at: pump, count: 2, if: {flagged: hands-won, at_most: 2}}
      won:
        - read: drinking
    watchers:
      stampede:
        if: {all: [{flagged: valve, at_least: 3}, {not: {flagged: watered}}]}
        text: The troughs fill, and the herd smells it.
        do: {read: stampede}
    challenges:
      valve:
        name: Turn the Valve
        at: valve
        text: It is a red iron wheel, out in the open, and takes both hands and a whole turn.
        actions: 2
        track: valve
        roll: {check: [athletics, tinker], dc: 11, success: a-turn, failure: wrong-way}

      whistle:
        name: Whistle for Duchess
        at: gate
        text: She could put her head under that pipe, and it would be as good as 2 turns of the valve.
        actions: 1
        if: {flagged: duchess-leads}
        roll: {check: animals, dc: 10, success: by-appointment, failure: dry-whistle}

      deed:
        name: Read the Riders the Deed
        at: porch
        text: They work for the owner of the well, and may not have heard who that is.
        actions: 2
        if:
          all:
            - {flagged: hands-won, at_least: 3}
            - {there_is: {each: enemy, kind: company-rider}}
            - {there_is: {each: enemy, kind: superintendent}}
        roll: {check: [persuade, learning], opponent: Mr Vesey, rolls: 4, success: new-management, failure: small-print}
    exits:
      - label: Settle up
        do:
          - if: {flagged: hands-won, at_least: 3}
            then: {read: free-to-all-comers}
            else:
              if: {flagged: found-the-pipe}
              then: {read: a-spade}
              else: {read: under-new-paint}

entries:
  a-turn:
    title: A Turn
    text: >
      You hang your whole weight on the rim, with your back to the carbines and every inch of it itching. The wheel
      shrieks, and goes round. Something knocks along the pipe under your feet, and a rusty cough comes out over the
      trough.
    do:
      - flag: valve

  wrong-way:
    title: Left-Hand Thread
    text: >
      You heave until your ears sing, and succeed in shutting it slightly tighter. There is an arrow on the wheel, marked
      OPEN. Now that you think about it, it was painted by the Water Company, and you should have gone the other way.

  by-appointment:
    title: By Appointment
    picture: duchess
    text: >
      A bell clanks, unhurried. Duchess walks up the middle of the gunfight, and both sides wait for her. She studies
      the standpipe, gets a horn behind it, and lifts her head as if at an impertinence. Bolts go pinging off the roofs.
    do:
      - remove_challenge: whistle
      - {flag: valve, by: 2}

  dry-whistle:
    title: No Spit
    text: >
      You put two fingers in your mouth and produce a noise like a page being turned. You have had nothing to drink
      since Monday but whisky. Far down the street an ear swivels, and waits to be asked properly.

  new-management:
    title: New Management
    picture: company-rider
    text: >
      You read it out, down to the blot. The nearer rider takes his cheek off the stock. “Is that right, Mr Vesey? Then
      who’s paying me?” Mr Vesey says that it is a technicality. “So’s this,” says the rider, and unloads, and goes to
      see about his horse.
    do:
      - remove_challenge: deed
      - {rout: leave, to: {one: enemy, kind: company-rider, pick: nearest}}

  small-print:
    title: Clause Nine
    picture: superintendent
    text: >
      You have reached “hereinafter” when Mr Vesey observes, without raising his voice, that under clause nine the well
      goes back to him on the death of the holder, and that there is a bonus in it. You look. There is. You had better
      try again from the top, louder.

  stampede:
    title: Beasts, Five Dollars
    picture: duchess
    text: >
      The water hits the trough. For one second there is no sound at all from the end of the street; and then the
      windows begin to buzz. You get behind something. The fence goes by, and the board with the prices, and a good
      deal of the Company, on the front of a wall of beef.
    do:
      - remove_challenge: valve
      - remove_challenge: whistle
      - flag: watered
      - repeat: {per_flag: herd, every: 2}
        do: {damage: 1d4, to: {each: enemy}}

  drinking:
    title: Drinking
    scene: salt-road
    text: >
      It is a quiet noise, when there is so much of it, like a long breath going in. The cattle stand in the overflow
      with their eyes shut. Doors open along the street, and people come out with jugs and kettles and a hip bath,
      walking at first. Mr Vesey is sitting in the trough. Nobody charges him.
    do:
      - flag: watered
      - {flag: valve, becomes: 3}
      - xp: 350

  free-to-all-comers:
    title: Free to All Comers
    picture: mrs-oddie
    text: >
      You own a well. You try the feeling for a minute or two, and catch yourself counting the jugs. Then you borrow the
      dealer’s fine brush, and write across the deed what used to be written at Pilgrim’s Tank, and nail it to the
      tower. Tiny asks whether he can stay on, to chuck people in.
    do:
      - xp: 100
      - read: the-tally

  a-spade:
    title: A Spade
    picture: mrs-oddie
    text: >
      The Company still has its deed, and will send another Mr Vesey by the next coach. But you have told Mr Pruitt
      where the pipe is, and that night he rides west with a spade and a look of peace. The new man will find that he
      has been made superintendent of a hole.
    do:
      - xp: 50
      - read: the-tally

  under-new-paint:
    title: Ten Cents
    scene: salt-road
    text: >
      For one night, water is free in Dividend. But the deed is in a safe somewhere, and you never did learn what became
      of the Tank. As you ride out in the morning, a clerk is standing the board up again and scraping off a hoofprint.
      Men have gone up to twelve cents.
    do:
      - read: the-tally

  the-tally:
    title: The Tally
    picture: mrs-oddie
    text: >
      At the edge of town Mrs Oddie sits on her horse and lets the herd go by, running the string through her fingers,
      a knot to every fifty. She does it twice. You have learned by now not to talk while she is counting, and you all
      look at the horizon.
    do:
      - xp: 400
      - if: {flagged: herd, at_least: 5}
        then: {read: beef-to-the-sea}
        else: {read: a-short-string}

  beef-to-the-sea:
    title: Nine Days to the Sea
    picture: mrs-oddie
    text: >
      “I’ve done worse with proper drovers,” she says, and from the way that the cook drops his ladle you gather that
      it is the most she has ever said. There is a bonus, in ten-dollar pieces, warm from her boot. Duchess has already
      started. It is nine days to the sea, and there is water on Saturday.
    do:
      - earn: $200
      - finish: won

  a-short-string:
    title: A Short String
    picture: mrs-oddie
    text: >
      It does not take long. “Well,” she says, “I began with one cow and an umbrella, and I’ve still got the umbrella.”
      She pays you to the day, and you can see the bottom of the bag. Then she cuts off the empty end of the string,
      and keeps it, for next year.
    do:
      - earn: $40
      - finish: won
