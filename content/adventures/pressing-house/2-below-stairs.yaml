encounters:
  below-stairs:
    title: Below Stairs
    map: chandlers-house
    scene: pressing-house
    start: start
    open_doors: [kitchen-door, laundry-door, cabinet-door]
    text: >
      The Lord Chandler keeps his best jars in a cabinet at the end of the service passage. One green baize
      door divides that passage from the dining room, and you can hear the soup being finished. A wax
      watchman is counting the servants. He gets to you, and starts again, and gets to you. Then he reaches
      for the wire on the wall, and a man in an oily apron looks out of the cabinet to see what is wrong.
    goal: Go in to dinner before Time 6, when Ned’s jar is burned.
    tracks: alarm
    setup:
      - if: {flagged: by-the-roof}
        then: {send: pantry, to: party}
      - if: {flagged: by-the-drain}
        then: {send: laundry, to: party}
    combat:
      goal: Defeat every enemy. Until the bell wires are cut, each round raises the alarm.
      enemies:
        - {enemy: wax-watchman, at: baize-passage}
        - {enemy: wax-watchman, at: front-hall}
        - {enemy: presser, at: cabinet}
        - {enemy: wax-watchman, at: candle-room, if: {flagged: alarm, at_least: 3}}
      setup:
        - if: {flagged: by-the-drain}
          then: {initiative: last, to: enemies}
      each_round:
        - if: {not: {flagged: wires-cut}}
          then: {flag: alarm}
      waves:
        - round: 2
          enemies:
            - {enemy: wax-watchman, at: scullery}
            - {enemy: presser, at: front-hall, if: {flagged: alarm, at_least: 6}}
      won: {read: a-ring-in-the-dust}
    watchers:
      stirs:
        if: {all: [{flagged: alarm, at_least: 3}, {not: {flagged: watch-doubled}}]}
        text: The alarm reaches 3.
        do: {read: alarm-stirs}
      bolts:
        if: {flagged: alarm, at_least: 6}
        text: The kitchen and laundry doors bolt themselves.
        do:
          - shut: kitchen-door
          - shut: laundry-door
          - if: {not: {flagged: bolts-shot}}
            then: {read: alarm-bolts}
      full:
        if: {all: [{flagged: alarm, at_least: 9}, {not: {flagged: house-roused}}]}
        text: The alarm reaches 9.
        do: {read: alarm-full}
    challenges:
      wires:
        name: Cut the Bell Wires
        at: bell-board
        text: There are thirty of them, all taut. Find the ones from this floor, and the fight will not be heard.
        actions: 2
        track: wires-cut
        roll:
          skill: [thievery, perception]
          results: {0: wires-twang, 6: wires-slack}
          bonus: {dice: 2, if: {ancestry_or_background: bell-founder}}

      range:
        name: Throw Open the Range
        at: range
        text: It has been roaring since dawn. The heat would melt any watchman in this space or the next.
        actions: 1
        if: {there_is: {one: enemy, kind: wax-watchman, range: 1}}
        roll:
          skill: [athletics, arcana]
          results: {0: range-bites, 6: range-roars}
        cards: {gust: range-roars}
    exits:
      - label: Pick up a dish each, and go in to dinner
        do: {go: dinner}

entries:
  wires-twang:
    title: Blue Bedroom
    text: >
      You choose a wire and cut it. Both ends whip away through their holes, ringing as they go, and a little
      flag drops on the board to say that somebody is being murdered in the Blue Bedroom. That leaves
      twenty-nine.
    do:
      - flag: alarm
      - {give: {skill_dice: 2, skill: [thievery, perception]}, to: party, once: true}

  wires-slack:
    title: Pantry, Passage, Hall
    text: >
      You hang a ham on each wire before you cut it, and let it down gently. Out in the passage a wax hand
      tugs and tugs at nothing. One ticket on the board is newer than the rest: UNDER PRESS, ALL WATCHMEN TO
      ATTEND. There must be a bell-pull for that in the cellar, and they do not seem to ask why.
    do:
      - remove_challenge: wires
      - flag: wires-cut

  range-bites:
    title: Use a Cloth
    text: >
      There is a cloth hanging beside the fire door, scorched through in the shape of a hand, and a moment
      later you understand why. You manage not to scream. It comes out through your nose instead, and the
      door stays shut.
    do:
      - {damage: 2, type: fire}

  range-roars:
    title: A Hot Oven
    picture: wax-watchman
    text: >
      The fire door bangs back, the damper goes over, and a day’s heat comes out across the flags with a saddle
      of mutton in the middle of it. Wax eyebrows slide down wax cheeks. One of them raises a hand to say halt,
      and the fingers run into his cuff.
    do:
      - remove_challenge: range
      - {damage: 4, type: fire, to: {each: enemy, kind: wax-watchman, range: 1}}

  a-ring-in-the-dust:
    title: H for Harrow
    text: >
      You stack what is left of the watch in the candle room, and one coat comes off whole. The cabinet has
      one gap in it. Between Hannaford and Hatch there is a clean ring in the dust, and a card in a beautiful
      hand: “No. 4410, a fair, evening. Very fine. For the table, with the pears.” Through the baize door a
      pleasant voice is asking what has become of the fish.
    do:
      - take: wax-livery
