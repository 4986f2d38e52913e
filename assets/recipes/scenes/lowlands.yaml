otter-light:
  sun: {at: [52, 44], paint: "#f0e498", glow: 0.42, reach: 34, front: 0.14}
  ambient: "#4c6878"
  air: "#4c7078"
  colours: {flame: "#ffa848", stone: "#8c9088", roof: "#585058", leaf: "#385440", reed: "#64784c", coat: "#40587c", skin: "#d0a080", foam: "#c8e4e0"}
  layers:
    - {sky: {0: "#0c2038", 22: "#245068", 40: "#5c8c84", 52: "#a0b080"}, stars: 120}
    - {fog: ["24,12 ~ 52,8", "150,10 ~ 50,9", "84,27 ~ 40,3", "170,33 ~ 34,3.4", "20,36 ~ 26,2"], paint: "#88a494", shade: "#183044", soft: 3, grain: 6, stretch: 3.4, billow: 1.4, slant: 0.05, edge: 0.5, seed: 11}
    - draw:
        - {land: "-5,46 24,48 54,51 90,49 130,44 160,47 190,42", paint: leaf, texture: slopes, grain: 8, ragged: 0.6}
        - {use: broadleaf, along: "0,53 60,54.5 184,53", copies: 34, size: 0.65, vary: 0.4}
      depth: 300
      haze: 0.55
      mist: [48, 60]
    - {water: 54, paint: "#0c2c38", ripple: 1.2}
    - draw:
        - {use: hovel, at: [172, 59], size: 1.2, colours: {pane: "#101820"}}
        - {use: broadleaf, along: "156,60 188,60", copies: 2, size: 1.9}
        - {use: reeds, along: "148,61 184,62", copies: 14, size: 0.5, vary: 0.3}
      depth: 80
      haze: 0.25
      waterline: "0,60.5"
    - draw:
        - {shape: "-2,45 22,59 44,60 66,53", width: 0.5, paint: "#584830"}
        - {shape: "66,53 71,57 76,65 88,68", width: [0.5, 0.4], paint: "#584830"}
        - {use: ferry, at: [68, 66], size: 1.1, tilt: 6}
      waterline: "0,68.4"
    - draw:
        - {block: "-5,76 190,73 190,88 -5,90", paint: "#28444c", foot: "#6c9498", texture: stone}
        - {shape: "0,0 0.6,1.4 1,6 1.1,12", width: [0.9, 0.7, 0.2], along: "-4,76 190,73", copies: 150, vary: 0.3, paint: "#58888c", foot: foam, glow: 0.62, alpha: 0.6}
        - {shape: "0,0 0.5,1.4 0.8,4 0.9,9", width: [0.1, 0.35, 0.1], along: "-4,76.4 190,73.4", copies: 110, vary: 0.5, paint: foam, glow: 0.85, alpha: 0.7}
        - {shape: "-5,76 90,74.5 190,73", width: 0.7, paint: "#d8e4b8", glow: 0.7, soft: 0.2, ragged: 0.15, alpha: 0.8}
      depth: -5
    - {water: 87, paint: "#0c2c38", ripple: 2.4}
    - draw:
        - {block: "-2.4,-3 2.4,-3 3.4,14 -3,14", along: "36,75 96,74", copies: 2, paint: stone, moss: leaf, texture: stone, grain: 1.4, round: 0.6, ragged: 0.2}
        - {block: "114,68 150,68 154,92 110,92", paint: stone*0.9, moss: leaf, texture: stone, grain: 2, barrel: true, ragged: 0.3}
        - {use: dark-beacon, at: [132, 66], size: [1.7, 1.52]}
        - {block: "112.6,66.6 151.4,69", paint: stone*1.1, texture: stone, grain: 1.3, facing: [0, -0.5], cast: 1}
        - {use: arch, at: [130, 89], size: [4, 2.8], colours: {pane: "#06141c"}}
        - {leaves: "0,0 ~ 2,2.4", along: "142,67 139,56 138,44", copies: 9, grow: 0.4, vary: 0.3, grain: 0.7, paint: leaf, round: 0.6, cast: 0.4}
        - {use: bird, over: "108,20 ~ 12,7", copies: 6, vary: 0.4, sway: 25}
      depth: -10
      waterline: "0,91"
    - {fog: ["90,88 ~ 110,2.6"], paint: "#d0e4dc", shade: "#68949c", soft: 1.6, grain: 2.4, stretch: 1.8, billow: 1.4, edge: 0.8, alpha: 0.9, depth: 40}
    - draw:
        - {land: "-5,88 16,90 40,93 56,97 64,104", paint: leaf*0.8, texture: turf, ragged: 0.5, facing: [0, -0.5]}
        - {shape: "-1,96 3,66 1,40 6,18", width: [8, 5, 4, 3.4], paint: "#20302c", round: 1, ragged: 0.3}
        - {tree: "4,24 10,12 24,4 42,3", seed: 5, width: [3.6, 2.4, 0.8], forks: 3, droop: 16, paint: "#20302c", round: 1}
        - {use: party, at: [28, 95], size: 1.1}
        - {lamp: "30,88 ~ 14,14", paint: flame, strength: 0.3, halo: 0.08}
        - {use: grass, along: "0,94 30,98 58,100", copies: 24, size: 1.3, vary: 0.4}
        - {use: reeds, along: "160,108 188,102", copies: 10, size: 2, vary: 0.25, grow: 1.4, sway: 8}
      depth: -40
      light: 0.6

fourpence-fair:
  sun: {at: [160, -6], paint: "#a89468", glow: 0.45, reach: 40, front: 0.6}
  ambient: "#a8b0c8"
  air: "#a8c8dc"
  vignette: 0.14
  colours: {flame: "#c89850", stone: "#a89c8c", roof: "#a85840", leaf: "#588c38", reed: "#7ca040", pane: "#384860", coat: "#78904c", skin: "#e0ac88", stripe: "#c83830"}
  layers:
    - {sky: {0: "#2c6cc0", 28: "#64a4dc", 52: "#c0dce4"}}
    - {fog: ["26,30 ~ 30,8", "40,24 ~ 14,8", "132,22 ~ 26,6", "124,17 ~ 12,6", "176,36 ~ 24,5", "84,39 ~ 20,3"], paint: "#fcf8f0", shade: "#a0b8d8", soft: 2.6, grain: 6, stretch: 1.6, edge: 0.35, seed: 2, depth: 600}
    - draw:
        - {land: "-5,47 26,44 60,50 100,47 140,42 190,48", paint: leaf, texture: slopes, grain: 9, ragged: 0.4}
        - {use: dark-beacon, at: [140, 43], size: 0.22}
      depth: 400
      haze: 0.55
    - draw:
        - {use: broadleaf, along: "0,59 184,58", copies: 20, size: 1.15, vary: 0.35}
        - {use: hovel, along: "20,59 170,58", copies: 9, size: 0.85, vary: 0.2}
        - {land: "-5,58.6 90,58 190,58.6", paint: "#78983c", foot: "#487028", moss: "#648834", grain: 3, facing: [0, -0.4]}
      depth: 200
      haze: 0.18
      rim: 0.4
    - draw:
        - {shape: "84,60! 104,60! 128,76 160,104! 28,104! 66,78", paint: "#b89c68", moss: "#a08c58", grain: 1, soft: 1, ragged: 1}
        - {use: tent, at: [70, 64], size: 0.72, colours: {stripe: "#e0a020"}}
        - {use: tent, at: [118, 64], size: 0.78, colours: {stripe: "#408858"}}
        - {use: crowd, along: "50,66 140,66", copies: 8, size: 0.55, vary: 0.12}
        - {use: tent, at: [38, 73], size: 1.6}
        - {use: tent, at: [150, 72], size: 1.35, colours: {stripe: "#3064b0"}}
        - {use: crowd, along: "60,70.5 130,70.5", copies: 5, size: [-0.7, 0.7], vary: 0.12}
        - {use: maypole, at: [94, 76]}
        - {use: child, along: "76,75.6 84,77 94,78", copies: 4, colours: {coat: "#f0e8d8"}}
        - {use: child, along: "100,78 112,76", copies: 3, size: [-1, 1], colours: {coat: "#e888a0"}}
        - {use: crowd, along: "24,79 60,80", copies: 3, size: 0.9, vary: 0.1}
        - {use: crowd, along: "128,79 168,79", copies: 3, size: [-0.9, 0.9], vary: 0.1}
      depth: 60
      haze: 0.04
      rim: 0.4
    - draw:
        - {use: stall, at: [14, 92], size: 1.6, colours: {stripe: "#84408c"}}
        - {use: stall, at: [171, 93], size: [-1.6, 1.6], colours: {stripe: "#e07820"}}
        - {use: barrel, at: [152, 95], size: 1.4}
        - {use: crowd, at: [46, 92], size: [-1.25, 1.25]}
        - {use: crowd, at: [134, 91], size: 1.25}
        - {use: party, at: [90, 97], size: 1.35}
        - {use: grass, along: "0,100 40,101", copies: 12, size: 1.5, vary: 0.4}
        - {use: grass, along: "146,101 184,100", copies: 12, size: 1.5, vary: 0.4}
        - {shape: "-2,4 44,15 100,-2", width: 0.25, paint: "#54402c"}
        - {use: pennants, along: "-2,4 44,15 100,-2", copies: 10, follow: true, size: 1.25}
        - {shape: "76,-2 136,11 188,6", width: 0.25, paint: "#54402c"}
        - {use: pennants, along: "76,-2 136,11 188,6", copies: 11, follow: true, size: 1.2}
      rim: 0.4

tallow-barns:
  sun: {at: [96, 48], paint: "#ff5818", glow: 0.55, reach: 36, front: 0.1}
  ambient: "#483040"
  air: "#401820"
  colours: {flame: "#ffa848", stone: "#887c78", roof: "#584038", leaf: "#383824", reed: "#605030", coat: "#6c5848", skin: "#d0a080", memory: "#ffe090"}
  layers:
    - {sky: {0: "#08060e", 34: "#200c18", 64: "#481418"}, stars: 160}
    - {fog: ["50,50! 56,26 84,6 130,-10! 200,-10! 200,16 160,30 150,56!"], paint: "#6c3020", shade: "#100810", soft: 5, grain: 11, stretch: 1.4, slant: -0.4, billow: 1.3, relief: 1, edge: 0.5, depth: 200, seed: 3}
    - draw:
        - {land: "-5,60 40,62 120,63 190,59", paint: leaf, ragged: 0.5}
        - {use: broadleaf, along: "0,64 184,64", copies: 20, size: 1.1, vary: 0.4}
      depth: 300
      haze: 0.35
      light: 0.5
    - draw:
        - {use: flames, along: "8,55 36,57", copies: 5, size: 1.1, vary: 0.35}
        - {use: barn, at: [44, 68], size: [-0.75, 0.7]}
        - {use: flames, along: "140,53 172,56", copies: 6, size: 1.4, vary: 0.35}
        - {use: barn, at: [138, 69], size: 0.8}
      depth: 90
      haze: 0.15
    - draw:
        - {land: "-5,68 90,68 190,67", paint: "#584430", foot: "#302420", texture: turf, facing: [0, -0.6]}
        - {use: flames, along: "66,42 118,49", copies: 7, size: 2.3, grow: 0.65, vary: 0.3}
        - {use: barn, at: [60, 79], size: [1.45, 1.45]}
        - {use: flames, along: "86,54 106,56", copies: 4, size: 1.3, vary: 0.35}
        - {use: flames, at: [60, 56], size: 0.75}
        - {use: flames, along: "104,77 132,75", copies: 4, size: 0.6, vary: 0.45}
        - {lamp: "96,40 ~ 34,34", paint: "#ff7020", strength: 0.5, halo: 0.25}
        - {lamp: "112,76 ~ 20,20", paint: "#ff7020", strength: 0.6, halo: 0.12}
        - {shape: "0,0 ~ 0.1,0.3", over: "116,24 ~ 56,24", copies: 190, vary: 0.7, tilt: 40, sway: 25, paint: "#ffa040", glow: 1.7}
      depth: 14
    - draw:
        - {use: woman, at: [64, 86], size: 1.15, tilt: 8}
        - {use: jar, at: [66.8, 80.4], size: 0.8}
        - {use: man, at: [82, 89], size: 1.25, tilt: 10}
        - {use: jar, at: [85.8, 83.4], size: 0.9}
        - {use: party, at: [28, 94], size: 1.35}
        - {lamp: "40,86 ~ 16,16", paint: "#ffc080", strength: 0.6, halo: 0}
        - {use: barrel, along: "150,91 158,92", copies: 2, size: 1.6}
        - {use: jar, over: "132,92 ~ 14,3", copies: 15, size: 1.05, vary: 0.2}
        - {lamp: "132,90 ~ 12,12", paint: memory, strength: 0.45, halo: 0.12}
      light: 0.6
    - draw:
        - {use: post, along: "150,104 186,99", copies: 4, size: [2, 2.8], sway: 6}
        - {block: "146,95 190,87", width: 1.2, paint: "#382820"}
        - {use: grass, along: "0,101 184,102", copies: 50, size: 2, vary: 0.5}
      depth: -50
      light: 0.4

long-walk:
  sun: {at: [164, 50], paint: "#ffc890", glow: 0.34, reach: 32, front: 0.16}
  ambient: "#788c98"
  air: "#a0b0ac"
  vignette: 0.3
  colours: {flame: "#ffa848", stone: "#888880", roof: "#786058", leaf: "#486050", reed: "#7c8458", coat: "#80848c", skin: "#d0c0b4"}
  layers:
    - {sky: {0: "#386478", 24: "#78a4a4", 42: "#c8bca4", 56: "#e0a894"}, stars: 20}
    - {moon: [164, 50], radius: 4.4, paint: "#fff0d0*1.4"}
    - {fog: ["130,16 ~ 56,4", "40,24 ~ 44,3", "150,35 ~ 40,2", "70,41 ~ 36,1.6"], paint: "#ffd0bc", shade: "#8890a0", soft: 2.4, grain: 3.4, stretch: 5, billow: 1.6, slant: -0.07, alpha: 0.85, seed: 8, depth: 500}
    - draw:
        - {land: "-5,53 40,55 100,56 150,55.6 190,53", paint: leaf, ragged: 0.4}
        - {use: broadleaf, along: "0,58.4 120,58.6", copies: 34, size: 0.55, vary: 0.45}
        - {use: cottage, along: "164,56 182,55", copies: 4, size: 0.45, vary: 0.2}
      depth: 300
      haze: 0.6
    - {water: 57, paint: "#386068", ripple: 0.55}
    - draw:
        - {use: dead-tree, along: "22,62 62,62 108,62", copies: 3, size: 1.9, grow: 0.5, vary: 0.2, sway: 10}
        - {use: reeds, along: "0,62 124,62", copies: 46, size: 0.4, vary: 0.4}
      depth: 150
      haze: 0.48
      waterline: "0,62"
    - {fog: ["50,62 ~ 84,3", "-6,52 ~ 30,14"], paint: "#d8dcd8", soft: 3, grain: 5, stretch: 4, alpha: 0.75, edge: 1, depth: 80}
    - draw:
        - {shape: "-5,69! 40,71 90,74.4 150,77 190,76! 190,80! 150,81 90,78 40,73.6 -5,71!", paint: leaf*0.8, texture: turf, ragged: 0.4, facing: [0, -0.4]}
        - {use: dwarf, at: [20, 70.6], size: 1.05}
        - {use: man, along: "31,71.4 76,74.2 118,76.8", copies: 3, size: 1.1, grow: 1.45, tilt: 4}
        - {use: woman, along: "40,72 96,75.6", copies: 2, size: 1.15, grow: 1.3, tilt: 4, colours: {coat: "#907c84"}}
        - {use: child, along: "48,72.6 86,75 107,76.4", copies: 2, size: 1.2, grow: 1.25, colours: {coat: "#a09878"}}
        - {use: ranger, at: [57, 73], size: 1.25}
        - {use: woman, at: [68, 73.8], size: 1.25, tilt: 7, colours: {coat: "#6c8880"}}
        - {use: man, at: [86, 75], size: [1.55, 1.3], tilt: 9, colours: {coat: "#8c7860"}}
        - {use: wizard, at: [131, 77.6], size: 1.65}
        - {use: knight, at: [147, 78.2], size: 1.75}
        - {shape: "21,66 26,67.4 32,65.9! 36,67.4 41,66.2! 45,68.4 49,68! 53,68.6 57,66.6! 63,69 69,67.4! 73,69 77,67.4! 82,69.8 87,68.4! 92,70 97,68! 102,71.4 108,70.6! 113,71.4 119,68.8! 125,71.4 131,69! 139,72 146,69", width: 0.35, paint: "#e0c088"}
        - {use: grass, along: "0,71 90,77 184,79", copies: 60, size: 0.9, vary: 0.45}
      waterline: "0,71 40,73 90,77.4 150,80 184,79.4"
    - draw:
        - {use: heron-flying, along: "96,30 122,22", copies: 3, size: 0.9, vary: 0.2}
        - {use: lily, over: "50,93 ~ 26,4", copies: 12, size: 1.6, vary: 0.4}
        - {use: reeds, along: "-3,102 22,109", copies: 11, size: 2.8, vary: 0.25, grow: 0.6, sway: 8}
        - {use: reeds, along: "168,109 188,102", copies: 8, size: 2, vary: 0.25, grow: 1.5, sway: 8}
      depth: -50
      light: 0.5

schoolhouse:
  sun: {at: [50, 20], paint: "#98a890", glow: 0.3, reach: 36, front: 0.14}
  ambient: "#586660"
  air: "#44524e"
  vignette: 0.55
  colours: {flame: "#ffa848", stone: "#8c8c84", roof: "#585c64", leaf: "#44503c", reed: "#586044", coat: "#8c9490", skin: "#b0b8b0"}
  layers:
    - {sky: {0: "#18201e", 36: "#34403c", 66: "#54625a"}}
    - {moon: [50, 20], radius: 6, paint: "#b8c4ac"}
    - {fog: ["60,20 ~ 70,9", "160,26 ~ 40,10"], paint: "#58665e", soft: 6, grain: 9, alpha: 0.65, edge: 1.1, billow: 1.4, depth: 400}
    - {draw: [{use: dead-tree, along: "8,70 70,66 176,70", copies: 7, size: 2.6, vary: 0.3, sway: 6}], depth: 200, haze: 0.72, mist: [50, 70]}
    - draw:
        - {land: "-5,76 50,73 110,72 190,75", paint: leaf, foot: leaf*0.5, texture: turf, facing: [0, -0.5]}
        - {shape: "86,74! 94,74! 84,86 78,104! 44,104! 70,85", paint: "#74746c", texture: cobbles, horizon: 58, grain: 3, facing: [0, -0.6], ragged: 0.4}
        - {use: school, at: [90, 73], size: 1.45}
        - {shape: "112,76! 122,76! 134,90! 112,90!", paint: "#ffa040", glow: 0.55, alpha: 0.4, soft: 1.2}
        - {lamp: "117,62 ~ 18,18", paint: "#ffa040", strength: 0.5, halo: 0.3}
      depth: 30
      haze: 0.16
    - {fog: ["30,72 ~ 50,7", "166,70 ~ 34,10", "100,78 ~ 50,2.4"], paint: "#849288", shade: "#4c5a56", soft: 4, grain: 7, alpha: 0.8, edge: 1.1, depth: 26, seed: 4}
    - draw:
        - {use: child, along: "104,84 124,86 150,83", copies: 6, size: [-1.7, 1.8], vary: 0.12}
        - {tree: "20,90 23,62 19,40 26,22", seed: 3, width: [7, 4.4, 3, 1.6], forks: 4, paint: "#282c28", round: 0.8}
        - {shape: "21,46 34,41 52,42", width: [2.6, 1.6, 0.5], paint: "#282c28"}
        - {block: "36,41 38,75 45,74.6 43,41", width: 0.28, paint: "#686450"}
        - {block: "37,75.2 46,74.7", width: 0.9, paint: "#54442f"}
      depth: 16
      haze: 0.16
      mist: [80, 94]
    - {fog: ["92,89 ~ 110,4"], paint: "#748278", shade: "#404c48", soft: 3.4, grain: 7, stretch: 4, alpha: 0.6, edge: 1.1, depth: 16, seed: 6}
    - draw:
        - {block: "0,-13 0.9,-11.6 0.9,2 0,2", half: true, along: "-2,101 50,100", copies: 14, sway: 5, vary: 0.08, paint: "#5c5c50"}
        - {block: "-4,93 51,92", width: 0.9, paint: "#44443c"}
        - {block: "0,-13 0.9,-11.6 0.9,2 0,2", half: true, along: "92,102 186,101", copies: 22, sway: 7, vary: 0.1, paint: "#5c5c50"}
        - {block: "91,95 188,94", width: 0.9, paint: "#44443c"}
        - {use: grass, along: "0,101 184,102", copies: 40, size: 1.8, vary: 0.5}
      depth: -30
      light: 0.6
