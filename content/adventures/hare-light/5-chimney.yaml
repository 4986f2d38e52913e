encounters:
  chimney:
    title: The Chimney
    map: hare-flue
    start: long-flue
    spend_time: false
    text: >
      The flue ends in a shaft, with a hatch sixty feet up and a line of rust where the ladder was. Each
      sweep who worked here left a stone at the door for luck, and the heaps are getting to their feet. Behind
      you the soot is peeling off the walls in faces. Bet looks up the shaft, and back at the flood that you
      have been running from all night. “We can’t climb that,” she says. “But we’d float.”
    goal: Climb out under the Hare.
    tracks: water
    companions:
      - {companion: bet, if: {recorded: quarriers-saved}}
    setup:
      - {place_token: floodwater, at: fen-drain}
      - flag: water
      - {flag: in-the-flue, becomes: 0}
    combat:
      goal: Survive until the water lifts you out. It rises 1 each round, and you can hurry it. Echoes keep coming.
      last_round: 6
      enemies:
        - {enemy: cairn-guard, at: sweeps-door}
        - {enemy: cairn-guard, at: throat}
        - {enemy: echo, at: first-bend}
        - {enemy: echo, at: soot-trap, if: {not: {flagged: soot-soothed}}}
      each_round:
        - flag: water
        - if: {all: [{flagged: water, at_most: 6}, {there_is: {each: enemy}, at_most: 4}]}
          then: {spawn: {enemy: echo, at: damper}}
      won: {read: afloat}
    watchers:
      lowest:
        if: {flagged: water, at_least: 2}
        text: The water covers the lowest level.
        do: [{place_token: floodwater, at: soot-trap}, {place_token: floodwater, at: breach}]
      middle:
        if: {flagged: water, at_least: 3}
        text: The water comes along the flue, and drives three crawlers out of the roof.
        do:
          - {place_token: floodwater, at: first-bend}
          - {place_token: floodwater, at: long-flue}
          - spawn: {enemy: blind-crawler, at: damper, count: 3}
      door:
        if: {flagged: water, at_least: 4}
        text: The water reaches the sweeps’ door, and the last heap of stones stands up.
        do:
          - {place_token: floodwater, at: sweeps-door}
          - remove_challenge: drain
          - spawn: {enemy: cairn-guard, at: chimney}
      damper:
        if: {flagged: water, at_least: 5}
        text: The water bursts past the damper in one freezing wave.
        do: [{place_token: floodwater, at: damper}, {damage: 5, type: cold, to: party}]
      throat:
        if: {flagged: water, at_least: 6}
        text: Only the foot of the chimney is dry.
        do: {place_token: floodwater, at: throat}
      rope:
        if: {all: [{flagged: water, at_least: 6}, {recorded: keeper-woken}]}
        text: Something comes down the shaft.
        do: [{read: edrics-rope}, {end_combat: won}]
      lifted:
        if: {flagged: water, at_least: 7}
        text: The water takes you off your feet.
        do: {end_combat: won}
    challenges:
      drain:
        name: Stop the Fen Drain
        at: first-bend
        text: Half the flood is escaping down it. Topple the old lining into its mouth, and the water rises 1.
        actions: 2
        track: water
        roll:
          skill: athletics
          results: {0: knocked-flat, 5: drain-stopped}
        cards: {landslip: drain-stopped, blasting-keg: drain-stopped}

      damper:
        name: Open the Damper
        at: damper
        text: The trapped air is holding the flood down. Free the catch, or charm the rust, and the water rises 1.
        actions: 2
        track: water
        roll:
          skill: [thievery, arcana]
          results: {0: soot-falls, 5: damper-open}

      spring:
        name: Let In the Spring
        at: throat
        text: Somewhere behind these bricks is the spring that the builders walled up. Find it, and the water rises 1.
        actions: 2
        track: water
        roll:
          skill: [nature, perception]
          results: {0: soot-falls, 5: spring-loosed}
          bonus: {dice: 2, if: {any: [{has: dowsing-rod}, {ancestry_or_background: flood-watcher}]}}
        cards: {cloudburst: spring-loosed}
    exits:
      - label: Climb out by the hatch
        do: {go: hare}

entries:
  knocked-flat:
    title: The Undertow
    text: >
      You get your shoulder behind the brickwork, and the current gets behind your knees. For a moment you
      are stopping the drain yourself. It is effective, but you cannot see it as a lasting arrangement, and
      you claw your way out.
    do:
      - {damage: 1, type: cold}

  drain-stopped:
    title: Stopped
    text: >
      Two yards of lining lean out and go down the drain’s throat in one piece. It gulps, and is quiet. For
      the first time in ninety years nothing is going from here to the fen. The water turns round and comes
      to find you.
    do:
      - remove_challenge: drain
      - flag: water

  soot-falls:
    title: A Fall of Soot
    text: >
      You hit the wrong thing, and a bushel of soot comes down your neck. It is somebody’s first night in a
      house of their own. You stand there, wondering where to put the dresser, until a friend shouts your
      name.
    do:
      - {give: {attack_dice: -1}, once: true}

  damper-open:
    title: The Hill Breathes Out
    text: >
      The iron plate swings over, and all the air in the hill goes past you at once. Your ears
      crack. The echoes are blown out long and thin, like washing, and down the flue you hear the flood
      take the stairs two at a time.
    do:
      - remove_challenge: damper
      - flag: water
      - {damage: 2, to: {each: enemy, kind: echo}}

  spring-loosed:
    title: Where the Moss Grows
    text: >
      One brick in all that black has moss on it. You give it somewhere to go, and it leaves the wall with a
      bar of clear water behind it, hard enough to strip the small stones off a cairn. It is the first clean
      thing that you have tasted in this hill.
    do:
      - remove_challenge: spring
      - flag: water
      - {damage: 3, to: {each: enemy, kind: cairn-guard}}

  edrics-rope:
    title: Keeper’s Knots
    picture: edric
    text: >
      The hatch is already open, and there is a beard in it. A rope comes down, knotted every foot, and stops
      a little above your heads. “It’s short!” Edric shouts. “I measured it on the outside! Let the water
      bring you the rest!” It spares you the last and worst of the wait.

  afloat:
    title: Up the Chimney
    text: >
      The flood picks you up. Stone does not float: the guards go on barring the door, smaller and smaller,
      under your boots, and one slate coat comes off in your hand. You rise through the dark in a ring, holding
      the lanterns over your heads and one another by the collar, until there is rain on your faces.
    do:
      - take: cairn-slates
