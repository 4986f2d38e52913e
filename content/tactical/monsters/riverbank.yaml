rules: tactical

# The first three are each met by one new hero, so they hit more softly than their level allows.
monsters:
  towpath-swan:
    name: Towpath Swan
    flavour: He has never broken a man’s arm, but it is not for want of applying himself.
    level: -1
    traits: animal
    lore: nature
    hp: 14
    ac: 13
    perception: 3
    fortitude: 5
    reflex: 5
    will: 2
    speed: 20
    knacks: swims
    strikes:
      bill: {name: bill, bonus: 5, damage: 1d4, type: bludgeoning}
    abilities:
      hiss:
        name: Hiss
        traits: [fear, mental]
        actions: 1
        target: {creature: foe, range: 30}
        do: {check: intimidation, against: will, success: {give: frightened, value: 1}}
    skills: {intimidation: 3}
    actions:
      - {strike: bill, once: turn}
      - {move: toward}
      - {use: hiss, once: turn}

  bloater:
    name: Bloater
    flavour: It eats what the river leaves behind, and keeps the smell for later.
    level: -1
    traits: animal
    lore: nature
    hp: 16
    ac: 12
    perception: 4
    fortitude: 8
    reflex: 2
    will: 4
    speed: 15
    dc: 14
    knacks: swims
    immune: poison
    weaknesses: {piercing: 2}
    strikes:
      tongue: {name: tongue, bonus: 5, damage: 1d4, type: bludgeoning, reach: 10}
    abilities:
      belch:
        name: Belch
        traits: poison
        actions: 2
        target: {creature: foe, range: 30}
        do: {save: fortitude, damage: 1d4, type: poison}
    actions:
      - {use: belch, once: combat}
      - {strike: tongue, once: turn}
      - {move: toward, within: 10, once: turn}
      - {use: belch, if: {is: at-half, who: you}}

  sir-grig:
    name: Sir Grig
    flavour: He found a book about knights in the mud. The last forty pages were missing.
    level: 0
    size: small
    traits: mudlark
    lore: society
    hp: 16
    ac: 14
    perception: 4
    fortitude: 5
    reflex: 7
    will: 3
    skills: {athletics: 4}
    knacks: darkvision
    weaknesses: {fire: 3, slashing: 1}
    strikes:
      eel-spear: {name: eel spear, bonus: 5, damage: 1d4, type: piercing}
    abilities:
      unhorse:
        name: Unhorse
        flavour: The book did not say that there had to be a horse.
        traits: attack
        actions: 1
        target: {creature: foe, if: {not: {bears: prone}}}
        do: {check: athletics, against: reflex, success: {give: prone}}
      lid-up:
        name: Raise the Lid
        actions: 1
        do: {give: behind-the-lid, until: your-next-turn}
    actions:
      - {strike: eel-spear, once: turn}
      - {move: toward}
      - {use: unhorse, once: turn}
      - {use: lid-up, once: turn}

  mudlark-slinger:
    name: Mudlark Slinger
    picture: mudlark
    flavour: Brave at forty feet, thoughtful at twenty, and absent at five.
    level: -1
    size: small
    traits: mudlark
    lore: society
    hp: 8
    ac: 14
    perception: 5
    fortitude: 5
    reflex: 8
    will: 2
    knacks: darkvision
    strikes:
      sling: {name: sling, bonus: 7, damage: 1d6+1, type: bludgeoning, range: 40}
    actions:
      - {move: retreat, if: {is: at-half, who: you}}
      - {move: away, within: 10, once: turn}
      - {move: toward, within: 40, if: {not: {attacked: 1}}}
      - {strike: sling, once: turn}
      - {move: cover, once: turn}

  mud-wife:
    name: Mud-Wife
    flavour: Whatever the water leaves is hers. She is prepared to argue that this includes you.
    level: 1
    size: small
    traits: mudlark
    lore: [society, occultism]
    hp: 26
    ac: 15
    perception: 7
    fortitude: 4
    reflex: 7
    will: 10
    dc: 17
    knacks: darkvision
    spells: [fear, acid-splash]
    strikes:
      ladle: {name: ladle, bonus: 7, damage: 1d6+1, type: bludgeoning}
    abilities:
      boiling-mud:
        name: Boiling Mud
        traits: [fire, manipulate]
        actions: 2
        limit: combat
        target: {burst: 5, range: 40}
        do: {save: reflex, damage: 2d4, type: fire}
    actions:
      - {use: boiling-mud, at_least: 2}
      - {move: away, within: 5, step: true, once: turn}
      - {use: fear}
      - {use: acid-splash, pick: weakest}
      - {strike: ladle}
      - {move: toward, within: 30}

  mill-cray:
    name: Mill Cray
    flavour: Sixty years under the same stone, and now somebody has taken away the pond.
    level: 0
    traits: animal
    lore: nature
    hp: 15
    ac: 16
    perception: 5
    fortitude: 9
    reflex: 3
    will: 6
    speed: 20
    dc: 15
    skills: {athletics: 5}
    knacks: swims
    resistances: {slashing: 2, piercing: 2}
    weaknesses: {bludgeoning: 3}
    strikes:
      claw: {name: claw, bonus: 7, damage: 1d6+1, type: slashing, hit: {give: grabbed}}
    abilities:
      crack:
        name: Crack
        actions: 2
        target: {creature: foe, if: {bears: grabbed, yours: true}}
        do: {save: fortitude, damage: 1d6+2}
    actions:
      - {use: crack}
      - {strike: claw}
      - {move: toward}

  stranded-pike:
    name: Stranded Pike
    picture: old-pike
    flavour: It has eaten everything else in the pool, in order of size.
    level: 1
    traits: animal
    lore: nature
    hp: 18
    ac: 15
    perception: 7
    fortitude: 7
    reflex: 10
    will: 4
    speed: 0
    knacks: swims
    strikes:
      lunge: {name: lunge, bonus: 8, damage: 1d8+2, type: piercing, reach: 10, hit: {push: 5, pull: true}}
    triggers: {when: provokes, who: foe, range: reach, with: move, reaction: true, do: {strike: melee}}
    actions:
      - {strike: lunge, pick: most-damaged}

conditions:
  behind-the-lid:
    name: Behind the lid
    icon: round-shield
    always: {to: ac, add: 2, type: circumstance}
