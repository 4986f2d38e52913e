kasimir:
  backdrop: "#d8a030"
  rim: "#fff0b8"
  pose: {turn: -16, tilt: -4, size: 1.04, gaze: [1.1, 0]}
  colours: {skin: "#c8504c", blush: "#902038", hair: "#201824", brow: hair, eye: "#f0c838", lip: "#782434", cloth: "#282038", trim: "#e0b858", horn: "#e0d0b0", linen: "#f0e8dc"}
  nape:
    - {hair: "12,28 18,48 15,66 19,72", to: "15,26 22,46 21,62 26,66", count: 6, wild: 1, both: true, width: [4, 5, 4, 0], paint: hair, gloss: 0.3}
  body:
    - {use: folk-coat, size: [0.98, 1]}
    - {stain: "14,98 12,110 12,124", to: "40,98 42,110 43,124", count: 5, width: [0, 2.4, 0], both: true, paint: "#b02c40"}
    - {use: stud, along: "0,98 0,118", copies: 5, size: 1.2}
    - {form: "0,81 ~ 24,9", paint: linen*0.7, texture: cloth}
    - {form: "6,76 15,76 23,77", to: "0.6,80 1,84 2,87", count: 8, width: [1, 3, 4.4], both: true, paint: linen, ink: 0.3, cast: 0.3, depth: 0.6}
    - {form: "0,0 ~ 1.7,3", width: 1.1, along: "23,79 17,85 2,88.6", copies: 8, tilt: -10, both: true, paint: linen, ink: 0.2, cast: 0.4, depth: 0.6}
  head:
    - {use: ear-pointed, at: [18.4, 51], size: [0.75, 0.7], tilt: 8, both: true, lift: -3}
    - {use: folk-hoop, at: [21, 58], lift: -3}
    - {use: head-long, size: [1.03, 0.98], at: [0, 1]}
    - {use: eye-hooded, at: [8.6, 48], tilt: -9, size: 1.05, both: true}
    - {use: brow-arched, at: [8.6, 47], tilt: -14, size: [1.05, 1.25], both: true}
    - {use: nose-straight, at: [0, 59], size: [0.88, 1.1]}
    - {use: mouth-smirking, at: [0, 67.4], size: [0.95, 0.9]}
    - {form: "-1,0! 1,0! 0,2.8!", at: [4.2, 67.2], paint: "#fff8e8", ink: 0.2, cast: 0.2, depth: 0.4, lift: 1}
    - {hair: "0.8,63.4 5,64 9,63 12,60", width: [1.2, 1.7, 1, 0], both: true, paint: hair, lift: 2}
    - {hair: "0,72 0,80 0,88", to: "4.4,75 3,81 0,87", count: 4, both: true, width: [1, 3.4, 0], paint: hair*1.2, gloss: 0.3, lift: 1}
    - {form: "0,17 11,19 18,28 18,47! 15,35 9,29 0,32!", half: true, paint: hair}
    - {hair: "0,31 1,23 0,16", to: "16,38 18,29 13,20", count: 8, both: true, width: [2, 4, 1], paint: hair*1.2, gloss: 0.5}
    - {hair: "0,27 -4,31 -3,36 0,36", width: [2, 2.4, 1.2, 0], paint: hair*1.2, gloss: 0.4}
    - {use: folk-horn-lyre, both: true}

sable:
  backdrop: "#b8a8d8"
  rim: "#ffffff"
  pose: {turn: 16, tilt: 3, size: 1.08, gaze: [-1, 0]}
  colours: {skin: "#505470", blush: "#504078", hair: "#ece8e8", brow: hair*0.9, eye: "#ff8838", lip: "#302844", cloth: "#842430", trim: "#d8dce4", horn: "#34282c"}
  body:
    - {use: neck, size: [0.9, 1]}
    - {use: folk-coat, size: [0.96, 1], at: [0, 1]}
    - {form: "9,86 4,100 -14,110 -16,126", width: 1.6, paint: trim, metal: 0.7}
    - {use: stud, along: "9,96 4,105 -9,112", copies: 4}
    - {form: "27,103! 38,99 48,105 50,118! 40,112", size: [-1, 1], paint: "#383440", texture: hide, gloss: 0.5}
    - {form: "20,87! 33,86 44,94 48,108! 37,103 25,103!", size: [-1, 1], paint: "#484454", texture: hide, gloss: 0.6}
    - {use: stud, along: "-24,90 -27.6,100 -37,100 -44,103", copies: 6}
  head:
    - {use: ear-pointed, at: [19.4, 52], size: [0.8, 0.62], tilt: 18, both: true, lift: -2}
    - {use: folk-hoop, along: "-23,56 -28,53.4", copies: 2, size: 0.7, lift: -2}
    - {use: head-heart, size: [1, 1.02], at: [0, -0.6]}
    - {use: eye-almond, at: [9, 48], tilt: -10, size: [1.08, 0.95], both: true}
    - {glow: "9,48 ~ 2.6,1.3", both: true, paint: "#502008", soft: 1}
    - {use: brow-straight, at: [9, 48.6], tilt: -7, both: true}
    - {use: nose-straight, at: [0, 58], size: [0.8, 0.95]}
    - {use: mouth-calm, at: [0, 66], size: [0.9, 1.1]}
    - {stain: "7,54 12,55 17,52.6", width: [0, 1.3, 0], both: true, paint: hair, alpha: 0.85}
    - {form: "0,18 13,20 19.6,31 19.4,47! 16,35 8,30 0,29", half: true, paint: hair*0.6}
    - {hair: "15,28 18.6,37 17.6,53", to: "15,23 21,31 22,43", count: 4, both: true, width: [3, 4, 0], paint: hair*0.9}
    - {hair: "-2,20 -10,19 -17,24", to: "2,24 -8,28 -14,36", count: 6, wild: 1, width: [4, 5, 0], paint: hair*0.92}
    - {hair: "-6,24 -5,17 1,11", to: "8,24 11,19 17,15", count: 7, wild: 1.4, width: [4, 5, 0], paint: hair}
    - {hair: "-6,20 -9,28 -11,37", to: "2,17 10,25 12,40", count: 9, wild: 1.6, width: [3, 6, 0], paint: hair}
    - {form: "13,32 15,27 22,20 31,18 38,10", width: [4, 8.4, 7.4, 5, 3, 0], paint: horn, gloss: 0.7, name: horn}
    - {swell: "0,-5 0.9,0 0,5", width: 0.7, along: "15,27 22,20 31,18 36,13", copies: 10, follow: true, soft: 0.25, depth: -0.8, within: horn}
    - {form: "-11,31 -11.6,25 -18,18! -20,21! -23,20.6! -24,25! -18,29 -15,33", paint: horn, gloss: 0.7}
    - {form: "-18,18! -20,16.6! -21,19! -24,18.6! -24,25! -21,22", paint: "#d8c8a8", depth: 0.4, cast: 0}
    - {form: "-15,20 -18.6,23.4 -21,27.6", width: 2.2, paint: trim, metal: 0.9, gloss: 1}

tolo:
  backdrop: "#a0b838"
  rim: "#f8ffd0"
  pose: {turn: -7, tilt: 6, size: 1.1, gaze: [0.3, 0]}
  colours: {skin: "#78a4c8", blush: "#7868b8", hair: "#a8602c", brow: hair*0.7, eye: "#8c5020", lip: "#6880b0", cloth: "#d8c8a0", trim: "#d8a840", horn: "#e8dcb8", petal: "#ffffff"}
  nape:
    - {hair: "12,28 20,46 18,72", to: "16,24 26,42 29,66", count: 8, wild: 2, both: true, width: [4, 7, 5, 0], paint: hair*0.75}
  body:
    - {use: neck, size: [1.6, 1], at: [0, -3]}
    - {form: "0,96 12,90 18,78! 34,83 50,94 56,126! 0,126!", half: true, paint: cloth, texture: cloth, name: poncho}
    - {stain: "-56,86 -28,100 0,113! 28,100 56,86", width: 5, paint: "#b04028", within: poncho}
    - {stain: "-56,95 -28,109 0,122! 28,109 56,95", width: 3, paint: "#285868", within: poncho}
    - {stain: "0,-1.6! 1.6,0! 0,1.6! -1.6,0!", along: "3,111.6 28,100 50,89", copies: 10, both: true, paint: cloth}
    - {swell: "24,88 26,106 24,126", to: "40,92 44,108 46,126", width: [0, 3, 5], both: true, soft: 1, depth: -2, within: poncho}
    - {form: "-16,80 -10,91 0,95 10,91 16,80", width: 2.2, paint: "#54341c", texture: hide}
    - {form: "0,108 ~ 1.6,1.8", paint: trim*0.5, metal: 0.7}
    - {form: "0,95 3.6,96.6 5.6,107! 0,107.6", half: true, paint: trim, metal: 0.8, gloss: 1}
  head:
    - {use: ear-pointed, at: [22, 49], size: [0.72, 0.8], tilt: 62, both: true, lift: -2}
    - {use: head-broad, size: [1.02, 1.03], at: [0, -1]}
    - {use: eye-round, at: [10.2, 48.6], tilt: 6, size: 1.02, both: true}
    - {use: mouth-kind, at: [0, 67], size: [1.3, 0.95]}
    - {use: folk-nose-broad, at: [0, 57], size: [1.2, 1.05]}
    - {form: "-2,59.4 -2.6,62 0,63.8 2.6,62 2,59.4", width: 1.1, paint: trim, metal: 0.8, gloss: 1, ink: 0.3, lift: 3}
    - {use: folk-horn-ox, both: true}
    - {form: "0,18 13,20 20,30 21,44! 14,37 0,36", half: true, paint: hair*0.6}
    - {hair: "0,19 2,30 1,44", to: "7,19 18,28 21,47", count: 9, wild: 1.7, both: true, width: [3, 6, 5, 0], paint: hair, gloss: 0.2}
    - {hair: "0,21 -5,17 -10,18", to: "0,21 4,15 9,15", count: 4, wild: 1, width: [3, 3, 0], paint: hair*1.1}
    - {use: folk-daisy, along: "-19,33 -14,26", copies: 2, size: 0.85, grow: 0.75}
