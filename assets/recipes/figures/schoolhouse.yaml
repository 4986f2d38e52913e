the-snuffer:
  backdrop: "#1c4038"
  rim: "#d8f0ff"
  pose: {turn: -11, tilt: -2, size: 1.05, gaze: [0.6, 0]}
  colours: {skin: "#e0bca4", blush: "#b86c64", eye: "#7ca4a8", lip: "#9c5858", hair: "#5c3c30", brow: "#3c2820", cloth: "#5c5c68", brass: "#d8a848", lining: "#a81c30", trim: "#d0d8e0", sleeve: cloth*0.8, chalk: "#d8e8dc", smoke: "#c8dce4"}
  behind:
    - {use: school-tally, along: "-44,8 -28,6", copies: 2, sway: 5}
    - {use: school-tally, along: "30,6 43,8", copies: 2, sway: 5}
    - {use: school-tally, along: "44,18 45,40", copies: 3, sway: 6}
    - {glow: "2,42 ~ 38,38", paint: "#203830", soft: 5}
    - {flat: "2,42 ~ 37,37", paint: "#d4e4d0", soft: 0.3, name: moon}
    - {flat: "0,0 ~ 5,4", over: "2,42 ~ 37,37", copies: 36, vary: 0.7, paint: "#8cb0a8", alpha: 0.35, ragged: 1, soft: 0.6, within: moon}
    - {flat: "-40,30 44,30", to: "-40,56 44,56", width: 1.1, paint: "#1c3430", within: moon}
    - {flat: "-20,0 -20,84", to: "24,0 24,84", width: 1.1, paint: "#1c3430", within: moon}
    - {form: "2,42 ~ 37.6,37.6", width: 2.4, paint: "#3c3028", texture: hide}
  nape:
    - {form: "0,4! 11,11 24,26 30,50 30,72 20,88 0,92", half: true, paint: cloth, texture: cloth}
    - {form: "0,17! 14,26 24,46 25,68 14,86 0,90", half: true, paint: lining, depth: -0.5, gloss: 0.3, texture: cloth, name: lining}
    - {shade: "0,50 ~ 19,32", soft: 3, within: lining}
  body:
    - {form: "0,78 20,78 40,86 52,104 56,126! 0,126!", half: true, paint: cloth*0.35, texture: cloth}
    - {form: "0,66 8,66 9,84! 0,88", half: true, paint: "#e8e4d8", texture: cloth, name: collar}
    - {swell: "1.6,70 2,87", to: "7,70 7.6,85", count: 3, both: true, width: 0.7, soft: 0.2, depth: -0.7, within: collar}
    - {shade: "0,73 ~ 12,8", soft: 1.4, within: collar}
    - {form: "0,86! 10,82! 15,91! 5,98!", both: true, paint: "#f0ece0", texture: cloth, depth: 0.5}
    - {use: stud, along: "0,102 0,118", copies: 4, size: 1.1}
    - {form: "13,82! 23,84 26,104 30,126! 13,126! 16,104", both: true, paint: lining, texture: cloth, gloss: 0.3}
    - {form: "16,82! 28,80 43,87 52,104 57,126! 26,126! 22,104", both: true, paint: cloth, texture: cloth}
    - {swell: "24,88 29,106 32,126", to: "34,86 45,100 51,124", count: 3, wild: 1, width: [0, 3, 5], both: true, soft: 0.9, depth: -2.4}
    - {form: "0,0 ~ 1.3,0.9", width: 0.55, along: "-19,94 0,104 19,94", copies: 19, follow: true, paint: trim, metal: 0.7, ink: 0.2, cast: 0.3}
    - {use: stud, at: [20, 93], size: 2.6, both: true}
    - {use: stud, at: [0, 89], size: [3, 3.8]}
    - {form: "0,89 ~ 2,2.8", paint: lining, gloss: 1.2, cast: 0}
  head:
    - {use: head-long, size: [1, 0.95], at: [0, 2.4]}
    - {swell: "15,58 11.5,62 10.5,68", width: [3, 4, 1], both: true, soft: 1.3, depth: -0.9, within: face}
    - {stain: "8.4,51 ~ 4.6,2.4", both: true, paint: "#6c4c64", alpha: 0.45, soft: 0.9}
    - {swell: "4.4,51 8.6,53 13.4,51.4", width: [0, 1, 0], both: true, soft: 0.3, depth: -0.6}
    - {swell: "1.6,45 1.4,42 2,39.6", width: [0, 0.9, 0], both: true, soft: 0.25, depth: -0.6}
    - {swell: "4.6,60 7.4,63 8.4,68", width: [0.4, 1, 0], both: true, soft: 0.4, depth: -0.6}
    - {use: eye-almond, at: [8.4, 48], tilt: -3, size: [1.04, 0.95], both: true}
    - {use: brow-straight, at: [8.4, 48.6], tilt: -9, size: [1, 1.1]}
    - {use: brow-arched, at: [-8.4, 47.6], tilt: 8, size: [-1, 1.1]}
    - {use: nose-straight, at: [0, 58.4], size: [0.76, 1.05]}
    - {use: mouth-calm, at: [0, 66.6], size: [0.9, 0.8]}
    - {form: "3.4,51.4! 13.6,51.4! 12.4,55 8.4,56.6 4.6,55 3.4,51.6!", width: 0.6, both: true, paint: trim*0.8, metal: 0.6, gloss: 1, ink: 0.3, cast: 0.3, lift: 3}
    - {glow: "3.4,51.4! 13.6,51.4! 12,55.4 5,55.4", both: true, paint: "#182024", lift: 3}
    - {form: "-3.4,51.6 0,50.4 3.4,51.6", width: 0.6, paint: trim*0.8, metal: 0.6, cast: 0.3, lift: 3}
    - {hair: "0.3,30 8,33 15,41 17.4,55", to: "0.3,21 11,23 18,34 19.6,50", count: 9, both: true, width: [1.6, 4, 3.4, 0], paint: hair, gloss: 0.3}
    - {hair: "-0.4,29 -8,32 -15,40 -17.6,53", to: "-0.4,26 -9,29 -16,38 -18.6,50", count: 3, width: [1, 2.6, 2, 0], paint: "#e0e0e4"}
    - {hair: "9,33 15,43 14.6,55 17,66", width: [0.4, 1.4, 1, 0], paint: hair*1.2}
    - {shade: "-22,18 22,18 22,44 0,33 -22,44", soft: 2, alpha: 0.6}
    - {form: "0,4! 11,11 24,26 30,50 30,70 21,84! 25,64 23,44 13,29 0,24! -13,29 -23,44 -25,64 -21,84! -30,70 -30,50 -24,26 -11,11", paint: cloth*1.15, texture: cloth, name: brim}
    - {swell: "2,9 17,23 27,52", to: "2,18 15,26 25,50", count: 2, width: [0, 2, 0], both: true, soft: 0.6, depth: -1.3, within: brim}
    - {form: "0,24 13,29 23,44 25,64 21,84", width: [1.2, 1.2, 1.2, 0.4], both: true, paint: trim*0.8, metal: 0.5, gloss: 0.7, ink: 0.3}
  front:
    - {form: "-26,126 -45,20", width: [2.8, 2.2], paint: "#241c20", gloss: 0.8}
    - {form: "-1.8,0 1.8,0", width: 2, along: "-31.4,96 -44,26", copies: 4, tilt: -10, paint: brass, metal: 0.8, gloss: 1}
    - {form: "-44.4,24 -46,14 -42,7 -36,7 -33,13", width: [2.4, 1.8, 1.6], paint: brass, metal: 0.8, gloss: 1}
    - {form: "0,0! 1.6,1.6 4.6,13 9,23! 0,25", half: true, at: [-33, 12], tilt: -3, paint: brass, metal: 0.85, gloss: 1}
    - {form: "-4.6,13 0,14 4.6,13", to: "-7.4,20 0,21.4 7.4,20", at: [-33, 12], tilt: -3, width: 0.9, paint: brass*0.6, metal: 0.8, ink: 0.3, cast: 0.2}
    - {flat: "0,23.6 ~ 8,1.5", at: [-33, 12], tilt: -3, paint: "#100c14"}
    - {mist: "-32,37 -35,46 -43,56 -40,68 -49,82", width: [5, 4, 6, 8, 2], paint: smoke, soft: 1.4, alpha: 0.4}
    - {glow: "0,23.8 ~ 5,0.8", at: [-33, 12], tilt: -3, paint: "#ff8020", soft: 0.5}
    - {glow: "0,0 ~ 0.35,0.45", over: "-33,44 ~ 6,8", copies: 12, vary: 0.6, paint: "#ff9030"}
    - {use: fist, at: [-29.6, 102], size: 0.92, tilt: -8}
    - {form: "-38,110 -32,111.6 -26.6,109.6", width: 3, paint: "#e8e4d8", texture: cloth}
    - {use: school-snuffed-candle, along: "29,107 37,95 45,103", copies: 3}

grey-pupil:
  backdrop: "#c8a838"
  rim: "#f0f8ff"
  pose: {turn: 6, tilt: -7, size: 0.98}
  colours: {skin: "#b4b8c0", blush: "#78809c", lip: "#7c7c90", hair: "#585c6c", brow: hair*0.7, under: "#50586c", sleeve: under, fog: "#e0f0f8", bow: "#c42830", chalk: "#f0f4ec"}
  behind:
    - {flat: "-52,12 52,12", to: "-52,84 52,84", count: 7, width: 0.4, paint: "#6c5820", alpha: 0.5}
    - {use: school-tally, at: [-38, 18], colours: {chalk: "#50401c"}}
    - {use: school-tally, at: [39, 30], colours: {chalk: "#50401c"}}
  nape:
    - {form: "0,42 ~ 23,25", paint: hair*0.6}
  body:
    - {use: neck, size: [0.75, 1], at: [0, -6]}
    - {use: tunic, size: [0.72, 1], at: [0, -7]}
    - {form: "0,79! 9,73! 17,78 13,85 5,85", both: true, paint: "#e4e4e0", texture: cloth, depth: 0.6}
  head:
    - {use: plait, along: "34,68 30,56 21,44", copies: 8, follow: true, tilt: 180, size: 0.85, grow: 1.3, both: true}
    - {hair: "34,68 33,74 32,81", to: "35,68 38,73 40,78", count: 4, both: true, width: [3, 3, 0], paint: hair}
    - {use: school-bow, at: [33, 66], tilt: -14, both: true}
    - {use: head-child}
    - {use: freckles, at: [0, 2]}
    - {use: nose-button, at: [0, 58], size: [0.68, 0.7]}
    - {use: mouth-calm, at: [0, 65.4], size: [0.6, 0.85]}
    - {form: "0,17 14,20 22,32 22,48! 17,36 0,32", half: true, paint: hair*0.7}
    - {hair: "0,18 1,28 1,41", to: "4,18 19,26 21.6,47", count: 10, wild: 0.4, both: true, width: [2, 5, 4, 1.6], paint: hair, gloss: 0.3}
    - {stain: "9.4,50 ~ 6.4,6", both: true, paint: "#3c4058", soft: 1.3, alpha: 0.7}
    - {flat: "9.4,49.6 ~ 4.6,4.6", both: true, paint: "#0c1018", soft: 0.25}
    - {flat: "9.4,49.8 ~ 1.5,1.5", both: true, paint: fog, soft: 0.35}
    - {mist: "10,54 11,60 10,68 13,76", width: [2.4, 2, 3, 0], both: true, paint: fog, soft: 0.5, alpha: 0.55}
    - {use: school-bow, at: [13, 21], size: 1.3, tilt: 24}
  front:
    - {glow: "-32,82! 31,78! 34,124! -30,126!", paint: "#304858", soft: 3}
    - {form: "-29,84! 28,80! 31,119! -27,123!", paint: "#a87844", texture: hide, depth: 0.3}
    - {form: "-25,87.6! 24.4,84! 27,115.6! -23.4,119!", paint: "#283438", depth: -0.15, texture: hide}
    # A child's drawing of her teacher, with the class held behind her.
    - {flat: "0,89! 4,95 3,99! 8,113! -6,114! -2,99! -3.6,95 0,89.2!", width: 0.8, paint: chalk, ragged: 0.12}
    - {flat: "0.2,95.6 ~ 1.6,1.9", width: 0.6, paint: chalk}
    - {flat: "-12,105 -2,101 4,101 13,103", width: 0.7, paint: chalk}
    - {flat: "0,0 ~ 2,2", width: 0.65, along: "-15,101 16,99", copies: 2, paint: chalk}
    - {flat: "0,2! 3.4,10! -3.4,10! 0,2.2!", width: 0.65, along: "-15,101 16,99", copies: 2, paint: chalk}
    - {flat: "1.2,10 1.4,13.6", to: "-1.2,10 -1.4,13.6", width: 0.6, along: "-15,101 16,99", copies: 2, paint: chalk}
    - {use: school-tally, at: [-16, 92], size: 0.75, tilt: -4}
    - {form: "-4,0 0,-0.6 3.6,0.4", width: [3.6, 3.4, 2.6], along: "-28.6,96 -27.6,106", copies: 4, paint: skin, ink: 0.4, cast: 0.4}
    - {form: "4,0 0,-0.6 -3.6,0.4", width: [3.6, 3.4, 2.6], along: "30,93 30.6,103", copies: 4, paint: skin, ink: 0.4, cast: 0.4}
    - {use: ground-fog, at: [0, 12]}
