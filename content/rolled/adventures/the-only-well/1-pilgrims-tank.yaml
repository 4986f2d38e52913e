encounters:
  pilgrims-tank:
    title: Pilgrim’s Tank
    map: salt-pan
    scene: salt-road
    start: start
    text: >
      The Tank is a dish of cracked mud with a ring of bones round it, all facing in. Everything that used to drink
      here has come and waited, and the things that eat them have never had such a year. They get up out of the
      salt, white to the shoulders, and look past you at the calves.
    goal: The nearest water is at Dividend, 2 Time away, and getting it will take 4 more. Thirst tells at Time 10.
    tracks: herd
    combat:
      goal: Defeat every enemy. If a jackal is left as round 3 ends, the herd loses 1.
      enemies:
        - {enemy: salt-jackal, at: jackals, count: 2}
        - {enemy: salt-jackal, at: more-jackals, count: 2}
        - {enemy: pan-vulture, at: vulture}
      timers:
        - round: 3
          warning: The jackals scatter the calves.
          if: {there_is: {each: enemy, kind: salt-jackal}}
          do: {read: calves-scatter}
      won:
        - read: bone-dry
    challenges:
      beans:
        name: Throw Them the Bacon
        at: wagon
        text: There is a side of it in the chuck wagon. A jackal would have to believe that you wanted it back.
        actions: 2
        if: {there_is: {each: enemy, kind: salt-jackal}}
        roll: {check: [bluff, animals], opponent: The jackals, rolls: 1, success: bacon-taken, failure: bacon-ignored}

      tank:
        name: Dig in the Tank
        at: tank
        text: Springs dwindle. This one stopped, and left a high-water mark as sharp as a ruled line.
        roll: {check: [survival, tinker], dc: 14, success: four-inch-pipe, failure: more-mud}

      duchess:
        name: Come to Terms with Duchess
        at: herd
        text: The herd goes where the bell cow goes, and the bell cow has decided to go home.
        roll: {check: [animals, wrestle], opponent: Duchess, rolls: 4, success: duchess-agrees, failure: duchess-declines}

      cairn:
        name: Search the Pilgrims’ Cairn
        at: cairn
        text: Those who drank here left something for those who came after.
        roll: {check: notice, dc: 13, success: for-the-next, failure: scorpion}
    exits:
      - label: Drive the herd on to Dividend
        do: [{travel: 2}, {go: dividend}]

entries:
  calves-scatter:
    title: Every Way at Once
    text: >
      One of them slips by under the wagon. It does not bite anything. It only stands up in the middle of the calves
      and laughs, and fifty head go off across the pan in fifty directions, with their tails up, getting smaller for
      a very long time.
    do:
      - {flag: herd, by: -1}

  bacon-taken:
    title: Thursday’s Supper
    picture: salt-jackal
    text: >
      You let the bacon fall, cry out, and make a feeble grab at it. Nothing tastes so good to a jackal as somebody
      else’s. The nearest has it before it has stopped sliding, and sets off for the horizon with its head held high,
      tripping on the rind.
    do:
      - remove_challenge: beans
      - {rout: leave, to: {one: enemy, kind: salt-jackal, pick: nearest}}

  bacon-ignored:
    title: Too Easy
    picture: salt-jackal
    text: >
      You lob it, and say “Oh dear.” The jackals look at the bacon, and at you, and at one another. They have been
      offered meat by the Water Company, and have buried relations. You haul it back in by its string.

  bone-dry:
    title: Thirty-One Years
    picture: mrs-oddie
    text: >
      Mrs Oddie walks out to the middle of the Tank and stamps. “Thirty-one years,” she says. “I was married in this.
      It came up to here.” Then she looks east, where a new wooden tower stands on the edge of the sky with a blue
      drop painted on it. “And that’s a town that wasn’t there last spring. Isn’t that lucky.”
    do:
      - xp: 100

  four-inch-pipe:
    title: Four-Inch Pipe
    text: >
      Two feet down, the spade rings. Somebody has capped the spring with an iron hood, and led a pipe away from it
      eastward, and put the mud back. It is cold, and it hums against your hand. You knock off the maker’s plate, which
      says DIVIDEND WATER CO., and take it with you.
    do:
      - remove_challenge: tank
      - flag: found-the-pipe
      - xp: 50

  more-mud:
    title: Dry All the Way Down
    text: >
      You dig where the mud is darkest, and it turns out to be darkest because something died there. The hole is a
      yard deep before you admit it. Standing in it, with your ear near the ground, you could swear that you hear
      running water somewhere off to the left.

  duchess-agrees:
    title: An Understanding
    picture: duchess
    text: >
      You take her by the horns, and you both lean. It goes on for some time. At last she sighs down the front of your
      shirt, and turns east as though she had been about to suggest it. From now on she will come to your whistle,
      and four hundred will come with her.
    do:
      - remove_challenge: duchess
      - flag: duchess-leads
      - xp: 30

  duchess-declines:
    title: Her Grace Regrets
    picture: duchess
    text: >
      Duchess hears you out. Then she moves one foot, without looking, on to one of yours, and thinks about the green
      fields of her girlhood. Mrs Oddie gets her turned in the end, with an umbrella. She will go east, but she is not
      doing it for you.
    do:
      - damage: 1d3

  for-the-next:
    title: For the Next
    text: >
      Behind a loose stone is a biscuit tin, with a note: “Take what you need and leave what you can.” It holds a
      child’s shoe, a hymn book, and two bottles of tonic with the wax still on. Mrs Oddie makes you put in a spoon.
    do:
      - remove_challenge: cairn
      - {take: tonic, count: 2}

  scorpion:
    title: Occupied
    text: >
      There is a gap between two stones, just the size for a hand, and something has indeed been left in it for the
      next comer. It is yellow, and about as long as your finger. By the time that you have stopped dancing, you have
      kicked the cairn down.
    do:
      - remove_challenge: cairn
      - damage: 1d3
