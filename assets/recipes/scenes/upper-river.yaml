nethering:
  sun: {at: [138, 30], paint: "#f8d8a0", glow: 0.5, reach: 40, front: 0.3}
  ambient: "#788890"
  air: "#90a098"
  colours: {flame: "#ffa848", stone: "#8c9488", roof: "#485450", leaf: "#486840", reed: "#787848", pane: "#58c8a8"}
  layers:
    - {sky: {0: "#2c4860", 24: "#688c98", 44: "#c8c0a0", 56: "#e8d0a0"}}
    - {fog: ["30,12 ~ 56,8", "150,8 ~ 50,7", "90,26 ~ 44,3", "170,38 ~ 30,2.4"], paint: "#e0d0b0", shade: "#486070", soft: 3, grain: 6, stretch: 3.2, billow: 1.4, edge: 0.5, seed: 21}
    - draw:
        - {land: "-5,42 24,44 60,52 110,53 150,49 190,42", paint: leaf, texture: slopes, grain: 8, ragged: 0.6}
      depth: 400
      haze: 0.6
    - draw:
        - {land: "-5,58 90,57.6 190,58", paint: "#80745c", foot: "#54483c", moss: "#686048", grain: 2, facing: [0, -0.5]}
        - {use: drowned-gable, along: "34,61 160,61", copies: 9, size: 0.55, vary: 0.25, sway: 4, colours: {pane: "#101820"}}
      depth: 200
      haze: 0.42
    - {fog: ["92,61 ~ 110,2.4"], paint: "#d0d0b8", alpha: 0.55, depth: 150}
    - draw:
        - {use: chapel, at: [88, 63], size: 0.82, tilt: -3}
        - {use: drowned-gable, at: [60, 70], size: [-0.95, 0.95], tilt: 3}
        - {use: drowned-gable, at: [136, 71], size: 0.9, tilt: 5}
        - {use: dead-tree, at: [160, 71], size: 1.7}
        - {use: drowned-gable, at: [32, 72], size: [-1.15, 1.15], tilt: -4, colours: {pane: "#101820"}}
        - {land: "-5,72 30,71.6 60,70 90,69 120,70 150,71 190,71", paint: "#70644c", foot: "#40382c", moss: "#585440", grain: 2, ragged: 0.5, facing: [0, -0.5]}
      depth: 60
      haze: 0.1
    - {water: 75, paint: "#384840", ripple: 0.6}
    - draw:
        - {shape: "-8,76 30,75.6 62,77 44,80 10,82 -8,82", paint: "#6c6048", moss: "#54503c", grain: 1.4, ragged: 0.7, facing: [0, -0.6], round: 0.6}
        - {shape: "126,78 160,75.6 192,76 192,87 160,84", paint: "#6c6048", moss: "#54503c", grain: 1.4, ragged: 0.7, facing: [0, -0.6], round: 0.6}
        - {use: post, along: "74,88 84,80 88,75", copies: 6, size: 1.3, grow: 0.4, sway: 9}
        - {shape: "-3,0 -4,-4 -2,-9", along: "146,82 166,82", copies: 7, vary: 0.2, width: [0.9, 0.7, 0.3], paint: "#382c24"}
        - {block: "139,76 143,82 167,82.6", width: 1.1, paint: "#382c24"}
        - {use: heron, at: [124, 83]}
        - {use: bird, over: "108,16 ~ 14,6", copies: 7, vary: 0.4, sway: 25}
    - draw:
        - {land: "-5,87 30,87 62,89 90,94 130,97 190,94", paint: "#74644c", foot: "#40342c", texture: cobbles, grain: 5, horizon: 60, ragged: 0.5, facing: [0, -0.5]}
        - {use: party, at: [46, 95], size: 1.25}
        - {use: boulder, at: [168, 98], size: 2}
        - {use: reeds, along: "-2,106 12,108", copies: 5, size: 2, vary: 0.25, sway: 8}
      depth: -40
      light: 0.85

great-dam:
  sun: {at: [132, 10], paint: "#b0d0f0", glow: 0.4, reach: 30, front: 0.35}
  ambient: "#485c78"
  air: "#304860"
  colours: {flame: "#ffa848", stone: "#8c9098", roof: "#404858", leaf: "#345044", reed: "#54684c", pane: "#70f0e0", foam: "#a8c8d8"}
  layers:
    - {sky: {0: "#081020", 18: "#1c3450", 34: "#406078"}, stars: 120}
    - {moon: [132, 11], radius: 5}
    - {fog: ["40,10 ~ 52,8", "150,20 ~ 44,3.4", "70,22 ~ 40,3"], paint: "#7890a8", shade: "#101c30", soft: 3, grain: 6, stretch: 3, billow: 1.4, edge: 0.5, seed: 5}
    - draw:
        - {use: great-dam}
        - {use: dam-fall, along: "42,33 146,33", copies: 4, size: [0.16, 1.2], vary: 0.2}
        - {use: dam-gorge}
        - {use: bird, over: "66,16 ~ 12,5", copies: 6, vary: 0.4, sway: 25}
      depth: 80
      haze: 0.14
    - {water: 87, paint: "#0c202c", ripple: 0.8}
    - {fog: ["92,86 ~ 90,2.6"], paint: "#88a8b8", alpha: 0.5, depth: 40}
    - draw:
        - {land: "-5,84 20,88 50,93 74,96 90,104", paint: leaf, texture: turf, ragged: 0.5, facing: [0, -0.5]}
        - {use: party, at: [50, 97], size: 0.95}
        - {lamp: "50,91 ~ 14,14", paint: flame, strength: 0.4, halo: 0.1}
        - {use: fir, at: [8, 98], size: 4.4}
        - {use: boulder, along: "140,99 180,95", copies: 4, size: 2, vary: 0.4}
      depth: -40
      light: 0.7

dam-opened:
  sun: {at: [40, 14], paint: "#ffd898", glow: 0.55, reach: 40, front: 0.7}
  ambient: "#a0a8c0"
  air: "#c0c8c8"
  vignette: 0.16
  colours: {flame: "#c89850", stone: "#a89c88", roof: "#985840", leaf: "#4c6c3c", reed: "#6c8444", pane: "#384860", foam: "#e8f8f8"}
  layers:
    - {sky: {0: "#4880c0", 18: "#90b8d8", 32: "#f8e0b0"}}
    - {fog: ["140,12 ~ 30,5", "56,20 ~ 26,2.6"], paint: "#fff4e0", shade: "#a8b0d0", soft: 2.6, grain: 6, stretch: 2, edge: 0.35, seed: 8, depth: 600}
    - draw:
        - {use: great-dam}
        - {use: dam-fall, along: "68,46 116,46", copies: 2}
        - {use: dam-gorge}
        - {use: bird, over: "124,16 ~ 12,5", copies: 6, vary: 0.4, sway: 25}
      depth: 80
      haze: 0.08
    - {water: 87, paint: "#286878", ripple: 2}
    - {fog: ["68,85 ~ 14,4", "116,85 ~ 14,4"], paint: "#ffffff", shade: "#a8c8d8", soft: 1.8, grain: 2.4, billow: 1.4, alpha: 0.9, depth: 40}
    - draw:
        - {land: "-5,84 20,88 50,93 74,96 90,104", paint: leaf, texture: turf, ragged: 0.5, facing: [0, -0.5]}
        - {use: party, at: [44, 97], size: 0.95}
        - {use: broadleaf, at: [8, 94], size: 3.6}
        - {use: heron, at: [142, 95], size: 1.2}
        - {use: reeds, along: "156,106 188,102", copies: 10, size: 1.7, vary: 0.25, sway: 8}
      depth: -40

dam-overtopped:
  sun: {at: [60, 6], paint: "#c0c8d8", glow: 0.35, reach: 30, front: 0.35}
  ambient: "#586070"
  air: "#485460"
  colours: {flame: "#ffa848", stone: "#808488", roof: "#404450", leaf: "#384c40", reed: "#54684c", pane: "#101820", foam: "#b8ccd0"}
  layers:
    - {sky: {0: "#141820", 32: "#586470"}}
    - {fog: ["40,8 ~ 60,10", "140,12 ~ 60,10"], paint: "#8890a0", shade: "#141820", soft: 3, grain: 7, stretch: 2, billow: 1.5, edge: 0.5, seed: 9}
    - draw:
        - {use: great-dam}
        - {use: dam-fall, along: "34,30 74,30", copies: 7, size: [1.4, 1.4], vary: 0.1}
        - {use: dam-fall, along: "112,30 152,30", copies: 6, size: [1.4, 1.4], vary: 0.1}
        - {use: dam-gorge}
      depth: 80
      haze: 0.16
    - {water: 84, paint: "#303830", ripple: 3}
    - {fog: ["54,81 ~ 34,7", "130,81 ~ 34,7"], paint: "#e0e8e8", shade: "#607880", soft: 2.4, grain: 3, billow: 1.6, alpha: 0.95, depth: 40}
    - draw:
        - {use: hovel, at: [110, 101], size: 1.4, tilt: 14}
        - {use: dead-tree, at: [160, 99], size: 2, tilt: 50}
        - {use: barrel, at: [72, 97], tilt: 60}
        - {use: fingerpost, at: [30, 104], tilt: -12}
      depth: -30
      waterline: "0,95"

# The campaign's map. The game draws the route and the names, so the ground below each landmark stays bare.
river-survey:
  size: [1840, 1000]
  sun: {at: [-200, -120], paint: "#504c44", glow: 0, front: 0.35}
  ambient: "#e4e4e8"
  air: "#ece4d0"
  vignette: 0.08
  colours: {paper: "#f4e8c4", ink: "#3c2818", stone: "#b8b0a0", rock: "#b0a498", roof: "#bc5c3c", leaf: "#90a050", needle: "#508060", water: "#84b8c0", crop: "#d8b450", pane: "#f8c050", mud: "#ccb484"}
  layers:
    - {sky: {0: paper}}
    - {fog: ["60,54 ~ 66,38"], paint: "#c8c47c", soft: 8, alpha: 0.5, edge: 1.2, relief: 0.2, stretch: 1.6}
    - {fog: ["164,36 ~ 28,40"], paint: "#a8b4ac", soft: 7, alpha: 0.6, edge: 1.2, relief: 0.2, stretch: 1.6}
    - draw:
        - {shape: "-4,74 12,68 26,58 42,55 56,61 72,60 92,52 116,48 132,42 146,34", width: [8, 6, 5, 4, 4], paint: mud, ragged: 0.3}
        - {shape: "70,54 78,42 94,37 110,39 118,48 110,61 94,65 78,64", paint: mud, moss: mud*0.9, ragged: 0.6}
        - {shape: "-4,74 12,68 26,58 42,55 56,61 72,60 84,62 100,62 110,55 118,47 132,42 146,34", width: [2, 1.2, 0.9, 0.7, 0.5], paint: water, ragged: 0.15}
        - {use: map-pool, along: "79,50 84,43 108,44", copies: 3, size: 0.8, vary: 0.3}
        - {shape: "140,31! 138,22 146,14 160,11 176,6 178,13 166,20 162,31!", paint: water*0.85, moss: water*0.75, ragged: 0.5}
        - {use: map-tuft, over: "92,52 ~ 84,44", copies: 70, size: 0.55, vary: 0.3}
        - {use: map-hill, along: "10,16 40,10 70,13 104,9", copies: 11, vary: 0.25}
        - {use: map-hill, along: "70,91 104,88 136,92", copies: 8, vary: 0.3}
        - {use: map-field, along: "24,76 45,78", copies: 4}
        - {use: map-field, along: "27,80 48,82", copies: 4, colours: {crop: "#c89858"}}
        - {use: map-field, along: "24,38 45,36", copies: 4, colours: {crop: "#b8b860"}}
        - {use: map-tree, over: "62,27 ~ 12,6", copies: 46, vary: 0.2}
        - {use: map-tree, over: "12,34 ~ 6,8", copies: 26, vary: 0.2}
        - {use: map-tree, over: "76,78 ~ 13,5", copies: 40, vary: 0.2}
        - {use: map-tree, over: "102,24 ~ 10,5", copies: 28, vary: 0.2, colours: {leaf: "#a8a048"}}
        - {use: map-peak, along: "120,14 130,20 126,30", copies: 4, vary: 0.15}
        - {use: map-peak, along: "177,26 170,34 178,46 168,58 178,70 164,82", copies: 8, size: 1.15, vary: 0.2}
        - {use: map-pine, over: "144,64 ~ 14,9", copies: 60, vary: 0.2}
        - {use: map-pine, over: "120,74 ~ 7,5", copies: 18, vary: 0.2}
      ink: 0.1
      rim: 0
    - draw:
        # The living towns, and the mill.
        - {use: map-cottage, over: "10,60 ~ 6,3", copies: 8, size: 0.8}
        - {use: map-cottage, along: "27,52 33,50.6", copies: 3, size: 0.8}
        - {use: map-cottage, at: [44, 53], size: 2.2}
        - {shape: "49.6,51.6 ~ 3,3", width: 0.7, paint: "#88502c"}
        - {block: "-2.1,-2.1 2.1,2.1", at: [49.6, 51.6], width: 0.35, paint: "#88502c"}
        - {block: "2.1,-2.1 -2.1,2.1", at: [49.6, 51.6], width: 0.35, paint: "#88502c"}
        # Nethering.
        - {use: map-cottage, along: "86,48 94,46 103,48", copies: 5, sway: 8, colours: {roof: "#60786c"}}
        - {block: "92.4,40 96,51", paint: stone, texture: stone, grain: 0.7}
        - {block: "91.6,40 94.2,33 96.8,40", paint: "#60786c"}
        - {block: "93.6,41.6 94.8,44", paint: ink, alpha: 0.85}
        - {use: map-cottage, along: "87,52 101,52", copies: 4, sway: 8, colours: {roof: "#60786c"}}
        # The dam.
        - {block: "136,28 165,28 160,39 141,39", paint: stone, texture: stone, grain: 1}
        - {block: "-0.7,29 0.7,29 1.2,39.4 -1.2,39.4", along: "143,0 158,0", copies: 4, paint: stone*1.1}
        - {use: map-cottage, at: [150.5, 28.4], size: 1.5, colours: {roof: "#485c70"}}
        - {use: compass-rose, at: [13, 87], size: 0.95}
      ink: 0.1
      rim: 0
    - {parchment: "#bc9460", fade: 0.16}
