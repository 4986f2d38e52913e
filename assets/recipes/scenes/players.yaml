# The players' stage at dusk, with holes in the backcloth where the villains were.

players-stage:
  sun: {at: [168, 52], paint: "#ff9858", glow: 0.6, reach: 44, front: 0.25}
  ambient: "#7870a0"
  air: "#885878"
  colours: {flame: "#ffb858", stone: "#887c78", roof: "#684038", leaf: "#3c5838", reed: "#586c38", pane: "#ffc060", coat: "#6c5868", skin: "#e0ac88", stripe: "#b83038", bare: "#f0e4c4", villain: "#1c1424"}
  layers:
    - {sky: {0: "#1c1c48", 30: "#583868", 58: "#e88858"}, stars: 90}
    - {fog: ["20,26 ~ 30,4", "160,30 ~ 30,3", "140,16 ~ 22,3"], paint: "#f0a080", shade: "#604070", soft: 2.4, grain: 6, stretch: 2.4, depth: 600}
    - draw:
        - {land: "-5,54 30,50 80,56 130,58 160,60 190,57", paint: leaf, texture: slopes, grain: 9, ragged: 0.4}
        - {use: chapel, at: [16, 54], size: 0.4}
      depth: 400
      haze: 0.55
    - draw:
        - {use: broadleaf, along: "0,66 50,65", copies: 6, size: 1.4, vary: 0.3}
        - {land: "-5,65 90,65 150,66 190,64", paint: "#587040", foot: "#283828", moss: "#486038", grain: 3, facing: [0, -0.4]}
        - {shape: "120,88! 146,74 166,65.4! 171,65.4! 158,76 146,92!", paint: "#a88c64", soft: 0.6, ragged: 0.6}
        - {use: tent, at: [20, 76], size: 1.15}
      depth: 120
      haze: 0.12
    - draw:
        - {use: stage-baron, at: [150, 78], size: 0.85}
        - {use: stage-demon, at: [161, 71], size: 0.62}
        - {use: stage-wolf, at: [141, 86], size: 0.9}
      depth: 70
      rim: 1.4
    - draw:
        - {block: "48,24 122,70", paint: "#e0a878", foot: "#78a070", texture: cloth, glow: 0.7}
        - {use: pine, along: "52,62 118,62", copies: 12, size: 2.3, vary: 0.3, colours: {leaf: "#489068"}}
        - {block: "48,61 122,70", paint: "#689850", texture: cloth, glow: 0.5}
        - {use: stage-baron, at: [68, 68], size: 1.3, colours: {villain: "#f0e4c4"}}
        - {use: stage-demon, at: [88, 68], size: 1.35, colours: {villain: "#f0e4c4"}}
        - {use: stage-wolf, at: [105, 68], size: 1.1, colours: {villain: "#f0e4c4"}}
        - {shape: "45,22! 62,22! 58,40 50,54! 53,70! 45,70!", paint: stripe, texture: cloth, round: 1.4, cast: 1}
        - {shape: "125,22! 108,22! 112,40 120,54! 117,70! 125,70!", paint: stripe, texture: cloth, round: 1.4, cast: 1}
        - {stain: "48,22 47,54", to: "59,22 49.6,54", count: 4, width: 0.7, paint: stripe*0.55}
        - {stain: "122,22 123,54", to: "111,22 120.4,54", count: 4, width: 0.7, paint: stripe*0.55}
        - {shape: "0,0 ~ 5,3.4", along: "50,24 120,24", copies: 9, paint: stripe*1.1, round: 1, cast: 0.8}
        - {block: "42,24 42,19 85,11 128,19 128,24", paint: "#38587c", texture: planks, cast: 0.6}
        - {block: "42,19 85,11 128,19", width: 1.1, paint: "#e0b048"}
        - {shape: "85,18 ~ 3.2,3.2", paint: "#e0b048", round: 1}
        - {block: "42,22 45,72", paint: "#785434", texture: planks}
        - {block: "125,22 128,72", paint: "#785434", texture: planks}
        - {block: "39,70 131,78", paint: "#8c643c", texture: planks, cast: 1}
        - {shape: "56,80 ~ 6.4,6.4", width: 1.3, paint: "#d0a040"}
        - {shape: "114,80 ~ 6.4,6.4", width: 1.3, paint: "#d0a040"}
        - {block: "-6,0 6,0", along: "56,80 56,80.1", copies: 9, sway: 180, width: 0.5, paint: "#d0a040"}
        - {block: "-6,0 6,0", along: "114,80 114,80.1", copies: 9, sway: 180, width: 0.5, paint: "#d0a040"}
        - {use: flamelet, along: "50,70.4 120,70.4", copies: 9}
        - {lamp: "85,62 ~ 44,26", paint: flame, strength: 0.9}
      depth: 40
    - draw:
        - {use: barrel, at: [30, 92], size: 1.5}
        - {use: woman, at: [30, 84], size: 1.5, colours: {coat: "#8840a0"}}
        - {use: party, at: [86, 98], size: 1.35}
        - {use: grass, along: "0,100 184,101", copies: 40, size: 1.5, vary: 0.4}
      depth: 20
      rim: 0.7
