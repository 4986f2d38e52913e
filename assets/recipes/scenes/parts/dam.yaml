# The Sluicemen's works, and what they covered. A scene names `stone`, `roof`, `pane`, `leaf` and `foam`.

# A gable with no roof behind it, 14 wide and 21 high.
drowned-gable:
  - {block: "7,-11 16,-10 15,-7 17,-6 17,2 7,2", paint: stone*0.7, moss: leaf, texture: stone, grain: 1, facing: [0.6, 0], ragged: 0.3}
  - {block: "1,-20 9,-10", to: "9,-18 16,-10", count: 4, width: 0.45, paint: "#302820"}
  - {block: "-7,2 -7,-11 -1.4,-19 -1.4,-22 1.2,-22 1.2,-19 4,-15.6 4.4,-13 7,-11 7,2", paint: stone, moss: leaf, texture: stone, grain: 1, ragged: 0.25, cast: 0.6}
  - {use: arch, at: [-2.6, 1], size: 1.3, colours: {pane: "#0c1418"}}
  - {block: "2,-6 4.8,-2.8", paint: pane, glow: 1}
  - {block: "-1.2,-14 1.2,-11", paint: "#0c1418"}
  - {shape: "0,0 0.2,2 0,5", along: "-6.6,-11 -2,-18 6.6,-11", copies: 9, vary: 0.5, width: [0.8, 0.5, 0.05], paint: leaf}

# In the picture's own units.
dam-gorge:
  - {block: "-5,8 10,12 22,22 30,40 40,62 54,90 -5,100", paint: "#687078", moss: leaf, texture: rock, grain: 7, ragged: 1.2, facing: [0.4, -0.1], cast: 3}
  - {block: "190,4 172,12 162,24 156,44 146,64 132,90 190,100", paint: "#687078", moss: leaf, texture: rock, grain: 7, ragged: 1.2, facing: [-0.4, -0.1], cast: 3}
  - {use: pine, along: "-2,10 10,13 21,23", copies: 8, size: 1.1, vary: 0.3}
  - {use: pine, along: "186,7 173,13 163,24", copies: 8, size: 1.1, vary: 0.3}

great-dam:
  - {block: "14,31 170,31 150,90 34,90", paint: stone, foot: stone*0.6, moss: stone*0.7, texture: stone, grain: 2}
  - {stain: "0,0 0.3,12 0,30", along: "26,34 160,34", copies: 26, vary: 0.6, width: [2, 1.4, 0.1], paint: leaf*0.7, alpha: 0.45, soft: 0.5}
  - {use: arch, along: "44,47 140,47", copies: 5, size: [2.2, 1.9], colours: {pane: "#0c141c"}}
  - {block: "-2,33 2,33 3,58 4.6,60 5.6,90 -5.6,90 -4.6,60 -3,58", along: "56,0 128,0", copies: 4, paint: stone*1.15, foot: stone*0.7, moss: leaf, texture: stone, grain: 1.6, round: 0.9, cast: 2}
  - {block: "14,29.6 170,33", paint: stone*1.25, texture: stone, grain: 1.4, cast: 1.6}
  - {block: "-1,27.8 1,30", along: "20,0 166,0", copies: 36, paint: stone*1.15, round: 0.2}
  - {shape: "92,61 ~ 6.6,6.6", width: 1.2, paint: "#b89850", round: 0.4, cast: 0.5}
  - {block: "92,54.6 92,67.4", width: 0.7, paint: "#b89850"}
  - {block: "86.4,57.8 97.6,64.2", width: 0.7, paint: "#b89850"}
  - {block: "97.6,57.8 86.4,64.2", width: 0.7, paint: "#b89850"}
  - {use: arch, at: [92, 88], size: [4.6, 3.2], colours: {pane: "#081018"}}
  - {block: "82,17 102,31", paint: stone*1.15, texture: stone, grain: 1.3, cast: 1}
  - {block: "0,5 3,11 12.6,17.6 0,17.6", half: true, at: [92, 0], paint: roof, texture: tiles, grain: 1, facing: [0, -0.5], cast: 1}
  - {use: lancet, along: "86,28 98,28", copies: 3, size: [1.3, 1.7]}

# Falls 40 from its lip.
dam-fall:
  - {shape: "-2.6,0! 2.6,0! 3.6,18 5,42! -5,42! -3.6,18", paint: foam*0.6, foot: foam, glow: 0.75, alpha: 0.8, ragged: 0.3}
  - {shape: "-2.4,0 -3.2,16 -4.6,42", to: "2.4,0 3.2,16 4.6,42", count: 9, wild: 0.6, width: [0.1, 0.45, 0.2], paint: foam, glow: 1, alpha: 0.7}
