rules: tactical

monsters:
  silt-crab:
    name: Silt Crab
    flavour: It has moved into a teapot, and thinks that everybody is after it.
    level: 1
    size: small
    traits: animal
    lore: nature
    hp: 16
    ac: 17
    perception: 5
    fortitude: 10
    reflex: 7
    will: 4
    speed: 25
    skills: {athletics: 7}
    knacks: [swims, darkvision]
    resistances: {slashing: 2, piercing: 2}
    weaknesses: {bludgeoning: 3}
    strikes:
      claw: {name: claw, bonus: 8, damage: 1d6+2, type: slashing, critical: {give: grabbed, dc: 17}}
    abilities:
      lid-down:
        name: Lid Down
        actions: 1
        limit: round
        do: {give: shut-in, until: your-next-turn}
    actions:
      - {strike: claw, once: turn}
      - {use: lid-down, if: {is: damaged, who: you}}
      - {strike: claw}
      - {move: toward}

  stilt-picker:
    name: Stilt Picker
    flavour: Paid by the spoon, and not nearly enough to be hit.
    level: 0
    traits: humanoid
    lore: society
    hp: 14
    ac: 15
    perception: 6
    fortitude: 3
    reflex: 9
    will: 6
    speed: 30
    knacks: walks-on-water
    strikes:
      sling: {name: sling, bonus: 7, damage: 1d6+1, type: bludgeoning, range: 30}
    actions:
      - {move: retreat, if: {is: at-half, who: you}}
      - {move: away, within: 10, once: turn}
      - {strike: sling, pick: weakest, once: turn}
      - {move: toward, within: 30}
      - {move: cover, once: turn}
      - {strike: sling}

  mere-wels:
    name: Mere Wels
    flavour: It had four square miles to itself, and now it has a ditch. It is taking this out on the ford.
    level: 3
    size: large
    traits: animal
    lore: nature
    hp: 48
    ac: 17
    perception: 7
    fortitude: 12
    reflex: 6
    will: 8
    speed: 20
    skills: {athletics: 10}
    knacks: [swims, darkvision]
    dc: 18
    strikes:
      maw: {name: maw, bonus: 11, damage: 1d10+4, type: bludgeoning, reach: 5}
    abilities:
      gulp:
        name: Gulp
        traits: attack
        actions: 1
        limit: round
        target: {creature: foe, range: 5, if: {not: {bears: grabbed}}}
        do: {check: athletics, against: fortitude, success: {give: grabbed, dc: 18}}
      wallow:
        name: Wallow
        actions: 2
        limit: combat
        target: {creature: foe, emanation: 10}
        do: {save: reflex, damage: 2d6, failure: {give: prone}}
    actions:
      - {use: wallow, at_least: 2}
      - {strike: maw, once: turn}
      - {use: gulp}
      - {strike: maw}
      - {move: toward}

  parishioner:
    name: Parishioner
    flavour: They mean no harm. They only want you to sit down and wait with them.
    level: 0
    traits: undead
    lore: religion
    hp: 18
    ac: 13
    perception: 3
    fortitude: 8
    reflex: 3
    will: 6
    speed: 20
    skills: {athletics: 6}
    knacks: [darkvision, swims]
    immune: &dead [poison, bleed, negative, unconscious]
    weaknesses: {positive: 3, slashing: 2}
    strikes:
      luggage: {name: luggage, bonus: 7, damage: 1d6+1, type: bludgeoning}
    abilities:
      take-a-seat:
        name: Do Take a Seat
        traits: attack
        actions: 1
        limit: round
        target: {creature: foe, if: {not: {bears: prone}}}
        do: {check: athletics, against: reflex, success: {give: prone}}
    actions:
      - {move: flank, once: turn}
      - {strike: luggage, once: turn}
      - {use: take-a-seat}
      - {move: toward}

  drowned-choir:
    name: Drowned Choir
    flavour: Three altos, and the same verse for two hundred years.
    picture: forgotten-choir
    level: 1
    traits: undead
    lore: [religion, performance]
    hp: 18
    ac: 15
    perception: 7
    fortitude: 4
    reflex: 7
    will: 10
    speed: 20
    knacks: darkvision
    immune: *dead
    weaknesses: {positive: 3}
    dc: 17
    abilities:
      descant:
        name: Descant
        traits: sonic
        actions: 2
        target: {creature: foe, range: 40}
        do: {save: fortitude, damage: 2d4, type: sonic}
      dirge:
        name: For Those in Peril
        traits: [fear, mental]
        actions: 2
        limit: combat
        target: {creature: foe, emanation: 30}
        do: {save: will, failure: {give: frightened, value: 1}, critical_failure: {give: frightened, value: 2}}
    actions:
      - {use: dirge, at_least: 3}
      - {use: descant, pick: farthest}
      - {move: away, within: 10, once: turn}
      - {move: toward, within: 40}

  drowned-sexton:
    name: Drowned Sexton
    flavour: He has kept thirty people quiet since before your grandmother was born. Spells count as talking.
    level: 3
    traits: undead
    lore: religion
    hp: 42
    ac: 18
    perception: 9
    fortitude: 9
    reflex: 6
    will: 12
    speed: 20
    knacks: darkvision
    immune: *dead
    weaknesses: {positive: 3}
    dc: 18
    strikes:
      spade: {name: spade, bonus: 11, damage: 1d8+4, type: slashing, critical: {give: prone}}
    abilities:
      shush:
        name: Shush
        traits: mental
        triggers:
          when: acts
          with: spell
          who: foe
          range: 30
          reaction: true
          do: {save: will, damage: 1d6, type: mental}
    actions:
      - {strike: spade}
      - {move: toward}

  gate-lamprey:
    name: Gate Lamprey
    flavour: A mouth, with enough behind it to steer by.
    level: 0
    size: small
    traits: animal
    lore: nature
    hp: 12
    ac: 15
    perception: 6
    fortitude: 6
    reflex: 9
    will: 3
    speed: 20
    knacks: [swims, darkvision]
    weaknesses: {fire: 3}
    strikes:
      rasp:
        name: rasp
        bonus: 7
        damage: 1d4
        type: piercing
        hit: {damage: 1d4, type: bleed, persistent: true}
    actions:
      - {strike: rasp, pick: most-damaged}
      - {move: toward, pick: most-damaged}

  sluice-watchman:
    name: Sluice Watchman
    flavour: Nobody gets by him. It is the only thing left in his head.
    level: 1
    traits: undead
    lore: religion
    hp: 18
    ac: 16
    perception: 6
    fortitude: 7
    reflex: 10
    will: 4
    knacks: darkvision
    immune: *dead
    resistances: {piercing: 2}
    weaknesses: {bludgeoning: 2}
    strikes:
      boathook: {name: boathook, bonus: 8, damage: 1d6+2, type: piercing, reach: 10, critical: {give: prone}}
    knows: attack-of-opportunity
    actions:
      - {move: away, step: true, once: turn}
      - {strike: boathook}
      - {move: toward}

  gate-diver:
    name: Gate Diver
    flavour: The man got out in the guild’s time. The suit has not noticed, and the fish does not like to say.
    level: 3
    traits: construct
    lore: [crafting, arcana]
    hp: 42
    ac: 18
    perception: 6
    fortitude: 12
    reflex: 6
    will: 9
    speed: 20
    knacks: [swims, darkvision]
    immune: [poison, bleed, mental, unconscious]
    weaknesses: {electricity: 4}
    resistances: {fire: 4}
    dc: 18
    strikes:
      spanner: {name: spanner, bonus: 11, damage: 1d10+4, type: bludgeoning}
    abilities:
      bilge-pump:
        name: Bilge Pump
        actions: 2
        limit: combat
        target: {line: 30}
        do: {save: reflex, damage: 3d6, failure: {push: 10}}
    actions:
      - {use: bilge-pump}
      - {strike: spanner}
      - {move: toward}

conditions:
  shut-in:
    name: Lid down
    icon: crab-claw
    always: {to: ac, add: 2, type: circumstance}
