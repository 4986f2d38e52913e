rules: tactical

items:
  torch:
    name: Torch
    icon: torch
    flavour: Rag, pitch and optimism.
    price: 1 cp
    hands: 1
    traits: improvised
    light: {bright: 20, dim: 20}
    weapon: {group: simple, damage: 1d4, type: bludgeoning, potency: -2}
    always: {to: damage, dice: 1, damage_type: fire, with: torch}
  lantern:
    name: Lantern
    icon: lantern-flame
    flavour: A small one, but the same idea.
    price: 7 sp
    hands: 1
    light: {bright: 30, dim: 30}
  candle:
    name: Candle
    icon: candle
    flavour: Enough to read by, and to be seen by.
    price: 1 cp
    bundle: 10
    hands: 1
    light: {dim: 10}
  oil:
    name: Oil
    icon: fire-bomb
    flavour: A pint of light, or of trouble.
    price: 1 cp
    hands: 2
    consumed: true
    traits: [attack, manipulate, ranged]
    actions: 2
    target: {creature: foe, range: 20}
    do: {check: attack, against: ac, success: {flat: 10, success: {damage: 1d6, type: fire}}}
  flint-and-steel:
    name: Flint and Steel
    icon: match
    flavour: It works on the ninth try, or the first if nobody is waiting.
    price: 5 cp
    hands: 2
    note: Lights a fire where the story calls for one.

  healers-tools:
    name: Healer’s Tools
    icon: medical-pack
    flavour: Gut, lint, comfrey, and something to bite on.
    price: 5 gp
    hands: 2
    note: Needed to Stabilize, Stanch Bleeding and Treat Wounds.
  expanded-healers-tools:
    name: Expanded Healer’s Tools
    icon: medical-pack
    flavour: It unrolls, and goes on unrolling. Patients often feel better at once.
    price: 50 gp
    hands: 2
    counts_as: healers-tools
    always: {to: medicine, add: 1, type: item, with: [stabilize, stanch-bleeding, treat-wounds]}
  thieves-tools:
    name: Thieves’ Tools
    icon: three-keys
    flavour: Sold as a set for cleaning pipes.
    price: 3 gp
    hands: 2
    note: Needed to Pick a Lock and Disable a Device.
  replacement-picks:
    name: Replacement Picks
    icon: key-basic
    flavour: The old ones are in a lock somewhere.
    price: 3 sp
    consumed: true
    exploring: free
    do: {end: out-of-picks}
  infiltrator-thieves-tools:
    name: Infiltrator Thieves’ Tools
    icon: three-keys
    flavour: Blued steel in a felt roll. Locksmiths ask if they may hold them.
    price: 50 gp
    hands: 2
    counts_as: thieves-tools
    always: {to: thievery, add: 1, type: item, with: [pick-a-lock, disable-a-device]}
  infiltrator-picks:
    name: Infiltrator Picks
    icon: key
    flavour: Drawn from watch springs, and priced like the watch.
    price: 3 gp
    consumed: true
    exploring: free
    do: {end: out-of-picks}
  repair-kit:
    name: Repair Kit
    icon: repair
    flavour: Rivets, glue, and an anvil the size of a loaf.
    price: 2 gp
    hands: 2
    note: Needed to Repair a shield.
  superb-repair-kit:
    name: Superb Repair Kit
    icon: gear-hammer
    flavour: Every tool has its own outline painted in the lid.
    price: 25 gp
    hands: 2
    counts_as: repair-kit
    always: {to: crafting, add: 1, type: item, with: repair}

  climbing-kit:
    name: Climbing Kit
    icon: hole-ladder
    flavour: For people who mean to come down as slowly as they went up.
    price: 5 sp
    hands: 2
    counts_as: rope
    note: When a Climb goes badly wrong, a DC 5 flat check stops the fall. It serves as a rope too.
  extreme-climbing-kit:
    name: Extreme Climbing Kit
    icon: mountains
    flavour: The maker has had no complaints, and does not wonder why.
    price: 40 gp
    hands: 2
    counts_as: climbing-kit
    note: It does all that a climbing kit does.
    always: {to: athletics, add: 1, type: item, with: climb}
  rope:
    name: Rope
    icon: vine-whip
    flavour: Fifty feet, for a drop that will turn out to be sixty.
    price: 5 sp
    hands: 2
    note: Helps with many a wall, well and river.
  grappling-hook:
    name: Grappling Hook
    icon: grappling-hook
    flavour: Keep hold of the other end.
    price: 1 sp
    hands: 1
    note: Fixes a rope where nobody can reach.
  piton:
    name: Piton
    icon: nails
    flavour: An iron opinion, hammered into a crack.
    price: 1 cp
    hands: 1
    note: Anchors a rope, or wedges a door.
  crowbar:
    name: Crowbar
    icon: lever
    flavour: It fits every lock.
    price: 5 sp
    hands: 2
    note: Pries open what gives no grip.
  levered-crowbar:
    name: Levered Crowbar
    icon: lever
    flavour: With a second bend, and a brass plate explaining why.
    price: 20 gp
    hands: 2
    counts_as: crowbar
    always: {to: athletics, add: 1, type: item, with: prying}
  ten-foot-pole:
    name: Ten-Foot Pole
    icon: wooden-sign
    flavour: It was twelve.
    price: 1 cp
    hands: 2
    note: Tries a floor or a hole from a safe distance. It is too frail to fight with.
  long-tool:
    name: Long Tool
    icon: shovel
    flavour: A spade, and proud to be called one.
    price: 1 gp
    hands: 2
    traits: improvised
    weapon: {group: simple, damage: 1d6, type: bludgeoning, potency: -2}
  short-tool:
    name: Short Tool
    icon: hand-saw
    flavour: A gimlet, for small holes in things that hold still.
    price: 4 sp
    hands: 1
    traits: improvised
    weapon: {group: simple, damage: 1d4, type: piercing, potency: -2}
  compass:
    name: Compass
    icon: compass
    flavour: It knows one thing, and is never tired of saying it.
    price: 1 gp
    hands: 1
    note: Without one, Sense Direction takes −2.
  lensatic-compass:
    name: Lensatic Compass
    icon: compass
    flavour: It can tell you to a hair how lost you are.
    price: 20 gp
    hands: 1
    counts_as: compass
    always: {to: survival, add: 1, type: item, with: sense-direction}
  mirror:
    name: Mirror
    icon: mirror
    flavour: For corners, signals, and the morning after.
    price: 1 gp
    hands: 1
  chalk:
    name: Chalk
    icon: x-mark
    flavour: So that you will know the junction when you come to it a third time.
    price: 1 cp
    bundle: 10
    hands: 1

  adventurers-pack:
    name: Adventurer’s Pack
    icon: ammo-bag
    flavour: Everything that the last customer wished he had bought.
    price: 15 sp
    note: A backpack, a bedroll, chalk, flint and steel, rope, two weeks’ rations, soap, five torches and a waterskin.
    contains:
      {torch: 5, rope: 1, flint-and-steel: 1, chalk: 10, rations: 2, waterskin: 1, soap: 1, bedroll: 1, backpack: 1}
  backpack:
    name: Backpack
    icon: ammo-bag
    flavour: Whatever you want is at the bottom.
    price: 1 sp
  bedroll:
    name: Bedroll
    icon: campfire
    flavour: It finds the one stone in any meadow.
    price: 2 cp
  rations:
    name: Rations
    icon: cheese
    flavour: A week of oatcake. It will seem longer.
    price: 4 sp
    hands: 1
  waterskin:
    name: Waterskin
    icon: water-drop
    flavour: A day’s water, with a hint of goat.
    price: 5 cp
    hands: 1
  soap:
    name: Soap
    icon: droplets
    flavour: Also quiets a hinge.
    price: 2 cp
    hands: 1

  ordinary-clothing:
    name: Ordinary Clothing
    icon: hood
    flavour: No witness has ever been able to describe it.
    price: 1 sp
  winter-clothing:
    name: Winter Clothing
    icon: snowflake
    flavour: Most of a sheep, worn inside out.
    price: 4 sp
    note: Keeps out bitter weather, where the story has any.
  fine-clothing:
    name: Fine Clothing
    icon: gem-pendant
    flavour: Good for the front door.
    price: 2 gp
  high-fashion-fine-clothing:
    name: High-Fashion Fine Clothing
    icon: queen-crown
    flavour: You cannot sit down in it, and everybody who matters can tell.
    price: 55 gp
    counts_as: fine-clothing
    always: {to: diplomacy, add: 1, type: item, with: gentry}
  musical-instrument:
    name: Musical Instrument
    icon: ocarina
    flavour: It has paid for a few suppers, and been paid to stop at others.
    price: 8 sp
    hands: 2
  virtuoso-instrument:
    name: Virtuoso Instrument
    icon: horn-call
    flavour: Even your mistakes sound as if they had been composed.
    price: 50 gp
    hands: 2
    counts_as: musical-instrument
    always: {to: performance, add: 1, type: item}

  wooden-religious-symbol:
    name: Wooden Religious Symbol
    icon: ankh
    flavour: Worn smooth on the side where the thumb goes.
    price: 1 sp
    hands: 1
  silver-religious-symbol:
    name: Silver Religious Symbol
    icon: ankh
    flavour: The god cannot tell the difference, but the congregation can.
    price: 2 gp
    hands: 1
    counts_as: wooden-religious-symbol
  material-component-pouch:
    name: Material Component Pouch
    icon: acorn
    flavour: Do not ask, and do not take anything from it for a snack.
    price: 5 sp
    hands: 1
  spellbook:
    name: Spellbook
    icon: book
    flavour: A hundred leaves, ruled faintly and ready for the worst.
    price: 1 gp
    hands: 1
  writing-set:
    name: Writing Set
    icon: quill-ink
    flavour: With wax and a seal, it can make almost anything official.
    price: 1 gp
    hands: 2
  extra-ink-and-paper:
    name: Extra Ink and Paper
    icon: scroll-unfurled
    flavour: For the second draft.
    price: 1 sp
