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
  sand:
    colours: ["#857350", "#ac9768"]
    relief: 0.04
    strewn: {pebble: 1.2, dry-tuft: 0.3}
  gravel:
    colours: ["#55524c", "#7c766a"]
    relief: 0.03
    strewn: {grit: 9, pebble: 5}
  chalk:
    colours: ["#968c72", "#c4b898"]
    rise: 0.02
    relief: 0.06
    strewn: {chippings: 2.2}
  cave:
    colours: ["#403c40", "#6c645e"]
    rise: 0.05
    relief: 0.13
    gloss: 0.3
    strewn: {pebble: 3, grit: 0.8}
  moss:
    colours: ["#2c3c20", "#66742e"]
    rise: 0.03
    relief: 0.13
    strewn: {tuft: 4, birch-leaves: 1.6, toadstools: 0.06}
  straw:
    colours: ["#54402a", "#886c3a"]
    relief: 0.04
    strewn: {stalks: 14}
  snow:
    colours: ["#98a6ba", "#c4ccd6"]
    rise: 0.1
    relief: 0.09
    gloss: 0.85
    strewn: {pebble: 0.15, dry-tuft: 0.12}
  ash:
    colours: ["#363234", "#625c5a"]
    rise: 0.01
    relief: 0.05
    strewn: {cinders: 1.6}
  cut-stone:
    bed: chalk
    rise: 0.22
    paving: {pattern: courses, stone: [1.15, 0.66], paint: limestone, joint: 0.008, bevel: 0.04, split: 0.2, tilt: 0.07, ragged: true}
    strewn: {chippings: 0.4}
  bedrock:
    bed: cave
    rise: 0.6
    paving: {pattern: cells, stone: [0.7, 0.55], paint: basalt, joint: 0.006, bevel: 0.12, tilt: 0.7, ragged: true}
  ice:
    bed: snow
    paving: {pattern: cells, stone: [1.1, 0.8], paint: ice, joint: 0.001, bevel: 0.01, corner: 0.01, tilt: 0.03, ragged: true}
  rampart:
    bed: snow
    paving: {pattern: courses, stone: [0.66, 0.45], paint: rimed, joint: 0.012, corner: 0.05, split: 0.15, tilt: 0.05, ragged: true}
  brick:
    bed: ash
    indoors: true
    paving: {pattern: courses, stone: [0.36, 0.167], paint: clinker, joint: 0.007, bevel: 0.02, corner: 0.02, tilt: 0.06}
    strewn: {cinders: 0.15}
  marble:
    bed: earth
    indoors: true
    paving: {pattern: chequers, stone: [1, 1], paint: inlay, joint: 0.002, bevel: 0.008, corner: 0.01, tilt: 0.005}
  carpet:
    bed: earth
    indoors: true
    paving: {pattern: chequers, stone: [0.25, 0.333], paint: pile, joint: -0.05, bevel: 0.001, tilt: 0, border: "#b48e4c"}
  lava: {bed: ash, pit: melt, colours: ["#240c0a", "#c8280a", "#ff9420"]}
  wax: {bed: ash, pit: melt, colours: ["#4c3018", "#a86418", "#e8b458"]}
  chasm: {bed: cave, pit: chasm, colours: ["#7c7672", "#2c3040", "#06070e"]}

skies:
  night: {}
  day: {ambient: "#fff2dc", brightness: 1.15, haze: "#c8d0cc"}
  overcast: {ambient: "#e4e8e8", brightness: 0.95, mist: 0.15, haze: "#b4c0c4"}
  dusk: {ambient: "#dcc0cc", brightness: 1.05, haze: "#b890a4"}
  lamplit: {ambient: "#d4d0d4", brightness: 1.05, haze: "#a89478"}
  underground: {ambient: "#a4b8d0", brightness: 0.85, haze: "#587880"}
  furnace: {ambient: "#c8bcc4", brightness: 1.1, mist: 0.2, haze: "#6c4c44"}
  fen: {ambient: "#b4d8c0", brightness: 0.95, mist: 0.5, haze: "#90b49c"}
  frost: {ambient: "#c0d8f8", brightness: 0.95, mist: 0.3, haze: "#d8e8ff"}
  fog: {ambient: "#bcd4ec", brightness: 1.25, mist: 1, haze: "#b8c8dc", saturation: 0.18}

lights:
  lantern: {colour: "#ffb45c", radius: 3.4, strength: 1.7, height: 1.25, halo: 0.2, flickers: true}
  fire: {colour: "#ff9c44", radius: 4, strength: 2.2, height: 0.95, halo: 0.3, flame: 0.36, flickers: true, motes: 7, mote_spread: 0.2}
  candle: {colour: "#ffb862", radius: 2.2, strength: 1.15, height: 0.9, halo: 0.14, flickers: true}
  ember: {colour: "#ff6030", radius: 3.4, strength: 1.2, height: 1.3, halo: 0.22, flickers: true, motes: 6}
  glow: {colour: "#ffc860", radius: 2.2, strength: 0.85, height: 1.1}
  wisp: {colour: "#60ffd0", radius: 1.9, strength: 0.7, height: 0.6, halo: 0.17, flickers: true, motes: 5, mote_spread: 0.13}
  fireflies: {colour: "#d0f060", radius: 2, strength: 0.16, motes: 12, mote_spread: 0.75}
  moonbeam: {colour: "#80b4ff", radius: 1.6, strength: 0.85, panes: true}
  furnace: {colour: "#ff7428", radius: 4.5, strength: 2, height: 0.9, halo: 0.3, flickers: true, motes: 14, mote_spread: 0.45}
  chandelier: {colour: "#ffd8a0", radius: 5, strength: 1.2, height: 2.2}
  sunbeam: {colour: "#ffe0a0", radius: 1.8, strength: 1.1, panes: true}
  daylight: {colour: "#e4f0ff", radius: 3.2, strength: 1.1, height: 2.4, motes: 5, mote_spread: 0.6}
  crystal: {colour: "#70b8ff", radius: 2.4, strength: 1.1, height: 0.8, halo: 0.12}
  memory: {colour: "#ffd890", radius: 2.6, strength: 1, halo: 0.14, flickers: true, motes: 10, mote_spread: 0.5}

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
  limestone: {colours: ["#c4b898", "#b8aa88", "#c8c0a8"], vary: 0.07, grain: stone}
  basalt: {colours: ["#34333a", "#3c3838", "#2e3036"], vary: 0.18, grain: stone}
  clinker: {colours: ["#7c5a4e", "#6c524c", "#866654", "#625652"], vary: 0.12, grain: stone, stain: "#544c4a"}
  dark-brick: {colours: ["#38201e", "#2e1e1e", "#3c2822"], vary: 0.14, grain: stone}
  inlay: {colours: ["#a8a290", "#5c746e"], vary: 0.04, grain: veined, gloss: 0.35}
  alabaster: {colours: ["#d4cebc"], vary: 0.03, grain: veined, gloss: 0.4}
  slate: {colours: ["#2c3638"], grain: stone}
  ice: {colours: ["#6c98b0", "#78a4b8"], vary: 0.06, grain: veined, gloss: 0.9, stain: "#a8c0d0"}
  rimed: {colours: ["#646870", "#6c6c70", "#5c646c"], vary: 0.1, grain: stone, stain: "#a8b4c4"}
  snow: {colours: ["#c4ccd8"], vary: 0.03}
  # Wood
  tarred: {colours: ["#2a221e", "#24201e", "#30261e"], vary: 0.14, grain: wood}
  birch-bark: {colours: ["#d8d4c4"], grain: wood, stain: "#585450"}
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
  pile: {colours: ["#6c2430", "#5c1e2a"], vary: 0.02, grain: cloth}
  baize: {colours: ["#2c5c44"], vary: 0.02, grain: cloth}
  scarlet: {colours: ["#b03830"], vary: 0.03, grain: cloth}
  saffron: {colours: ["#d09c30"], vary: 0.03, grain: cloth}
  pennant: {colours: ["#c03c30", "#e0b038", "#3868a8", "#e0d8c0", "#3c8858"]}
  tallow: {colours: ["#c8b078"], vary: 0.05, grain: veined, gloss: 0.5, glow: 0.1}
  foam: {colours: ["#3c8490", "#84bcc4", "#d0e8e8"], vary: 0.05, glow: 0.14}
  # Things that shine
  crystal: {colours: ["#68a8e8", "#88c8f0", "#8890e8"], gloss: 1, glow: 0.25}
  ghost: {colours: ["#a8c4d4"], glow: 0.15}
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
  birch: {colours: ["#60702c", "#a8b448", "#e8dc78"], vary: 0.14, glow: 0.04}
  hay: {colours: ["#6c5428", "#a88844", "#d0b464"], vary: 0.14}
  frosted: {colours: ["#7c94a8", "#c0ccdc", "#f0f4f8"], vary: 0.04}
  lily: {colours: ["#68a048", "#80ac50", "#549048"], gloss: 0.3}
  toadstool: {colours: ["#e85838", "#f0a050"], glow: 0.1}
