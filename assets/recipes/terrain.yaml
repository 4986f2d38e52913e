# What maps are painted with. Lengths are in squares; game/art/maps/recipes.py explains each key.

materials:
  grass:
    colours: ["#314a2c", "#5c7640"]
    relief: 0.04
    strewn: {tuft: 26, wildflowers: 0.7, pebble: 0.5}
  heath:
    colours: ["#424a34", "#77744c"]
    relief: 0.07
    rise: 0.02
    strewn: {dry-tuft: 17, heather: 0.9, pebble: 1.6}
  earth:
    colours: ["#66523c", "#927a56"]
    relief: 0.035
    strewn: {pebble: 7, dry-tuft: 0.6}
  mud:
    colours: ["#483a2c", "#766046"]
    rise: -0.022
    relief: 0.085
    gloss: 0.5
    strewn: {pebble: 1.4, tuft: 1}
  reeds:
    colours: ["#2c3a28", "#4c5434"]
    rise: -0.02
    relief: 0.07
    strewn: {tuft: 6, reeds: 6}
  rock:
    bed: heath
    rise: 0.2
    paving: {pattern: cells, stone: [0.95, 0.6], paint: crag, joint: 0.012, bevel: 0.07, corner: 0.03, tilt: 0.35, ragged: true, moss: 0.3}
    strewn: {pebble: 2}
  cobbles:
    bed: earth
    paving: {pattern: cells, stone: [0.25, 0.2], paint: cobble, joint: 0.008, bevel: 0.045, corner: 0.05, tilt: 0.07, ragged: true, moss: 0.24}
  paving:
    bed: earth
    paving: {pattern: cells, stone: [0.6, 0.5], paint: flag, joint: 0.016, corner: 0.05, tilt: 0.05, ragged: true, moss: 0.42}
  road:
    bed: earth
    rise: 0.14
    paving: {pattern: courses, stone: [0.44, 0.3], paint: cobble, bevel: 0.04, corner: 0.07, tilt: 0.08, ragged: true, moss: 0.36}
    strewn: {pebble: 0.3}
  flagstones:
    bed: earth
    indoors: true
    paving: {pattern: courses, stone: [0.72, 0.5], paint: flag, joint: 0.009, bevel: 0.025, corner: 0.045, split: 0.15, tilt: 0.04, moss: 0.27}
    strewn: {pebble: 0.4}
  tiles:
    bed: earth
    indoors: true
    paving: {pattern: courses, stone: [0.4, 0.25], paint: terracotta, joint: 0.007, bevel: 0.018}
  planks:
    bed: earth
    indoors: true
    paving: {pattern: courses, stone: [1.7, 0.2], paint: floorboard, joint: 0.005, bevel: 0.012, corner: 0.01, tilt: 0.01}
  shallows: {bed: mud, depth: 0.13}
  water: {bed: mud, depth: 0.5}

lights:
  lantern: {colour: "#ffb45c", radius: 3.4, strength: 1.7, height: 1.25, halo: 0.2, flickers: true}
  fire: {colour: "#ff9c44", radius: 4, strength: 2.2, height: 0.95, halo: 0.3, flame: 0.36, flickers: true, motes: 7, mote_spread: 0.2}
  candle: {colour: "#ffb862", radius: 2.2, strength: 1.15, height: 0.9, halo: 0.14, flickers: true}
  ember: {colour: "#ff6030", radius: 3.4, strength: 1.2, height: 1.3, halo: 0.22, flickers: true, motes: 6}
  glow: {colour: "#ffc860", radius: 2.2, strength: 0.85, height: 1.1}
  wisp: {colour: "#60ffd0", radius: 1.9, strength: 0.7, height: 0.6, halo: 0.17, flickers: true, motes: 5, mote_spread: 0.13}
  fireflies: {colour: "#d0f060", radius: 2, strength: 0.16, motes: 12, mote_spread: 0.75}
  moonbeam: {colour: "#80b4ff", radius: 1.6, strength: 0.85, panes: true}

paints:
  # Stone
  cobble: {colours: ["#7c7a72", "#847c6c", "#6e7478", "#7a7068"], vary: 0.11, grain: stone, gloss: 0.2}
  flag: {colours: ["#82827a", "#868070", "#767c7e"], vary: 0.1, grain: stone, gloss: 0.1}
  terracotta: {colours: ["#86563e", "#7c4e3c", "#8a6248"], vary: 0.1, grain: stone, gloss: 0.1}
  crag: {colours: ["#73757a", "#7e7a74"], vary: 0.12, grain: stone, stain: "#737c58"}
  rock: {colours: ["#888680", "#8e8474", "#787c80"], vary: 0.15, grain: stone}
  mossy: {colours: ["#9a9a90", "#8c9290"], vary: 0.1, grain: stone, stain: "#5a7240"}
  marble: {colours: ["#b8b2a2"], vary: 0.05, grain: stone}
  carving: {colours: ["#4c4e4c"], grain: stone}
  masonry: {colours: ["#3a3638", "#34353c", "#403a38"], vary: 0.14, grain: stone}
  soot: {colours: ["#100d0e"]}
  soil: {colours: ["#40301f"], grain: stone}
  # Wood
  floorboard: {colours: ["#7a5a3c", "#6e5036", "#7c6044"], vary: 0.12, grain: wood, gloss: 0.1}
  oak: {colours: ["#94683c", "#8a6038"], vary: 0.12, grain: wood, gloss: 0.1}
  pine: {colours: ["#b88e58", "#ac8450"], vary: 0.1, grain: wood}
  walnut: {colours: ["#5a3a24"], vary: 0.12, grain: wood, gloss: 0.15}
  driftwood: {colours: ["#9c7c56", "#8c7254", "#a08460"], vary: 0.14, grain: wood, stain: "#6c6c44"}
  bark: {colours: ["#6c4e32", "#7c5c3c", "#5c4630"], vary: 0.15, grain: wood}
  shingle: {colours: ["#9a6448", "#86583f", "#a07050"], vary: 0.14, grain: wood, stain: "#66743c"}
  straw: {colours: ["#d0a858"], grain: cloth}
  # Metal and glass
  iron: {colours: ["#46444c"], grain: stone, gloss: 0.8, stain: "#6a4430"}
  steel: {colours: ["#b0b8c0"], gloss: 1}
  brass: {colours: ["#d8a848"], gloss: 1}
  bronze: {colours: ["#b8843c"], gloss: 1, stain: "#4c9a84"}
  dark-glass: {colours: ["#4c7888"], gloss: 1}
  still-water: {colours: ["#123444"], gloss: 0.6}
  # Cloth and small things
  sacking: {colours: ["#b09a6c", "#a48c60"], grain: cloth}
  linen: {colours: ["#dcd2b8"], vary: 0.04, grain: cloth}
  crimson: {colours: ["#80262a"], vary: 0.02, grain: cloth}
  wine: {colours: ["#521a22"], vary: 0.02, grain: cloth}
  indigo: {colours: ["#34507c"], grain: cloth}
  braid: {colours: ["#b48e4c"], vary: 0.03, grain: cloth}
  paper: {colours: ["#e4d6b0"], vary: 0.05}
  leather: {colours: ["#8c3028", "#2e5a54", "#38487c", "#946830", "#5c3450"], vary: 0.15}
  pottery: {colours: ["#b06a40", "#c8b894", "#5c8484"], gloss: 0.7}
  fruit: {colours: ["#c83c2c", "#d88430", "#a8b040"], gloss: 0.6}
  crust: {colours: ["#d09848"], grain: stone}
  bone: {colours: ["#dcd2b4"]}
  ginger: {colours: ["#d08038"], vary: 0.03, grain: wood}
  eel: {colours: ["#3c5450"], gloss: 1}
  feather: {colours: ["#a8b4c4"], vary: 0.05, grain: wood}
  plume: {colours: ["#f0f0e8"], vary: 0.02, glow: 0.08}
  thread: {colours: ["#a8b0b8"]}
  # Things that shine
  wax: {colours: ["#f0dcac"], vary: 0.04, glow: 0.12}
  flame: {colours: ["#ffe8a0"], vary: 0, glow: 2}
  lamp-glass: {colours: ["#ffb848"], vary: 0.05, glow: 1}
  oil: {colours: ["#f0a030", "#e8b840", "#e08428"], vary: 0.15, gloss: 1, glow: 0.35}
  ember: {colours: ["#ff5414", "#e0380c"], grain: stone, glow: 0.8}
  coal: {colours: ["#2c2626", "#3c3432"], grain: stone}
  rune: {colours: ["#58c8c8"], vary: 0.25, glow: 0.3}
  moth: {colours: ["#f0ecd0"], glow: 0.45}
  # Leaves, from the lowest to the highest
  grass: {colours: ["#3c5c30", "#6c8c48"], vary: 0.2}
  dry-grass: {colours: ["#56603a", "#949060"], vary: 0.18}
  reed: {colours: ["#44582c", "#84904a", "#c0b06c"], vary: 0.16}
  leaf: {colours: ["#1a3420", "#3e6c38", "#7ca454"], vary: 0.16}
  herb: {colours: ["#3c6444", "#94b884"], vary: 0.2}
  autumn: {colours: ["#5c2810", "#c86420", "#ffac40"], vary: 0.16}
  willow: {colours: ["#24442c", "#608c44", "#b4c870"], vary: 0.14}
  needle: {colours: ["#142c24", "#2c5844", "#5c8c60"], vary: 0.12}
  heather: {colours: ["#4c4438", "#845478", "#c88cb8"], vary: 0.15}
  lavender: {colours: ["#7c58b0", "#d0a8f0"]}
  marigold: {colours: ["#e88020", "#ffd050"]}
  petal: {colours: ["#e8d8d0", "#fff8e8"]}
  blossom: {colours: ["#f088a8", "#fff0f0"], glow: 0.12}
  twig: {colours: ["#4c3620", "#a8824c", "#d0b070"]}
  lily: {colours: ["#68a048", "#80ac50", "#549048"], gloss: 0.3}
  toadstool: {colours: ["#e85838", "#f0a050"], glow: 0.1}
