faelen:
  backdrop: "#8ca860"
  rim: "#fff0b8"
  pose: {turn: 14, tilt: 6, size: 1.05, gaze: [-0.8, 0]}
  colours: {skin: "#a06a44", blush: "#a84028", hair: "#642418", brow: hair*0.6, eye: "#98b038", lip: "#8c4838", cloth: "#a86420", under: "#d8c8a0", trim: "#d8b860", leaf: "#e07c20", bead: "#c02028"}
  behind:
    - {use: folk-leaf, along: "-40,14 -44,26 -42,72", copies: 3, size: 0.6, sway: 170}
    - {use: folk-leaf, along: "38,10 45,36 41,70", copies: 3, size: 0.55, sway: 170, colours: {leaf: "#d8b030"}}
  nape:
    - {use: hair-long-back, size: [0.95, 1]}
  body:
    - {use: neck, size: [1, 1]}
    - {use: robe, size: [0.95, 1], at: [0, 4], colours: {cloth: under}}
    - {stain: "-3,102 3,105", to: "3,102 -3,105", width: 0.6, paint: "#4c3020"}
    - {use: mantle, size: [0.92, 1], at: [0, 4]}
    - {use: folk-leaf, along: "43,98 30,92 16,88", copies: 6, tilt: 165, sway: 14, size: 1.3, both: true, colours: {leaf: "#a83820"}}
    - {use: folk-leaf, along: "37,92 26,87 13,83", copies: 5, tilt: 160, sway: 18, size: 1.05, both: true}
  head:
    - {use: head-long, size: [1.05, 0.98], at: [0, 1]}
    - {use: eye-smiling, at: [8.6, 48], tilt: -6, both: true}
    - {use: brow-straight, at: [8.6, 47.2], tilt: 4, size: [1, 1.1], both: true}
    - {use: nose-straight, at: [0, 59], size: [0.95, 1.05]}
    - {use: mouth-kind, at: [0, 66.8], size: [0.95, 0.9]}
    - {stain: "0,71.6 0,77.6", width: [1.4, 0.4], paint: "#f0d078", alpha: 0.9}
    - {stain: "0,0 ~ 0.6,0.6", along: "8,54 11.4,54.4 14.6,53", copies: 4, both: true, paint: "#f0d078"}
    - {use: hair-parted, size: [0.98, 1]}
    - {use: ear-pointed, at: [20, 52], size: [1, 0.9], tilt: 10, both: true}
    - {hair: "14,36 17.6,50 18,66 15,88", to: "15,35 19,50 20,66 19,92", count: 3, both: true, width: [0, 3.2, 3, 0], paint: hair}
    - {use: folk-leaf, along: "21,35 13,28 3,26", copies: 4, tilt: 28, sway: 16, size: 1.2, both: true, colours: {leaf: "#c84020"}}
    - {form: "-21,37 -12,31 0,30 12,31 21,37", width: 1.6, paint: "#5c3c20", texture: hide}
    - {use: folk-leaf, along: "17,34 10,31 1,30", copies: 4, tilt: 62, sway: 16, size: 0.95, both: true, colours: {leaf: "#ecac30"}}
    - {use: folk-leaf, at: [0, 30], size: 1.2}
    - {use: folk-bead, along: "-2.4,30 0,32.4 2.4,30", copies: 3}

nimue:
  backdrop: "#78c0d8"
  rim: "#e8ffff"
  pose: {turn: -7, tilt: -4, size: 1.08, gaze: [0.3, 0]}
  colours: {skin: "#ecd4c8", blush: "#d88890", hair: "#1c3058", brow: hair, eye: "#58a8c0", lip: "#b85070", cloth: "#d8e4e8", trim: "#c8d8e4", leaf: "#f8c8dc", bead: "#f4f0ec"}
  behind:
    - {flat: "0,0 ~ 2,2", width: 0.35, along: "-40,86 -42,50 -35,12", copies: 6, vary: 0.6, paint: "#f0ffff", alpha: 0.6}
    - {flat: "0,0 ~ 1.6,1.6", width: 0.35, along: "41,80 44,50 38,16", copies: 5, vary: 0.6, paint: "#f0ffff", alpha: 0.6}
  nape:
    - {form: "0,18 15,21 23,38 24,60 20,72! 0,70", half: true, paint: hair*0.5}
  body:
    - {use: neck, size: [0.74, 1]}
    - {form: "0,88 8,86 20,91 33,96 39,110 40,126! 0,126!", half: true, paint: skin, ink: 0.3, cast: 0, depth: 0.7}
    - {form: "0,82 7,80 10,87 14,92 0,98", half: true, paint: skin*0.9, ink: 0, cast: 0, depth: 0.2, soft: 1}
    - {swell: "3,95 10,93.6 21,95", width: [2, 2, 0], both: true, soft: 0.8, depth: 1}
    - {form: "0,108 14,103 26,92! 36,96 42,110 44,126! 0,126!", half: true, paint: "#287888", texture: mail, metal: 0.35, gloss: 0.5}
    - {form: "-27,92 -15,103 0,108 15,103 27,92", width: [3, 5, 6, 5, 3], paint: cloth, texture: cloth}
    - {use: folk-bead, along: "-7.4,82 0,86 7.4,82", copies: 8, size: 0.72}
    - {use: folk-bead, along: "-9.4,86 -6,94 0,97 6,94 9.4,86", copies: 15, size: 0.68}
    - {form: "0,98! 1.9,102 0,104.4", half: true, paint: "#48b8e0", gloss: 1.2}
  head:
    - {use: head-heart, size: [0.96, 1]}
    - {stain: "9.4,45.8 ~ 5,2.2", both: true, paint: "#5890b0", alpha: 0.45, soft: 0.8}
    - {use: eye-almond, at: [8.8, 48.4], tilt: -5, size: [1.12, 1.22], both: true}
    - {use: brow-arched, at: [8.8, 47.6], size: [0.9, 0.8], both: true}
    - {use: nose-button, at: [0, 57.6], size: [0.68, 0.85]}
    - {use: mouth-wry, at: [0, 65], size: [0.76, 1.05]}
    - {form: "0,17 13,19 21,30 21,44! 15,36 0,35", half: true, paint: hair*0.7}
    - {hair: "0,18 0.6,27 0.8,39", to: "5,18 14,25 16,39.6", count: 8, both: true, width: [2, 4, 4, 2.4], paint: hair, gloss: 0.5}
    - {hair: "8,20 17,34 18.4,55 13,72", to: "6,17.4 21,28 25.4,54 21,72", count: 7, both: true, width: [1, 4.6, 4.6, 4, 1], paint: hair, gloss: 0.5}
    - {stain: "-17,29 -8,25.4 4,25 15,28", width: [0, 2.4, 2.4, 0], paint: "#6898d0", alpha: 0.4, soft: 0.6, ragged: 0.6}
    - {use: ear-pointed, at: [21, 51], size: [0.95, 0.8], tilt: 6, both: true}
    - {hair: "13,26 17.4,40 17.6,56 13,72", to: "14,25 20.4,40 21,56 17,73", count: 4, both: true, width: [0, 3.6, 3.6, 3.4, 1], paint: hair, gloss: 0.5}
    - {form: "0,0 ~ 9,4.4", at: [-19, 33], tilt: -40, paint: "#388858", depth: 0.4, gloss: 0.4}
    - {use: folk-leaf, along: "-17,33 -19.4,32 -19.6,29.4 -17,28.6 -15.6,29.6", copies: 8, follow: true, size: [0.85, 1]}
    - {use: folk-leaf, along: "-17,32 -18.6,31.4 -18.6,29.6 -17,29.4 -16,30.6", copies: 7, follow: true, size: [0.7, 0.62], colours: {leaf: "#fff4f4"}}
    - {form: "-17.4,30.8 ~ 2.2,2.2", paint: "#f8c838", ragged: 0.3, ink: 0.2}

corvin:
  backdrop: "#b02c28"
  rim: "#ffc0b0"
  pose: {turn: 20, tilt: -3, size: 1.06, gaze: [-1.3, 0]}
  colours: {skin: "#d4c0b0", blush: "#a07878", hair: "#282830", brow: hair*0.8, eye: "#9890c0", lip: "#946c70", cloth: "#38343c", trim: "#c0c4cc", plume: "#283048"}
  nape:
    - {hair: "10,26 14,50 10,76", to: "14,24 20,46 20,74", count: 6, wild: 1.4, both: true, width: [4, 5, 4, 0], paint: hair*0.8}
  body:
    - {use: neck, size: [0.8, 1]}
    - {use: folk-coat, size: [0.88, 1], at: [0, 1]}
    - {use: stud, along: "0,100 0,118", copies: 4, size: 1.2}
    - {use: folk-feather, along: "38,95 28,91 14,88", copies: 7, tilt: -14, sway: 10, size: 1.1, both: true}
    - {form: "0,92 ~ 3.4,4", paint: trim, metal: 0.9, gloss: 1}
    - {use: folk-bead, at: [0, 92], size: [1.2, 1.5], colours: {bead: "#c01828"}}
  head:
    - {use: ear-pointed, at: [17.6, 50], size: [0.85, 1.15], tilt: -6, both: true, lift: -2}
    - {use: stud, along: "-22,50 -25.6,43", copies: 3, size: 0.8}
    - {use: head-gaunt}
    - {use: smile-lines, at: [0, 3], size: [0.8, 1]}
    - {stain: "8.4,49.4 ~ 5,3.2", both: true, paint: "#604860", alpha: 0.4, soft: 1}
    - {use: eye-hooded, at: [8.4, 48], tilt: -7, both: true}
    - {use: brow-arched, at: [8.4, 46.4], tilt: -14, size: [1, 1.15]}
    - {use: brow-straight, at: [-8.4, 48.4], size: [-1, 1.1], tilt: 8}
    - {use: nose-hooked, at: [0, 59], size: [0.78, 1]}
    - {use: mouth-wry, at: [0, 68.4], size: [0.95, 0.65]}
    - {form: "0,15 10,16.6 17,26 17.6,47! 15,36 12.6,26 7,27 0,33.4!", half: true, paint: hair*0.9, ink: 0.2}
    - {hair: "0,32 0.6,23 0,14.4", to: "11,26 12,22 9,16.6", count: 7, both: true, width: [2.4, 4, 3.4, 1], paint: hair*1.1, gloss: 0.45}
    - {hair: "16,42 15.4,30 11,18", to: "17.4,44 18.6,32 14,21", count: 3, both: true, width: [1, 3, 1], paint: hair, gloss: 0.45}
    - {hair: "-3,31 -4.4,23 -3,14.6", to: "-6,29.6 -8.6,23 -6,15.4", count: 3, width: [0.4, 2.6, 0.8], paint: "#e0e0e8"}
  front:
    - {form: "-39,88 -47,106", to: "-36,88 -42,108", count: 3, width: [5, 4, 1], paint: plume*0.8}
    - {form: "-34,90 -33,97", to: "-31,89 -29,95", width: 0.9, paint: "#787068"}
    - {form: "-30,68 -26.6,74 -27,83 -34,92 -42,92 -40,78 -37,72 -36,66 -32,64", paint: plume*0.85, gloss: 0.5, texture: hide}
    - {use: folk-feather, along: "-39,78 -33,76", copies: 3, tilt: 22, size: 1}
    - {form: "-29.6,66! -24,67 -20.4,70.4! -29,71!", paint: "#686870", gloss: 0.8}
    - {flat: "-29,68.8 -21.4,70", width: 0.3, paint: "#101018"}
    - {flat: "-32,68 ~ 1.15,1.15", paint: "#f0d070"}
    - {flat: "-31.8,68 ~ 0.6,0.6", paint: "#08080c"}
