# Pieces of particular places. A scene names `rock`, and `chalk`, `melt`, `snow` or `pale` where they are used.

# The first three are in the picture's own units.
beacon-crag:
  - {block: "126,110 130,70 137,62 143,64 148,73 156,76 163,90 174,110", paint: rock*0.8, texture: rock, grain: 6, ragged: 1, round: 2}
  - {block: "62,110 76,88 88,80 96,68 103,60 108,57.5 130,57 135,61 134,72 139,84 138,95 146,110", paint: rock, foot: rock*0.6, texture: rock, grain: 6.5, ragged: 0.9, round: 2.5, cast: 2}
  - {shape: "101,62! 107,57 120,56 131,56.6 135,61! 127,60 116,61.5 108,61", paint: leaf*1.4, texture: turf, ragged: 0.5, facing: [0, -0.6], cast: 0.8}
  - {block: "-2,0 2,0.9", along: "86,85 98,78 106,74 103,69 112,64 119,59.5", copies: 30, grow: 0.6, vary: 0.08, paint: stone*0.8, facing: [0, -0.5], cast: 0.7, ragged: 0.12}
  - {use: pine, along: "80,88 91,79 99,68", copies: 7, size: 1, vary: 0.2, grow: 0.7}
  - {use: pine, along: "141,67 148,77 156,80 160,89", copies: 7, size: 0.8, vary: 0.2}
  - {use: bush, along: "104,61 112,59", copies: 2, size: 0.7}
  - {use: bush, at: [131, 59], size: 0.8}

beacon-lookout:
  - {land: "-5,76 10,79 26,85 44,87 60,88.5 68,93 78,104", paint: rock*0.7, moss: leaf, texture: rock, grain: 6, ragged: 0.6, round: 1.5}
  - {shape: "-5,75! 10,78.5 26,84.5 44,86.5 60,88 66,91! 50,91.5 28,90 10,85 -5,84!", paint: leaf, texture: turf, ragged: 0.5, facing: [0, -0.6], cast: 1}
  - {use: fir, at: [4, 81], size: [4.6, 5.6]}
  - {use: fir, at: [17, 85], size: [3, 3.5]}
  - {use: party, at: [45, 88.6], size: 1.1}
  - {use: grass, along: "0,82 24,88 44,91 66,92.5", copies: 34, vary: 0.4}

far-peaks:
  - {land: "-5,56 10,50 22,44! 34,52 46,48! 62,57 80,53 92,56 110,52 136,55 152,45! 162,50 172,42! 190,52", paint: "#70788c", texture: slopes, grain: 9, ragged: 1.1}

# The quarry's near side, stepping down to the right from its origin.
terraces:
  - {use: terrace}
  - {use: terrace, at: [9, 10]}
  - {use: terrace, at: [19, 20]}
  - {use: terrace, at: [28, 30]}

terrace:
  - {block: "0,0 7,-2.6 7.4,12 0.6,14", paint: chalk*0.75, texture: rock, grain: 6, facing: [0.4, 0], ragged: 0.2}
  - {block: "-50,0 0,0 0.6,14 -50,14", paint: chalk, foot: chalk*0.68, moss: "#c0b090", texture: rock, grain: 9, ragged: 0.25}
  - {block: "0,0 0,8", along: "-48,0 -2,0", copies: 12, vary: 0.4, width: [0.35, 0.1], paint: "#484858", alpha: 0.4}
  - {block: "-9,-2.4 7,-2.6 0,0.3 -50,0.3 -50,-0.3 -9,-0.3", paint: chalk, moss: chalk*0.8, facing: [0, -0.6], ragged: 0.15, cast: 0.4}

# One step of a quarry, about the middle of its tread.
bench:
  - {block: "-110,-5 -70,-3.4 -68,-2 -30,-1.4 10,-1.2 44,-2 46,-3.4 110,-7 110,0 -110,0", paint: "#283048", soft: 1.2, alpha: 0.3}
  - {block: "-110,-2 -66,0 -30,1 14,1 50,0 110,-4 110,20 -110,20", paint: chalk*0.95, foot: chalk*0.5, moss: "#b8a888", texture: rock, grain: 7, ragged: 0.25}
  - {block: "0,0 0,8", along: "-100,-1 -30,2 14,2 100,-3", copies: 44, vary: 0.4, width: [0.3, 0.1], paint: "#484858", alpha: 0.4}
  - {block: "-110,-4.6 -68,-2.2 -30,-1 10,-1 46,-2.2 110,-6.6 110,-3.4 52,0.4 50,1.2 14,1.6 13,0.8 -30,1.2 -32,2 -64,0.8 -66,0 -110,-1.6", paint: chalk*0.9, moss: chalk*0.78, facing: [-0.2, -0.6], ragged: 0.2, cast: 0.5}
  - {block: "-1.6,-2.2 1.6,0.2", along: "-70,-1 0,0.4 70,-2", copies: 8, vary: 0.45, paint: chalk, round: 0.4, cast: 0.4}
  - {use: bush, along: "-84,-2 0,0.4 84,-3.4", copies: 6, size: 0.45, vary: 0.45}

ladder:
  - {block: "1,0 0.9,-11", both: true, width: 0.3, paint: "#5c4028", cast: 0.3}
  - {block: "-1,0 1,0", along: "0,-1 0,-10", copies: 7, width: 0.25, paint: "#5c4028"}

swag:
  - {shape: "-17,-2! 17,-2! 16,2 0,8.6 -16,2", paint: "#a02030", round: 1.4}
  - {shape: "-16,-1 0,2 16,-1", to: "-16,1 0,6.4 16,1", count: 3, width: [0, 1, 0], paint: "#480c18", soft: 0.25}
  - {shape: "-16,2 0,8.6 16,2", width: 0.7, paint: "#f0c058"}

# A branch of molten wax, running right from the middle of a floor.
channel:
  - {shape: "4,73 24,74 44,77 66,84 96,98", width: [4.6, 6, 9, 13], paint: stone*0.5, texture: stone, round: 0.6}
  - {shape: "50,63 46,68 32,74", width: [5, 4.6], paint: stone*0.5, texture: stone, round: 0.6}
  - {shape: "50,63 46,68 32,74", width: [4, 2.4], paint: "#ffc050", foot: melt, glow: 1.2, ragged: 0.15}
  - {shape: "4,73 24,74 44,77 66,84 96,98", width: [2.4, 3.6, 6, 9], paint: "#ffb840", foot: "#ff6010", glow: 1.25, texture: cobbles, grain: 4, horizon: 40, ragged: 0.2}
  - {lamp: "0,0 ~ 12,12", along: "26,73 50,78 80,89", copies: 3, paint: melt, strength: 0.5, halo: 0.1}

turret:
  - {block: "-3.4,-16 3.4,1", paint: stone, texture: stone, grain: 1.1, barrel: true, cast: 0.8}
  - {block: "0,-24 4.6,-15.6 0,-15", half: true, paint: snow, barrel: true, ragged: 0.15, cast: 0.8}
  - {block: "-0.4,-12 0.4,-9.4", paint: "#ffb850", glow: 1.4}

catapult:
  - {block: "-7,-2 0,-14 7,-2", width: 1.5, paint: "#74543c", round: 0.4}
  - {block: "-4,-7 4,-7", width: 1, paint: "#74543c"}
  - {block: "-11,-3 11,0.4", paint: "#5c4430", texture: planks, grain: 1.6}
  - {shape: "-11,-3.2 11,-3.2", width: 0.7, paint: snow, ragged: 0.2}
  - {block: "3,-10 -10,-26", width: [1.5, 0.6], paint: "#846044", round: 0.3}
  - {block: "1,-10 6,-10 6.6,-5 0.4,-5", paint: "#48404c", texture: stone, grain: 1, cast: 0.4}
  - {shape: "-10,-26 -13,-23 -13.4,-18", width: 0.25, paint: "#a08c68"}
  - {use: flamelet, at: [-13.4, -16.4], size: 2}

# Reaches down and to the right from its wrist.
fog-hand:
  - {shape: "-5,-6 -2,1 4,6", width: [4, 8, 9], paint: pale*0.8, soft: 1.4, round: 2, alpha: 0.75}
  - {shape: "2,1 12,1 20,5 25,11", to: "-2,4 1,13 6,19 12,22", count: 5, width: [3.4, 2.4, 1.6, 0.1], paint: pale, soft: 0.35, round: 0.8, ragged: 0.25, alpha: 0.85}
