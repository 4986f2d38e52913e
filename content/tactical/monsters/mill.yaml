rules: tactical

monsters:
  meal-rat:
    name: Meal Rat
    flavour: One looks you in the eye, so that the other can have your ankle.
    level: -1
    size: small
    traits: animal
    lore: nature
    hp: 8
    ac: 14
    perception: 5
    fortitude: 5
    reflex: 8
    will: 2
    speed: 30
    knacks: [darkvision, climbs]
    always: {to: damage, add: 2, if: {involves: flat-footed}}
    strikes:
      teeth: {name: teeth, bonus: 6, damage: 1d4, type: piercing, traits: agile}
    actions:
      - {move: flank, once: turn}
      - {strike: teeth, pick: weakest}
      - {move: toward}

  bolting-spider:
    name: Bolting Spider
    flavour: Millers keep them for the silk, which sifts finer than any that can be bought. They feed them by pole.
    level: 0
    size: small
    traits: animal
    lore: nature
    hp: 14
    ac: 15
    perception: 6
    fortitude: 3
    reflex: 9
    will: 6
    speed: 30
    dc: 16
    skills: {stealth: 8}
    knacks: [darkvision, climbs, sneaks-in]
    strikes:
      fangs:
        name: fangs
        bonus: 7
        damage: 1d4+1
        type: piercing
        hit: {save: fortitude, traits: poison, failure: {damage: 1d4, type: poison, persistent: true}}
    abilities:
      into-the-rafters:
        name: Into the Rafters
        traits: [secret, quiet]
        actions: 1
        do: {hide: stealth}
    actions:
      - {strike: fangs, once: turn}
      - {move: cover, once: turn, if: {attacked: 1}}
      - {use: into-the-rafters, once: turn, if: {attacked: 1}}
      - {move: toward, pick: weakest, if: {not: {attacked: 1}}}

  the-dust:
    name: The Dust
    flavour: Every mill has one. So long as the stones are turning, it never gets the chance to settle on anything.
    level: 1
    traits: spirit
    lore: [occultism, arcana]
    hp: 26
    ac: 15
    perception: 7
    fortitude: 4
    reflex: 10
    will: 7
    speed: 30
    dc: 16
    knacks: [darkvision, flies]
    immune: [poison, bleed, prone, grabbed]
    resistances: {piercing: 3}
    weaknesses: {fire: 5}
    strikes:
      scour: {name: scour, bonus: 8, damage: 1d6+2, type: slashing}
    abilities:
      faceful:
        name: Faceful
        actions: 2
        limit: combat
        target: {cone: 15}
        do:
          save: fortitude
          damage: 1d6
          failure: {give: blinded, until: your-next-turn}
    actions:
      - {use: faceful, at_least: 2}
      - {strike: scour}
      - {move: toward}

  paddleman:
    name: Paddleman
    flavour: He has nothing against you. You are standing in a working area.
    level: 1
    traits: undead
    lore: religion
    hp: 20
    ac: 16
    perception: 5
    fortitude: 7
    reflex: 4
    will: 9
    speed: 20
    skills: {athletics: 7}
    knacks: darkvision
    immune: [poison, bleed, mental]
    resistances: {piercing: 2}
    weaknesses: {bludgeoning: 2}
    strikes:
      boathook: {name: boathook, bonus: 8, damage: 1d6+2, type: piercing, reach: 10}
    abilities:
      hook-the-ankle:
        name: Hook the Ankle
        traits: attack
        actions: 1
        target: {creature: foe, range: 10, if: {not: {bears: prone}}}
        do: {check: athletics, against: reflex, success: {give: prone}}
    triggers: {when: provokes, who: foe, range: reach, with: manipulate, reaction: true, do: {strike: melee}}
    actions:
      - {strike: boathook, once: turn}
      - {use: hook-the-ankle, once: turn}
      - {strike: boathook}
      # He keeps to his post until he is bothered.
      - {move: toward, within: 10, if: {any: [{there_is: {each: hero, range: 30}}, {is: damaged, who: you}]}}

  dredger:
    name: Dredger
    flavour: It knows two kinds of thing, channel and obstruction.
    level: 2
    size: large
    traits: construct
    lore: [crafting, arcana]
    hp: 40
    ac: 17
    perception: 5
    fortitude: 11
    reflex: 5
    will: 6
    speed: 15
    dc: 17
    skills: {athletics: 7}
    knacks: darkvision
    immune: [poison, bleed, mental]
    resistances: {slashing: 2}
    weaknesses: {electricity: 4}
    strikes:
      bucket: {name: bucket, bonus: 10, damage: 1d10+3, type: bludgeoning, hit: {give: grabbed}}
    abilities:
      tip-out:
        name: Tip Out
        flavour: Spoil goes on the bank.
        actions: 1
        target: {creature: foe, range: 10, if: {bears: grabbed, yours: true}}
        do: [{end: grabbed}, {push: 10}, {save: reflex, damage: 1d6, failure: {give: prone}}]
    actions:
      - {use: tip-out, if: {not: {attacked: 1}}}
      - {strike: bucket}
      - {move: toward}
