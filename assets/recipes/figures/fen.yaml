false-lantern:
  backdrop: "#0c2c30"
  rim: "#a0ff90"
  pose: {tilt: 8, size: 1.04}
  colours: {flame: "#a8f040", iron: "#34483c", trim: "#789058", weed: "#48702c", fog: "#78c898"}
  behind:
    - {glow: "0,48 ~ 32,34", paint: "#184c10", soft: 9}
    - {use: bulrush, along: "-47,50 -38,62", copies: 3, vary: 0.2, sway: 8}
    - {use: fen-wisp, along: "-30,72 -40,50 -35,30 -42,16", copies: 4, grow: 0.35, sway: 14}
    - {form: "40,108 46,70 43,26 29,6 12,3 5,11", width: [11, 6, 4.4, 3.4, 2.6, 2.4], paint: "#386050", texture: hide, gloss: 0.8}
    - {glow: "0,0 ~ 0.7,0.7", along: "45,84 46,60 43,26 29,6 14,3", copies: 13, grow: 0.6, paint: flame*0.8, soft: 0.2}
  body:
    - {form: "0,86 24,84 44,90 58,110 58,126! 0,126!", half: true, paint: "#24443c", texture: hide, gloss: 0.7}
    - {form: "31,89 ~ 7,5.6", both: true, paint: "#2c5044", texture: hide, gloss: 0.6}
    - {flat: "25.6,91! 30,87.6 36.6,87! 34,91.6 29,92.4", both: true, paint: "#e8f0a0"}
    - {flat: "30.6,89.8 ~ 0.8,2", both: true, paint: "#08100c"}
    - {flat: "0,97 20,98 44,97! 32,113 0,120", half: true, paint: "#14040c"}
    - {use: fen-needle-tooth, along: "4,97 20,98 39,97", copies: 6, both: true, size: [1, -0.85], grow: 0.6, vary: 0.12, sway: 8}
    - {use: fen-needle-tooth, along: "1,120 20,117 38,107", copies: 6, both: true, size: [-1.2, 1.2], grow: 0.8, vary: 0.12, sway: 6}
    - {form: "-46,97 -20,97.4 0,96 20,97.4 46,97", width: [1, 3.6, 3.6, 3.6, 1], paint: "#3c6450", gloss: 0.8, texture: hide}
    - {form: "-46,97 -33,113 0,121 33,113 46,97", width: [1, 4.6, 5, 4.6, 1], paint: "#3c6450", gloss: 0.8, texture: hide}
  head:
    - {form: "0,14 ~ 4.4,4.4", width: 1.8, paint: trim, metal: 0.7, gloss: 0.8}
    - {flat: "0,33! 23,33! 18,72! 0,74!", half: true, paint: flame*0.62, name: glass}
    - {glow: "0,54 ~ 13,17", paint: "#88901c", soft: 4, within: glass}
    - {flat: "0,72 -9,62 -11,50 -6,37", to: "2,72 11,62 12,50 9,38", count: 4, wild: 2, width: [6, 7, 0], paint: "#f0ffa8", alpha: 0.55, soft: 0.6, within: glass}
    - {flat: "2.6,49.6! 8,45 14.6,39.6! 14,47.6 9,51", both: true, paint: "#08200c", soft: 0.15}
    - {flat: "9.4,47.6 ~ 1.1,1.4", both: true, paint: "#f8ffd0"}
    - {flat: "0,60! 3,57.6! 5.6,60! 9,56! 11,57.6! 15,52.6! 12.6,62 9,66! 7,63.6! 4,69! 2,66! 0,70!", half: true, paint: "#08200c", soft: 0.15}
    - {flat: "-22,40 -18,44! -19.6,49! -16.6,54", width: 0.4, paint: "#183810"}
    - {form: "23,33 22,52 18,73", width: 3.2, both: true, paint: iron, metal: 0.5, gloss: 0.7, texture: hide}
    - {form: "16.6,34 16.8,52 14,73", width: 1.1, both: true, paint: iron, cast: 0}
    - {form: "0,17 5,18 10,24 20,29 30,27! 26,35! 0,36!", half: true, paint: iron*1.5, metal: 0.55, gloss: 0.8, texture: hide, name: roof}
    - {stain: "0,0 ~ 3,1.6", over: "0,29 ~ 22,6", copies: 9, vary: 0.5, paint: "#985828", alpha: 0.7, ragged: 0.6, within: roof}
    - {flat: "0,-2! 1.1,0.6 0,1.6 -1.1,0.6", along: "-10,29 0,28 10,29", copies: 5, paint: flame}
    - {form: "-26,35 0,36 26,35", width: 2.6, paint: trim, metal: 0.7, gloss: 0.9}
    - {form: "0,72! 19,71! 22,76! 10,79 3,82 0,88!", half: true, paint: iron*1.5, metal: 0.55, gloss: 0.8, texture: hide}
    - {use: stud, along: "-17,74.4 0,75.6 17,74.4", copies: 7}
    - {use: pondweed, at: [-25, 33], tilt: -6}
    - {use: pondweed, at: [20, 73], size: 0.6, tilt: -8}
    - {glow: "0,54 ~ 22,22", paint: "#142808", soft: 6}
  front:
    - {use: fen-wisp, at: [33, 56], size: 0.8}
    - {use: ground-fog, at: [0, 13]}

fog-stag:
  backdrop: "#243858"
  rim: "#e0f4ff"
  pose: {turn: -14, tilt: -8, size: 0.86}
  colours: {fur: "#a0b4d0", horn: "#f0dca8", fog: "#f4f4ff", pale: "#e0ecf8"}
  behind:
    - {glow: "4,34 ~ 24,24", paint: "#183048", soft: 7}
    - {flat: "-44,110 -45,-4", to: "47,110 49,-4", count: 5, wild: 3, width: [5, 2], paint: "#0c1428", alpha: 0.5, soft: 0.6}
    - {mist: "20,66 38,56 56,40", to: "24,96 42,88 58,74", count: 4, width: [12, 8, 2], paint: fog, soft: 2.4, alpha: 0.45}
  nape:
    - {use: fen-antler, both: true, size: [0.8, 1], at: [0, 2]}
  body:
    - {form: "-8,100 -22,91 -35,88 -39,92 -38,100 -35,108! -30,107! -32,97! -22,103 -10,118", paint: fur*0.95, texture: hide}
    - {form: "-36,106.6! -29.6,105! -25,112! -29.6,111! -31,115!", paint: "#181c34", gloss: 0.9}
    - {form: "4,48 24,54 40,70 50,94 52,126! -26,126! -24,96 -14,66", paint: fur*0.5, texture: hide}
    - {hair: "14,52 30,56 44,54", to: "28,96 42,100 56,96", count: 12, wild: 2.4, width: [6, 8, 0], paint: fur*0.9}
    - {hair: "-16,84 -20,102 -14,122", to: "24,80 32,98 42,114", count: 14, wild: 3, width: [5, 9, 0], paint: fur*0.55}
    - {hair: "-12,64 -20,82 -18,104", to: "16,60 26,76 38,88", count: 14, wild: 3, width: [5, 8, 0], paint: fur*0.7}
  head:
    - {form: "13,46! 22,41 35,42! 28,51 16,53!", both: true, paint: fur, texture: hide, lift: -5}
    - {stain: "18,49 24,46.4 32,43.6", width: [3, 4.6, 0], both: true, paint: pale, soft: 0.6, lift: -5}
    - {form: "0,36 11,38 17,47 17,57 11,70 7,84 0,87", half: true, paint: fur*1.1, texture: hide, ink: 0.4, name: face}
    - {hair: "13,58 17,60 22,60", to: "10,68 13,70 17,74", count: 4, both: true, width: [0, 4, 0], paint: fur}
    - {form: "0,48 0,64 0,80", width: [10, 10, 13], paint: fur*1.3, texture: hide, ink: 0, cast: 0.2, soft: 1.2, lift: 6}
    - {hair: "0,50 0,42 0,33", to: "5,48 8,42 10,36", count: 5, wild: 0.7, both: true, width: [0, 4, 0], paint: fur*1.2}
    - {stain: "0,46! 2.6,53! 0,68!", half: true, paint: pale*1.1, soft: 0.5, lift: 5}
    - {form: "0,84 5.6,84 4.4,90 0,91.4", half: true, paint: pale*0.8, lift: 8}
    - {form: "0,74 6,76 8,82 5.4,87 0,87.6", half: true, paint: pale, ink: 0.2, soft: 0.3, texture: hide, lift: 10}
    - {form: "0,77 5.4,77.4 6,81 2.6,84.4 0,85.4", half: true, paint: "#181c34", gloss: 1.3, lift: 13}
    - {flat: "1.8,81.6 4.6,79.4", width: [1, 2], both: true, paint: "#04040c", lift: 13}
    - {stain: "7,62 11,55 17,51", width: [0, 9, 5], both: true, paint: "#101430", soft: 0.9}
    - {flat: "7.6,58.4! 10.6,54 16.4,51.6! 15,56.4 11.4,58", both: true, paint: "#d8fcff"}
    - {glow: "12,55.6 ~ 4,3", both: true, paint: "#2070a0", soft: 1.6}
    - {form: "5.6,56 10,52 18,49", width: [0, 3, 1], both: true, paint: fur*1.1, texture: hide, ink: 0.2}
    - {mist: "16,53 24,55 34,52 44,54", width: [1.4, 3, 4, 0], paint: "#c8f8ff", soft: 0.6, alpha: 0.7}
  front:
    - {mist: "-24,122 6,116 34,112 60,94", width: [10, 18, 24, 20], paint: fog, soft: 3, alpha: 0.85}

reed-witch:
  backdrop: "#782848"
  rim: "#ffd8a0"
  pose: {turn: -20, tilt: 5, size: 1.04, gaze: [0.9, 0]}
  colours: {skin: "#a89468", blush: "#7c5838", eye: "#c8f050", lip: "#54402c", hair: "#30482c", brow: "#d8d0a8", straw: "#d8b458", cloth: "#384428", flame: "#b8ff70", weed: "#58782c", trim: "#e8dcc0"}
  nape:
    - {hair: "0,-14 0.6,-28 2,-43", at: [0, 47], along: "-2,0.8 -1.4,-1.4 0,-2 1.4,-1.4 2,0.8", copies: 36, follow: true, vary: 0.08, sway: 4, width: [5, 4.4, 0], paint: straw*0.8}
    - {use: fen-cattail, along: "-5,47 -3.4,43 0,42 3.4,43 5,47", copies: 9, follow: true, size: 0.96}
    - {hair: "0,-14 0,-24 -1,-35", at: [0, 47], along: "-2,0.8 -1.4,-1.4 0,-2 1.4,-1.4 2,0.8", copies: 28, follow: true, vary: 0.08, sway: 5, width: [5, 4, 0], paint: straw*1.1}
    - {use: hair-long-back}
  body:
    - {form: "0,66 22,68 40,80 50,104 52,126! 0,126!", half: true, paint: cloth, texture: cloth}
    - {hair: "2,96 4,112 3,126", to: "32,82 46,98 54,120", count: 16, wild: 2.4, both: true, width: [3, 5, 0], paint: straw*0.5}
    - {hair: "2,82 3,94 2,108", to: "20,68 36,76 48,92", count: 16, wild: 2.4, both: true, width: [3, 4.6, 0], paint: weed*0.9}
    - {form: "-14,80 -9,94 0,99 10,94 16,80", width: 0.9, paint: "#b82c28"}
    - {use: fang, along: "-10,92 0,99 11,92", copies: 5, size: 1.1, sway: 12}
  head:
    - {use: head-gaunt, size: [1.02, 1]}
    - {form: "0,70 6,72 4.4,81 0,84", half: true, paint: skin, ink: 0.1, soft: 0.5, cast: 0.3, lift: 5}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 2], size: [1.15, 1]}
    - {swell: "9,55 12,62 11,72", to: "14,54 15.6,59 14,66", count: 3, width: [0, 0.9, 0], both: true, soft: 0.25, depth: -0.7, within: face}
    - {stain: "8.6,48 ~ 6.4,5", both: true, paint: "#20240c", soft: 1.2, alpha: 0.85}
    - {use: eye-round, at: [8.6, 48], size: 1.12, tilt: -8}
    - {use: eye-stern, at: [-8.6, 48], size: [-1.1, 1], tilt: 10}
    - {glow: "8.6,48 ~ 2.6,1.6", both: true, paint: flame*0.25, soft: 1}
    - {use: brow-bushy, at: [8.6, 46.4], tilt: -18, size: 0.8}
    - {use: brow-bushy, at: [-8.6, 48], tilt: 20, size: [-0.8, 0.8]}
    - {flat: "-9.6,65! -4,68 4,67.6 11,63! 7,70.6 0,73 -6,71", paint: "#200c0c", name: mouth, lift: 1}
    - {form: "-1,-2! 1,-2! 0.8,2.2! -0.8,2!", along: "-4,68 3,67.6 8,65.6", copies: 3, vary: 0.2, paint: "#d8c880", ink: 0.3, cast: 0, within: mouth, lift: 1}
    - {form: "-9.6,65 -6,71.4 0,73.6 7,71 11,63", width: [0.4, 1.4, 1.8, 1.4, 0.4], paint: lip*1.4, ink: 0.2, cast: 0.3, lift: 1}
    - {use: nose-tip, at: [0, 59], size: 1.1}
    - {form: "1.6,46 2.4,54 2,60 -2,63 -7,67! -9,62 -6,54 -1.6,47", paint: skin*1.05, ink: 0.15, cast: 0.55, gloss: 0.35, soft: 0.2, lift: 2}
    - {form: "-2,56 ~ 1.1,1.1", paint: blush, ink: 0.3, cast: 0.3, lift: 3}
    - {hair: "2,24 12,32 18,50 16,84", to: "2,19 15,23 23,46 26,80", count: 8, wild: 2.6, both: true, width: [3, 4, 3, 0], paint: hair*1.2, gloss: 0.5}
    - {use: plait, along: "-20,38 -12,29 0,26 12,29 21,38", copies: 13, follow: true, size: 0.8, colours: {hair: straw}}
    - {form: "0,19 4.6,21 5,26 2,30 0,40!", half: true, paint: trim, gloss: 0.3, lift: 3}
    - {flat: "2.5,25 ~ 1.4,1.8", both: true, paint: "#1c140c", lift: 3}
  front:
    - {glow: "-33,88 ~ 11,14", paint: flame*0.4, soft: 5}
    - {use: fen-poppet, at: [-33, 88], size: 1.15, tilt: -10}
    - {use: fen-wisp, at: [-42, 68], size: 0.55}
    - {form: "33,102 36,126", width: [8, 10], paint: skin*0.8, texture: hide}
    - {use: fen-claw, at: [27, 102], size: 0.75, tilt: -60}
    - {use: fen-claw, along: "28.6,97 33,95 37.6,97", copies: 4, follow: true, size: 0.95}
    - {form: "26.6,96 33,94 39.4,96 38.6,103 37,110 29.4,110 27,103", paint: skin, texture: hide, ink: 0, soft: 0.3, cast: 0, depth: 0.6}
    - {swell: "28.6,95 32,107", to: "37.6,95 34.6,107", count: 4, width: [2, 0.6], soft: 0.4, depth: 0.8}
    - {form: "28,109 33,110 39,108.6", to: "28,112 34,113 40,111.6", width: 1.6, paint: "#b82c28"}
    - {glow: "23,84 8,100 -10,103 -24,93", to: "31,78 10,94 -8,96 -22,85", count: 3, width: [0.2, 0.6, 0.3], paint: flame*0.6, soft: 0.2}
