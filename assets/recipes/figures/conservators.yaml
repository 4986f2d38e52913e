# The Conservators of the River, and those who apply to them.

tench:
  backdrop: "#6c8c78"
  pose: {turn: -9, tilt: -2, size: 1.06, gaze: [0.6, -0.5]}
  colours: {skin: "#b88460", blush: "#9c5440", hair: "#302a30", brow: hair, eye: "#58683c", lip: "#84484a", cloth: "#28405c", linen: "#ece6d4", trim: "#c8a450", sleeve: cloth, ink: "#283050"}
  behind:
    - {form: "-60,0! 60,0! 60,126! -60,126!", paint: "#4c5c4c", depth: 0.1, ink: 0}
    - {flat: "-7,-7! 7,-7! 7,7! -7,7!", along: "-42,10 -42,78", copies: 5, both: true, paint: "#1c2820"}
    - {form: "0,0 ~ 2.6,2.6", along: "-45,14 -45,82", copies: 5, vary: 0.04, both: true, paint: "#b8ac88", depth: 0.3}
    - {form: "0,0 ~ 2.2,2.2", along: "-39,14.6 -39,65.6", copies: 4, both: true, paint: "#a09470", depth: 0.3}
  nape:
    - {form: "2,17 ~ 10,8", paint: hair*1.1, gloss: 0.4}
    - {hair: "-7,20 -5,11 3,9", to: "6,22 12,18 9,11", count: 6, width: [2, 3.4, 1], paint: hair*1.3, gloss: 0.4}
    - {use: folk-feather, at: [7, 19], tilt: -118, size: 1.45, colours: {plume: "#d8d4c8"}}
    - {form: "4,20 -15,13", width: [1.6, 1.6, 0.2], paint: "#c89838"}
  body:
    - {use: neck, size: [0.82, 1]}
    - {use: folk-coat, size: [0.86, 1]}
    - {form: "0,82 8.6,76! 10,84 0.6,90!", half: true, paint: linen, texture: cloth, depth: 0.5}
    - {use: stud, along: "0,95 0,119", copies: 4, size: 1.3}
    - {use: stud, at: [19, 101], size: 4.4}
    - {flat: "16,100 17.6,99 19,100 20.6,101 22,100", to: "16,102.4 17.6,101.4 19,102.4 20.6,103.4 22,102.4", count: 2, width: 0.6, paint: "#54340c"}
  head:
    - {use: ear, at: [17.6, 51], size: 0.95, both: true, lift: -4}
    - {use: head-long}
    - {use: smile-lines, size: [0.85, 1], at: [0, 3]}
    - {stain: "8.4,52.4 ~ 4.6,1.8", both: true, paint: "#503038", alpha: 0.4, soft: 0.8}
    - {use: eye-hooded, at: [8.2, 48.2], size: [1.05, 0.95], both: true}
    - {use: brow-arched, at: [8.2, 44.4], tilt: 6}
    - {use: brow-straight, at: [-8.2, 47.6], size: [-1, 0.9]}
    - {use: nose-straight, at: [0, 59], size: [0.95, 1.1]}
    - {use: folk-mouth-firm, at: [0, 67.6], size: 0.8}
    - {stain: "9,68 13,64", width: [0.6, 2.2, 0.4], paint: ink, alpha: 0.55, ragged: 0.5, within: face}
    - {flat: "2.6,53! 13.4,53! 12,57.4 8,58.8 4,57.4", both: true, paint: "#d8ecf0", alpha: 0.22, lift: 4}
    - {form: "2.6,53! 13.4,53! 12,57.4 8,58.8 4,57.4 2.6,53", both: true, width: 0.7, paint: trim, metal: 0.8, gloss: 1, cast: 0.3, lift: 4}
    - {form: "-2.6,53.4 0,52.2 2.6,53.4", width: 0.7, paint: trim, metal: 0.8, lift: 5}
    - {form: "0,18 11,19.6 18,29 19,46! 15,35 7,29 0,27.4", half: true, paint: hair*0.8}
    - {hair: "0.3,28 9,31 15,38 18,47", to: "0.3,18.4 10,19.6 17.6,28 20,42", count: 9, both: true, width: [1.6, 3.6, 3, 0], paint: hair*1.2, gloss: 0.4}
    - {hair: "-0.6,26 -9,28 -16,36 -18.6,45", to: "-0.6,24 -9,25.4 -16.6,33 -19.4,43", count: 2, width: [1, 2.2, 1.8, 0], paint: "#c8c8cc"}
  front:
    - {form: "-33,112 -33,58", width: [1.8, 1.4, 0.1], paint: "#c0c8d0", metal: 0.7, gloss: 1}
    - {form: "-9,-2! 8,-4! 10,3! -8,5!", along: "-33,94 -33,74", copies: 7, sway: 22, vary: 0.14, paint: linen, depth: 0.2, ink: 0.4, cast: 0.5}
    - {flat: "-39,73.6 -28,72", to: "-39,76.6 -31,75.6", count: 2, width: 0.45, paint: ink, alpha: 0.8}
    - {form: "-33,72 -33,58", width: [1.3, 0.1], paint: "#c0c8d0", metal: 0.7, gloss: 1}
    - {use: fist, at: [-33, 107], size: 0.82}

wick:
  backdrop: "#e0b458"
  rim: "#fff4d0"
  pose: {turn: 12, tilt: -7, size: 1.14, gaze: [-0.5, -0.4]}
  colours: {skin: "#bc8860", blush: "#b85840", hair: "#2c2428", brow: hair, eye: "#607040", lip: "#a05850", cloth: "#386c88", under: "#e0d8c0", trim: "#c8a450", sleeve: under, mud: "#4c3620"}
  behind:
    - {form: "-34,130 -30,-6", width: 5.4, paint: "#f0ead8", gloss: 0.3, name: pole}
    - {stain: "-8,0 8,0", along: "-30.4,8 -33.6,120", copies: 6, width: 11, paint: "#c03428", within: pole}
    - {stain: "0,0 3,0", along: "-33,0 -36.6,124", copies: 34, width: 0.5, paint: "#201818", within: pole}
  body:
    - {use: neck, size: [0.8, 1], at: [2, -4]}
    - {use: tunic, size: [0.68, 1], at: [3, -2]}
    - {form: "9,82! 21,87! 20,104 25,126! 0.6,126! 1,104!", both: true, at: [3, 0], paint: cloth, texture: cloth, depth: 0.6}
    - {use: stud, along: "5.6,108 5.6,118", copies: 2, size: 1.5}
    - {use: folk-collar, size: [0.75, 0.7], at: [3, 24], colours: {linen: under}}
    - {form: "16,108 15,98 19,95", width: [4, 5, 4.4], paint: "#70a038", gloss: 0.8}
    - {form: "17.4,96 ~ 4.6,3", paint: "#80b040", gloss: 0.8}
    - {form: "0,0 ~ 1.5,1.5", along: "15,93.4 20,93.4", copies: 2, paint: "#e8d048", gloss: 1}
    - {flat: "0,0 ~ 0.9,0.5", along: "15,93.4 20,93.4", copies: 2, paint: "#101008"}
    - {form: "10,101! 23,101! 22,111! 11,111!", paint: cloth*1.2, texture: cloth, depth: 0.4}
  head:
    - {use: ear, at: [20.6, 52], size: [1.3, 1.1], tilt: 10, both: true, lift: -3}
    - {use: head-child}
    - {use: eye-round, at: [9.2, 50], size: 1.16, both: true}
    - {use: brow-arched, at: [9.2, 45.4], tilt: 12, size: [0.85, 1.1]}
    - {use: brow-straight, at: [-9.2, 49], size: [-0.85, 1], tilt: -4}
    - {use: nose-button, at: [0, 57.6], size: [0.85, 0.74]}
    - {form: "1,65.4 ~ 3.6,2.9", paint: lip, gloss: 0.5, ink: 0.2, cast: 0.2, lift: 1}
    - {flat: "1,65.3 ~ 2.3,1.6", paint: "#301014", lift: 1}
    - {flat: "-0.6,63.8! 2.6,63.8! 2.4,65! -0.4,65!", paint: "#f4ecdc", lift: 1}
    - {stain: "-16,58 -10,61", width: [1, 3, 1], paint: mud, alpha: 0.4, soft: 0.3, ragged: 0.8, within: face}
    - {form: "0,27 ~ 21,11", paint: hair*0.7, ragged: 0.7}
    - {use: curl, along: "-21,42 -20,27 -10,18 2,15 13,19 21,29 21,42", copies: 19, vary: 0.22, sway: 180, colours: {hair: "#40343a"}}
    - {use: curl, along: "-17,35 -9,26 2,23 11,26 17,35", copies: 11, vary: 0.2, sway: 180, colours: {hair: "#40343a"}}
    - {use: curl, along: "-10,33 0,31 10,33", copies: 5, vary: 0.2, sway: 180, colours: {hair: "#40343a"}}
  front:
    - {use: fist, at: [-33, 99], size: 0.8}

miller:
  backdrop: "#8c5838"
  rim: "#fff0d0"
  pose: {turn: 10, tilt: 4, size: 1.1, gaze: [-0.5, 0]}
  colours: {skin: "#e4ac8c", blush: "#d85848", hair: "#b86c34", brow: "#dcc8a8", eye: "#5884a8", lip: "#b0605c", under: "#d8ccac", trim: "#909498", flour: "#fcf8ec", sleeve: under}
  behind:
    - {form: "0,58 ~ 55,55", paint: "#80786c", texture: hide, depth: 0.2, name: stone}
    - {swell: "0,0 8,-30", along: "0,28 21,37 30,58 21,79 0,88 -21,79 -30,58 -21,37 -6,29", copies: 22, follow: true, width: 1.3, soft: 0.3, depth: -1.4, within: stone}
  body:
    - {use: neck, size: [1.5, 1]}
    - {use: tunic, size: [1.08, 1]}
    - {form: "0,103 22,102! 27,126! 0,126!", half: true, paint: "#7c5c3c", texture: hide, depth: 0.4}
    - {form: "20,104 17,84", both: true, width: 4, paint: "#6c4c30", texture: hide}
    - {form: "-15,82 -7,92 5,93 15,82", width: [4, 7, 7, 4], paint: "#3c68a0", texture: cloth}
    - {form: "-1,93! -8,104! -1,101! 1,98! 8,103! 6,95!", paint: "#3c68a0", texture: cloth}
    - {stain: "0,0 ~ 4,2.4", over: "0,110 ~ 44,12", copies: 16, vary: 0.6, paint: flour, alpha: 0.5, soft: 0.9, ragged: 0.8}
  head:
    - {use: ear, at: [22, 52], size: 1.15, both: true, lift: -4}
    - {use: folk-head-plump}
    - {use: wrinkles}
    - {stain: "13,58 ~ 5,3.6", both: true, paint: blush, alpha: 0.45, soft: 1.4}
    - {stain: "-17,36 -8,38 4,35", width: [2, 5, 1], paint: flour, alpha: 0.65, soft: 0.7, ragged: 0.8, within: face}
    - {use: eye-round, at: [9.4, 48.4], size: [0.95, 0.85], tilt: 6, both: true}
    - {use: brow-bushy, at: [9.4, 45.6], size: 0.85, tilt: 18, both: true}
    - {use: folk-mouth-firm, at: [0, 69], size: 0.85}
    - {hair: "20,42 24,50 26,60", to: "17,58 19,67 17,76", count: 8, wild: 1.2, both: true, width: [3, 5.4, 0], paint: hair}
    - {use: moustache, at: [0, 0.6]}
    - {use: folk-nose-bulb, at: [0, 58], size: 1.05}
    - {stain: "0,0 ~ 0.4,0.4", over: "0,64 ~ 24,5", copies: 50, vary: 0.6, paint: flour, alpha: 0.8}
    - {shade: "-22,24 22,24 22,37 -22,37", soft: 1.2, alpha: 0.5}
    - {form: "-22,32! -25,20 -18,11! -4,13 12,10 27,8! 24,20 22,32! 0,29", paint: "#e0d4b4", texture: cloth, name: sack}
    - {stain: "-24,21 0,19 25,17", to: "-24,24.6 0,22.6 25,20.6", count: 2, width: 1.3, paint: "#3c68a0", within: sack}
    - {form: "-22.6,33 -11,30 0,29 11,30 22.6,33", width: 5, paint: "#ece4cc", texture: cloth}
