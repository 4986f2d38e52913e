rules: tactical

ancestries:
  dwarf:
    name: Dwarf
    icon: mining-diamonds
    colour: "#8a5a2c"
    flavour: Slow to set out, and slower to be turned back.
    traits: humanoid
    boosts: [con, wis]
    hp: 10
    speed: 20
    knacks: darkvision
  elf:
    name: Elf
    icon: leaf
    colour: "#3f7a4a"
    flavour: They remember when the river ran on the other side of the hill, and preferred it there.
    traits: humanoid
    boosts: [dex, int]
    hp: 6
    speed: 30
    knacks: low-light
  human:
    name: Human
    icon: player
    colour: "#7a5a48"
    flavour: Short of years, and so in a hurry to try everything.
    traits: humanoid
    free_boosts: 2
    hp: 8
    speed: 25

heritages:
  death-warden:
    name: Death Warden Dwarf
    ancestry: dwarf
    icon: tombstone
    flavour: Your family locks the barrows at dusk, from the inside.
    always:
      - {to: degree, add: 1, with: necromancy}
      - {to: damage, add: 1, if: {is_a: undead}}
  forge:
    name: Forge Dwarf
    ancestry: dwarf
    icon: anvil
    flavour: You cut your teeth on a pair of tongs, and they had not quite cooled.
    resistances: {fire: 1}
    trains: [battle-axe, warhammer]
  rock:
    name: Rock Dwarf
    ancestry: dwarf
    icon: mountains
    flavour: You can tell a wall from a door that is pretending, and are about as easy to move.
    always:
      - {to: [fortitude, reflex], add: 2, with: [shove, trip]}
      - {to: perception, add: 2, with: stonework}

  cavern:
    name: Cavern Elf
    ancestry: elf
    icon: crystal-cluster
    flavour: After a century of dripping water, very little can get into your head and stay there.
    knacks: darkvision
    always: {to: rounds, add: -1, with: mental}
  whisper:
    name: Whisper Elf
    ancestry: elf
    icon: feather-wing
    flavour: You hear the owl, and also the mouse that has stopped to listen.
    always: {to: perception, add: 2, with: hearing}
    trains: [longbow, longsword, rapier, shortbow]
  woodland:
    name: Woodland Elf
    ancestry: elf
    icon: pine-tree
    flavour: You came down to the ground late in life, and find it very easy going.
    speed: 5
    note: In a forest you Climb at half your Speed, or at all of it on a critical success.

  warden:
    name: Warden Human
    ancestry: human
    icon: guarded-tower
    flavour: Your people farm where the road gives out, and are still there every spring.
    choice:
      hp: {name: Hit Points, hp: 4}
      fortitude: {name: Fortitude, expert: fortitude}
      medium-armor: {name: Medium armor, trains: medium}
  battle-trained:
    name: Battle-Trained Human
    ancestry: human
    icon: crossed-swords
    flavour: Your grandmother taught you to fall, and then to get up before she could reach you.
    trains: martial
    feats: diehard
  skilled:
    name: Skilled Human
    ancestry: human
    icon: gear-hammer
    flavour: Three masters have taken you on, and each was sorry to see you wander off.
    free_skills: 3

backgrounds:
  acolyte:
    name: Acolyte
    icon: candle
    flavour: You trimmed the wicks and copied the hymns, and some of it went in.
    boost: wis
    skill: religion
    trains: lore
    topic: scribing
    feats: student-of-the-canon
    instead: [{for: [dwarf, cleric], boost: con}, {for: cleric, skill: survival}]
  criminal:
    name: Criminal
    icon: hood
    flavour: You have been inside many of the best houses, though seldom by the door.
    boost: dex
    skill: thievery
    trains: lore
    topic: the underworld
    feats: subtle-theft
    instead: [{for: [elf, rogue], boost: wis}, {for: rogue, skill: crafting}]
  deckhand:
    name: Deckhand
    icon: anchor
    flavour: Ten years on the oil barges, and the land has not held still since.
    boost: dex
    skill: acrobatics
    trains: lore
    topic: sailing
    feats: cat-fall
    instead: [{for: rogue, boost: str, skill: survival}, {for: fighter, skill: survival}]
  farmhand:
    name: Farmhand
    icon: sickle
    flavour: Nothing that you have met on the road gets up earlier or kicks harder than a cow.
    boost: con
    skill: athletics
    trains: lore
    topic: farming
    assures: athletics
    instead: [{for: fighter, skill: survival}, {for: rogue, skill: survival}]
  gambler:
    name: Gambler
    icon: spades-card
    flavour: You are owed a mill and two horses, in towns that you cannot go back to.
    boost: cha
    skill: deception
    trains: lore
    topic: games
    feats: lie-to-me
    instead: {for: rogue, skill: survival}
  scholar:
    name: Scholar
    icon: book
    flavour: The last volume was missing, so you have come to see how it ends.
    boost: int
    skill: arcana
    trains: lore
    topic: academia
    assures: arcana
    instead: [{for: [elf, wizard], boost: wis}, {for: wizard, skill: religion}]
  warrior:
    name: Warrior
    icon: helmet
    flavour: You marched for whoever had the soup, and learned to look as if you meant it.
    boost: str
    skill: intimidation
    trains: lore
    topic: warfare
    feats: intimidating-glare
    instead: {for: fighter, boost: con, skill: medicine}
