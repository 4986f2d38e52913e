rules: tactical

spells:
  burning-hands:
    name: Burning Hands
    icon: fire-breath
    flavour: Thumbs together, sleeves rolled well back.
    level: 1
    lists: wizard
    traits: [evocation, fire, manipulate]
    actions: 2
    target: {cone: 15}
    do: {save: reflex, damage: 2d6, type: fire}

  command:
    name: Command
    icon: horn-call
    flavour: One word, in the voice of everybody's mother.
    level: 1
    lists: [cleric, wizard]
    traits: [enchantment, manipulate, mental]
    actions: 2
    target: {creature: foe, range: 30, if: {not: {is_a: [animal, beast, mindless]}}}
    do:
      save: will
      failure: {give: commanded, value: 1, choice: &orders [approach, flee, release, drop-prone, stand-still]}
      critical_failure: {give: commanded, value: 3, choice: *orders}

  disrupting-weapons:
    name: Disrupting Weapons
    icon: relic-blade
    flavour: The steel is warm, like a step that the sun has been on.
    level: 1
    lists: cleric
    traits: [manipulate, necromancy, positive]
    actions: 2
    target: {creature: friend}
    times: 2
    do: {give: disrupting, with: weapon, minutes: 1}

  fear:
    name: Fear
    icon: player-despair
    flavour: You need not know what it dreads. It knows.
    level: 1
    lists: cleric
    traits: [enchantment, fear, manipulate, mental]
    actions: 2
    target: {creature: foe, range: 30}
    do:
      save: will
      critical_success: []
      success: {give: frightened, value: 1}
      failure: {give: frightened, value: 2}
      critical_failure: [{give: frightened, value: 3}, {give: fleeing}]

  feather-fall:
    name: Feather Fall
    icon: feather-wing
    flavour: The shortest word in the book, for good reason.
    level: 1
    lists: wizard
    traits: abjuration
    triggers: {when: falls, who: friend, range: 60, reaction: true, do: {foil: fall}}

  fleet-step:
    name: Fleet Step
    icon: shoe-prints
    flavour: Your hat will be along presently.
    level: 1
    lists: wizard
    traits: [manipulate, transmutation]
    actions: 2
    do: {give: fleet-footed, minutes: 1}

  gust-of-wind:
    name: Gust of Wind
    icon: fluffy-swirl
    flavour: Somewhere at sea, a sail goes slack for a moment.
    level: 1
    lists: wizard
    traits: [air, evocation, manipulate]
    actions: 2
    target: {line: 60}
    before: {disperse: concealing}
    do:
      save: fortitude
      worse_if: {is: flying}
      critical_success: []
      success: {give: buffeted, until: your-next-turn}
      failure: {give: prone}
      critical_failure: [{push: 30}, {give: prone}, {damage: 2d6, type: bludgeoning}]

  heal:
    name: Heal
    icon: health-increase
    flavour: It comes in like the tide, and the dead cannot swim.
    level: 1
    lists: cleric
    traits: [healing, manipulate, necromancy, positive]
    exploring: free
    ways:
      - actions: 1
        target: {creature: any, if: &friend-or-undead {any: [{is: friendly}, {is_a: undead}]}}
        do: &heal
          if: {is_a: undead}
          then: &sear {save: fortitude, damage: 1d8, type: positive}
          else: {heal: 1d8}
      - actions: 2
        target: {creature: any, range: 30, if: *friend-or-undead}
        do: {if: {is_a: undead}, then: *sear, else: {heal: 1d8+8}}
      - actions: 3
        target: {emanation: 30, if: {not: {is_a: construct}}}
        do: *heal

  mage-armor:
    name: Mage Armor
    icon: vest
    flavour: It never rusts, never chafes, and goes with everything.
    level: 1
    lists: wizard
    traits: [abjuration, manipulate]
    actions: 2
    exploring: free
    do: {give: mage-armored, until: tomorrow}

  magic-missile:
    name: Magic Missile
    icon: arrow-cluster
    flavour: It has never missed, and is a little smug about it.
    level: 1
    lists: wizard
    traits: [evocation, force, manipulate]
    ways:
      - actions: 1
        target: &seen {creature: foe, range: 120, if: {not: {is: unseen}}}
        do: &missile {damage: 1d4+1, type: force}
      - {actions: 2, target: *seen, times: 2, do: *missile}
      - {actions: 3, target: *seen, times: 3, do: *missile}

  magic-weapon:
    name: Magic Weapon
    icon: lightning-sword
    flavour: For one minute, it is the weapon that the smith had in mind.
    level: 1
    lists: [cleric, wizard]
    traits: [manipulate, transmutation]
    actions: 2
    target: {creature: friend}
    do: {give: enchanted-weapon, with: mundane-weapon, minutes: 1}

  mindlink:
    name: Mindlink
    icon: overmind
    flavour: The whole plan, with the diagrams, in a handshake.
    level: 1
    traits: [divination, manipulate, mental]
    actions: 2
    note: With a touch, pass on ten minutes of talk in an instant. Use it on a challenge that calls for it.

  pest-form:
    name: Pest Form
    icon: gecko
    flavour: Every castle has a door that is two inches high.
    level: 1
    lists: wizard
    traits: [manipulate, transmutation]
    actions: 2
    exploring: free
    do: {give: pest-shape, minutes: 10}

  sanctuary:
    name: Sanctuary
    icon: angel-wings
    flavour: The arm goes up, and is ashamed of itself.
    level: 1
    lists: cleric
    traits: [abjuration, manipulate]
    actions: 2
    target: {creature: friend}
    do: {give: sheltered, minutes: 1}

  shocking-grasp:
    name: Shocking Grasp
    icon: focused-lightning
    flavour: The more they paid for the armor, the better it works.
    level: 1
    lists: wizard
    traits: [attack, electricity, evocation, manipulate]
    actions: 2
    target: {creature: foe}
    always: {to: spell-attack, add: 1, type: circumstance, with: shocking-grasp, if: {is_a: metal}}
    do:
      check: spell-attack
      against: ac
      damage: 2d12
      type: electricity
      success: {if: {is_a: metal}, then: {damage: 1d4, type: electricity, persistent: true}}

  sleep:
    name: Sleep
    icon: sheep
    flavour: It has been a long day for everybody.
    level: 1
    lists: wizard
    traits: [enchantment, manipulate, mental]
    actions: 2
    target: {burst: 5, range: 30}
    do:
      save: will
      better_from: 4
      critical_success: []
      success: {give: drowsy, rounds: 1}
      failure: {give: asleep, minutes: 1}
      critical_failure: {give: asleep, minutes: 60}

conditions:
  asleep:
    name: Asleep
    icon: sheep
    traits: [mental, sleep]
    harmful: true
    implies: unconscious
    note: Damage wakes the sleeper.

  buffeted:
    name: Buffeted
    icon: fluffy-swirl
    harmful: true
    knacks: held-off

  commanded:
    name: Commanded
    icon: horn-call
    traits: mental
    harmful: true
    valued: true
    knacks: no-reactions
    triggers: {when: turn-starts, do: [{compel: chosen}, {end: commanded, to: you}]}

  disrupting:
    name: Disrupting weapon
    icon: relic-blade
    always: {to: damage, dice: 1d4, damage_type: positive, if: {is_a: undead}}

  drowsy:
    name: Drowsy
    icon: sheep
    traits: [mental, sleep]
    harmful: true
    always: {to: perception, add: -1, type: status}

  enchanted-weapon:
    name: Enchanted weapon
    icon: lightning-sword
    always: [{to: attack, add: 1, type: item}, {to: weapon-dice, add: 1}]

  fleeing:
    name: Fleeing
    icon: rabbit
    harmful: true
    triggers: {when: turn-starts, do: [{compel: flee}, {end: fleeing, to: you}]}

  fleet-footed:
    name: Fleet-footed
    icon: shoe-prints
    always: {to: speed, add: 30, type: status}

  mage-armored:
    name: Mage armor
    icon: vest
    always: {to: ac, add: 1, type: item}

  pest-shape:
    name: Pest-shaped
    icon: gecko
    always:
      - {to: ac, becomes: 15, add: 1, per: level}
      - {to: speed, becomes: 10}
      - {to: [acrobatics, stealth], becomes: 10}
    knacks: [low-light, no-items]
    forbids: [spell, manipulate]
    weaknesses: {physical: 5}
    actions: 1
    exploring: free
    do: {end: pest-shape}

  sheltered:
    name: Sheltered
    icon: angel-wings
    triggers:
      - when: targeted
        if: {not: {bears: undeterred, yours: true}}
        do:
          save: will
          critical_success: {end: sheltered, to: you}
          success: {give: undeterred, against: you, until: end-of-turn}
          failure: [{foil: attack}, {give: deterred, against: you, until: end-of-turn}]
      - {when: acts, with: hostile, do: {end: sheltered, to: you}}

  deterred: {name: Unable to attack, unlisted: true, forbids: attack}
  undeterred: {name: Free to attack, unlisted: true}
