items:
  rendering-ladle:
    name: Rendering Ladle
    number: 33
    level: 3
    suits: [cleric, fighter]
    icon: hot-surface
    flavour: Five feet of iron, and it has never once been cool.
    weapon: {damage: 2, type: fire}
    triggers:
      - when: hits
        do: {status: burning}

  renderers-apron:
    name: Renderer’s Apron
    number: 34
    type: armor
    level: 3
    suits: [cleric, fighter, ranger, rogue]
    icon: fire-shield
    flavour: It stands up by itself, and is asked to do so outside.
    always:
      - {defense: 1}
      - {damage_taken: -2, type: fire}

  fire-bucket:
    name: Fire Bucket
    number: 35
    type: consumable
    level: 3
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: splash
    flavour: The guild’s whole provision, for eleven barns of fat.
    actions: 1
    limit: adventure
    target: {one: space, range: 2}
    do:
      - place_token: water
      - {cleanse: penalties, to: {each: hero, range: 0, around: target}}

  tub-of-dripping:
    name: Tub of Dripping
    number: 36
    type: consumable
    level: 3
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: falling
    flavour: Good on bread. Better on stairs.
    actions: 1
    limit: adventure
    target: {one: space, range: 1}
    do:
      - {give: {defense: -2, actions: -1}, to: {each: enemy, range: 0, around: target}, until: your-next-turn}

  honey-dressings:
    name: Honey Dressings
    number: 37
    type: tool
    level: 3
    suits: [cleric]
    icon: honeycomb
    flavour: Every barn hand carries them. So does every wasp.
    always:
      - {skill_dice: 1, skill: medicine}
      - {healing: 1}

  felt-overshoes:
    name: Felt Overshoes
    number: 38
    type: tool
    level: 3
    suits: [oracle, ranger, rogue, wizard]
    icon: footprint
    flavour: Hobnails strike sparks. See the notice, and the crater.
    always: {skill_dice: 1, skill: stealth}
    triggers:
      - when: combat-starts
        do: {give: {hidden: true}, once: true}

  imp-in-a-jam-jar:
    name: Imp in a Jam Jar
    number: 39
    type: relic
    level: 3
    suits: [cleric, fighter, rogue]
    icon: alien-fire
    flavour: It has to bite somebody. It has explained this.
    triggers:
      - when: turn-ends
        do:
          if: {there_is: {one: enemy, range: 1}}
          then: {damage: 1, type: fire, to: {one: enemy, range: 1}}
          else: {damage: 1, type: fire}

  tallow-twin:
    name: Tallow Twin
    number: 40
    type: relic
    level: 3
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: doubled
    flavour: A doll with your face. It had it before you picked it up.
    limit: adventure
    triggers:
      - when: hurt
        do: [{prevent: 5}, {place_token: fire}]

  unlabelled-jar:
    name: Unlabelled Jar
    number: 41
    type: story
    level: 3
    icon: vase
    flavour: The label burned off. It is warm, and smells of somebody’s toast.
    always: {damage_taken: -1, type: cold, if: {at_half: you}}
