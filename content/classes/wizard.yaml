classes:
  wizard:
    name: Wizard
    colour: "#3b56a5"
    text: Frail, but blasts from afar and turns the ground to fire or flood.
    items: [rowan-staff]
    levels:
      1:
        hp: 7
        defense: 3
        weapon_dice: [3, 2, 1]
        spell_dice: [5, 3, 2]
        special: force-dart
        star: spill-over
        aid: 1
        recover: 2
        skills: {arcana: 5, religion: 3}
        other_skills: 2
        cards: [1, 2, {take: 2, of: [3a, 3b, 3c, 3d]}]
      2:
        hp: 9
        defense: 3
        weapon_dice: [3, 2, 1]
        spell_dice: [5, 4, 2]
        special: force-dart
        star: spill-over
        aid: 1
        recover: 2
        skills: {arcana: 5, religion: 3, nature: 3}
        other_skills: 2
        cards: [{of: [4a, 4b]}]
      3:
        hp: 10
        defense: 4
        weapon_dice: [3, 2, 1]
        spell_dice: [6, 4, 2]
        special: force-dart
        star: spill-over
        aid: 1
        recover: 3
        skills: {arcana: 6, religion: 3, nature: 3}
        other_skills: 2
        cards: [{take: 2, of: [5a, 5b, 5c, 5d]}]
      4:
        hp: 12
        defense: 4
        weapon_dice: [4, 2, 2]
        spell_dice: [6, 4, 3]
        special: force-dart
        star: spill-over
        aid: 2
        recover: 3
        skills: {arcana: 6, religion: 4, nature: 4}
        other_skills: 2
        cards: [{of: [6a, 6b]}]
      5:
        hp: 14
        defense: 4
        weapon_dice: [4, 3, 2]
        spell_dice: [7, 5, 3]
        special: force-dart
        star: spill-over
        aid: 2
        recover: 3
        skills: {arcana: 7, religion: 4, nature: 4}
        other_skills: 3
        cards: [{take: 2, of: [7a, 7b, 7c]}]
      6:
        hp: 15
        defense: 5
        weapon_dice: [4, 3, 2]
        spell_dice: [7, 5, 4]
        special: force-dart
        star: spill-over
        aid: 2
        recover: 4
        skills: {arcana: 7, religion: 4, nature: 5, thievery: 4}
        other_skills: 3
        cards: [{of: [8a, 8b]}]
      7:
        hp: 17
        defense: 5
        weapon_dice: [5, 3, 2]
        spell_dice: [8, 6, 4]
        special: force-dart
        star: severe-weather
        aid: 2
        recover: 4
        skills: {arcana: 8, religion: 5, nature: 5, thievery: 4}
        other_skills: 3
        cards: [{take: 2, of: [9a, 9b, 9c]}]
      8:
        hp: 19
        defense: 5
        weapon_dice: [5, 4, 3]
        spell_dice: [9, 6, 5]
        special: force-dart
        star: severe-weather
        aid: 2
        recover: 5
        skills: {arcana: 8, religion: 5, nature: 6, thievery: 4}
        other_skills: 3
        cards: [{of: [10a, 10b]}]

cards:
  force-dart:
    name: Force Dart
    class: wizard
    type: special
    icon: focused-lightning
    colour: "#63439a"
    actions: 1
    limit: turn
    target: {one: enemy, range: 2}
    do: {damage: {by_level: {1: 1, 3: 2, 6: 3}}}

  spill-over:
    name: Spill Over
    class: wizard
    type: star
    icon: explosion
    stars:
      roll: spell
      do: {damage: {by_level: {1: 1, 4: 2}}, to: {one: enemy, range: 1, around: target}}

  severe-weather:
    name: Severe Weather
    class: wizard
    type: star
    icon: lightning-storm
    stars:
      - {roll: spell, do: {damage: 3, to: {one: enemy, range: 1, around: target}}}
      - {roll: spell, on_hit: true, do: {add_damage: 1}}

  cinder-bolt:
    name: Cinder Bolt
    class: wizard
    number: 1
    type: spell
    icon: burning-meteor
    colour: "#b04a22"
    flavour: "Outlook: warm, very locally."
    actions: 2
    target: {one: enemy, range: 3}
    do: {attack: spell, damage: {by_level: {1: 3, 2: 4, 4: 5, 5: 6, 7: 7, 8: 8}}, type: fire}

  gust:
    name: Gust
    class: wizard
    number: 2
    type: spell
    icon: fluffy-swirl
    flavour: "Outlook: freshening from my left."
    actions: 1
    target: {one: enemy, range: 1}
    do: {attack: spell, damage: {by_level: {1: 1, 3: 2, 6: 3}}, hit: {push: 2}}

  hailstones:
    name: Hailstones
    class: wizard
    number: 3a
    type: spell
    icon: ice-cube
    colour: "#2a6f8f"
    flavour: As big as hens’ eggs, and for once that is no exaggeration.
    actions: 2
    limit: {per: combat, uses: 2}
    target: {one: space, range: 3}
    do:
      attack: spell
      damage: {by_level: {1: 2, 2: 3, 4: 4, 6: 5, 8: 6}}
      type: cold
      to: {each: enemy, range: 0, around: target}

  molehill:
    name: Molehill
    class: wizard
    number: 3b
    type: spell
    icon: mountains
    colour: "#6b5d48"
    flavour: Much can be made of one.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: space, range: 2}
    do:
      - place_token: debris
      - {give: {shield: 1}, to: {each: hero, range: 0, around: target}}

  kindle:
    name: Kindle
    class: wizard
    number: 3c
    type: spell
    icon: campfire
    colour: "#8a2f2a"
    flavour: Learned for lighting a pipe in the rain.
    actions: 2
    limit: combat
    target: {one: space, range: 2}
    do:
      - place_token: fire
      - damage: {by_level: {1: 2, 2: 3, 4: 4, 6: 5, 8: 6}}
        type: fire
        to: {each: enemy, range: 0, around: target}

  cloudburst:
    name: Cloudburst
    class: wizard
    number: 3d
    type: spell
    icon: droplets
    colour: "#2a6f8f"
    flavour: The one forecast that he can guarantee.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: space, range: 2}
    do: {place_token: water}

  dry-spell:
    name: Dry Spell
    class: wizard
    number: 4a
    type: spell
    icon: match
    colour: "#b04a22"
    flavour: No rain since June, and everything is tinder.
    stars: {roll: spell, on_hit: true, do: {status: burning}}

  undertow:
    name: Undertow
    class: wizard
    number: 4b
    type: spell
    icon: ocean-emblem
    colour: "#2a6f8f"
    flavour: High water at ten past, in the kitchen.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3}
    do:
      - pull: 1
      - place_token: water
      - {damage: {by_level: {1: 1, 4: 2, 7: 3}}, type: cold}

  forked-lightning:
    name: Forked Lightning
    class: wizard
    number: 5a
    type: spell
    icon: lightning-trio
    colour: "#63439a"
    flavour: Bathers are advised.
    actions: 2
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3}
    do:
      - {attack: spell, damage: {by_level: {1: 4, 5: 5, 7: 6}}, type: lightning}
      - damage: {by_level: {1: 2, 5: 3, 7: 4}}
        type: lightning
        to: {each: enemy, standing_in: water}

  headwind:
    name: Headwind
    class: wizard
    number: 5b
    type: spell
    icon: divert
    flavour: "Outlook: callers unlikely."
    limit: {per: combat, uses: 2}
    triggers:
      - when: enters
        who: {one: enemy, range: 0}
        do:
          - damage: {by_level: {1: 1, 5: 2, 7: 3}}
          - push: 2

  stubble-fire:
    name: Stubble Fire
    class: wizard
    number: 5c
    type: spell
    icon: arson
    colour: "#b04a22"
    flavour: It was meant to stop at the hedge.
    actions: 1
    limit: {per: combat, uses: 3}
    target: {one: enemy, range: 2}
    do:
      - place_token: fire
      - {damage: {per_token: fire, plus: 1, at_most: 6}, type: fire}

  long-range-forecast:
    name: Long-Range Forecast
    class: wizard
    number: 5d
    type: feat
    icon: telescope
    colour: "#8a6a24"
    flavour: Accurate, if you are prepared to go and make it so.
    always:
      - {range: 1, attack: spell}
      - {skill_dice: 1, skill: [nature, perception]}
      - aid: 1

  landslip:
    name: Landslip
    class: wizard
    number: 6a
    type: spell
    icon: groundbreaker
    colour: "#6b5d48"
    flavour: The hill had been thinking about it for years.
    actions: 2
    limit: combat
    target: {one: space, range: 3}
    do:
      - place_token: debris
      - attack: spell
        damage: {by_level: {1: 5, 6: 6, 8: 7}}
        to: {each: enemy, range: 0, around: target}
        hit: {give: {rooted: true}, until: end-of-its-turn}

  up-in-smoke:
    name: Up in Smoke
    class: wizard
    number: 6b
    type: spell
    icon: player-pyromaniac
    colour: "#b04a22"
    flavour: Hard on the boots.
    actions: 1
    limit: {per: combat, uses: 2}
    do:
      - {damage: {by_level: {1: 2, 6: 3}}, type: fire, to: {each: enemy, range: 0}}
      - place_token: fire
      - jump: 3

  hard-frost:
    name: Hard Frost
    class: wizard
    number: 7a
    type: spell
    icon: frost-emblem
    colour: "#2a6f8f"
    flavour: Bring in the geraniums.
    triggers:
      - when: hits
        if: {stands_in: water, who: target}
        do: [{add_damage: 1}, {lose_actions: 1}]
    stars: {roll: spell, do: {place_token: water}}

  hot-seat:
    name: Hot Seat
    class: wizard
    number: 7b
    type: spell
    icon: hot-surface
    colour: "#8a2f2a"
    flavour: “Do have mine.”
    actions: 1
    limit: combat
    target: {one: enemy, range: 3}
    do:
      - swap: target
      - place_token: lava
      - {damage: {by_level: {1: 4, 7: 5}}, type: fire}

  gale-warning:
    name: Gale Warning
    class: wizard
    number: 7c
    type: spell
    icon: slash-ring
    flavour: Issued at the same time as the gale.
    actions: 2
    limit: combat
    do:
      attack: spell
      damage: {by_level: {1: 4, 7: 5}}
      to: {each: enemy, range: 1}
      hit: {push: 1}

  bottled-thunder:
    name: Bottled Thunder
    class: wizard
    number: 8a
    type: spell
    icon: bottled-bolt
    colour: "#63439a"
    flavour: Laid down in August. Shake well.
    actions: 1
    time: true
    limit: encounter
    do: {give: {attack_dice: 2, damage: 3, attack: spell}, once: true}

  more-to-follow:
    name: More to Follow
    class: wizard
    number: 8b
    type: feat
    icon: burning-book
    colour: "#8a6a24"
    flavour: Continued overleaf.
    limit: combat
    triggers:
      - when: fells
        do: [{ready: spell}, {gain_actions: 2}]

  spring-tide:
    name: Spring Tide
    class: wizard
    number: 9a
    type: spell
    icon: splash
    colour: "#2a6f8f"
    flavour: Forty miles from the sea, and dead on time.
    actions: 2
    limit: combat
    do:
      for_each: {each: enemy, range: 2}
      do:
        - push: 1
        - place_token: water
        - {damage: 3, type: cold}

  red-sky-at-night:
    name: Red Sky at Night
    class: wizard
    number: 9b
    type: spell
    icon: burning-embers
    colour: "#8a2f2a"
    flavour: The shepherd has asked not to be quoted.
    triggers:
      - when: turn-starts
        who: {one: enemy, standing_in: [fire, lava]}
        do: {damage: 3, type: fire}

  slate-overcoat:
    name: Slate Overcoat
    class: wizard
    number: 9c
    type: spell
    icon: guarded-tower
    colour: "#6b5d48"
    flavour: Suitable for all weathers, including his own.
    always: {damage_taken: -2, type: fire}
    triggers:
      - when: combat-starts
        do: [{give: {shield: 6}}, {place_token: debris}]

  year-of-the-comet:
    name: Year of the Comet
    class: wizard
    number: 10a
    type: spell
    icon: fire-bomb
    colour: "#8a2f2a"
    flavour: Not due for another sixty years. It has been sent for.
    actions: 3
    limit: adventure
    target: {one: space, range: 4}
    do:
      - place_token: lava
      - {damage: 7, type: fire, to: {each: enemy, range: 1, around: target}}
      - {damage: 9, to: {each: enemy, range: 0, around: target}}

  a-year-in-a-day:
    name: A Year in a Day
    class: wizard
    number: 10b
    type: spell
    icon: kaleidoscope
    colour: "#63439a"
    flavour: "Outlook: yes."
    actions: 3
    limit: adventure
    do:
      repeat: 4
      do:
        choose:
          - {name: Spring, do: {heal: 2, to: party}}
          - {name: Summer, do: {damage: 6, type: fire, to: {one: enemy}}}
          - {name: Autumn, do: {push: 1, to: enemies}}
          - {name: Winter, do: {damage: 2, type: cold, to: enemies}}
