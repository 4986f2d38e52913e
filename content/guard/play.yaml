rules: guard

skills:
  attack: {name: Attack, ability: str, icon: crossed-swords, note: "Hitting, parrying, and any feat of strength."}
  reflex: {name: Reflex, ability: dex, icon: player-dodge, note: "Dodging, balance and stealth."}
  fortitude: {name: Fortitude, ability: con, icon: heavy-shield, note: "Blocking, and bearing up."}
  spellcraft: {name: Spellcraft, ability: int, icon: crystal-wand, note: "Spells, and knowing things."}
  concentration: {name: Concentration, ability: wis, icon: aware, note: "Noticing, and initiative."}
  willpower: {name: Willpower, ability: cha, icon: lion, note: "Nerve, and getting your way."}

actions:
  advantage:
    name: Advantage
    icon: perspective-dice-two
    note: With advantage, roll two d20 and keep the better. It cannot be dodged.
    always: {to: advantage, add: 1, with: flat-footed, if: {involves: attack}}

  about-face:
    name: Facing
    icon: compass
    note: You face the way you last moved or struck. Block and Parry cover only your front half.
    triggers:
      - {when: combat-starts, do: {face: nearest}}
      - {when: turn-ends, do: {face: choice}}

  on-guard:
    name: On Guard
    icon: crossed-sabres
    actions: 1
    do: {give: guarded, until: your-next-turn}

  trip:
    name: Trip
    icon: boot-stomp
    traits: attack
    actions: 1
    target: {creature: foe}
    do: {check: attack, against: reflex, success: {give: prone}}

  escape:
    name: Escape
    icon: unplugged
    actions: 1
    instinct: last
    requires: {bears: [grabbed, restrained], who: you}
    do: {check: [attack, reflex], against: holder, success: {end: [grabbed, restrained]}}

  swim:
    name: Swim
    icon: fish
    traits: move
    actions: 1
    instinct: last
    requires: {beside: water}
    do: {check: fortitude, against: water, success: {stride: half, through: water}}

  climb:
    name: Climb
    icon: mountains
    traits: move
    actions: 1
    instinct: last
    requires: {beside: steep}
    do: {check: [fortitude, reflex], against: steep, success: {stride: half, through: steep}}

  balance:
    name: Balance
    icon: radial-balance
    traits: move
    actions: 1
    instinct: last
    requires: {beside: narrow}
    do: {check: reflex, against: narrow, success: {stride: half, through: narrow}}

  catch-breath:
    name: Catch Your Breath
    icon: campfire
    traits: healing
    exploring: time
    do: {heal: 1d6, plus: level}

conditions:
  flat-footed:
    name: Open
    icon: cracked-shield
    traits: common
    harmful: true
    note: Attacks on it have advantage, as they do on one who is flanked or cannot see the attacker.
  off-guard:
    name: Off guard
    icon: uncertainty
    harmful: true
    knacks: off-guard
  dying: {name: Dying, valued: true, unlisted: true}
  wound:
    name: Wound
    icon: broken-bone
    harmful: true
    valued: true
    lasting: true
    always: {to: [check, block, dodge, parry], add: -1, per: value}
    note: One is taken each time that Hit Points run out. They last the adventure, and the third kills.
  blocking:
    name: Shield
    valued: true
    unlisted: true
    triggers: {when: struck, do: [{prevent: value}, {end: blocking, to: you}]}
  guarded: {name: On guard, icon: crossed-sabres, always: {to: [block, dodge, parry], add: 3, type: circumstance}}

items:
  long-knife: {name: Long Knife, icon: bowie-knife, price: 2 gp, hands: 1, weapon: {group: any, damage: 1d6, type: piercing, parry: 0}}
  sword: {name: Sword, icon: broadsword, price: 8 gp, hands: 1, weapon: {group: any, damage: 1d8, type: slashing, parry: 1}}
  quarterstaff: {name: Quarterstaff, icon: crystal-wand, price: 1 gp, hands: 2, weapon: {group: any, damage: 1d6, type: bludgeoning, parry: 2}}
  mace: {name: Mace, icon: spiked-mace, price: 4 gp, hands: 1, weapon: {group: any, damage: 1d8, type: bludgeoning}}
  poleaxe: {name: Poleaxe, icon: halberd, price: 10 gp, hands: 2, weapon: {group: any, damage: 1d12, type: slashing}}
  bow: {name: Bow, icon: archer, price: 6 gp, hands: 2, weapon: {group: any, damage: 1d6, type: piercing, range: 50}}
  buckler: {name: Light Shield, icon: round-shield, price: 3 gp, hands: 1, shield: {hardness: 3, block: 2}}
  heavy-shield: {name: Heavy Shield, icon: heavy-shield, price: 8 gp, hands: 1, shield: {hardness: 6, block: 3}}
  jack: {name: Padded Jack, icon: vest, price: 4 gp, armor: {group: any, ac: 2}}
  mail: {name: Mail, icon: chain, price: 20 gp, traits: metal, armor: {group: any, ac: 4}}
  lantern: {name: Lantern, icon: lantern-flame, price: 1 gp, hands: 1, light: {bright: 30, dim: 30}}
  salve:
    name: Salve
    icon: heart-bottle
    price: 5 gp
    consumed: true
    actions: 0
    exploring: free
    target: {creature: friend}
    do: {heal: 2d4+2}
