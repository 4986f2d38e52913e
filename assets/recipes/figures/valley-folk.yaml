# He has kept the rosette, but not the day he won it.
ned-harrow:
  backdrop: "#8c9460"
  rim: "#fff0c8"
  pose: {turn: 9, tilt: -7, size: 1.06, gaze: [0.5, -0.4]}
  colours: {skin: "#d0a484", blush: "#bc6c58", hair: "#988468", brow: hair*0.7, eye: "#a4b4bc", lip: "#a87064", cloth: "#bcb090", under: cloth, trim: "#a08858", felt: "#6c5440", ribbon: "#3068c0"}
  behind:
    - {form: "0,66 50,66", both: true, width: 3, paint: "#666440", ink: 0.2, cast: 0.2}
    - {form: "43,40 0,66! 43,92", both: true, width: 3, paint: "#666440", ink: 0.2, cast: 0.2}
    - {form: "0,66 25,22", both: true, width: 3, paint: "#666440", ink: 0.2, cast: 0.2}
    - {form: "0,66 ~ 52,52", width: 7, paint: "#6c6844", ink: 0.2, cast: 0.3}
  body:
    - {use: neck, size: [1.05, 1]}
    - {use: tunic, size: [0.92, 1], at: [0, 2]}
    - {stain: "-1.4,0 0,2.4! 1.4,0", width: 0.5, along: "-14,106 14,106", copies: 11, paint: cloth*0.45}
    - {stain: "-1.4,2.4 0,0! 1.4,2.4", width: 0.5, along: "-14,110 14,110", copies: 11, paint: cloth*0.45}
    - {swell: "-14,113 -16,126", to: "14,113 16,126", count: 9, width: 1, soft: 0.4, depth: -1}
    - {form: "-12,82 -6,91 4,92 12,82", width: [4, 7, 7, 4], paint: "#a45040", texture: cloth}
    - {form: "0,93! -8,103! -1,101! 1,97! 7,104! 7,96!", paint: "#a45040", texture: cloth}
    - {form: "0,93 ~ 3,2.6", paint: "#b45c48", texture: cloth}
    - {form: "24,104! 29,105! 26,120! 23.6,117! 20,119!", paint: ribbon*0.85, texture: cloth, depth: 0.3}
    - {form: "26,104! 31,103! 37,117! 33,116! 31,119!", paint: ribbon, texture: cloth, depth: 0.3}
    - {form: "0,0 ~ 2.4,1.7", along: "32,101 27,106 22,101 27,96 32,101", copies: 14, paint: ribbon*1.15, ink: 0.3, cast: 0.2}
    - {use: stud, at: [27, 101], size: 3.2, colours: {trim: "#ecc860"}}
  head:
    - {use: ear, at: [19, 52], size: 1.25, tilt: 8, both: true, lift: -4}
    - {use: head-long, size: [1.08, 1.02]}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 3]}
    - {stain: "0,63 9,62 17,56 15,72 0,80", half: true, paint: "#706860", alpha: 0.35, soft: 1.4, within: face}
    - {stain: "0,0 ~ 0.16,0.3", over: "0,72 ~ 13,7", copies: 70, paint: "#e0d8c8", alpha: 0.7, within: face}
    - {stain: "8.6,52 ~ 4.6,2", both: true, paint: "#705860", alpha: 0.4, soft: 0.9}
    - {use: eye-round, at: [8.6, 48.6], size: [1, 0.92], tilt: 9, both: true}
    - {use: brow-straight, at: [8.4, 46.4], tilt: 20, both: true}
    - {use: folk-nose-bulb, at: [0, 59], size: 0.9}
    - {use: mouth-kind, at: [0, 68], size: [0.95, 0.75]}
    - {hair: "15,31 19,38 18,49", to: "19,30 24,37 26,45", count: 6, wild: 1.4, both: true, width: [3, 3.4, 0], paint: hair}
    - {shade: "-22,24 22,24 20,38 -20,37", soft: 1.4, alpha: 0.6}
    - {form: "-18,29! -16,13 -7,9 0,12 9,8 17,14 19,29!", paint: felt, texture: hide}
    - {form: "-18,25 0,24 19,25", width: 3.4, paint: "#3c3028", depth: 0.4}
    - {form: "-35,38! -26,28 0,25.6 24,26 35,31! 24,33 0,32 -20,34", paint: felt*1.1, texture: hide, depth: 0.6, lift: 3}
    - {form: "13,26 20,16 29,11", width: 1.1, paint: "#dcc070"}
    - {form: "0,0 ~ 1.7,0.9", along: "22,14.6 31,10", copies: 6, tilt: -40, sway: 35, paint: "#e8cc78", ink: 0.3, cast: 0.2}

magistrate:
  backdrop: "#4c5c88"
  pose: {turn: -8, tilt: 6, size: 1.04, gaze: [0.6, 0.1]}
  colours: {skin: "#94644c", blush: "#84443c", hair: "#dcd8d0", brow: "#b8b4b0", eye: "#54381c", lip: "#7c4844", cloth: "#842830", trim: "#dcb050", linen: "#e8e4d8"}
  behind:
    - {form: "-40,126! -40,22! -22,14 0,4! 22,14 40,22! 40,126!", paint: "#38282c", depth: 0.3, gloss: 0.3}
    - {form: "-40,126 -40,22! -22,14 0,4! 22,14 40,22! 40,126", width: 4, paint: "#6c4830", gloss: 0.5}
  body:
    - {use: neck, size: [0.9, 1]}
    - {use: robe, size: [0.95, 1]}
    - {use: mantle, size: [0.92, 1], colours: {cloth: "#282430"}}
    - {form: "-11,80 0,86 11,80", width: 5, paint: linen, texture: cloth}
    - {form: "0.4,87! 4,86! 7.4,101! 1,102!", both: true, paint: linen, texture: cloth, depth: 0.3}
    - {form: "0,0 ~ 3,2.3", width: 1.6, along: "30,88 23,102 6,110", copies: 8, follow: true, both: true, paint: trim, metal: 0.9, gloss: 1, ink: 0.4, cast: 0.3}
    - {use: stud, at: [0, 111], size: 7.4}
    - {flat: "0,106.4 0,115.6", width: 0.7, paint: "#54340c"}
    - {flat: "0,108 3.6,108! 3.6,111.6", both: true, width: 0.6, paint: "#54340c"}
    - {flat: "1.6,111.6! 5.6,111.6! 3.6,113.4", both: true, paint: "#54340c"}
  nape:
    - {form: "0,17 17,21 26,42 28,78! 0,72", half: true, paint: hair*0.5}
  head:
    - {use: head-gaunt, size: [1.06, 0.96], at: [0, 2]}
    - {use: wrinkles}
    - {use: smile-lines, size: [0.95, 1.1], at: [0, -4]}
    - {use: smile-lines, size: [1.1, 0.9], at: [0, 13]}
    - {stain: "8.4,52 ~ 5,2.6", both: true, paint: "#382030", alpha: 0.55, soft: 0.8}
    - {swell: "8.6,53 ~ 4,1.6", both: true, soft: 0.4, depth: 1}
    - {use: eye-hooded, at: [8.4, 48.4], size: [1, 0.85], tilt: 9, both: true}
    - {use: brow-arched, at: [8.4, 45.4], tilt: 4}
    - {use: brow-straight, at: [-8.4, 47.4], size: [-1, 1], tilt: -12}
    - {use: folk-nose-broad, at: [0, 58.6], size: 0.85}
    - {use: folk-mouth-firm, at: [0, 67], size: 0.9}
    - {hair: "0.3,30 9,30 17,36", to: "0.3,19 12,19 22,31", count: 8, both: true, width: [3, 4, 3], paint: hair}
    - {form: "0,0 ~ 5.6,3.3", along: "25,78 24,56 20,35", copies: 9, both: true, paint: hair, texture: cloth, ink: 0.4, cast: 0.5}
    - {flat: "2.6,0 ~ 1.2,1.4", width: 0.6, along: "25,78 24,56 20,35", copies: 9, both: true, paint: hair*0.4}
    - {form: "-25,17! 0,9! 25,16! 16,20! 15,25! 0,23 -15,25! -16,20!", paint: "#24202c", texture: cloth, depth: 0.5}

ferryman:
  backdrop: "#3c8078"
  rim: "#d8f4e0"
  pose: {turn: 16, tilt: 2, size: 1.08, gaze: [-0.7, 0]}
  colours: {skin: "#bc8058", blush: "#b84c38", hair: "#54504c", brow: hair*0.7, eye: "#4c7c68", lip: "#94564c", cloth: "#2c4060", trim: "#c8a050", rope: "#c8a868"}
  behind:
    - {form: "-36,126 -35,30", width: 4, paint: "#8c6438", gloss: 0.3}
    - {form: "0,-4! 7,-4! 7,20 2,36! 0,36!", half: true, at: [-35, 0], paint: "#a07444", texture: hide, depth: 0.4, name: blade}
    - {stain: "-44,9 -26,9", width: 5, paint: "#b83c2c", within: blade}
  body:
    - {use: neck, size: [1.3, 1]}
    - {use: folk-coat}
    - {use: stud, along: "3,97 3,117", copies: 3, size: 1.8}
    - {form: "24,85 10,106 -14,126", to: "38,92 24,112 4,130", count: 3, width: 5, paint: rope*0.6}
    - {form: "0,0 ~ 3.1,1.6", along: "24,85 10,106 -14,126", copies: 18, tilt: 8, paint: rope, ink: 0.3, cast: 0.3}
    - {form: "0,0 ~ 3.1,1.6", along: "31,88 17,109 -5,128", copies: 18, tilt: 8, paint: rope*0.9, ink: 0.3, cast: 0.3}
    - {form: "0,0 ~ 3.1,1.6", along: "38,92 24,112 4,130", copies: 18, tilt: 8, paint: rope, ink: 0.3, cast: 0.3}
  head:
    - {use: ear, at: [20.4, 51], size: 1.1, both: true, lift: -4}
    - {use: folk-head-square}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 1]}
    - {use: folk-eye-narrow, at: [9, 48], both: true}
    - {use: brow-bushy, at: [9, 46], size: 0.85, tilt: 2, both: true}
    - {use: nose-hooked, at: [0, 58], size: 1.1}
    - {use: mouth-wry, at: [0, 66.6], size: [1.1, 0.8]}
    - {hair: "0,74 0,80 0,87", to: "13,70 16,75 17,81", count: 8, wild: 1, both: true, width: [2, 4.4, 0], paint: hair*1.5}
    - {hair: "14,68 17,73 18,78", to: "19,46 22,52 23,60", count: 8, wild: 0.8, both: true, width: [2, 4, 0], paint: hair*1.3}
    - {shade: "-20,26 20,26 20,39 -20,39", soft: 1.2, alpha: 0.5}
    - {form: "0,11 12,13 19,21 21,31! 0,30!", half: true, paint: "#c85c2c", texture: cloth, name: cap}
    - {swell: "0,11 0,20 0,30", to: "6,11 16,19 20,30", count: 6, both: true, width: 0.7, soft: 0.3, depth: -0.8, within: cap}
    - {form: "0,0 ~ 1.7,4.4", along: "-20.6,34 -11,30.6 0,29.6 11,30.6 20.6,34", copies: 16, paint: "#d86c34", texture: cloth, ink: 0.25, cast: 0.3}
    - {use: stud, at: [-9, 30.6], size: 2.6, lift: 2, colours: {trim: "#d0d4d8"}}
  front:
    - {use: fist, at: [-35, 100], colours: {sleeve: cloth}}

quarrywoman:
  backdrop: "#b8a488"
  pose: {turn: -14, tilt: -3, size: 1.08, gaze: [0.7, 0]}
  colours: {skin: "#b87c54", blush: "#b8503c", hair: "#281e1c", brow: hair, eye: "#78682c", lip: "#a0544c", under: "#4c7078", trim: "#909498", scarf: "#c8402c", chalk: "#f0ece0"}
  behind:
    - {form: "30,126 37,24", width: 4.4, paint: "#84582c", gloss: 0.3}
    - {form: "12,17 26,17 38,21 48,28 56,40", width: [0, 4, 7, 4, 0], paint: "#787e88", metal: 0.8, gloss: 0.7}
  nape:
    - {form: "-20,44! -34,48 -38,62! -26,56", paint: scarf*0.8, texture: cloth}
    - {form: "-20,42! -31,35 -41,41! -30,46", paint: scarf*0.9, texture: cloth}
  body:
    - {form: "0,84 14,81 30,86 44,94 50,110 51,126! 0,126!", half: true, paint: skin, depth: 0.7}
    - {use: neck, size: [1.3, 1]}
    - {form: "0,101 10,95 15,82! 30,86! 30,104 36,126! 0,126!", half: true, paint: under, texture: cloth}
    - {form: "-21,107! 21,107! 25,126! -25,126!", paint: "#6c482c", texture: hide, depth: 0.4}
    - {form: "22,84 18,109", width: 4.4, both: true, paint: "#5c3c24", texture: hide, depth: 0.4}
    - {use: stud, at: [18, 109], size: 1.8, both: true}
    - {stain: "0,0 ~ 4,2", over: "0,104 ~ 46,16", copies: 16, vary: 0.6, paint: chalk, alpha: 0.3, soft: 0.9, ragged: 0.8}
    - {use: plait, along: "-19,62 -24,82 -27,104", copies: 9, follow: true}
  head:
    - {use: ear, at: [19.6, 51], both: true, lift: -4}
    - {use: folk-head-square, size: [0.98, 0.96], at: [0, 1.6]}
    - {use: smile-lines, at: [0, 1]}
    - {stain: "8,58 17,54", to: "8,63 16,59", count: 3, width: [0.6, 1.7, 0.6], paint: chalk, alpha: 0.6, soft: 0.25, ragged: 0.3, within: face}
    - {stain: "-8,36 ~ 8,3", paint: chalk, alpha: 0.35, soft: 1.2, ragged: 0.8, within: face}
    - {use: eye-almond, at: [9, 48], both: true}
    - {use: brow-straight, at: [9, 46.8], size: [1, 1.2], tilt: -4, both: true}
    - {stain: "-12,39 -10.6,45", width: [0, 1, 0], paint: skin*1.3}
    - {use: nose-broken, at: [0, 57], size: 0.85}
    - {use: mouth-smirking, at: [0, 66], size: 1.05}
    - {hair: "0.3,30 9,32 16,38 19,49", to: "0.3,24 11,25 18,31 21,44", count: 7, both: true, width: [1.6, 4, 3.4, 0], paint: hair}
    - {form: "0,15 13,17 21,27 22.6,42! 14,31.6 0,28", half: true, paint: scarf, texture: cloth, name: kerchief}
    - {swell: "-22,40 -8,26 18,29", to: "-22,36 -10,19 10,17", count: 3, width: [0, 1.6, 0], soft: 0.5, depth: -1.3, within: kerchief}
    - {stain: "0,0 ~ 4,2", over: "0,21 ~ 16,5", copies: 6, paint: chalk, alpha: 0.3, soft: 0.9, ragged: 0.8, within: kerchief}

# He went out in his nightcap, and has the key to some door or other.
hollow-villager:
  backdrop: "#788498"
  rim: "#e8f0f4"
  pose: {turn: -10, tilt: 9, size: 1.04, gaze: [-0.6, -0.4]}
  colours: {skin: "#c4bcb4", blush: "#a08c90", hair: "#7c746c", brow: hair*0.8, eye: "#c0d0d8", lip: "#988488", cloth: "#7c6c5c", under: "#c8c8c4", trim: "#c8a050", fog: "#dce8f0", cap: "#c8ccd0"}
  body:
    - {use: neck, size: [1.15, 1]}
    - {use: tunic, size: [0.85, 1]}
    - {use: mantle, size: [0.86, 1], at: [0, 1]}
    - {form: "-36,104! -26,102! -24,112! -34,114!", paint: "#68788c", texture: cloth, depth: 0.3, cast: 0.2}
    - {form: "10,84 6,96 0,103", both: true, width: 0.7, paint: "#943c34", cast: 0.2}
    - {form: "0,105 ~ 3,3", width: 1.4, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,108 0,118! 4,118", width: 1.5, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,114.6 3,114.6", width: 1.4, paint: trim, metal: 0.8}
  head:
    - {use: ear, at: [21, 52], both: true, lift: -4}
    - {use: folk-head-plump, size: [0.94, 0.98], at: [0, 1]}
    - {use: wrinkles}
    - {stain: "9,50 ~ 5.4,4", both: true, paint: "#586478", alpha: 0.4, soft: 1.2}
    - {use: eye-round, at: [9, 49], tilt: 7, both: true}
    - {glow: "9,48.8 ~ 2.6,2", both: true, paint: "#485058", soft: 0.5}
    - {use: brow-arched, at: [8.6, 46], tilt: 18, size: 0.9, both: true}
    - {use: nose-button, at: [0, 58], size: 1.15}
    - {use: mouth-calm, at: [0, 68], size: [0.7, 0.85]}
    - {hair: "0.4,61.6 3,63.6 4,66.6", to: "1,61 6,62 10,66", count: 5, both: true, width: [1.6, 3, 0], paint: hair, lift: 2}
    - {hair: "17,34 20,40 19,48", to: "19,33 24,37 27,41", count: 4, wild: 1, both: true, width: [3, 3, 0], paint: hair}
    - {form: "-21,33! -17,18 -2,10 16,11 29,23 34,48! 25,33 21,33! 0,29", paint: cap, texture: cloth, name: cap}
    - {stain: "-16,32 -14,20 -6,8", to: "18,34 21,22 28,14", count: 6, width: 2.4, paint: "#647c9c", within: cap}
    - {form: "-21,35 -10,30.6 8,30.4 21,35", width: 4.6, paint: cap, texture: cloth}
    - {form: "34,51 ~ 4,4.2", paint: "#7c90ac", texture: cloth, ragged: 0.4}
  front:
    - {use: ground-fog, at: [0, 7]}

hollow-child:
  backdrop: "#7c749c"
  rim: "#e8f0f4"
  pose: {turn: 7, tilt: -6, size: 1, gaze: [-0.2, -0.5]}
  colours: {skin: "#d4c8c0", blush: "#c09098", hair: "#d0c49c", brow: hair*0.6, eye: "#a8c4d8", lip: "#b08890", cloth: "#648088", trim: "#a08858", fog: "#dce4f0", toy: "#c8944c"}
  nape:
    - {form: "0,13 16,16 27,32 29,56 22,74 0,82", half: true, paint: cloth, texture: cloth}
    - {form: "0,22 15,25 23,42 22,66 0,76", half: true, paint: hair*0.4}
    - {hair: "16,36 18,56 15,76", to: "18,32 24,52 24,74", count: 6, wild: 1.6, both: true, width: [4, 5, 0], paint: hair*0.85}
  body:
    - {use: robe, size: [0.66, 1], at: [0, -4]}
    - {form: "0,76 14,76 28,90 35,126! 0,126!", half: true, paint: cloth*0.85, texture: cloth}
    - {use: cowl, size: [0.8, 0.8], at: [0, 10]}
  head:
    - {use: head-child, size: [0.98, 0.96], at: [0, 3]}
    - {use: freckles, at: [0, 3]}
    - {stain: "9,52 ~ 5.4,4", both: true, paint: "#686c90", alpha: 0.3, soft: 1.2}
    - {use: eye-round, at: [9, 51], size: [1.22, 1.32], tilt: 5, both: true}
    - {glow: "9,50.6 ~ 2.8,2.6", both: true, paint: "#303840", soft: 0.5}
    - {use: brow-arched, at: [8.6, 47.6], tilt: 20, size: [0.8, 0.7], both: true}
    - {use: nose-button, at: [0, 58.6], size: 0.62}
    - {use: mouth-calm, at: [0, 65.4], size: [0.55, 0.8]}
    - {hair: "-3,22 -14,29 -20,48", to: "5,22 15,29 20,48", count: 2, width: [4, 8, 0], paint: hair}
    - {hair: "-5,22 -12,28 -15,40", to: "6,22 12,28 14,39", count: 12, wild: 1.2, width: [3, 4.6, 0], paint: hair}
    - {form: "-20,72 -26,50 -20,27 0,18.6 20,27 26,50 20,72", width: [2, 5, 6, 6, 5, 2], paint: cloth*1.2, texture: cloth}
  front:
    - {use: ground-fog, at: [0, 7]}
    # Her rag rabbit is the one thing that has kept its colour.
    - {form: "-11,96 -20,86 -27,88 -30,99", width: [3, 6, 6, 2], paint: toy*0.9, texture: cloth}
    - {form: "-6,95 -4,86 0,78", width: [3, 6.4, 2], paint: toy, texture: cloth}
    - {form: "-7,116 ~ 9,11", paint: toy*0.9, texture: cloth}
    - {form: "-8,100 ~ 8.6,7.4", paint: toy, texture: cloth}
    - {use: stud, at: [-11.6, 99], size: 1.5, colours: {trim: "#302428"}}
    - {flat: "-5.6,97.6 -3,100.4", to: "-3,97.6 -5.6,100.4", width: 0.5, paint: "#302428"}
    - {flat: "-9.4,102! -6.4,102! -8,104!", paint: "#a04848"}
    - {form: "-14,107 -8,109 -1,107", width: 2.4, paint: "#c03c38", texture: cloth}
    - {form: "32,118 16,118 4,115", width: [13, 10, 8], paint: cloth, texture: cloth}
    - {form: "3,0 -2,-0.6 -6,0", width: [3, 2.6, 2], along: "-1,118 -1,111.6", copies: 4, paint: skin, ink: 0.35, cast: 0.3}

first-lamplighter:
  backdrop: "#482820"
  rim: "#ffd088"
  pose: {turn: 12, tilt: 5, size: 1.04, gaze: [-0.4, 0]}
  colours: {skin: "#e8b880", blush: "#d88048", hair: "#d8b088", brow: "#8c5830", eye: "#f0a830", lip: "#bc7048", cloth: "#a87448", trim: "#e8c070", smoke: "#e8c098"}
  behind:
    - {glow: "0,50 ~ 32,40", paint: "#783808", soft: 12}
    - {mist: "-12,70 -30,56 -30,34 -42,20 -36,2", to: "8,30 14,16 6,8 18,0 16,-8", count: 5, wild: 3, width: [14, 10, 7, 1], paint: smoke, alpha: 0.45, soft: 1.2}
    - {glow: "0,0 ~ 0.4,0.4", over: "0,50 ~ 48,50", copies: 40, vary: 0.6, paint: "#ffb040", soft: 0.2}
  nape:
    - {hair: "-8,20 -22,36 -24,62 -38,74 -46,62", to: "-4,30 -14,50 -16,76 -30,94 -46,88", count: 10, wild: 2.4, width: [5, 7, 6, 4, 0], paint: hair*0.85, ink: 0}
    - {hair: "8,20 20,34 22,58 18,80", to: "4,30 14,50 14,70 10,88", count: 6, wild: 2, width: [5, 7, 5, 0], paint: hair*0.8, ink: 0}
  body:
    - {use: neck, size: [0.88, 1]}
    - {use: robe, size: [0.85, 1]}
    - {form: "-16,84 -4,104 14,124", to: "16,84 4,104 -14,124", width: [9, 13, 12], paint: cloth*1.25, texture: cloth, ink: 0.2}
    - {flat: "0,130 ~ 62,16", paint: "#482820", soft: 7}
  head:
    - {use: head-heart}
    - {use: smile-lines, size: [0.9, 1], at: [0, 1]}
    - {use: eye-smiling, at: [8.6, 48], both: true}
    - {glow: "8.6,48 ~ 2.4,1.6", both: true, paint: "#804810", soft: 0.7}
    - {use: brow-arched, at: [8.6, 46.6], tilt: 6, both: true}
    - {use: nose-straight, at: [0, 57.4], size: 0.82}
    - {use: mouth-kind, at: [0, 65.4], size: 0.92}
    - {use: hair-swept}
    - {use: plait, along: "-20,37 -13,23 0,18.6 13,23 20,37", copies: 11, follow: true}
    - {glow: "0,50 ~ 18,26", paint: "#301804", soft: 6}
  front:
    - {mist: "-50,104 -34,116 -14,108 6,118 30,110", to: "-40,124 -18,116 4,124 28,116 54,100", count: 4, wild: 3, width: [2, 10, 12, 8, 2], paint: smoke, alpha: 0.45, soft: 1.4}
    - {mist: "-30,106 -42,92 -34,78 -44,60 -40,46", width: [12, 9, 6, 1], paint: smoke, alpha: 0.5, soft: 1.2}
    - {mist: "-22,90 -24,70 -30,56 -24,36 -30,18", to: "16,96 8,86 20,72 23,44 16,20", count: 2, width: [4, 12, 10, 9, 2], paint: smoke, alpha: 0.55, soft: 2}
    - {mist: "-50,84 -24,98 0,96 26,104", width: [16, 22, 14, 8], paint: smoke*0.85, alpha: 0.6, soft: 3}
    - {form: "33,112 35,60", width: [2.8, 2], paint: "#f8ecc8", gloss: 0.6}
    - {use: fist, at: [33, 100], size: [-0.8, 0.8], colours: {sleeve: cloth}}
    - {mist: "20,124 38,116 54,118", width: [8, 14, 8], paint: smoke, alpha: 0.6, soft: 2}
    - {glow: "35,54 ~ 9,11", paint: "#b86818", soft: 5}
    - {flat: "35.6,45! 37.6,55 35,59.6 32.4,55", paint: "#fff4c8", soft: 0.2}
    - {mist: "35.6,45 39,36 34,26 40,14 36,2", width: [0.6, 2, 4, 5, 1], paint: smoke, alpha: 0.55, soft: 0.7}
