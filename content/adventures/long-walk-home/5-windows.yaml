encounters:
  windows:
    title: Four Windows
    map: sedge-end
    scene: long-walk
    start: street
    text: >
      You bring them through the fen gate in the last of the dark, and they stand in their own street and wait
      to be taken somewhere. You have taught them too well. They would follow your lanterns past their doors
      and on to the sea. Behind you the false windows are coming over the reeds, with antlers moving among
      them. “They need real ones,” says Pim. “You’ll have to let go of them, and run on, and be somebody
      who’s waited up.”
    goal: See who is home.
    spend_time: false
    tracks: [windows, home]
    companions:
      - {companion: nightcap-at-dawn, if: {not: {flagged: nightcap-lost}}}
      - {companion: rabbit-at-dawn, if: {not: {flagged: rabbit-lost}}}
      - {companion: letter-at-dawn, if: {not: {flagged: letter-lost}}}
      - {companion: rosette-at-dawn, if: {not: {recorded: ned-repaid}}}
      - {companion: edric, if: {recorded: keeper-woken}}
    setup:
      - flag: in-sight
      - {place_token: water, at: duck-pond}
    combat:
      goal: Light all four windows, and guard the walkers home by round 6.
      enemies:
        - {enemy: fog-stag, at: reed-bed}
        - {enemy: false-lantern, at: sheepfold}
        - {enemy: false-lantern, at: reed-bed}
        - {enemy: false-lantern, at: lane-end, if: {flagged: overtaken}}
      setup:
        - read: the-cold-comes-in
        - if: {recorded: ned-repaid}
          then: {read: ned-leads}
      each_round:
        - if: {flagged: windows, at_most: 3}
          then:
            - {damage: 2, type: cold, to: party}
            - if: {there_is: {each: enemy}, at_most: 3}
              then: {spawn: {enemy: false-lantern, at: green}}
      timers:
        - round: 2
          warning: More stags
          do: {spawn: [{enemy: fog-stag, at: drove}, {enemy: fog-stag, at: lane-end}]}
        - {round: 3, do: {spawn: {enemy: false-lantern, at: reed-bed, count: 2}}}
      last_round: 6
      won:
        - {record: walkers-home, by: {per_flag: home}}
    watchers:
      night-shift:
        if: {recorded: quarriers-saved}
        text: The night shift from Whitecombe have heard that you were out late, and are behind the sheepfold wall with a heap of stones.
        do: {damage: 4, to: enemies}
      all-in:
        if:
          all:
            - {flagged: windows, at_least: 4}
            - not: {there_is: {one: companion, kind: nightcap-at-dawn}}
            - not: {there_is: {one: companion, kind: rabbit-at-dawn}}
            - not: {there_is: {one: companion, kind: letter-at-dawn}}
            - not: {there_is: {one: companion, kind: rosette-at-dawn}}
        text: Four windows are lit, and there is nobody left in the street.
        do: {end_combat: won}
    challenges:
      bakehouse:
        name: Light Nightcap’s Window
        at: bakehouse
        text: His key is the size of the bakehouse lock. Get the lamp going, and the oven if you can.
        actions: 2
        track: windows
        roll:
          skill: [arcana, athletics, thievery]
          results: {0: wick-drowns, 5: bakehouse-glows}
          bonus: &trimmed {dice: 2, if: {flagged: lamps-trimmed}}
        cards: {kindle: bakehouse-glows}

      cottage:
        name: Light Rabbit’s Window
        at: cottage
        text: There is a night-light by the short bed, and there was a way of doing it.
        actions: 2
        track: windows
        roll:
          skill: [medicine, religion, stealth]
          results: {0: wick-drowns, 5: cottage-glows}
          bonus: *trimmed

      post-house:
        name: Light Letter’s Window
        at: post-house
        text: The lamp hangs high over the counter, above a drift of unsorted post.
        actions: 2
        track: windows
        roll:
          skill: [acrobatics, perception, arcana]
          results: {0: wick-drowns, 5: post-house-glows}
          bonus: *trimmed

      stable:
        name: Light Rosette’s Window
        at: stable
        text: The lantern is on the far side of a carthorse, who has not been fed and wants it known.
        actions: 2
        track: windows
        roll:
          skill: [nature, athletics, diplomacy]
          results: {0: wick-drowns, 5: stable-glows}
          bonus: *trimmed
    exits:
      - label: Go from door to door
        do: {go: morning}

entries:
  the-cold-comes-in:
    title: Every Dark Pane
    picture: false-lantern
    text: >
      The fog comes up the street behind you, trying the doors. Until all four windows are lit, each round will
      end with 2 cold damage to every one of you, and another false light may open on the green. A walker whose
      window is lit will go to it alone. Light them even for the lost, who may look back.

  ned-leads:
    title: I Know Where I Live
    picture: ned-harrow
    text: >
      A false window sidles up to Ned, with a roundabout going in it. He gives it a look. “The horse was
      yellow,” he says, and walks straight through, with his ten behind him, and up the street to the stable.
      You hear him telling somebody in there that he has a great deal to tell her. The lamp goes up.
    do:
      - remove_challenge: stable
      - flag: stable-lit
      - flag: windows
      - flag: home

  wick-drowns:
    title: Only a Lamp
    text: >
      It catches, and it is only a lamp in an empty house. You can see from here that nobody would cross a road
      for it. The fog puts it out through a crack in the pane. But the wick is warm now, and you have seen
      where the chair ought to go.
    do:
      - {give: {skill_dice: 2}, once: true}

  bakehouse-glows:
    title: Four in the Morning
    text: >
      You set the lamp in the window, blow up the oven and shove in yesterday’s dough. The smell goes down the
      street and out over the fen. There is a man who has got up to that for thirty years, and if it reaches
      him he will know one thing for certain, which is that he is late.
    do:
      - remove_challenge: bakehouse
      - flag: bakehouse-lit
      - flag: windows

  cottage-glows:
    title: The Door Left Open a Bit
    text: >
      The night-light is a saucer with a paper shade. You light it, turn down the blanket, and try the door
      until you find the worn place on the boards where it has always stood, a hand’s breadth open. The shade
      begins to turn. Rabbits run round the walls, and out across the fog.
    do:
      - remove_challenge: cottage
      - flag: cottage-lit
      - flag: windows

  post-house-glows:
    title: Last Collection
    text: >
      You climb the pigeonholes, light the red lamp, and turn the card in the window from SHUT to OPEN. For
      good measure you thump the date stamp twice on the counter. It carries a long way, and it sounds exactly
      like somebody else doing the job wrong.
    do:
      - remove_challenge: post-house
      - flag: post-house-lit
      - flag: windows

  stable-glows:
    title: Somebody Wants Feeding
    text: >
      You duck under the mare, hang the lantern in the hay door and rattle her bucket. She puts her head out
      and shouts for her carter. It is a dreadful noise, and no roundabout on earth could be heard over it.
    do:
      - remove_challenge: stable
      - flag: stable-lit
      - flag: windows
