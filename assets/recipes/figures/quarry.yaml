quarry-troll:
  backdrop: "#d09058"
  rim: "#ffe8c0"
  pose: {turn: 9, tilt: -4, size: 1.08, gaze: [-0.3, 0]}
  colours: {skin: "#74849c", blush: "#906880", eye: "#e87820", stone: "#c8bca0", moss: "#688034", trim: "#a89880", sleeve: skin*0.85}
  behind:
    - {flat: "14,-4 14,12! 30,12! 30,26! 44,26! 44,40! 56,40! 56,-4!", paint: "#583018", alpha: 0.4, soft: 0.3, ragged: 0.4}
    - {form: "-38,110 -31,20", width: 5.4, paint: "#604028", texture: hide}
    - {form: "-52,8! -17,4! -12,9! -11,28! -17,32! -52,36!", paint: stone, texture: hide, ragged: 0.3, depth: 0.4, name: block}
    - {shade: "-18,4! -10,8! -10,30! -17,33!", alpha: 0.7, within: block}
    - {stain: "-46,6 -44,15! -47,19! -45,27", to: "-22,5 -24,11! -21,15! -23,19", width: [0.9, 0.6, 0], paint: stone*0.3, within: block}
    - {form: "-38,5 -27,35", to: "-27,4 -37,36", width: 2.2, paint: "#8c6838", texture: hide}
  body:
    - {form: "0,40 24,42 46,54 58,78 60,126! 0,126!", half: true, paint: skin*0.8, texture: hide, name: hulk}
    - {swell: "30,76 33,98 28,116", width: [0, 3.4, 2], both: true, soft: 1, depth: -3, within: hulk}
    - {swell: "0,96 2,109 14,113 28,106", width: [1, 2.6, 0], both: true, soft: 0.9, depth: -2.4, within: hulk}
    - {use: quarry-slab, along: "32,49 44,56 47,68", copies: 4, size: [0.6, 0.8], tilt: 35, sway: 25, vary: 0.2, colours: {stone: "#78808c"}}
    - {use: quarry-moss, at: [38, 47], tilt: 30}
    - {form: "0,0 ~ 3.6,2.4", width: 1.7, along: "40,76 22,102 -6,122", copies: 11, follow: true, paint: "#946040", metal: 0.5, texture: hide, ink: 0.4}
  head:
    - {use: ear, at: [22, 46], size: [1.5, 1], tilt: 30, both: true, lift: -5}
    - {form: "0,25 11,27 18,36 21,48 28,62 26,78 0,86", half: true, paint: skin, texture: hide, depth: 0.8, name: face}
    - {stain: "0,0 ~ 1.2,0.9", over: "0,50 ~ 26,24", copies: 40, vary: 0.6, paint: "#b8c0b0", alpha: 0.4, within: face}
    - {stain: "9,47.6 ~ 6.4,4.4", both: true, paint: "#201c30", alpha: 0.8, soft: 1}
    - {use: eye-round, at: [9, 48], size: 0.85, both: true}
    - {swell: "5,53 11,54.6 17,51", width: [0, 1.6, 0], both: true, soft: 0.4, depth: -1.4}
    - {form: "-20,43 -11,41 0,44.6 11,41 20,43", width: [2, 8, 6, 8, 2], paint: skin*1.05, texture: hide, ink: 0.25, cast: 0.7, lift: 2}
    - {flat: "0,63 12,63 21,66! 14,73 0,74", half: true, paint: "#201018", lift: 2}
    - {form: "-2,2! -1.8,-3.6! 1.6,-4! 2,2!", along: "-8,69.6 0,69 8,69.6", copies: 4, vary: 0.2, sway: 10, paint: "#dcd0a0", ink: 0.5, lift: 4}
    - {form: "16,72 19,62 18,51", width: [7.6, 5.6, 0], paint: "#ece0b8", gloss: 0.6, lift: 4}
    - {form: "-20,72! -21.6,61! -19,62.6! -17,59.6! -15,62! -12.6,72!", paint: "#ece0b8", gloss: 0.6, lift: 4}
    - {form: "0,70 14,70 25,66! 29,75 23,88 10,93 0,92", half: true, paint: skin*1.05, texture: hide, depth: 0.8, ink: 0.5, lift: 4, name: jaw}
    - {form: "-25,67 -14,72 0,72 14,72 25,67", width: [1, 5, 5.6, 5, 1], paint: "#807090", gloss: 0.5, ink: 0.2, cast: 0.5, lift: 5}
    - {swell: "0,82 0,92", width: [0, 2.4], soft: 0.7, depth: -2, lift: 5}
    - {use: quarry-moss, along: "-16,88 0,92 16,88", copies: 4, sway: 20, lift: 4}
    - {form: "0,46 3.4,48 6,54 10,58 8,62 0,65", half: true, paint: skin*1.1, texture: hide, gloss: 0.4, ink: 0.25, lift: 6, name: nose}
    - {stain: "0,60 ~ 8,5", paint: blush, alpha: 0.7, soft: 1.6, lift: 6, within: nose}
    - {flat: "5,61.4 ~ 2,1.1", both: true, paint: "#181420", lift: 6}
    # The quarryman's helmet came off a much smaller head.
    - {form: "0,-10 7,-8 10,0! 14,2! 0,3", half: true, at: [7, 26], tilt: 16, paint: "#d8a020", gloss: 0.8, texture: hide}
    - {form: "6,22 8,14", width: 3.2, paint: "#f0e8d0"}
    - {use: stud, at: [5.6, 23.6], size: 2.4}
    - {use: fair-flame, at: [8.2, 13.6], size: 0.38}
  front:
    - {use: fist, at: [-36, 98], size: 1.85, tilt: 4}

blind-crawler:
  backdrop: "#1c3830"
  rim: "#90f0c8"
  pose: {turn: -6, tilt: -13, size: 1.02}
  colours: {skin: "#e0c8c0", blush: "#c86070", stone: "#081410", fog: "#b8f0d8"}
  behind:
    - {use: quarry-stalactite, along: "-46,-2 46,-2", copies: 9, vary: 0.4}
    - {flat: "3,-5 0,0 3,5", along: "34,12 45,4", copies: 3, grow: 0.5, size: 1.4, tilt: 135, width: [0, 0.9, 0], paint: fog, alpha: 0.7}
  body:
    - {form: "14,84 36,64 44,60! 48,80 50,110", width: [12, 7, 6.4, 4.4, 3], both: true, paint: skin*0.45, gloss: 0.4}
    - {form: "0,54 20,60 27,78 20,104 0,116", half: true, paint: skin*0.6, gloss: 0.4, name: ribs}
    - {swell: "2,92 12,92 24,80", to: "2,110 9,110 17,104", count: 4, width: [0, 2, 1], both: true, soft: 0.5, depth: -2.2, within: ribs}
    - {form: "20,74 32,78 41,86! 34,92 26,100", width: [10, 7, 6.4, 5, 5], both: true, paint: skin*0.8, gloss: 0.5}
  head:
    - {form: "14,38 22,24 40,14! 44,30 40,48 30,59 17,60", both: true, paint: skin, depth: 0.5, gloss: 0.4, lift: -4}
    - {stain: "19,44 25,29 38,19! 40,32 36,47 28,55 20,55", both: true, paint: blush, alpha: 0.85, soft: 0.8, lift: -4}
    - {swell: "19,44 25,29 38,19! 40,32 36,47 28,55 20,55", both: true, soft: 1, depth: -2.4, lift: -4}
    - {swell: "29,26 34,27 39,31", to: "21,44 26,46 30,53", count: 5, both: true, width: [0, 1.6, 0], soft: 0.4, depth: 1.4, lift: -4}
    - {flat: "21.6,51 ~ 3.4,4.4", both: true, paint: "#401018", soft: 1, lift: -4}
    - {form: "0,23 12,26 19,37 19,50 20,60 14,76 7,86 0,88", half: true, paint: skin, gloss: 0.7, depth: 0.85, name: face}
    - {stain: "-4,22 -7,30! -5,34! -8,40", to: "14,28 10,32! 12,36! 9,40", count: 3, wild: 1, width: [0.7, 0.4, 0], paint: "#7078a8", alpha: 0.6, within: face}
    - {swell: "9,47 ~ 5.4,3.6", both: true, soft: 1.4, depth: -2}
    - {stain: "9,47.6 ~ 5,3.4", both: true, paint: "#a07890", alpha: 0.55, soft: 1.4}
    - {swell: "2,45 9,41.6 17,42", width: [2, 3.4, 1], both: true, soft: 0.9, depth: 1.6}
    - {swell: "-5,48 0,46.6 5,48", to: "-6,52 0,50 6,52", count: 3, width: [0, 0.9, 0], soft: 0.3, depth: -0.9, lift: 2}
    - {flat: "1.2,57 2,54.6 4,52.6", width: [0.6, 2.2, 0.4], both: true, paint: "#501824", lift: 3}
    - {form: "0,59.4 9,59 16.6,59! 13,72 6.6,82 0,84", half: true, paint: blush*0.9, gloss: 1, ink: 0.2, cast: 0, depth: 0.4}
    - {flat: "0,61.4 8,61 14.6,60.6! 11,71.6 5.6,80 0,82", half: true, paint: "#1c060c", name: mouth}
    - {form: "0,76 ~ 4.6,5", paint: "#903848", gloss: 1, ink: 0.3, within: mouth}
    - {use: fang, along: "-12,60.6 0,61.2 12,60.6", copies: 12, size: [0.7, 1.3], vary: 0.25, sway: 6}
    - {use: fang, along: "-10.6,72 -5.6,80 0,82 5.6,80 10.6,72", copies: 11, size: [0.65, -1.05], vary: 0.25, sway: 8}
    - {use: drip, along: "-8,80 4,86", copies: 2, size: 1.2}
  front:
    - {form: "-56,112 -20,108 20,110 56,107! 56,128! -56,128!", paint: "#34443c", texture: hide, ragged: 0.6, gloss: 0.6, depth: 0.5}
    - {use: quarry-feeling-hand, at: [25, 99], size: 0.95, both: true}

echo:
  backdrop: "#181430"
  rim: "#ffffff"
  pose: {size: 1.04}
  colours: {mask: "#d8e0f0", hollow: "#0c0820", cold: "#38d8e8", warm: "#f048a0", skin: mask*0.9, blush: "#8088c0"}
  behind:
    - {flat: "0,68 ~ 44,44", width: 1.2, paint: cold, alpha: 0.5, soft: 0.3}
    - {flat: "0,68 ~ 54,54", width: 1, paint: warm, alpha: 0.4, soft: 0.3}
    - {flat: "0,68 ~ 64,64", width: 0.8, paint: cold, alpha: 0.3, soft: 0.3}
    - {flat: "0,68 ~ 74,74", width: 0.7, paint: warm, alpha: 0.25, soft: 0.3}
    - {use: quarry-echo-trace, along: "-44,58 -32,53 -19,49", copies: 3, size: 0.5, grow: 1.8, tilt: -9, colours: {mask: "#38d8e8"}}
    - {use: quarry-echo-trace, along: "44,58 32,53 19,49", copies: 3, size: 0.5, grow: 1.8, tilt: 9, colours: {mask: "#f048a0"}}
  body:
    - {flat: "-10,84 0,90 10,84", to: "-44,110 0,124 44,110", count: 7, width: [0, 2.4, 0], at: [-4, 1], paint: cold, alpha: 0.6, soft: 0.3}
    - {flat: "-10,84 0,90 10,84", to: "-44,110 0,124 44,110", count: 7, width: [0, 2.4, 0], at: [4, 1], paint: warm, alpha: 0.6, soft: 0.3}
    - {form: "-10,84 0,90 10,84", to: "-44,110 0,124 44,110", count: 7, width: [0, 3, 0], paint: mask*0.85, gloss: 0.8, ink: 0.2, cast: 0}
  head:
    - {form: "0,21 12,24 17.6,36 17.4,54 12,74 0,85", half: true, paint: mask, gloss: 1, depth: 0.8, name: face}
    - {use: face-planes}
    - {stain: "-19,30 -18,56 -8,84", width: 8, paint: cold, alpha: 0.7, soft: 2, within: face}
    - {stain: "19,30 18,56 8,84", width: 8, paint: warm, alpha: 0.7, soft: 2, within: face}
    - {swell: "0,69 ~ 9,12", width: 1, soft: 0.3, depth: -1, within: face}
    - {swell: "0,69 ~ 13,16", width: 0.9, soft: 0.3, depth: -0.7, within: face}
    - {use: nose-straight, at: [0, 55], size: [0.8, 0.9]}
    - {flat: "2.8,45! 8,42.6 14.6,48.6! 8,50.6", both: true, paint: hollow}
    - {flat: "8.2,46.8 ~ 1.7,1.7", width: 0.6, both: true, paint: "#ffffff"}
    - {swell: "2.6,39 8,38.6 15,44", width: [1.6, 2.2, 0], both: true, soft: 0.5, depth: 1.4}
    - {stain: "-3,21 -1,27! -4,31! -2,36", to: "11,50 10,54! 13,57! 12,62", width: [0.7, 0.4, 0], paint: hollow, within: face}
    - {form: "0,69 ~ 6.4,9.2", width: 1.8, paint: mask*0.85, gloss: 1, ink: 0.2, cast: 0.3}
    - {flat: "0,69 ~ 5.6,8.4", paint: hollow}
    - {use: quarry-echo-trace, at: [0, 68.2], size: 0.19}
  front:
    # One blow going in, and the same blow coming out.
    - {flat: "0,0! 2.2,5! 1.8,30! 7,30! 7,32.6! 1.3,32.6! 1.3,40! 2.4,42 0,44", half: true, at: [-22, 112], tilt: 150, size: 0.8, paint: cold, alpha: 0.9, soft: 0.15}
    - {flat: "0,0! 2.2,5! 1.8,30! 7,30! 7,32.6! 1.3,32.6! 1.3,40! 2.4,42 0,44", half: true, at: [40, 81], tilt: 30, size: 0.8, paint: warm, alpha: 0.9, soft: 0.15}

cairn-guard:
  backdrop: "#5c5448"
  rim: "#ffe0a0"
  colours: {stone: "#a09c8c", moss: "#648030", rune: "#58e8ff"}
  behind:
    - {flat: "0,6 24,12 38,34 40,126! 0,126!", half: true, paint: "#0c0c10"}
    - {glow: "0,50 ~ 30,36", paint: "#102838", soft: 8}
    - {use: quarry-slab, along: "-45,76 -43,36 -28,10 0,1 28,10 43,36 45,76", copies: 13, follow: true, size: [0.8, 1.4], colours: {stone: "#78604c"}}
  body:
    - {glow: "0,90 ~ 26,20", paint: "#186078", soft: 4}
    - {use: quarry-slab, at: [0, 116], size: [3.2, 2], colours: {stone: "#747870"}}
    - {use: quarry-slab, at: [42, 102], size: [1.3, 2.6], both: true, tilt: -8, colours: {stone: "#80786c"}}
    - {use: quarry-slab, at: [0, 92], size: [-2.9, 2.6], colours: {stone: "#848880"}}
    - {use: quarry-slab, at: [35, 81], size: [1.6, 2.2], both: true, tilt: 18}
    - {use: quarry-moss, at: [36, 71], tilt: 20, size: 1.3, both: true}
    - {glow: "8,92 ~ 8,7", paint: "#104050", soft: 2}
    - {flat: "8,92 10,91 9,88.6 5.6,89.6 5,94 10,96 14,92 12,86.6", width: [1.3, 1, 0.4], paint: rune, soft: 0.15}
  head:
    - {flat: "-19,40! 19,40! 20,68! -20,68!", paint: "#06080c"}
    - {use: quarry-slab, at: [0, 71], size: [2.4, 1.5], tilt: 2, colours: {stone: "#8c8474"}}
    - {use: quarry-slab, at: [14, 57], size: [1.2, 1.15], tilt: -6, both: true, colours: {stone: "#989c98"}}
    - {flat: "-15,64.6! -8,63.4! -2,64.6! 6,63.4! 15,65", width: [0, 1.3, 1.3, 0], paint: rune*0.8, soft: 0.2}
    - {glow: "10,47.6 ~ 7,4", both: true, paint: "#186880", soft: 1.8}
    - {flat: "5,47.6! 16,45! 15,49.6! 7,50.4!", both: true, paint: "#c8faff", soft: 0.2}
    - {use: quarry-slab, at: [0, 52], size: [0.9, 0.8], tilt: 88}
    - {use: quarry-slab, at: [13.6, 39.6], size: [1.5, 1.1], tilt: -10, both: true, colours: {stone: "#b0a894"}}
    - {use: quarry-slab, at: [-1, 30], size: [-1.9, 1], tilt: 2, colours: {stone: "#8c9498"}}
    - {use: quarry-slab, at: [1.6, 22], size: [1.25, 0.8], tilt: -5, colours: {stone: "#b09878"}}
    - {use: quarry-slab, at: [0, 15.6], size: [0.7, 0.6], tilt: 6}
    - {use: quarry-moss, at: [-19, 33], tilt: 8}
    - {use: quarry-moss, at: [13, 76], tilt: -8}
    - {stain: "0,0 ~ 1.1,0.9", over: "16,38 ~ 9,4", copies: 9, vary: 0.6, paint: "#e0a830", alpha: 0.8, ragged: 0.3}
    # It has stood still long enough for a robin.
    - {form: "-4,6 -2,3 1,4.6 5,7 9,6! 5,11 0,12.6 -3.4,10", paint: "#806040", ink: 0.4, name: robin}
    - {stain: "-3,8.6 ~ 3,3.2", paint: "#f06020", soft: 0.3, within: robin}
    - {flat: "-3.6,5! -6,5.8! -3.8,6.4!", paint: "#d8b060"}
    - {flat: "-2,5.2 ~ 0.45,0.45", paint: "#100c08"}
  front:
    - {use: quarry-slab, along: "-41,86 -24,78", copies: 4, size: [0.85, 0.55], tilt: 80, sway: 6, at: [2, 2], colours: {stone: "#c0b8a4"}}
    - {use: quarry-slab, at: [-16, 97], size: [0.75, 0.6], tilt: -50, colours: {stone: "#c0b8a4"}}
    - {use: quarry-slab, at: [-30, 100], size: [1.2, 2], colours: {stone: "#c0b8a4"}}
    - {glow: "-30,100 ~ 5,5", paint: "#104858", soft: 1.6}
    - {flat: "-30,100 ~ 4.4,4.4", width: 1.1, paint: rune}
    - {flat: "-33,103 -27,97", width: 1.1, paint: rune}
