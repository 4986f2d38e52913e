hare-light:
  sun: {at: [20, 14], paint: "#e0c080", glow: 0.4, reach: 34, front: 0.36}
  ambient: "#808ca4"
  air: "#788498"
  vignette: 0.35
  colours: {flame: "#ffa848", stone: "#94908c", chalk: "#e4dcc8", leaf: "#587444", reed: "#78884c", foam: "#e0f4f0"}
  layers:
    - {sky: {0: "#303850", 22: "#586480", 42: "#a8a8a4"}}
    - {fog: ["150,8 ~ 60,13", "70,3 ~ 36,7"], paint: "#8c90a4", shade: "#242a40", soft: 4, grain: 9, stretch: 2.2, billow: 1.3, edge: 0.5, seed: 12, depth: 400}
    - {draw: [{use: far-peaks, at: [0, -16]}], depth: 400, haze: 0.6}
    - draw:
        - {use: pine, along: "0,37 40,38 76,40", copies: 26, size: 0.7, vary: 0.4}
        - {use: pine, along: "146,36 184,33", copies: 14, size: 0.8, vary: 0.4}
        - {land: "-5,36 40,37 80,39 106,36 126,35 190,32", paint: leaf, texture: turf, ragged: 0.4}
        - {use: dark-beacon, at: [120, 36.6], size: 0.84}
        - {block: "-5,38 30,39.6 62,41 96,40 140,38.6 190,35 190,90 -5,90", paint: chalk*0.85, moss: chalk*0.66, texture: rock, grain: 4.5, ragged: 0.5}
        - {use: bench, at: [92, 50]}
        - {use: bench, at: [95, 60], size: [-0.96, 1]}
        - {use: bench, at: [88, 70], size: [0.94, 1]}
        - {use: arch, at: [66, 49], size: [2.2, 1.4], colours: {pane: "#141820"}}
        - {use: arch, at: [112, 59.4], size: [2.4, 1.3], colours: {pane: "#141820"}}
        - {use: ladder, at: [88, 60]}
        - {use: ladder, at: [136, 48.6]}
        - {use: ladder, at: [48, 69.4]}
        - {shape: "0,0 -0.4,3 -0.6,10! -1.6,11 -2,20! -2.6,21 -3,34", width: [0.6, 0.8, 1.1], along: "64.6,48 68.4,48", copies: 8, vary: 0.05, paint: "#88c8c8", foot: foam, glow: 0.9, alpha: 0.65, ragged: 0.12}
        - {shape: "0,0 0.4,3 0.6,10! 1.4,11 2,24", width: [0.6, 0.8, 1.1], along: "109.6,58.6 114.4,58.6", copies: 9, vary: 0.05, paint: "#88c8c8", foot: foam, glow: 0.9, alpha: 0.65, ragged: 0.12}
      depth: 100
      haze: 0.2
      air: "#98a4b4"
    - {water: 78, paint: "#00787c", ripple: 1.5}
    - {fog: ["92,90 ~ 120,13"], paint: "#188c90", shade: "#0c5868", soft: 1, billow: 0, alpha: 0.5, depth: 300}
    - {fog: ["63,78 ~ 9,2", "114,78 ~ 10,2"], paint: "#f0f8f4", soft: 1.2, grain: 2, stretch: 1.5, alpha: 0.9, depth: 100}
    - draw:
        - {use: terraces, at: [8, 46]}
        - {use: terraces, at: [182, 47], size: [-1, 1]}
        - {use: ladder, at: [20, 66]}
        - {use: ladder, at: [176, 67]}
      depth: 60
      waterline: "0,85"
    - draw:
        - {block: "140,94 141,56", width: 1.6, paint: "#684830", round: 0.4}
        - {block: "152,92 141,58 120,66 140,82", width: 0.9, paint: "#684830"}
        - {block: "120,66 120,76 117,79 123,79 120,76", width: 0.25, paint: "#403428"}
        - {block: "116,79 124,84", paint: chalk, round: 0.4, ragged: 0.1}
        - {block: "-4,-4 4,-4.4 4.4,4 -4,4", along: "84,88 98,91", copies: 2, sway: 16, vary: 0.2, paint: chalk, texture: rock, grain: 6, round: 0.7}
      depth: 40
      waterline: "0,90"
    - draw:
        - {block: "-5,82 22,83 50,85 52,93 62,94 64,104 -5,104", paint: chalk*0.6, foot: chalk*0.3, texture: rock, grain: 8, ragged: 0.3, round: 0.6}
        - {block: "-5,80 26,81 46,82.6 50,85.4 -5,84.6", paint: leaf*0.8, moss: chalk*0.5, facing: [0, -0.6], ragged: 0.3, cast: 0.8}
        - {use: party, at: [26, 83], size: 1.15}
        - {block: "160,104 162,90 171,89 172,78 190,76 190,104", paint: chalk*0.6, foot: chalk*0.3, texture: rock, grain: 8, ragged: 0.3, round: 0.8}
        - {use: grass, along: "173,78 184,77", copies: 5, size: 1.3, vary: 0.4}

pressing-house:
  sun: {at: [92, 20], paint: "#4c7890", glow: 0.1, front: 0.2}
  ambient: "#54484c"
  air: "#20282c"
  vignette: 0.5
  colours: {flame: "#ffa848", stone: "#788078", memory: "#ffc050", pane: "#38789c"}
  layers:
    - {sky: {0: "#081410"}}
    - draw:
        - {block: "-5,-5 190,78", paint: "#285c4c", moss: "#1c4438", texture: planks, grain: 5}
        - {use: lancet, at: [92, 56], size: [11, 10.6]}
        - {use: lancet, along: "66,50 118,50", copies: 2, size: [3.4, 7.6]}
        - {use: jar-case, along: "42,77 142,77", copies: 2, size: [0.95, 1.05]}
      depth: 24
    - {water: 77, paint: "#180c0c", ripple: 0.05}
    - draw:
        - {block: "-5,77 190,104", paint: "#80685c", texture: stone, grain: 7, horizon: 46, facing: [0, -0.6], alpha: 0.68}
        - {block: "78,82 106,82 126,104 58,104", paint: "#981c28", texture: turf, grain: 0.5, facing: [0, -0.5]}
        - {block: "-12.4,82 -31,104", at: [92, 0], width: [0.6, 1.2], paint: "#d8a848"}
        - {block: "12.4,82 31,104", at: [92, 0], width: [0.6, 1.2], paint: "#d8a848"}
        - {use: jar-case, along: "11,85 173,85", copies: 2, size: [1.1, 1.28]}
        - {use: press, at: [92, 84], size: 1.1}
      depth: 8
    - {rays: [92, 56], paint: "#ffb050", reach: 30, strength: 0.12}
    - draw:
        - {use: dwarf, at: [42, 96], size: 1.4}
        - {use: wizard, at: [54, 97], size: 1.45}
        - {use: ranger, at: [130, 97], size: [-1.45, 1.45]}
        - {use: knight, at: [143, 96], size: [-1.45, 1.45]}
        - {use: swag, along: "15,0 169,0", copies: 6}
      light: 1.6
      depth: -8

furnaces:
  sun: {at: [92, 84], paint: "#a03810", glow: 0.4, reach: 44, front: 0.1}
  ambient: "#504878"
  air: "#281830"
  vignette: 0.5
  colours: {flame: "#ffa848", stone: "#746c78", melt: "#ff8418"}
  layers:
    - {sky: {0: "#0c0818", 60: "#281020"}}
    - draw:
        - {block: "-5,-5 190,66", paint: stone, texture: stone, grain: 2.2}
        - {use: arch, along: "4,64 180,64", copies: 7, size: [7, 9], colours: {pane: "#180c1c"}}
        - {use: furnace, along: "42,64 142,64", copies: 2, size: [0.72, 0.85]}
      depth: 50
      haze: 0.25
    - {fog: ["92,14 ~ 110,12"], paint: "#4c2c40", shade: "#140c20", soft: 6, grain: 10, stretch: 2, alpha: 0.75, edge: 1, depth: 50}
    - draw:
        - {lamp: "92,36 ~ 26,26", paint: melt, strength: 0.35, halo: 0.06}
        - {block: "-5,63 190,104", paint: stone, foot: stone*0.6, texture: cobbles, grain: 6, horizon: 40, facing: [0, -0.6]}
        - {use: furnace, at: [92, 68], size: 1.2}
        - {use: channel, at: [92, 0]}
        - {use: channel, at: [92, 0], size: [-1, 1]}
        - {block: "84,67 100,67 112,104 72,104", paint: stone*0.5, texture: stone, round: 0.6}
        - {block: "86,66 98,66 107,104 77,104", paint: "#ffb840", foot: "#ff6810", glow: 1.15, texture: cobbles, grain: 4, horizon: 40, ragged: 0.2}
        - {shape: "0,0 ~ 1.5,0.4", over: "92,92 ~ 11,9", copies: 20, vary: 0.7, paint: "#802008", glow: 0.8, ragged: 0.25}
        - {lamp: "0,0 ~ 14,14", along: "92,76 92,96", copies: 2, paint: melt, strength: 0.5, halo: 0.12}
        - {use: sluice, at: [50, 78], size: 0.9}
        - {use: sluice, at: [134, 78], size: 0.9}
        - {shape: "0,0 ~ 0.1,0.22", over: "92,56 ~ 70,34", copies: 110, vary: 0.7, sway: 35, paint: "#ffa040", glow: 1.7}
      depth: 10
    - draw:
        - {use: dwarf, at: [48, 96], size: 1.4}
        - {use: knight, at: [61, 94], size: 1.4}
        - {use: wizard, at: [124, 94], size: [-1.4, 1.4]}
        - {use: ranger, at: [137, 96], size: [-1.4, 1.4]}
        - {lamp: "0,0 ~ 14,14", along: "70,86 114,86", copies: 2, paint: melt, strength: 0.6, halo: 0}
      light: 1.4
    - draw:
        - {shape: "-5,104! -5,-5! 60,-5! 26,6 11,28 9,60 10,104!", paint: stone*0.7, texture: stone, grain: 4, round: 2}
        - {shape: "189,104! 189,-5! 124,-5! 158,6 173,28 175,60 174,104!", paint: stone*0.7, texture: stone, grain: 4, round: 2}
        - {use: chain, along: "62,-8 122,-2", copies: 2, size: 1.1}
        - {use: chain, along: "26,4 156,2", copies: 2, size: 1.2}
        - {shape: "0,0! 5,0! 5.4,4 3,8 0,8.6", half: true, along: "26,39 156,37", copies: 2, paint: "#484050", round: 1.6}
        - {shape: "0,0 ~ 4.6,0.7", along: "26,39 156,37", copies: 2, paint: melt, glow: 1.5}
      depth: -10

owl-light:
  sun: {at: [40, 14], paint: "#90e0d8", glow: 0.25, reach: 40, front: 0.3}
  ambient: "#506898"
  air: "#344c7c"
  colours: {flame: "#ffa848", stone: "#787c90", rock: "#404860", snow: "#e0ecfc", leaf: "#28444c"}
  layers:
    - {sky: {0: "#060c28", 30: "#142858", 60: "#38608c"}, stars: 420}
    - {fog: ["-10,34! 30,20 70,24 110,8 150,12 196,0! 196,10 150,22 110,20 70,33 30,31"], paint: "#48e0a8", shade: "#3878b0", soft: 4, grain: 30, stretch: 0.07, billow: 0.7, edge: 1.2, alpha: 0.5, depth: 900}
    - draw: [{land: "-5,52 12,38! 30,52 48,42! 70,58 130,56 150,40! 162,48 176,33! 190,46", paint: snow, moss: rock*2, texture: slopes, grain: 9, ragged: 1.1}]
      depth: 400
      haze: 0.45
      mist: [50, 72]
    - draw:
        - {block: "50,90 72,68 82,56 126,55 134,64 146,72 170,92", paint: rock, moss: snow, texture: rock, grain: 6, ragged: 0.9, round: 2}
        - {use: lit-beacon, at: [105, 52], size: 1.05}
        - {block: "-1.1,-2.4 1.1,0.4", along: "86,48 124,48", copies: 11, paint: stone, texture: stone, grain: 1}
        - {block: "84,48 126,48 128,60 82,60", paint: stone, texture: stone, grain: 1.3, barrel: true}
        - {shape: "0,0 ~ 1.4,0.5", along: "86,45.5 124,45.5", copies: 11, paint: snow}
        - {use: turret, along: "83,60 127,60", copies: 2}
        - {use: arch, at: [105, 60], size: [2.2, 1.7], colours: {pane: "#ff9838"}}
        - {shape: "76,62! 84,58.6 104,59.4 128,58.4 136,65! 120,63 100,66 88,63", paint: snow, ragged: 0.6, round: 0.8, cast: 0.8}
        - {shape: "104,60 96,67 112,73 90,82", width: [3, 4, 6, 8], paint: snow*0.9, ragged: 0.4, facing: [0, -0.5]}
        - {use: torchbearer, along: "100,64 97,68 111,73 96,80", copies: 8, size: 0.34, grow: 1.6, vary: 0.1}
        - {block: "74,68 86,47", width: 0.4, paint: "#30241c"}
        - {block: "76.4,68 88.4,47", width: 0.4, paint: "#30241c"}
        - {block: "0,0 2.4,0", along: "75,66 85,48.6", copies: 10, width: 0.3, paint: "#30241c"}
      depth: 80
      haze: 0.06
    - {fog: ["30,76 ~ 50,7", "166,78 ~ 40,7"], paint: "#98b4dc", shade: "#486498", soft: 4, grain: 6, slant: 0.12, edge: 1, alpha: 0.85, depth: 70}
    - draw:
        - {land: "-5,78 30,80 80,85 130,85 190,79", paint: snow, foot: snow*0.65, moss: snow*0.8, grain: 8, round: 2, ragged: 0.3}
        - {use: fir, along: "166,84 184,88", copies: 3, size: [2.2, 2.8], grow: 1.6}
        - {use: catapult, at: [26, 86], size: 1.2}
        - {use: guardsman, along: "50,87 150,88", copies: 17, size: 0.7, vary: 0.1}
        - {use: torchbearer, along: "58,93 146,94", copies: 6, size: 0.9, vary: 0.12}
        - {use: guardsman, along: "8,103 70,105", copies: 6, size: 1.3, vary: 0.1}
        - {shape: "30,48 48,32 68,27", width: [0, 0.5, 1.8], paint: "#ff7828", glow: 1.2, soft: 0.4, alpha: 0.75}
        - {shape: "68,27 ~ 1.3,1.2", paint: "#ffc860", glow: 2.2, ragged: 0.2}
        - {shape: "164,62 152,42 138,34", width: [0, 0.4, 1.3], paint: "#ff7828", glow: 1.2, soft: 0.4, alpha: 0.75}
        - {shape: "138,34 ~ 1,0.9", paint: "#ffc860", glow: 2.2, ragged: 0.2}
    - draw: [{shape: "0,0 ~ 0.28,0.14", over: "92,50 ~ 110,66", copies: 520, vary: 0.8, tilt: 30, paint: snow, glow: 0.9, alpha: 0.75}]

lost-village:
  sun: {at: [120, 20], paint: "#fff8e8", glow: 0.08, reach: 50, front: 0.12}
  ambient: "#b0b0b8"
  air: "#dcdad4"
  vignette: 0.16
  colours: {flame: "#e08830", stone: "#8c8884", roof: "#98604c", leaf: "#6c7860", reed: "#8c8868", pane: "#484c54"}
  layers:
    - {sky: {0: "#c4c8cc", 40: "#e0ded8", 70: "#dcdad4"}}
    - draw:
        - {use: chapel, at: [124, 62], size: 0.75, colours: {pane: "#000000"}}
        - {use: hovel, along: "66,56 104,54", copies: 3, size: 1.1, vary: 0.2}
        - {use: broadleaf, along: "20,60 172,56", copies: 2, size: 2.4}
      depth: 300
      haze: 0.72
      mist: [38, 60]
    - draw:
        - {use: hovel, along: "30,68 74,66", copies: 3, size: 1.6, vary: 0.15}
        - {use: hovel, at: [106, 66], size: [-1.3, 1.3]}
      depth: 200
      haze: 0.52
      mist: [54, 70]
    - draw:
        - {use: hovel, at: [160, 82], size: [-2.7, 2.8]}
        - {use: well, at: [128, 80], size: 1.05}
        - {cut: "176,52 ~ 16,14", soft: 3, ragged: 3}
        - {block: "-1,-0.6 1,0.6", over: "172,48 ~ 14,12", copies: 36, vary: 0.6, sway: 60, size: 0.7, paint: roof, alpha: 0.6}
      depth: 100
      haze: 0.3
      mist: [68, 86]
    - draw:
        - {land: "-5,76 60,75 120,83 190,88", paint: leaf, moss: reed, facing: [0, -0.4]}
        - {shape: "98,74! 106,74! 104,86 118,104! 58,104! 84,86", paint: "#9c948c", texture: cobbles, grain: 3.4, horizon: 60, ragged: 0.5}
      depth: 10
      haze: 0.1
      mist: [104, 74]
    - {fog: ["92,76 ~ 110,3", "170,92 ~ 40,7"], paint: "#f0eee8", shade: "#ccccd0", soft: 4, grain: 8, alpha: 0.75, edge: 1.1, depth: 200}
    - draw:
        - {use: party, at: [94, 88], size: 0.95}
      haze: 0.25
      depth: 10
    - draw:
        - {use: fingerpost, at: [36, 97], size: 2.9, tilt: -4}
        - {cut: "62,42 ~ 8,8", soft: 2.4, ragged: 2}
        - {block: "-0.6,-0.3 0.6,0.3", over: "64,40 ~ 11,5", copies: 30, vary: 0.7, sway: 50, paint: "#94846c", alpha: 0.55}
        - {use: boulder, at: [24, 99], size: 1.8}
        - {use: grass, along: "0,99 54,101", copies: 22, size: 2.2, vary: 0.5}
      depth: -30
      light: 0.85

the-unremembered:
  sun: {at: [92, 4], paint: "#b8b0e0", glow: 0.3, reach: 34, front: 0.35}
  ambient: "#7478a0"
  air: "#383058"
  vignette: 0.6
  colours: {flame: "#ffa848", stone: "#787488", rock: "#484458", leaf: "#303440", reed: "#484858", pale: "#d0d0e4", hollow: "#201838"}
  layers:
    - {sky: {0: "#06040e", 50: "#140c28", 84: "#38183c"}, stars: 200}
    - {draw: [{use: far-peaks, at: [0, 26]}], depth: 400, haze: 0.3, light: 0.4}
    - {fog: ["92,-4 112,4 120,24 146,30 166,48 168,72! 150,56 130,56 124,72 140,92! 44,92! 60,72 54,56 34,56 16,72! 18,48 38,30 64,24 72,4"], paint: "#a4a8c8", shade: "#302c58", soft: 4, grain: 9, stretch: 1, billow: 1.2, edge: 0.7, depth: 100, seed: 2}
    - draw:
        - {use: lost-face, along: "24,54 45,36", copies: 2, size: [0.7, 0.9], grow: 1.3, tilt: -24}
        - {use: sleeping-face, along: "33,42 58,33", copies: 2, grow: 1.4, tilt: -18, sway: 16}
        - {use: sleeping-face, along: "160,53 140,37", copies: 2, size: 0.85, grow: 1.3, tilt: 24}
        - {use: lost-face, along: "152,43 127,32", copies: 2, size: [0.8, 1], grow: 1.4, tilt: 14, sway: 16}
        - {use: lost-face, along: "56,48 76,68 104,62 126,47", copies: 5, size: 0.75, sway: 30, vary: 0.15}
        - {use: sleeping-face, along: "66,58 92,72 117,60", copies: 4, size: 0.75, sway: 30, vary: 0.1}
      depth: 100
      haze: 0.4
    - draw:
        - {use: sleeping-face, at: [72, 43], size: 1.6, tilt: -16}
        - {use: lost-face, at: [112, 44], size: 1.5, tilt: 14}
        - {use: sleeping-face, at: [90, 57], size: 1.1, tilt: 5}
        - {use: lost-face, at: [75, 20], size: 1.4, tilt: -26}
        - {use: sleeping-face, at: [111, 21], size: 1.45, tilt: 24}
      depth: 100
      haze: 0.22
    - {fog: ["60,54! 76,50 92,46 110,52 126,52! 110,57 92,52 76,56", "30,48! 46,40 64,38! 48,46", "154,48! 138,40 120,38! 136,46", "70,28! 92,32 114,27! 92,38"], paint: "#a8a0c8", shade: "#484070", soft: 2, grain: 5, stretch: 1.6, billow: 1.4, edge: 1, alpha: 0.75, depth: 100, seed: 5}
    - {draw: [{use: lost-face, at: [92, 24], size: 3.1}], depth: 100, light: 1.25}
    - {fog: ["74,18! 78,2 92,-3 106,2 110,18! 102,7 92,5 82,7", "16,62! 22,52 32,60! 24,66", "168,62! 162,52 152,60! 160,66"], paint: "#a4a8c8", shade: "#585488", soft: 2.4, grain: 5, stretch: 1, billow: 1.3, edge: 1, alpha: 0.85, depth: 100}
    - draw:
        - {use: fog-hand, at: [26, 62]}
        - {use: fog-hand, at: [158, 62], size: [-1, 1]}
      depth: 60
      haze: 0.25
    - {fog: ["-20,84! 40,86 92,76 144,86 204,84! 204,112! -20,112!"], paint: "#8078a8", shade: "#241c44", soft: 4, grain: 7, stretch: 2.4, edge: 1, depth: 8, seed: 7}
    - draw:
        - {block: "56,104 68,95 76,92 108,92 118,96 130,104", paint: rock, texture: rock, grain: 4, ragged: 0.6, round: 1}
        - {use: party, at: [91, 93], size: 0.85}
        - {lamp: "92,86 ~ 14,14", paint: flame, strength: 0.45, halo: 0.3}
      light: 0.45
