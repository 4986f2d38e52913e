encounters:
  coach-yard:
    title: The Coach Yard
    map: chandlers-yard
    scene: pressing-house
    start: start
    open_doors: yard-gate
    text: >
      The cart stops, and Ned lifts the straw. “I’ve got four people here,” he says, pleased. He lends you the
      dark lantern that he keeps for not waking customers. Every window of the Pressing House is lit. Carriages stand beyond the fountain, and a line of people with tickets is shuffling down the cellar
      steps. On the porch is a watchman made of wax. A bell wire runs from his collar into the wall.
    goal: Find a quiet way in. Blunders raise the alarm, and at 3, 6 and 9 the house answers.
    tracks: alarm
    setup:
      - take: shuttered-lantern
      - if: {recorded: ned-burned}
        then: {read: neds-hands}
      - if: {recorded: sal-spared}
        then: {add_challenge: sal}
      - if: {recorded: sal-sunk}
        then: {read: sal-tells}
    watchers:
      stirs:
        if: {all: [{flagged: alarm, at_least: 3}, {not: {flagged: watch-doubled}}]}
        text: The alarm reaches 3.
        do: {read: alarm-stirs}
      bolts:
        if: {all: [{flagged: alarm, at_least: 6}, {not: {flagged: bolts-shot}}]}
        text: The alarm reaches 6.
        do: {read: alarm-bolts}
      full:
        if: {all: [{flagged: alarm, at_least: 9}, {not: {flagged: house-roused}}]}
        text: The alarm reaches 9.
        do: {read: alarm-full}
    challenges:
      cook:
        name: Get Hired by the Cook
        at: cook
        text: She is four pairs of hands short. She has family on the labels, and thinks well of anyone who has saved jars.
        roll:
          skill: diplomacy
          results: {0: cook-refuses, 6: cook-hires}
          bonus:
            - {dice: 2, if: {recorded: jars-saved, at_least: 3}}
            - {dice: 2, if: {any: [{ancestry_or_background: innkeeper}, {ancestry_or_background: pie-seller}]}}

      roof:
        name: Cross the Stable Roof
        at: ladder
        text: The pantry skylight is right over the bell wires. Fog would hide you, if the Hare Light is dark.
        roll:
          skill: acrobatics
          results: {0: roof-slate, 6: roof-skylight}
          bonus:
            - {dice: 2, if: {recorded: hare-dark}}
            - {dice: 2, if: {any: [{ancestry_or_background: sweep}, {ancestry_or_background: thatcher}]}}

      drain:
        name: Open the Laundry Drain
        at: drain
        text: Nobody watches it, so you would strike first. The grating is held by rust and the roots of a fig.
        roll:
          skill: [athletics, nature]
          results: {0: drain-shrieks, 7: drain-opens}
        cards: {molehill: drain-opens}

      keys:
        name: Copy the Watchman’s Keys
        at: porch
        text: He has the keys, and he is made of just the stuff to press them in. A skull raises the alarm.
        roll:
          skill: [stealth, thievery]
          results: {0: keys-noticed, 6: keys-copied}
          skull: {flag: alarm}

      sal:
        name: Catch Sal at Work
        at: carriages
        text: Somebody in a coachman’s hat is unscrewing the carriage lamps. She could take the blame, and 2 off the alarm.
        hidden: true
        free: true
        if: {flagged: alarm}
        read: sal-pays
    exits:
      - label: Go in by the kitchen (2 alarm, unless you were hired)
        do:
          - if: {not: {flagged: hired}}
            then: {read: barging-in}
          - go: below-stairs
      - label: Drop through the pantry skylight
        if: {flagged: skylight-open}
        do: [{flag: by-the-roof}, {go: below-stairs}]
      - label: Crawl up the laundry drain
        if: {flagged: drain-open}
        do: [{flag: by-the-drain}, {go: below-stairs}]

entries:
  neds-hands:
    title: The Ice Tongs
    picture: ned-harrow
    text: >
      Ned’s hands are still in bandages from the barns. He has been told how it happened, and thinks that it
      sounds like him. He gets the tongs round the first block, and they will not close, and half a
      hundredweight of ice goes skating across the yard into a carriage wheel. On the porch, the wax head
      turns a little.
    do:
      - flag: alarm

  sal-tells:
    title: Information Received
    picture: sal-gudgeon
    text: >
      A woman with very worn boots is sitting on the mounting block, eating the Lord Chandler’s cold chicken.
      “Four of them, I told him, with lanterns,” she is saying to a groom. “Any night now. He offered me ten
      crowns, and do you know, I did it for nothing? It was a green one. My dad built it.” The house is
      already listening for you.
    do:
      - {flag: alarm, by: 2}

  sal-pays:
    title: Acting Alone
    picture: sal-gudgeon
    text: >
      “Whatever I owed you, I’m almost sure I’ve paid it,” says Sal. You mention that you could easily cough.
      She sighs, fills her coat with carriage lamps and strolls past the porch, clanking. “It was me, that
      noise!” she calls. “Acting alone!” You had not known that anybody could go over a wall so fast. The
      watch is satisfied.
    do:
      - remove_challenge: sal
      - {flag: alarm, by: -2}

  cook-refuses:
    title: Which Side Do You Serve From?
    text: >
      “Which side do you serve from?” says the cook. You say that you try to see both. She looks at your
      boots, and at the thing under your coat that is plainly not a ladle. “Mr Dobbs,” she calls over her
      shoulder, “are we expecting anybody?” You are behind the water butt before he comes.
    do:
      - remove_challenge: cook
      - flag: alarm

  cook-hires:
    title: Four Aprons
    text: >
      “You’re never waiters,” says the cook. She watches the line going down the cellar steps. “That’s my
      sister, in the brown. Number nineteen.” She throws four aprons at you, and follows them with a veal pie.
      “Eat that, you’ll want it. I’m going to be looking in the oven for a good while. The wax ones won’t be
      fooled, mind. They count us.”
    do:
      - remove_challenge: cook
      - flag: hired
      - {give: {shield: 2}, to: party}

  roof-slate:
    title: One Slate
    text: >
      A slate goes from under your heel. You lie along the ridge and listen to it slide, and go on sliding, and
      pause at the gutter. It lands on the roof of an alderman’s carriage. You come down soon afterwards by
      much the same route, and the ladder comes with you.
    do:
      - remove_challenge: roof
      - flag: alarm
      - damage: 2

  roof-skylight:
    title: Over the Pantry
    text: >
      You walk the ridge with your boots round your neck. The skylight is propped open on a spoon, for the sake
      of the cheese. Straight below it is a mahogany board, where every bell wire in the house comes together,
      each with its own enamel ticket. You tie off a rope for the others.
    do:
      - remove_challenge: roof
      - flag: skylight-open

  drain-shrieks:
    title: Rust
    text: >
      The grating moves one inch, with a noise that sets off the peacocks. You stand in warm suds up to the
      shins, being a shrub, while a lantern goes along the terrace and comes slowly back. The next pull should
      be easier, if you dare make it.
    do:
      - flag: alarm
      - {give: {skill_dice: 2, skill: [athletics, nature]}, to: party, once: true, until: encounter}

  drain-opens:
    title: Where the Aprons Are Washed
    text: >
      The fig has done most of the work already, and the grating comes away with its bricks still on. The
      water inside has a gold scum from the pressers’ aprons. Where it touches your wrist you remember, for a
      moment, being very good at the flute. The pipe is just wide enough for shoulders.
    do:
      - remove_challenge: drain
      - flag: drain-open

  keys-noticed:
    title: A Thumbprint
    picture: wax-watchman
    text: >
      He is softer than you expected. You snatch your hand back and leave a thumbprint in his hip, very clear,
      with the little scar. He feels it over for some time. Then he steps backward into his niche, where
      nobody can get behind him, and gives his wire one tug.
    do:
      - remove_challenge: keys
      - flag: alarm

  keys-copied:
    title: From the Small of the Back
    picture: wax-watchman
    text: >
      He turns his head every count of twelve. In the first twelve you warm a knife at the porch lamp, and in
      the second you take three slices off the small of his back. In the third you press each of his keys in
      one. He goes on guarding the house, with a slight stoop.
    do:
      - remove_challenge: keys
      - take: wax-key-blanks

  barging-in:
    title: Mind the Jelly
    text: >
      You pick up a block of ice each and walk in as though you were expected. It works as far as the second
      table. Then a kitchen maid sees a weapon, and lets go of a jelly in the shape of the Owl Light, and the
      whole staff leaves by the scullery, explaining it to one another at the tops of their voices.
    do:
      - {flag: alarm, by: 2}
