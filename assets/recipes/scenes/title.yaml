# The left 40% stays calm and dark, for the logo and the menu.
title:
  size: [2560, 1440]
  sun: {at: [138, 21], paint: "#a4c4f0", glow: 0.42, reach: 26, front: 0.12}
  ambient: "#38466c"
  air: "#263860"
  colours: {flame: "#ffa848", stone: "#8c8c98", rock: "#5c6074", roof: "#50485c", leaf: "#2c4440", reed: "#50603c"}
  layers:
    - {sky: {0: "#060a1c", 26: "#101c40", 40: "#2c4474", 50: "#5c6c98"}, stars: 900}
    - {moon: [138, 19], radius: 6.2, paint: "#f0f4fc"}
    - {fog: ["158,26 ~ 32,2.6", "104,13 ~ 26,3", "170,8 ~ 22,3", "96,31 ~ 30,2"], paint: "#5870a0", shade: "#121c3c", soft: 2.4, grain: 4.5, stretch: 4, billow: 1.4, slant: -0.04, alpha: 0.9}
    - draw:
        - {land: "-5,46 20,42 44,45 66,39! 80,43 94,36! 108,44 126,47 146,42 158,35! 168,39 184,34", paint: "#7884a0", texture: slopes, grain: 7, ragged: 1}
      depth: 600
      haze: 0.6
      mist: [41, 54]
    - {fog: ["120,56 ~ 90,6"], paint: "#7890bc", shade: "#485c90", soft: 2.6, grain: 2.2, stretch: 5, edge: 1, relief: 0.5, depth: 500}
    - draw:
        - {land: "-5,48 30,50 70,51 94,49 106,45.5 114,50 128,58", paint: "#485470", texture: slopes, grain: 6, ragged: 0.6}
        - {use: pine, along: "20,50.4 70,52 94,50 103,47.4", copies: 110, size: 0.18, vary: 0.4}
        - {use: pine, over: "92,53.5 ~ 24,2.4", copies: 130, size: 0.2, vary: 0.4}
        - {use: lit-beacon, at: [106, 46.4], size: 0.2}
      depth: 400
      haze: 0.4
      mist: [49, 59]
    - draw:
        - {land: "130,61 142,54 150,50 160,52 170,48 184,47", paint: "#485470", texture: slopes, grain: 6, ragged: 0.6}
        - {use: pine, along: "136,58 146,53", copies: 14, size: 0.28, vary: 0.4}
        - {use: pine, along: "154,52 162,52 180,48", copies: 32, size: 0.3, vary: 0.4}
        - {use: pine, over: "162,56 ~ 22,2.6", copies: 110, size: 0.26, vary: 0.4}
        - {use: lit-beacon, at: [150, 51], size: 0.27}
      depth: 340
      haze: 0.3
      mist: [52, 63]
    - draw:
        - {land: "-5,62 90,61 130,60 184,62", paint: leaf, texture: turf}
        - {use: broadleaf, over: "134,67 ~ 26,5", copies: 40, size: 0.16, vary: 0.3}
        - {use: river, at: [131, 60.5], size: [0.9, 0.8], colours: {shine: "#b8d4fc"}}
        - {use: cottage, over: "143,66.5 ~ 5,2", copies: 9, size: 0.2, vary: 0.2}
        - {lamp: "143,66 ~ 6,6", paint: "#ff9c40", strength: 0.5, halo: 0.3}
      depth: 300
      haze: 0.45
    - {fog: ["96,62 ~ 28,4", "162,63 ~ 26,3.6", "128,59 ~ 30,2.4", "112,68 ~ 14,4"], paint: "#94acd4", shade: "#40548a", soft: 2.4, grain: 3.2, stretch: 4, edge: 1, relief: 0.5, depth: 335, seed: 2}
    - draw:
        - {land: "-5,52 26,56 56,61 74,60 84,57 90,58.5 98,66 114,76", paint: "#404c64", moss: leaf, texture: slopes, grain: 7, ragged: 0.7}
        - {use: pine, along: "0,54 26,57 56,62 79,60", copies: 90, size: 0.42, vary: 0.4}
        - {use: pine, over: "64,68 ~ 38,6", copies: 280, size: 0.45, vary: 0.35}
        - {use: pine, along: "92,61 99,68 110,75", copies: 22, size: 0.42, vary: 0.4}
        - {use: lit-beacon, at: [86, 58], size: 0.42}
      depth: 200
      haze: 0.16
      mist: [62, 82]
    - {fog: ["-20,78! 40,79 80,75 104,71 126,74 150,72 190,64! 190,110! -20,110!"], paint: "#8ca4cc", shade: "#384c7c", soft: 3.6, grain: 5, stretch: 3.2, edge: 1, relief: 0.55, depth: 190, seed: 4}
    - draw:
        - {block: "148,96 154,78 159,70 161,65 171,64.4 174,69 184,73 184,96", paint: rock, moss: leaf, texture: rock, grain: 4, ragged: 0.7, round: 1.5}
        - {use: dark-beacon, at: [166, 65.4], size: 0.62}
        - {use: dead-tree, at: [175, 70], size: 0.6, tilt: 12}
        - {use: bird, over: "158,41 ~ 6,4", copies: 5, size: 0.5, vary: 0.3, sway: 25}
      depth: 120
      haze: 0.1
      light: 0.8
    - {fog: ["110,94! 136,84 156,78 172,73 192,70! 192,112! 110,112!"], paint: "#a8bcdc", shade: "#384c78", soft: 3.4, grain: 7, stretch: 2.4, slant: -0.15, edge: 1, relief: 0.6, depth: 100, seed: 6}
    - {fog: ["-30,-30! 70,-30! 70,50 84,130! -30,130!"], paint: "#060a1c", soft: 20, billow: 0, edge: 0.85, alpha: 0.74, depth: 900}
    - draw:
        - {land: "-5,80 24,85 56,88 86,86 110,85 128,85.4 135,87! 131,93 136,104", paint: rock, foot: rock*0.5, texture: rock, grain: 4, ragged: 0.6, round: 1.2}
        - {shape: "-5,79! 24,84.6 56,87.4 86,85.5 110,84.5 128,85 134,86.6! 120,89 100,90.5 70,97 -5,104!", paint: leaf*1.1, foot: leaf*0.3, texture: turf, ragged: 0.5, facing: [0, -0.6], cast: 1}
        - {use: boulder, at: [82, 88], size: 1.2}
        - {use: party, at: [110, 87], size: 1.25}
        - {use: grass, along: "66,90 90,88.6 112,89 132,87.6", copies: 54, size: 0.9, vary: 0.45}
      light: 0.75
    - draw:
        - {use: fir, along: "-2,94 12,99 30,103 56,107", copies: 7, size: [3.8, 4.2], grow: 0.45, vary: 0.2}
      depth: -60
      light: 0.3
