crake:
  backdrop: "#1c4c68"
  rim: "#b0f0ff"
  pose: {turn: -7, tilt: 2, size: 1.08, gaze: [0, 0.2]}
  colours: {skin: "#b8bcb0", blush: "#787890", hair: "#dce0dc", brow: hair, eye: "#58d8e8", lip: "#787084", cloth: "#24404c", trim: "#d0a850", weed: "#4c7030", fog: "#c0f0f8", sleeve: cloth, flame: "#70e8e0"}
  behind:
    - {use: sluice-wheel, at: [0, 48], size: 4.9, tilt: 15, colours: {trim: "#4c5458"}}
    - {flat: "0,0 -1.6,9", over: "0,50 ~ 56,60", copies: 50, vary: 0.5, width: [0, 0.5], paint: fog, alpha: 0.4}
  nape:
    - {hair: "13,34 18,52 17,74", to: "16,32 23,50 26,70", count: 8, wild: 1.8, both: true, width: [3, 4.4, 0], paint: hair*0.8, gloss: 0.5}
  body:
    - {use: neck, size: [0.85, 1]}
    - {use: sluice-coat}
    - {form: "2,88! 12,72! 19,70! 20,84 10,93!", both: true, paint: cloth*1.4, texture: cloth, gloss: 0.5}
    # The one thing that she knitted him.
    - {form: "-13,80 -4,87 6,87 13,80", width: [5, 8, 8, 5], paint: "#b03830", texture: mail}
    - {form: "5,87 9,100 8,116", width: [6, 8, 8], paint: "#a0302c", texture: mail}
    - {form: "5,115 4.6,121", to: "11,115 11.6,121", count: 4, width: 1.1, paint: "#a0302c", ink: 0.3}
    - {use: fair-barnacle, over: "36,97 ~ 7,5", copies: 7, vary: 0.4}
  head:
    - {use: ear, at: [17.6, 51], size: [1, 1.3], both: true, lift: -4}
    - {use: head-gaunt, size: [1.02, 1.04], at: [0, -2]}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 2]}
    - {stain: "8.6,50 ~ 5.6,4.6", both: true, paint: "#384058", alpha: 0.55, soft: 1.2}
    - {use: eye-hooded, at: [8.6, 48], size: 1.1, both: true}
    - {glow: "8.6,48.6 ~ 1.8,1.2", both: true, paint: eye*0.4, soft: 0.9}
    - {use: brow-bushy, at: [8.6, 47.6], tilt: 14, size: 0.9, both: true}
    - {hair: "16,50 17,60 13,70", to: "18,48 22,58 21,70", count: 6, wild: 1, both: true, width: [2, 4, 0], paint: hair}
    - {use: nose-hooked, at: [0, 58]}
    - {use: folk-mouth-firm, at: [0, 68]}
    - {use: drip, at: [-10, 51], size: 0.9}
    - {shade: "-22,26 22,26 22,43 0,42 -22,43", soft: 1, alpha: 0.6, within: face}
    - {form: "0,12 16,13 25,19! 19,32! 0,32!", half: true, paint: cloth*1.25, texture: cloth, gloss: 0.4}
    - {form: "-19,31 0,30 19,31", width: 5, paint: "#141c24", texture: cloth, depth: 0.5}
    - {form: "0,33 18,33! 15,38 0,40", half: true, paint: "#14181c", gloss: 1.1, depth: 0.5, lift: 3}
    - {form: "-18,33 0,32.6 18,33", width: 1.3, paint: trim, metal: 0.8, gloss: 1, lift: 1}
    - {use: sluice-wheel, at: [0, 22], size: 0.6, lift: 2}
  front:
    - {glow: "-35,103 ~ 12,13", paint: flame*0.35, soft: 6}
    - {use: lantern, at: [-35, 103], size: 1.2}

sluice-marksman:
  backdrop: "#88946c"
  rim: "#f8f8d0"
  pose: {turn: 14, tilt: 8, size: 1.06}
  colours: {bone: "#d0c8a8", flame: "#60e8e0", cloth: "#284c58", trim: "#c8a050", skin: bone, sleeve: cloth, fog: "#d8f0f0"}
  body:
    - {form: "0,0 ~ 5,2.2", along: "0,74 0,88", copies: 4, paint: bone*0.75}
    - {use: sluice-coat}
  head:
    - {use: sluice-skull}
    - {form: "-8.6,48.6 ~ 6.6,6.6", width: 2, paint: trim, metal: 0.8, gloss: 1, lift: 2}
    - {flat: "-14,48.6 -3,48.6", to: "-8.6,43 -8.6,54", width: 0.35, paint: "#f05038", lift: 2}
    - {shade: "-22,26 22,26 22,42 0,40 -22,42", soft: 1, alpha: 0.6, within: face}
    - {form: "0,13 11,16 18,25 20,36! 0,35", half: true, paint: "#b89030", texture: hide, gloss: 0.7, name: crown}
    - {swell: "0,13 0,34", to: "8,15 14,34", both: true, width: 0.8, soft: 0.3, depth: -1, within: crown}
    - {form: "0,30 18,32 29,42 32,56! 21,44 12,38 0,37", half: true, paint: "#c8a038", texture: hide, gloss: 0.7}
    - {use: drip, at: [31, 55], both: true}
  front:
    - {form: "30,122 -26,88", width: [10, 7, 5], paint: "#6c4020", texture: hide, gloss: 0.4}
    - {flat: "-46,112 4,104! -2,72", width: 0.6, paint: "#e0d8c0"}
    - {form: "-46,113 -38,98 -25,87 -12,78 -1,71", width: [1.6, 3.6, 5, 3.6, 1.6], paint: "#88929c", metal: 0.8, gloss: 0.9}
    - {form: "6,103 -36,78", width: 1.8, paint: "#d8c090"}
    - {form: "-46,72! -32,75! -35.6,78! -36,83!", paint: "#e0e8f0", metal: 0.5, gloss: 1, depth: 0.5}
    - {use: sluice-wheel, at: [22, 112], size: 0.6}
    - {use: fist, at: [-8, 106], size: 0.9, tilt: -40}

culvert-newt:
  backdrop: "#283c50"
  rim: "#a8e0f8"
  pose: {turn: -8, tilt: -8}
  colours: {skin: "#48504c", belly: "#f89020", fog: "#b8f060"}
  behind:
    - {flat: "0,60 ~ 50,54", width: 9, paint: "#101820", alpha: 0.7, soft: 0.5}
    - {form: "20,120 42,100 45,76 38,58", width: [18, 14, 9, 0], paint: skin*0.75, gloss: 0.8}
  nape:
    - {form: "-10,34! -10,18! -5,23! -1,6! 4,18! 11,7! 13,21! 23,14! 22,29! 33,27! 28,40! 38,44! 28,54!", paint: "#786848", depth: 0.3, gloss: 0.6, name: crest}
    - {stain: "-10,16 0,5 12,6 25,13 35,27 39,45", width: 9, paint: belly, soft: 2, within: crest}
  body:
    - {form: "0,60 21,64 26,92 24,126! 0,126!", half: true, paint: skin, gloss: 0.8, texture: hide, name: trunk}
    - {stain: "0,104 ~ 17,34", paint: belly, soft: 1.4, within: trunk}
    - {stain: "0,0 ~ 2.8,2.2", over: "0,104 ~ 15,20", copies: 14, vary: 0.5, ragged: 0.5, paint: "#181818", within: trunk}
    - {form: "20,88 35,98! 30,110", both: true, width: [11, 8, 7], paint: skin, gloss: 0.8, texture: hide}
    - {form: "29,109 22,113 18,118", to: "32,109 38,113 41,118", count: 4, both: true, width: [3.4, 2.8, 3.2], paint: belly*0.85, gloss: 0.8}
  head:
    - {form: "0,32 16,34 27,46 31,60 23,75 0,82", half: true, paint: skin*1.1, gloss: 0.9, texture: hide, name: face}
    - {stain: "0,78 ~ 28,11", paint: belly, soft: 1.4, within: face}
    - {swell: "0,0 ~ 1,1", over: "0,48 ~ 28,14", copies: 70, vary: 0.5, soft: 0.3, depth: 0.9, within: face}
    - {stain: "0,0 ~ 0.5,0.5", over: "0,57 ~ 30,6", copies: 60, paint: "#e8f0e0", within: face}
    - {flat: "0,64 14,63 28,58! 17,70 0,74", half: true, paint: "#300c18", name: mouth, lift: 2}
    - {form: "0,73 ~ 9,5", paint: "#c85878", gloss: 1, ink: 0.2, within: mouth, lift: 2}
    - {use: fang, along: "-22,61 0,64 22,61", copies: 14, size: 0.5, lift: 2}
    - {form: "-29,57.6 -14,62.4 0,63.4 14,62.4 29,57.6", width: [0.6, 2.6, 3, 2.6, 0.6], paint: skin*1.3, gloss: 1, ink: 0.3, lift: 2}
    - {flat: "4.4,55 ~ 1,0.8", both: true, paint: "#080808", lift: 4}
    - {form: "17,43 ~ 8,8", both: true, paint: skin, gloss: 0.8, texture: hide}
    - {form: "17,44 ~ 5.8,5.6", both: true, paint: "#f8c030", gloss: 1.4, cast: 0}
    - {flat: "16.6,44.4 ~ 3.6,1.9", both: true, paint: "#080808"}
    - {form: "10,42 17,38.6 24,39", both: true, width: [0, 4.4, 1], paint: skin*0.9, gloss: 0.8}
    - {use: drip, along: "-19,68 -8,73 16,70", copies: 3, vary: 0.3, size: 1.7}

dam-cormorant:
  backdrop: "#90a8b8"
  rim: "#f8ffff"
  colours: {plume: "#28343c", fog: "#e8f8ff"}
  behind:
    - {hair: "14,88 22,100 24,120", to: "34,40 46,36 58,24", count: 14, both: true, width: [6, 9, 7, 0], paint: plume*0.85, gloss: 0.5}
    - {form: "10,90 24,66 34,38! 42,44 40,70 24,104", both: true, paint: plume*1.1, texture: hide, gloss: 0.4}
    - {form: "0,-3! 2.6,0 0,5! -2.6,0", over: "30,72 ~ 7,22", copies: 22, both: true, tilt: -25, paint: "#5c5440", gloss: 0.5, depth: 0.4, ink: 0.5, cast: 0.3}
  body:
    - {form: "0,80 15,86 22,104 20,126! 0,126!", half: true, paint: plume, texture: hide, gloss: 0.6, name: breast}
    - {form: "10,48 14,64 3,80 0,100", width: [20, 16, 17, 24], paint: plume*1.1, gloss: 0.7, ink: 0.3, name: neck}
    - {stain: "10,66 0,84 -4,108", width: 7, paint: "#287868", alpha: 0.6, soft: 2.4}
    - {swell: "-2,0 0,2 2,0", width: 0.6, over: "0,106 ~ 18,18", copies: 44, soft: 0.3, depth: -0.6, within: breast}
    # Still wearing the guild's fishing collar.
    - {form: "-4,73 5,78 15,78", width: 4, paint: "#c8a050", metal: 0.8, gloss: 1}
    - {use: sluice-wheel, at: [4, 85], size: 0.42, colours: {trim: "#c8a050"}}
  head:
    - {hair: "4,32 12,22 16,12", to: "16,42 26,38 33,36", count: 8, wild: 2, width: [5, 4, 0], paint: plume, gloss: 0.6}
    - {form: "-10,38 0,30 14,31 22,43 18,57 4,60 -8,52", paint: plume*1.2, gloss: 0.6, texture: hide, name: skull}
    - {stain: "6,54 ~ 9,7", paint: "#e8e8dc", soft: 1, within: skull}
    - {flat: "-4,45 -30,44 -28,58", paint: "#601820"}
    - {form: "3,51 -8,54 -22,59 -33,63", width: [10, 7, 3.6, 1.6], paint: "#e0b038", gloss: 0.6}
    - {form: "-21,42! -17,52 -18,66! -13,73! -20,70! -26,74! -22,66! -25,52", paint: "#b8d0d8", metal: 0.4, gloss: 1}
    - {form: "1,44 -12,42 -28,42 -37,43 -38,50", width: [10, 7, 4.6, 4.4, 0], paint: "#c8bc98", gloss: 0.7, name: bill}
    - {stain: "-1,44 ~ 7,7", paint: "#f0b028", soft: 1.6, within: bill}
    - {form: "5,41 ~ 4.2,4", paint: "#30d8a8", gloss: 1.4}
    - {flat: "4.4,41.2 ~ 1.6,1.7", paint: "#040808"}
    - {form: "-2,39.6 5,37 12,36", width: [0, 3.4, 0], paint: plume*0.8}

oiler:
  backdrop: "#a86c28"
  rim: "#ffe8b0"
  pose: {turn: -8, tilt: -10}
  colours: {trim: "#d8b058", fog: "#584010", flame: "#ffe070"}
  behind:
    - {use: sluice-wheel, at: [34, 20], size: 2.2, colours: {trim: "#74481c"}}
    - {use: sluice-wheel, at: [-40, 96], size: 2.6, tilt: 20, colours: {trim: "#74481c"}}
    - {flat: "4,116 ~ 34,4", paint: "#281808", alpha: 0.7, soft: 0.6}
  body:
    - {form: "10,80 26,94! 17,112", both: true, at: [4, 0], width: [3.6, 3, 2.4], paint: "#687078", metal: 0.8, gloss: 0.9}
    - {use: stud, at: [30, 94], size: 2.8}
    - {use: stud, at: [-22, 94], size: 2.8}
    - {form: "13,111! 22,110 30,116! 13,116!", both: true, at: [4, 0], paint: trim*0.8, metal: 0.7, gloss: 0.8}
  head:
    - {form: "18,46 34,44 36,64 24,72", width: 3.6, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,32 -2,18 -16,11 -36,16", width: [8, 4.6, 3, 1.6], paint: trim, metal: 0.8, gloss: 1}
    - {use: drip, at: [-36, 16], size: 2}
    - {form: "0,29 10,31 20,42 25,62 27,82! 0,86", half: true, paint: "#b03828", metal: 0.3, gloss: 1, name: can}
    - {stain: "0,0 ~ 2,1", over: "0,60 ~ 26,24", copies: 16, vary: 0.6, ragged: 0.6, paint: "#a8a8a0", within: can}
    - {stain: "6,30 10,40 11,44", to: "-8,30 -14,44 -19,66", count: 3, wild: 2, width: [4, 2, 2.6], paint: "#281808", gloss: 1.4, alpha: 0.8, within: can}
    - {form: "-27,81 0,85 27,81", width: 4, paint: trim, metal: 0.8, gloss: 1}
    - {form: "-10,31.6 0,32.6 10,31.6", width: 4, paint: trim, metal: 0.8, gloss: 1}
    - {flat: "-9,51 ~ 7,7", paint: flame, lift: 2}
    - {flat: "9.6,52 ~ 5,5", paint: flame, lift: 2}
    - {flat: "-10,51.6 ~ 2.4,2.4", paint: "#201008", lift: 2}
    - {flat: "8.4,52.4 ~ 1.8,1.8", paint: "#201008", lift: 2}
    - {form: "-9,51 ~ 7.4,7.4", width: 2.4, paint: trim, metal: 0.8, gloss: 1, lift: 2}
    - {form: "9.6,52 ~ 5.4,5.4", width: 2.2, paint: trim, metal: 0.8, gloss: 1, lift: 2}
    - {flat: "0,-2.6 0,2.6", along: "-9,71 0,69 9,71", copies: 6, width: 1.6, paint: "#200808", lift: 2}

the-governor:
  backdrop: "#68282c"
  rim: "#ffd0a0"
  colours: {trim: "#d8a848", iron: "#48585c", flame: "#ff9038", fog: "#f0e8e0"}
  behind:
    - {mist: "-34,84 -44,56 -36,24 -46,0", both: true, width: [6, 14, 20, 24], paint: fog, soft: 3.4, alpha: 0.35}
    - {flat: "0,50 ~ 44,9", width: 1.2, paint: "#ffe0b0", alpha: 0.45, soft: 0.5}
  body:
    - {form: "36,96 36,76", both: true, width: 8, paint: "#b06838", metal: 0.7, gloss: 0.9}
    - {form: "30.6,76 41.4,76", both: true, width: 3, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,78 26,80 40,92 44,126! 0,126!", half: true, paint: iron, metal: 0.6, gloss: 0.7}
    - {use: sluice-wheel, at: [45, 104], size: 1.6, both: true}
    - {use: stud, along: "-28,88 0,84 28,88", copies: 9, size: 1.3}
    - {form: "0,105 ~ 14,14", paint: "#f0e8d0", depth: 0.3, gloss: 0.8, name: dial}
    - {stain: "4,95 9,98 11,105", width: 4, paint: "#d02820", within: dial}
    - {stain: "0,-1.4 0,1.4", along: "-11,107 -8,97.6 0,94 8,97.6 11,107", copies: 9, follow: true, width: 0.6, paint: "#201818"}
    - {form: "-2,107 9,99", width: [2, 0.4], paint: "#181414"}
    - {form: "0,105 ~ 14.6,14.6", width: 2.8, paint: trim, metal: 0.8, gloss: 1}
  head:
    - {form: "0,8 0,84", width: 7, paint: "#98a0a8", metal: 0.8, gloss: 1}
    - {form: "2,14 37,46", both: true, width: 3.4, paint: "#98a0a8", metal: 0.8, gloss: 1}
    - {form: "26,36 14,76", both: true, width: 2.4, paint: "#788088", metal: 0.8, gloss: 1}
    - {form: "38,49 ~ 11,11", both: true, paint: trim, metal: 0.75, gloss: 1.2}
    - {use: stud, at: [26, 36], size: 2.2, both: true}
    - {form: "0,3! 3,8 7,14 4,19 0,20", half: true, paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,29 11,31 17,39! 18,58 15,75! 0,79", half: true, paint: iron*1.3, metal: 0.6, gloss: 0.8, depth: 0.7, name: face}
    - {flat: "3,48! 14.6,44! 13.6,51 5,52.4!", both: true, paint: flame*1.2}
    - {glow: "8.6,49 ~ 5,3", both: true, paint: flame*0.6, soft: 2}
    - {form: "0,47 8,43.6 18,40.6", both: true, width: [3, 4.6, 3], paint: trim, metal: 0.8, gloss: 1}
    - {form: "0,44! 2,46 4,58! 0,60!", half: true, paint: trim, metal: 0.8, gloss: 1}
    - {flat: "0,63! 9,63.6 12,72! 0,72!", half: true, paint: flame*0.9}
    - {form: "0,62.6 0,72.6", along: "-9,0 9,0", copies: 6, width: 1.7, paint: iron*0.7, metal: 0.6}
    - {form: "-17,77 0,80 17,77", width: 5, paint: trim, metal: 0.8, gloss: 1}

under-clerk:
  backdrop: "#403468"
  rim: "#d0d8ff"
  pose: {turn: 12, tilt: -7, size: 1.06, gaze: [-0.8, 0.4]}
  colours: {skin: "#b8cce0", blush: "#7880b8", hair: "#e0e8f8", brow: "#7884a8", eye: "#8068d8", lip: "#7878a8", cloth: "#48588c", linen: "#dce4f4", trim: "#b8c0d8", fog: "#c0d0f8", sleeve: cloth}
  behind:
    - {glow: "0,52 ~ 28,36", paint: "#304070", soft: 10}
    - {form: "-6,-8! 6,-8! 6,8! -6,8!", along: "-40,70 -40,30 -22,8 20,6 41,28 42,66", copies: 9, sway: 40, vary: 0.2, paint: "#c8c8d0", depth: 0.2, ink: 0.3}
  body:
    - {use: neck, size: [0.65, 1]}
    - {use: folk-coat, size: [0.82, 1]}
    - {use: folk-collar}
    - {form: "-30,96 0,108 28,124", to: "30,96 0,108 -28,124", width: 2.4, paint: "#c03848", texture: cloth}
  head:
    - {use: ear, at: [16.6, 51], size: 1.15, both: true, lift: -4}
    - {use: head-long}
    - {use: wrinkles}
    - {use: eye-hooded, at: [8, 48], both: true}
    - {use: brow-arched, at: [8, 46.6], both: true}
    - {use: nose-hooked, at: [0, 59], size: [0.85, 1.05]}
    - {use: folk-mouth-firm, at: [0, 68], size: 0.75}
    - {stain: "3,69 4,74 3.6,79", width: [2.4, 1.2, 1.8], paint: "#181848"}
    - {form: "6.6,53 ~ 4.8,3.4", both: true, width: 0.8, paint: "#d8b860", metal: 0.7, gloss: 1, lift: 3}
    - {form: "-2,52.6 0,51.4 2,52.6", width: 0.8, paint: "#d8b860", metal: 0.7, lift: 4}
    - {hair: "0,31 0,24 0,17", to: "15,37 18,29 14,20", count: 8, both: true, width: [3, 5, 3], paint: hair}
    - {form: "15,0 25,0", along: "0,36 1,50", copies: 3, both: true, width: 7, paint: hair*0.95, texture: cloth, lift: -3}
    - {use: folk-feather, at: [17, 40], size: 1.6, tilt: -150, colours: {plume: "#303050"}}
  front:
    - {use: ground-fog}
    - {form: "-34,76 -34,98", width: [8, 4, 4], paint: "#6c4028", gloss: 0.7}
    - {form: "-45,98! -23,98! -23,105! -45,105!", paint: "#7c4c30", depth: 0.4}
    - {form: "-44,106.4 -24,106.4", width: 2.6, paint: "#d02838"}
    - {use: fist, at: [-34, 87], size: 0.85, tilt: 50}
