valley-relit:
  sun: {at: [100, 24], paint: "#c07830", glow: 0.3, reach: 50, front: 0.05}
  ambient: "#586080"
  air: "#48302c"
  vignette: 0.5
  colours: {flame: "#ffa848", stone: "#8c8480", rock: "#605458", roof: "#605858", leaf: "#383c30", reed: "#504c38", pane: "#06060a", coat: "#686060", skin: "#b09884"}
  layers:
    - {sky: {0: "#140c10", 26: "#301c1c", 52: "#644028"}}
    # The beacons' smoke is already gathering.
    - {fog: ["36,22! 46,8 80,0 130,-4 190,-4! 190,12! 130,12 80,13 52,15", "144,16! 156,6 190,6! 164,14"], paint: "#806050", shade: "#241820", soft: 3.4, grain: 7, stretch: 2.2, slant: -0.15, billow: 1.3, alpha: 0.9, depth: 200}
    - draw:
        - {use: far-peaks, at: [0, -2]}
        - {land: "56,62 70,52 78,47 86,52 98,57 108,51 114,49 122,54 134,62", paint: rock, texture: slopes, grain: 7, ragged: 0.6}
        - {use: lit-beacon, at: [78, 48], size: 0.36}
        - {use: lit-beacon, at: [113, 50], size: 0.3}
      depth: 400
      haze: 0.35
      mist: [54, 68]
    - draw:
        - {land: "-5,56 16,52 30,46 40,46 54,58 80,70 110,70 130,58 144,51 154,51 168,58 190,56", paint: rock, moss: leaf, texture: slopes, grain: 7, ragged: 0.7}
        - {use: pine, along: "0,57 24,52", copies: 16, size: 0.5, vary: 0.4}
        - {use: pine, along: "44,52 60,63 80,71", copies: 26, size: 0.5, vary: 0.4}
        - {use: pine, along: "112,70 138,56", copies: 20, size: 0.5, vary: 0.4}
        - {use: lit-beacon, at: [35, 47], size: 0.74}
        - {use: lit-beacon, at: [149, 52], size: 0.62}
      depth: 200
      haze: 0.1
      mist: [58, 80]
    - draw:
        - {land: "-5,74 90,76 190,74", paint: "#383440", texture: turf, ragged: 0.4}
        - {use: hovel, along: "10,77 90,79 176,77", copies: 15, size: 0.75, vary: 0.25, sway: 3}
      depth: 40
      haze: 0.3
      air: "#283048"
    - draw:
        - {land: "-5,80 90,81 190,80", paint: "#48444c", foot: "#28242c", texture: cobbles, grain: 3, horizon: 64, facing: [0, -0.6]}
        - {use: hovel, along: "44,86 134,86", copies: 2, size: 1.45, sway: 3}
        - {use: dead-tree, at: [112, 84], size: 1.5}
        - {use: hovel, at: [14, 98], size: 2.5, tilt: -2}
        - {use: hovel, at: [168, 99], size: [-2.6, 2.6], tilt: 2}
        - {shape: "88,90 ~ 26,5", paint: "#a08068", soft: 3, alpha: 0.45}
        - {use: woman, at: [82, 95], size: 1.8, colours: {coat: "#a09490"}}
        - {use: child, at: [90, 95.4], size: [-1.7, 1.7], colours: {coat: "#a08870"}}
      light: 1.2
      rim: 1.8

valley-dark:
  sun: {at: [110, 40], paint: "#6880c8", glow: 0.22, reach: 50, front: 0.15}
  ambient: "#384478"
  air: "#202c60"
  colours: {flame: "#ffa848", stone: "#84889c", rock: "#505874", roof: "#585470", leaf: "#284448", reed: "#40584c", coat: "#786870", skin: "#d0a080", hair: "#483830", shine: "#6884c8"}
  layers:
    - {sky: {0: "#04061c", 30: "#10184c", 56: "#304080"}, stars: 1600}
    - {fog: ["30,-8! 60,-8! 100,16 150,48! 126,48! 80,22"], paint: "#8880c8", shade: "#202868", soft: 6, grain: 5, stretch: 1.6, slant: 0.55, billow: 1.1, edge: 1.3, alpha: 0.5, depth: 900}
    - draw:
        - {use: star-drift, at: [90, 18], tilt: 30}
        - {block: "150,8 164,15", width: [0.02, 0.3], paint: "#e0e8ff", glow: 1.1}
      depth: 900
    - {draw: [{use: far-peaks}], depth: 600, haze: 0.45, mist: [52, 66]}
    - draw:
        - {land: "-5,58 40,60 90,62 140,59 190,57", paint: leaf*1.5, texture: cobbles, grain: 26, horizon: 50, ragged: 0.4}
        - {use: river, at: [96, 62], size: [1.5, 1.7]}
        - {use: dark-beacon, at: [62, 61.4], size: 0.2}
        - {use: dark-beacon, at: [134, 60.4], size: 0.2}
        - {shape: "0,0 ~ 0.2,0.24", over: "92,63.6 ~ 88,2.4", copies: 90, vary: 0.4, paint: "#ffb850", glow: 1.6}
        - {use: broadleaf, over: "50,72 ~ 34,6", copies: 14, size: 0.4, vary: 0.3}
        - {use: lit-hovel, over: "58,71 ~ 22,4", copies: 16, size: 0.36, vary: 0.2}
        - {use: lit-hovel, over: "140,71 ~ 30,4", copies: 22, size: 0.38, vary: 0.2}
      depth: 200
      haze: 0.2
    - {fog: ["60,66 ~ 60,1.6", "140,78 ~ 56,2", "70,80 ~ 40,2"], paint: "#8898d0", soft: 2, grain: 3.4, stretch: 6, edge: 1.1, alpha: 0.5, depth: 200}
    - draw:
        - {use: pine, along: "118,90 184,82", copies: 24, size: 0.9, vary: 0.4}
        - {land: "100,104 118,91 150,87 190,83", paint: leaf, texture: turf}
        - {use: lit-hovel, along: "128,93 172,90", copies: 4, size: 0.85, vary: 0.15}
        - {use: lit-hovel, along: "144,101 172,101", copies: 2, size: 1.3}
      depth: 80
    - draw:
        - {land: "-5,78 20,80 44,87 66,91 84,104", paint: leaf*0.8, texture: turf, ragged: 0.5, facing: [0, -0.5]}
        - {use: dark-beacon, at: [18, 82], size: 1.4}
        - {leaves: "0,0 ~ 2,2.4", along: "26,82 23,68 22,56", copies: 10, grow: 0.4, vary: 0.3, grain: 0.7, paint: leaf, round: 0.6}
        - {use: sitter, at: [46, 89], size: 1.5}
        - {use: sitter, at: [53, 90], size: 1.05, colours: {coat: "#986848"}}
        - {use: lantern, at: [60, 88], size: 1.3}
        - {use: grass, along: "0,83 40,90 74,98", copies: 30, size: 1.2, vary: 0.4}
      light: 0.75

valley-told:
  sun: {at: [138, 50], paint: "#ffc068", glow: 0.5, reach: 26, front: 0.2}
  ambient: "#8480a0"
  air: "#988c98"
  vignette: 0.2
  colours: {flame: "#ffa848", stone: "#9c9080", rock: "#84807c", roof: "#a85c40", leaf: "#588438", reed: "#8ca044", coat: "#a85838", skin: "#dca884", hair: "#583820", shine: "#ffe0a0*1.15"}
  layers:
    - {sky: {0: "#38649c", 20: "#7898b4", 36: "#d8ac88", 52: "#e88850"}}
    - {moon: [137, 49], radius: 5.4, paint: "#fff8dc*1.5"}
    - {fog: ["140,16 ~ 40,4", "14,20 ~ 26,4", "108,30 ~ 22,2"], paint: "#ffd0a0", shade: "#9880a0", soft: 2.4, grain: 5, stretch: 3, billow: 1.4, edge: 0.5, seed: 9, depth: 600}
    - {draw: [{use: far-peaks, at: [184, -1], size: [-1, 1]}], depth: 600, haze: 0.55}
    - draw:
        - {land: "-5,57 60,58 110,59 150,57 190,58", paint: "#709048", moss: "#98984c", texture: cobbles, grain: 30, horizon: 48, ragged: 0.3}
        - {use: broadleaf, over: "118,72 ~ 16,5", copies: 14, size: 0.45, vary: 0.3}
        - {use: river, at: [146, 58], size: [1.4, 1.6]}
        - {use: broadleaf, along: "0,61 60,62 130,61", copies: 34, size: 0.35, vary: 0.4}
        - {use: broadleaf, over: "172,68 ~ 14,7", copies: 12, size: 0.5, vary: 0.3}
        - {use: cottage, over: "120,67 ~ 10,3", copies: 9, size: 0.36}
      depth: 300
      haze: 0.3
    - {rays: [137, 49], paint: "#ffd890", reach: 56, strength: 0.2}
    - draw:
        - {land: "-5,76 30,71 70,69 104,73 134,84 160,94 190,99", paint: leaf*1.1, foot: leaf*0.5, moss: leaf*0.8, ragged: 0.4, facing: [0.1, -0.5]}
        - {use: grass, over: "66,86 ~ 70,13", copies: 90, size: 0.6, vary: 0.4}
        - {shape: "54,76! 78,77! 40,92! 4,90!", paint: "#102030", soft: 1.4, alpha: 0.35}
        - {use: broadleaf, at: [10, 77], size: 3.6}
        - {use: lit-beacon, at: [66, 77], size: [1.6, 1.5]}
        - {use: sitter, along: "34,78 50,75", copies: 3, size: 1.15, vary: 0.1, colours: {coat: "#587ca8"}}
        - {use: sitter, along: "84,75 100,79", copies: 3, size: [-1.15, 1.15], vary: 0.1, colours: {coat: "#b89040", hair: "#c8c4bc"}}
        - {use: lamplighter, at: [74, 85], size: [-1.35, 1.35]}
        - {use: sitter, at: [26, 85], size: 1.55, colours: {coat: "#984870", skin: "#94603c", hair: "#201818"}}
        - {use: sitter, at: [35, 91], size: 1.7}
        - {use: sitter, at: [46, 94], size: 1.2, colours: {coat: "#e0b040"}}
        - {use: sitter, at: [56, 97], size: 1.8, colours: {coat: "#487868", hair: "#c8c4bc"}}
        - {use: sitter, at: [80, 97], size: [-1.25, 1.25], colours: {coat: "#d87880", hair: "#d8b060"}}
        - {use: sitter, at: [92, 95], size: [-1.8, 1.8], colours: {coat: "#586898", skin: "#a87048"}}
        - {use: sitter, at: [104, 89], size: [-1.6, 1.6], colours: {hair: "#b05424"}}
        - {use: party, at: [126, 96], size: [-1.2, 1.2]}
        - {use: grass, along: "0,100 184,102", copies: 50, size: 1.5, vary: 0.5}
        - {shape: "0,0 ~ 0.3,0.24", over: "70,99 ~ 90,3", copies: 80, vary: 0.4, paint: "#fff8d8"}
        - {use: bird, over: "112,22 ~ 14,7", copies: 8, vary: 0.4, sway: 25}
