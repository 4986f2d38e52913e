pell:
  backdrop: "#38586c"
  pose: {turn: 8, tilt: -3, size: 1.05}
  colours: &dummy {canvas: "#d0c098", wood: "#a87444", brass: "#d0a448"}
  behind:
    - {use: academy-window}
    - {use: dummy-key, at: [26, 90], tilt: 40}
  body:
    - {use: dummy-trunk}
  head:
    - {use: dummy-head}
    - {form: "0,15 14,19 21,36! 0,37!", half: true, paint: "#687078", metal: 0.8, gloss: 0.7}
    - {form: "-30,39 0,36 30,39", width: [2, 5, 2], paint: "#788088", metal: 0.8, gloss: 0.7, cast: 0.7}
  front:
    - {form: "-42,73! -8,67 26,73! 24,106 8,130! -24,130! -40,106", paint: "#305888", depth: 0.5, name: shield}
    - {stain: "-42,112 -8,86! 26,112", width: 10, paint: "#e8dcc0", within: shield}
    - {swell: "-3,-2 3,2", over: "-8,96 ~ 28,22", copies: 22, sway: 80, width: [0, 1.4, 0], soft: 0.3, depth: -1.6, within: shield}
    - {form: "-42,73! -8,67 26,73! 24,106 8,130! -24,130! -40,106 -42,73!", width: 3, paint: "#788088", metal: 0.9}

lunger:
  backdrop: "#7c3830"
  pose: {turn: -16, tilt: -6, size: 1.05}
  colours: {canvas: "#e4dcc8", wood: "#a87444", brass: "#d0a448"}
  behind:
    - {use: academy-window}
    - {use: dummy-key, at: [26, 90], tilt: 42}
  body:
    - {use: dummy-trunk}
    - {use: dummy-heart, at: [12, 104], size: 1.3}
  head:
    - {use: dummy-mask}
  front:
    - {use: dummy-foil, at: [-30, 106], tilt: -6}

pitcher:
  backdrop: "#486838"
  pose: {turn: 14, tilt: 8}
  colours: *dummy
  behind:
    - {use: academy-window}
    - {form: "-37,98 -45,66! -36,36", width: 6, paint: wood, gloss: 0.4}
    - {form: "-45,66 ~ 4,4", paint: brass, metal: 0.9, gloss: 1}
    - {form: "-35,26 ~ 7,7", paint: "#983024", gloss: 0.8}
    - {form: "-45,28! -42,36 -35,39 -28,36 -25,28!", paint: brass, metal: 0.9, gloss: 1}
  body:
    - {use: dummy-trunk}
  head:
    - {use: dummy-head}
    - {form: "0,19 13,22 19.6,37! 0,36!", half: true, paint: "#305888", texture: cloth, name: cap}
    - {stain: "-20,29 0,27 20,29", width: 3, paint: "#e8c858", within: cap}
    - {form: "-17,37! 0,34 17,37! 0,42", paint: "#284870", lift: 5, cast: 0.7}
  front:
    - {form: "0,0 ~ 6,6", along: "-16,108 0,104 18,108", copies: 4, paint: "#983024", gloss: 0.8}
    - {form: "-27,109! 28,109! 24,128! -23,128!", paint: "#987038", texture: mail}

invigilator:
  backdrop: "#403858"
  pose: {turn: -10, tilt: 12, size: 1.05}
  colours: {canvas: "#302c38", wood: "#b89870", brass: "#d0a448"}
  behind:
    - {use: academy-window}
  body:
    - {use: dummy-trunk}
    - {form: "10,86! 34,86 50,100 56,126! 16,126!", both: true, paint: "#24202c", texture: cloth}
    - {form: "1,87! 6,87! 9,104! 2,104!", both: true, paint: "#e8e4d8", texture: cloth}
  head:
    - {use: dummy-head}
    - {form: "8.4,48 ~ 6.4,6.4", both: true, width: 1.1, paint: "#d8dce0", metal: 0.9, lift: 3}
    - {form: "3,42 15,38", both: true, width: [2.4, 1], paint: "#201820"}
    - {form: "-17,22! 17,22! 18,35! 0,32 -18,35!", paint: "#282430", texture: cloth}
    - {form: "0,13! 33,20! 0,28! -33,20!", paint: "#383440", depth: 0.2, cast: 0.7}
    - {hair: "0,20 24,22 26,42", width: [0.8, 1, 4], paint: brass}
  front:
    - {form: "-32,122! -27,122! -33,56! -38,56!", paint: "#d8b870", depth: 0.2}
    - {flat: "-2,0 1,0", along: "-35,60 -31,104", copies: 12, width: 0.5, paint: "#302010"}
    - {form: "-30,110 ~ 6,6.4", paint: wood*1.2, gloss: 0.5}

quintain:
  backdrop: "#886030"
  pose: {turn: 0, tilt: -5, size: 1.05}
  colours: *dummy
  behind:
    - {use: academy-window}
  body:
    - {form: "0,66 0,126", width: 20, paint: wood*0.9, gloss: 0.4, name: post}
    - {stain: "-11,4 11,-4", along: "0,96 0,124", copies: 4, width: 4, paint: "#b83028", within: post}
    - {form: "-50,76 50,88", width: 8, paint: wood*1.1, gloss: 0.4}
    - {form: "0,82 ~ 9,9", paint: brass, metal: 0.9, gloss: 1}
    - {form: "0,82 ~ 3,3", paint: "#485058", metal: 0.9}
    - {form: "-38,76 -35,96", width: 1.6, paint: "#c8b080"}
    - {form: "-35,94! -24,108 -28,120 -42,120 -45,108", paint: canvas*0.85, texture: cloth}
    - {form: "38,86 39,66", width: 1.6, paint: "#c8b080"}
    - {form: "39,68! 30,54 33,42 46,42 49,54", paint: canvas*0.85, texture: cloth}
  head:
    - {use: dummy-head}
    - {form: "1,62 9,63 17,58", both: true, width: [4, 4, 0], paint: "#282020", lift: 3}
    - {form: "0,8! 8,20 19,30 20,38! 0,36!", half: true, paint: "#b83028", gloss: 0.6}
    - {form: "-20,38 0,36 20,38", width: 3.4, paint: brass, metal: 0.9}

maestro:
  backdrop: "#582030"
  rim: "#ffe0a0"
  pose: {turn: 12, tilt: -5, size: 1.08}
  colours: {canvas: "#302c34", wood: "#d0b088", brass: "#e0b450"}
  behind:
    - {use: academy-window}
    - {use: dummy-key, at: [27, 90], tilt: 40, size: 1.3}
  body:
    - {use: dummy-trunk}
    - {form: "-26,90 22,128", width: 9, paint: "#a82830", texture: cloth, gloss: 0.4}
    - {use: dummy-heart, at: [15, 102], size: 1.2}
    - {form: "0,0 ~ 3.4,4.4", along: "-17,82 0,87 17,82", copies: 8, paint: "#f0e8d8", texture: cloth}
  head:
    - {hair: "14,30 22,42 22,60", to: "17,30 27,44 28,58", count: 5, wild: 1, both: true, width: [3, 5, 0], paint: "#d8d8d8"}
    - {use: dummy-head}
    - {hair: "0,25 12,23 21,36", to: "0,33 10,30 19,41", count: 5, both: true, width: [3, 5, 1], paint: "#e0e0e0"}
    - {form: "3,43 9,40 15,42", both: true, width: [1, 2.4, 0], paint: "#e8e8e8"}
    - {stain: "-9,33 -6,39! -11,44! -13,56! -10,62", width: 0.7, paint: "#281810", within: face}
    - {form: "0.6,61 9,63 18,60 21,53", both: true, width: [3.4, 3.6, 1.6, 0], paint: "#d0d4d8", metal: 0.6, lift: 4}
    - {form: "0,69 0,84", width: [6, 0], paint: "#d0d4d8", metal: 0.6, lift: 2}
  front:
    - {use: dummy-foil, at: [-33, 104], size: 1.1}

miss-prout:
  backdrop: "#587078"
  pose: {turn: -12, tilt: 3, size: 1.06, gaze: [0.7, 0]}
  colours: {skin: "#e0b094", blush: "#c86858", hair: "#b0acb0", brow: hair*0.7, eye: "#587898", lip: "#a86060", cloth: "#d8d0b8", trim: "#d0a448", sleeve: cloth, wood: "#b09070", brass: "#a88848"}
  behind:
    - {use: academy-window}
  nape:
    - {form: "0,21 ~ 10,8", paint: hair*0.85, texture: cloth}
  body:
    - {use: neck, size: [0.85, 1]}
    - {use: folk-coat, size: [0.9, 1]}
    - {use: dummy-heart, at: [18, 108]}
  head:
    - {use: ear, at: [17.6, 51], both: true, lift: -4}
    - {use: head-long}
    - {use: wrinkles}
    - {use: eye-hooded, at: [8.4, 48], both: true}
    - {use: brow-straight, at: [8.4, 47], tilt: 10, both: true}
    - {use: nose-hooked, at: [0, 57], size: 0.8}
    - {use: folk-mouth-firm, at: [0, 68], size: 0.8}
    - {hair: "0,24 13,24 20,42", to: "0,33 10,35 18,48", count: 7, both: true, width: [3, 5, 1], paint: hair}
  front:
    - {use: dummy-foil, at: [-34, 110], tilt: -3}
