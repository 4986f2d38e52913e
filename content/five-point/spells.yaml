rules: five-point

# None takes a slot. A spell's dice are rolled once for each rank at which it is cast.
spells:
  alter-self:
    {name: Alter Self, level: 0, icon: arcane-mask, exploring: free, limit: encounter, do: {give: disguised, until: scene}}
  animal-shape:
    {name: Animal Shape, level: 0, icon: wolf-head, actions: 1, do: {give: beast-shaped, rounds: 10}}
  animate-dead:
    {name: Animate Dead, level: 0, icon: crossed-bones, actions: 2, limit: encounter, do: {summon: borrowed-bones}}
  arcane-sight:
    name: Arcane Sight
    level: 0
    icon: eyeball
    actions: 1
    exploring: free
    limit: encounter
    do: [{give: second-sighted, until: scene}, {discover: detect-magic}]
  bless-allies:
    name: Bless Allies
    level: 0
    icon: angel-wings
    actions: 1
    target: {creature: friend, emanation: 30}
    do: {give: blessed, rounds: 3}
  bright-light:
    {name: Bright Light, level: 0, icon: sun, actions: 1, exploring: free, do: {give: shining, until: scene}}
  charm-person:
    name: Charm Person
    level: 0
    icon: two-hearts
    traits: mental
    actions: 1
    target: {creature: foe, range: 30, if: {is_a: humanoid}}
    do: {save: will, failure: {give: charmed, until: end-of-its-next-turn}}
  control-weather:
    name: Control Weather
    level: 0
    icon: lightning-storm
    actions: 2
    target: {burst: 10, range: 60}
    do: {save: reflex, damage: 1d6, type: electricity, plus: casting}
  create-illusion:
    name: Create Illusion
    level: 0
    icon: kaleidoscope
    traits: mental
    actions: 1
    target: {creature: foe, burst: 10, range: 60}
    do: {save: will, failure: {give: flat-footed, until: end-of-your-next-turn}}
  create-object:
    {name: Create Object, level: 0, icon: cubes, exploring: time, limit: encounter, do: {take: rope}, note: "It makes a rope, or what a challenge needs."}
  dimensional-attunement:
    {name: Dimensional Attunement, level: 0, icon: player-teleport, actions: 1, do: {give: elsewhere, rounds: 3}}
  dispel-magic:
    {name: Dispel Magic, level: 0, icon: interdiction, actions: 1, target: {creature: any, range: 60}, do: {dispel: spell}}
  divine-might:
    {name: Divine Might, level: 0, icon: muscle-up, actions: 0, do: {give: mighty, rounds: 3}}
  divine-protection:
    name: Divine Protection
    level: 0
    icon: bolt-shield
    actions: 1
    target: {creature: friend, range: 30}
    do: [{heal: 1d6, plus: casting}, {give: sheltered, rounds: 3}]
  drain-life:
    name: Drain Life
    level: 0
    icon: bleeding-hearts
    actions: 1
    target: {creature: foe, range: 30, if: {not: {is_a: [undead, construct]}}}
    do: {save: fortitude, damage: 1d6, type: negative, plus: casting, failure: {heal: 1d4, to: you}}
  enchant-weapon:
    name: Enchant Weapon
    level: 0
    icon: lightning-sword
    actions: 1
    target: {creature: friend}
    do: {give: enchanted, with: weapon, rounds: 10}
  energy-blast:
    name: Energy Blast
    level: 0
    icon: fire-breath
    actions: 1
    target: {creature: foe, range: 60}
    do: {save: reflex, damage: 1d8, type: fire, plus: casting}
  feather-flight:
    {name: Feather Flight, level: 0, icon: feather-wing, actions: 1, target: {creature: friend}, do: {give: feather-light, rounds: 10}}
  find-familiar:
    {name: Find Familiar, level: 0, icon: raven, actions: 1, limit: encounter, do: {summon: familiar}}
  force-armor:
    {name: Force Armor, level: 0, icon: aura, actions: 1, exploring: free, limit: encounter, do: {give: force-clad, until: scene}}
  force-barrier:
    name: Force Barrier
    level: 0
    icon: barrier
    actions: 1
    target: {creature: friend, range: 30}
    do: {give: walled-in, rounds: 3}
  gate-fiend:
    name: Gate Fiend
    level: 0
    icon: horns
    actions: 2
    limit: encounter
    do: [{summon: bound-imp}, {damage: 2, type: fire, to: you}]
  heal-wounds:
    name: Heal Wounds
    level: 0
    icon: health-increase
    traits: healing
    actions: 1
    exploring: free
    limit: encounter
    target: {creature: friend, range: 30}
    do: {heal: 1d8, plus: casting}
  inspire-competence:
    name: Inspire Competence
    level: 0
    icon: light-bulb
    exploring: free
    limit: encounter
    target: {creature: ally, range: 30}
    do: {give: competent, until: scene}
  inspire-courage:
    name: Inspire Courage
    level: 0
    icon: horn-call
    actions: 1
    target: {creature: friend, emanation: 30}
    do: [{end: frightened}, {give: emboldened, until: end-of-its-next-turn}]
  read-minds:
    name: Read Minds
    level: 0
    icon: overmind
    traits: mental
    actions: 1
    target: {creature: foe, range: 30}
    do: {save: will, failure: [{give: flat-footed, rounds: 2}, {recall: weaknesses}]}
  remove-affliction:
    name: Remove Affliction
    level: 0
    icon: regeneration
    actions: 1
    target: {creature: friend, range: 30}
    do: {end: [persistent-damage, frightened, slowed, blinded, charmed]}
  resist-energy:
    name: Resist Energy
    level: 0
    icon: fire-shield
    actions: 1
    target: {creature: friend}
    do: {give: proofed, choice: [fire, cold, acid, electricity], until: scene}
  revealing-divination:
    name: Revealing Divination
    level: 0
    icon: crystal-ball
    exploring: free
    limit: encounter
    do: [{give: competent, until: scene}, {discover: search}]
  sanctify-ground:
    {name: Sanctify Ground, level: 0, icon: sun-symbol, actions: 1, do: {give: hallowing, rounds: 10}}
  smite-evil:
    name: Smite Evil
    level: 0
    icon: fireball-sword
    actions: 0
    do: {give: smiting, rounds: 10}
  soothing-song:
    name: Soothing Song
    level: 0
    icon: ocarina
    traits: healing
    actions: 1
    exploring: free
    limit: encounter
    target: {creature: friend, emanation: 30}
    do: {heal: 1d6}
  summon-animal:
    {name: Summon Animal, level: 0, icon: pawprint, actions: 2, limit: encounter, do: {summon: called-badger}}
  telekinetic-field:
    name: Telekinetic Field
    level: 0
    icon: implosion
    actions: 1
    target: {creature: foe, emanation: 10}
    do: {save: fortitude, damage: 1d4, type: force, failure: [{push: 10}, {give: prone}]}
  teleportation-field:
    {name: Teleportation Field, level: 0, icon: spawn-node, actions: 1, target: {creature: friend, emanation: 10}, do: {give: blinking, until: end-of-its-next-turn}}
  turn-undead:
    name: Turn Undead
    level: 0
    icon: ankh
    actions: 1
    target: {creature: foe, emanation: 30, if: {is_a: undead}}
    do: {save: will, damage: 1d6, type: positive, plus: casting, failure: {give: turned, until: end-of-its-next-turn}}
  unseen-presence:
    {name: Unseen Presence, level: 0, icon: fluffy-swirl, actions: 1, target: {creature: friend}, do: {give: unseen, rounds: 10}}
  ward-area:
    name: Ward Area
    level: 0
    icon: thorny-vine
    actions: 1
    target: {burst: 10, range: 60}
    before: {give: warding, to: you, rounds: 10}

conditions:
  disguised: {name: Disguised, icon: arcane-mask, always: {to: advantage, add: 1, with: deception}}
  beast-shaped:
    name: Beast-shaped
    icon: wolf-head
    knacks: [no-items, darkvision, swims]
    forbids: spell
    always:
      - {to: ac, add: 3, type: status}
      - {to: attack, add: 2, type: status, with: natural}
      - {to: damage, dice: 1d8, per: odd-level, with: natural}
      - {to: speed, add: 10}
    actions: 0
    do: {end: beast-shaped}
  second-sighted: {name: Second-sighted, icon: eyeball, knacks: [darkvision, sees-invisible]}
  blessed: {name: Blessed, icon: angel-wings, always: {to: [attack, save], add: 1, type: status}}
  shining: {name: Shining, icon: sun, light: {bright: 40, dim: 20}}
  charmed: {name: Charmed, icon: two-hearts, harmful: true, forbids: [attack, spell], triggers: {when: hurt, do: {end: charmed, to: you}}}
  elsewhere: {name: Half elsewhere, icon: player-teleport, resistances: {physical: 3}}
  mighty: {name: Divine might, icon: muscle-up, always: [{to: advantage, add: 1, with: melee}, {to: damage, add: 1, per: odd-level, with: melee}]}
  sheltered: {name: Sheltered, icon: bolt-shield, always: {to: [ac, save], add: 2, type: status}}
  enchanted: {name: Enchanted weapon, icon: lightning-sword, always: [{to: attack, add: 1, type: item}, {to: damage, dice: 1d4, damage_type: force}]}
  feather-light: {name: Flying, icon: feather-wing, knacks: flies}
  force-clad: {name: Force armor, icon: aura, always: {to: ac, add: 3, type: item}}
  walled-in: {name: Barrier, noun: true, icon: barrier, triggers: {when: struck, do: [{prevent: 8}, {end: walled-in, to: you}]}}
  competent: {name: Inspired, icon: light-bulb, always: {to: advantage, add: 1, with: [skill, perception], once: true}}
  emboldened: {name: Emboldened, icon: horn-call, always: {to: advantage, add: 1, with: attack, once: true}}
  proofed: {name: Proofed, icon: fire-shield, resistances: {chosen: 5}}
  hallowing: {name: Hallowed ground, icon: sun-symbol, always: {to: [ac, save], add: 1, type: status, aura: 15}}
  smiting:
    name: Smiting
    icon: fireball-sword
    always:
      - {to: damage, dice: 2d6, per: odd-level, damage_type: positive, with: melee, once: true}
      - {to: advantage, add: 1, with: melee, if: {is_a: [fiend, undead]}}
  blinking: {name: Blinking, icon: spawn-node, knacks: flies, always: {to: speed, add: 30}}
  turned: {name: Turned, icon: ankh, harmful: true, triggers: {when: turn-starts, do: {compel: flee}}}
  unseen: {name: Unseen, icon: fluffy-swirl, implies: invisible, triggers: {when: acts, with: hostile, do: {end: unseen, to: you}}}
  warding: {name: Warded ground, icon: thorny-vine, zone: difficult, sole: true}

monsters:
  called-badger:
    name: Badger
    flavour: It was in the middle of something, and means to take that out on somebody.
    level: 0
    size: small
    traits: animal
    hp: 8
    ac: 13
    fortitude: 3
    strikes: {teeth: {name: teeth, bonus: 4, damage: 1d4+2, type: piercing}}
    actions: [{strike: teeth}, {move: toward}]
  familiar:
    name: Familiar
    flavour: It never fights. It only gets in the way, on purpose.
    level: -1
    size: small
    traits: animal
    hp: 3
    ac: 15
    reflex: 4
    speed: 40
    knacks: flies
    abilities:
      harry: {name: Harry, actions: 1, target: {creature: foe}, do: {give: distracted, until: your-next-turn}}
    actions: [{use: harry}, {move: toward}]
  borrowed-bones:
    name: Borrowed Skeleton
    flavour: It will be put back.
    level: 0
    traits: [undead, mindless]
    hp: 14
    ac: 12
    speed: 20
    immune: [mental, poison]
    strikes: {knuckles: {name: knuckles, bonus: 3, damage: 1d4+1, type: bludgeoning}}
    actions: [{strike: knuckles}, {move: toward}]
  bound-imp:
    name: Bound Imp
    flavour: It has read the contract, and is going to do exactly what it says.
    level: 1
    size: small
    traits: fiend
    hp: 8
    ac: 14
    reflex: 4
    immune: fire
    strikes: {ember: {name: ember, bonus: 5, damage: 1d6+2, type: fire, range: 30}}
    actions: [{strike: ember}, {move: toward, within: 30}]
