eel-trap:
  sun: {at: [138, 34], paint: "#e8c080", glow: 0.5, reach: 40, front: 0.45}
  ambient: "#8898b0"
  air: "#b8bca8"
  vignette: 0.2
  colours: {flame: "#c89850", stone: "#a09888", roof: "#8c7444", leaf: "#547c3c", reed: "#88984c", pane: "#283040", withy: "#b08848", coat: "#386c88", skin: "#bc8860"}
  layers:
    - {sky: {0: "#3868a0", 26: "#80a8bc", 50: "#ecd8a8"}}
    - {fog: ["30,14 ~ 44,5", "150,12 ~ 40,4", "92,28 ~ 34,2.4"], paint: "#fcecd0", shade: "#90a0bc", soft: 2.6, grain: 6, stretch: 3.4, billow: 1.2, edge: 0.45, seed: 4, depth: 600}
    - draw:
        - {land: "-5,44 30,41 70,48 110,49 150,45 190,42", paint: leaf, texture: slopes, grain: 8, ragged: 0.5}
        - {use: broadleaf, along: "0,54 90,55 184,54", copies: 30, size: 0.75, vary: 0.4}
      depth: 300
      haze: 0.5
    - {water: 55, paint: "#305c68", ripple: 0.9}
    - draw:
        - {shape: "-8,56 40,55.6 84,58 100,62 70,66 30,70 -8,72", paint: "#a08c68", foot: "#6c5838", texture: cobbles, grain: 2.4, horizon: 44, facing: [0, -0.6], ragged: 0.4}
        - {shape: "-8,55 30,54.6 62,57 50,61 -8,63", paint: leaf*1.2, texture: turf, facing: [0, -0.5], ragged: 0.5}
        - {use: broadleaf, along: "4,60 52,58", copies: 3, size: 2, vary: 0.2}
        - {use: hovel, at: [38, 61], size: 1.5}
        - {use: reeds, along: "0,65 62,61", copies: 16, size: 0.55, vary: 0.3}
        - {use: heron, at: [84, 63], size: 0.7}
      depth: 80
      haze: 0.15
    - draw:
        - {block: "0,0 0.4,-40", along: "98,84 178,86", copies: 5, width: 2, paint: "#6c543c", foot: "#283820", round: 0.6, ragged: 0.15}
        - {block: "94,46 184,47.6", width: 2, paint: "#7c6040", round: 0.5, cast: 0.6}
        - {block: "94,71 184,73", width: 1.6, paint: "#54482c", round: 0.5}
        - {block: "0,0 0,8", along: "108.4,46 168.4,47.4", copies: 4, width: 0.35, paint: "#c8b080"}
        - {use: eel-buck, along: "108.4,53 168.4,54.6", copies: 4, sway: 4}
        - {use: bird, over: "80,22 ~ 14,7", copies: 5, vary: 0.4, sway: 25}
      waterline: "0,83"
      light: 1.15
    - draw:
        - {land: "-5,80 24,81 56,86 84,94 104,104", paint: "#988058", foot: "#54442c", texture: cobbles, grain: 5, horizon: 50, ragged: 0.4, facing: [0, -0.6]}
        - {use: boulder, along: "70,93 84,98", copies: 2, size: 1.1, vary: 0.3}
        - {shape: "44,93.4 ~ 14,1.2", paint: "#000000", soft: 0.6, alpha: 0.45}
        - {use: ranger, at: [37, 93], size: 2.1}
        - {use: child, at: [50, 93], size: 2.3}
        - {use: measuring-pole, at: [54.4, 93], size: 1.1}
        - {use: grass, along: "0,84 14,92 20,102", copies: 16, size: 1.6, vary: 0.4}
        - {use: reeds, along: "-4,104 14,108", copies: 6, size: 2.2, vary: 0.25, sway: 8}
        - {use: bulrush, along: "168,108 188,104", copies: 6, size: 1.6, vary: 0.25, sway: 8}
      depth: -40

dry-mill:
  sun: {at: [26, 40], paint: "#f8a858", glow: 0.55, reach: 44, front: 0.42}
  ambient: "#787098"
  air: "#b88878"
  colours: {flame: "#ffa848", stone: "#988c80", roof: "#84503c", leaf: "#546834", reed: "#988c48", pane: "#282438", coat: "#386c88", skin: "#bc8860"}
  layers:
    - {sky: {0: "#282c60", 24: "#845c84", 42: "#e89060", 54: "#f8c878"}}
    - {fog: ["40,18 ~ 50,4", "150,10 ~ 44,5", "70,32 ~ 36,2"], paint: "#f8b088", shade: "#584070", soft: 2.4, grain: 6, stretch: 4, billow: 1.3, edge: 0.5, seed: 7, depth: 600}
    - draw:
        - {land: "-5,50 26,52 60,46 100,43 150,47 190,41", paint: leaf, texture: slopes, grain: 8, ragged: 0.5}
        - {use: broadleaf, along: "0,60 184,59", copies: 26, size: 0.9, vary: 0.4}
        - {use: cottage, along: "44,60 70,60", copies: 3, size: 0.8, vary: 0.2}
      depth: 300
      haze: 0.45
    - draw:
        - {land: "-5,60 90,59.6 190,60", paint: "#a08458", foot: "#58402c", texture: cobbles, grain: 8, horizon: 46, facing: [0, -0.6]}
        - {shape: "64,76 ~ 24,3", paint: "#382c24", ragged: 0.9}
        - {shape: "64,76 ~ 21,2.2", paint: "#f0a868", foot: "#845c84", glow: 0.75, ragged: 0.8}
        - {use: reeds, along: "0,63 84,62", copies: 20, size: 0.5, vary: 0.4}
        - {use: post, along: "8,72 30,67", copies: 5, size: 1.3, grow: 0.7, sway: 8}
      depth: 60
    - draw:
        - {use: broadleaf, at: [178, 66], size: 3.2}
        - {block: "82,62 190,60 190,80 82,75", paint: stone*0.85, foot: "#384028", moss: leaf, texture: stone, grain: 1.8, ragged: 0.2}
        - {block: "146,38 176,62", paint: stone, texture: stone, grain: 1.6}
        - {block: "144,39 150,26 172,26 179,39", paint: roof, texture: tiles, grain: 1.1, facing: [0, -0.5], cast: 1}
        - {use: window, along: "160,51 169,51", copies: 2, size: 1.4}
        - {use: house, at: [134, 61], size: 1.5}
        - {use: arch, at: [160, 78], size: [3.4, 1.9], colours: {pane: "#0c1c1c"}}
        - {lamp: "160,75 ~ 8,6", paint: "#60f0c0", strength: 0.5, halo: 0.25}
        - {use: water-wheel, at: [108, 58], size: 1.05}
        - {use: bird, over: "96,20 ~ 12,6", copies: 5, vary: 0.4, sway: 25}
      light: 1.15
    - draw:
        - {land: "-5,87 24,89 54,94 76,104", paint: leaf*0.8, texture: turf, ragged: 0.5, facing: [0, -0.5]}
        - {use: party, at: [28, 95], size: 1.25}
        - {use: child, at: [51, 97], size: 1.4}
        - {use: measuring-pole, at: [53.6, 97], size: 0.7}
        - {use: grass, along: "0,95 30,99 68,102", copies: 24, size: 1.3, vary: 0.4}
        - {use: reeds, along: "160,108 188,102", copies: 10, size: 2, vary: 0.25, grow: 1.4, sway: 8}
      depth: -40
      light: 0.7

first-gate:
  sun: {at: [92, 20], paint: "#287868", glow: 0.3, reach: 44, front: 0.3}
  ambient: "#405870"
  air: "#102830"
  vignette: 0.5
  colours: {flame: "#ffa848", stone: "#78848c", leaf: "#385440", wisp: "#70f0c0", coat: "#30383c", skin: "#c8c4a0", hair: "#202428"}
  layers:
    - {sky: {0: "#040c10", 60: "#0c2028"}}
    - draw:
        - {block: "-5,-5 190,74", paint: stone, moss: leaf, texture: stone, grain: 2.6}
        - {use: arch, along: "18,58 166,58", copies: 2, size: [6, 7], colours: {pane: "#040c10"}}
        - {shape: "62,74! 62,34 72,14 92,7 112,14 122,34 122,74!", paint: stone*1.25, texture: stone, grain: 3.4, round: 1, cast: 1}
        - {shape: "68,74! 68,36 76,19 92,13 108,19 116,36 116,74!", paint: "#040c10"}
        - {block: "68,28 116,74", paint: "#6c5438", foot: "#28382c", moss: leaf, texture: planks, grain: 4}
        - {block: "68,0 116,0", along: "0,31 0,67", copies: 4, width: 2, paint: "#484c54", round: 0.5, cast: 0.8}
        - {shape: "92,49 ~ 7,7", width: 1.3, paint: "#c8a050", round: 0.4, cast: 0.5}
        - {block: "-5,44 5,54", at: [92, 0], width: 1, paint: "#c8a050"}
        - {block: "5,44 -5,54", at: [92, 0], width: 1, paint: "#c8a050"}
        - {use: chain, along: "78,-2 106,-2", copies: 2}
        - {shape: "0,0 1,4 1.4,14 1.4,26", along: "71,47 112,48", copies: 7, vary: 0.3, width: [0.2, 0.4, 0.7], paint: "#a8e0e0", glow: 0.7, alpha: 0.55}
        - {lamp: "92,44 ~ 34,30", paint: wisp, strength: 0.3, halo: 0.04}
      depth: 40
    - {water: 74, paint: "#06181c", ripple: 0.8}
    - draw:
        - {use: water-wheel, along: "46,48 138,48", copies: 2, size: 0.62}
        - {block: "-5,62 60,62 60,78 -5,92", paint: stone*0.9, moss: leaf, texture: stone, grain: 2.2}
        - {block: "189,62 124,62 124,78 189,92", paint: stone*0.9, moss: leaf, texture: stone, grain: 2.2}
        - {use: man, at: [31, 62], size: 1.7}
        - {use: man, at: [153, 62], size: [-1.7, 1.7]}
        - {use: lantern, along: "24,38 160,38", copies: 2, size: 2, colours: {flame: "#70f0c0"}}
        - {block: "0,-5 0,38", along: "24,0 160,0", copies: 2, width: 0.25, paint: "#202428"}
      depth: 15
    - {fog: ["92,76 ~ 60,3"], paint: "#68b8a8", shade: "#183838", soft: 2, grain: 4, stretch: 3, alpha: 0.5, depth: 20}
    - draw:
        - {land: "-5,97 50,93 92,91 134,93 190,97", paint: stone*0.8, texture: cobbles, grain: 5, horizon: 60, facing: [0, -0.6], ragged: 0.3}
        - {use: party, at: [92, 96], size: 1.45}
        - {lamp: "92,88 ~ 24,14", paint: flame, strength: 0.4, halo: 0.06}
      depth: -20

brick-hall:
  sun: {at: [92, 56], paint: "#2878a8", glow: 0.35, reach: 34, front: 0.15}
  ambient: "#484c68"
  air: "#142438"
  vignette: 0.5
  colours: {flame: "#ffa848", brick: "#9c6450", leaf: "#385440", cold: "#70c8f8"}
  layers:
    - {sky: {0: "#040810", 40: "#103858", 66: "#58b0d8"}}
    - draw:
        - {block: "-5,-5 190,68", paint: brick, moss: leaf, texture: stone, grain: 1}
        - {cut: "76,70! 76,50 81,41 92,37 103,41 108,50 108,70!"}
        - {block: "0,36 0,68", along: "79,0 105,0", copies: 8, width: 0.7, paint: "#202830"}
        - {block: "76,0 108,0", along: "0,48 0,59", copies: 2, width: 0.8, paint: "#202830"}
        - {shape: "92,30 ~ 3.4,3.4", width: 0.8, paint: "#c8a050", round: 0.3}
        - {block: "-2.4,27.6 2.4,32.4", at: [92, 0], width: 0.6, paint: "#c8a050"}
        - {block: "2.4,27.6 -2.4,32.4", at: [92, 0], width: 0.6, paint: "#c8a050"}
        - {lamp: "92,58 ~ 30,26", paint: cold, strength: 0.5, halo: 0.08}
      depth: 40
      haze: 0.2
    - {water: 67, paint: "#06141e", ripple: 0.8}
    - draw:
        - {block: "-5,-5 190,76", paint: brick, moss: leaf, texture: stone, grain: 1.6}
        - {cut: "54,80! 54,44 65,24 92,16 119,24 130,44 130,80!"}
        - {shape: "53,76 53,44 64.4,23 92,15 119.6,23 131,44 131,76", width: 3.4, paint: brick*1.25, texture: stone, grain: 1.6, round: 0.6}
        - {lamp: "92,62 ~ 44,36", paint: cold, strength: 0.25, halo: 0}
      depth: 20
      waterline: "0,75"
    - {fog: ["92,70 ~ 40,2.4"], paint: "#78b0d0", shade: "#183048", soft: 2, grain: 4, stretch: 3, alpha: 0.4, depth: 20}
    - draw:
        - {land: "-5,80 50,83 92,88 134,84 190,80", paint: "#78706c", texture: cobbles, grain: 6, horizon: 50, facing: [0, -0.6], ragged: 0.3}
        - {shape: "-5,104! -5,-5! 70,-5! 40,6 24,30 22,60 22,104!", paint: brick*0.85, texture: stone, grain: 2.6, round: 1.4}
        - {shape: "189,104! 189,-5! 114,-5! 144,6 160,30 162,60 162,104!", paint: brick*0.85, texture: stone, grain: 2.6, round: 1.4}
        - {use: chain, at: [140, 4], size: 1.2}
        - {use: barrel, at: [148, 91], size: 1.6}
        - {use: lantern, at: [44, 86], size: 3.4}
        - {lamp: "44,86 ~ 30,26", paint: flame, strength: 0.55, halo: 0.05}
      depth: -10
