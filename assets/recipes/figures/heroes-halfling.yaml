posy:
  backdrop: "#e890a8"
  rim: "#fff0e0"
  pose: {turn: 8, tilt: 8, size: 1.06}
  colours: {skin: "#f0bc98", blush: "#e85448", hair: "#d86424", brow: hair*0.7, lip: "#d05858", cloth: "#3878c0", under: "#f0e8d4", petal: "#fffaf0"}
  behind:
    - {form: "-28,104 -39,68", width: 2.4, paint: "#b88850"}
    - {form: "0,0 ~ 4.6,6.8", at: [-40.4, 63], tilt: -17, paint: "#c89860", depth: -0.6}
  nape:
    - {form: "0,52 ~ 28,25", paint: hair*0.5, ragged: 0.6}
    - {use: ringlet, along: "21,72 27,60 26,42", copies: 7, vary: 0.15, sway: 90, both: true}
  body:
    - {use: neck, size: [1.25, 1], at: [-2, -3]}
    - {use: tunic, size: [0.86, 1], at: [0, -2]}
    - {form: "22,86 33,88 41,97 43,111! 34,113 25,112!", both: true, paint: under, texture: cloth, ink: 0.4, depth: 0.7}
    - {swell: "25,89 28,100 29,112", to: "30,89 39,99 39,111", count: 3, width: [0.4, 2, 0.6], both: true, soft: 0.6, depth: -1.4}
    - {form: "26,112 34,113.6 42,111.6", width: 2.4, both: true, paint: cloth, texture: cloth}
    - {form: "0,106 12,103 15,81! 24,85! 26,106 25,126! 0,126!", half: true, paint: "#488048", texture: cloth, depth: 0.6}
    - {stain: "-4,109 4,113! -4,117! 4,121", both: true, width: 0.8, paint: "#f0d890"}
    - {use: folk-daisy, at: [19, 101], size: 0.9}
  head:
    - {use: ear-pointed, at: [22, 53], size: [0.55, 0.6], tilt: 10, both: true, lift: -2}
    - {use: folk-head-plump, size: [0.96, 0.95], at: [0, 2.4]}
    - {stain: "13,57 ~ 4.4,3.4", both: true, paint: blush, alpha: 0.35, soft: 1.5}
    - {use: freckles, at: [0, 0.4]}
    - {use: folk-eye-laughing, at: [9.6, 48.6], size: 1.08, both: true}
    - {use: brow-arched, at: [9.6, 47.6], tilt: 8, size: [0.9, 1], both: true}
    - {use: nose-button, at: [0, 55.6], size: [0.85, 0.75]}
    - {use: folk-mouth-laughing, at: [0, 63.6], size: [0.95, 1]}
    - {form: "0,22 14,24 21,34 21,46! 16,36 0,32", half: true, paint: hair*0.6}
    - {use: ringlet, along: "-20,43 -13,33 0,31 13,33 20,43", copies: 11, size: 0.92, vary: 0.15, sway: 60}
    - {form: "0,15 14,17.6 23,28 24.6,42! 17,30.6 0,26", half: true, paint: cloth, texture: cloth, name: kerchief}
    - {stain: "0,0 ~ 1.2,1.1", along: "-22,33 -14,25 0,22.4 14,25 22,33", copies: 9, paint: petal, within: kerchief}
    - {stain: "0,0 ~ 1.2,1", along: "-20,26 -12,19.6 0,17.4 12,19.6 20,26", copies: 8, paint: petal, within: kerchief}
    - {form: "0,0! 4,-7 13,-9! 10,-1", at: [-9, 18], tilt: -14, paint: cloth*1.1, texture: cloth}
    - {form: "0,0! -5,-6 -14,-5! -9,2", at: [-9, 18], paint: cloth*1.1, texture: cloth}
    - {stain: "0,0 ~ 1.1,1", along: "-18,15 -9,18 -2,11", copies: 4, paint: petal}
    - {form: "-9,18 ~ 2.8,2.6", paint: cloth*1.2, texture: cloth}
    - {use: folk-daisy, at: [21, 38], size: 1.05}

barnaby:
  backdrop: "#386038"
  rim: "#e8f8c0"
  pose: {turn: -12, tilt: -4, size: 1.08, gaze: [0.7, 0]}
  colours: {skin: "#e4ac8c", blush: "#d44c40", hair: "#e0dcd4", brow: hair, eye: "#6890a8", lip: "#b86460", cloth: "#6c3860", under: "#d0a030", trim: "#e0b850", linen: "#f0ece0"}
  body:
    - {use: tunic, size: [0.84, 1], at: [0, -3]}
    - {stain: "-16,96 16,96", to: "-16,120 16,120", count: 6, width: 0.6, paint: "#884820", alpha: 0.7}
    - {stain: "-14,90 -14,124", to: "14,90 14,124", count: 7, width: 0.6, paint: "#884820", alpha: 0.7}
    - {form: "0,74 12,76 9,92 0,103!", half: true, paint: linen, texture: cloth}
    - {form: "13,78! 26,84 37,92 42,108 44,126! 17,126! 13,102", both: true, paint: cloth, texture: cloth}
    - {form: "13,78! 22,82! 27,93! 22,95! 25,99! 15,116! 11,96", both: true, paint: cloth*1.25, texture: cloth, depth: 0.4}
    - {use: stud, along: "0,106 0,118", copies: 3, size: 1.3}
    - {form: "0,87! 10,82! 11,87 10,93!", both: true, paint: "#c03030", texture: cloth}
    - {form: "0,87.4 ~ 2.4,2.8", paint: "#d03838", texture: cloth}
  head:
    - {use: ear-pointed, at: [22, 49], size: [0.68, 0.72], tilt: 12, both: true, lift: -3}
    - {use: folk-head-plump, size: [0.96, 1.04], at: [0, -3.4]}
    - {stain: "-4,28 ~ 8,4", paint: skin*1.12, soft: 2, alpha: 0.7, gloss: 0.9, within: face}
    - {use: wrinkles, at: [0, -0.6]}
    - {hair: "-15,29 -6,19 8,21", to: "-14,31 -4,22 11,25", count: 3, width: [0.9, 0.9, 0], paint: hair, cast: 0.2}
    - {hair: "17,32 21,30 25,25", to: "20,42 24,41 28,38", count: 7, wild: 1, both: true, width: [3, 4.4, 0], paint: hair}
    - {hair: "19.4,44 21,53 27,59", to: "12,62 14,70 17,77", count: 12, wild: 1.2, both: true, width: [1, 6, 5, 0], paint: hair}
    - {use: eye-round, at: [9.2, 48], size: 1.02}
    - {use: eye-smiling, at: [-9.2, 48.4], size: [-0.92, 0.8]}
    - {use: brow-bushy, at: [9, 44], tilt: 4, size: 0.85}
    - {use: brow-bushy, at: [-9, 47.4], tilt: -6, size: [-0.85, 0.85]}
    - {use: mouth-kind, at: [0, 65.6], size: [0.95, 0.8], tilt: -4}
    - {use: folk-nose-bulb, at: [0, 56.4], size: 1.12}
    - {glow: "9.4,48 ~ 5.6,5.6", paint: "#181e20", lift: 2}
    - {flat: "5.6,46.4 6.6,44.6 8.4,43.8", width: [0, 0.7, 0], paint: "#ffffff", alpha: 0.7, lift: 2}
    - {form: "9.4,48 ~ 6.2,6.2", width: 1.2, paint: trim, metal: 0.8, gloss: 1, cast: 0.35, lift: 2}
    - {use: stud, along: "14.6,52.6 19,68 19,86 13,96", copies: 44, size: 0.5}

wren:
  backdrop: "#d8b878"
  rim: "#fff8e0"
  pose: {turn: 12, tilt: -5, size: 1.04, gaze: [0.3, -0.8]}
  colours: {skin: "#94603c", blush: "#b04430", hair: "#2c2020", brow: hair, eye: "#80582c", lip: "#8c4440", cloth: "#58702c", under: "#8c6844", trim: "#c8a860", wool: "#208888", fur: "#e8dcc0", plume: "#9c6034"}
  nape:
    - {form: "0,46 ~ 22,20", paint: hair*0.7, ragged: 0.6}
  body:
    - {use: neck, size: [0.85, 1], at: [1, -4]}
    - {use: tunic, size: [0.72, 1], at: [1, -1]}
    - {use: strap, at: [0, 110], tilt: -40, size: [0.85, 0.7]}
    - {form: "0,86 11,79! 24,85 34,94 37,106! 28,102! 24,109! 16,103! 9,110! 0,103!", half: true, at: [1, 0], paint: cloth, texture: cloth}
    - {use: cowl, size: [0.68, 0.6], at: [1, 30]}
    - {form: "-3,96 5,95", width: 2, paint: "#e0d0a8"}
  head:
    - {use: ear-pointed, at: [21, 55], size: [0.56, 0.6], tilt: 18, both: true, lift: -2}
    - {use: head-child, size: [0.98, 1], at: [0, 1]}
    - {use: freckles, at: [0, 2], colours: {blush: "#602818"}}
    - {use: eye-round, at: [9.2, 49.4], size: 1.2, both: true}
    - {use: brow-arched, at: [9.2, 47.4], tilt: 3, size: [0.85, 0.9]}
    - {use: brow-arched, at: [-9.2, 48.6], tilt: -8, size: [-0.85, 0.9]}
    - {use: nose-button, at: [0, 57.6], size: [0.85, 0.72]}
    - {use: mouth-kind, at: [0, 65], size: [0.74, 0.85], tilt: -6}
    - {use: curl, along: "-18,43 -12,36 0,35 12,36 18,43", copies: 11, size: 0.85, sway: 180, vary: 0.15}
    - {form: "19.6,48 22,66 20,84", width: 1.2, both: true, paint: fur, texture: cloth}
    - {form: "20,86 ~ 3,3.2", both: true, paint: "#d85030", ragged: 0.4, texture: hide, ink: 0.2}
    - {form: "0,15 13,18 21.6,28 23,40 20,51! 17,40 13,33.6 0,32", half: true, paint: wool, texture: cloth, name: cap}
    - {swell: "0,15 1,24 1,34", to: "8,16 20,28 22,48", count: 9, both: true, width: 0.6, soft: 0.25, depth: -0.5, within: cap}
    - {stain: "-23,31! -19,25! -15,27.4! -11,22.4! -7,26! -3.4,21.6! 0,25.4! 3.4,21.6! 7,26! 11,22.4! 15,27.4! 19,25! 23,31!", width: 1.7, paint: fur, within: cap}
    - {form: "-20,51 -18,40 -13,33 0,31.4 13,33 18,40 20,51", width: 3.2, paint: "#d85030", texture: cloth, ragged: 0.2}
    - {use: folk-wren, at: [-10, 1.6]}
