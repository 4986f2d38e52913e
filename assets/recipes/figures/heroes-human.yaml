jun:
  backdrop: "#58b498"
  rim: "#e8fff0"
  pose: {turn: 11, tilt: -5, size: 1.08, gaze: [-0.7, 0]}
  colours: {skin: "#e4b488", blush: "#d86c50", hair: "#241e26", brow: hair, eye: "#54341c", lip: "#b85850", cloth: "#2c4468", under: "#e8e0d0", straw: "#d8b468", weed: "#488060"}
  behind:
    - {use: bulrush, along: "-46,58 -38,66", copies: 2, sway: 8}
    - {use: bulrush, along: "38,62 46,54", copies: 2, sway: 8, size: [-1, 1]}
  nape:
    - {form: "0,38 ~ 43,8", paint: straw*0.5, texture: cloth, depth: -0.4}
    - {form: "0,26 18,30 21,50 17,66 0,68", half: true, paint: hair*0.8}
  body:
    - {use: neck, size: [0.92, 1]}
    - {use: robe, size: [0.92, 1], at: [0, 2]}
    - {stain: "-1,0 1,0", to: "0,-1 0,1", width: 0.45, over: "27,108 ~ 13,15", copies: 16, both: true, paint: "#a8c0d8"}
    - {form: "-10,81 -6,93 5,106", width: 4, paint: under, texture: cloth, depth: 0.5}
    - {form: "-13.4,83 -9,96 2,109", width: 4.4, paint: "#b03830", texture: cloth, depth: 0.5}
    - {form: "10,81 5,94 -15,122", width: 4, paint: under, texture: cloth, depth: 0.5}
    - {form: "13.4,83 8,97 -12,125", width: 4.4, paint: "#b03830", texture: cloth, depth: 0.5}
  head:
    - {use: ear, at: [18.6, 51], size: 0.9, both: true, lift: -4}
    - {use: head-round, size: [0.97, 1]}
    - {use: folk-eye-narrow, at: [9, 48.4], tilt: -4, size: 1.06, both: true}
    - {use: brow-straight, at: [9, 48], tilt: 2, size: [0.95, 1.1], both: true}
    - {use: nose-button, at: [0, 57.4], size: [0.88, 0.9]}
    - {use: mouth-wry, at: [0, 65.6], size: [0.95, 0.9]}
    - {stain: "-14,53 -11.4,58.6", width: [0, 1, 0], paint: "#b86050", alpha: 0.7}
    - {hair: "3,28 -7,35 -16,43 -18,64", to: "-4,26 -14,31 -20,42 -20,56", count: 6, wild: 1, width: [3, 5, 3, 0], paint: hair*1.2, gloss: 0.4}
    - {hair: "4,28 12,34 17,43 18,60", to: "8,26 16,31 20,40 20,52", count: 5, wild: 1, width: [3, 4.4, 2.4, 0], paint: hair*1.2, gloss: 0.4}
    - {form: "20,38 19.6,58 13,72 1,78", width: 1, both: true, paint: "#c03830", ink: 0.3, cast: 0.3}
    - {form: "0,78 -3,82 -3,88", to: "0,78 3,81 5,86", width: 1, paint: "#c03830", ink: 0.3}
    - {shade: "-24,26 24,26 24,42 0,39 -24,42", soft: 1.4, alpha: 0.6}
    - {form: "0,9! 20,21 44,37! 24,34.6 0,33.4", half: true, paint: straw, texture: cloth, depth: 0.55, name: hat}
    - {stain: "0,9 1.6,22 3,34", to: "0,9 21,23 42,38", count: 9, width: [0.1, 0.5], both: true, paint: straw*0.55, within: hat}
    - {swell: "-12,16 0,17 12,16", to: "-34,30 0,28.6 34,30", count: 4, width: 0.7, soft: 0.25, depth: -0.6, within: hat}
    - {form: "-44,37 -24,34.6 0,33.4 24,34.6 44,37", width: 1.8, paint: straw*0.7, texture: hide}
    - {form: "0,7.4! 4.4,12! 0,13", half: true, paint: "#b03830"}
    - {form: "5,65.4 17,65 28,61", width: 0.7, paint: "#b8b860", ink: 0.2, cast: 0.3, lift: 2}
    - {hair: "26,61.8 31,60 36,60", to: "26,61.8 30,59 34,56.6", count: 3, width: [0.4, 1.8, 0], paint: "#e8d890", lift: 2}

rafi:
  backdrop: "#3048a8"
  rim: "#c8d8ff"
  pose: {turn: -13, tilt: 4, size: 1.06, gaze: [0.8, 0]}
  colours: {skin: "#b47a50", blush: "#b04830", hair: "#281e20", brow: hair, eye: "#684020", lip: "#94483c", cloth: "#7c2444", under: "#e8dcc0", trim: "#e0b850", wrap: "#e89420"}
  nape:
    - {form: "16,34! 24,34 29,60 35,88! 23,90! 20,62", paint: wrap*0.8, texture: cloth, name: tail}
    - {swell: "22,44 24,66 27,88", to: "24,44 28,66 32,88", width: [0, 2], soft: 0.5, depth: -1.4, within: tail}
  body:
    - {use: neck, size: [1.12, 1]}
    - {use: tunic, size: [1.04, 1]}
    - {form: "13,81! 24,86 36,91! 32,108 35,126! 9,126! 11,102", both: true, paint: cloth, texture: cloth, depth: 0.6}
    - {form: "13,81 11,102 9,126", to: "36,91 32,108 35,126", width: 1.8, both: true, paint: trim, metal: 0.6}
    - {stain: "0,-3! 2.4,0.6 0,3 -2,1", along: "22,94 21,118", copies: 4, both: true, tilt: 25, paint: trim}
    - {use: stud, along: "0,99 0,117", copies: 4, size: 1.1}
  head:
    - {use: ear, at: [19.4, 52], both: true, lift: -4}
    - {use: folk-hoop, at: [21, 60], lift: -4}
    - {use: folk-head-square, size: [0.95, 1]}
    - {stain: "0,70 9,68 14,60 19,50! 21,70 10,80 0,80", half: true, paint: hair, alpha: 0.45, soft: 1, ragged: 0.3, within: face}
    - {use: eye-smiling, at: [8.8, 48], size: 1.02, both: true}
    - {use: brow-arched, at: [8.8, 48], tilt: -2, size: [1.05, 1.2], both: true}
    - {use: brow-arched, at: [8.8, 48.8], tilt: -2, size: [1.05, 1.2], both: true}
    - {use: mouth-smiling, at: [0, 66.6], size: [1, 1]}
    - {use: nose-hooked, at: [0, 57.6], size: [1, 0.92]}
    - {hair: "0.3,62.8 6,64 10,64.4 13,63 14,61", to: "0.5,61.6 5,61.8 9,63 12.6,62.6 14,61", count: 4, both: true, width: [1.6, 3, 2, 1, 0], paint: hair*1.2, gloss: 0.4, lift: 2}
    - {hair: "0,72.6 0,76 0,81", to: "17.6,56 17.4,66 12,75", count: 13, wild: 0.4, both: true, width: [0, 3.6, 3.4, 0], paint: hair*1.2}
    - {shade: "-22,26 22,26 22,44 0,36 -22,44", soft: 1, alpha: 0.6}
    - {form: "0,8 15,11 25,22 25,36 20,47! 13,36 0,31!", half: true, paint: wrap*0.8, texture: cloth}
    - {form: "-24,25 -15,17 0,12 9,11", to: "-21,45 -13,35.6 0,28 16,17", count: 4, width: [3, 7, 7, 2], paint: wrap, texture: cloth, depth: 0.7, ink: 0.3, cast: 0.5}
    - {form: "23,24 17,17 8,13 -1,13", to: "21,45 13,35.6 1,29 -5,25", count: 4, width: [3, 7.4, 7, 1], paint: wrap*1.05, texture: cloth, depth: 0.7, ink: 0.3, cast: 0.5}
    - {stain: "22,31 15,23 5,18", to: "21,38 14,29 2,23", width: [0.6, 1, 0], paint: "#a83820", alpha: 0.8}
    - {stain: "-23,32 -14,23 -4,19", to: "-22,39 -14,29 -5,24", width: [0.6, 1, 0], paint: "#a83820", alpha: 0.8}
