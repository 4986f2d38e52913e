rules: rolled

skills:
  acrobatics: {name: Acrobatics, ability: dex, icon: player-dodge, note: "Keeping your feet."}
  animals: {name: Animals, ability: wis, icon: horseshoe, note: "Riding, driving and calming."}
  athletics: {name: Athletics, ability: str, icon: muscle-up, note: "Climbing, swimming and hauling."}
  bluff: {name: Bluff, ability: cha, icon: arcane-mask, note: "Opposed by Insight."}
  insight: {name: Insight, ability: wis, icon: aware, note: "Telling what somebody means."}
  intimidate: {name: Intimidate, ability: cha, icon: wolf-head, note: "Opposed by Insight."}
  learning: {name: Learning, ability: int, icon: book, note: "Law, figures and history."}
  medicine: {name: Medicine, ability: wis, icon: medical-pack, note: "Mending wounds."}
  notice: {name: Notice, ability: wis, icon: telescope, note: "Opposes Stealth and Sleight."}
  persuade: {name: Persuade, ability: cha, icon: speech-bubbles, note: "Bargains and favours."}
  sleight: {name: Sleight, ability: dex, icon: spades-card, note: "Cards, pockets and locks."}
  stealth: {name: Stealth, ability: dex, icon: hood, note: "Opposed by Notice."}
  survival: {name: Survival, ability: wis, icon: footprint, note: "Tracks, water and weather."}
  tinker: {name: Tinker, ability: int, icon: wrench, note: "Pumps, axles and gunlocks."}
  wrestle: {name: Wrestle, ability: str, icon: hand, note: "Opposed by Wrestle."}

actions:
  run:
    name: Run
    icon: rabbit
    traits: move
    actions: 2
    do: [{stride: speed}, {stride: speed, optional: true}, {stride: speed, optional: true}]

  hunker-down:
    name: Hunker Down
    icon: heavy-shield
    actions: 1
    do: {give: hunkered, until: your-next-turn}

  throw-down:
    name: Throw Down
    icon: boot-stomp
    skill: wrestle
    traits: attack
    actions: 1
    target: {creature: foe}
    do: {check: wrestle, against: wrestle, success: [{give: prone}, {damage: 1d3}]}

  grapple:
    name: Grapple
    icon: hand
    skill: wrestle
    traits: attack
    actions: 1
    target: {creature: foe, if: {free_hands: 1}}
    do: {check: wrestle, against: wrestle, success: {give: grabbed, until: end-of-your-next-turn}}

  escape:
    name: Escape
    icon: unplugged
    traits: opposed
    actions: 1
    instinct: last
    requires: {bears: [grabbed, restrained], who: you}
    do: {check: [wrestle, acrobatics], against: holder, success: {end: [grabbed, restrained]}}

  feint:
    name: Feint
    icon: sideswipe
    skill: bluff
    traits: [mental, interact]
    actions: 1
    limit: round
    target: {creature: foe, range: 30}
    do: {check: bluff, against: insight, success: {give: flat-footed, against: you, until: end-of-turn}}

  stare-down:
    name: Stare Down
    icon: wolf-head
    skill: intimidate
    traits: [mental, fear]
    actions: 1
    target: {creature: foe, range: 30}
    do: {check: intimidate, against: insight, success: {give: frightened, value: 2}}

  stabilize:
    name: Stop the Bleeding
    icon: cut-palm
    skill: medicine
    traits: manipulate
    actions: 1
    requires: {bears: dying, who: party}
    target: {creature: ally, if: {bears: dying}}
    do: {check: medicine, dc: 10, success: {steady: dying}}

  bind-wounds:
    name: Bind Wounds
    icon: medical-pack
    skill: medicine
    traits: healing
    tools: bandages
    exploring: time
    target: {creature: friend, if: {all: [{is: damaged}, {not: {bears: bound-up}}]}}
    do:
      - {give: bound-up, until: scene}
      - {check: medicine, dc: 10, success: {heal: 2d4, plus: level}, failure: {heal: 1}}

  swim:
    name: Swim
    icon: fish
    traits: move
    actions: 1
    instinct: last
    requires: {beside: water}
    do: {check: athletics, against: water, success: {stride: half, through: water}}

  climb:
    name: Climb
    icon: mountains
    traits: move
    actions: 1
    instinct: last
    requires: {beside: steep}
    do: {check: athletics, against: steep, success: {stride: half, through: steep}}

  balance:
    name: Balance
    icon: radial-balance
    traits: move
    actions: 1
    instinct: last
    requires: {beside: narrow}
    do: {check: acrobatics, against: narrow, success: {stride: half, through: narrow}}

conditions:
  flat-footed:
    name: Flat-footed
    icon: cracked-shield
    traits: common
    harmful: true
    always: {to: ac, add: -2, type: circumstance}
  dying:
    name: Dying
    icon: bleeding-hearts
    traits: common
    harmful: true
    valued: true
    lasting: true
    note: Wounds have reached Hit Points. Each turn, a DC 10 Constitution check ends this, and a failure adds 1. At 4 the hero dies.
  charging: {name: Charging, icon: forward, always: [{to: attack, add: 2, with: charge}, {to: ac, add: -2}]}
  hunkered: {name: Hunkered down, icon: heavy-shield, always: {to: ac, add: 4, type: circumstance}}
  dressed: {name: Dressed, unlisted: true}
  bound-up: {name: Bound up, unlisted: true}

items:
  knife: {name: Knife, icon: bowie-knife, price: $4, hands: 1, weapon: {group: melee, damage: 1d4, type: piercing, thrown: 10}}
  sabre: {name: Sabre, icon: crossed-sabres, price: $30, hands: 1, weapon: {group: melee, damage: 1d8, type: slashing}}
  sledge: {name: Sledge, icon: large-hammer, price: $12, hands: 2, weapon: {group: melee, damage: 1d10, type: bludgeoning}}
  revolver:
    {name: Revolver, icon: revolver, price: $45, hands: 1, weapon: {group: ranged, damage: 1d8, type: piercing, range: 30, ammunition: cartridges}}
  carbine:
    {name: Carbine, icon: rifle, price: $90, hands: 2, weapon: {group: ranged, damage: 1d10, type: piercing, range: 60, ammunition: cartridges}}
  cartridges: {name: Cartridges, icon: bullets, price: $10, bundle: 40, note: Each shot from a revolver or a carbine spends one.}
  duster: {name: Oiled Duster, icon: vest, price: $15, armor: {group: light, ac: 1}}
  boiled-leather: {name: Boiled Leather, icon: vest, price: $40, armor: {group: light, ac: 3}}
  breastplate: {name: Breastplate, icon: helmet, price: $150, traits: metal, armor: {group: heavy, ac: 5}}
  bandages: {name: Bandages, icon: medical-pack, price: $8, note: Needed to Bind Wounds.}
  lariat: {name: Lariat, icon: noose, price: $3, always: {to: animals, add: 2, type: item}}
  marked-deck: {name: Marked Deck, icon: spades-card, price: $20, always: {to: sleight, add: 2, type: item}}
  lantern: {name: Lantern, icon: lantern-flame, price: $5, hands: 1, light: {bright: 30, dim: 30}}
  tonic:
    name: Tonic
    icon: brandy-bottle
    flavour: Good for man, beast and axle.
    price: $25
    consumed: true
    actions: 0
    exploring: free
    target: {creature: friend}
    do: {heal: 1d8+1}
