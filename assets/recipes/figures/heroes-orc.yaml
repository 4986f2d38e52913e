grusha:
  backdrop: "#703c78"
  rim: "#f8d0ff"
  pose: {turn: 12, tilt: 4, size: 1.06, gaze: [-0.7, 0]}
  colours: {skin: "#98a068", blush: "#986040", hair: "#d8d4c8", brow: hair, eye: "#c88828", lip: "#6c6040", cloth: "#b85828", under: "#483830", trim: "#d8b050", bead: "#38b0b0"}
  nape:
    - {form: "0,20 18,24 24,50 24,80 0,80", half: true, paint: hair*0.4}
  body:
    - {use: tunic, size: [1.05, 1.1], at: [0, -18]}
    - {use: mantle, size: [1, 1.2], at: [0, -26]}
    - {stain: "0,-2! 2,1.4! -2,1.4!", along: "14,91 25,104 33,122", copies: 9, follow: true, both: true, paint: "#f0d8a0"}
    - {use: folk-tusk, along: "11,93 0,98 -11,93", copies: 5, follow: true, size: 0.9}
    - {use: folk-bead, along: "-15,82 -10,93 0,97 10,93 15,82", copies: 14}
  head:
    - {use: ear-pointed, at: [21.6, 52], size: [0.9, 0.8], tilt: 36, both: true, lift: -2}
    - {use: folk-head-orc, size: [0.9, 0.95], at: [0, 2.4]}
    - {use: wrinkles}
    - {use: smile-lines, size: [1.4, 1.1], at: [0, -5]}
    - {use: smile-lines, size: [1.75, 0.9], at: [0, 8]}
    - {use: eye-smiling, at: [9.2, 48.4], size: [0.95, 0.85], both: true}
    - {use: brow-arched, at: [9.2, 48], tilt: 7, size: [1, 1.15], both: true}
    - {use: folk-nose-orc, at: [0, 56.6], size: 0.9}
    - {use: mouth-kind, at: [0, 66.4], size: [1.4, 0.95]}
    - {use: folk-tusk, at: [7.6, 66.8], size: 0.8, tilt: 8}
    - {use: folk-tusk, at: [-7.6, 66.8], size: [-0.85, 0.5]}
    - {stain: "0,71.6 0,78", to: "4,71.6 4,77", width: 0.9, both: true, paint: "#284868", alpha: 0.8}
    - {hair: "13,30 19,42 21,62 19,94", to: "17,27 23,42 25.6,62 27,88", count: 4, wild: 1.4, both: true, width: [3, 3.6, 3.4, 3, 1.6], paint: hair, ragged: 0.25, depth: 1.8, cast: 0.6}
    - {use: folk-bead, along: "21,68 25.6,75 20,84", copies: 3, size: 1.3, both: true, colours: {bead: "#c83828"}}
    - {form: "0,11 12,12 20,20 22.6,39! 12,33 0,31.6", half: true, paint: "#208890", texture: cloth, name: wrap}
    - {form: "-21,29 -10,21 6,15 15,16", to: "-22,38 -10,31 6,24 20,23", count: 3, width: [3, 6, 6, 2], paint: "#28989c", texture: cloth, ink: 0.3, depth: 0.6, cast: 0.5}
    - {form: "-22,38 -12,32.6 0,31 12,32.6 22,38", width: 4, paint: cloth, texture: cloth}
    - {use: stud, along: "-16,37 -9,34.4 0,33.6 9,34.4 16,37", copies: 9, size: 1.4}

morg:
  backdrop: "#b87850"
  rim: "#fff0d8"
  pose: {turn: -9, tilt: -3, size: 1.12, gaze: [0.5, 0]}
  colours: {skin: "#5c8050", blush: "#587030", hair: "#242420", brow: hair, eye: "#d8a038", lip: "#486038", cloth: "#303c60", trim: "#d8b050", linen: "#ece4d0", plume: "#f0e8d8", sleeve: cloth}
  body:
    - {use: neck, size: [2.1, 1], at: [0, -4]}
    - {use: folk-coat, size: [1.5, 1.2], at: [0, -21]}
    - {use: folk-collar, size: [1.35, 0.9], at: [0, 5]}
    - {use: stud, along: "0,96 0,118", copies: 4, size: 1.4}
  head:
    - {use: ear-pointed, at: [21.6, 49], size: [0.7, 0.65], tilt: 18, both: true, lift: -3}
    - {use: folk-feather, at: [20, 48], tilt: 203, size: [1.1, 1.6]}
    - {form: "0,17 ~ 4.6,5", paint: hair, gloss: 0.4}
    - {hair: "-1,15 -3,10 -7,8", to: "1,15 3,9 7,9", count: 5, width: [2, 3, 0], paint: hair*1.3}
    - {form: "-3.6,19.6 3.6,19.6", width: 2.4, paint: "#b03028"}
    - {use: folk-head-orc}
    - {stain: "-4,28 ~ 8,4", paint: skin*1.2, soft: 2, alpha: 0.6, gloss: 0.7, within: face}
    - {use: wrinkles}
    - {use: eye-round, at: [9, 48], size: 0.86, both: true}
    - {use: brow-bushy, at: [9.6, 46], tilt: 13, size: [0.9, 0.8], both: true}
    - {use: folk-nose-orc, at: [0, 57.4]}
    - {use: folk-underbite, at: [0, 68.4]}
    - {use: folk-tusk, at: [10, 68.6], size: 1.2, tilt: 8, both: true}
    - {glow: "7.4,51 ~ 4.6,4.2", both: true, paint: "#1c2428", lift: 3}
    - {form: "7.4,50 ~ 5.2,5", width: 0.9, both: true, paint: trim, metal: 0.7, gloss: 1, ink: 0.4, cast: 0.35, lift: 3}
    - {form: "-2.4,49.4 0,48.2 2.4,49.4", width: 0.9, paint: trim, metal: 0.7, cast: 0.3, lift: 3}
    - {form: "12.6,49 21,46", width: 0.7, both: true, paint: trim, metal: 0.7, cast: 0.3, lift: 1}
  front:
    - {form: "-40,95! -17,92! -12,124! -36,128!", paint: linen, depth: 0.3}
    - {form: "-42,97! -19,94! -14,126! -38,130!", paint: "#84302c", texture: hide, depth: 0.4}
    - {form: "0,-5! 4,0! 0,5! -4,0!", at: [-28, 106], tilt: -8, paint: trim, metal: 0.7, depth: 0.4}
    - {form: "-44,104 -37,104 -38,124 -47,126 -50,114", paint: skin*0.9, ink: 0.5}
    - {form: "-5,-1 0,-2 6,-1.8 8,0.2 6,2.2 -1,2.2 -5,1.4", along: "-36.6,119 -37.6,112 -39,106", copies: 4, tilt: -12, paint: skin, ink: 0.4, cast: 0.4, depth: 0.7}

ketta:
  backdrop: "#2898b8"
  rim: "#d0f8ff"
  pose: {turn: 17, tilt: -6, size: 1.06, gaze: [-1.1, 0]}
  colours: {skin: "#88b464", blush: "#88783c", hair: "#d02c38", brow: "#501820", eye: "#e8b030", lip: "#586838", under: "#5c3828", trim: "#c8ccd0", fur: "#d8c8a8"}
  nape:
    - {hair: "0,30 -14,32 -17,52 -15,80", to: "0,16 -20,17 -27,40 -28,70", count: 10, wild: 2, width: [3, 6, 5, 0], paint: hair*0.7}
  body:
    - {form: "0,80 14,80 28,87 42,92 49,106 50,126! 0,126!", half: true, paint: skin, depth: 0.8}
    - {use: neck, size: [1.2, 1]}
    - {stain: "34,103! 38,107! 42,102! 46,106! 50,101!", to: "34,109! 38,113! 42,108! 46,112! 50,107!", width: 1.6, both: true, paint: "#20383c"}
    - {form: "0,106! 9,98 15,81! 30,87! 29,104 34,126! 0,126!", half: true, paint: under, texture: hide, gloss: 0.3, depth: 0.6}
    - {use: stud, along: "19,88 14,100 5,109", copies: 6, both: true}
    - {use: folk-tuft, along: "32,104 30,88", copies: 6, tilt: -50, sway: 20, both: true}
    - {form: "-10.6,81 0,85 10.6,81", width: 2.6, paint: "#302028", texture: hide}
    - {use: folk-hoop, at: [0, 88.4]}
  head:
    - {use: ear-pointed, at: [20, 51], size: [0.85, 0.72], tilt: 12, both: true, lift: -2}
    - {use: folk-hoop, along: "-23,56 -28,51", copies: 3, size: 0.65, lift: -2}
    - {use: folk-head-square, size: [0.98, 0.98], at: [0, 0.6]}
    - {stain: "0,19 16,22 21,34 20,45! 14,34 0,31", half: true, paint: "#503030", alpha: 0.5, soft: 0.7, ragged: 0.3, within: face}
    - {stain: "-22,47.6 0,48.4 22,47.6", width: 8, paint: "#202c40", alpha: 0.85, ragged: 0.5, within: face}
    - {use: eye-almond, at: [9.2, 48], tilt: -9, size: 1.08, both: true}
    - {use: brow-straight, at: [9.2, 47.4], tilt: -9, size: [1, 1.15], both: true}
    - {use: folk-nose-orc, at: [0, 56.6], size: [0.72, 0.8]}
    - {use: mouth-smiling, at: [0, 65.6], size: [1.18, 1.15], tilt: -5}
    - {use: folk-tusk, at: [6.6, 67], size: 0.78, tilt: 8}
    - {use: folk-tusk, at: [-6.4, 68], size: [-0.78, 0.78], tilt: -14}
    - {hair: "-5,29 -10,20 -17,12", to: "5,29 9,19 10,9", count: 9, wild: 1.6, width: [0, 6, 4, 0], paint: hair*0.85, lift: 1}
    - {hair: "-3,30 -6,20 -12,8", to: "1,35 5,20 2,6", count: 9, wild: 1.6, width: [0, 5.6, 4, 0], paint: hair, gloss: 0.3, lift: 2}

ulf:
  backdrop: "#40587c"
  rim: "#e0f0ff"
  pose: {turn: -8, tilt: 1, size: 1.04, gaze: [0.5, 0]}
  colours: {skin: "#7c9888", blush: "#587068", hair: "#382c28", brow: hair, eye: "#e0c050", lip: "#506058", under: "#483428", trim: "#a8acb0", fur: "#d4d4d0"}
  behind:
    - {flat: "0,0 ~ 0.55,0.55", over: "0,44 ~ 58,52", copies: 70, vary: 0.7, paint: "#ffffff", alpha: 0.75, soft: 0.15}
  nape:
    - {form: "0,16 20,20 29,44 31,80 0,88", half: true, paint: fur*0.45, ragged: 0.8}
  body:
    - {use: tunic, size: [1.2, 1.2], at: [0, -27]}
    - {use: strap, at: [0, 110], tilt: 30}
    - {form: "18,76 36,78 52,92 54,112 28,106", both: true, paint: fur*0.6, ragged: 0.8, ink: 0.2}
    - {use: folk-tuft, along: "52,108 38,104 24,100", copies: 7, size: 1.6, tilt: -10, sway: 18, both: true, colours: {fur: "#a8a8a8"}}
    - {use: folk-tuft, along: "50,96 36,92 22,88", copies: 7, size: 1.6, tilt: -20, sway: 18, both: true}
    - {use: folk-tuft, along: "42,85 24,77", copies: 5, size: 1.5, tilt: -35, sway: 18, both: true}
  head:
    - {use: folk-tuft, along: "26,74 27,52 22,30", copies: 12, size: 1.4, tilt: -18, sway: 14, both: true}
    - {use: folk-head-orc, size: [0.96, 1]}
    - {use: eye-stern, at: [9.4, 49], size: 1.08}
    - {use: eye-stern, at: [-9.4, 49], size: [-1.08, 1], colours: {eye: "#e0e8f0"}}
    - {stain: "-12,40 -10,46", to: "-9,52 -6.6,61", width: [0.6, 1.5, 0.3], paint: "#d0b0a8", alpha: 0.9}
    - {use: brow-bushy, at: [9.4, 49], tilt: -11, size: [0.9, 0.85], both: true}
    - {form: "0,75 12,72 21,58! 22,72 13,85 0,90", half: true, paint: hair*0.9, ink: 0.1, ragged: 0.4}
    - {hair: "0,76 0,84 0,95", to: "21.6,56 22,70 15,84", count: 12, wild: 1.2, both: true, width: [1, 6, 5, 0], paint: hair*1.2, gloss: 0.2}
    - {use: folk-nose-orc, at: [0, 58]}
    - {use: folk-underbite, at: [0, 68.4], size: [0.92, 1]}
    - {use: folk-tusk, at: [9, 68.6], size: [1.2, 1.4], tilt: 12, both: true}
    - {shade: "-24,28 24,28 24,44 0,43 -24,44", soft: 1.2, alpha: 0.55}
    - {form: "10,17! 16,7 22,2! 25,12 23,24!", both: true, paint: fur*0.9, ragged: 0.25, texture: hide}
    - {stain: "15,17! 21,7! 21.6,20!", both: true, paint: "#584448", soft: 0.6}
    - {use: folk-tusk, along: "16,35 8,35.6", copies: 3, tilt: 180, size: 0.62, both: true}
    - {form: "0,12 13,14 22,22 26,40! 17,35.6 0,34", half: true, paint: fur*0.9, ragged: 0.4, texture: hide, name: pelt}
    - {hair: "0.6,26 1,19 1,11.6", to: "14,32 21,33 28,38", count: 12, wild: 0.8, both: true, width: [1, 4, 0], paint: fur, cast: 0.2}
    - {stain: "0,12 4,16 2.4,26 0,28", half: true, paint: "#585860", alpha: 0.6, soft: 1.2}
    - {flat: "6,27! 9,23.6 14,22.4! 11.6,26", both: true, paint: "#18141c"}
    - {flat: "10,24.9 ~ 1.1,1", both: true, paint: "#d8a030"}
    - {use: folk-tusk, at: [5, 37.4], tilt: 180, size: 0.7, both: true, lift: 2}
    - {form: "0,23 4,25 7.6,33 7,38 0,39", half: true, paint: fur*1.05, texture: hide, ink: 0.3, lift: 4}
    - {form: "0,32 3.8,33 2.6,36 0,37.2", half: true, paint: "#201c24", gloss: 0.9, lift: 6}
