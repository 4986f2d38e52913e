rules: rolled

species:
  human:
    name: Human
    icon: player
    flavour: There are a great many of you, and most are on their way somewhere.
    always: {to: skill, add: 1}
  dwarf:
    name: Dwarf
    icon: anvil
    flavour: You can smell a seam of rock salt through forty feet of hill.
    scores: {con: 2, cha: -2}
    speed: 25
    knacks: darkvision
  halfling:
    name: Halfling
    icon: clover
    flavour: Bullets are mostly aimed at where other people’s chests are.
    scores: {dex: 2, str: -2}
    speed: 25
    always: {to: ac, add: 1, with: ranged}
  orc:
    name: Orc
    icon: muscle-up
    flavour: You are generally asked to carry the other end.
    scores: {str: 2, int: -2}
    always: {to: intimidate, add: 2}

nationalities:
  valley-born:
    name: Valley-born
    icon: lantern-flame
    flavour: You grew up in fog, and think the sky out here is showing off.
    feats: [sharp-eyed, hardy, level-headed]
    take: 2
  uplander:
    name: Uplander
    icon: mountains
    flavour: Your nearest neighbour was a day away, and you found that crowded.
    feats: [heavy-blow, long-legs, hardy]
  coaster:
    name: Coaster
    icon: anchor
    flavour: You can haggle in four languages, and be insulted in nine.
    feats: [smooth-talker, quick-off-the-mark, flurry]
    take: 2

occupations:
  soldier:
    name: Soldier
    icon: crossed-sabres
    colour: "#8a3a2e"
    flavour: Your war ended some years ago, and nobody has said what to do next.
    hp: 12
    attack: 2
    points: 2
    skills: [wrestle, athletics, intimidate, notice]
    feats: [charge, parting-blow]
    favours: [str, con, dex]
    gear: [sabre, breastplate, boiled-leather, duster, knife, bandages, tonic, carbine]
  drover:
    name: Drover
    icon: horseshoe
    colour: "#4a7a34"
    flavour: You have walked to the sea eleven times, always behind something.
    hp: 10
    attack: 1
    points: 4
    skills: [notice, animals, survival, athletics, stealth, wrestle]
    feats: [careful-aim, long-legs]
    favours: [dex, con, wis]
    gear: [carbine, revolver, knife, boiled-leather, duster, lariat, bandages, tonic, lantern]
  surgeon:
    name: Surgeon
    icon: medical-pack
    colour: "#2f6b5c"
    flavour: You also do teeth, and horses.
    hp: 8
    points: 5
    skills: [medicine, learning, insight, notice, persuade, tinker]
    feats: [field-dressing, knows-where]
    favours: [wis, dex, con, int]
    gear: [revolver, knife, bandages, duster, tonic, tonic]
  gambler:
    name: Gambler
    icon: suits
    colour: "#4b4a8f"
    flavour: You have never cheated anybody who was not enjoying it.
    hp: 8
    attack: 1
    points: 6
    skills: [bluff, insight, sleight, persuade, stealth, notice, acrobatics]
    feats: [low-blow, quick-off-the-mark]
    favours: [dex, cha, con]
    gear: [revolver, knife, duster, marked-deck, tonic]

feats:
  charge:
    name: Charge
    icon: forward
    traits: attack
    actions: 2
    before: [{stride: speed}, {give: charging, until: your-next-turn}]
    do: {strike: melee, extra_dice: 1}
  parting-blow:
    name: Parting Blow
    icon: sideswipe
    triggers: {when: provokes, who: foe, range: reach, reaction: true, do: {strike: melee}}
  careful-aim:
    name: Careful Aim
    icon: on-target
    traits: attack
    actions: 2
    target: {creature: foe, range: weapon, weapon: ranged}
    always: {to: attack, add: 4, with: careful-aim}
    do: {strike: chosen, extra_dice: 1}
  flurry:
    name: Flurry
    icon: dervish-swords
    needs: {dex: 13}
    traits: attack
    actions: 2
    target: {creature: foe, range: weapon, weapon: melee}
    always: {to: attack, add: -2, with: flurry}
    do: [{strike: chosen}, {strike: chosen}]
  heavy-blow:
    name: Heavy Blow
    icon: hammer-drop
    needs: {str: 13}
    traits: attack
    actions: 2
    target: {creature: foe, range: weapon, weapon: melee}
    do: {strike: chosen, extra_dice: 1, hit: {give: prone}}
  field-dressing:
    name: Field Dressing
    icon: hospital-cross
    traits: [healing, manipulate]
    actions: 2
    target: {creature: friend, if: {not: {bears: dressed}}}
    do: {check: medicine, dc: 12, success: [{heal: 2d6, plus: level}, {give: dressed, until: scene}]}
  knows-where:
    name: Knows Where
    icon: broken-bone
    always: {to: damage, add: 2, with: strike, if: {is: damaged}}
  low-blow:
    name: Low Blow
    icon: dripping-knife
    always: {to: damage, dice: 1d6, with: flat-footed}
  quick-off-the-mark: {name: Quick off the Mark, icon: stopwatch, always: {to: initiative, add: 4}}
  long-legs: {name: Long Legs, icon: shoe-prints, always: {to: speed, add: 10}}
  hardy: {name: Hardy, icon: health, hp: 3, always: {to: con, add: 2}}
  sharp-eyed: {name: Sharp-eyed, icon: aware, knacks: low-light, always: {to: notice, add: 2}}
  level-headed: {name: Level-headed, icon: eye-shield, always: {to: [insight, wis], add: 2}}
  smooth-talker: {name: Smooth Talker, icon: speech-bubbles, always: {to: [bluff, persuade], add: 2}}

heroes:
  ulf:
    name: Ulf
    picture: ulf
    suggested: true
    text: Was told to hold a bridge, and was found there the following spring.
    occupation: soldier
    species: orc
    nationality: uplander
    scores: {str: 15, con: 14, dex: 13, wis: 12, int: 11, cha: 9}
    feats: heavy blow
    money: 12
  gerda:
    name: Gerda
    picture: gerda
    suggested: true
    text: Can count four hundred head of cattle at a glance, and tell you which one is lying.
    occupation: drover
    species: dwarf
    nationality: valley-born
    scores: {dex: 16, con: 12, wis: 14, str: 11, int: 10, cha: 10}
    feats: [sharp-eyed, level-headed]
    money: 11
  tamsa:
    name: Tamsa
    picture: tamsa
    suggested: true
    text: Has a diploma from a real college, and a saw from a real carpenter.
    occupation: surgeon
    species: human
    nationality: valley-born
    scores: {wis: 15, dex: 14, int: 13, con: 12, cha: 11, str: 8}
    feats: [hardy, level-headed]
    money: 9
  wren:
    name: Wren
    picture: wren
    suggested: true
    text: The bird is not a signal. Everybody asks.
    occupation: gambler
    species: halfling
    nationality: coaster
    scores: {dex: 15, cha: 15, con: 12, int: 12, wis: 10, str: 10}
    feats: [smooth talker, flurry]
    money: 14
