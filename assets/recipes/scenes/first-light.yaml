lamp-yard:
  sun: {at: [116, 53], paint: "#ff9850", glow: 0.55, reach: 30, front: 0.05}
  ambient: "#62588c"
  air: "#6c5080"
  colours: {flame: "#ffa848", stone: "#8c8488", roof: "#6c4c58", leaf: "#38503c", reed: "#506040", pane: "#ffb850"}
  layers:
    - {sky: {0: "#1a1c48", 20: "#443470", 38: "#94506c", 54: "#c87458"}, stars: 260}
    - {fog: ["146,16 ~ 50,6", "88,27 ~ 34,4", "150,33 ~ 36,3", "20,12 ~ 34,5"], paint: "#d87878", shade: "#382c58", soft: 3, grain: 5, stretch: 4, billow: 1.3, slant: -0.06, alpha: 0.9}
    - draw:
        - {land: "50,54 70,47 82,43! 96,51 114,54 128,50 140,45! 156,50 190,46", paint: "#585070", texture: slopes, grain: 8, ragged: 0.8}
        - {use: lit-beacon, at: [82, 44.5], size: 0.14}
        - {use: lit-beacon, at: [140, 46.5], size: 0.14}
      depth: 400
      haze: 0.55
      mist: [48, 62]
    - draw:
        - {land: "50,57 76,56 94,53.5 104,57 116,56.5 124,53 132,56 150,58 190,55", paint: "#403c58", texture: slopes, grain: 6, ragged: 0.5}
        - {use: lit-beacon, at: [95, 54.5], size: 0.19}
        - {use: dark-beacon, at: [123.5, 54], size: 0.28}
        - {use: pine, along: "60,58 104,58.5 150,59.5", copies: 70, size: 0.3, vary: 0.4}
      depth: 300
      haze: 0.28
      mist: [56, 68]
    - {fog: ["128,60 ~ 26,2.2"], paint: "#b8a0b8", soft: 1.5, grain: 3, edge: 1, alpha: 0.8, depth: 250}
    - draw:
        - {land: "55,66 100,65.5 160,66", paint: leaf, texture: turf}
        - {use: broadleaf, along: "66,68 110,69 152,68", copies: 16, size: 0.65, vary: 0.3}
        - {use: cottage, along: "70,68 100,67.5 128,68", copies: 11, size: 0.5, vary: 0.3}
        - {use: cottage, along: "74,71.5 100,73 124,72", copies: 5, size: 0.85, vary: 0.25}
      depth: 120
      haze: 0.2
    - {fog: ["55,20! 52,12 58,3 76,-2 64,6 57,14"], paint: "#8c7498", soft: 1.2, grain: 4, stretch: 1.3, alpha: 0.5, depth: 60}
    - draw:
        - {block: "-5,78 190,105", paint: "#686068", foot: "#403c48", moss: "#484c40", texture: cobbles, grain: 3.2, horizon: 58, facing: [0, -0.75]}
        - {block: "60,70.5 160,79", paint: stone*0.85, moss: leaf, texture: stone, grain: 1.4, cast: 0.8}
        - {block: "60,69.8 160,71", paint: stone, texture: stone, grain: 1.3, facing: [0, -0.7], ragged: 0.2, cast: 0.5}
        - {use: bush, along: "112,72 130,79 150,78", copies: 4, size: 1.1, vary: 0.3}
        - {block: "-5,50 46,81", paint: stone, texture: stone, grain: 1.7, cast: 1}
        - {block: "-5,28 36,31 42,55 -5,56", paint: roof, moss: "#505040", texture: tiles, grain: 1.6, facing: [0.2, -0.6], ragged: 0.25, cast: 1.6}
        - {use: window, along: "6,71 19,71", copies: 2, size: 1.7}
        - {use: house, at: [46, 81], size: 1.55}
        - {use: arch, at: [52.8, 82], size: [3, 2.7]}
        - {use: door-leaf, at: [52.8, 82], size: [3, 2.7]}
        - {lamp: "53,82 ~ 18,18", paint: "#ff9c40", strength: 0.8, halo: 0.12}
        - {use: house, at: [170, 82], size: [-1.45, 1.4], colours: {roof: "#4c5068"}}
        - {leaves: "0,0 ~ 2.4,2.6", along: "29,80 28,66 27.5,54", copies: 10, grow: 0.5, vary: 0.3, grain: 0.8, paint: leaf, round: 0.8, cast: 0.6}
        - {use: barrel, along: "17,84 23,83.4", copies: 2, size: 1.35}
        - {use: barrel, at: [178, 86], size: 1.3}
        - {block: "29,49.5 21.5,49.5", width: 0.5, at: [43, 0], paint: "#201820"}
        - {block: "66,50 71.5,50 71.5,55.6 68.75,57.4 66,55.6", paint: "#7c2c28", round: 0.4}
        - {use: lantern, at: [68.75, 50.8], size: 2.1}
        - {use: grass, along: "64,80 110,79.6 152,80.5", copies: 26, vary: 0.4}
      depth: 3
    - draw:
        - {use: well, at: [143, 94], size: 1.7, colours: {roof: "#946040"}}
        - {use: lantern, at: [132, 71.5], size: 1.4}
        - {use: party, at: [86, 93], size: 1.4}
        - {use: lamplighter, at: [117, 91], size: [-1.45, 1.45]}
    - draw:
        - {use: bush, along: "-2,100 18,104", copies: 3, size: 3, vary: 0.2}
        - {use: bush, along: "168,104 186,99", copies: 3, size: 2.8, vary: 0.2}
      depth: -20
      light: 0.5

causeway:
  sun: {at: [122, 24], paint: "#a8e8c8", glow: 0.42, reach: 26, front: 0.12}
  ambient: "#3c6068"
  air: "#24545a"
  colours: {flame: "#ffa848", stone: "#848c88", leaf: "#345038", reed: "#5c7444"}
  layers:
    - {sky: {0: "#06141e", 30: "#0e3040", 58: "#2c6060"}, stars: 300}
    - {moon: [122, 24], radius: 8.5, paint: "#f0fad8"}
    - {fog: ["142,31 ~ 40,2.6", "80,16 ~ 38,4", "164,11 ~ 28,3.5", "70,37 ~ 34,2"], paint: "#588c84", shade: "#0c2430", soft: 2.4, grain: 5, stretch: 4, billow: 1.4, alpha: 0.92}
    - draw:
        - {land: "-5,55 30,53 70,56 130,55 160,48 190,52", paint: leaf, ragged: 0.6}
        - {use: dark-beacon, at: [161, 49], size: 0.34}
        - {use: broadleaf, along: "0,58 70,59 150,59", copies: 30, size: 0.75, vary: 0.4}
      depth: 300
      haze: 0.68
      mist: [50, 62]
    - {water: 59, paint: "#06181e"}
    - draw:
        - {use: dead-tree, along: "30,62 100,62 142,62", copies: 4, size: 1.35, vary: 0.35, sway: 10}
        - {use: reeds, along: "0,62 184,62", copies: 70, size: 0.4, vary: 0.4}
      depth: 150
      haze: 0.48
      waterline: "0,62"
    - {fog: ["92,61 ~ 110,3"], paint: "#68a49c", soft: 2.5, grain: 4, stretch: 6, alpha: 0.65, edge: 1, depth: 80}
    - draw:
        - {block: "-5,68 72,65.4 73,69 71,72 75,84 -5,92", paint: stone, moss: leaf, texture: stone, grain: 1.9, slant: -0.05, ragged: 0.3}
        - {block: "112,64.6 190,62.6 190,78 109,80 113,70", paint: stone, moss: leaf, texture: stone, grain: 1.45, slant: -0.04, ragged: 0.3}
        - {shape: "0,0 ~ 10,10", width: 2.2, along: "26,83 54,80.6", copies: 2, grow: 0.88, paint: stone*1.25, texture: planks, grain: 1.7, cast: 0.4}
        - {cut: "0,0 ~ 9,9", along: "26,83 54,80.6", copies: 2, grow: 0.88}
        - {shape: "0,0 ~ 6.6,6.6", width: 1.6, along: "127,75 166,72.4", copies: 3, grow: 0.8, paint: stone*1.25, texture: planks, grain: 1.4, cast: 0.4}
        - {cut: "0,0 ~ 5.8,5.8", along: "127,75 166,72.4", copies: 3, grow: 0.8}
        - {block: "-5,66.4 71,64.2 73,66 -5,69.4", paint: stone*0.85, moss: leaf*1.4, texture: stone, grain: 1, slant: -0.035, facing: [0, -0.6], ragged: 0.25, cast: 0.9}
        - {block: "112,63.6 190,61.8 190,63.2 111,65.2", paint: stone*0.7, moss: leaf*1.4, texture: stone, grain: 0.8, slant: -0.025, facing: [0, -0.6], ragged: 0.2, cast: 0.7}
        - {use: post, along: "76,76 92,76.4 108,75", copies: 4, size: [1.1, 2.9], sway: 3}
        - {block: "77,76 87,67 97,76 107,66", width: 0.6, paint: "#54442f"}
        - {block: "-0.7,-0.8 0.9,-0.8 0.6,0.9 -1,0.9", along: "71,65 92,66 113,64.4", copies: 23, sway: 7, vary: 0.08, paint: "#745838", foot: "#44301e", facing: [0, -0.4], cast: 0.5}
        - {shape: "68,64 76,59.4! 81,61.2 86.6,59.6! 92,61.4 97.4,59.4! 103,60.8 108,58.4! 116,63", width: 0.25, paint: "#94845c"}
        - {use: grass, along: "0,67.4 60,65.4", copies: 14, vary: 0.45}
        - {use: grass, along: "118,64 184,62.4", copies: 16, size: 0.8, vary: 0.45}
        - {use: dwarf, at: [55, 65.6], size: 1.25}
        - {use: wizard, at: [66, 65.2], size: 1.25}
        - {use: ranger, at: [82, 65.3], size: 1.25}
        - {use: knight, at: [96, 65.3], size: 1.25}
        - {use: post, along: "122,63 176,62", copies: 4, size: 0.7, sway: 10}
      waterline: "0,84 70,79 112,75.6 184,71.5"
    - draw: [{shape: "0,0 ~ 3.6,0.13", over: "122,92 ~ 7,9", copies: 46, vary: 0.8, paint: "#d8f4d0", glow: 0.9, alpha: 0.7}]
    - {fog: ["150,77 ~ 44,2", "20,86 ~ 40,2.4"], paint: "#58908c", soft: 2, grain: 4, stretch: 6, alpha: 0.4, edge: 1}
    - draw:
        - {use: lily, over: "70,94 ~ 26,5", copies: 14, size: 1.6, vary: 0.4}
        - {use: lily, over: "140,86 ~ 10,3", copies: 6, size: 1.3, vary: 0.4}
      depth: -10
    - draw:
        - {tree: "2,104 9,72 6,44 12,22 28,8", seed: 2, width: [13, 7, 5, 3.4, 1.6], forks: 4, droop: 14, paint: "#2c302c", texture: cloth, round: 1}
        - {use: reeds, along: "-2,101 22,103 46,108", copies: 18, size: 2.7, vary: 0.25, grow: 0.6, sway: 8}
        - {use: reeds, along: "134,108 160,102 188,99", copies: 24, size: 1.9, vary: 0.25, grow: 1.9, sway: 8}
        - {shape: "170,99 ~ 26,13", paint: "#060c0c", soft: 2.5, alpha: 0.9}
        - {shape: "18,101 ~ 24,12", paint: "#060c0c", soft: 2.5, alpha: 0.9}
        - {use: eyes, at: [161, 89], size: 1.9, tilt: -8}
        - {use: eyes, at: [174, 83], size: 1.3, tilt: 6}
        - {use: eyes, at: [149, 95], size: 0.9}
        - {use: eyes, at: [25, 91], size: 1.7, tilt: 8}
        - {use: reeds, along: "142,112 188,108", copies: 6, size: 2.6, vary: 0.2, sway: 10}
        - {use: firefly, over: "92,70 ~ 84,24", copies: 26, vary: 0.5}
      depth: -30
      light: 0.6

sunken-chapel:
  sun: {at: [142, 34], paint: "#e8c0d8", glow: 0.4, reach: 34, front: 0.22}
  ambient: "#504c80"
  air: "#585088"
  colours: {flame: "#ffa848", stone: "#9490a0", roof: "#585870", leaf: "#3c5c4c", reed: "#607058", pane: "#98f0c8"}
  layers:
    - {sky: {0: "#14143a", 30: "#383068", 64: "#80608c"}, stars: 380}
    - {moon: [146, 22], radius: 6.5, phase: 0.5, paint: "#fff0e4"}
    - {fog: ["150,42 ~ 44,4", "30,24 ~ 40,5", "112,10 ~ 26,2.5", "30,46 ~ 36,2.5"], paint: "#a484b0", shade: "#302858", soft: 3, grain: 6, stretch: 3.5, billow: 1.3, alpha: 0.85, seed: 3}
    - draw:
        - {land: "-5,58 24,55 60,61 120,62 160,57 190,59", paint: leaf, ragged: 0.6}
        - {use: pine, along: "0,61 40,62 90,65 150,63 184,62", copies: 110, size: 0.7, vary: 0.45}
      depth: 300
      haze: 0.66
      mist: [57, 69]
    - {water: 66, paint: "#121434", ripple: 0.8}
    - draw:
        - {use: dead-tree, at: [30, 69], size: 2.1, tilt: 8}
        - {use: dead-tree, at: [136, 69], size: 1.3, tilt: -8}
        - {use: dead-tree, at: [168, 69], size: 1.8}
        - {use: reeds, along: "0,69 50,69", copies: 22, size: 0.5, vary: 0.4}
        - {use: reeds, along: "128,69 184,69", copies: 22, size: 0.5, vary: 0.4}
      depth: 120
      haze: 0.42
      waterline: "0,69"
    - {fog: ["92,67 ~ 110,2.6"], paint: "#a494c4", soft: 2.4, grain: 4, stretch: 6, alpha: 0.6, edge: 1, depth: 20}
    - draw:
        - {use: chapel, at: [62, 75], size: 1.1, tilt: 12}
        - {use: gravestone, along: "34,74 46,75", copies: 3, size: 0.95, vary: 0.2, sway: 20}
        - {use: gravestone, along: "118,75 134,74", copies: 3, size: 1.1, vary: 0.2, sway: 24}
        - {use: reeds, along: "49,75 53,75", copies: 3, size: 0.6, vary: 0.3}
        - {use: heron, at: [101, 49.8], size: 0.65}
      waterline: "0,74"
    - {fog: ["110,75 ~ 30,1.4", "36,76 ~ 24,1.4"], paint: "#9890c0", soft: 1.6, grain: 3, stretch: 6, alpha: 0.45, edge: 1}
    - draw:
        - {use: heron, at: [147, 88], size: [-1.9, 1.9]}
        - {use: heron, at: [28, 88], size: 1.3}
        - {use: reeds, along: "156,88 164,88", copies: 3, size: 1.1, vary: 0.3}
      depth: -20
      light: 1.25
      waterline: "0,87.5"
    - draw:
        - {use: heron-flying, at: [124, 30], size: [-1.2, 1.2]}
        - {use: lily, over: "108,93 ~ 24,5", copies: 15, size: 1.6, vary: 0.4}
        - {use: lily, over: "40,95 ~ 16,4", copies: 9, size: 1.8, vary: 0.4}
        - {use: moth, over: "62,52 ~ 22,17", copies: 20, size: 0.7, vary: 0.5, sway: 50}
        - {use: moth, along: "46,50 38,38 26,34 16,22", copies: 6, size: 0.9, grow: 2.2, vary: 0.2, sway: 45}
      depth: -8
    - draw:
        - {use: reeds, along: "-3,102 16,108", copies: 8, size: 2.8, vary: 0.25, grow: 0.7, sway: 8}
        - {use: reeds, along: "168,108 188,102", copies: 8, size: 2.2, vary: 0.25, grow: 1.5, sway: 8}
      depth: -60
      light: 0.45

beacon:
  sun: {at: [108, 19], paint: "#a8c4e8", glow: 0.5, reach: 24, front: 0.1}
  ambient: "#404c6c"
  air: "#34445e"
  colours: {flame: "#ffa848", stone: "#888c98", rock: "#686c7c", leaf: "#30443c", reed: "#48583c"}
  layers:
    - {sky: {0: "#080c1c", 30: "#182440", 56: "#4c6284"}, stars: 160}
    - {moon: [115, 19], radius: 12, paint: "#e4eefc"}
    - {fog: ["30,12 ~ 54,10", "168,16 ~ 38,11", "66,34 ~ 44,3.6", "150,36 ~ 40,3"], paint: "#566c90", shade: "#0e1428", soft: 4, grain: 9, stretch: 2.6, billow: 1.3, slant: 0.1, edge: 0.45, seed: 5}
    - {draw: [{use: far-peaks}], depth: 400, haze: 0.55, mist: [50, 68]}
    - {fog: ["-20,70! 30,66 90,66 150,58 200,54! 200,110! -20,110!"], paint: "#8ca0c0", shade: "#405070", grain: 4.5, stretch: 3.5, slant: -0.1, edge: 1, relief: 0.5, depth: 200}
    - {fog: ["119,20! 116,13 106,7 92,5 106,9.5 114,15"], paint: "#283044", soft: 0.8, grain: 3, stretch: 1.5, alpha: 0.7, depth: 100}
    - draw:
        - {use: beacon-crag}
        - {use: dark-beacon, at: [119, 57.5], size: 1.08}
        - {use: bird, over: "140,24 ~ 12,8", copies: 7, vary: 0.4, sway: 25}
      depth: 100
      haze: 0.06
      mist: [72, 104]
    - {fog: ["200,58! 164,68 140,78 112,86 80,84 50,76 -20,78! -20,115! 200,115!"], paint: "#b4c4dc", shade: "#485a7c", soft: 4.5, grain: 9, stretch: 2.8, slant: -0.22, edge: 0.8, alpha: 0.95, depth: 60, seed: 2}
    - {fog: ["196,46! 160,58 128,70 90,74 60,72! 92,78 132,76 166,64"], paint: "#b4c4dc", soft: 2.4, grain: 4, stretch: 7, slant: -0.28, edge: 1.1, billow: 1.5, alpha: 0.6, depth: 60}
    - {draw: [{use: beacon-lookout}], light: 0.7}
    - {fog: ["200,84! 150,93 100,98 50,102! 50,115! 200,115!"], paint: "#8c9ebc", shade: "#384868", soft: 4, grain: 9, slant: -0.2, edge: 0.9, alpha: 0.85, seed: 7}

beacon-lit:
  sun: {at: [64, 56], paint: "#ffc078", glow: 0.6, reach: 26, front: 0.2}
  ambient: "#7c7498"
  air: "#a08098"
  vignette: 0.3
  colours: {flame: "#ffa848", stone: "#887c7c", rock: "#84747c", roof: "#8c5040", leaf: "#48603c", reed: "#788040"}
  layers:
    - {sky: {0: "#243868", 22: "#58608c", 42: "#b8808c", 58: "#e0a078"}, stars: 40}
    - {moon: [64, 54], radius: 5, paint: "#fff4d0*1.5"}
    - {fog: ["30,14 ~ 48,6", "170,20 ~ 30,6", "66,33 ~ 40,2.8", "156,37 ~ 36,2.6"], paint: "#ffb898", shade: "#645880", soft: 3, grain: 6, stretch: 3.4, billow: 1.4, slant: 0.05, edge: 0.5, seed: 5, depth: 130}
    - draw:
        - {use: far-peaks}
        - {use: lit-beacon, at: [46, 49.6], size: 0.14}
        - {use: lit-beacon, at: [152, 46.6], size: 0.16}
        - {use: lit-beacon, at: [172, 43.6], size: 0.14}
      depth: 400
      haze: 0.62
      mist: [52, 70]
    - draw:
        - {land: "-5,64 20,62 50,68 80,66 110,68 150,64 190,60", paint: leaf, texture: slopes, grain: 8, ragged: 0.5}
        - {use: pine, along: "0,65 20,63 50,69 84,67", copies: 60, size: 0.35, vary: 0.4}
      depth: 300
      haze: 0.6
      mist: [65, 77]
    - draw:
        - {land: "-5,73 30,72 60,75 100,73 160,73 190,70", paint: leaf*1.2, texture: turf, grain: 1.2, ragged: 0.4, facing: [0, -0.4]}
        - {use: river, at: [66, 75], size: [1.1, 1.15], colours: {shine: "#ffd8a8"}}
        - {use: broadleaf, over: "40,77 ~ 18,3", copies: 12, size: 0.35, vary: 0.3}
        - {use: cottage, over: "78,78 ~ 6,1.6", copies: 5, size: 0.26}
        - {use: pine, along: "150,75 190,72", copies: 30, size: 0.6, vary: 0.4}
      depth: 220
      haze: 0.52
    - {fog: ["164,82 ~ 40,5", "24,76 ~ 36,4"], paint: "#ffd4b8", shade: "#a0849c", grain: 5, stretch: 4, edge: 1, alpha: 0.75, depth: 200}
    - {rays: [64, 55], paint: "#ffd090", reach: 50, strength: 0.22}
    - draw:
        - {use: beacon-crag}
        - {use: lit-beacon, at: [119, 57.5], size: 1.08}
        - {use: bird, over: "76,36 ~ 14,7", copies: 8, vary: 0.4, sway: 25}
      depth: 100
      haze: 0.06
    - {rays: [119, 15], paint: "#ffb050", reach: 30, strength: 0.3, seed: 4}
    - {fog: ["200,88! 150,94 110,98 70,101! 70,115! 200,115!"], paint: "#f0c0b0", shade: "#84708c", soft: 4, grain: 7, edge: 1, alpha: 0.75, seed: 7}
    - {draw: [{use: beacon-lookout}], light: 0.6}

hush:
  sun: {at: [92, 18], paint: "#e8f0f0", glow: 0.14, reach: 44, front: 0}
  ambient: "#68747c"
  air: "#a4b0b8"
  vignette: 0.5
  colours: {flame: "#a85c24", stone: "#848c90", leaf: "#48544c", reed: "#5c645c"}
  layers:
    - {sky: {0: "#a8b4c0", 36: "#8894a4", 70: "#566274"}}
    - draw:
        - {use: dark-beacon, at: [106, 66], size: 0.8}
        - {use: dead-tree, along: "76,64 124,64", copies: 2, size: 1.6, vary: 0.2, sway: 8}
      depth: 200
      haze: 0.7
      mist: [40, 68]
      air: "#687486"
    - {fog: ["-20,10! 20,14 46,40 60,72 92,82 124,72 150,44 176,14 204,8! 204,110! -20,110!"], paint: "#dce4e8", shade: "#8492a0", soft: 6, grain: 15, stretch: 1.6, billow: 1.1, relief: 0.5, edge: 1.1, alpha: 0.95, depth: 40}
    # The fog curls over them like a wave.
    - {fog: ["20,60! 30,24 66,8 108,12 128,30! 100,24 70,28 52,48", "176,60! 168,34 140,30 116,44! 140,42 150,60"], paint: "#eef2f4", shade: "#98a4b4", soft: 3.6, grain: 8, stretch: 1.8, relief: 0.5, edge: 1.1, alpha: 0.85, depth: 40, seed: 3}
    - draw:
        - {land: "20,94 54,82 92,78.5 134,83 164,94", paint: leaf, texture: turf, ragged: 0.5, facing: [0, -0.6]}
        - {use: dwarf, at: [76, 79.5], size: [-1.4, 1.4], tilt: -4}
        - {use: wizard, at: [87, 80], size: [-1.45, 1.45], tilt: -5}
        - {use: knight, at: [98, 80.5], size: 1.45, tilt: 3}
        - {use: ranger, at: [110, 80.5], size: 1.4, tilt: 7}
        - {use: grass, along: "50,84 92,80.5 134,85", copies: 30, vary: 0.4}
      haze: 0.3
      light: 0.6
      mist: [74, 100]
      air: "#84909c"
      rim: 0.4
    - {fog: ["-20,44! 24,54 52,73 76,81 106,80 130,68 160,50 204,40! 204,115! -20,115!"], paint: "#e4eaec", shade: "#8896a4", soft: 5, grain: 12, stretch: 1.9, billow: 1.1, relief: 0.5, edge: 1.1, alpha: 0.95, depth: -3, seed: 4}
    - {fog: ["20,72! 60,75 100,78! 60,81", "170,56! 130,58 96,66! 130,63"], paint: "#dce4e8", soft: 2, grain: 4, stretch: 5, billow: 1.6, edge: 1.1, alpha: 0.6, depth: -3, seed: 8}
