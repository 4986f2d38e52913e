rules: five-point

races:
  elf:
    name: Elf
    icon: leaf
    flavour: You have read it. You were there when it was written.
    boost: [dex, int]
    proficient: archery
    knacks: darkvision
  dwarf:
    name: Dwarf
    icon: anvil
    flavour: You were built to last, by people who checked.
    boost: [con, wis]
    proficient: martial
    always: {to: advantage, add: 1, with: fortitude}
  gnome:
    name: Gnome
    icon: crystals
    flavour: Magic makes your fingertips itch, and you have never learned to keep them in your pockets.
    boost: [int, wis]
    proficient: arcane
    note: You can tell by touch whether a thing is magical, as some challenges ask.
    triggers: {when: arrives, do: {discover: detect-magic}}
  halfling:
    name: Halfling
    icon: clover
    flavour: There is always somebody larger to stand behind.
    boost: [dex, cha]
    proficient: throwing
    knacks: hides-behind
  half-elf:
    name: Half-Elf
    icon: speech-bubbles
    flavour: A guest at both tables, and good at being one.
    boost: [dex, cha]
    proficient: finesse
    languages: 2
  half-orc:
    name: Half-Orc
    icon: muscle-up
    flavour: You have never hit anything gently, though you have tried.
    boost: [str, con]
    proficient: heavy
    knacks: rerolls-ones
  human:
    name: Human
    icon: player
    flavour: You had a go at most things, and one of them stuck.
    boost: [str, dex, con, int, wis, cha]
    one_of: [simple, martial, heavy, finesse, archery, throwing, arcane, fortitude, reflex, will]

classes:
  paladin:
    name: Paladin
    icon: knight-helmet
    colour: "#a8802a"
    flavour: You gave your word, and it has been carrying you ever since.
    health: 10
    proficient: [simple, martial, heavy, light-armor, heavy-armor, shields, will, unholy-lore, authority]
    favours: [str, con, cha, dex]
    casting: cha
    spells: [smite-evil, divine-might, divine-protection, inspire-courage, remove-affliction, sanctify-ground, turn-undead]
    powers: {1: [oath, unafraid], 3: unsickened, 5: unpoisoned, 7: unhaunted, 9: unbewitched}
    gear: [longsword, mail, shield]
  rogue:
    name: Rogue
    icon: cloak-and-dagger
    colour: "#4a4a5a"
    flavour: A fair fight is a sign of poor planning.
    health: 8
    proficient: [simple, finesse, throwing, archery, light-armor, dexterity-maneuvers, charisma-maneuvers, reflex, acrobatics, thievery, stealth, deception]
    favours: [dex, con, cha]
    powers: {1: cheap-shot}
    gear: [rapier, leather, lockpicks]
  druid:
    name: Druid
    icon: pawprint
    colour: "#4a7a34"
    flavour: You are on speaking terms with the hedge.
    health: 8
    proficient: [simple, throwing, natural, light-armor, shields, spellcasting, will, wildcraft]
    favours: [wis, con, str, dex]
    casting: wis
    knows: 1
    spells: [heal-wounds, summon-animal, control-weather, bless-allies, bright-light, ward-area, remove-affliction, animal-shape, resist-energy, unseen-presence, feather-flight, alter-self]
    powers: {1: [spellwork, wild-shape]}
    gear: [spear, leather, shield]
  wizard:
    name: Wizard
    icon: crystal-wand
    colour: "#4b4a8f"
    flavour: The world has rules, and you have been reading the small print.
    health: 6
    proficient: [simple, arcane, will, spellcasting, spell-lore]
    favours: [int, con, dex]
    casting: int
    knows: 2
    learns: every
    spells:
      [energy-blast, force-armor, drain-life, telekinetic-field, charm-person, force-barrier, enchant-weapon, bright-light,
       find-familiar, dimensional-attunement, arcane-sight, summon-animal, unseen-presence, dispel-magic, animate-dead,
       teleportation-field, control-weather, create-illusion, ward-area, resist-energy, feather-flight, read-minds,
       revealing-divination, gate-fiend, animal-shape, alter-self, create-object]
    spells_need: {all: [{free_hands: 1}, {not: {is_a: armored, who: you}}, {not: {wields: shield}}]}
    powers: {1: spellwork}
    gear: [wand, dagger, commonplace-book]
  bard:
    name: Bard
    icon: ocarina
    colour: "#8a3a6e"
    flavour: You know a song about this, and it ends well for the singer.
    health: 8
    proficient: [simple, finesse, light-armor, spellcasting, charisma-maneuvers, will, persuasion, deception, authority]
    favours: [cha, dex, con]
    casting: cha
    knows: 1
    spells: [soothing-song, inspire-courage, charm-person, create-illusion, bless-allies, inspire-competence, enchant-weapon, unseen-presence, read-minds, dispel-magic, ward-area, alter-self, create-object]
    powers: {1: spellwork}
    gear: [rapier, leather, fiddle]

powers:
  spellwork:
    name: Spellcasting
    icon: fairy-wand
    note: Your spells’ rank is half your level, rounded up, and their dice are rolled once for each rank.
    triggers: {when: casts, do: {channel: 8}}
  wild-shape:
    name: Wild Shape
    icon: wolf-head
    note: It needs no spellcasting roll.
    actions: 1
    limit: encounter
    do: {give: beast-shaped, rounds: 10}
  cheap-shot:
    name: Cheap Shot
    icon: dripping-knife
    always:
      to: damage
      dice: 1d6
      per: odd-level
      with: strike
      if: {any: [{involves: advantage}, {all: [{involves: melee}, {there_is: {each: ally, range: 5, around: target}}]}]}
  oath:
    name: Oath
    icon: sunbeams
    traits: sworn
    note: Your spells need no roll. A cruel or selfish act takes away all your class’s powers for the scene; a second, or an evil one, until you atone.
    triggers: {when: casts, do: {give: gift-spent, until: scene}}
  unafraid: {name: Unafraid, icon: lion, traits: sworn, always: {to: advantage, add: 1, with: fear, if: {involves: save}}}
  unsickened: {name: Unsickened, icon: health, traits: sworn, always: {to: advantage, add: 1, with: disease, if: {involves: save}}}
  unpoisoned: {name: Unpoisoned, icon: venomous-snake, traits: sworn, always: {to: advantage, add: 1, with: poison, if: {involves: save}}}
  unhaunted: {name: Unhaunted, icon: ankh, traits: sworn, always: {to: advantage, add: 1, with: save, if: {is_a: [fiend, undead]}}}
  unbewitched: {name: Unbewitched, icon: eye-shield, traits: sworn, always: {to: advantage, add: 1, with: spell, if: {involves: save}}}

languages:
  common: {name: Common, icon: speech-bubble, flavour: Everybody knows enough of it to be overcharged.}
  elven: {name: Elven, icon: speech-bubble, flavour: For writing down what you would rather not have argued with.}
  dwarven: {name: Dwarven, icon: speech-bubble, flavour: All straight lines. Masons leave it on the undersides of things.}
  grawl: {name: Grawl, icon: speech-bubble, flavour: Its lullabies have been known to clear a street.}
  gnomish: {name: Gnomish, icon: speech-bubble, flavour: It has a tense for things that would have worked.}
  bargee: {name: Bargee, icon: speech-bubble, flavour: Mostly shouted. The ruder it is the better you are getting on.}
  old-valley: {name: Old Valley, icon: speech-bubble, flavour: Now spoken only by gravestones.}
  primal: {name: Primal, icon: wolf-howl, only: druid, free: true, note: Animals and vermin understand it.}
  draconic: {name: Draconic, icon: dragon, only: wizard, flavour: The old tongue of magic. Dragons correct your accent.}
  thieves-cant: {name: Thieves’ Cant, icon: hood, only: rogue, flavour: Half of it is done with the eyebrows and the rest in chalk.}

heroes:
  grusha:
    name: Grusha
    picture: grusha
    suggested: true
    text: Took her oath at sixty, having tried everything else.
    class: paladin
    race: half-orc
    boost: str
    attributes: {str: 4, con: 3, cha: 2, dex: 2, wis: 2}
    languages: common
    equipment: [longsword, mail, shield]
  vesh:
    name: Vesh
    picture: vesh
    suggested: true
    text: Has never started a fight, or been in front of one.
    class: rogue
    race: halfling
    boost: dex
    attributes: {dex: 4, con: 3, cha: 2, int: 2, wis: 2}
    languages: [common, thieves-cant]
    equipment: [rapier, leather, lockpicks]
  faelen:
    name: Faelen
    picture: faelen
    suggested: true
    text: Asks the sheep for directions, and has learned to allow for their opinions.
    class: druid
    race: half-elf
    boost: dex
    attributes: {wis: 4, con: 3, str: 3}
    languages: [common, elven, bargee]
    equipment: [spear, leather, shield]
  barnaby:
    name: Barnaby
    picture: barnaby
    suggested: true
    text: Was asked to leave three colleges, and took a little of each with him.
    class: wizard
    race: gnome
    boost: int
    attributes: {int: 4, con: 3, dex: 3}
    languages: [common, gnomish, draconic, old-valley, dwarven]
    equipment: [wand, dagger, commonplace-book]
