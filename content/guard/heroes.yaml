rules: guard

origins:
  garrison:
    name: Garrison
    icon: guarded-tower
    flavour: You learned to walk on a drill square, and in step.
    scores: {str: 1, con: 1}
  rooftops:
    name: Rooftops
    icon: cat
    flavour: You were twelve before you used a front door.
    scores: {dex: 2}
    speed: 30
  cloister:
    name: Cloister
    icon: candle
    flavour: Nine years of silence, and you have been catching up ever since.
    scores: {int: 1, wis: 1}
  fairground:
    name: Fairground
    icon: arena
    flavour: You took on all comers, at a penny a go.
    scores: {cha: 1, str: 1}

categories:
  combat: {name: Combat, skills: {attack: 2, fortitude: 1}, hp: 3}
  guarding: {name: Guarding, skills: {attack: 1, fortitude: 2, willpower: 1}, hp: 4}
  agility: {name: Agility, skills: {attack: 1, reflex: 2, concentration: 1}, hp: 2}
  spellcasting: {name: Spellcasting, skills: {spellcraft: 2, concentration: 1, willpower: 1}, hp: 1}

feats:
  shield-bearer:
    name: Shield-bearer
    category: guarding
    icon: heavy-shield
    colour: "#3f5f8a"
    flavour: It is not for hiding behind. It is for other people to hide behind.
    gear: [mace, heavy-shield, mail, salve]
    favours: [con, str, wis]
    goes_with: [shield-bash, punish, second-wind, cleave]
    always: {to: ac, add: 1, type: circumstance, aura: 5}
  duellist:
    name: Duellist
    category: combat
    icon: duel
    colour: "#8a3a2e"
    flavour: The best time to hit somebody is while they are busy hitting you.
    gear: [sword, buckler, jack, salve]
    favours: [str, con, dex]
    goes_with: [punish, turn-about, cleave, second-wind]
    triggers: {when: defends, with: parry, reaction: true, do: {strike: melee}}
  skirmisher:
    name: Skirmisher
    category: agility
    icon: player-dodge
    colour: "#4a7a34"
    flavour: You have seen the back of more people than a tailor.
    gear: [long-knife, jack, bow, salve]
    favours: [dex, str, con]
    goes_with: [sidestep, turn-about, sixth-sense, punish]
    always: {to: damage, dice: 1d6, with: advantage}
  spark-caller:
    name: Spark-caller
    category: spellcasting
    icon: focused-lightning
    colour: "#4b4a8f"
    flavour: It started with cats and woollen blankets.
    gear: [quarterstaff, salve]
    favours: [int, dex, con]
    goes_with: [mending-word, fire-fan, sidestep, sixth-sense]
    traits: [attack, ranged, spell]
    actions: 1
    target: {creature: foe, range: 40}
    do: {check: spellcraft, against: ac, damage: 1d6, type: electricity, plus: casting}
  cleave:
    name: Cleave
    category: combat
    icon: axe-swing
    triggers: {when: fells, with: melee, reaction: true, do: {strike: melee}}
  punish:
    name: Punish
    category: combat
    icon: sideswipe
    triggers: {when: provokes, who: foe, range: reach, reaction: true, do: {strike: melee}}
  turn-about:
    name: Turn About
    category: combat
    icon: cycle
    traits: attack
    actions: 2
    target: {creature: foe, range: weapon, weapon: melee}
    do: {strike: chosen, hit: {face: away}}
  shield-bash:
    name: Shield Bash
    category: guarding
    icon: crush
    triggers: {when: defends, with: block, range: 5, reaction: true, do: [{push: 5}, {damage: 1d4}]}
  second-wind:
    name: Second Wind
    category: guarding
    icon: regeneration
    traits: [healing, interact]
    actions: 1
    limit: encounter
    do: {heal: 1d8, plus: level}
  sidestep:
    name: Sidestep
    category: agility
    icon: footprint
    triggers: {when: defends, with: dodge, reaction: true, do: {step: 5, away: true}}
  sixth-sense:
    name: Sixth Sense
    category: agility
    icon: aware
    knacks: dodges-anything
  mending-word:
    name: Mending Word
    category: spellcasting
    icon: health-increase
    traits: [healing, spell]
    actions: 1
    exploring: free
    limit: encounter
    target: {creature: friend, range: 30}
    do: {heal: 2d6, plus: casting}
  fire-fan:
    name: Fan of Fire
    category: spellcasting
    icon: fire-breath
    traits: [attack, spell]
    actions: 2
    limit: encounter
    target: {cone: 15}
    do: {check: spellcraft, against: ac, damage: 2d6, type: fire, plus: casting}

heroes:
  brannoc:
    name: Brannoc
    picture: brannoc
    suggested: true
    text: Has had the same shield for thirty years, apart from the rim, the boss and the boards.
    first_feat: shield-bearer
    origin: garrison
    scores: {con: 17, str: 17, dex: 10, int: 10, wis: 14, cha: 12}
    feats: [shield bash, punish]
  kasimir:
    name: Kasimir
    picture: kasimir
    suggested: true
    text: Has fought eleven duels over the moustache, and won ten.
    first_feat: duellist
    origin: fairground
    scores: {str: 17, con: 16, dex: 14, int: 8, wis: 10, cha: 15}
    feats: [turn about, second wind]
  ketta:
    name: Ketta
    picture: ketta
    suggested: true
    text: Prefers to be introduced to people afterwards.
    first_feat: skirmisher
    origin: rooftops
    scores: {dex: 18, str: 16, con: 14, int: 10, wis: 12, cha: 10}
    feats: [sidestep, cleave]
  ilume:
    name: Ilume
    picture: ilume
    suggested: true
    text: Was asked to leave the cloister after the third belfry.
    first_feat: spark-caller
    origin: cloister
    scores: {int: 17, dex: 16, con: 16, str: 8, wis: 13, cha: 10}
    feats: [mending word, fan of fire]
