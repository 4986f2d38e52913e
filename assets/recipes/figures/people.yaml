maud:
  backdrop: "#9c5630"
  rim: "#ffd090"
  pose: {turn: 15, tilt: 3, size: 1.06, gaze: [-0.7, 0]}
  colours: {skin: "#d4a484", blush: "#c05848", hair: "#b4b2b0", brow: hair*0.8, eye: "#6c8878", lip: "#a4685c", cloth: "#3c5c60", under: "#40342c", trim: "#d0a050", flame: "#ffb850"}
  behind:
    - {form: "-30,126 -36,20 -35,12 -30,11", width: [2.6, 2.2, 1.6, 1], paint: "#4a3424"}
    - {glow: "-29.6,8 ~ 3,4", paint: "#c07020", soft: 3}
    - {flat: "-29,2! -27.6,8 -29.6,11 -31.4,8", paint: "#fff0b0"}
  nape:
    - {form: "0,17 ~ 9.6,8", paint: hair*0.7, lift: -22}
    - {hair: "-6,23 -9,16 -2,10", to: "7,23 9,16 3,10", count: 8, width: [2, 4, 1], paint: hair, lift: -22}
    - {form: "-13,10 16,17", width: [1.6, 0.6], paint: trim, metal: 0.8, lift: -22}
  body:
    - {use: tunic, size: [0.74, 1.1], at: [0, -19]}
    - {form: "-14,90! 14,90! 17,126! -17,126!", paint: "#6c4428", texture: hide, depth: 0.5}
    - {use: mantle, size: [0.76, 1.25], at: [0, -31]}
    - {use: cowl, size: [1.05, 1], at: [0, -7]}
    - {use: stud, at: [6, 94], size: 3.2}
    - {flat: "6,91.8! 7,94.6 6,95.8 5,94.6", paint: "#802818"}
  head:
    - {use: ear, at: [18.6, 51], size: [1, 1.1], both: true, lift: -4}
    - {use: head-heart, size: [1.02, 0.96], at: [0, 2.6]}
    - {swell: "11.6,57 ~ 4.4,3.4", both: true, soft: 1, depth: 1.4}
    - {swell: "0,71.6 ~ 4,2.6", soft: 0.7, depth: 1.4, lift: 2}
    - {use: wrinkles}
    - {use: smile-lines, size: [0.9, 1], at: [0, 1]}
    - {use: smile-lines, size: [1.35, 0.9], at: [0, 9]}
    - {stain: "11.6,57.6 ~ 4,3", both: true, paint: blush, alpha: 0.3, soft: 1.4}
    - {use: eye-smiling, at: [8.6, 48.6], size: 0.92, both: true}
    - {use: brow-arched, at: [8.6, 46], tilt: 4}
    - {use: brow-straight, at: [-8.6, 46.6], size: [-1, 1], tilt: -6}
    - {use: nose-button, at: [0, 57.4], size: [0.95, 1.15]}
    - {use: mouth-wry, at: [0, 65], size: [1, 0.8]}
    - {form: "0,20 12,22 19.6,32 20,46! 16,35 7,29 0,27.4", half: true, paint: hair*0.7}
    - {hair: "0.3,28 9,30.6 16,37 19.4,47", to: "0.3,20.4 10,21 18,28 21.4,42", count: 9, both: true, width: [1.6, 4, 3.4, 0], paint: hair}
    - {hair: "16,30 22,36 22,46 26,52", to: "12,23 19,22 24,27 28,26", count: 3, wild: 2, both: true, width: [0.4, 0.8, 0], paint: hair*1.1, cast: 0}
    - {glow: "8.8,49 ~ 5.6,5.4", both: true, paint: "#141a1c", lift: 3}
    - {flat: "-3.6,-1.6 -2.6,-3.4 -0.8,-4.2", width: [0, 0.7, 0], along: "-8.8,49 8.8,49", copies: 2, paint: "#ffffff", alpha: 0.7, lift: 3}
    - {form: "8.8,49 ~ 6.2,6", width: 1, both: true, paint: trim*0.8, metal: 0.7, gloss: 1, ink: 0.5, cast: 0.35, lift: 3}
    - {form: "-2.8,48 0,46.8 2.8,48", width: 0.9, paint: trim*0.8, metal: 0.7, cast: 0.3, lift: 3}
    - {form: "4,65.2 11,69 17,75 23,75", width: [1.3, 1.7, 2.6], paint: "#30201c", gloss: 0.7, lift: 3}
    - {form: "21,66! 29.6,66! 29.6,73 25.6,77.4 21.4,74", paint: "#7c4424", gloss: 0.7, lift: 3}
    - {flat: "25.3,66.2 ~ 3.4,1.1", paint: "#ff8c30", lift: 3}
    - {glow: "25.3,65 ~ 3,2", paint: "#a05010", soft: 1.6, lift: 3}
    - {mist: "26,64 30,55 28,46 34,36 32,24", width: [1, 2.6, 4, 6, 1], paint: "#e8dcd0", alpha: 0.5, soft: 0.7}

pim:
  backdrop: "#5c8c94"
  pose: {turn: -11, tilt: 7, size: 1.04, gaze: [0.5, -0.2]}
  colours: {skin: "#e0ac84", blush: "#dc6048", hair: "#8c5428", brow: hair*0.7, eye: "#6c5028", lip: "#c46c5c", cloth: "#c89430", under: "#5c5040", trim: "#b08c50", mud: "#4c3620"}
  body:
    - {use: neck, size: [0.85, 1], at: [-1, -4]}
    - {use: tunic, size: [0.7, 1], at: [0, -2]}
    - {use: strap, at: [-5, 105], tilt: 50, size: [0.95, 0.7]}
    - {use: cowl, size: [0.75, 0.8], at: [-1, 11]}
    - {form: "7,88 12,85 16,87 22,114! 13,116!", paint: cloth, texture: cloth, name: scarf}
    - {stain: "8,99 22,96", to: "10,112 24,109", count: 3, width: 2.4, paint: "#943428", within: scarf}
    - {stain: "0,0 ~ 1.4,1.1", over: "-10,106 ~ 20,12", copies: 16, vary: 0.7, paint: mud*0.7, alpha: 0.8, ragged: 0.4}
  head:
    - {use: ear, at: [20.6, 52], size: [1.45, 1.1], tilt: 10, both: true, lift: -3}
    - {use: head-child}
    - {use: freckles, at: [0, 1.6]}
    - {stain: "8,62 17,57", width: [1, 3.4, 1], paint: mud, alpha: 0.4, soft: 0.3, ragged: 0.8, within: face}
    - {use: eye-round, at: [9.2, 49.6], size: 1.12, both: true}
    - {use: brow-arched, at: [9.2, 48], tilt: 10, size: [0.85, 1], both: true}
    - {use: nose-button, at: [0, 57], size: [0.74, 0.72]}
    - {use: mouth-smiling, at: [0, 64], size: [0.74, 0.85]}
    - {flat: "0.4,63.4! 2.1,63.3! 2.1,65.6! 0.4,65.6!", paint: "#301014", lift: 1}
    - {use: hair-tousled, at: [0, 0.4]}
    - {shade: "-20,26 20,26 18,37 -20,39", soft: 1.2, alpha: 0.6}
    - {form: "-23,32! -25,22 -12,13 8,12 25,18 28,28 22,32! 0,28", paint: "#566048", texture: cloth, name: cap}
    - {swell: "0,13 -12,18 -18,28", to: "2,13 14,17 20,28", count: 4, width: [0.4, 0.9], soft: 0.3, depth: -0.8, within: cap}
    - {form: "9,18! 17,19! 16,25! 8,24!", paint: "#94643c", texture: cloth, depth: 0.3, cast: 0.2}
    - {form: "-24,33! -12,26.6 6,26.4 19,31! 4,32 -12,34", paint: "#444c38", texture: cloth, lift: 4}

unknown:
  backdrop: "#6c6c7c"
  pose: {turn: -10, size: 1.04}
  colours: {cloth: "#403e4c", trim: "#a8a4a0", skin: "#a88870", blush: "#905848", lip: "#805850"}
  nape:
    - {use: hood-back}
  body:
    - {use: robe}
  head:
    - {form: "0,66 14,68 17,88 0,94", half: true, paint: cloth*0.5, texture: cloth}
    - {use: head-round, size: [0.9, 1]}
    - {use: nose-straight, at: [0, 57], size: 0.9}
    - {use: mouth-calm, at: [0, 65.6], size: [0.95, 0.7]}
    - {flat: "0,18 18,24 24,46 19,72 13,58 0,53", half: true, paint: "#08070c", soft: 2.2}
    - {form: "0,10! 14,16 25,32 29,56 25,76 10,88! 19,72 20,54 12,41 0,36! -12,41 -20,54 -19,72 -10,88! -25,76 -29,56 -25,32 -14,16", paint: cloth*1.1, texture: cloth, depth: 0.9, name: brim}
    - {swell: "3,16 16,26 25,52", to: "3,29 15,36 23,58", count: 3, width: [0, 2, 0], both: true, soft: 0.7, depth: -1.3, within: brim}
    - {glow: "7.6,48 ~ 1.8,0.55", both: true, paint: "#8894a8", soft: 0.4}
  front:
    - {use: cowl, at: [0, 3]}
    - {use: stud, at: [-12, 96], size: 3}
