encounters:
  mere:
    title: Candle Mere
    map: candle-mere
    scene: hush
    start: start
    text: >
      They are standing in the shallows in four strings, each holding the nightshirt in front. Out on the
      water hang lighted windows, with no houses round them. Turn the head of a string and ten more will follow,
      so Pim writes down the four. Nightcap, with a key round his neck. Rabbit, who is about six. Letter,
      who has one to deliver. The last wears a fairground rosette. “That’s Mr Harrow,” says Pim, “but he doesn’t
      turn round for it.”
    goal: Count heads, and start for home. The false lights will reach Sedge End at Time 7.
    tracks: led
    companions:
      - {companion: nightcap, at: bulrushes}
      - {companion: rabbit, at: sedges}
      - {companion: letter, at: stone-holm}
      - {companion: rosette, at: stone-holm}
    setup:
      - flag: found
      - {place_token: water, at: deep-water}
      - if: {flagged: deep}
        then:
          - {send: deep-water, by: 1, to: {each: companion}}
          - {damage: 4, type: cold, to: {each: companion}}
    combat:
      goal: Lead all four to the bank, or defeat every enemy. Each card says how its walker strays.
      enemies:
        - {enemy: false-lantern, at: deep-water}
        - {enemy: false-lantern, at: moss-bed}
      setup:
        - if: {recorded: pim-forgot}
          then: {read: pim-understands}
      each_round: {add_challenge: call}
      waves:
        - round: 2
          enemies: {enemy: fog-stag, at: deep-water}
      won:
        - if: {any: [{flagged: nightcap-lost}, {flagged: rabbit-lost}, {flagged: letter-lost}, {flagged: rosette-lost}]}
          then: {read: beating-the-reeds}
        - read: on-the-bank
    watchers:
      fresh-smoke:
        if: {recorded: hare-lit}
        text: The smoke that you made at the Hare has come down to the mere. One more window lights, with a baby’s first steps in it.
        do: {spawn: {enemy: false-lantern, at: deep-water}}
      ashore:
        if: {flagged: led, at_least: 4}
        text: All four strings are on the bank.
        do: {end_combat: won}
    challenges:
      call:
        name: Call Them In
        at: stone-holm
        text: Sound as if supper were ready, and each walker in range 1 steps toward home. It works once a round.
        actions: 1
        track: led
        roll:
          skill: [diplomacy, nature]
          results: {0: call-wavers, 5: call-carries}
          bonus: {dice: 2, if: {any: [{has: wethers-bell}, {ancestry_or_background: ballad-singer}]}}

      shadow:
        name: Creep Up on the Spare Shadow
        at: stile
        text: You have counted forty-four people and forty-five shadows. The odd one is shy.
        hidden: true
        roll:
          skill: [stealth, acrobatics]
          results: {0: shadow-bolts, 6: shadow-stays}
    exits:
      - label: Start for home, by the only dry ground
        do: [{flag: led, becomes: 0}, {go: holm}]

entries:
  pim-understands:
    title: I’ve Got One Too
    picture: pim
    text: >
      Pim opens his locket and holds it out over the water. “I’ve got one too,” he calls. “I don’t know who
      she is. You keep feeling for it, don’t you? It isn’t out there. I’ve looked.” He has not said as much to
      anybody since the causeway. All four strings shuffle a little toward him.
    do:
      - {send: way-home, by: 1, to: {each: companion}}

  call-wavers:
    title: Not Very Sure
    text: >
      “This way,” you call, and spoil it by glancing over your shoulder to check. A few faces turn, as they
      might toward a stranger’s cough in church. Then they go back to what they were looking at.

  call-carries:
    title: It’s Getting Cold
    text: >
      You call that it is on the table and you will not say so again. It goes in under the place where their
      names were. “Coming,” says somebody crossly, and the strings begin to move.
    do:
      - remove_challenge: call
      - {send: way-home, by: 1, to: {each: companion, range: 1}}

  beating-the-reeds:
    title: Forty-Four
    picture: pim
    text: >
      Pim counts, and counts again, and you go back in. The mere has only one shore, so it is a matter of
      wading along it with your arms out until you touch wool. It takes an hour to find everyone. “We were
      lucky,” he says, with his teeth going. “After here it’s fen on both sides.”
    do:
      - {flag: nightcap-lost, becomes: 0}
      - {flag: rabbit-lost, becomes: 0}
      - {flag: letter-lost, becomes: 0}
      - {flag: rosette-lost, becomes: 0}
      - advance_time: 1

  on-the-bank:
    title: Wringing Out
    scene: long-walk
    text: >
      You go down the line wringing out hems. Rabbit has caught something in her hood: an inch of cold wick,
      still trying to look like a kitchen. She trades it for a crust. Behind you the water has come over the
      path that you came by, and the only dry way home lies across an island, where somebody is calling in
      her dogs.
    do:
      - take: false-lanterns-wick
      - add_challenge: shadow

  shadow-bolts:
    title: Over the Stile
    text: >
      You are almost on it when your lantern swings, and it sees your own shadow coming, with its arms out. It
      goes over the stile and away across the moss, a small stout man in a hat. You go over the stile too, less
      well.
    do:
      - remove_challenge: shadow
      - damage: 2

  shadow-stays:
    title: Room for One More
    text: >
      You sit down on the stile with your back to it, and take a stone out of your shoe. It has been waiting
      here for years for somebody to do that. When you stand up it stands up too, slightly late, and waits to
      see where you are both going.
    do:
      - remove_challenge: shadow
      - take: stray-shadow
