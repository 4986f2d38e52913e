encounters:
  holm:
    title: Strays’ Holm
    map: strays-holm
    scene: hush
    start: start
    text: >
      The Reed Witch has put out forty-four bowls. “Poor loves,” she says. “No collars. Whose are they?” You
      say that they are from Sedge End. “And what’s that one called? No. You see, you had them, and you didn’t
      look after them. They’re never unhappy with me. Ask the dogs.” One of the dogs is wearing a wedding
      ring. She snaps a twig, and on the far side of the island the blackthorn hedge begins to grow across
      the gap.
    goal: Get out of the wind, and light a fire.
    spend_time: false
    tracks: led
    companions:
      - nightcap
      - rabbit
      - letter
      - rosette
      - {companion: edric, if: {recorded: keeper-woken}}
    setup:
      - {place_token: water, at: retting-pool}
      - {place_token: debris, at: thorns}
    combat:
      goal: Lead the walkers to the gap. Any still here after round 5 are lost.
      enemies:
        - {enemy: reed-witch, at: hut}
        - {enemy: bog-hound, at: withies, count: 2}
        - {enemy: fog-stag, at: gap}
      each_round: {add_challenge: call}
      timers:
        - round: 2
          warning: Her sister comes
          do: {spawn: {enemy: reed-witch, at: thorns}}
      last_round: 5
      won:
        - dismiss: {each: companion, at: way-home}
        - if: &still-here
            any:
              - there_is: {one: companion, kind: nightcap}
              - there_is: {one: companion, kind: rabbit}
              - there_is: {one: companion, kind: letter}
              - there_is: {one: companion, kind: rosette}
          then: {read: the-hedge-shuts}
        - read: through-the-gap
    watchers:
      nobody-left:
        if: {not: *still-here}
        text: There is nobody left to lead, and you dive through the gap.
        do: {end_combat: won}
    challenges:
      call:
        name: Call Them Away from the Bowls
        at: fireside
        text: Offer better than bread and milk, and each walker in range 1 steps toward home. It works once a round.
        actions: 1
        track: led
        roll:
          skill: [diplomacy, nature]
          results: {0: call-wavers, 5: call-carries}
          bonus: {dice: 2, if: {any: [{has: wethers-bell}, {ancestry_or_background: pie-seller}]}}

      winds:
        name: Steal a Wind
        at: strings
        text: She keeps her weather in knotted strings, along a rafter. One is humming.
        actions: 1
        roll:
          skill: [thievery, arcana]
          results: {0: wind-slips, 5: wind-pocketed}
    exits:
      - label: Walk on until somebody drops
        do: {go: fire}

entries:
  wind-slips:
    title: The Wrong End
    text: >
      It is a slip knot. A wet afternoon in November goes off in your hands, indoors, all at once, and puts
      you through the door with the bedding. The rest of the strings leave by the chimney.
    do:
      - remove_challenge: winds
      - {damage: 2, type: cold}
      - {send: fireside, to: you}

  wind-pocketed:
    title: March
    text: >
      They are labelled in a neat, motherly hand: DRIZZLE, DRYING DAY, FOR THE RENT MAN. You take the last, and
      pinch the knot tight while you cut it down. It kicks in your pocket, and your hair blows gently on
      that side.
    do:
      - remove_challenge: winds
      - take: knotted-wind

  the-hedge-shuts:
    title: Finders Keepers
    picture: reed-witch
    text: >
      The last two branches take hands. You are on the outside, bleeding, and not everybody is with you.
      Through the thorns you hear a bowl being pushed across the ground with a foot. “There,” says a voice.
      “Who’s a good one? We’ll think of something to call you.”
    do:
      - {if: {there_is: {one: companion, kind: nightcap}}, then: {flag: nightcap-lost}}
      - {if: {there_is: {one: companion, kind: rabbit}}, then: {flag: rabbit-lost}}
      - {if: {there_is: {one: companion, kind: letter}}, then: {flag: letter-lost}}
      - {if: {there_is: {one: companion, kind: rosette}}, then: {flag: rosette-lost}}
      - dismiss: {each: companion}

  through-the-gap:
    title: Wrap Up Warm
    picture: reed-witch
    text: >
      Something comes over the hedge and lands at your feet, bristling. It is a cloak. “That’s for whoever
      goes in front,” she calls. She sounds as though she has been crying, or sat on. “You’ll lose them again,
      you know. You can’t keep a thing that you can’t call.”
    do:
      - take: blackthorn-cloak
