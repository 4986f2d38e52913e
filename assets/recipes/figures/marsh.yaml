bog-hound:
  backdrop: "#b8d090"
  rim: "#d0ffe0"
  pose: {turn: -22, tilt: -5, size: 1.1}
  colours: {fur: "#605850", weed: "#68902c", fog: "#c8dcd0"}
  behind:
    - {glow: "0,44 ~ 44,40", paint: "#303820", soft: 8}
    - {use: bulrush, along: "-46,56 -36,40", copies: 3, vary: 0.2, sway: 8}
    - {use: bulrush, at: [44, 26], tilt: 5}
  body:
    - {form: "6,38 30,44 44,70 54,126! -42,126! -34,92 -22,60", paint: fur*0.6}
    - {hair: "-22,84 -32,102 -36,124", to: "36,74 48,96 52,124", count: 18, wild: 3, width: [5, 10, 0], paint: fur*0.75, gloss: 0.6}
    - {hair: "22,42 34,50 44,64", to: "28,70 38,82 42,102", count: 8, wild: 2.4, width: [6, 8, 0], paint: fur*0.85, gloss: 0.6}
    - {hair: "-18,62 -26,78 -26,98", to: "24,62 30,82 26,106", count: 16, wild: 3, width: [5, 9, 0], paint: fur, gloss: 0.6}
    - {hair: "36,52 30,80 10,100 -12,104", to: "43,66 38,88 22,108 2,118", count: 5, wild: 4, width: [0, 2, 1.6, 1, 0], paint: weed*0.8, gloss: 0.5, cast: 0.6}
    - {use: pondweed, along: "-27,86 -8,103 22,95 38,60", copies: 7, vary: 0.3, seed: 2}
    - {use: drip, over: "4,100 ~ 40,12", copies: 7, vary: 0.3}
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
    - {form: "0,54 7,56 13,64 13.4,71 8,73.6 0,73!", half: true, paint: fur*1.85, ink: 0.3, soft: 0.25, lift: 14, texture: hide, gloss: 0.3}
    - {swell: "-7,54 0,51 7,54", to: "-10,61 0,57 10,61", count: 3, width: [0, 1.4, 0], soft: 0.35, depth: -1.2, lift: 11}
    - {stain: "0,68 0,73", width: 0.8, paint: "#141014", lift: 19}
    - {form: "0,60.6 5.6,61.4 6.4,65 3,68.6 0,69.6", half: true, paint: "#242028", gloss: 1.6, lift: 20}
    - {flat: "3,65.4 ~ 1.6,1.1", both: true, paint: "#060408", lift: 20}
    - {stain: "11.6,47 ~ 7,5", both: true, paint: "#101014", soft: 1.2, alpha: 0.9}
    - {flat: "6.6,50! 10,46.4 17.4,43.8! 15.6,48.8 11,50.4", both: true, paint: "#ffd848"}
    - {flat: "11.8,47.6 ~ 0.9,1.6", both: true, paint: "#101408"}
    - {hair: "4,49 10,43.6 20,40", to: "3,46 8,41 16,36", count: 3, both: true, width: [1, 4, 0], paint: fur, cast: 0.7}
    - {glow: "12,47.6 ~ 4,2.4", both: true, paint: "#604808", soft: 2}
    - {hair: "5,24 -6,25 -17,32 -23,50", to: "10,27 4,29 1,35 2,44", count: 6, wild: 2.4, width: [0, 2, 1.4, 1, 0], paint: weed*0.85, gloss: 0.5, cast: 0.6}
    - {form: "0,0 ~ 0.9,0.6", over: "0,28 ~ 10,3", copies: 26, vary: 0.4, sway: 90, paint: weed*1.4, ink: 0.2, cast: 0.3, depth: 0.3}
    - {use: pondweed, at: [26, 18], size: [1, 1.5], tilt: -4}
    - {use: pondweed, at: [-20, 34], size: 1.1, tilt: 6}
    - {use: drip, along: "-28,58 -15,76", copies: 2}
    - {use: drip, at: [3, 96], lift: 9}
    - {flat: "-8,84 -8.4,96 -8,106", width: [0.8, 0.25, 0.2, 1], paint: fog, alpha: 0.6, lift: 13}

mudlark:
  backdrop: "#b85a30"
  pose: {turn: 14, tilt: -6, size: 1.14, gaze: [-0.8, 0]}
  colours: {skin: "#9cbc60", blush: "#a86848", eye: "#f0b428", under: "#6c583c", cloth: "#54482f", trim: "#c8a050", weed: "#58702c", mud: "#44301c", sleeve: skin*0.9}
  behind:
    - {use: bulrush, along: "28,70 46,58", copies: 3, vary: 0.2, sway: 8}
  body:
    - {use: neck, size: [0.7, 1], at: [3, 0]}
    - {use: tunic, size: [0.68, 1], at: [4, 3]}
    - {hair: "-4,83 -15,90 -25,106", to: "-3,88 -4,98 -7,113", count: 9, wild: 2.4, width: [2, 4, 0], paint: "#c0a458"}
    - {hair: "11,82 26,87 39,105", to: "10,88 13,98 15,114", count: 11, wild: 2.4, width: [2, 4, 0], paint: "#c0a458"}
    - {form: "-6,84 -3,94 4,99 11,94 14,83", width: 0.9, paint: "#302014"}
    - {form: "4,99 4.4,107 4,113 4,116", width: [1, 1.1, 1.2, 1.4, 5.4, 2], paint: "#d8dce0", metal: 0.7, gloss: 1}
    - {use: stud, along: "-3,97 11,97", copies: 2, size: 2.2}
  head:
    - {form: "17,44 26,38 35,36 43,31! 39,43 35,46! 36,48! 29,55 19,58", both: true, paint: skin, texture: hide, depth: 0.5, gloss: 0.3, lift: -3}
    - {stain: "21,51 30,45 39,36", width: [7, 9, 0], both: true, paint: blush, soft: 0.9, alpha: 0.75, lift: -3}
    - {swell: "21,51 30,45 39,36", width: [6, 8, 0], both: true, soft: 0.8, depth: -2.4, lift: -3}
    - {form: "28,56.6 ~ 2.4,3", width: 0.9, paint: trim, metal: 0.9, gloss: 1, lift: -3}
    - {form: "0,26 13,28 20.6,38 22,50 22.6,58 16,69 6,77 0,78.6", half: true, paint: skin, texture: hide, gloss: 0.3, depth: 0.8, name: face}
    - {swell: "14,57 ~ 5.6,3", both: true, soft: 1.2, depth: 2, within: face}
    - {stain: "0,0 ~ 0.9,0.7", over: "0,56 ~ 22,14", copies: 36, vary: 0.6, paint: skin*0.55, alpha: 0.5, within: face}
    - {stain: "-22,49 -10,47 0,48 10,47 22,49", width: 12, paint: mud, alpha: 0.6, soft: 0.6, ragged: 0.7, within: face}
    - {form: "4.6,51! 7,46 12,44.4 16.6,45.4! 15,51 10,52.8", both: true, paint: eye, gloss: 0.8, depth: 0.6, cast: 0}
    - {glow: "10.6,50 ~ 3.4,1.6", both: true, paint: eye*0.35, soft: 0.7}
    - {flat: "10.6,48.4 ~ 1.5,2.7", both: true, paint: "#100c08", looks: true}
    - {flat: "10.6,47.6 ~ 0.65,0.6", both: true, nudge: [-1.8, 0], paint: "#ffffff"}
    - {form: "2.6,48.6 8,44.4 14,42.4 19.6,43.6", width: [1, 3.6, 3.2, 0], both: true, paint: skin*0.8, texture: hide, ink: 0.3, cast: 0.5}
    - {flat: "-15,62! -7,65 2,65 10,63 16.6,59! 12,68 2,72 -8,70", paint: "#2c1014", name: mouth}
    - {form: "-1.5,-2! 1.5,-2! 0,3.6!", along: "-11,64 0,65.6 13,62", copies: 8, vary: 0.22, follow: true, paint: "#eee0b0", ink: 0.3, cast: 0, within: mouth}
    - {form: "-15.6,62 -8,70.4 2,72.6 12,68.6 17,59", width: [0.6, 1.8, 2.2, 1.8, 0.6], paint: skin*0.95, gloss: 0.5, ink: 0.2, cast: 0.3}
    - {use: fang, along: "-7.6,69.6 9.6,69", copies: 2, size: [1.1, -1]}
    - {swell: "16,56.6 18.6,59 18,63", width: [0, 1.2, 0], both: true, soft: 0.35, depth: -1}
    - {form: "0,52 3,54 6.4,58.4 4,60.8 0,61.4", half: true, paint: skin*1.05, texture: hide, gloss: 0.6, ink: 0.25, cast: 0.5, lift: 4, name: snout}
    - {stain: "0,57 ~ 5,3", paint: blush, alpha: 0.6, soft: 1.2, within: snout, lift: 4}
    - {flat: "1.4,59.6 2.6,57.8 4,58", width: [0.6, 1.7, 0.6], both: true, paint: "#1c1408", lift: 4}
    - {shade: "-22,26 22,26 22,43 0,40 -22,40", soft: 1, alpha: 0.7, within: face}
    - {form: "-19,28 -30,21 -38,17", width: [3, 3, 4.4], paint: "#4c4440", metal: 0.5, gloss: 0.5}
    - {form: "-21,34! -19,20 -15,15! 4,15.6 8,18! 11,16.6 18,18! 21,25 22,37! 0,37", paint: "#a8b0b8", metal: 0.55, gloss: 0.7, texture: hide, name: pot}
    - {swell: "-8,25 ~ 4,3", soft: 0.9, depth: -1.4, within: pot}
    - {stain: "0,0 ~ 3,2", over: "4,27 ~ 18,9", copies: 7, vary: 0.5, paint: "#9c5428", alpha: 0.6, ragged: 0.8, soft: 0.3, within: pot}
    - {form: "-24,34 0,37 25,37.6", width: 3.2, paint: "#c0c8d0", metal: 0.55, gloss: 0.9}
    - {use: pondweed, at: [16, 17], tilt: -14, size: 0.85}
  front:
    - {form: "-30,86 -37,96 -42,109", to: "-28,86 -33,98 -35,110", width: 0.9, paint: "#d8b888", ink: 0.3, at: [-1, -4]}
    - {form: "-39.6,106 ~ 4,4", paint: "#b0b0ac", texture: hide}
    - {form: "-43.6,103 -43,109 -38,111 -35.4,105", width: [1, 4, 4, 1], paint: "#7c4828", texture: hide}
    - {form: "-25,92 -22,110 -19,126", width: [8, 11, 13], paint: under*1.2, texture: cloth}
    - {use: fist, at: [-29, 83], size: [-0.8, 0.8], tilt: -6}
    - {form: "-4.6,0.6 0,0.6 4.6,-0.8", width: 3.4, along: "-24.6,96 -21,116", copies: 9, grow: 1.4, sway: 12, paint: "#a8946c", texture: cloth, cast: 0.4}

moth-swarm:
  backdrop: "#34305c"
  rim: "#d8e0ff"
  colours: {wing: "#ece6d4", trim: "#a88448", flame: "#ffc060"}
  behind:
    - {glow: "0,52 ~ 30,32", paint: "#181420", soft: 8}
    - {glow: "0,98 ~ 28,24", paint: "#804818", soft: 10}
    - {use: moth-far, over: "0,60 ~ 56,62", copies: 46, size: 0.6, vary: 0.55, sway: 70}
    - {glow: "0,0 ~ 0.3,0.3", over: "0,64 ~ 50,56", copies: 70, vary: 0.8, paint: wing*0.7}
  body:
    - {use: moth, at: [-27, 22], size: 0.5, tilt: -28, colours: {wing: "#aca8b0"}}
    - {use: moth, at: [22, 16], size: 0.44, tilt: 24, colours: {wing: "#b8b0ac"}}
    - {use: lantern, at: [0, 98], size: 1.9}
    - {use: moth, at: [29, 92], size: 0.56, tilt: -62}
    - {use: moth, at: [-28, 98], size: 0.5, tilt: 70}
    - {use: moth, at: [0, 50], size: 1.2, tilt: -5}
    - {glow: "0,98 ~ 16,16", paint: "#70400c", soft: 8}

hollow-walker:
  backdrop: "#186068"
  rim: "#d0f0f0"
  pose: {turn: 9, tilt: 9, size: 1.2}
  colours: {skin: "#d8e0dc", blush: "#687484", lip: "#6c7078", hair: "#38302c", brow: hair, cloth: "#6c6450", under: "#c0bca4", trim: "#6c6450", fog: "#d8f0ec", weed: "#4c6034"}
  behind:
    - {flat: "0,0 4,1.6 5,8 3,13! 10,17 12,60! 0,60!", half: true, along: "-39,56 40,60", copies: 2, paint: "#1c2830", alpha: 0.55, soft: 0.7}
    - {glow: "1.8,7 ~ 0.6,0.45", along: "-39,56 40,60", copies: 2, paint: fog*0.7, soft: 0.3}
    - {glow: "-1.8,7 ~ 0.6,0.45", along: "-39,56 40,60", copies: 2, paint: fog*0.7, soft: 0.3}
  nape:
    - {hair: "10,24 16,50 13,78", to: "12,22 21,44 22,74", count: 8, wild: 3, both: true, width: [4, 6, 4, 0], paint: hair*0.7}
  body:
    - {use: neck, size: [0.95, 1], at: [-2, -2]}
    - {use: tunic, size: [0.88, 1], at: [5, 3], tilt: 3}
    - {form: "11,82! 24,86 33,91! 31,110 36,126! 7,126! 9,106", both: true, at: [0, 1], paint: cloth*0.8, texture: hide, depth: 0.6}
    - {form: "17,104! 27,103! 28,113! 18,114!", paint: "#7c5040", texture: cloth, depth: 0.3, cast: 0.2}
    - {form: "-6,101 5,104! -6,108! 5,111! -5,116", width: 0.7, paint: "#40342c", cast: 0.3}
    - {form: "-13,82 -2,90 10,83", width: [3, 7, 3], paint: "#c04430", texture: cloth}
    - {form: "-2,91 -7,97 -9,105", to: "-1,91 2,97 1,102", width: [2, 5, 0], paint: "#c04430", texture: cloth}
  head:
    - {form: "0,20 11,22.5 17,32 17,46 17,55 13,68 7,77 0,79", half: true, paint: skin, depth: 0.75, name: face}
    - {use: face-planes}
    - {swell: "13,63 ~ 3,6", both: true, soft: 1.4, depth: -1.8, within: face}
    - {use: nose-straight, at: [0, 58.6], size: [0.86, 1]}
    - {use: lips, at: [0, 68], size: [0.85, 1.1]}
    - {flat: "-4.6,68.8! 0,67.2 4.6,68.8! 0,69.4", paint: "#10161c", soft: 0.15, lift: 1}
    - {use: brow-arched, at: [8.2, 47.6], tilt: 20, size: [0.9, 0.9], both: true}
    - {hair: "2,22 -9,26 -16,40 -17,66", to: "2,19 -12,21 -20,34 -21,58", count: 7, wild: 2, width: [2, 4, 2.4, 0], paint: hair, gloss: 0.4}
    - {hair: "2,22 10,27 16,40 16,62", to: "2,19 13,22 19,34 21,54", count: 6, wild: 2, width: [2, 4, 2, 0], paint: hair, gloss: 0.4}
    - {hair: "1,21 -6,29 -9,40", to: "3,21 6,28 7,37", count: 4, wild: 1.5, width: [2, 2.4, 0], paint: hair}
    - {stain: "8.4,48.4 ~ 6.4,5.4", both: true, paint: "#182830", alpha: 0.85, soft: 1.1, within: face}
    - {use: eye-hollow, at: [8.4, 48], tilt: 6, both: true}
  front:
    # The letter that he set out to deliver.
    - {form: "-15,-9! 15,-9! 15,9! -15,9!", at: [-23, 94], tilt: -16, paint: "#e8dcb8", depth: 0.2, name: letter}
    - {stain: "-15,-9 0,2! 15,-9", at: [-23, 94], tilt: -16, width: 0.6, paint: "#786848", within: letter}
    - {form: "0,2 ~ 2.8,2.8", at: [-23, 94], tilt: -16, paint: "#b82820", gloss: 0.8, ragged: 0.3}
    - {form: "-30,110 -35,128", width: [10, 14], paint: under*0.8, texture: cloth}
    - {form: "-30,109 ~ 6.4,5.4", paint: skin*0.85, ink: 0.4}
    - {form: "-34,108 -35.6,103 -34.6,98.6", to: "-26,109 -23,106 -22.6,101.6", count: 4, width: [3.2, 3, 2.4], paint: skin*0.9, ink: 0.35, cast: 0.4}
    - {use: ground-fog, at: [0, 6]}

hollow-keeper:
  backdrop: "#28386c"
  rim: "#c8f0ff"
  pose: {turn: -9, tilt: -3, size: 1.1}
  colours: {skin: "#b0c0c4", blush: "#607080", hair: "#c8d4d8", brow: hair, cloth: "#a88430", sleeve: cloth*0.8, trim: "#8c7c5c", fog: "#ccf0f4", flame: "#18202c"}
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
    - {flat: "0,64 5,65 7.4,72! 0,71", half: true, paint: "#080c14", soft: 0.4}
    - {use: nose-straight, at: [0, 57], size: [1.2, 1]}
    - {use: moustache-drooping, size: [1.25, 1], at: [0, -2]}
    - {shade: "-24,26 24,26 24,50 0,46 -24,50", soft: 2, alpha: 0.85}
    - {form: "0,11 12,13 20,22 22,35! 0,35!", half: true, paint: cloth, texture: hide, gloss: 0.8, name: crown}
    - {swell: "0,11 0,32", to: "6,11 19,32", width: 0.8, both: true, soft: 0.3, depth: -0.8, within: crown}
    - {form: "0,28 17,29 30,37 38,50! 27,43 14,38.6 0,37.4", half: true, paint: cloth*1.05, texture: hide, gloss: 0.8, name: brim}
    - {stain: "-0.6,0 0.6,0", width: 0.35, along: "-31,42 -16,35 0,34 16,35 31,42", copies: 30, follow: true, paint: cloth*0.4, within: brim}
    - {use: eye-hollow, at: [9.4, 48], size: [1.1, 0.95], tilt: -10, both: true}
    - {use: brow-bushy, at: [9, 48.6], tilt: -16, size: 1, both: true}
    - {mist: "0,69 -3,78 2,88 -4,100", width: [3, 5, 8, 2], paint: fog, soft: 1, alpha: 0.5}
  front:
    - {form: "-35,126 -44,22", width: [4.4, 3.2], paint: "#4c3a2c", texture: hide}
    - {form: "-43.6,28 -45,12 -41,4 -35,4 -33,8", width: [3.6, 2.2, 1.6, 1.4], paint: trim, metal: 0.8, gloss: 0.8}
    - {mist: "-32,27 -34,33 -31,39 -35,47", width: [8, 5, 3, 0], paint: fog*0.7, soft: 1, alpha: 0.5}
    - {form: "0,0! 2.2,2 5,13 8.6,20! 0,21.6", half: true, at: [-33, 6], tilt: -4, paint: "#d0a858", metal: 0.8, gloss: 0.9}
    - {flat: "0,20.2 ~ 7.6,1.5", at: [-33, 6], tilt: -4, paint: "#14100c"}
    - {use: fist, at: [-36.6, 98], size: 1.35, tilt: -5}
    - {use: lantern, at: [31, 103], size: 1.25, tilt: -5}
    - {mist: "31,109 29.6,104 32,99", width: [1, 3, 1], paint: fog, soft: 0.6, alpha: 0.6}
    - {use: ground-fog, at: [0, 7]}
