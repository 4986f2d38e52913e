rules: tactical

items:
  minor-healing-potion:
    name: Minor Healing Potion
    icon: heart-bottle
    flavour: It tastes of beetroot and pennies.
    traits: [magical, healing, manipulate]
    price: 4 gp
    consumed: true
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {heal: 1d8}
  lesser-healing-potion:
    name: Lesser Healing Potion
    icon: bubbling-potion
    flavour: The same, boiled down by somebody who could stand the smell.
    traits: [magical, healing, manipulate]
    price: 12 gp
    consumed: true
    actions: 2
    exploring: free
    target: {creature: friend}
    do: {heal: 2d8+5}

  reed-cutter:
    name: Reed-Cutter
    icon: broadsword
    colour: "#3d5a80"
    flavour: Leave it standing in a stream, and the water goes by in two halves.
    price: 35 gp
    sold: never
    counts_as: longsword
    hands: 1
    traits: magical
    weapon: {group: martial, damage: 1d8, type: slashing, versatile: piercing, potency: 1}
  kindling:
    name: Kindling
    icon: axe
    colour: "#3d5a80"
    flavour: It can see the grain in anything.
    price: 35 gp
    sold: never
    counts_as: battle-axe
    hands: 1
    traits: [magical, sweep]
    weapon: {group: martial, damage: 1d8, type: slashing, potency: 1}
  ferry-toll:
    name: Ferry Toll
    icon: relic-blade
    colour: "#3d5a80"
    flavour: It hung over the landing stage for sixty years, and everybody paid.
    price: 35 gp
    sold: never
    counts_as: greatsword
    hands: 2
    traits: magical
    weapon: {group: martial, damage: 1d12, type: slashing, versatile: piercing, potency: 1}
  widows-rent:
    name: Widow’s Rent
    icon: battered-axe
    colour: "#3d5a80"
    flavour: She was asked for it once.
    price: 35 gp
    sold: never
    counts_as: greataxe
    hands: 2
    traits: [magical, sweep]
    weapon: {group: martial, damage: 1d12, type: slashing, potency: 1}
  second-opinion:
    name: Second Opinion
    icon: flat-hammer
    colour: "#3d5a80"
    flavour: It rings true on sound work, and keeps ringing until the rest is put right.
    price: 35 gp
    sold: never
    counts_as: warhammer
    hands: 1
    traits: [magical, shove]
    weapon: {group: martial, damage: 1d8, type: bludgeoning, potency: 1}
    always: {to: athletics, add: 1, type: item, with: shove}
  hatpin:
    name: The Duchess’s Hatpin
    icon: dripping-sword
    colour: "#3d5a80"
    flavour: It was a very large hat.
    price: 35 gp
    sold: never
    counts_as: rapier
    hands: 1
    traits: [magical, finesse]
    weapon: {group: martial, damage: 1d6, type: piercing, deadly: d8, potency: 1}
  last-word:
    name: Last Word
    icon: arrow-flights
    colour: "#3d5a80"
    flavour: The string hums for a moment before you have decided to shoot.
    price: 35 gp
    sold: never
    counts_as: shortbow
    hands: 1
    traits: magical
    weapon: {group: martial, damage: 1d6, type: piercing, range: 60, ammunition: arrows, off_hand: true, deadly: d10, potency: 1}
