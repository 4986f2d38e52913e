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

edric:
  backdrop: "#6c98b0"
  rim: "#ffe4b0"
  pose: {turn: -9, tilt: 3, size: 1.1, gaze: [0.5, 0]}
  colours: {skin: "#dca080", blush: "#cc4c3c", hair: "#d8d6d0", brow: hair, eye: "#5890b0", lip: "#b06058", cloth: "#c0902c", sleeve: cloth*0.8, trim: "#c09850", flame: "#ffb850"}
  behind:
    - {glow: "10,70 ~ 56,16", paint: "#a05820", soft: 9}
  body:
    - {form: "0,66 24,68 46,78 58,100 60,126! 0,126!", half: true, paint: cloth*0.8, texture: hide, gloss: 0.5, name: coat}
    - {swell: "18,96 20,110 17,126", to: "44,84 48,104 50,126", count: 4, wild: 2, width: [0, 3, 5], both: true, soft: 0.9, depth: -2.4, within: coat}
    - {form: "8,74 26,68 46,77 57,96! 44,101 24,103 4,108!", both: true, paint: cloth*0.9, texture: hide, gloss: 0.5}
    - {swell: "24,80 28,91 28,103", to: "36,75 46,86 50,99", count: 3, width: [0, 2, 4], both: true, soft: 0.8, depth: -2}
    - {form: "4,100! 14,74 23,58! 32,66! 27,86", both: true, paint: cloth, texture: hide, gloss: 0.5}
    - {form: "-4,111 4,111", to: "-4,118 4,118", width: 2, paint: "#403020"}
  nape:
    - {form: "0,22 24,26 34,42 33,56! 0,58", half: true, paint: cloth*0.45, texture: hide}
  head:
    - {use: ear, at: [21.4, 50], both: true, lift: -4}
    - {use: head-broad}
    - {use: wrinkles}
    - {use: eye-smiling, at: [9.4, 48], size: [0.98, 0.9], tilt: 4, both: true}
    - {use: beard-full, size: [0.92, 1.04], at: [0, -2]}
    - {form: "0,66.4 6,65.6! 3.6,68.4 0,69", half: true, paint: lip*0.9, ink: 0.3, lift: 1}
    - {flat: "-6.6,65 0,67 6.6,65", width: 1, paint: "#38140f", lift: 1}
    - {use: nose-straight, at: [0, 57], size: [1.2, 1]}
    - {use: moustache-drooping, size: [1.45, 0.85], at: [0, 7.4]}
    - {shade: "-24,24 24,24 24,42 0,37 -24,42", soft: 1.6, alpha: 0.7}
    - {form: "0,8 12,10 20,19 22,31! 0,31!", half: true, paint: cloth, texture: hide, gloss: 0.6, name: crown}
    - {swell: "0,8 0,28", to: "6,8 19,28", width: 0.8, both: true, soft: 0.3, depth: -0.8, within: crown}
    - {form: "0,24 17,25 30,33 38,46! 27,39 14,34.6 0,33.4", half: true, paint: cloth*1.05, texture: hide, gloss: 0.6, name: brim}
    - {stain: "-0.6,0 0.6,0", width: 0.35, along: "-31,38 -16,31 0,30 16,31 31,38", copies: 30, follow: true, paint: cloth*0.4, within: brim}
    - {use: brow-bushy, at: [9, 46.4], tilt: 8, size: 0.95, both: true}
  front:
    - {use: lantern, at: [33, 105], size: 1.15}
    - {glow: "33,106 ~ 10,11", paint: "#603008", soft: 5}
    - {form: "43,87 52,94 58,112", width: [10, 13, 15], paint: sleeve, texture: hide, gloss: 0.5}
    - {form: "29,82 38,80 45,84 44,91 36,89 29,87", paint: skin*0.9, ink: 0.5}
    - {form: "0,0 ~ 1.9,3.8", along: "40,87 29.6,85.6", copies: 4, tilt: 8, paint: skin, ink: 0.35, cast: 0.3, depth: 0.7}

clemency:
  backdrop: "#487468"
  rim: "#d8e4f0"
  pose: {turn: -12, tilt: 4, size: 1.06, gaze: [0.8, 0.1]}
  colours: {cloth: "#5c5c68", lining: "#a81c30", trim: "#d0d8e0", skin: "#d8b49c", blush: "#b86c64", lip: "#9c6460", hair: "#5c3c30", brow: "#3c2820", eye: "#7ca4a8", linen: "#d8d4c8"}
  behind:
    - {form: "0,64 15,65 26,72 33,86 24,94 0,94", half: true, paint: lining*0.8, texture: cloth}
    - {form: "11,64 24,68 29,80 23,92", to: "20,68 30,75 35,86 28,96", width: [2, 6, 7, 3], both: true, paint: cloth*1.15, texture: cloth, ink: 0.3}
  nape:
    - {form: "17,60 ~ 8,8", paint: hair*0.7}
    - {hair: "14,53 22,55 22,65", to: "12,58 17,61 15,67", count: 5, width: [2, 3.4, 1], paint: hair}
  body:
    - {use: neck, size: [0.85, 1]}
    - {use: robe}
    - {use: cowl, at: [0, 6]}
    - {form: "0,82 8,78! 10,86 0,92", half: true, paint: cloth*0.6, texture: cloth}
    - {form: "0.4,83! 8.4,77.4! 10.4,83 5,89", both: true, paint: linen, texture: cloth, depth: 0.5}
    - {use: stud, at: [-14, 98], size: 3}
    - {use: folk-bead, at: [-14, 98], size: 1.2, colours: {bead: lining}}
    - {stain: "14,112 24,109", to: "16,116 25,113", count: 3, width: [0, 1.4, 0], paint: linen, alpha: 0.3, soft: 0.4, ragged: 0.4}
    - {form: "-7,88 -4,100 0,106", both: true, width: 0.5, paint: "#201c20", cast: 0.2}
    - {form: "0,105! 1.2,106 2.4,111 4,115! 0,115.6", half: true, paint: "#c8a058", metal: 0.8, gloss: 0.9}
  head:
    - {use: ear, at: [17.6, 51], size: 0.9, both: true, lift: -4}
    - {use: head-long, size: [1.03, 0.96], at: [0, 1.8]}
    - {use: wrinkles}
    - {use: smile-lines, size: [0.88, 1], at: [0, 2]}
    - {stain: "8.4,51 ~ 4.6,2", both: true, paint: "#604c60", alpha: 0.45, soft: 0.9}
    - {use: eye-hooded, at: [8.4, 48], tilt: 5, both: true}
    - {use: brow-arched, at: [8.4, 47.8], tilt: 5, size: [0.95, 0.85], both: true}
    - {use: nose-straight, at: [0, 58.6], size: [0.8, 1]}
    - {use: mouth-calm, at: [0, 67], size: [0.95, 0.7]}
    - {form: "0,18 12,20 19,31 19,49! 15,36 7,29.6 0,28", half: true, paint: hair*0.7}
    - {hair: "0.3,28.6 8,31 15,38 18.4,50", to: "0.3,18.6 11,20 18.6,29 20.6,46", count: 10, both: true, width: [1.6, 4, 3.4, 0], paint: hair}
    - {hair: "1,27.6 9,30 15.6,38 18.4,48", to: "1,21 11,23 17.6,31 20,44", count: 4, wild: 0.6, both: true, width: [0.2, 0.6, 0.5, 0], paint: "#a09890", cast: 0}
    - {hair: "-0.4,28 -8,31 -15,38 -18,49", to: "-0.4,25 -9,27.6 -16,35 -19,46", count: 3, width: [1, 2.6, 2, 0], paint: "#e0e0e4"}
    - {form: "3.4,52.4! 13.6,52.4! 12.4,56 8.4,57.6 4.6,56 3.4,52.6!", width: 0.6, both: true, paint: trim*0.8, metal: 0.6, gloss: 1, ink: 0.3, cast: 0.3, lift: 3}
    - {glow: "3.4,52.4! 13.6,52.4! 12,56.4 5,56.4", both: true, paint: "#182024", lift: 3}
    - {form: "-3.4,52.6 0,51.4 3.4,52.6", width: 0.6, paint: trim*0.8, metal: 0.6, cast: 0.3, lift: 3}
    - {hair: "-4,28 -13,38 -15,52 -18,64", to: "-6,28 -16,38 -19,50 -18,58", width: [0.4, 1, 0.7, 0], paint: "#a09890", cast: 0.2}
