brannoc:
  backdrop: "#33627c"
  rim: "#bfe6ff"
  pose: {turn: 13, tilt: -2, size: 1.12, gaze: [-0.5, 0]}
  colours: {skin: "#dc9f7a", blush: "#c8483a", hair: "#9c4424", brow: hair*0.9, eye: "#5c9ab4", lip: "#b45c50", trim: "#d8a448"}
  behind:
    - {form: "-29,90 -33,20", width: 3.6, paint: "#5a3a24", texture: hide}
    - {form: "-34,34! -41,33 -47,25! -51,40 -46,57! -41,47 -33,45!", at: [3, -9], paint: "#aab4be", metal: 0.9, gloss: 1, depth: 0.5}
  body:
    - {use: plate}
  head:
    - {use: ear, at: [21, 49], both: true, lift: -5}
    - {use: head-broad}
    - {use: wrinkles}
    - {use: eye-stern, at: [9.4, 48], both: true}
    - {stain: "15,31 13,42 13.4,57", width: [0, 1.5, 0], paint: "#b85a54", alpha: 0.8}
    - {swell: "15,31 13,42 13.4,57", width: [0, 1.2, 0], soft: 0.25, depth: -0.6}
    - {use: brow-bushy, at: [9, 48.2], tilt: -9, both: true}
    - {hair: "15,28 20,36 21.6,54", to: "17,25 22.6,34 23,46", count: 4, both: true, width: [2, 4, 2], paint: hair*0.8}
    - {shade: "-23,20 23,20 23,40 0,37 -23,40", soft: 0.9, alpha: 0.7, within: face}
    - {form: "0,12.6 11,15 19.6,23 22.6,35! 0,33!", half: true, paint: "#a4aeb8", metal: 0.85, gloss: 0.9, texture: hide}
    - {form: "0,11.4 0,22 0,33", width: [3.4, 5.4, 6], paint: trim, metal: 0.85, gloss: 0.9, depth: 0.6, lift: 1}
    - {form: "-23.4,37 -13,33.4 0,33.4 13,33.4 23.4,37", width: 5.6, paint: trim, metal: 0.85, gloss: 0.9, depth: 0.6}
    - {use: stud, along: "-20,35.6 -12,33.4 0,33.4 12,33.4 20,35.6", copies: 8, size: 0.95, colours: {trim: "#d8dce0"}}
    - {form: "0,28.6! 3.6,33.6! 0,39.6!", half: true, paint: "#3c8cb8", gloss: 1.2, lift: 1}
    - {use: beard-full}
    - {use: plait, along: "10,108 11,96 11,83", copies: 7, follow: true, tilt: 180, size: 0.8, grow: 1.3, both: true}
    - {form: "-3.4,-2! 3.4,-2! 3.4,2! -3.4,2!", at: [10.4, 103], both: true, paint: trim, metal: 0.9, gloss: 1}
    - {form: "0,67.4 ~ 5,2", paint: lip, ink: 0.3, lift: 1}
    - {flat: "-6,66.4 0,66 6,65.6", width: 1, paint: "#2c100c", lift: 1}
    - {use: nose-broken, at: [0, 56.4], size: [1.2, 1.05]}
    - {use: moustache}

ysolde:
  backdrop: "#44784a"
  rim: "#e0ffc8"
  pose: {turn: -19, tilt: 3, size: 1.08, gaze: [1, 0]}
  colours: {skin: "#e4b894", blush: "#d8705c", hair: "#c8a05c", brow: "#7c5428", eye: "#4c9c58", lip: "#c0685c", cloth: "#34583a", under: "#6c482c", trim: "#d0c08c"}
  behind:
    - {form: "27,92 32,56", to: "33,94 45,62", count: 4, width: 1.1, paint: "#c9b590"}
    - {hair: "30.4,68 31.6,60 33,50", to: "41.4,72 44,64 47.4,56", count: 4, width: [1, 4.6, 3.6, 0], paint: "#c84434"}
    - {form: "25,78! 42,82! 36,106! 21,100!", paint: "#5c3a24", texture: hide}
    - {form: "24.6,78 33,81 42.4,82", width: 2.4, paint: trim, metal: 0.6}
    - {form: "-30,100 -40,70 -41,44 -34,22 -37,12", width: [4.6, 4, 3, 2, 1.2], paint: "#8c5c30", gloss: 0.4}
    - {flat: "-35,16 -24,96", width: 0.3, paint: "#d8d8b8"}
  nape:
    - {form: "0,16 14,19 20,36 16,56 9,70 0,72", half: true, paint: hair*0.45}
  body:
    - {use: neck, size: [0.85, 1], at: [1, 0]}
    - {use: tunic, size: [0.9, 1]}
    - {use: strap, at: [2, 108], tilt: -38}
    - {use: mantle, size: [0.88, 1], at: [0, 2]}
    - {use: cowl, size: [0.9, 0.8], at: [0, 21]}
    - {form: "-4,3! -2,-2 5,-4! 3,2", at: [-10, 97], size: 1.2, paint: trim, metal: 0.9, gloss: 1}
  head:
    - {use: ear-pointed, at: [-17, 50], size: [-0.8, 0.9]}
    - {use: head-long}
    - {use: freckles}
    - {use: eye-almond, at: [8.4, 48], tilt: -8, size: [1, 0.92], both: true}
    - {use: brow-straight, at: [8.4, 48], tilt: -3, both: true}
    - {use: nose-straight, at: [0, 59.4], size: [0.78, 1.1]}
    - {use: mouth-calm, at: [0, 67.6], size: [0.88, 0.9]}
    - {stain: "9,54.6 15.6,52.6", to: "10,57 15,55.4", count: 2, width: [0, 1.2, 0], paint: "#3c6c50", alpha: 0.8}
    - {use: hair-swept}
    - {use: ear-pointed, at: [19.4, 50], size: [0.85, 0.9]}
    - {hair: "12,29 16,41 16.6,52 16,64", to: "14,28 17.4,40 18,52 18.6,63", count: 3, width: [0, 3, 3.4, 3], paint: hair}
    - {hair: "21,103 21,109 19,117", to: "22,103 24,109 25,116", count: 4, width: [2, 3, 0], paint: hair}
    - {use: plait, along: "21.4,102 22,86 19,72 18,61", copies: 10, follow: true, tilt: 180, size: 0.75, grow: 1.35}
    - {form: "18.6,103.6 24.4,103.6", width: 2.2, paint: "#a03830"}

tamsa:
  backdrop: "#c4685c"
  rim: "#ffe2a0"
  pose: {turn: 9, tilt: 5, size: 1.1, gaze: [-0.3, 0]}
  colours: {skin: "#8a563c", blush: "#94382c", hair: "#38262a", brow: "#201418", eye: "#7c4820", lip: "#803a3c", cloth: "#e8dfc8", under: "#9c3428", trim: "#e8b044"}
  behind:
    - {glow: "0,42 ~ 35,35", paint: "#486818", soft: 4}
    - {glow: "0,92 ~ 60,14", paint: "#704818", soft: 8}
    - {flat: "0,42 ~ 38,38", width: 0.9, paint: "#ffe4a0", alpha: 0.8}
    - {flat: "0,-1 0,-6", width: [1.6, 0], along: "-36,58 -34,22 0,3 34,22 36,58", copies: 23, follow: true, paint: "#ffe4a0", alpha: 0.7}
  nape:
    - {use: hair-cloud}
  body:
    - {use: neck, size: [1.05, 1]}
    - {use: tunic, size: [1.08, 1], at: [0, 2]}
    - {use: robe, size: [1.12, 1]}
    - {form: "15,80 16,100 17,126", width: [6, 10, 12], both: true, paint: under, texture: cloth, depth: 0.5}
    - {form: "12.4,80 11.4,100 11.4,126", to: "18,81 21,100 23,126", width: 1.2, both: true, paint: trim, metal: 0.6, ink: 0.3, cast: 0.2}
    - {stain: "0,-2.4! 2,0! 0,2.4! -2,0!", along: "15.6,92 17,118", copies: 5, both: true, paint: trim}
    - {use: stud, along: "-10,84 -6,95 0,100 6,95 10,84", copies: 19, size: 0.8}
    - {form: "0,-3 0,-8", width: [2.6, 0], at: [0, 106], along: "0,-1 1,0 0,1 -1,0 -0.5,-0.9", copies: 9, follow: true, paint: trim, metal: 0.7, cast: 0.2, ink: 0.3}
    - {use: stud, at: [0, 106], size: 4.2}
  head:
    - {use: ear, at: [19.4, 50], size: 0.9, both: true, lift: -4}
    - {form: "22,61 ~ 3.6,4.8", width: 1.3, both: true, paint: trim, metal: 0.9, gloss: 1, ink: 0.3, lift: -3}
    - {use: head-round}
    - {use: eye-smiling, at: [9.2, 48], size: 1.08, both: true}
    - {use: brow-arched, at: [9.2, 47.4], tilt: 5, both: true}
    - {use: nose-button, at: [0, 56], size: [1.05, 0.92]}
    - {use: mouth-kind, at: [0, 64], size: [0.98, 1.12]}
    - {form: "-20.6,41 -14,29.6 0,25 14,29.6 20.6,41", width: [3, 6, 7, 6, 3], paint: under*1.15, texture: cloth}
    - {use: stud, along: "-18.6,37 -13.6,29.6 0,25 13.6,29.6 18.6,37", copies: 13, size: 0.85}

orrin:
  backdrop: "#7c88b4"
  pose: {turn: -17, tilt: -2, size: 1.06, gaze: [0.9, 0]}
  colours: {skin: "#d8ac90", blush: "#b86058", hair: "#c8cacc", brow: hair, eye: "#78a8d0", lip: "#a87068", cloth: "#2c3874", under: "#582c48", trim: "#d8ac50"}
  behind:
    - {form: "-38,126 -40,96 -37,76 -40,66", width: [4, 3.4, 4, 6], paint: "#6a4a30", texture: hide}
    - {glow: "-39,58 ~ 7,8", paint: "#3890c0", soft: 4}
    - {form: "-39.6,50! -35.6,58! -39.6,67! -43.6,58!", paint: "#a8f0ff", gloss: 1, ink: 0.2}
    - {glow: "-39.6,58 ~ 2,5", paint: "#60b0c0", soft: 1}
    - {form: "-40,68 -45.6,61 -44,53", to: "-39,68 -34,62 -35,55", width: [3, 1.8, 0], paint: "#6a4a30"}
  nape:
    - {hair: "12,30 16,50 13,76", to: "16,28 23,48 28,72", count: 9, wild: 3, both: true, width: [4, 5, 3, 0], paint: hair*0.8}
  body:
    - {use: neck, size: [0.8, 1]}
    - {use: tunic, size: [0.8, 1]}
    - {use: robe, size: [0.88, 1], at: [0, 2]}
    - {form: "3,106! 11,86 15,72! 26,76! 20,96", both: true, paint: cloth*1.25, texture: cloth, depth: 0.6}
    - {form: "3,107 20,96 26,76", width: 1.4, both: true, paint: trim, metal: 0.7, ink: 0.3}
    - {stain: "0,-2! 0.5,-0.5! 2,0! 0.5,0.5! 0,2!", half: true, over: "29,108 ~ 9,12", copies: 6, vary: 0.4, both: true, paint: trim}
  head:
    - {use: ear, at: [17, 50], size: [1, 1.2], both: true, lift: -4}
    - {use: head-gaunt}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 2], size: [0.9, 1]}
    - {use: eye-hooded, at: [8.4, 48], size: 0.95, both: true}
    - {use: beard-wispy}
    - {use: mouth-calm, at: [0, 68], size: [0.8, 0.65]}
    - {use: nose-hooked, at: [0, 59.4], size: [0.92, 1.05]}
    - {use: moustache-drooping}
    - {use: hat-pointed, at: [0, 1.5]}
    - {use: brow-bushy, at: [8.4, 45.6], tilt: -6, size: 1.05}
    - {use: brow-bushy, at: [-8.4, 48], tilt: 4, size: [-1.05, 1]}

vesh:
  backdrop: "#7a5496"
  rim: "#e4c8ff"
  pose: {turn: 17, tilt: -7, size: 1.1, gaze: [-1.2, 0]}
  colours: {skin: "#cf9a6c", blush: "#c85440", hair: "#553222", brow: hair*0.6, eye: "#a87c2c", lip: "#a85a4a", cloth: "#383a50", under: "#5c4030", trim: "#b8b4b0", sleeve: "#3c2c26"}
  behind:
    - {form: "0,60 18,60 30,68 31,80 20,90 0,92", half: true, at: [2, 0], paint: cloth, texture: cloth}
    - {flat: "0,64 17,64 25,70 22,82 0,88", half: true, at: [2, 0], paint: cloth*0.2, soft: 0.8}
  nape:
    - {form: "0,39 ~ 23,21", paint: hair*0.5, ragged: 0.6}
    - {use: ringlet, along: "-20,58 -24,38 -15,22 0,18 15,22 24,38 20,58", copies: 21, follow: true, vary: 0.15, sway: 50}
  body:
    - {use: neck, size: [0.95, 1], at: [2, -3]}
    - {use: tunic, size: [0.78, 1], at: [2, 0]}
    - {use: strap, at: [2, 108], tilt: 34, size: 0.85}
    - {use: mantle, size: [0.78, 1], at: [2, 0]}
    - {use: cowl, size: [0.8, 0.8], at: [2, 14], colours: {cloth: "#942c3a"}}
  head:
    - {use: ear-pointed, at: [20.6, 51], size: [0.55, 0.66], tilt: 4, both: true, lift: -3}
    - {form: "-21.4,57 ~ 1.8,2.2", width: 0.8, paint: "#e0b050", metal: 0.9, gloss: 1, ink: 0.3, lift: -3}
    - {use: head-impish}
    - {stain: "9.4,47.4 ~ 5.6,2.8", both: true, paint: "#40242c", alpha: 0.4, soft: 0.8}
    - {use: eye-hooded, at: [9.4, 48], tilt: -8, size: 1.12, both: true}
    - {stain: "-15,56 -11,59.6", width: [0, 1.1, 0], paint: "#f0c8a8", alpha: 0.8}
    - {use: nose-button, at: [0, 56], size: [0.86, 0.9]}
    - {use: mouth-smirking, at: [0, 63.6]}
    - {use: brow-arched, at: [9.4, 47.4], tilt: -8, size: [1, 1.15]}
    - {use: brow-straight, at: [-9.4, 49], size: [-1, 1.1], tilt: 6}
    - {form: "0,21 14,23 21,33 20.6,45! 16,34 0,30", half: true, paint: hair*0.55}
    - {hair: "19,36 19.6,46 17.6,56", to: "21,36 21,45 19,52", count: 3, both: true, width: [3, 3, 0], paint: hair*0.9}
    - {use: ringlet, along: "-20,38 -14,26 0,22 14,26 21,38", copies: 13, vary: 0.15, sway: 70}
    - {use: ringlet, along: "17,34 8,29 -4,30 -15,35", copies: 7, size: [-1.15, 1.25], vary: 0.15, sway: 25, colours: {hair: "#643c26"}}
  front:
    - {form: "-31,98! -36,82 -36,62! -29.4,80 -26.4,97!", paint: "#d8e0e8", metal: 0.7, gloss: 1, depth: 0.5}
    - {stain: "-28.8,96 -32.6,81 -35.6,64", width: [1, 0.7, 0], paint: "#505868"}
    - {form: "-28.6,98 -26,116", width: 3, paint: sleeve}
    - {form: "-35.6,98 -29,98.4 -22.4,95.6", width: [1.2, 3, 1.2], paint: "#d0a048", metal: 0.9, gloss: 1}
    - {use: fist, at: [-27, 107.6], size: 0.9, tilt: -8}
    - {glow: "-35.8,64 ~ 0.8,0.8", paint: "#ffffff", soft: 0.7}

ilume:
  backdrop: "#23807e"
  rim: "#b0fff0"
  pose: {turn: -12, tilt: 5, size: 1.06, gaze: [-1.1, -0.7]}
  colours: {skin: "#9c84c4", blush: "#8c48a0", hair: "#ccd2e4", brow: "#d8d4ec", eye: "#ffd060", lip: "#5c3478", cloth: "#1c4858", under: "#282440", trim: "#dcc484", horn: "#504a58"}
  behind:
    - {flat: "0,0 ~ 0.35,0.35", over: "0,44 ~ 56,50", copies: 50, vary: 0.8, paint: "#d8fff4", alpha: 0.8}
  nape:
    - {use: hair-long-back}
  body:
    - {use: neck, size: [0.8, 1]}
    - {use: robe, size: [0.92, 1], at: [0, 5]}
    - {form: "12,85 9,97 -0.6,110", width: 3, both: true, paint: trim, metal: 0.7, gloss: 0.6}
    - {form: "-7.4,79 0,81.4 7.4,79", to: "-8.4,83.4 0,86.4 8.4,83.4", count: 3, width: 1.5, paint: trim, metal: 0.9, gloss: 1, ink: 0.4}
    - {form: "0,89! 2.6,94 0,98!", half: true, paint: "#70f0e0", gloss: 1}
    - {use: stud, along: "14,96 24,103 35,102", copies: 11, both: true, size: 0.9}
  head:
    - {use: head-heart}
    - {stain: "9,45.6 ~ 5.4,2.6", both: true, paint: "#48286c", alpha: 0.55, soft: 0.9}
    - {use: eye-almond, at: [9, 48], tilt: -4, size: 1.14, both: true}
    - {glow: "9,48 ~ 3,1.6", both: true, paint: "#604818", soft: 1.1}
    - {use: brow-arched, at: [9, 47.4], tilt: 9, size: [1, 0.9], both: true}
    - {use: nose-straight, at: [0, 57.4], size: [0.72, 0.9]}
    - {use: mouth-calm, at: [0, 65], size: [0.76, 1.1]}
    - {flat: "0,65.3 ~ 1.8,0.5", paint: "#20102c", lift: 1}
    - {flat: "0,0 ~ 0.55,0.55", along: "10,53 10.4,57 9.8,61", copies: 4, grow: 0.5, both: true, paint: "#f4dc98"}
    - {use: hair-parted}
    - {use: ear-pointed, at: [21, 52], size: 0.7, tilt: 14, both: true}
    - {hair: "14,36 18.4,50 18,66 15,84", to: "15,35 20,50 20,66 19,88", count: 3, both: true, width: [0, 3.4, 3, 0], paint: hair}
    - {use: ram-horn, both: true, at: [0, 1]}
    - {flat: "-3,33! -2,36.6 0,37.6 2,36.6 3,33! 1.4,35.6 0,36 -1.4,35.6", paint: "#ffe8a0"}
    - {glow: "0,33.4 ~ 1,1", paint: "#a0fff0", soft: 0.3}
    - {glow: "0,35 ~ 3,3", paint: "#304840", soft: 1.6}
