bog-hound:
  backdrop: "#7c9478"
  rim: "#d0ffe0"
  pose: {turn: -22, tilt: -5, size: 1.1}
  colours: {fur: "#4c4a48", weed: "#5c7c2c", fog: "#c8dcd0"}
  body:
    - {form: "6,38 30,44 44,70 54,126! -42,126! -34,92 -22,60", paint: fur*0.6}
    - {hair: "-22,84 -32,102 -36,124", to: "36,74 48,96 52,124", count: 18, wild: 3, width: [5, 10, 0], paint: fur*0.75, gloss: 0.6}
    - {hair: "22,42 34,50 44,64", to: "28,70 38,82 42,102", count: 8, wild: 2.4, width: [6, 8, 0], paint: fur*0.85, gloss: 0.6}
    - {hair: "-18,62 -26,78 -26,98", to: "24,62 30,82 26,106", count: 16, wild: 3, width: [5, 9, 0], paint: fur, gloss: 0.6}
    - {use: pondweed, along: "-28,86 -6,104 22,96 40,70", copies: 5, size: 1.15, vary: 0.25}
  head:
    - {form: "9,30! 17,19 29,11! 29,20 26,22! 29,26 24,42!", both: true, paint: fur*0.9, texture: hide, lift: -6}
    - {stain: "16,31! 26,17! 23,36!", both: true, paint: "#241418", soft: 0.6, lift: -6}
    - {hair: "18,40 26,46 31,58", to: "11,62 17,72 17,86", count: 9, wild: 1.6, both: true, width: [5, 8, 0], paint: fur*1.1, gloss: 0.5}
    - {form: "0,25 13,27 22,38 23,53 16,68 0,76", half: true, paint: fur*1.3, texture: hide, ink: 0.2, gloss: 0.3}
    - {hair: "0,44 0,34 0,24", to: "13,40 19,36 24,36", count: 8, wild: 1, both: true, width: [0, 5, 0], paint: fur*1.2, gloss: 0.5}
    - {hair: "10,53 17,54 25,60", to: "10,60 15,66 18,76", count: 5, wild: 1, both: true, width: [0, 5, 0], paint: fur*1.4, gloss: 0.5}
    - {form: "0,66 13,64 11,82 7,94 0,96.4", half: true, paint: fur*1.3, texture: hide, lift: 9}
    - {form: "0,66 12,64 9.4,80 5.6,90.6 0,92", half: true, paint: "#501c24", depth: -0.6, gloss: 0.5, lift: 10}
    - {form: "0,83 ~ 4.4,6", paint: "#98505c", gloss: 0.9, ink: 0.3, lift: 11}
    - {use: fang, along: "-3.4,91 0,91.8 3.4,91", copies: 4, size: [0.8, -0.55], lift: 12}
    - {use: fang, at: [6.2, 89.6], size: [1.1, -1.3], tilt: 8, both: true, lift: 12}
    - {shade: "0,74 ~ 13,7", soft: 1.6, lift: 12}
    - {use: fang, along: "-4.4,74 0,74.6 4.4,74", copies: 4, size: [1, 0.7], lift: 17}
    - {use: fang, at: [8.4, 72.4], size: [1.4, 1.8], both: true, lift: 15}
    - {form: "0,44 0,53 0,64", width: [8, 13, 18], paint: fur*1.4, ink: 0, cast: 0.3, soft: 1, lift: 6, texture: hide}
    - {form: "0,54 7,56 13,64 13.4,71 8,73.6 0,73!", half: true, paint: fur*1.65, ink: 0.3, soft: 0.25, lift: 14, texture: hide, gloss: 0.3}
    - {swell: "-7,54 0,51 7,54", to: "-10,61 0,57 10,61", count: 3, width: [0, 1.4, 0], soft: 0.35, depth: -1.2, lift: 11}
    - {stain: "0,68 0,73", width: 0.8, paint: "#141014", lift: 19}
    - {form: "0,60.6 5.6,61.4 6.4,65 3,68.6 0,69.6", half: true, paint: "#242028", gloss: 1.6, lift: 20}
    - {flat: "3,65.4 ~ 1.6,1.1", both: true, paint: "#060408", lift: 20}
    - {stain: "11.6,47 ~ 7,5", both: true, paint: "#101014", soft: 1.2, alpha: 0.9}
    - {flat: "6.6,50! 10,46.4 17.4,43.8! 15.6,48.8 11,50.4", both: true, paint: "#d4f0dc"}
    - {flat: "12,47.8 ~ 1.1,1.3", both: true, paint: "#88b0a4", soft: 0.2}
    - {hair: "4,49 10,43.6 20,40", to: "3,46 8,41 16,36", count: 3, both: true, width: [1, 4, 0], paint: fur, cast: 0.7}
    - {glow: "12,47.6 ~ 4,2.4", both: true, paint: "#406858", soft: 2}
    - {use: pondweed, at: [19, 27], size: 1.2, tilt: -14}
    - {use: pondweed, at: [-6, 24], size: 0.9, tilt: 48}
    - {use: pondweed, at: [-21, 34], size: 1.2}
    - {flat: "-8,84 -8.4,96 -8,106", width: [0.8, 0.25, 0.2, 1], paint: fog, alpha: 0.6, lift: 13}

mudlark:
  backdrop: "#a8803c"
  pose: {turn: 12, tilt: -6, size: 1.05, gaze: [-0.8, 0]}
  colours: {skin: "#6c9450", belly: "#d0c888", under: "#6c583c", trim: "#c8a050", weed: "#3c5c28"}
  body:
    - {form: "0,66 8,68 7,82 14,89 26,93 24,126! 0,126!", half: true, paint: skin, texture: hide, gloss: 0.4}
    - {stain: "0,100 ~ 10,30", paint: belly, soft: 2, alpha: 0.8}
    - {swell: "1,100 8,99 15,103", to: "1,116 8,115 15,119", count: 4, width: [0, 1.6, 0], both: true, soft: 0.5, depth: -1}
    - {form: "24,95 31,108 33,126", width: [9, 6, 6], paint: skin, texture: hide, gloss: 0.4}
    - {form: "-22,96 -32,116 -39,114 -38,92 -37,76", width: [9, 6, 6, 4.6, 4], paint: skin, texture: hide, gloss: 0.4}
    - {form: "9,84! 25,89 29,100! 24,99! 24,110! 20,106! 19,122! 13,112! 12,98", both: true, paint: under, texture: cloth}
    - {form: "-9,85 0,99 9,85", width: 0.7, paint: "#382818"}
    - {form: "0,98 0.4,104 0,109", width: [1, 1.2, 1.4, 5, 3], paint: "#c8ccd0", metal: 0.9, gloss: 1}
  head:
    - {form: "0,72 ~ 16,10", paint: belly*0.9, gloss: 0.5, texture: hide, ink: 0.5}
    - {form: "0,33 14,35 24,47 29,60 23,71 11,76 0,77", half: true, paint: skin, texture: hide, gloss: 0.6, name: face}
    - {stain: "-30,60 -16,66 0,67 16,65 30,57 26,80 -26,80", paint: belly, soft: 0.6, alpha: 0.85, within: face, gloss: 0.4}
    - {stain: "0,0 ~ 1.5,1.1", over: "0,50 ~ 27,11", copies: 40, vary: 0.6, paint: skin*0.5, alpha: 0.6, within: face}
    - {swell: "0,0 ~ 0.9,0.9", over: "0,54 ~ 26,7", copies: 22, vary: 0.5, soft: 0.3, depth: 0.6, within: face}
    - {flat: "-26,60! -15,64.4 0,65.4 15,63 26.6,56! 17,66.6 2,70 -14,67.6", paint: "#2c1014", name: mouth}
    - {form: "-1.2,-2! 1.2,-2! 0,3.4!", along: "-16,64 0,65.4 19,61.4", copies: 8, vary: 0.35, follow: true, paint: "#e8dcb0", ink: 0.3, cast: 0, within: mouth}
    - {form: "-27,59.4 -15,63.4 0,64.4 15,62 27,55.4", width: [1, 2.8, 3, 2.8, 1], paint: skin*1.1, gloss: 0.7, ink: 0.2, cast: 0.3}
    - {swell: "0,56 ~ 7,3.6", soft: 1.4, depth: 2, lift: 4}
    - {flat: "3.2,56 ~ 1,0.8", both: true, paint: "#141c0c", lift: 4}
    - {form: "14,43 ~ 10,10", both: true, paint: skin, texture: hide, gloss: 0.6, ink: 0.3}
    - {form: "14.2,44 ~ 7.4,7.2", both: true, paint: "#f0b830", gloss: 1.4, cast: 0.3}
    - {stain: "14.2,44.6 ~ 4.8,4", both: true, paint: "#c86414", soft: 0.7, alpha: 0.7, looks: true}
    - {flat: "14.2,45 ~ 4.4,1.7", both: true, paint: "#100c08", looks: true}
    - {form: "5.8,44! 8,36.6 15,34.6 21.6,37.6 22.6,41! 14,41.4", paint: skin*0.95, gloss: 0.5}
    - {form: "-6.4,41! -9,36 -15,34.6 -21,37 -22,40! -14,38.4", paint: skin*0.95, gloss: 0.5}
    - {flat: "14.2,43.4 ~ 1,0.8", both: true, nudge: [-3, 0], paint: "#ffffff"}
    - {hair: "8,26 18,16 26,7 36,6", to: "9,27 20,20 29,13 36,14", count: 5, wild: 1.4, width: [1, 4, 5, 0], paint: "#e8dcc8"}
    - {form: "-25,31! -14,27 0,26 16,27 27,33! 14,33.6 0,32.6 -14,33", paint: "#6c2838", texture: cloth, gloss: 0.2}
    - {form: "-12,29! -13,19 -16,9! -4,8! 1,10! 13,7! 12,18 13,29! 0,30.4", paint: "#7c2c40", texture: cloth, gloss: 0.2, name: crown}
    - {swell: "-14,15 -3,18 6,15", width: [0, 2, 0], soft: 0.5, depth: -1.6, within: crown}
    - {form: "-12.4,25.6 0,27 12.8,25.6", width: 4, paint: trim, texture: cloth, depth: 0.5}
  front:
    - {form: "-37,74 -42,86 -43,104", to: "-36,74 -33,88 -38,104", width: 0.8, paint: "#c8a878", ink: 0.3}
    - {form: "-40.6,104 ~ 3.6,3.6", paint: "#a0a0a0", texture: hide}
    - {form: "-44.6,102 -41,108 -36.6,102", width: [1, 4.4, 1], paint: "#6c4024"}
    - {form: "-41,0 -37,-1.4 -33,0", width: [2.4, 2.4, 3.4], along: "0,78 0,72", copies: 3, paint: skin*1.1, gloss: 0.5, cast: 0.4}

moth-swarm:
  backdrop: "#443c70"
  rim: "#d8e0ff"
  colours: {wing: "#e4dcc4"}
  behind:
    - {glow: "0,52 ~ 30,32", paint: "#383048", soft: 8}
    - {use: moth-far, over: "0,60 ~ 56,62", copies: 46, size: 0.6, vary: 0.55, sway: 70}
    - {glow: "0,0 ~ 0.3,0.3", over: "0,64 ~ 50,56", copies: 70, vary: 0.8, paint: wing*0.7}
  body:
    - {use: moth, at: [-27, 22], size: 0.5, tilt: -28, colours: {wing: "#aca8b0"}}
    - {use: moth, at: [22, 16], size: 0.44, tilt: 24, colours: {wing: "#b8b0ac"}}
    - {use: moth, at: [-2, 108], size: 0.46, tilt: 10, colours: {wing: "#aca8b0"}}
    - {use: moth, at: [30, 88], size: 0.66, tilt: 32}
    - {use: moth, at: [-28, 92], size: 0.6, tilt: -38}
    - {use: moth, at: [0, 54], size: 1.34, tilt: -5}

hollow-walker:
  backdrop: "#4c6470"
  rim: "#d0f0f0"
  pose: {turn: 8, tilt: 10, size: 1.08}
  colours: {skin: "#b0b4ac", hair: "#4c4840", cloth: "#6c6450", under: "#94907c", trim: "#6c6450", fog: "#d8f0ec", weed: "#4c6034"}
  nape:
    - {hair: "10,24 16,50 13,82", to: "12,20 22,44 23,78", count: 8, wild: 3, both: true, width: [4, 6, 4, 0], paint: hair*0.7}
  body:
    - {use: neck, size: [0.8, 1], at: [-2, 0]}
    - {use: tunic, size: [0.9, 1], at: [5, 3], tilt: 3}
    - {form: "12,84! 25,88 33,93! 31,110 36,126! 7,126! 9,106", both: true, at: [0, 2], paint: cloth*0.8, texture: hide, depth: 0.6}
    - {form: "17,104! 27,103! 28,113! 18,114!", paint: "#7c5040", texture: cloth, depth: 0.3, cast: 0.2}
    - {form: "-6,101 5,104! -6,108! 5,111! -5,116", width: 0.7, paint: "#40342c", cast: 0.3}
    - {form: "-12,84 -2,91 10,85", width: [3, 6, 3], paint: "#8c4438", texture: cloth}
    - {form: "-2,91 -7,97 -9,105", to: "-1,91 2,97 1,102", width: [2, 5, 0], paint: "#8c4438", texture: cloth}
    - {use: pondweed, at: [-29, 93]}
  head:
    - {form: "0,20 11,22.5 17,32 17.4,46 16.6,57 12,70 5,78 0,79", half: true, paint: skin, gloss: 0.3, name: face}
    - {stain: "0,72 ~ 18,12", paint: "#788890", soft: 4, alpha: 0.6, within: face}
    - {swell: "0,46 0,53 0,58", width: [2, 3, 5], soft: 1.6, depth: 1.7, lift: 2}
    - {swell: "12,62 ~ 3,6", both: true, soft: 2, depth: -1.4, within: face}
    - {swell: "0,68 ~ 4.4,1.4", soft: 1, depth: -1.4}
    - {stain: "-4,68.4 0,67.6 4,68.6", width: [0, 0.8, 0], paint: "#485058", soft: 0.4, alpha: 0.5}
    - {hair: "2,21 -9,25 -16,40 -17,66", to: "2,18 -12,20 -20,34 -21,58", count: 6, wild: 2, width: [2, 4, 2.4, 0], paint: hair, gloss: 0.4}
    - {hair: "2,21 10,26 16,40 16,62", to: "2,18 13,21 19,34 21,54", count: 5, wild: 2, width: [2, 4, 2, 0], paint: hair, gloss: 0.4}
    - {hair: "1,21 -3,30 -2,42", to: "3,21 6,28 5,37", width: [2, 1.6, 0], paint: hair}
    - {use: eye-hollow, at: [8.4, 48], both: true}
  front:
    - {use: ground-fog}

hollow-keeper:
  backdrop: "#3c4c68"
  rim: "#c8f0ff"
  pose: {turn: -9, tilt: -3, size: 1.1}
  colours: {skin: "#98a0a0", blush: "#607080", hair: "#9ca4a4", brow: hair, cloth: "#b08428", trim: "#8c7c5c", fog: "#ccf0f4", flame: "#18202c"}
  behind:
    - {mist: "0,50 ~ 44,34", paint: fog*0.6, soft: 6, alpha: 0.4}
  body:
    - {form: "0,60 24,62 46,72 58,96 60,126! 0,126!", half: true, paint: cloth*0.8, texture: hide, gloss: 0.7, name: coat}
    - {swell: "18,96 20,110 17,126", to: "44,84 48,104 50,126", count: 4, wild: 2, width: [0, 3, 5], both: true, soft: 0.9, depth: -2.4, within: coat}
    - {form: "8,70 26,62 46,71 57,92! 44,98 24,100 4,106!", both: true, paint: cloth*0.9, texture: hide, gloss: 0.8}
    - {swell: "24,76 28,88 28,100", to: "36,70 46,82 50,96", count: 3, width: [0, 2, 4], both: true, soft: 0.8, depth: -2}
    - {form: "4,98! 14,70 23,52! 32,60! 27,82", both: true, paint: cloth, texture: hide, gloss: 0.7}
    - {form: "-4,110 4,110", to: "-4,118 4,118", width: 2, paint: "#403020"}
  nape:
    - {form: "0,26 24,30 34,46 33,60! 0,62", half: true, paint: cloth*0.4, texture: hide}
  head:
    - {use: head-broad}
    - {use: wrinkles}
    - {use: beard-full, size: [0.86, 1.04], at: [0, -2]}
    - {flat: "0,68 ~ 4.6,4", paint: "#080c14", soft: 0.5}
    - {use: nose-straight, at: [0, 57], size: [1.2, 1]}
    - {use: moustache-drooping, size: [1.25, 1], at: [0, -2]}
    - {shade: "-24,26 24,26 24,50 0,46 -24,50", soft: 2, alpha: 0.85}
    - {form: "0,11 12,13 20,22 22,35! 0,35!", half: true, paint: cloth, texture: hide, gloss: 0.8, name: crown}
    - {swell: "0,11 0,32", to: "6,11 19,32", width: 0.8, both: true, soft: 0.3, depth: -0.8, within: crown}
    - {form: "0,28 17,29 30,37 38,50! 27,43 14,38.6 0,37.4", half: true, paint: cloth*1.05, texture: hide, gloss: 0.8, name: brim}
    - {stain: "-0.6,0 0.6,0", width: 0.35, along: "-31,42 -16,35 0,34 16,35 31,42", copies: 30, follow: true, paint: cloth*0.4, within: brim}
    - {use: eye-hollow, at: [9.4, 48], size: [1.1, 1], tilt: 6, both: true}
    - {use: brow-bushy, at: [9, 47.6], tilt: -12, size: 0.9, both: true}
    - {mist: "0,69 -3,78 2,88 -4,100", width: [3, 5, 8, 2], paint: fog, soft: 1, alpha: 0.5}
  front:
    - {form: "-33,126 -40,10 -38,5 -32,6", width: [3.4, 2.6, 2, 1.2], paint: "#3c3028", texture: hide}
    - {form: "-32,5! -29.6,8 -25,19! -31,21 -37,20! -34,9", paint: "#b49860", metal: 0.9, gloss: 0.8}
    - {form: "-38,102 ~ 7,8", paint: skin*0.8, texture: hide}
    - {form: "0,0 ~ 5.6,2.1", along: "-33,108 -34,96.6", copies: 4, paint: skin*0.9, ink: 0.5, cast: 0.4}
    - {use: lantern, at: [31, 103], size: 1.25, tilt: -5}
    - {flat: "27,97 30,102! 28.6,105! 32,110", width: 0.35, paint: "#a0b8c0"}
    - {use: ground-fog, at: [0, 7]}
