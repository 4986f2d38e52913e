rules: tactical

monsters:
  culvert-newt:
    name: Culvert Newt
    flavour: The orange is a warning. It keeps that side down.
    level: 3
    traits: animal
    lore: nature
    hp: 42
    ac: 18
    perception: 9
    fortitude: 9
    reflex: 12
    will: 6
    speed: 30
    skills: {stealth: 11}
    knacks: [swims, climbs, darkvision]
    immune: poison
    weaknesses: {cold: 4}
    dc: 19
    strikes:
      jaws:
        name: jaws
        bonus: 11
        damage: 1d8+3
        type: piercing
        hit: {save: fortitude, traits: poison, failure: {damage: 1d6, type: poison}}
    abilities:
      lie-low:
        name: Lie Low
        traits: quiet
        actions: 1
        limit: round
        do: {hide: stealth}
    actions:
      - {move: flank, once: turn}
      - {strike: jaws}
      - {move: toward, once: turn}
      - {use: lie-low}
      - {move: toward}

  sluice-marksman:
    name: Sluice Marksman
    flavour: Engaged to keep down the herons. He winds, he aims, and he cannot be hurried.
    level: 2
    traits: undead
    lore: religion
    hp: 26
    ac: 17
    perception: 11
    fortitude: 5
    reflex: 11
    will: 8
    knacks: darkvision
    immune: &dead [poison, bleed, negative, unconscious]
    resistances: {piercing: 2}
    weaknesses: {bludgeoning: 2}
    strikes:
      arbalest: {name: arbalest, bonus: 11, damage: 2d8+2, type: piercing, range: 60}
      stock: {name: stock, bonus: 7, damage: 1d4+2, type: bludgeoning}
    actions:
      - {strike: stock}
      - {strike: arbalest, pick: weakest, cost: 2}
      - {move: toward, within: 100}
      - {move: cover, once: turn}

  dam-cormorant:
    name: Guild Cormorant
    flavour: The collar stops it from swallowing anything. It has never stopped trying.
    picture: dam-cormorant
    level: 1
    size: small
    traits: animal
    lore: nature
    hp: 16
    ac: 16
    perception: 9
    fortitude: 7
    reflex: 10
    will: 4
    speed: 30
    knacks: [flies, low-light]
    strikes:
      bill: {name: bill, bonus: 8, damage: 1d6+1, type: piercing, critical: {give: blinded, until: your-next-turn}}
    actions:
      - {strike: bill, pick: weakest, once: turn}
      - {move: away, within: 10, once: turn, if: {attacked: 1}}
      - {move: toward, pick: weakest, if: {not: {attacked: 1}}}

  oiler:
    name: Oiler
    flavour: It loves the Governor, and regards you as a squeak.
    level: 0
    size: small
    traits: construct
    lore: [crafting, arcana]
    hp: 13
    ac: 16
    perception: 6
    fortitude: 6
    reflex: 9
    will: 3
    knacks: darkvision
    immune: &made [poison, bleed, mental, unconscious]
    weaknesses: {fire: 5}
    dc: 16
    strikes:
      spout: {name: spout, bonus: 7, damage: 1d6+1, type: piercing}
    abilities:
      oil:
        name: A Drop of Oil
        actions: 2
        target: {creature: ally, if: {all: [{is_a: construct}, {is: damaged}]}}
        do: {heal: 2d6}
      slick:
        name: Slick
        actions: 2
        target: {creature: foe, range: 15, if: {not: {bears: prone}}}
        do: {save: reflex, failure: {give: prone}}
    actions:
      - {use: oil, pick: most-damaged}
      - {use: slick}
      - {strike: spout}
      - {move: toward, within: 15}

  under-clerk:
    name: The Under-Clerk
    flavour: He was overlooked for forty years, and has since made an art of it.
    level: 2
    traits: undead
    lore: [religion, occultism]
    hp: 22
    ac: 16
    perception: 8
    fortitude: 5
    reflex: 8
    will: 11
    knacks: [flies, darkvision]
    immune: *dead
    weaknesses: {positive: 3, fire: 3}
    dc: 18
    strikes:
      stamp: {name: stamp, bonus: 8, damage: 1d6+2, type: negative}
    abilities:
      red-tape:
        name: Red Tape
        traits: mental
        actions: 2
        target: {creature: foe, range: 30, if: {not: {bears: slowed}}}
        do:
          save: will
          damage: 2d4
          type: mental
          failure: {give: slowed, value: 1, until: end-of-its-next-turn}
      overlooked:
        name: Be Overlooked
        actions: 1
        limit: round
        requires: {not: {bears: inked, who: you}}
        do: {give: invisible, until: your-next-turn}
    spells: magic-missile
    actions:
      - {use: magic-missile, actions: 3, pick: weakest}
      - {use: red-tape}
      - {move: toward, within: 30}
      - {use: overlooked}
      - {strike: stamp}

  the-governor:
    name: The Governor
    flavour: The harder it is pushed, the wider it swings. Do not all stand round it.
    level: 5
    size: large
    traits: construct
    lore: [crafting, arcana]
    hp: 75
    ac: 20
    perception: 9
    fortitude: 15
    reflex: 9
    will: 11
    speed: 15
    knacks: darkvision
    immune: *made
    weaknesses: {cold: 5}
    dc: 20
    strikes:
      brass-ball: {name: brass ball, bonus: 13, damage: 2d6+4, type: bludgeoning, critical: {push: 10}}
    abilities:
      full-speed:
        name: Full Speed
        actions: 3
        target: {creature: foe, emanation: 10}
        do: {save: reflex, damage: 3d6, failure: {push: 5}}
      blow-off:
        name: Blow Off Steam
        traits: fire
        actions: 2
        limit: combat
        requires: {is: at-half, who: you}
        target: {cone: 15}
        do: {save: reflex, damage: 3d6, type: fire}
    actions:
      - {use: blow-off}
      - {use: full-speed, at_least: 3}
      - {strike: brass-ball}
      - {move: toward}

  crake:
    name: Absalom Crake
    flavour: He will give you fair warning, and then the lake.
    level: 5
    traits: undead
    lore: [religion, society]
    hp: 75
    ac: 21
    perception: 12
    fortitude: 12
    reflex: 9
    will: 15
    knacks: [darkvision, walks-on-water]
    immune: *dead
    resistances: {fire: 5}
    dc: 21
    strikes:
      gate-bar: {name: gate bar, bonus: 13, damage: 2d6+4, type: bludgeoning}
      spray: {name: spray, bonus: 12, damage: 2d6+2, type: cold, range: 30}
    abilities:
      stand-clear:
        name: Stand Clear
        actions: 2
        limit: combat
        target: {creature: foe, cone: 30}
        do: {save: fortitude, damage: 3d6, failure: {push: 10}}
      undertow:
        name: Undertow
        actions: 2
        limit: combat
        requires: {is: at-half, who: you}
        target: {creature: foe, emanation: 15}
        do: {save: reflex, damage: 3d6, type: cold, failure: {give: prone}}
    # He never moves toward anybody while he can see them: he will not leave his post.
    actions:
      - {use: undertow, at_least: 2}
      - {use: stand-clear, at_least: 2}
      - {strike: gate-bar, pick: last-attacker}
      - {strike: spray, cost: 2}
      - {move: toward, within: 60}

conditions:
  inked:
    name: Plain to see
    icon: quill-ink
    harmful: true
    note: It cannot turn invisible.
