rules: tactical

spells:
  acid-arrow:
    name: Acid Arrow
    icon: chemical-arrow
    flavour: There is nothing to pull out, and it goes on arriving.
    level: 2
    lists: wizard
    traits: [acid, attack, evocation, manipulate]
    actions: 2
    target: {creature: foe, range: 120}
    do:
      check: spell-attack
      against: ac
      damage: 3d8
      type: acid
      success: {damage: 1d6, type: acid, persistent: true}

  dispel-magic:
    name: Dispel Magic
    icon: interdiction
    flavour: Every spell has a loose end, if you know where to pull.
    level: 2
    lists: [cleric, wizard]
    traits: [abjuration, manipulate]
    actions: 2
    target: {creature: any, range: 120}
    do: {dispel: spell, weak: 1}

  enlarge:
    name: Enlarge
    icon: muscle-fat
    flavour: Mind the beams.
    level: 2
    lists: wizard
    traits: [manipulate, transmutation]
    actions: 2
    target: {creature: friend, range: 30}
    do: {give: enlarged, minutes: 5}

  flaming-sphere:
    name: Flaming Sphere
    icon: burning-meteor
    flavour: It comes when it is called, and is pleased to see everybody.
    level: 2
    lists: wizard
    traits: [evocation, fire, manipulate]
    actions: 2
    target: &square {burst: 0, range: 30}
    before: {give: rolling-flame, until: end-of-your-next-turn}
    do: &scorch {save: reflex, damage: 3d6, type: fire}

  heal-2:
    name: Heal, Level 2
    icon: hospital-cross
    flavour: The same prayer, from somebody who now expects an answer.
    level: 2
    lists: cleric
    traits: [heal, healing, manipulate, necromancy, positive]
    exploring: free
    ways:
      - actions: 1
        target: {creature: any, if: &friend-or-undead {any: [{is: friendly}, {is_a: undead}]}}
        do: &heal
          if: {is_a: undead}
          then: &sear {save: fortitude, damage: 2d8, type: positive}
          else: {heal: 2d8}
      - actions: 2
        target: {creature: any, range: 30, if: *friend-or-undead}
        do: {if: {is_a: undead}, then: *sear, else: {heal: 2d8+16}}
      - actions: 3
        target: {emanation: 30, if: {not: {is_a: construct}}}
        do: *heal

  invisibility:
    name: Invisibility
    icon: player-teleport
    flavour: The hard part is stairs.
    level: 2
    lists: wizard
    traits: [illusion, manipulate]
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {give: veiled, minutes: 10}

  obscuring-mist:
    name: Obscuring Mist
    icon: heat-haze
    flavour: Borrowed from a river, and best returned before dawn.
    level: 2
    lists: wizard
    traits: [conjuration, manipulate, water]
    actions: 3
    target: {burst: 20, range: 120}
    before: {give: mist, minutes: 1}

  remove-fear:
    name: Remove Fear
    icon: lion
    flavour: Look again. It is only a coat on a hook.
    level: 2
    lists: cleric
    traits: [enchantment, manipulate]
    actions: 2
    target: {creature: friend}
    do: {dispel: fear, weak: 2}

  resist-energy:
    name: Resist Energy
    icon: fire-shield
    flavour: It helps to have read ahead.
    level: 2
    lists: [cleric, wizard]
    traits: [abjuration, manipulate]
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {give: resistant, choice: [acid, cold, electricity, fire, sonic], minutes: 10}

  see-invisibility:
    name: See Invisibility
    icon: eyeball
    flavour: Most rooms turn out to be empty. Most.
    level: 2
    lists: cleric
    traits: [divination, manipulate]
    actions: 2
    exploring: free
    do: {give: second-sight, minutes: 10}

  water-walk:
    name: Water Walk
    icon: ocean-emblem
    flavour: The ferryman will not be speaking to you.
    level: 2
    lists: [cleric, wizard]
    traits: [manipulate, transmutation]
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {give: buoyant, minutes: 10}

conditions:
  buoyant: {name: Buoyant, icon: ocean-emblem, knacks: walks-on-water}

  enlarged:
    name: Enlarged
    icon: muscle-fat
    always:
      - {to: size, add: 1}
      - {to: reach, add: 5}
      - {to: damage, add: 2, type: status, with: melee}
      - {to: [ac, reflex, acrobatics, stealth, thievery], add: -1, type: status}
      - {to: attack, add: -1, type: status, with: ranged}

  mist:
    name: Mist
    noun: true
    icon: heat-haze
    zone: concealing
    actions: 1
    do: {end: mist}

  resistant: {name: Resistant, icon: fire-shield, resistances: {chosen: 5}}

  rolling-flame:
    name: Rolling flame
    noun: true
    icon: burning-meteor
    traits: fire
    zone: plain
    actions: 1
    target: *square
    before: {sustain: 10}
    do: *scorch

  second-sight: {name: Second-sighted, icon: eyeball, knacks: sees-invisible}

  veiled:
    name: Veiled
    icon: player-teleport
    implies: invisible
    triggers: {when: acts, with: hostile, do: {end: veiled, to: you}}
