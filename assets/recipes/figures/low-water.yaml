# What the falling river has stranded, uncovered or annoyed.

towpath-swan:
  backdrop: "#2c6c94"
  rim: "#e0f4ff"
  colours: {plume: "#ecece4", bill: "#f07024", weed: "#487038", fog: "#d0ecf8"}
  behind:
    - {use: bulrush, along: "-48,70 48,66", copies: 7, vary: 0.3, sway: 8}
    - {hair: "14,104 40,104 60,96", to: "14,92 34,56 36,14", count: 13, wild: 1.4, both: true, width: [5, 10, 9, 0], paint: plume*0.72, cast: 0.6}
    - {hair: "14,108 32,106 48,100", to: "14,98 28,74 33,42", count: 11, wild: 1.4, both: true, width: [5, 9, 8, 0], paint: plume*0.86, cast: 0.6}
    - {hair: "12,112 24,112 36,108", to: "12,102 22,88 28,68", count: 8, wild: 1, both: true, width: [5, 8, 7, 0], paint: plume, cast: 0.5}
  body:
    - {form: "2,120 ~ 28,24", paint: plume, texture: hide}
    - {stain: "2,126 ~ 30,11", paint: "#5c4428", alpha: 0.8, soft: 1.4, ragged: 1}
    - {form: "0,132 4,98 17,74 21,52 13,37 0,37", width: [44, 19, 14, 14, 16, 18], paint: plume, texture: hide, ink: 0.5, name: throat}
    - {swell: "-1.6,0 0,2.4 1.6,0", width: 0.5, over: "8,90 ~ 14,26", copies: 50, soft: 0.3, depth: -0.5, within: throat}
  head:
    - {form: "-10,53! -20,60 -33,69! -30,71 -16,65 -4,57!", paint: bill*0.85, gloss: 0.6}
    - {flat: "-8,50! -34,55! -24,59 -30,67! -8,57!", paint: "#581420"}
    - {form: "-9,55 -19,58 -28,59.6", width: [3, 2.6, 0.6], paint: "#e07880", gloss: 0.8, ink: 0.3}
    - {form: "-13,38 -6,30 6,29 14,37 12,50 2,58 -8,57 -12,48", paint: plume, texture: hide, ink: 0.3}
    - {form: "-11,41! -22,47 -35,50 -39,55! -30,55.6 -18,54 -7,53!", paint: bill, gloss: 0.8}
    - {flat: "-0.7,0! 0.7,0! 0,1.8!", along: "-33,55.4 -14,53.6", copies: 10, paint: "#f8d8a8"}
    - {form: "-36.6,53 ~ 2.2,2", paint: "#18181c", gloss: 0.8, cast: 0}
    - {flat: "-24,49.6 -19,47.6", width: [0.4, 1.4, 0.4], paint: "#301008"}
    - {form: "-14,42! 3,41! -2,48 -7,54.6! -12,50", paint: "#18181c", gloss: 0.4, cast: 0}
    - {form: "-15,40 ~ 5,4.4", paint: "#202024", gloss: 0.9}
    - {form: "-1,42.6 ~ 3,2.7", paint: "#e8a030", gloss: 1.2, cast: 0}
    - {flat: "-1.6,42.8 ~ 1.4,1.5", paint: "#08080c"}
    - {flat: "-2.4,42.2 ~ 0.5,0.5", paint: "#ffffff"}
    - {form: "-8,41.6 -1,38.6 7,36", width: [0.6, 4, 0], paint: plume, ink: 0.5, cast: 0.7}
    - {use: pondweed, at: [-24, 64], size: 0.8}
  front:
    - {use: folk-feather, at: [-38, 82], tilt: -40, size: 0.6}
    - {use: folk-feather, at: [-18, 12], tilt: 70, size: 0.55}

bloater:
  backdrop: "#684c84"
  rim: "#e8ffb0"
  colours: {hide: "#8c7c38", belly: "#e4d890", gas: "#b8e058", weed: "#48602c", fog: "#d0f080"}
  behind:
    - {mist: "-40,70 -44,40 -26,18 0,10 30,16 46,36", width: [8, 18, 14, 20, 8], paint: gas, soft: 4, alpha: 0.45}
    - {form: "38,104 ~ 17,20", both: true, paint: hide*0.7, texture: hide, gloss: 0.5}
  body:
    - {form: "0,40 28,46 43,70 44,100 30,124 0,126", half: true, paint: hide*0.9, texture: hide, gloss: 0.5}
    - {form: "34,84 41,102 33,118", both: true, width: [13, 11, 8], paint: hide, texture: hide, gloss: 0.5}
    - {form: "33,116 26,117 19,120", to: "35,116 41,118 46,121", count: 3, both: true, width: [4, 3, 4], paint: hide*1.15, gloss: 0.6}
    - {form: "0,86 ~ 31,27", paint: belly, gloss: 1.1, name: sac}
    - {glow: "0,92 ~ 18,14", paint: "#304808", soft: 6, within: sac}
    - {stain: "4,66 9,82 6,100", to: "20,68 27,82 22,98", count: 4, wild: 3, both: true, width: [0.8, 0.5, 0], paint: "#b07850", alpha: 0.6, within: sac}
  head:
    - {form: "0,34 18,35 32,44 38,58 33,69 16,72 0,71", half: true, paint: hide, texture: hide, gloss: 0.6, name: face}
    - {stain: "0,0 ~ 3,2.2", over: "0,48 ~ 34,12", copies: 22, vary: 0.6, paint: hide*0.5, alpha: 0.7, ragged: 0.5, within: face}
    - {stain: "-34,68 0,68 34,68", width: 9, paint: belly, soft: 2, within: face}
    - {form: "0,0 ~ 1.4,1.3", over: "25,52 ~ 10,7", copies: 11, both: true, vary: 0.5, paint: "#c08838", gloss: 0.8, ink: 0.2, cast: 0.3}
    - {form: "0,0 ~ 1.2,1.1", over: "0,41 ~ 9,5", copies: 8, vary: 0.5, paint: "#c08838", gloss: 0.8, ink: 0.2, cast: 0.3}
    - {flat: "-35,67! -22,60 0,57.6 22,60 35,67! 20,63.4 0,62.6 -20,63.4", paint: "#280c10"}
    - {form: "-36,67 -22,59 0,56.6 22,59 36,67", width: [1, 3, 3.4, 3, 1], paint: hide*1.2, gloss: 0.8, ink: 0.3}
    - {flat: "4.6,50 ~ 1.3,0.9", both: true, paint: "#1c1408"}
    - {form: "19,36 ~ 11,10.6", both: true, paint: hide, texture: hide, gloss: 0.5}
    - {form: "19,38 ~ 8,7.4", both: true, paint: "#f08c20", gloss: 1.4, cast: 0}
    - {flat: "19,39.6 ~ 5,1.7", both: true, paint: "#0c0808"}
    - {form: "9.6,37.6! 12,29 20,27 27,30 28.6,35! 19,35.6", both: true, paint: hide*0.9, texture: hide, gloss: 0.5, cast: 0.6}
    - {flat: "19,42.6 ~ 1,0.6", both: true, nudge: [-3, 0], paint: "#fff8e0"}
    - {form: "13,62 18,70 15,79 21,86", width: [4.4, 4.4, 3.4, 0], paint: "#405058", gloss: 1}
  front:
    - {mist: "-30,65 -42,60 -44,46 -38,34", width: [2, 7, 10, 0], paint: gas, soft: 1.6, alpha: 0.7}
    - {use: weir-bubble, over: "-41,44 ~ 6,20", copies: 8, vary: 0.6}
    - {use: weir-bubble, over: "30,16 ~ 16,7", copies: 6, vary: 0.6}

sir-grig:
  backdrop: "#384c8c"
  rim: "#ffe8b0"
  pose: {turn: -10, tilt: 4, size: 1.08, gaze: [0.5, 0]}
  colours: {skin: "#9cbc60", blush: "#a86848", eye: "#f0b428", withy: "#c09850", under: "#6c583c", trim: "#c8a050", weed: "#58702c", sleeve: skin*0.9}
  behind:
    - {form: "-35,126 -37,30", width: 3, paint: "#84603c"}
    - {form: "-37,32 -37,6", width: [2.4, 2.4, 0], paint: "#a0a4a8", metal: 0.7, gloss: 0.9}
    - {form: "-44,8 -42.6,25 -37,31 -31.4,25 -30,8", width: [0, 2.2, 2.4, 2.2, 0], paint: "#a0a4a8", metal: 0.7, gloss: 0.9}
  body:
    - {use: neck, size: [0.7, 1]}
    - {form: "0,84 14,82 27,90 30,108 27,126! 0,126!", half: true, paint: withy*0.4}
    - {use: wicker-row, along: "0,88 0,123", copies: 9, size: [1.3, 1.1]}
    - {form: "-26,92 ~ 10,7", paint: withy, texture: mail}
  head:
    - {form: "17,48 26,43 35,42 42,38! 38,49 29,57 19,61", both: true, paint: skin, texture: hide, depth: 0.5, gloss: 0.3, lift: -3}
    - {stain: "21,54 30,49 38,42", width: [6, 7, 0], both: true, paint: blush, soft: 0.9, alpha: 0.75, lift: -3}
    - {form: "0,30 13,32 20,42 21.6,58 16,70 6,78 0,79.6", half: true, paint: skin, texture: hide, gloss: 0.3, depth: 0.8, name: face}
    - {swell: "13,59 ~ 5.6,3", both: true, soft: 1.2, depth: 2, within: face}
    - {form: "9.6,50.6 ~ 5.6,4.4", both: true, paint: eye, gloss: 0.8, depth: 0.6, cast: 0}
    - {flat: "9.6,50.6 ~ 1.7,2.8", both: true, paint: "#100c08", looks: true}
    - {flat: "9.6,49.6 ~ 0.7,0.65", both: true, nudge: [-1.6, 0], paint: "#ffffff"}
    - {form: "3,48 9,45.4 17,46.4", width: [1.4, 3.6, 0], both: true, paint: skin*0.8, texture: hide, ink: 0.3, cast: 0.5}
    - {flat: "-9,72 0,68.6 9,72", width: [0.6, 1.8, 0.6], paint: "#2c1014"}
    - {use: fang, at: [5.6, 71], both: true, size: [1, -0.8]}
    - {hair: "0.6,63 8,65 16,64 21,58", to: "0.6,64 8,68 16,68 23,63", count: 4, both: true, width: [1.6, 3.6, 2.4, 0], paint: weed*0.7, gloss: 0.5, lift: 3}
    - {form: "0,53 3,55 6,59.4 4,62 0,62.6", half: true, paint: skin*1.05, texture: hide, gloss: 0.6, ink: 0.25, cast: 0.5, lift: 4}
    - {flat: "2.6,60.4 ~ 1.2,0.8", both: true, paint: "#1c1408", lift: 4}
    - {shade: "-22,30 22,30 22,47 0,45 -22,47", soft: 1, alpha: 0.7, within: face}
    # His helmet is the narrow end of an eel trap.
    - {hair: "0,12 8,3 20,4 28,16", to: "0,13 8,8 16,10 20,22", count: 6, wild: 1.4, width: [1.4, 3.4, 2.6, 0], paint: "#c83830"}
    - {form: "0,10! 4,10! 13,24 23,41! 0,42!", half: true, paint: withy*0.4}
    - {use: wicker-row, along: "0,38 0,28 0,19 0,12", copies: 10, grow: 0.24, size: [1.02, 1]}
    - {form: "-24,41 0,42.6 24,41", width: 3.6, paint: withy*1.1, texture: hide}
  front:
    - {use: fist, at: [-35.4, 98], size: 0.78}
    - {form: "27,104 ~ 21,22", paint: withy*0.55, depth: 0.4}
    - {form: "27,104 ~ 20,21", width: 3.6, paint: withy*1.1, texture: hide}
    - {form: "27,104 ~ 16,17", width: 3.4, paint: withy*0.9, texture: hide}
    - {form: "27,104 ~ 13.4,14.4", paint: "#c8402c", texture: cloth, depth: 0.3}
    - {form: "32,96 25,94.6 22,100 31,106 29,113 21,112", width: [4.6, 3.6, 3.4, 3, 2, 0], paint: "#e8e4d0", gloss: 0.8, ink: 0.4}
    - {flat: "31.4,95.4 ~ 0.7,0.7", paint: "#101010"}

mud-wife:
  backdrop: "#3c7c70"
  rim: "#e8ffc8"
  pose: {turn: 12, tilt: 5, size: 1.1, gaze: [-0.7, 0]}
  colours: {skin: "#8ca868", blush: "#a86848", eye: "#f0d848", cloth: "#8c3c54", trim: "#d0d4d8", weed: "#58702c", mud: "#6c4828", bead: "#58b8c8", sleeve: cloth, fog: "#a87c48"}
  nape:
    - {form: "0,18 16,22 26,40 27,66 18,84 0,88", half: true, paint: cloth*0.8, texture: cloth}
  body:
    - {use: robe, size: [0.82, 1], at: [3, -2], colours: {cloth: "#54482f"}}
    - {use: cowl, size: [1.1, 1], at: [3, 0]}
    - {use: folk-bead, along: "-16,94 -6,105 5,107 16,103 24,92", copies: 15, vary: 0.3}
    - {form: "0,0 0,7 0,11 0,14", along: "-8,105 5,108 17,104", copies: 3, sway: 12, width: [1, 1.1, 1.2, 4.8, 1.6], paint: trim, metal: 0.7, gloss: 1}
  head:
    - {form: "17,46 27,45 36,50 42,60! 33,59 26,60 19,59", both: true, paint: skin, texture: hide, depth: 0.5, lift: -3}
    - {stain: "21,52 30,52 38,57", width: [6, 6, 0], both: true, paint: blush, soft: 0.9, alpha: 0.75, lift: -3}
    - {use: weir-fish-hook, at: [33, 58], both: true, size: 0.8, lift: -3}
    - {form: "0,26 13,28 20,38 22,56 17,68 8,77 0,80", half: true, paint: skin, texture: hide, gloss: 0.2, depth: 0.8, name: face}
    - {swell: "14,58 ~ 5.6,3.6", both: true, soft: 1.2, depth: 2.4, within: face}
    - {use: wrinkles, at: [0, 2]}
    - {stain: "11,56 11,66", to: "19,54 18,62", count: 3, both: true, width: [1.8, 0.8], paint: "#e8e0c8", alpha: 0.8, ragged: 0.3, within: face}
    - {form: "10,49 ~ 5.8,5.2", paint: eye, gloss: 0.9, depth: 0.6, cast: 0}
    - {flat: "10,49 ~ 1.3,3.2", paint: "#100c08", looks: true}
    - {flat: "8,47.6 ~ 0.7,0.65", paint: "#ffffff"}
    - {form: "3,44 10,41.4 18,44", width: [1, 3, 0], paint: skin*0.8, texture: hide, ink: 0.3}
    - {form: "-10,49.6 ~ 5.4,2", paint: eye, gloss: 0.8, cast: 0}
    - {flat: "-10,49.6 ~ 1.2,1.8", paint: "#100c08", looks: true}
    - {form: "-3,48.4 -10,46.4 -18,47.4", width: [1, 3.8, 0], paint: skin*0.8, texture: hide, ink: 0.3, cast: 0.5}
    - {flat: "-12,65! -4,68 5,67.6 13,63! 8,71 0,73 -7,71", paint: "#2c1014"}
    - {use: fang, along: "-4,67.6 7,66.6", copies: 2, size: [1.1, 0.65]}
    - {form: "-12.6,65 -7,71.6 0,73.6 8,71.6 13.6,63", width: [0.6, 1.8, 2.2, 1.8, 0.6], paint: skin*0.9, ink: 0.2, cast: 0.3}
    - {form: "0,49 3,53 5.6,60 3,64 0,65.6", half: true, paint: skin*1.05, texture: hide, gloss: 0.5, ink: 0.25, cast: 0.6, lift: 5}
    - {hair: "-2,30 -12,34 -19,45", to: "-2,27 -14,29 -22,40", count: 5, wild: 1, both: true, width: [2, 3.4, 0], paint: "#c8c8b4"}
    # A kettle, worn with the spout to the front left.
    - {form: "-13,20 -12,5 0,1 12,5 13,20", width: 1.8, paint: "#383430", metal: 0.5}
    - {form: "-16,27 -27,23 -30,14 -35,12", width: [7, 5, 3.4, 3], paint: "#b86c3c", metal: 0.7, gloss: 0.9}
    - {form: "0,13 11,14.6 19,22 21,32! 0,33!", half: true, paint: "#c07440", metal: 0.7, gloss: 0.9, name: kettle}
    - {stain: "0,0 ~ 3,2", over: "4,26 ~ 18,7", copies: 8, vary: 0.5, paint: "#489c84", alpha: 0.7, ragged: 0.8, within: kettle}
    - {form: "0,12 ~ 2.6,2.2", paint: "#383430", gloss: 0.6}
    - {mist: "-36,11 -41,5 -37,-3", width: [2, 6, 8], paint: "#e8f0e8", soft: 1.4, alpha: 0.6}
  front:
    - {form: "-33,126 -34,84", width: 2.6, paint: "#b0b4b8", metal: 0.7, gloss: 0.9}
    - {glow: "-35,73 ~ 12,12", paint: "#486010", soft: 4}
    - {form: "-35,75 ~ 8,7", paint: mud, gloss: 1.2, ragged: 0.5}
    - {glow: "0,0 ~ 1.1,1.1", over: "-35,70 ~ 8,9", copies: 9, vary: 0.6, paint: "#b0f040"}
    - {form: "-45,78! -25,78! -28,85 -35,88 -42,85", paint: "#b0b4b8", metal: 0.7, gloss: 0.9}
    - {use: drip, along: "-43,80 -27,80", copies: 2}
    - {use: fist, at: [-33.4, 106], size: 0.78}

mill-cray:
  backdrop: "#c8a860"
  rim: "#fff0d0"
  colours: {shell: "#38607c", joint: "#d87038", weed: "#58782c", fog: "#e0f4f8"}
  behind:
    - {form: "4,40 12,18 28,6 48,8", both: true, width: [2, 1.4, 1, 0.3], paint: joint, gloss: 0.6}
    - {form: "16,96 38,92! 50,112", to: "14,112 28,112! 34,128", count: 3, both: true, width: [5, 4, 1.4], paint: shell*0.8, gloss: 0.7}
  body:
    - {form: "0,0 ~ 19,7", along: "0,124 0,90", copies: 5, grow: 1.15, paint: shell*0.9, gloss: 0.9, cast: 0.7}
    - {form: "16,86 32,88 39,74", both: true, width: [9, 9, 10], paint: shell, gloss: 0.8, texture: hide}
    - {form: "32,88 ~ 4.6,4.6", both: true, paint: joint, gloss: 0.7}
  head:
    - {form: "0,26! 5,38 15,44 21,60 20,78 11,90 0,93", half: true, paint: shell*1.15, gloss: 0.9, texture: hide, name: face}
    - {swell: "0,28 0,60", width: [1, 4, 1], soft: 0.6, depth: 2, within: face}
    - {swell: "-20,62 -9,68 0,66 9,68 20,62", width: 1.2, soft: 0.4, depth: -1.6, within: face}
    - {stain: "0,0 ~ 0.8,0.8", over: "0,58 ~ 19,14", copies: 40, vary: 0.5, paint: "#a8d0d8", alpha: 0.6, within: face}
    - {flat: "0,78 ~ 8,8", paint: "#200c10", soft: 0.5}
    - {form: "10,70 7,76 2,77", to: "11,80 7,88 1.6,89", count: 4, both: true, width: [3, 2.6, 0.6], paint: joint*1.1, gloss: 0.7}
    - {form: "7,54 12,45", both: true, width: [5, 4], paint: joint, gloss: 0.6}
    - {form: "13,43 ~ 5,5.2", both: true, paint: "#141018", gloss: 1.8}
    - {flat: "13,41.4 ~ 1.2,1", both: true, nudge: [-1.4, 0], paint: "#ffffff"}
    - {form: "6.6,41.6 13,37.6 19,36.6", both: true, width: [1, 3.4, 0.6], paint: shell*1.2, gloss: 0.7}
    - {use: fair-barnacle, over: "-11,60 ~ 5,4", copies: 3, vary: 0.3}
  front:
    - {form: "33,56 27,44 28,30", both: true, width: [8, 6.4, 0], paint: shell*1.1, gloss: 0.9, name: thumb}
    - {form: "38,79 30,70 30,56 37,50! 40,40 36,22! 46,32 50,52 48,70", both: true, paint: shell*1.2, gloss: 1, texture: hide, name: claw}
    - {stain: "38,26 ~ 9,13", both: true, paint: joint, soft: 3, within: claw}
    - {stain: "28,32 ~ 6,8", both: true, paint: joint, soft: 2, within: thumb}
    - {form: "0,-1.2! -2.8,0! 0,1.2!", along: "38.6,31 40,40 38,48", copies: 5, both: true, paint: "#f0e4c4", ink: 0.3, cast: 0.2}
    - {form: "0,0 ~ 1.1,1.1", over: "41,62 ~ 6,10", copies: 10, both: true, vary: 0.4, paint: joint, gloss: 0.8, ink: 0.2, cast: 0.3}
    - {use: pondweed, at: [44, 70], size: 1.1}
    - {use: weir-bubble, over: "0,96 ~ 9,6", copies: 6, vary: 0.5}

meal-rat:
  backdrop: "#7c3c28"
  rim: "#ffe8c0"
  pose: {turn: -18, tilt: -6, size: 1.08}
  colours: {fur: "#84786c", flesh: "#dc9890", flour: "#f8f4e8", sack: "#c0a470"}
  behind:
    - {form: "28,104 44,88 38,68 44,52", width: [5, 4, 2.6, 0.4], paint: flesh, gloss: 0.4}
  body:
    - {form: "2,56 24,64 34,90 36,116! -32,116! -28,88 -18,64", paint: fur*0.7}
    - {hair: "-18,68 -26,82 -30,100", to: "22,64 32,78 36,98", count: 16, wild: 2.4, width: [5, 8, 0], paint: fur*0.9}
  head:
    - {form: "24,27 ~ 12,13", both: true, paint: fur, texture: hide, depth: 0.4, lift: -6}
    - {form: "24,28 ~ 8.6,9.6", both: true, paint: flesh, depth: -0.5, ink: 0.2, cast: 0, lift: -6}
    - {hair: "17,42 24,48 29,58", to: "11,62 16,70 17,80", count: 8, wild: 1.4, both: true, width: [5, 7, 0], paint: fur}
    - {form: "0,27 13,29 21,41 21,54 12,68 0,76", half: true, paint: fur*1.15, texture: hide, ink: 0.2}
    - {hair: "0,46 0,34 0,23", to: "12,42 17,36 20,31", count: 7, wild: 1.2, both: true, width: [0, 5, 0], paint: fur*1.15}
    - {form: "0,66 9,66 7,80 0,86", half: true, paint: fur*1.3, texture: hide, lift: 9}
    - {flat: "0,68 7,68 5,78 0,82", half: true, paint: "#400c14", lift: 11}
    - {form: "0.2,70! 3.4,70! 3,80! 0.3,80.6!", both: true, paint: "#f0c868", gloss: 0.7, ink: 0.4, lift: 16}
    - {form: "0,46 6,52 11.6,64 9,71 0,71!", half: true, paint: fur*1.4, texture: hide, ink: 0.2, soft: 0.3, lift: 13, name: snout}
    - {stain: "0,67 ~ 14,9", paint: flour, soft: 2, ragged: 0.8, within: snout, lift: 13}
    - {form: "0,62.6 4.4,63 4,66.6 0,69", half: true, paint: flesh, gloss: 1, lift: 20}
    - {flat: "7,65 20,60 34,60", to: "7,68 19,71 30,79", count: 4, wild: 1, both: true, width: [0.5, 0.35, 0.1], paint: flour, lift: 13}
    - {stain: "11,47 ~ 6.4,5", both: true, paint: "#201418", soft: 1.2, alpha: 0.85}
    - {form: "11,47.6 ~ 3.9,3.6", both: true, paint: "#d81818", gloss: 1.8, cast: 0}
    - {flat: "11,47.8 ~ 1.5,1.7", both: true, paint: "#200408"}
    - {flat: "11,46.6 ~ 0.7,0.6", both: true, nudge: [-1.4, 0], paint: "#ffffff"}
    - {hair: "4,48 10,43 19,40", to: "4,45 9,41 16,37", count: 3, both: true, width: [1, 4, 0], paint: fur*0.9, cast: 0.7}
    - {stain: "0,0 ~ 2,1.2", over: "0,31 ~ 13,5", copies: 14, vary: 0.6, paint: flour, alpha: 0.7, soft: 0.5, ragged: 0.7}
  front:
    - {form: "0,104 ~ 38,7", paint: flour, texture: hide, ragged: 0.6}
    - {form: "-44,102! -30,108! -20,105! -8,111! 4,107! 18,111! 30,105! 45,101! 50,126! -50,126!", paint: sack, texture: cloth, name: sack}
    - {stain: "-50,116 0,120 50,116", width: 2.6, paint: "#3c68a0", within: sack}
    - {form: "17,99 13,103 12,110", to: "21,98 25,102 26,108", count: 4, both: true, width: [3.4, 2.6, 0.8], paint: flesh, ink: 0.4}

bolting-spider:
  backdrop: "#30385c"
  rim: "#e8e8ff"
  colours: {fur: "#c8b898", band: "#54382c", silk: "#e0e4f0", fog: "#a8f058"}
  behind:
    - {flat: "0,0 70,0", along: "0,49 1,50 0,51 -1,50 -0.2,49.1", copies: 14, follow: true, width: 0.3, paint: silk, alpha: 0.45}
    - {flat: "0,50 ~ 36,36", width: 0.3, paint: silk, alpha: 0.45}
    - {flat: "0,50 ~ 47,47", width: 0.3, paint: silk, alpha: 0.45}
    - {flat: "0,50 ~ 59,59", width: 0.3, paint: silk, alpha: 0.4}
    - {flat: "0,50 ~ 70,70", width: 0.3, paint: silk, alpha: 0.4}
    - {flat: "0,-4 0,14", width: 0.8, paint: silk}
  body:
    - {use: spider-leg, at: [12, 52], tilt: -42, both: true}
    - {use: spider-leg, at: [14, 58], tilt: -6, both: true}
    - {use: spider-leg, at: [14, 64], tilt: 28, size: 1.05, both: true}
    - {form: "0,28 ~ 21,21", paint: fur, texture: hide, ragged: 0.25, gloss: 0.3, name: belly}
    - {stain: "-11,0 0,5! 11,0", along: "0,27 0,10", copies: 4, grow: 0.5, width: [0.6, 3, 0.6], paint: band, within: belly}
    - {use: spider-leg, at: [12, 70], tilt: 58, size: 1.12, both: true}
  head:
    - {hair: "8,44 14,40 18,36", to: "10,68 18,72 23,77", count: 12, wild: 1.4, both: true, width: [4, 5, 0], paint: fur*0.8}
    - {form: "0,38 13,41 20,53 18,67 9,74 0,75", half: true, paint: fur*1.05, texture: hide, ragged: 0.2, name: face}
    - {stain: "-20,52 0,55 20,52", width: 14, paint: band, soft: 1.4, within: face}
    - {form: "6.4,56 ~ 5.6,5.6", both: true, paint: "#101814", gloss: 2}
    - {glow: "6.4,58.4 ~ 3,1.6", both: true, paint: "#389018", soft: 0.8}
    - {flat: "6.4,54 ~ 1.4,1.2", both: true, nudge: [-1.6, 0], paint: "#ffffff"}
    - {form: "0,0 ~ 2.7,2.7", along: "15.4,54 12.6,47 5,45.4", copies: 3, grow: 0.7, both: true, paint: "#142018", gloss: 2}
    - {flat: "0,-0.8 ~ 0.6,0.55", along: "15.4,54 12.6,47 5,45.4", copies: 3, both: true, nudge: [-0.7, 0], paint: "#ffffff"}
    - {form: "7,80 7,88 2,94", both: true, width: [5, 3.4, 0], paint: "#481418", gloss: 1.4}
    - {form: "6,74 ~ 5.6,9", both: true, paint: "#b8643c", texture: hide, ragged: 0.25}
    - {use: drip, at: [2, 93], both: true, size: 1.1}

the-dust:
  backdrop: "#482c20"
  rim: "#fff0c8"
  pose: {turn: 8, tilt: -6, size: 1.1}
  colours: {flour: "#f0e8d4", sack: "#c8ac78", grain: "#e0b048"}
  behind:
    - {glow: "0,60 ~ 36,44", paint: "#403420", soft: 10}
    - {mist: "-56,40 -30,16 10,8 44,22 52,48", width: [4, 14, 10, 14, 4], paint: flour, soft: 3, alpha: 0.4}
    - {glow: "0,0 ~ 0.4,0.4", over: "0,60 ~ 52,58", copies: 130, vary: 0.8, paint: flour*0.8}
  body:
    - {form: "-17,0 0,3 17,-2", along: "8,122 -3,108 2,94 0,80", copies: 8, grow: 3.2, size: 0.5, width: [2, 10, 10, 2], paint: flour*0.9, ragged: 0.6, ink: 0.1, soft: 0.4, cast: 0.5}
    - {form: "20,82 36,78 41,62", both: true, width: [13, 9, 8], paint: flour*0.9, ragged: 0.8, ink: 0.1, soft: 0.5}
    - {form: "39,62 33,55 33,46", to: "43,63 49,57 49,48", count: 4, both: true, width: [4, 3, 0], paint: flour, ragged: 0.4, ink: 0.1, soft: 0.3}
    - {mist: "-50,104 -20,112 20,104 46,90", width: [2, 9, 7, 0], paint: flour, soft: 1.8, alpha: 0.6}
  head:
    # An empty sack is all the face that it has.
    - {form: "-26,14! -12,21 10,20 25,12! 22,30 24,52 19,70 11,77! 18,85! 6,82! 0,87! -7,82! -18,85! -11,77! -20,69 -24,50 -22,30", paint: sack, texture: cloth, name: face}
    - {swell: "-24,16 -15,28 -12,38", both: true, width: [0, 3, 0], soft: 0.7, depth: -2, within: face}
    - {swell: "-8,78 -14,68", to: "8,78 14,68", count: 5, width: [2, 0], soft: 0.5, depth: -1.6, within: face}
    - {stain: "-24,28 0,30 24,27", to: "-24,32 0,34 24,31", count: 2, width: 1.6, paint: "#3c68a0", within: face}
    - {stain: "0,0 ~ 5,3", over: "0,50 ~ 22,28", copies: 16, vary: 0.6, paint: flour, alpha: 0.5, soft: 1.2, ragged: 0.8, within: face}
    - {flat: "3.6,50! 9,43 18,40! 17,49 11,53", both: true, paint: "#1c100c", ragged: 0.4}
    - {glow: "11.4,47.6 ~ 2.2,2.2", both: true, paint: "#ffc860", soft: 0.6}
    - {flat: "-14,60! -8,63! -4,60! 0,64! 5,60! 9,63! 15,58! 11,69 1,73 -9,70", paint: "#1c100c", ragged: 0.3}
    - {form: "0,-3 0.6,3", along: "-13,63 -11,67", copies: 2, tilt: 40, width: 0.7, paint: "#6c4c28"}
    - {form: "-12,77 0,79 12,77", width: 2.2, paint: "#846038", texture: hide}
    - {mist: "2,67 -12,74 -28,72 -42,82", width: [4, 8, 12, 16], paint: flour, soft: 1.8, alpha: 0.75}
  front:
    - {form: "0,0 ~ 0.8,1.6", over: "0,98 ~ 44,16", copies: 22, sway: 90, paint: grain, ink: 0.3, cast: 0.2}

paddleman:
  backdrop: "#1c5450"
  rim: "#b0f8e0"
  pose: {turn: -12, tilt: 4, size: 1.1}
  colours: {bone: "#c8c4a0", cloth: "#34383c", trim: "#b89848", weed: "#4c7030", fog: "#a8e8dc", skin: bone, blush: "#68705c", sleeve: cloth}
  behind:
    - {form: "-36,126 -36,26", width: 3.6, paint: "#54402c", texture: hide}
    - {form: "-36,32 -36,4", width: [4.2, 3.4, 0], paint: "#94745c", metal: 0.5, gloss: 0.6}
    - {form: "-36,22 -42,15 -47,18 -46,27", width: [3.6, 3.2, 2.4, 0], paint: "#94745c", metal: 0.5, gloss: 0.6}
  nape:
    - {form: "0,28 22,34 30,58 28,76! 0,70", half: true, paint: cloth*0.7, gloss: 0.6}
  body:
    - {form: "0,0 ~ 5,2.2", along: "0,88 0,72", copies: 5, paint: bone*0.7}
    - {use: folk-coat}
    - {form: "2,88! 14,80 32,85 46,96 50,108! 26,110 8,106!", both: true, paint: cloth*1.3, gloss: 0.9, texture: hide}
    - {use: stud, along: "0,96 0,120", copies: 3, size: 1.8}
    - {use: fair-barnacle, over: "34,95 ~ 9,6", copies: 9, vary: 0.4}
    - {use: pondweed, along: "18,86 42,104", copies: 2}
  head:
    - {form: "0,62 13,60! 13,72 7,80 0,81.6", half: true, paint: bone*0.9, texture: hide}
    - {flat: "0,64 11,63 9,72 0,74", half: true, paint: "#0c1410"}
    - {form: "-1.1,-1.8! 1.1,-1.8! 1.1,1.8! -1.1,1.8!", along: "-8,71.6 0,73.4 8,71.6", copies: 7, vary: 0.1, paint: bone*1.1, ink: 0.4, cast: 0.2}
    - {form: "0,24 13,27 19,38 18,50 19,56 12,61 10,66! 0,67", half: true, paint: bone, texture: hide, gloss: 0.3, name: face}
    - {stain: "0,0 ~ 3,2", over: "0,52 ~ 19,12", copies: 12, vary: 0.6, paint: weed, alpha: 0.4, soft: 0.6, ragged: 0.7, within: face}
    - {swell: "14,56 ~ 4.6,2.6", both: true, soft: 1, depth: 2, within: face}
    - {form: "-1.2,-1.8! 1.2,-1.8! 1.1,2! -1.1,2!", along: "-8.4,66.4 0,67.8 8.4,66.4", copies: 7, vary: 0.1, paint: bone*1.15, ink: 0.4, cast: 0.3}
    - {swell: "8.6,48 ~ 6,5.4", both: true, soft: 1, depth: -2.4}
    - {flat: "3,47 7,44 14,44.6 14.4,50 9,53.4 4,52", both: true, paint: "#081210", soft: 0.2}
    - {glow: "8.6,49 ~ 1.5,1.5", both: true, paint: "#90ffd8", soft: 0.4}
    - {glow: "8.6,49 ~ 4,3.4", both: true, paint: "#104838", soft: 1.4}
    - {flat: "0,53! 3,59 1.6,61 0,60!", half: true, paint: "#081210", lift: 2}
    - {form: "6,70 15,75 21,75", width: 1.4, paint: "#e4dcc8", lift: 3}
    - {form: "19,67! 25.6,67! 25,75 21,77 19,74", paint: "#e4dcc8", lift: 3}
    - {use: weir-bubble, along: "23,63 28,55 33,50", copies: 3, vary: 0.4}
    - {shade: "-22,26 22,26 22,44 0,42 -22,44", soft: 1, alpha: 0.7, within: face}
    - {form: "0,13 11,14 17,21 19,35! 0,35!", half: true, paint: cloth*1.2, gloss: 0.9, texture: hide}
    - {form: "-31,44! -22,34 0,31.6 22,34 31,44! 18,39.6 0,38 -18,39.6", paint: cloth*1.4, gloss: 0.9, texture: hide, depth: 0.6}
    - {form: "0,24 ~ 5,5", width: 1.3, paint: trim, metal: 0.8, gloss: 1}
    - {form: "-4.4,19.6 4.4,28.4", both: true, width: 1, paint: trim, metal: 0.8, gloss: 1}
    - {use: drip, along: "-29,43 29,43", copies: 2}
  front:
    - {use: fist, at: [-36, 100], size: 0.9}

dredger:
  backdrop: "#284868"
  rim: "#c0e8ff"
  colours: {iron: "#6c7078", rust: "#a45428", oak: "#5c4830", trim: "#c8a050", weed: "#4c7030", fog: "#b8e0e8", mud: "#44301c"}
  behind:
    - {form: "0,-3! 4,-3! 3,4! -3,4! -4,-3!", along: "-40,60 -34,28 0,10 34,28 40,60", copies: 15, follow: true, size: [1, -1.2], paint: trim*0.6, metal: 0.6}
    - {form: "0,52 ~ 36,37", width: 7, paint: trim*0.6, metal: 0.6, gloss: 0.6}
    - {form: "22,44 23,8", width: 8, paint: iron*0.6, metal: 0.5}
    - {form: "17,8 29,8", width: 4, paint: iron*0.7, metal: 0.5}
    - {mist: "23,6 30,0 44,0", width: [4, 10, 12], paint: fog, soft: 2, alpha: 0.5}
  body:
    - {form: "0,72 30,74 38,96 36,126! 0,126!", half: true, paint: oak, texture: hide, name: hull}
    - {swell: "-30,74 -34,126", to: "30,74 34,126", count: 9, width: 0.9, soft: 0.3, depth: -1.4, within: hull}
    - {form: "-37,112 0,116 37,112", width: 5, paint: iron, metal: 0.6}
    - {use: stud, along: "-30,113 0,116 30,113", copies: 9, size: 1.1}
    - {form: "0,0 ~ 2.2,3.6", along: "40,56 42,92", copies: 7, both: true, width: 1.5, paint: iron, metal: 0.7, gloss: 0.7}
    - {form: "30,90! 54,90! 52,104 42,110 32,104", both: true, paint: rust*0.9, metal: 0.4, texture: hide}
    - {form: "-2,0! 2,0! 0,-7!", along: "33,90 51,90", copies: 4, both: true, paint: iron*1.4, metal: 0.7, gloss: 0.8}
  head:
    - {flat: "-25,56! 25,56! 24,82! -24,82!", paint: "#0c0c10"}
    - {glow: "0,70 ~ 14,5", paint: "#186058", soft: 3}
    - {form: "-2.8,0! 2.8,0! 0,-10!", along: "-22,79 0,82 22,79", copies: 7, vary: 0.12, paint: iron*1.5, metal: 0.7, gloss: 0.9}
    - {form: "0,81 29,76! 26,90 14,99 0,101", half: true, paint: iron, metal: 0.5, gloss: 0.5, texture: hide, name: jaw}
    - {stain: "0,0 ~ 4,5", over: "0,90 ~ 26,9", copies: 10, vary: 0.5, paint: rust, alpha: 0.75, ragged: 0.9, within: jaw}
    - {use: stud, along: "-24,82 0,86 24,82", copies: 9, size: 1.1}
    - {form: "-2.8,0! 2.8,0! 0,9!", along: "-19,60 0,62 19,60", copies: 6, vary: 0.12, paint: iron*1.5, metal: 0.7, gloss: 0.9}
    - {form: "0,26 16,28 26,40 30,61! 0,63", half: true, paint: iron*1.1, metal: 0.5, gloss: 0.5, texture: hide, name: face}
    - {stain: "0,0 ~ 3,6", over: "0,44 ~ 28,16", copies: 13, vary: 0.5, paint: rust, alpha: 0.7, ragged: 0.9, within: face}
    - {use: stud, along: "-26,58 0,60 26,58", copies: 10, size: 1.1}
    - {form: "28,68 ~ 5,9", both: true, paint: trim*0.8, metal: 0.8, gloss: 0.8}
    - {form: "0,44 ~ 11,11", paint: trim, metal: 0.85, gloss: 1}
    - {form: "0,44 ~ 8,8", paint: "#30b898", gloss: 1.4, cast: 0}
    - {glow: "0,44 ~ 4,4", paint: "#c0ffe8", soft: 1.4}
    - {glow: "0,44 ~ 13,13", paint: "#0c4034", soft: 4}
    - {form: "-13,35 0,39.6! 13,35", width: 4, paint: iron*0.8, metal: 0.6}
    - {use: fair-barnacle, over: "-19,42 ~ 5,8", copies: 7, vary: 0.4}
    - {use: pondweed, along: "20,32 -14,84", copies: 2, size: 1.1}
    - {use: drip, along: "-8,99 18,95", copies: 3, vary: 0.3}
