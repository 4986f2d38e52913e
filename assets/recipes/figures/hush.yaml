namesake:
  backdrop: "#b0b8c0"
  rim: "#ff90d8"
  pose: {turn: -6, tilt: 6}
  colours: {void: "#20142c", skin: "#e4b894", blush: "#d8705c", hair: "#c8a05c", brow: "#7c5428", eye: "#4c9c58", lip: "#c0685c", sleeve: void, trim: "#a8a0b8", fog: "#ff58c0"}
  behind:
    - {flat: "0,56 ~ 44,54", paint: "#a02878", name: mirror}
    - {glow: "4,44 ~ 28,32", paint: "#583038", soft: 8, within: mirror}
    - {flat: "-50,50 0,-4", to: "20,110 56,60", count: 4, wild: 6, width: 4, paint: "#ffffff", alpha: 0.14, within: mirror}
    - {flat: "20,34 30,24! 33,12", to: "24,46 36,54! 46,72", count: 5, wild: 3, width: [0.7, 0.3], paint: "#ffe0f4", within: mirror}
    - {form: "0,56 ~ 45,55", width: 5, paint: trim, metal: 0.8, gloss: 0.8}
    - {use: stud, along: "0,1 32,17 45,56 38,86", copies: 14, both: true, size: 1.5}
  body:
    - {form: "8,66 16,68 17,82 38,90 48,126! -40,126! -30,94 -4,84", paint: void, gloss: 0.2}
    - {form: "10,92 19,82! 38,88 47,104 51,126! 14,126! 18,116! 9,110! 15,101!", paint: "#34583a", texture: cloth}
    - {form: "14,112 38,92", width: 5, paint: "#5c3a24", texture: hide}
    - {form: "-4,3! -2,-2 5,-4! 3,2", at: [20, 92], size: 1.2, paint: "#d0c08c", metal: 0.9, gloss: 1}
  head:
    - {form: "18,48 26,42 37,32! 31,49 22,58", paint: void*1.2, gloss: 0.6}
    - {form: "9,18 21,22 28,36 27,54 21,70 10,81 -2,70 -9,50 -6,27", paint: void*1.2, gloss: 0.8, name: blank}
    - {mist: "12,22 20,14 18,6 26,-2", to: "24,32 32,24 30,16 38,8", count: 3, width: [8, 5, 0], paint: void, soft: 0.7, alpha: 0.85}
    - {flat: "12,49! 17,44.6 24.6,42! 22,48.6 17,50", paint: "#ffe0f8"}
    - {glow: "18,47 ~ 5,3", paint: fog*0.7, soft: 1.6}
    - {flat: "2,64! 14,63 24,56! 19,67 11,72", paint: fog*0.75, name: grin}
    - {use: fang, along: "6,63.6 14,62.6 22,57.4", copies: 6, follow: true, size: [0.9, 0.9], grow: 0.6}
    # The archer's face, held a little to one side.
    - {use: hush-borrowed-face, at: [-19.6, 4], tilt: -13, size: 0.98}
  front:
    - {form: "-8,92 -14,126", width: [8, 12], paint: void*2, gloss: 0.3}
    - {form: "-11,90 -19,83! -19,72", to: "-5,89 3,83! 5,73", count: 4, width: [4, 3, 2.6, 0], paint: void*2.2, gloss: 0.6}
    - {form: "-14,87 -8,85 -2,87 -4,96 -12,97", paint: void*2.1, gloss: 0.3, ink: 0, soft: 0.6, cast: 0, depth: 0.5}
    - {form: "-36,104! -42,86 -41,64! -34,84 -31,103!", paint: "#e8d8f0", metal: 0.7, gloss: 1, depth: 0.5}
    - {flat: "-39,74 -37,86! -39,90! -34,100", width: 0.4, paint: fog}
    - {use: fist, at: [-32, 109], size: 0.9, tilt: -8, colours: {skin: void*2.4}}

mother-of-moths:
  backdrop: "#144c58"
  rim: "#fff0c0"
  pose: {tilt: -3, size: 1.02}
  colours: {wing: "#e05888", down: "#f4d878", skin: "#ecd8d0", blush: "#d86890", lip: "#78204c", silk: "#f0ead8", shell: "#603048"}
  behind:
    - {use: moth-far, over: "0,60 ~ 56,62", copies: 30, size: 0.5, vary: 0.5, sway: 70, colours: {wing: silk}}
    - {use: hush-moth-wing, at: [1, 56], both: true}
  body:
    - {form: "0,80 16,84 22,104 18,126! 0,126!", half: true, paint: wing*0.7, texture: hide, name: abdomen}
    - {swell: "-22,98 0,104 22,98", to: "-22,116 0,122 22,116", count: 4, width: 1.4, soft: 0.4, depth: -1.6, within: abdomen}
    - {hair: "1,76 2,88 1,100", to: "12,56 25,58 34,66", count: 18, wild: 1.8, both: true, width: [5, 9, 0], paint: down*0.9}
    - {hair: "1,72 2,82 1,92", to: "10,56 20,60 27,66", count: 14, wild: 1.6, both: true, width: [4, 7, 0], paint: silk}
  head:
    - {hair: "0,36 1,30 0,24", to: "14,50 21,52 25,58", count: 16, wild: 1, both: true, width: [5, 7, 0], paint: silk}
    - {form: "0,29 11,30 17,39 17.6,52 12.6,64 5,73 0,75", half: true, paint: skin, depth: 0.75, name: face}
    - {use: face-planes}
    - {stain: "3,52 10,46 18,38", width: [4, 15, 8], both: true, paint: wing*0.8, soft: 1.2, within: face}
    - {form: "3.6,52! 6,45 12,41.6 17.6,41! 16.6,49 11,53", both: true, paint: "#1c1030", gloss: 1.6, cast: 0.2}
    - {glow: "6,51.4 11,51.6 15.4,48", width: [0, 1.6, 0], both: true, paint: "#28b8a8", soft: 0.5}
    - {flat: "11,45.6 ~ 1.1,0.9", both: true, nudge: [-1.6, 0], paint: "#ffffff"}
    - {form: "0,36 ~ 1.7,2.2", paint: "#1c1030", gloss: 1.6, cast: 0.2}
    - {form: "4.6,38 ~ 1.1,1.4", both: true, paint: "#1c1030", gloss: 1.6, cast: 0.2}
    - {use: nose-button, at: [0, 58], size: [0.55, 0.7]}
    - {use: mouth-kind, at: [0, 65], size: [0.66, 0.95]}
    - {stain: "0,0 ~ 0.6,0.6", along: "7,56.4 11,56.4 15,54", copies: 4, both: true, paint: "#ffffff"}
    - {hair: "0,22 0,28 0,33", to: "12,26 16,33 19,44", count: 9, both: true, width: [2, 5, 0], paint: down}
    - {use: hush-antenna, at: [3.6, 29], both: true}
  front:
    - {form: "22,84 37,98! 28,110 10,114", width: [5, 3.4, 4.4, 2.6, 2], both: true, paint: shell, gloss: 0.9}
    - {glow: "0,106 ~ 17,12", paint: "#786028", soft: 4}
    - {form: "0,106 ~ 15,9", paint: silk, texture: cloth, name: cocoon}
    - {hair: "-13,102 -11,107 -7,114", to: "8,98 12,103 13,110", count: 9, wild: 1.6, width: [0, 2, 0], paint: silk}
    - {flat: "-9,103! -2,99 9,101! 1,105", paint: "#ffd870", soft: 0.3}
    - {glow: "0,103 ~ 11,6", paint: "#805820", soft: 2.4}
    - {form: "17,90 26,100! 18,106 10,107", width: [3.6, 2.6, 3.2, 2, 0.6], both: true, paint: shell*1.2, gloss: 0.9}
    - {use: moth, at: [0, 96], size: 0.3, tilt: 10, colours: {wing: silk}}
    - {use: moth, at: [-38, 86], size: 0.3, tilt: -35, colours: {wing: silk}}
    - {use: moth, at: [39, 108], size: 0.26, tilt: 40, colours: {wing: silk}}

hush-herald:
  backdrop: "#68c0d0"
  rim: "#f0ffff"
  pose: {turn: -22, tilt: -3, size: 0.98}
  colours: {skin: "#d8dce8", blush: "#6870a8", cloth: "#482888", under: "#241c48", trim: "#d8dce8", fog: "#e8ffff", sleeve: under}
  behind:
    - {form: "34,100 37,2", width: 1.6, paint: under}
    - {form: "37,5! 56,8! 56,52! 48,42! 44,56! 41,44! 36,50!", paint: cloth, texture: cloth, depth: 0.4}
    - {use: hush-badge, at: [44, 25], size: 0.7}
    - {mist: "14,60 34,62 56,54", to: "20,84 38,80 58,76", count: 3, width: [10, 12, 4], paint: fog, soft: 2, alpha: 0.6}
  nape:
    - {form: "0,24 18,28 24,50 30,78 0,86", half: true, paint: under, texture: cloth}
  body:
    - {use: tunic, at: [6, -5], size: [0.9, 1.05]}
    - {form: "-14,78! 28,78! 28,126! -14,126!", paint: cloth, texture: cloth, depth: 0.5, name: tabard}
    - {stain: "-12,78 -12,126", to: "26,78 26,126", width: 2.4, paint: trim, within: tabard}
    - {use: hush-badge, at: [8, 109]}
    - {use: cowl, at: [3, -7], size: [0.9, 1]}
  head:
    - {use: head-gaunt, size: [0.98, 1]}
    - {use: nose-straight, at: [0, 58], size: [0.8, 1]}
    - {stain: "-8,67.6 0,66.6 8,67.6", width: [0.4, 1.2, 0.4], paint: under, lift: 1}
    - {form: "-1,-2.6 1,2.6", to: "1,-2.6 -1,2.6", along: "-5.6,67.2 0,66.6 5.6,67.2", copies: 4, width: 0.7, paint: "#c02850", ink: 0.1, cast: 0.3, lift: 1}
    - {stain: "8.4,48 ~ 7,5", both: true, paint: under, soft: 1.1}
    - {flat: "3.6,50! 8,47 14,45.6! 12,49.6 8,50.6", both: true, paint: "#a0ffff"}
    - {glow: "8.6,48.6 ~ 4,2", both: true, paint: "#206878", soft: 1.2}
    # A bell with no clapper serves it for a helm.
    - {form: "0,9 ~ 3.6,4", width: 1.8, paint: trim, metal: 0.8, gloss: 0.8}
    - {form: "0,12 10,14 15,24 18,35 26,44! 12,44 0,47!", half: true, paint: "#7058c0", metal: 0.7, gloss: 1, name: bell}
    - {form: "-13.4,21 0,22.6 13.4,21", to: "-18,35 0,37 18,35", width: 1.3, paint: trim, metal: 0.7, gloss: 0.8, cast: 0.3}
    - {stain: "0,-3! 1.6,0! 0,3! -1.6,0!", along: "-12,28.4 0,29.6 12,28.4", copies: 5, paint: trim}
    - {form: "-26,44 -12,43.6 0,46.4! 12,43.6 26,44", width: 2.6, paint: trim, metal: 0.8, gloss: 0.9}
    - {flat: "4,45 7,38! 5,33! 8,26", width: [0.8, 0], paint: "#100c28"}
  front:
    - {form: "-12,86 -24,85 -36,82 -38,90 -26,98 -14,104", paint: under*1.4, texture: cloth}
    - {flat: "-27,24! 22,79! -24,126!", width: 0.3, paint: fog, alpha: 0.8}
    - {form: "-31,14 -27,24 -36,42 -42,62 -38,80 -41,98 -34,114 -24,126", width: [0.6, 2.4, 3.6, 4, 4.4, 4, 3.4, 2], paint: "#302858", gloss: 0.9}
    - {stain: "-28,26 -36,42 -42,62 -39,74", width: [0.4, 1, 0.4], paint: trim}
    - {form: "-36,86 ~ 5,5.4", paint: skin*0.9, ink: 0.4}
    - {form: "-4,0 0,-0.6 3.6,0.2", width: [2.4, 3, 2.6], along: "-40,82 -40.4,89.6", copies: 4, paint: skin, ink: 0.4, cast: 0.3}
    - {glow: "-46,78 24,79", width: 3, paint: "#207888", soft: 1.4}
    - {flat: "-42,78 24,79", width: 1.1, paint: fog}
    - {flat: "-50,78! -40,74! -42,78! -40,82!", paint: fog}
    - {hair: "5,78.6 10,76.6 12,74", to: "16,78.8 19,77 21,74.4", count: 7, width: [1.4, 2, 0.4], paint: "#e04870", cast: 0.1}
    - {hair: "5,78.8 10,81 12,83.4", to: "16,79 19,81 21,83.4", count: 7, width: [1.4, 2, 0.4], paint: "#e04870", cast: 0.1}
    - {form: "29,81 44,82 58,90", width: [8, 12, 15], paint: under*1.4, texture: cloth}
    - {form: "28,80 ~ 6,5", paint: skin, ink: 0.4}
    - {form: "28,77 22,75.6 20,77.6", to: "28,83 23,84 21,82.6", count: 3, width: [3.4, 2.8, 2], paint: skin, ink: 0.4, cast: 0.3}
    - {use: ground-fog, at: [0, 8]}

forgotten-choir:
  backdrop: "#1c2840"
  rim: "#c8ffe0"
  colours: {skin: "#b4d8c8", blush: "#488c88", lip: "#588484", brow: "#385858", veil: "#208068", fog: "#a8ffc8", trim: "#e8c060"}
  behind:
    - {flat: "0,46 ~ 47,47", paint: "#141420", name: window}
    - {use: hush-window-light, along: "-2,46 -1.4,44.6 0,44 1.4,44.6 2,46", copies: 9, follow: true}
    - {flat: "0,0 ~ 2.4,1.6", over: "0,30 ~ 44,30", copies: 220, vary: 0.6, sway: 90, paint: "#141420", alpha: 0.2, soft: 0.3, within: window}
    - {form: "0,46 ~ 48,48", width: 3.4, paint: "#686878", texture: hide}
  body:
    - {use: hush-chorister, at: [-18, 25], size: 0.68, tilt: 16, colours: {veil: "#2c6890"}}
    - {use: hush-chorister, at: [18, 25], size: 0.68, tilt: -16, colours: {veil: "#2c6890"}}
    - {glow: "0,40 ~ 20,20", width: 1.6, paint: trim, soft: 0.5}
    - {use: hush-chorister, at: [0, 10], size: 0.78}
  front:
    - {glow: "0,98 ~ 20,8", paint: fog*0.4, soft: 4}
    - {form: "0,102! 23,96! 24,114! 0,120!", half: true, paint: "#782430", texture: hide, depth: 0.4}
    - {form: "0,101! 8,95.6 21,94! 21.6,111! 9,112 0,117!", both: true, paint: "#f0e8cc", depth: 0.4}
    - {stain: "3,102.6 9,99.6 19,98", to: "3,112 9,109 19,107.6", count: 5, both: true, width: 0.35, paint: "#786048"}
    - {glow: "0,66 -12,82 -32,88 -52,80", width: [1, 2, 5, 2], both: true, paint: fog*0.2, soft: 1}
    - {use: hush-note, along: "-16,85 -30,90 -45,84", copies: 3, sway: 16, grow: 1.3}
    - {use: hush-note, along: "15,87 29,92 43,86", copies: 3, sway: 16, grow: 1.3}
    - {use: ground-fog, at: [0, 10]}

pale-owl:
  backdrop: "#181c3c"
  rim: "#ffc8b8"
  pose: {tilt: -9, size: 1.04}
  colours: {down: "#f0ece8", wing: "#c8b490"}
  behind:
    - {glow: "0,0 ~ 0.3,0.3", over: "0,60 ~ 60,66", copies: 60, vary: 0.7, paint: down*0.7}
    - {glow: "0,38 ~ 36,36", paint: "#581010", soft: 6}
    - {flat: "0,38 ~ 34,34", paint: "#c83028", soft: 0.3, name: moon}
    - {flat: "0,0 ~ 4,3", over: "0,38 ~ 34,34", copies: 36, vary: 0.7, paint: "#781820", alpha: 0.35, ragged: 1, soft: 0.5, within: moon}
  body:
    - {form: "0,84 -9,104 -17,116", to: "0,84 9,104 17,116", count: 7, width: [4, 7, 7, 2], paint: wing*0.55, depth: 0.5}
    - {use: hush-owl-wing, at: [14, 68], both: true, tilt: 4}
    - {form: "0,56 17,60 21,76 15,94 0,102", half: true, paint: down*0.9, ragged: 0.4, ink: 0.2}
    - {hair: "0,68 0,86 0,102", to: "14,60 19,76 17,90", count: 9, wild: 1.4, both: true, width: [0, 6, 5, 0], paint: down}
    - {stain: "0,-1! 0.7,0.5 0,1.1 -0.7,0.5", over: "0,85 ~ 16,9", copies: 26, paint: wing*0.45}
    - {use: hush-owl-foot, at: [15, 98], tilt: -18, both: true}
  head:
    - {form: "0,25 15,27 24,39 25,55 16,70 0,77", half: true, paint: wing, texture: hide, ragged: 0.3, ink: 0.3}
    - {stain: "0,0 ~ 0.5,0.7", over: "0,32 ~ 20,7", copies: 50, paint: "#605858"}
    - {form: "0,38! 7,31.6 17,33 22.6,45 20,60 10,70 0,76!", half: true, paint: wing*0.6, ragged: 0.3, ink: 0.2, cast: 0.4}
    - {form: "0,40.6! 7,33.6 16,35 20.8,45 18.4,59 9,68.6 0,73.6!", half: true, paint: down, depth: 0.25, ink: 0.1, cast: 0, name: disc}
    - {swell: "10,49 ~ 7,8", both: true, soft: 2.4, depth: -2, within: disc}
    - {stain: "0,-6 0,-18", width: [0.15, 0.45], along: "9,49 10,48 11,49 10,50 9,49.2", copies: 30, follow: true, both: true, sway: 4, paint: wing*0.8, alpha: 0.6, within: disc}
    - {stain: "3,57 7,50 14,46", width: [0, 10, 9], both: true, paint: "#987868", soft: 1.2, alpha: 0.7}
    - {form: "4.4,52! 7,47 15.6,44! 15.6,50.6 10.6,54", both: true, paint: "#0c0814", gloss: 1.2, cast: 0}
    - {glow: "7,52 11,52.6 14.4,49.6", width: [0, 1.3, 0], both: true, paint: "#e83820", soft: 0.4}
    - {flat: "10.6,48.4 ~ 0.9,0.8", both: true, nudge: [-1, 0], paint: "#ffffff"}
    - {hair: "2,54 7,46 18,42", to: "1,50 5,43 13,39", count: 3, both: true, width: [1, 3.4, 0], paint: down, cast: 0.3}
    - {form: "0,55 2.8,59 2,65 0,70!", half: true, paint: "#d8b098", gloss: 0.9}
    - {hair: "0,41 0,50 0,60", to: "0.6,44 1.6,53 3.6,61", count: 3, both: true, width: [1, 3, 0], paint: down, cast: 0.2}

the-unremembered:
  backdrop: "#20124c"
  rim: "#90f0ff"
  pose: {size: 1.06}
  colours: {clay: "#e4dcec", skin: clay, blush: "#7868c0", lip: "#585090", fog: "#90b8f8", ember: "#ffc048", trim: "#d8a850", smoke: "#402c88"}
  behind:
    - {glow: "0,0 ~ 0.3,0.3", over: "0,50 ~ 60,60", copies: 70, vary: 0.7, paint: fog}
    - {glow: "0,-34 2,-44 -1,-58", width: [6, 3, 0], along: "-2,45 -1.6,42 0,41 1.6,42 2,45", copies: 25, follow: true, vary: 0.12, sway: 4, paint: "#903c18", soft: 1.2}
    - {glow: "0,42 ~ 38,38", paint: "#c06018", soft: 3.4}
    - {glow: "0,42 ~ 36.4,36.4", paint: "#ffd890", soft: 0.7}
    - {flat: "0,42 ~ 35.4,35.4", paint: "#0c0620", soft: 0.2}
  body:
    - {form: "0,50 22,54 32,72 50,84 58,126! 0,126!", half: true, paint: smoke*0.5, soft: 1.4, ragged: 1.4, ink: 0}
    - {hair: "10,60 14,84 6,104 12,128", to: "16,28 29,48 32,72 56,80", count: 13, wild: 3, both: true, width: [3, 9, 9, 0], paint: smoke, soft: 0.3}
    - {mist: "14,70 20,90 14,108 22,126", to: "22,36 30,54 38,72 56,70", count: 5, wild: 3, both: true, width: [1, 4, 6, 0], paint: fog*0.8, soft: 1, alpha: 0.4}
    - {use: hush-lost-face, at: [-41, 56], size: 0.75, tilt: -24}
    - {use: hush-lost-face, at: [42, 52], size: 0.65, tilt: 20}
    - {use: hush-lost-face, at: [-29, 68], size: 0.85, tilt: -14, colours: {fog: "#80e8e0"}}
    - {use: hush-lost-face, at: [30, 66], size: 0.9, tilt: 16, colours: {fog: "#c8a0f0"}}
    - {use: hush-lost-face, at: [-43, 82], size: 0.95, tilt: -20, colours: {fog: "#c8a0f0"}}
    - {use: hush-lost-face, at: [43, 80], size: 0.85, tilt: 26, colours: {fog: "#80e8e0"}}
  head:
    - {use: hush-beacon, at: [17, 35], tilt: 26, size: 0.95, both: true}
    - {use: hush-beacon, at: [6.4, 29], tilt: 8, size: 0.86, both: true}
    - {form: "0,25 12,27 19.6,36 20.6,48 19,59 12.6,71 5,79 0,80.4", half: true, paint: clay, depth: 0.75, gloss: 0.6, name: face}
    # It has pieced a face together from other people's, and no two pieces match.
    - {stain: "2,24! 24,24! 24,44! 13,41! 5,37!", paint: "#88b0e0", within: face}
    - {stain: "-24,53! -12,55! -7,62! -11,69! -10,80! -24,80!", paint: "#d8a080", within: face}
    - {stain: "-24,26! -9,26! -11,35! -17,41! -24,42!", paint: "#986848", within: face}
    - {stain: "-11,69! -5,73! 2,72! 6,82! -10,82!", paint: "#90c8b8", within: face}
    - {use: face-planes}
    - {swell: "18,52 13,55.5 8,57", width: [3, 4, 1], both: true, soft: 1.1, depth: 1.4, within: face}
    - {swell: "16,60 12,64 10,71", width: [4, 5, 1], both: true, soft: 1.3, depth: -1.6, within: face}
    - {use: nose-straight, at: [0, 59], size: [0.82, 1.1]}
    - {use: lips, at: [0, 68], size: [1, 1.25]}
    - {flat: "-6,69! -2,67.4 0,67.7 2,67.4 6,69! 0,69.4", paint: "#140828"}
    - {glow: "0,68.5 ~ 3,0.4", paint: ember, soft: 0.3}
    - {stain: "9.4,48 ~ 7,5", both: true, paint: "#382470", soft: 1.3, alpha: 0.85}
    - {swell: "2.6,41 8,41.6 17,45", width: [2, 3, 1], both: true, soft: 0.6, depth: 1.6}
    - {flat: "3.4,47.6! 6.6,45.8 12,46.2 16.6,49.6! 12,51.8 6.6,51.2", both: true, paint: "#0c0620"}
    - {flat: "9.4,48 ~ 2.3,2.3", width: 1, both: true, paint: "#ffe8a0"}
    - {form: "3,47.4! 6,43.6 12,43.6 17,49.6! 12,47.2 6.6,46.4", both: true, paint: "#9888c8", gloss: 0.7, ink: 0.4, cast: 0.2, depth: 0.7}
    - {glow: "9.4,49 ~ 3,1.6", both: true, paint: "#984008", soft: 1.1}
    - {flat: "-9.8,51.4 -9.4,53.6 -10,57", width: [2, 0.8, 0.6], paint: ember}
    - {flat: "22,52! 15,54! 11,58! 12.6,63! 8,68! 10,72! 6,80! 14,76 22,62", paint: "#0c0620"}
    - {glow: "0,0 ~ 0.3,0.3", over: "14,64 ~ 4,9", copies: 12, vary: 0.6, paint: "#ffffff"}
    - {use: hush-seams, colours: {ember: "#ffd060"}}
    - {form: "-2,-2.6! 2.6,-1.6! 1.4,2.6! -1.6,1!", along: "17,62 19,72 16,81", copies: 5, grow: 0.35, vary: 0.2, sway: 180, paint: clay, gloss: 0.8, depth: 0.4}
    - {form: "0,22! 4,27.6 12,28.6 21,35! 20.6,39! 11,32.6 3,32 0,36!", half: true, paint: trim, metal: 0.85, gloss: 1, texture: hide}
    - {form: "0,29.6 ~ 1.6,2.4", paint: "#60e0f0", gloss: 1.4}
  front:
    - {glow: "0,100 ~ 17,15", paint: "#b05818", soft: 6}
    - {use: hush-clay-hand, at: [22, 111], tilt: -16, size: 0.98, both: true}
    # The valley, small enough to be held.
    - {flat: "0,101 ~ 11,11", paint: "#f8a840", name: globe}
    - {glow: "0,101 ~ 7,6", paint: "#80a090", soft: 2, within: globe}
    - {flat: "-12,106! -8,105! -8,102! -6,99.6! -4,102! -4,104! -2,104! -2,97! 0,92.6! 2,97! 2,103! 3.6,103! 6,100.6! 8.4,103! 8.4,105! 12,106! 12,114! -12,114!", paint: "#281444", within: globe}
    - {flat: "0,0 ~ 0.5,0.7", along: "-6,103.4 0,100 6,104", copies: 3, paint: "#ffe8a0"}
    - {glow: "0,101 ~ 11,11", width: 0.7, paint: "#ffe0b0", soft: 0.3}
    - {mist: "-20,122 -4,115 14,116 30,124", width: [4, 8, 4], paint: fog*0.8, soft: 2, alpha: 0.5}
