hildy:
  backdrop: "#c8581c"
  rim: "#ffd890"
  pose: {turn: -10, tilt: -6, size: 1.1, gaze: [0.6, 0]}
  colours: {skin: "#ecb490", blush: "#dc5440", hair: "#e0b458", brow: "#94601c", eye: "#3c88a8", lip: "#c45850", under: "#4c7088", trim: "#c8903c"}
  behind:
    - {glow: "0,0 ~ 0.4,0.7", over: "0,50 ~ 54,50", copies: 44, vary: 0.7, sway: 40, paint: "#ffc060", soft: 0.2}
    - {form: "-36,100 -40,54", width: 3.6, paint: "#6a4428", texture: hide}
    - {form: "-9,-5! 6,-4! 11,-1! 11,1! 6,4! -9,5!", at: [-39, 60], size: [-0.9, 1], tilt: -6, paint: "#8c949c", metal: 0.8, gloss: 0.8, depth: 0.5}
  nape:
    - {form: "0,44 ~ 24,26", paint: hair*0.55}
  body:
    - {use: neck, size: [1.5, 1], at: [0, -3]}
    - {use: tunic, size: [1.2, 1], at: [0, -4]}
    - {form: "-21,99! 0,100 21,99! 25,126! -25,126!", paint: "#6c4024", texture: hide, depth: 0.5, gloss: 0.2}
    - {form: "17,79 16,102", width: 4.6, both: true, paint: "#54301c", texture: hide, depth: 0.5}
    - {use: stud, at: [16, 103], size: 2, both: true}
    - {form: "-3,103 -2,114", to: "4,104 1,114", width: 1.5, paint: "#a8b0b8", metal: 0.8}
    - {form: "-9,110! 9,110! 8,124! -8,124!", paint: "#845030", texture: hide, depth: 0.4}
  head:
    - {use: ear, at: [21, 51], both: true, lift: -4}
    - {use: head-round, size: [1.13, 0.98], at: [0, 1]}
    - {use: freckles, size: [1.1, 1], at: [0, 0.6]}
    - {stain: "9,60 19,56", width: [1, 4, 1], paint: "#302428", alpha: 0.4, soft: 0.5, ragged: 0.7, within: face}
    - {use: eye-smiling, at: [9.8, 48], size: 1.08, both: true}
    - {use: brow-arched, at: [9.8, 48.4], size: [1, 1.15], both: true}
    - {use: folk-nose-bulb, at: [0, 55.6], size: [0.85, 0.8]}
    - {use: mouth-smiling, at: [0, 64], size: [1.15, 1.15], tilt: -3}
    - {form: "0,18 13,20 21,30 22,46! 16,35 7,30 0,28", half: true, paint: hair*0.7}
    - {hair: "0.3,30 9,32 17,39 21.6,52", to: "0.3,18.6 12,19 21,28 25,48", count: 9, wild: 0.6, both: true, width: [2, 5, 4.6, 2], paint: hair, gloss: 0.3}
    - {hair: "30,96 29,102 27,109", to: "32,96 35,102 36,107", count: 5, both: true, width: [2, 4, 0], paint: hair}
    - {use: plait, along: "31,91 30,78 26,66 24,54", copies: 8, follow: true, tilt: 180, size: 1, grow: 1.2, both: true}
    - {form: "27.4,96 34.6,95.4", width: 3.4, both: true, paint: "#8c98a4", metal: 0.8, gloss: 1}
    - {form: "-23,34 -12,28.6 0,27.4 12,28.6 23,34", width: 4.4, paint: "#4c2c1c", texture: hide, depth: 0.5}
    - {form: "8.6,27.6 ~ 6.2,5.8", both: true, paint: "#207c78", gloss: 1.5, lift: 2}
    - {glow: "9.4,30 ~ 3.4,1.6", both: true, paint: "#309078", soft: 0.9, lift: 2}
    - {form: "8.6,27.6 ~ 6.4,6", width: 2.2, both: true, paint: trim, metal: 0.85, gloss: 1, lift: 2}
    - {form: "-2,27.4 2,27.4", width: 1.8, paint: trim*0.8, metal: 0.8, lift: 2}

osk:
  backdrop: "#b8982c"
  rim: "#fff0b0"
  pose: {turn: 7, tilt: 1, size: 1.12, gaze: [-0.3, 0]}
  colours: {skin: "#7c4c34", blush: "#8c3424", hair: "#302c34", brow: "#1c181c", eye: "#a06828", lip: "#7c4038", cloth: "#88402c", trim: "#d88c54"}
  body:
    - {use: folk-coat, size: [1.25, 1.2], at: [0, -25]}
    - {stain: "22,80 60,96", to: "20,112 60,128", count: 5, width: 1.6, both: true, paint: "#d8a860", alpha: 0.7}
    - {form: "-32,80 -41,94 -42,126", to: "-24,78 -33,94 -34,126", count: 3, width: 4, paint: "#b89c68", texture: hide}
    - {stain: "-1.6,-1 1.6,1", width: 0.5, along: "-32,80 -41,94 -42,126", copies: 20, paint: "#5c4828"}
    - {stain: "-1.6,-1 1.6,1", width: 0.5, along: "-28,79 -37,94 -38,126", copies: 20, paint: "#5c4828"}
    - {stain: "-1.6,-1 1.6,1", width: 0.5, along: "-24,78 -33,94 -34,126", copies: 20, paint: "#5c4828"}
  head:
    - {use: ear, at: [21.4, 49], size: 1.1, both: true, lift: -4}
    - {use: folk-hoop, at: [23.4, 57], both: true, lift: -4}
    - {use: head-broad}
    - {swell: "-4,28 ~ 9,4", soft: 2, depth: 0.6, within: face}
    - {stain: "-4,28 ~ 9,4", paint: skin*1.25, soft: 2, alpha: 0.6, gloss: 0.9, within: face}
    - {use: wrinkles}
    - {use: eye-hooded, at: [9.6, 47.6], size: 1.08, both: true}
    - {use: brow-bushy, at: [9.4, 46.4], tilt: 7, size: [0.95, 0.9], both: true}
    - {form: "0,64 9,61 17,58 21.6,50! 24,64 22,82 19,101! 0,102!", half: true, paint: hair*0.7, ink: 0.2, ragged: 0.3}
    - {hair: "1.6,80 1.6,92 1.6,106", to: "19,78 18.6,90 17,105", count: 6, both: true, width: [4, 4.4, 4, 3], paint: hair*1.1, gloss: 0.3}
    - {form: "-1.7,-1.5! 1.7,-1.5! 1.7,1.5! -1.7,1.5!", along: "-17.4,97 0,99 17.4,97", copies: 9, paint: trim, metal: 0.8, gloss: 1}
    - {use: curl, along: "-20,80 -11,86 0,87 11,86 20,80", copies: 10, sway: 180, size: 0.95}
    - {use: curl, along: "-21.6,68 -14,78 0,81 14,78 21.6,68", copies: 12, sway: 180, size: 0.95}
    - {use: curl, along: "-21,57 -16,68 0,75 16,68 21,57", copies: 15, sway: 180, size: 0.9}
    - {form: "0,67.6 ~ 6,2.4", paint: lip*1.15, ink: 0.3, gloss: 0.4, lift: 1}
    - {flat: "-6.6,65.4 0,66.8 6.6,65.4", width: 1, paint: "#1c0c0c", lift: 1}
    - {use: folk-nose-broad, at: [0, 56.4], size: 1.12}
    - {hair: "0.4,62.4 6,63.6 10,66 11,71", to: "0.6,61 7,61.4 12,64 14,70", count: 4, both: true, width: [1.6, 3.4, 3, 0], paint: hair*1.3, gloss: 0.25, lift: 2}
    - {form: "-21,37 -12,33 0,32 12,33 21,37", width: 4, paint: "#3c2418", texture: hide, depth: 0.5}
    - {form: "0,26.6 ~ 6.4,7", paint: trim, metal: 0.8, gloss: 1, depth: -0.5, lift: 2}
    - {form: "-2.2,23! 2.2,23.4! 2.4,33! -2.4,33!", paint: "#f8ecc8", depth: 0.6, lift: 4}
    - {form: "-1.8,23.4 -2.2,28", to: "1.4,23.6 1.8,26.6", width: [1.4, 1, 1.4], paint: "#fff8e0", ink: 0.1, cast: 0.2, lift: 4}
    - {form: "-5,33 0,34.2 5,33", width: 2, paint: trim, metal: 0.8, gloss: 1, lift: 4}
    - {glow: "0,19 ~ 6,7", paint: "#a06020", soft: 3.4, lift: 4}
    - {flat: "0.6,13! 2.2,19.6 0,23 -2,19.8", paint: "#ff9c30", lift: 4}
    - {flat: "0.3,16! 1.3,20.2 0,22.6 -1.2,20.2", paint: "#fffce0", lift: 4}

gerda:
  backdrop: "#8c2848"
  rim: "#ffc8d8"
  pose: {turn: -15, tilt: 0, size: 1.08, gaze: [1.1, 0]}
  colours: {skin: "#d8a890", blush: "#c0544c", hair: "#b8bcc4", brow: hair*0.85, eye: "#708ca0", lip: "#9c5858", cloth: "#24504c", trim: "#d8b058", fur: "#5c4438", bead: "#e89828"}
  body:
    - {use: folk-coat, size: [1.2, 1.2], at: [0, -26]}
    - {form: "0,78 0,126", width: 7, paint: trim*0.7, texture: cloth, depth: 0.4}
    - {use: folk-bead, along: "-17,82 -11,96 0,101 11,96 17,82", copies: 13, size: 1.4}
    - {form: "0,104! 5,110! 0,117!", half: true, paint: bead, gloss: 1.2}
    - {form: "20,74 28,90 26,126", width: [14, 18, 14], both: true, paint: fur*0.7, ragged: 0.8, ink: 0.2}
    - {use: folk-tuft, along: "31,120 35,96 29,77", copies: 10, both: true, size: 1.5, tilt: -25, sway: 15}
    - {use: folk-tuft, along: "23,120 25,96 21,76", copies: 11, both: true, size: 1.5, sway: 20, colours: {fur: "#785c48"}}
  head:
    - {use: folk-head-plump, size: [0.95, 0.96], at: [0, 1.6]}
    - {use: wrinkles}
    - {use: smile-lines, size: [1.1, 1.1], at: [0, -5]}
    - {use: eye-stern, at: [9.4, 48], size: 1.05, both: true}
    - {stain: "5,46.6 10,45.6 15.4,47", width: [0, 1, 0], both: true, paint: "#24120f"}
    - {use: brow-arched, at: [9.4, 47.4], tilt: -10, size: [1, 1.2]}
    - {use: brow-straight, at: [-9.4, 48.6], size: [-1, 1.1], tilt: 5}
    - {use: folk-nose-bulb, at: [0, 57], size: [0.88, 1]}
    - {use: folk-mouth-firm, at: [0, 66.4]}
    - {form: "-9.6,62 ~ 0.8,0.8", paint: blush*0.55, ink: 0.1, cast: 0.2}
    - {hair: "2,32 12,36 19,45", to: "6,28 18,31 23,43", count: 5, both: true, width: [3, 4, 3], paint: hair}
    - {form: "25,53 ~ 7,9", both: true, paint: hair*0.6}
    - {use: plait, along: "24,45 30,49 30,58 24,62 20.6,54 23,47", copies: 14, follow: true, size: 0.66, both: true}
    - {use: stud, at: [25.4, 53.6], size: 2.3, both: true}
    - {shade: "-22,26 22,26 22,39 0,37 -22,39", soft: 1.2, alpha: 0.6}
    - {form: "0,6 11,8 18,16 19,26! 0,26!", half: true, paint: cloth*1.2, texture: cloth}
    - {form: "0,6.4 0,22", to: "5,7.4 14,22", width: 1.1, both: true, paint: trim, metal: 0.6, cast: 0.2}
    - {use: stud, at: [0, 5.4], size: 2.2}
    - {form: "0,18 16,19 25,24 25,34 14,33 0,32", half: true, paint: fur*0.8, ragged: 0.7, ink: 0.2}
    - {use: folk-tuft, along: "-23,31 -12,28.4 0,27.6 12,28.4 23,31", copies: 15, follow: true, sway: 25}
    - {use: folk-tuft, along: "-23,25 -12,21.4 0,20.6 12,21.4 23,25", copies: 15, follow: true, sway: 30, colours: {fur: "#785c48"}}
    - {form: "0,25 ~ 3.8,4.6", paint: trim, metal: 0.8, gloss: 1, lift: 2}
    - {use: folk-bead, at: [0, 25], size: [1.5, 1.9], lift: 2}
