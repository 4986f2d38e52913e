bailiff:
  backdrop: "#c8b898"
  rim: "#fff0d8"
  pose: {turn: 8, tilt: -2, size: 1.1, gaze: [-0.3, 0.2]}
  colours: {skin: "#e09878", blush: "#d03830", hair: "#5c3820", brow: hair*0.7, eye: "#687888", lip: "#a85450", cloth: "#2c5c38", under: "#2c5c38", trim: "#d8ac48", sleeve: cloth*0.8, ink: "#302020"}
  behind:
    - {flat: "-18,-10 -58,100", to: "18,-10 58,100", count: 5, width: [4, 17], paint: "#983028", alpha: 0.55, soft: 0.4}
  body:
    - {form: "0,62 24,64 46,76 56,100 58,126! 0,126!", half: true, paint: cloth, texture: cloth, name: coat}
    - {swell: "28,80 32,100 30,126", to: "40,80 46,100 48,126", count: 3, width: [0, 3, 4], both: true, soft: 0.9, depth: -2, within: coat}
    - {form: "0,70 24,66! 26,78 14,89 0,92", half: true, paint: "#e0dcd0", texture: cloth}
    - {form: "0,0 ~ 2.4,1.7", width: 1.1, along: "-32,72 -24,92 -4,103 20,98 32,72", copies: 24, follow: true, paint: trim, metal: 0.8, gloss: 1, ink: 0.3, cast: 0.3}
    - {use: stud, at: [-8, 108], size: 5.4}
    - {flat: "-8,104.4! -6.2,109 -8,111 -9.8,109", paint: "#682018"}
  head:
    - {form: "0,60 20,60 21,74 11,83 0,84", half: true, paint: skin*0.95, ink: 0.4}
    - {form: "0,26 14,28 20,38 22,50 25,62 22,73 12,76 0,77", half: true, paint: skin, depth: 0.75, name: face}
    - {use: face-planes}
    - {stain: "14,58 ~ 7,5", both: true, paint: blush, alpha: 0.5, soft: 2, within: face}
    - {swell: "5,56 11,62 12.6,70 10,76", width: [0.6, 1.8, 1.4, 0], both: true, soft: 0.5, depth: -1.5}
    - {swell: "0,73.6 ~ 5,2.8", soft: 0.8, depth: 1.8}
    - {use: wrinkles}
    - {use: eye-hooded, at: [8.6, 48], size: 0.92, both: true}
    - {use: brow-bushy, at: [8.6, 48.6], tilt: -14, size: 0.95, both: true}
    - {form: "18,41! 23,41! 27,54 28,65 21,70 14,65! 18,57", both: true, paint: hair*0.7, ragged: 0.5, ink: 0.2}
    - {hair: "0,-2 1.6,1 4.6,3", along: "20,44 21,54 17,63", copies: 9, sway: 25, both: true, width: [2, 3.6, 0], paint: hair*1.2}
    - {hair: "0,-2 1.6,1 4.6,3", along: "23,49 25,58 21,66", copies: 8, sway: 30, both: true, width: [2, 3.6, 0], paint: hair*1.35}
    - {form: "-7,68.4 0,66.4 7,68.4", width: [0.6, 3.6, 0.6], paint: lip, gloss: 0.7, ink: 0.2, cast: 0.5, lift: 2}
    - {flat: "-9,69.4 -5,65.6 0,64.6 5,65.6 9,69.4", width: [0.4, 1.1, 1.1, 0.4], paint: "#401414", lift: 1.4}
    - {use: nose-button, at: [0, 57], size: [1.45, 1.15]}
    - {stain: "0,56.4 ~ 4,3.2", paint: "#b82838", alpha: 0.55, soft: 1, gloss: 1, lift: 4}
    - {shade: "-24,30 24,30 24,45 0,43 -24,45", soft: 0.9, alpha: 0.6, within: face}
    - {form: "0,6! 2,9 2,16! 0,16!", half: true, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,14 12,16.6 19.6,26 21.6,38! 0,38!", half: true, paint: "#646c7c", metal: 0.8, gloss: 1}
    - {form: "0,34 20,34! 34,42! 31,44 16,40.6 0,40", half: true, paint: "#747c8c", metal: 0.8, gloss: 0.9}
    - {use: stud, along: "-18,32.4 0,32 18,32.4", copies: 8}
    - {form: "0,18! 5,19.6! 4.6,26 0,30!", half: true, paint: trim, metal: 0.7, gloss: 1, depth: 0.5, lift: 1}
    - {flat: "0,21! 1.8,25 0,27 -1.8,25", paint: "#682018", lift: 1}
  front:
    - {form: "-34,112 -37,84 -41,50 -41.4,46", width: [3.6, 4.4, 6.4, 9, 9.6, 5], paint: "#3c2820", gloss: 0.7}
    - {form: "-45,55 -40.4,55.4 -35.6,54", to: "-43.4,65 -39,65.4 -35,64", width: 2.4, paint: trim, metal: 0.8, gloss: 1}
    - {use: fist, at: [-35, 98], size: 1.25, tilt: -6}
    # His shield is somebody's front door, with the writ still on it.
    - {form: "8,90! 56,80! 58,128! 11,128!", paint: "#784c28", texture: hide, depth: 0.3, name: door}
    - {stain: "19,86 22,128", to: "43,80 46,128", count: 3, width: 0.8, paint: "#281408", within: door}
    - {form: "8.4,93 56,83", width: 4.4, paint: "#50545c", metal: 0.7, gloss: 0.6, depth: 0.5}
    - {use: stud, along: "12,92.2 48,84.6", copies: 6, colours: {trim: "#b0b4b8"}}
    - {form: "24,96! 44,93! 45,106 48,118! 27,121! 25,108", paint: "#f0e4c0", depth: 0.3}
    - {stain: "27,101 34,100.4 41,99", to: "28,110 34,109 39,108.6", count: 4, width: 0.8, ragged: 0.25, paint: ink}
    - {form: "41,114 ~ 3.2,3.2", paint: "#c02020", gloss: 0.8, ragged: 0.3}
    - {use: stud, at: [34, 96.4], colours: {trim: "#808488"}}
    - {use: stud, at: [16, 108], size: 3}

tallyman:
  backdrop: "#a4b048"
  rim: "#f0ffb0"
  pose: {turn: -15, tilt: -8, size: 1.02}
  colours: {skin: "#d8c8a0", blush: "#987058", hair: "#403c38", brow: hair*0.6, lip: "#805850", cloth: "#282630", under: "#582840", trim: "#c8a450", ink: "#202808", sleeve: cloth}
  behind:
    - {use: fair-tally, along: "-40,8 -40,52", copies: 5, sway: 8}
    - {use: fair-tally, along: "29,8 31,52", copies: 5, sway: 8, seed: 1}
    - {use: fair-tally, along: "42,10 43,65", copies: 6, sway: 8, seed: 2}
  nape:
    - {hair: "12,34 16,50 15,70", to: "15,34 19,48 23,64", count: 5, wild: 1.6, both: true, width: [3, 3, 0], paint: hair, gloss: 0.6}
  body:
    - {form: "0,76 16,74 30,66! 37,84 40,126! 0,126!", half: true, at: [4, 2], paint: cloth, texture: cloth}
    - {use: neck, size: [0.6, 0.9], at: [4, 8]}
    - {form: "-6,92! 14,92! 12,126! -4,126!", paint: under, texture: cloth, depth: 0.5}
    - {form: "0,92! 5,84 12,75! 11,90 3,97!", both: true, at: [4, 0], paint: "#e8e4d8", depth: 0.5}
    - {form: "11,86! 21,90! 17,97! 20,100! 6,126!", both: true, at: [4, 0], paint: cloth*1.4, texture: cloth, depth: 0.5}
    - {use: stud, along: "4,102 4,116", copies: 3, size: 1.1}
    - {form: "19,96 30,98 42,92", width: 0.7, paint: "#b89860", ink: 0.2}
    - {form: "0,0 0,19", along: "22,97 30,98 40,93", copies: 4, vary: 0.12, sway: 7, width: 3, paint: "#c8a468", depth: 0.5}
    - {stain: "19,102 44,97", to: "19,113 44,108", count: 5, width: 0.6, paint: cloth}
  head:
    - {use: ear, at: [15.6, 50], size: [0.9, 1.3], both: true, lift: -4}
    - {use: head-gaunt, size: [0.92, 1.12], at: [0, -5]}
    - {flat: "-12,61! -6,65.6 0,66.6 6,65.6 12,61! 7,71 0,73.6 -7,71", paint: "#281014", name: mouth, lift: 1}
    - {form: "-11,60 11,60 7,70 0,72.8 -7,70", paint: "#f0e4bc", depth: 0.4, ink: 0, cast: 0, within: mouth, lift: 1}
    - {stain: "-9,62 -8.4,74", to: "9,62 8.4,74", count: 9, width: 0.35, paint: "#402820", within: mouth, lift: 1}
    - {stain: "-11,63 -6,68 0,69.8 6,68 11,63", width: 0.5, paint: "#402820", within: mouth, lift: 1}
    - {stain: "-12.6,60.4 -6,65.4 0,66.4 6,65.4 12.6,60.4", to: "-12.6,60.4 -7,71.2 0,73.8 7,71.2 12.6,60.4", width: 0.9, paint: lip*0.6, lift: 1}
    - {use: nose-button, at: [0, 59], size: [0.8, 1]}
    # Pennies for spectacles, as on the eyes of the dead.
    - {form: "8,48.6 ~ 6.2,6.2", both: true, paint: "#e08840", metal: 0.3, gloss: 1, depth: 0.3, lift: 2}
    - {form: "8,48.6 ~ 5.8,5.8", width: 1.1, both: true, paint: "#f0a858", metal: 0.5, gloss: 1, ink: 0.4, cast: 0.3, lift: 2}
    - {stain: "8,48.6 ~ 3.8,3.8", width: 0.35, both: true, paint: "#804018", lift: 2}
    - {flat: "6.2,46.8! 9.8,46.8! 9.8,50.4! 6.2,50.4!", both: true, paint: "#140c08", lift: 2}
    - {glow: "8,48.6 ~ 0.7,0.7", both: true, paint: "#d0ff70", soft: 0.25, lift: 2}
    - {form: "-2.4,48 0,46.8 2.4,48", width: 0.9, paint: trim, metal: 0.7, lift: 3}
    - {use: brow-straight, at: [8, 45.6], tilt: -14, both: true}
    - {shade: "-20,24 20,24 20,40 0,38 -20,40", soft: 1, alpha: 0.7, within: face}
    - {form: "-15,33! -14,16 -18,-4! 19,-4! 15,16 15,33!", paint: cloth*1.2, texture: cloth, gloss: 0.35}
    - {form: "13,28 22,14 30,2", width: [1, 3, 6, 4, 0], paint: "#e8e4d8", depth: 0.4, ink: 0.3}
    - {form: "-10,14! -2,13! -1,28! -9,28!", paint: "#e8dcb4", depth: 0.3}
    - {use: fair-tally, at: [-5.6, 19], size: 0.66}
    - {form: "-14.8,27 0,28.4 15,27", width: 6, paint: under*1.4, texture: cloth, depth: 0.5}
    - {form: "-26,30 -17,33.6 0,34.6 17,33.6 26,30", width: [2, 5, 5.4, 5, 2], paint: cloth*1.2, texture: cloth, gloss: 0.3}
  front:
    - {flat: "-54,58 -42,60 -40,68 -31,70 -29,80", width: [7, 4, 2.4, 2], paint: "#ffd870", soft: 1, alpha: 0.6}
    - {flat: "-54,59 -42,60 -40,68 -31,70 -29,80", width: [1.4, 0.8, 0.6], paint: "#fffce0", soft: 0.2}
    - {form: "-30,106 -33,128", width: [10, 15], paint: cloth*1.2, texture: cloth}
    - {form: "-29,101 ~ 8,6", paint: skin*0.9}
    - {use: fair-memory-jar, at: [-29, 89], size: 1.35}
    - {form: "-34,104 -40,96! -38,86", to: "-25,105 -18,98! -20,88", count: 2, width: [3, 2.6, 2, 0.6], paint: skin, ink: 0.4}
    - {form: "-31,105 -34.6,99! -34,92", to: "-28,105 -25,100! -25,93", count: 2, width: [3, 2.6, 2, 0.6], paint: skin, ink: 0.4}

drowned-bellman:
  backdrop: "#203c84"
  rim: "#a0e8ff"
  pose: {turn: 7, tilt: 7, size: 1.06}
  colours: {skin: "#94b0bc", blush: "#585c98", lip: "#484878", bronze: "#3c9c84", cloth: "#683038", trim: "#c8a050", weed: "#4c7030", fog: "#b8ecf8", sleeve: cloth}
  behind:
    - {flat: "-33,30 ~ 18,18", width: 1, paint: fog, alpha: 0.5, soft: 0.3}
    - {flat: "-33,30 ~ 28,28", width: 0.9, paint: fog, alpha: 0.3, soft: 0.3}
    - {flat: "-33,30 ~ 42,42", width: 0.8, paint: fog, alpha: 0.2, soft: 0.3}
    - {flat: "-33,30 ~ 72,72", width: 0.8, paint: fog, alpha: 0.14, soft: 0.3}
    - {use: weir-bubble, over: "40,30 ~ 8,26", copies: 9, vary: 0.6}
  body:
    - {form: "0,68 22,72 42,84 50,104 52,126! 0,126!", half: true, at: [3, 0], paint: cloth, texture: cloth, gloss: 0.5}
    - {form: "6,78 24,72 42,83 49,100! 32,104 10,100!", both: true, at: [2, 0], paint: cloth*1.2, texture: cloth, gloss: 0.5}
    - {form: "10,100 32,104 49,100", width: 2, both: true, at: [2, 0], paint: trim*0.8, metal: 0.6}
    - {form: "0,82 8,84 10,94 5,112! 0,108", half: true, paint: "#a8b4a4", texture: cloth, ragged: 0.4}
    - {use: stud, along: "16,108 16,118", copies: 2, size: 1.7, both: true}
    - {use: fair-barnacle, over: "35,88 ~ 8,6", copies: 9, vary: 0.4}
    - {use: pondweed, along: "22,82 42,96", copies: 2}
  nape:
    - {form: "0,55 ~ 30,7", paint: bronze*0.25, depth: -0.5}
  head:
    - {form: "0,40 18,44 22,60 20,74 11,85 0,87", half: true, paint: skin, gloss: 0.7, depth: 0.8, name: face}
    - {swell: "14,65 ~ 6,6", both: true, soft: 1.6, depth: 2.4, within: face}
    - {stain: "0,0 ~ 1.8,1.3", over: "0,70 ~ 22,16", copies: 26, vary: 0.6, paint: blush, alpha: 0.35, soft: 0.4, within: face}
    - {use: nose-button, at: [0, 59], size: [1.2, 1]}
    - {form: "0,63.6 6,65 9,72 7,80 0,82.6", half: true, paint: lip, gloss: 0.9, ink: 0.3}
    - {flat: "0,65.6 4.6,66.6 7,72 5.4,78.4 0,80.6", half: true, paint: "#080c1c", name: mouth}
    - {form: "-1,-2! 1,-2! 0.9,1.8! -0.9,1.8!", along: "-4,67.6 0,66.6 4,67.6", copies: 4, vary: 0.2, sway: 10, paint: "#c8c8a0", cast: 0, within: mouth}
    - {shade: "-24,44 24,44 24,60 0,58 -24,60", soft: 1.2, alpha: 0.7, within: face}
    - {form: "0,11 ~ 5,5.4", width: 3, paint: bronze*0.9, metal: 0.4, gloss: 0.6}
    - {form: "0,14 11,15.6 17,24 19.6,38 24,48 31,55! 16,54 0,53.6", half: true, paint: bronze, metal: 0.35, gloss: 0.8, texture: hide, name: bell}
    - {stain: "0,0 ~ 2,5", over: "0,32 ~ 22,18", copies: 14, vary: 0.6, paint: "#a07c38", alpha: 0.6, soft: 0.4, ragged: 0.8, within: bell}
    - {form: "-16.4,23 0,22 16.4,23", to: "-17.6,27 0,26 17.6,27", width: 1.2, paint: bronze*1.3, gloss: 0.7, ink: 0.3, cast: 0.3}
    - {form: "-31,55 -16,53.4 0,53 16,53.4 31,55", width: 3.6, paint: "#a8904c", metal: 0.6, gloss: 0.9, texture: hide}
    - {flat: "-16,40! -11,35! -7,37! -2,35! 0,42! -3,48! -9,49! -14,47!", paint: "#060c14"}
    - {flat: "-7,37! -5,31! -7,28! -4,21", to: "0,42! 5,44! 8,41! 13,45", width: [1.2, 0.7, 0], paint: "#060c14"}
    - {form: "-7.6,42.6 ~ 4.6,4.2", paint: "#e4f0d8", gloss: 1, cast: 0}
    - {glow: "-7.6,42.6 ~ 4.4,4", paint: "#284840", soft: 1.4}
    - {flat: "-7.8,42.4 ~ 1.1,1.1", paint: "#203038"}
    - {use: fair-barnacle, over: "17,45 ~ 6,6", copies: 8, vary: 0.4}
    - {use: fair-barnacle, over: "-10,19 ~ 4,2.4", copies: 4, vary: 0.3, size: 0.8}
    - {form: "0,-6! 1.6,-2! 5.8,-1.8! 2.4,1! 3.6,5! 0,2.6!", half: true, at: [9, 32], tilt: 20, paint: "#f07838", texture: hide}
    - {use: pondweed, at: [26, 54], size: 0.9}
    - {use: pondweed, at: [-24, 54], size: 0.7}
  front:
    - {flat: "-3.6,77 -4,94 -3,126", width: [9, 7, 9, 14], paint: "#58a8c8", alpha: 0.65, soft: 0.4, ragged: 0.3}
    - {flat: "-7,77 -7,94 -9,122", to: "0,78 -1,94 3,122", count: 5, wild: 1.6, width: [0, 0.9, 0.3, 0.8, 0], paint: fog, alpha: 0.75}
    - {form: "-9,-1! -9,-3.4! -5.6,-1 0,-3 6,0! 0,2.8 -5.6,1 -9,3.4!", at: [-2, 98], tilt: 70, size: 0.9, paint: "#f0a040", gloss: 1}
    - {flat: "-0.6,101 ~ 0.5,0.5", paint: "#101014"}
    - {form: "-37,66 -35,40", width: [3.6, 2.6], paint: "#4c3020", gloss: 0.5}
    - {form: "0,1 4.6,0 6.6,-5 7.6,-11 12,-16! 0,-17", half: true, at: [-35, 44], tilt: 14, paint: "#e8b850", metal: 0.7, gloss: 1}
    - {flat: "0,-16.4 ~ 11.4,3.6", at: [-35, 44], tilt: 14, paint: "#281c0c"}
    - {form: "0,-16.4 ~ 11.6,3.8", at: [-35, 44], tilt: 14, width: 1.2, paint: "#e8b850", metal: 0.7, gloss: 1, cast: 0}
    - {form: "-32,30 -35,22", width: 1.4, paint: trim, metal: 0.6}
    - {use: stud, at: [-35.4, 21], size: 2.6}
    - {use: fist, at: [-36, 57], size: 0.95}
    - {form: "-39.6,66 -42,96 -38,128", width: [12, 16, 19], paint: cloth*1.1, texture: cloth, gloss: 0.5}
    - {form: "-46.6,67 -40,68.6 -33,68", width: 4, paint: trim*0.8, metal: 0.5}

cinder-imp:
  backdrop: "#c04410"
  rim: "#ffc060"
  pose: {turn: -12, tilt: 9, size: 1.08, gaze: [-1.2, 0]}
  colours: {coal: "#383038", ember: "#ff8420", skin: coal*1.2, sleeve: coal}
  behind:
    - {mist: "-50,10 -20,0 20,4 54,16", width: 24, paint: "#200c0c", soft: 5, alpha: 0.7}
    - {use: fair-flame, along: "-48,124 0,128 48,122", copies: 7, size: 1.6, vary: 0.3, sway: 10}
    - {glow: "0,0 ~ 0.35,0.6", over: "0,50 ~ 54,52", copies: 50, vary: 0.7, sway: 40, paint: "#ffb040"}
    - {form: "14,114 34,110 42,96 36,84 40,76", width: [4, 3, 2, 1.4], paint: coal}
    - {form: "35,78! 43,68! 45,80! 40,77!", paint: coal}
  nape:
    - {use: fair-flame, along: "-13,36 13,36", copies: 2, size: 1.15, sway: 14}
    - {use: fair-flame, at: [0, 34], size: [2.1, 1.5]}
  body:
    - {form: "0,70 6,72 7,82 19,87 23,100 26,126! 16,126! 14,106! 13,126! 0,126!", half: true, at: [0, 0], paint: coal, texture: hide, gloss: 0.3, name: ribs}
    - {glow: "0,103 ~ 8,11", paint: "#a83004", soft: 3, within: ribs}
    - {flat: "1.4,94 6,96 11,93", to: "1.4,111 6,114 10,112", count: 4, both: true, width: [0.6, 2, 0], paint: "#ffb030", soft: 0.2, ragged: 0.2}
  head:
    - {use: fair-flame, at: [21, 54], size: [0.9, 0.8], tilt: 40, both: true}
    - {form: "13,39 24,31 28,21 24,11", width: [10, 8, 4.4, 0], both: true, paint: coal*0.9, gloss: 0.6}
    - {form: "0,31 8,30! 18,35! 23,46! 24,58! 17,70! 7,78! 0,82!", half: true, paint: coal, texture: hide, gloss: 0.4, depth: 0.8, name: face}
    - {swell: "15,55 ~ 6,3", both: true, soft: 1, depth: 2.4, within: face}
    - {flat: "-1,30 1,35! -2,39! 0,44", to: "10,30 8,34! 11,37! 9,40", width: [1.4, 0.8, 0], paint: ember, within: face}
    - {flat: "-14,31 -11,36! -13,38! -9,41", to: "-25,53 -21,55! -19,53! -15,56", width: [1.3, 0.7, 0], paint: ember, within: face}
    - {flat: "25,51 21,54! 19,53! 16,56", to: "3,83 2,79! 4,77! 3,75", width: [1.3, 0.7, 0], paint: ember, within: face}
    - {glow: "10,49 ~ 8,6", both: true, paint: "#701c00", soft: 2}
    - {flat: "3.6,51.6! 9,46 18,42.4! 17,50 11,53.6", both: true, paint: "#ffc428"}
    - {flat: "10.6,50 ~ 3.4,2.2", both: true, paint: "#fff8c0", soft: 0.7}
    - {flat: "11,49 ~ 1,2.8", both: true, paint: "#300c04", looks: true}
    - {form: "1.6,51 9,44.6 20,40", width: [1, 3.6, 0], both: true, paint: coal*1.3, texture: hide, ink: 0.3}
    - {flat: "1.4,56 3,57.4", width: [0.6, 1.4], both: true, paint: ember, lift: 3}
    - {glow: "0,66 ~ 16,8", paint: "#601800", soft: 2.4}
    - {flat: "0,62.6 9,61.6 19,57! 13,68.6 0,75", half: true, paint: "#ff9420", name: mouth}
    - {flat: "0,67 ~ 10,3.4", paint: "#fff0a0", soft: 1.4, within: mouth}
    - {form: "-2.2,-1.4! 2.2,-1.4! 0,4.4!", along: "-15,59.6 -8,62 0,62.6 8,62 15,59.6", copies: 7, follow: true, vary: 0.12, paint: coal*0.7, ink: 0, cast: 0}
    - {form: "-2,1.4! 2,1.4! 0,-3.8!", along: "-12,69.4 0,75 12,69.4", copies: 6, follow: true, vary: 0.12, paint: coal*0.7, ink: 0, cast: 0}
  front:
    - {form: "-26,116 -37,74", width: 2.6, paint: "#e0c088"}
    - {use: fair-flame, at: [-37.6, 74], size: [1.05, 0.95]}
    - {form: "-37.2,73.4 ~ 2.2,3", paint: "#802014", gloss: 0.5}
    - {use: fist, at: [-30, 100], size: [0.75, 0.85], tilt: -14}

tallow-man:
  backdrop: "#583050"
  rim: "#ffd8a0"
  pose: {turn: 6, tilt: -4, size: 1.05}
  colours: {wax: "#ecd490", pit: "#301408"}
  behind:
    - {glow: "0,18 ~ 26,22", paint: "#482408", soft: 9}
    - {flat: "0,-6 0,12", along: "-46,0 -28,0", copies: 3, vary: 0.2, both: true, width: 0.3, paint: "#b89078", alpha: 0.6}
    - {flat: "0,11 0,20 0,30", along: "-46,0 -28,0", copies: 3, vary: 0.2, both: true, width: [1.6, 2.8, 3.2], paint: "#b08868", alpha: 0.5, soft: 0.3}
  body:
    - {form: "-18,60 16,60 28,76 42,88 47,106 58,126! -56,126! -44,104 -36,80 -25,73", paint: wax*0.88, gloss: 0.6, name: heap}
    - {stain: "0,122 ~ 60,16", paint: "#a86c30", soft: 6, alpha: 0.7, within: heap}
    - {form: "-30,96 -12,112 14,114 42,102", width: [0, 11, 12, 0], paint: wax*0.88, gloss: 0.7, ink: 0.1, cast: 0.5, soft: 0.2}
    - {form: "-30,80 -14,97 12,100 36,85", width: [0, 11, 13, 0], paint: wax*0.95, gloss: 0.7, ink: 0.1, cast: 0.5, soft: 0.2}
    - {use: fair-wax-run, along: "-20,95 0,103 24,98 40,92", copies: 7, vary: 0.4, size: 1.15}
    # Somebody has tried a sword on him.
    - {form: "30,84 38,70", width: 2.4, paint: "#c8d0d8", metal: 0.7, gloss: 1}
    - {form: "38,70 42,63", width: 3.4, paint: "#54301c"}
    - {form: "34,68 42,72.6", width: 1.8, paint: "#c89840", metal: 0.7, gloss: 1}
    - {use: fair-wax-run, at: [30, 83], size: [1.6, 0.8]}
  head:
    - {form: "-17,24 -8,25 4,27 16,23 20,32 21,50 25,68 21,84 8,92 -8,88 -21,76 -23,60 -20,42", paint: wax, gloss: 0.7, depth: 0.85, ink: 0.4, name: face}
    - {stain: "0,26 ~ 22,11", paint: "#ffb048", soft: 4, alpha: 0.7, within: face}
    - {glow: "0,28 ~ 16,8", paint: "#502808", soft: 4, within: face}
    - {swell: "-9,46 ~ 7,7", soft: 1.4, depth: -2.4}
    - {swell: "10,54 ~ 6.6,9", soft: 1.4, depth: -2.4}
    - {flat: "-15,48 -12,43 -5,41! -4,47 -7,51 -11,55! -13,51", paint: pit, soft: 0.25}
    - {flat: "5,47! 12,50 15,56 13.6,64! 10,60 6,56", paint: pit, soft: 0.25}
    - {glow: "0,0 ~ 1.3,1.5", along: "-8.6,47 10,54", copies: 2, paint: "#ffc050", soft: 0.3}
    - {glow: "0,0 ~ 2.6,2.8", along: "-8.6,47 10,54", copies: 2, paint: "#803008", soft: 1}
    - {swell: "-16,56 -11,60 -5,55", to: "-18,62 -12,66 -7,61", width: [0, 1.6, 0], soft: 0.5, depth: -1.4}
    - {swell: "8,65 14,69 19,62", width: [0, 1.6, 0], soft: 0.5, depth: -1.4}
    - {swell: "0,76 ~ 13,9", soft: 1.4, depth: -2}
    - {flat: "-12,74 -8,68 0,68 8,72 12,82 8,86 0,80 -8,79", paint: pit, soft: 0.25, name: mouth}
    - {glow: "1,78 ~ 8,3", paint: "#802808", soft: 1.6, within: mouth}
    - {form: "-6,66 -6.4,73 -6,81", to: "7,69 7.4,78 7,88", count: 3, width: [4, 1.2, 0.8, 1.2, 4], paint: wax*0.95, gloss: 0.8, ink: 0, cast: 0.1, soft: 0.12}
    - {use: fair-wax-run, at: [0, 48], size: [2.3, 1.25], lift: 3}
    - {form: "-0.6,24.6 ~ 18.6,4", paint: "#ffd890", depth: -0.4, gloss: 1, ink: 0.1, cast: 0}
    - {form: "-19.4,24 -12,28 2,29.6 14,27 18.6,23", width: [2, 4, 4, 2], paint: wax*1.05, gloss: 0.9, ink: 0.05, cast: 0.3}
    - {use: fair-wax-run, along: "-13,29 2,30 12,28", copies: 5, vary: 0.35, size: [1.1, 0.65]}
    - {use: fair-wax-run, at: [-20, 27], size: [1.3, 2], tilt: 4}
    - {use: fair-wax-run, at: [19, 26], size: [1.4, 1.6], tilt: -4}
    - {use: fair-wax-run, along: "-17,78 -4,88 16,87", copies: 4, vary: 0.3}
    - {use: fair-flame, at: [0, 21], size: [1.1, 0.9]}
    - {flat: "0,25 -0.4,20 1.4,16.6", width: [1.5, 1], paint: "#20100c"}
  front:
    - {form: "-50,128! -43,106 -43,96 -46,86 -48,76 -44.6,75 -41.6,83! -41,70 -37.4,69 -36.6,82! -33,71 -29.6,72 -31,86! -24,81 -21.6,84 -28,94 -31,102 -29,128!", paint: wax, gloss: 0.8, ink: 0.5}
    - {swell: "-36,91 ~ 3.6,4", soft: 1.2, depth: -1.6}
    - {use: fair-wax-run, along: "-43,88 -36,99 -23,86", copies: 4, vary: 0.3}
    - {use: fair-flame, along: "-46.4,74 -39.4,68 -31,70", copies: 3, size: 0.3}
