rules: five-point

# These rules have no list of skills. Each of these is a kind of roll that some class is proficient in.
skills:
  athletics: {name: Athletics, ability: str, icon: muscle-up, note: "Lifting, climbing and swimming."}
  strength-maneuvers: {name: Wrestling, ability: str, icon: crush, note: "Strength maneuvers: shoving and grabbing."}
  acrobatics: {name: Acrobatics, ability: dex, icon: player-dodge, note: "Balance and wriggling free."}
  stealth: {name: Stealth, ability: dex, icon: hood, note: "Going unseen."}
  thievery: {name: Thievery, ability: dex, icon: key, note: "Locks, traps and pockets."}
  dexterity-maneuvers: {name: Footwork, ability: dex, icon: boot-stomp, note: "Dexterity maneuvers: tripping."}
  learning: {name: Learning, ability: int, icon: book, note: "Whatever is in books."}
  spell-lore: {name: Spell lore, ability: int, icon: crystal-ball, note: "Telling one spell from another."}
  unholy-lore: {name: Unholy lore, ability: wis, icon: death-skull, note: "Knowing fiends and the undead."}
  wildcraft: {name: Wildcraft, ability: wis, icon: leaf, note: "Animals and plants."}
  persuasion: {name: Persuasion, ability: cha, icon: speech-bubbles, note: "Getting on with brutes and people."}
  authority: {name: Authority, ability: cha, icon: gavel, note: "Dealing with the law."}
  deception: {name: Deception, ability: cha, icon: arcane-mask, note: "Lies and disguises."}
  charisma-maneuvers: {name: Taunting, ability: cha, icon: wolf-howl, note: "Charisma maneuvers: distracting a foe."}

actions:
  advantage:
    name: Advantage
    icon: perspective-dice-two
    note: With advantage, roll two d20 and keep the better.
    always: {to: advantage, add: 1, with: flat-footed, if: {involves: attack}}

  help:
    name: Help
    icon: double-team
    actions: 1
    exploring: time
    target: {creature: ally, range: 10, if: {is: standing}}
    do: {give: helped, until: end-of-its-next-turn}

  shove:
    name: Shove
    icon: crush
    skill: strength-maneuvers
    traits: attack
    actions: 1
    target: {creature: foe}
    do: {check: strength-maneuvers, against: fortitude, success: {push: 10, follow: true}}

  grab:
    name: Grab
    icon: hand
    skill: strength-maneuvers
    traits: attack
    actions: 1
    target: {creature: foe, if: {free_hands: 1}}
    do: {check: strength-maneuvers, against: reflex, success: {give: grabbed, until: end-of-your-next-turn}}

  trip:
    name: Trip
    icon: boot-stomp
    skill: dexterity-maneuvers
    traits: attack
    actions: 1
    target: {creature: foe}
    do: {check: dexterity-maneuvers, against: reflex, success: {give: prone}}

  distract:
    name: Distract
    icon: divert
    skill: charisma-maneuvers
    traits: [mental, interact]
    actions: 1
    limit: round
    target: {creature: foe, range: 30}
    do: {check: charisma-maneuvers, against: will, success: {give: distracted, until: your-next-turn}}

  escape:
    name: Escape
    icon: unplugged
    actions: 1
    instinct: last
    requires: {bears: [grabbed, restrained], who: you}
    do: {check: [athletics, acrobatics], against: holder, success: {end: [grabbed, restrained]}}

  hide:
    name: Hide
    icon: hood
    skill: stealth
    traits: [secret, quiet]
    actions: 1
    do: {hide: stealth}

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

  catch-breath:
    name: Catch Your Breath
    icon: campfire
    traits: healing
    exploring: time
    do: {heal: 1d4, plus: level}

conditions:
  flat-footed:
    name: Open
    icon: cracked-shield
    traits: common
    harmful: true
    note: Attacks on it have advantage, as they do on one who is flanked or cannot see the attacker.
  dying: {name: Dying, valued: true, unlisted: true}
  helped: {name: Helped, icon: double-team, always: {to: advantage, add: 1, once: true}}
  distracted:
    name: Distracted
    icon: divert
    harmful: true
    implies: flat-footed
    always: {to: ac, once: true}
  gift-spent:
    name: Spent
    icon: sunbeams
    forbids: spell
  lapsed:
    name: Lapsed
    icon: broken-heart
    harmful: true
    forbids: spell
    suspends: sworn
  forsworn:
    name: Forsworn
    icon: broken-heart
    harmful: true
    lasting: true
    permanent: true
    forbids: spell
    suspends: sworn
    note: It lasts until you atone.
  blemished: {name: Blemished, unlisted: true, lasting: true, permanent: true}

items:
  clothes: {name: Plain Clothes, icon: vest, traits: issued, price: 1 gp, sold: never, flavour: They have been slept in.}
  club: {name: Club, icon: bone-knife, price: 1 gp, hands: 1, weapon: {group: simple, damage: 1d6, type: bludgeoning}}
  dagger: {name: Dagger, icon: plain-dagger, price: 2 gp, hands: 1, traits: [finesse, throwing], weapon: {group: simple, damage: 1d4, type: piercing, thrown: 20}}
  spear: {name: Spear, icon: spear-head, price: 3 gp, hands: 1, traits: throwing, weapon: {group: simple, damage: 1d6, type: piercing, thrown: 20}}
  longsword: {name: Longsword, icon: broadsword, price: 15 gp, hands: 1, weapon: {group: martial, damage: 1d8, type: slashing}}
  maul: {name: Maul, icon: large-hammer, price: 20 gp, hands: 2, weapon: {group: heavy, damage: 1d12, type: bludgeoning}}
  rapier: {name: Rapier, icon: crossed-sabres, price: 15 gp, hands: 1, weapon: {group: finesse, damage: 1d6, type: piercing}}
  bow: {name: Bow, icon: archer, price: 20 gp, hands: 2, weapon: {group: archery, damage: 1d6, type: piercing, range: 60}}
  sling: {name: Sling, icon: ball, price: 1 gp, hands: 1, weapon: {group: throwing, damage: 1d4, type: bludgeoning, range: 30}}
  wand: {name: Wand, icon: crystal-wand, price: 20 gp, hands: 1, weapon: {group: arcane, damage: 1d4, type: force, range: 30}}
  leather: {name: Leather Armor, icon: vest, price: 10 gp, traits: armored, armor: {group: light-armor, ac: 1}}
  mail: {name: Mail, icon: chain, price: 45 gp, traits: [armored, metal], armor: {group: heavy-armor, ac: 4}}
  shield:
    name: Shield
    icon: round-shield
    price: 10 gp
    hands: 1
    shield: {hardness: 0}
    note: It must reach the attack’s result, and proficiency with shields counts for it.
    triggers: {when: is-hit, with: strike, reaction: true, do: {save: deflect, to: you, success: {foil: attack}}}
  lockpicks: {name: Lockpicks, icon: three-keys, price: 15 gp, traits: thievery, always: {to: thievery, add: 1, type: item}}
  fiddle: {name: Fiddle, icon: ocarina, price: 15 gp, traits: persuasion, always: {to: persuasion, add: 1, type: item}}
  herb-pouch: {name: Herb Pouch, icon: sprout, price: 5 gp, traits: wildcraft, always: {to: wildcraft, add: 1, type: item}}
  commonplace-book: {name: Commonplace Book, icon: book, price: 15 gp, traits: spell-lore, always: {to: [spell-lore, learning], add: 1, type: item}}
  lantern: {name: Lantern, icon: lantern-flame, price: 5 gp, hands: 1, light: {bright: 30, dim: 30}}
  rope: {name: Rope, icon: noose, price: 1 gp, note: For challenges that name it.}
  cordial:
    name: Cordial
    icon: heart-bottle
    price: 50 gp
    consumed: true
    actions: 0
    exploring: free
    target: {creature: friend}
    do: {heal: 2d4+2}
