rules: tactical

items:
  club:
    name: Club
    icon: bone-knife
    flavour: It grows on trees.
    price: 0
    hands: 1
    weapon: {group: simple, damage: 1d6, type: bludgeoning, thrown: 10}
  dagger:
    name: Dagger
    icon: plain-dagger
    flavour: Mostly for cheese.
    price: 2 sp
    hands: 1
    traits: [agile, finesse]
    weapon: {group: simple, damage: 1d4, type: piercing, thrown: 10, versatile: slashing}
  mace:
    name: Mace
    icon: spiked-mace
    flavour: It has no wrong way round.
    price: 1 gp
    hands: 1
    traits: shove
    weapon: {group: simple, damage: 1d6, type: bludgeoning}
  spear:
    name: Spear
    icon: spear-head
    flavour: Good for eels, and for keeping larger things at the far end.
    price: 1 sp
    hands: 1
    weapon: {group: simple, damage: 1d6, type: piercing, thrown: 20}
  staff:
    name: Staff
    icon: crystal-wand
    flavour: No gatekeeper has the heart to take it from you.
    price: 0
    hands: 2
    weapon: {group: simple, damage: 1d8, type: bludgeoning}
  crossbow:
    name: Crossbow
    icon: crossbow
    flavour: An afternoon to learn, and it feels as long to load.
    price: 3 gp
    hands: 2
    weapon: {group: simple, damage: 1d8, type: piercing, range: 120, reload: 1, ammunition: bolts}
  hand-crossbow:
    name: Hand Crossbow
    icon: crossbow
    flavour: It fits under a cloak, or a tea tray.
    price: 3 gp
    hands: 1
    weapon: {group: simple, damage: 1d6, type: piercing, range: 60, reload: 1, ammunition: bolts}
  javelin:
    name: Javelin
    icon: spear-head
    flavour: Win, and you can have it back.
    price: 1 sp
    hands: 1
    weapon: {group: simple, damage: 1d6, type: piercing, range: 30, thrown: 30}
  battle-axe:
    name: Battle Axe
    icon: axe
    flavour: It hates to stop at one.
    price: 1 gp
    hands: 1
    traits: sweep
    weapon: {group: martial, damage: 1d8, type: slashing}
  greataxe:
    name: Greataxe
    icon: battered-axe
    flavour: Ask your friends to stand well back.
    price: 2 gp
    hands: 2
    traits: sweep
    weapon: {group: martial, damage: 1d12, type: slashing}
  greatsword:
    name: Greatsword
    icon: relic-blade
    flavour: You will learn the height of every lintel in the valley.
    price: 2 gp
    hands: 2
    weapon: {group: martial, damage: 1d12, type: slashing, versatile: piercing}
  hatchet:
    name: Hatchet
    icon: axe-swing
    flavour: It earns its keep at every campfire.
    price: 4 sp
    hands: 1
    traits: [agile, sweep]
    weapon: {group: martial, damage: 1d6, type: slashing, thrown: 10}
  light-hammer:
    name: Light Hammer
    icon: hammer
    flavour: Light, according to the one who throws it.
    price: 3 sp
    hands: 1
    traits: agile
    weapon: {group: martial, damage: 1d6, type: bludgeoning, thrown: 20}
  longsword:
    name: Longsword
    icon: broadsword
    flavour: What a child draws, if asked for a sword.
    price: 1 gp
    hands: 1
    weapon: {group: martial, damage: 1d8, type: slashing, versatile: piercing}
  maul:
    name: Maul
    icon: large-hammer
    flavour: Made for driving piles into the fen.
    price: 3 gp
    hands: 2
    traits: shove
    weapon: {group: martial, damage: 1d12, type: bludgeoning}
  rapier:
    name: Rapier
    icon: dripping-sword
    flavour: A very small hole, in exactly the wrong place.
    price: 2 gp
    hands: 1
    traits: finesse
    weapon: {group: martial, damage: 1d6, type: piercing, deadly: d8}
  scimitar:
    name: Scimitar
    icon: crossed-sabres
    flavour: Each cut is the start of the next.
    price: 1 gp
    hands: 1
    traits: [forceful, sweep]
    weapon: {group: martial, damage: 1d6, type: slashing}
  shortsword:
    name: Shortsword
    icon: bowie-knife
    flavour: For stairs, cellars and crowds.
    price: 9 sp
    hands: 1
    traits: [agile, finesse]
    weapon: {group: martial, damage: 1d6, type: piercing, versatile: slashing}
  starknife:
    name: Starknife
    icon: shuriken
    flavour: Four points, and you hold it in the middle. Carefully.
    price: 2 gp
    hands: 1
    traits: [agile, finesse]
    weapon: {group: martial, damage: 1d4, type: piercing, thrown: 20, deadly: d6, versatile: slashing}
  trident:
    name: Trident
    icon: trident
    flavour: The weir-keepers swear that it is for weed.
    price: 1 gp
    hands: 1
    weapon: {group: martial, damage: 1d8, type: piercing, thrown: 20}
  warhammer:
    name: Warhammer
    icon: flat-hammer
    flavour: It takes dents out of armor too, from the other side.
    price: 1 gp
    hands: 1
    traits: shove
    weapon: {group: martial, damage: 1d8, type: bludgeoning}
  longbow:
    name: Longbow
    icon: archer
    flavour: It wants a field.
    price: 6 gp
    hands: 1
    weapon: {group: martial, damage: 1d8, type: piercing, range: 100, ammunition: arrows, off_hand: true, deadly: d10, volley: 30}
  shortbow:
    name: Shortbow
    icon: arrow-flights
    flavour: It will make do with a corridor.
    price: 3 gp
    hands: 1
    weapon: {group: martial, damage: 1d6, type: piercing, range: 60, ammunition: arrows, off_hand: true, deadly: d10}

  arrows:
    name: Arrows
    icon: arrow-cluster
    flavour: Fletched with goose, which has not been forgiven.
    traits: ammunition
    price: 1 sp
    bundle: 10
    note: Each shot of a bow uses one up.
  bolts:
    name: Bolts
    icon: broadhead-arrow
    flavour: Short, thick and to the point.
    traits: ammunition
    price: 1 sp
    bundle: 10
    note: Each shot of a crossbow uses one up.

  leather-armor:
    name: Leather Armor
    icon: vest
    flavour: Boiled hard, and it still smells of it in the rain.
    price: 2 gp
    armor: {group: light, ac: 1, dex_cap: 4, strength: 0, check_penalty: 1}
  chain-shirt:
    name: Chain Shirt
    icon: chain
    flavour: Nine thousand rings, and each has something to say.
    price: 5 gp
    traits: [flexible, noisy, metal]
    note: Its penalty never applies to Acrobatics or Athletics, and always to Stealth.
    armor: {group: light, ac: 2, dex_cap: 3, strength: 1, check_penalty: 1}
  hide-armor:
    name: Hide Armor
    icon: pawprint
    flavour: It served its first owner well, until the last day.
    price: 2 gp
    armor: {group: medium, ac: 3, dex_cap: 2, strength: 2, check_penalty: 2, speed_penalty: 5}
  breastplate:
    name: Breastplate
    icon: vest
    flavour: It covers the parts that you cannot do without.
    price: 8 gp
    traits: metal
    armor: {group: medium, ac: 4, dex_cap: 1, strength: 3, check_penalty: 2, speed_penalty: 5}
  half-plate:
    name: Half Plate
    icon: helmet
    flavour: The front half, as a rule.
    price: 18 gp
    traits: metal
    armor: {group: heavy, ac: 5, dex_cap: 1, strength: 3, check_penalty: 3, speed_penalty: 10}
  full-plate:
    name: Full Plate
    icon: knight-helmet
    flavour: There is no need to duck, which is as well.
    price: 30 gp
    traits: [bulwark, metal]
    always: {to: reflex, add: 3, type: ability, with: damaging}
    armor: {group: heavy, ac: 6, dex_cap: 0, strength: 4, check_penalty: 3, speed_penalty: 10}
  shield:
    name: Shield
    icon: round-shield
    flavour: Every dent in it is one that is not in you.
    price: 2 gp
    hands: 1
    note: Raising it takes an action, and gives +2 AC until your next turn.
    shield: {hardness: 5, hp: 20}
