rules: tactical

spells:
  acid-splash:
    name: Acid Splash
    icon: acid
    flavour: Warn your friends first, or apologise afterwards.
    level: 0
    lists: wizard
    traits: [acid, attack, evocation, manipulate]
    actions: 2
    target: {creature: foe, range: 30}
    do:
      check: spell-attack
      against: ac
      damage: 1d6+1
      type: acid
      doubles: false
      success: &splash {splash: 1, type: acid}
      critical_success: [*splash, {damage: 1, type: acid, persistent: true}]

  daze:
    name: Daze
    icon: player-thunder-struck
    flavour: It walks into the room, and cannot think what it came for.
    level: 0
    lists: [cleric, wizard]
    traits: [enchantment, manipulate, mental, nonlethal]
    actions: 2
    target: {creature: foe, range: 60}
    do: {save: will, damage: 0, plus: casting, type: mental, critical_failure: {give: dazed}}

  detect-magic:
    name: Detect Magic
    icon: crystal-ball
    flavour: It feels like a draught from a door that you had not noticed.
    level: 0
    lists: [cleric, wizard]
    traits: [divination, manipulate]
    actions: 2
    exploring: time
    do: {discover: detect-magic, within: 30}

  disrupt-undead:
    name: Disrupt Undead
    icon: broken-skull
    flavour: A reminder, for those who have forgotten to lie down.
    level: 0
    lists: cleric
    traits: [manipulate, necromancy, positive]
    actions: 2
    target: {creature: foe, range: 30, if: {is_a: undead}}
    do:
      save: fortitude
      damage: 1d6
      plus: casting
      type: positive
      critical_failure: {give: enfeebled, rounds: 1}

  ghost-sound:
    name: Ghost Sound
    icon: ringing-bell
    flavour: Nobody can help looking round at a dropped tray.
    level: 0
    lists: wizard
    traits: [illusion, manipulate, quiet]
    actions: 2
    target: {burst: 0, range: 30}
    before:
      - {give: phantom-noise, until: end-of-your-next-turn}
      - {hide: arcana, diverting: true}
    note: Some challenges can be met with it.

  guidance:
    name: Guidance
    icon: compass
    flavour: A little to the left, says something very large.
    level: 0
    lists: cleric
    traits: divination
    actions: 1
    exploring: free
    target: {creature: friend, range: 30, if: {not: {bears: guided-lately}}}
    do:
      - {give: guided, until: your-next-turn}
      - {give: guided-lately, minutes: 60}

  light:
    name: Light
    icon: lantern-flame
    flavour: The lamplighters have twice petitioned against it.
    level: 0
    lists: [cleric, wizard]
    traits: [evocation, manipulate]
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {give: glowing, until: tomorrow}

  mage-hand:
    name: Mage Hand
    icon: hand-emblem
    flavour: Invented by somebody with a high shelf and a comfortable chair.
    level: 0
    lists: wizard
    traits: [evocation, manipulate]
    actions: 2
    before: &fetch {fetch: 20, within: 30}
    do: {give: ghostly-hand, until: end-of-your-next-turn}
    note: Some challenges can be met with it.

  message:
    name: Message
    icon: speech-bubble
    flavour: Banned in examinations, and at cards.
    level: 0
    lists: [cleric, wizard]
    traits: [illusion, mental]
    actions: 1
    note: Trade whispers with a creature within 120 feet. Use it on a challenge that calls for it.

  ray-of-frost:
    name: Ray of Frost
    icon: snowflake
    flavour: One thread drawn out of the worst night of winter.
    level: 0
    lists: wizard
    traits: [attack, cold, evocation, manipulate]
    actions: 2
    target: {creature: foe, range: 120}
    do:
      check: spell-attack
      against: ac
      damage: 1d4
      plus: casting
      type: cold
      critical_success: {give: chilled, rounds: 1}

  shield-spell:
    name: Shield
    icon: bolt-shield
    flavour: It weighs nothing, and is good for exactly one mistake.
    level: 0
    lists: [cleric, wizard]
    traits: [abjuration, force]
    actions: 1
    requires: {not: {bears: shield-spent, who: you}}
    do: {give: force-shield, until: your-next-turn}

  sigil:
    name: Sigil
    icon: rune-stone
    flavour: Half of the spoons in any college carry one.
    level: 0
    lists: [cleric, wizard]
    traits: [manipulate, transmutation]
    actions: 2
    note: Put your mark, seen or unseen, on what you touch. Use it on a challenge that calls for it.

  stabilize-spell:
    name: Stabilize
    icon: health
    flavour: Not yet.
    level: 0
    lists: cleric
    traits: [manipulate, necromancy, positive]
    actions: 2
    target: {creature: ally, range: 30}
    do: {steady: dying}

conditions:
  chilled:
    name: Chilled
    icon: snowflake
    harmful: true
    always: {to: speed, add: -10, type: status}

  dazed:
    name: Dazed
    icon: player-thunder-struck
    traits: mental
    harmful: true
    knacks: no-reactions
    triggers: {when: turn-starts, do: [{compel: stand-still, actions: 1}, {end: dazed, to: you}]}

  enfeebled:
    name: Enfeebled
    icon: broken-bone
    harmful: true
    always:
      - {to: attack, add: -1, type: status, with: melee}
      - {to: [damage, athletics], add: -1, type: status}

  force-shield:
    name: Force shield
    noun: true
    icon: bolt-shield
    always: {to: ac, add: 1, type: circumstance}
    triggers:
      when: struck
      with: attack
      reaction: true
      do: [{prevent: 5}, {end: force-shield, to: you}, {give: shield-spent, to: you, minutes: 10}]

  ghostly-hand:
    name: Ghostly hand
    noun: true
    icon: hand-emblem
    actions: 1
    before: {sustain: 100}
    do: *fetch

  glowing:
    name: Glowing
    icon: lantern-flame
    sole: true
    light: {bright: 20, dim: 20}

  guided:
    name: Guided
    icon: compass
    triggers:
      when: rolls
      optional: true
      do: [{boost: 1, type: status}, {end: guided, to: you}]

  guided-lately: {name: Immune to Guidance, unlisted: true}

  phantom-noise:
    name: Phantom noise
    noun: true
    icon: ringing-bell
    traits: quiet
    zone: plain
    actions: 1
    before: {sustain: 100}
    do: {hide: arcana, diverting: true}

  shield-spent: {name: Barred from casting Shield, unlisted: true}
