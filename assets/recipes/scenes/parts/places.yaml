# Ground that more than one scene stands on, in the picture's own units.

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
