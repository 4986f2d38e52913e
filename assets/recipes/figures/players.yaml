# Marchbanks's Perambulating Players, and the villains off their backcloth. Each of those has a margin of bare canvas.

mrs-marchbanks:
  backdrop: "#3c7c84"
  pose: {turn: -10, tilt: 5, size: 1.04, gaze: [0.5, -0.3]}
  colours: {skin: "#e8b494", blush: "#e04858", hair: "#b04820", brow: "#50281c", eye: "#487858", lip: "#c02840", cloth: "#68307c", trim: "#e0b848"}
  behind:
    - {use: players-curtains}
  nape:
    - {use: curl, along: "-24,66 -27,44 -18,24 0,18 18,24 27,44 24,66", copies: 22, size: 1.5, vary: 0.2, sway: 180}
  body:
    - {use: neck, size: [1.4, 1]}
    - {use: robe, size: [1.1, 1]}
    - {form: "14,84 24,98 22,126", both: true, width: [8, 13, 12], paint: "#f0ead8", texture: hide, ragged: 0.6}
    - {flat: "0,0 0.3,3", along: "19,90 25,104 21,120", copies: 4, both: true, width: [0.6, 1.8], paint: "#201820"}
    - {form: "0,0 ~ 1.7,1.7", along: "-12,85 0,97 12,85", copies: 10, paint: "#f4ece0", gloss: 1}
  head:
    - {use: folk-head-plump}
    - {use: smile-lines}
    - {stain: "13,58 ~ 4.6,4", both: true, paint: blush, alpha: 0.55, soft: 0.9}
    - {stain: "9.4,45.4 ~ 5,2.6", both: true, paint: "#3888a0", alpha: 0.6, soft: 0.7}
    - {use: eye-hooded, at: [9.4, 48.4], size: 1.1, both: true}
    - {use: brow-arched, at: [9.4, 43.6], both: true}
    - {use: nose-button, at: [0, 58]}
    - {use: mouth-smirking, at: [0, 67]}
    - {flat: "-11,63 ~ 0.8,0.8", paint: "#281418"}
    - {use: curl, along: "-20,40 -12,29 0,26 12,29 20,40", copies: 11, size: 1.2, vary: 0.2, sway: 180}
    - {form: "-15,25! -18,8! -9,16! -2,4! 4,15! 14,7! 14,24! 0,22", tilt: 4, paint: trim, depth: 0.25, gloss: 0.4}
    - {flat: "0,-2! 1.6,0! 0,2! -1.6,0!", along: "-11,20.4 9,20.4", copies: 3, paint: "#c02840"}

stage-bandit:
  backdrop: "#38684c"
  pose: {tilt: -5, size: 1.05, gaze: [0.8, 0]}
  colours: {skin: "#dca070", blush: "#d04830", hair: "#201820", brow: hair, eye: "#50381c", lip: "#a04038", under: "#e8dcc0", trim: "#e0b040", canvas: "#e8dcc0", sleeve: under}
  behind:
    - {use: players-curtains}
    - {form: "0,2! 14,3! 22,22! 40,28! 38,40! 27,44! 25,76! 46,88! 54,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
  body:
    - {use: neck, size: [1.3, 1]}
    - {use: tunic}
    - {stain: "-50,0 50,0", along: "0,92 0,122", copies: 5, width: 3.4, paint: "#c03028", within: tunic}
    - {use: strap, at: [0, 104], tilt: 32, size: 1.2}
  head:
    - {use: ear, at: [21, 52], both: true}
    - {form: "23,62 ~ 3.6,4", width: 1.2, paint: trim, metal: 0.9, gloss: 1}
    - {use: head-broad}
    - {stain: "-22,58 0,62 22,58 12,78 -12,78", paint: "#485878", alpha: 0.5, soft: 0.8, within: face}
    - {form: "0,44 12,41 23,44! 21,53 10,55 0,51", half: true, paint: "#181420", depth: 0.2}
    - {use: eye-round, at: [9.6, 48], size: 1.05, both: true}
    - {use: nose-broken, at: [0, 58]}
    - {flat: "-11,65! 0,67 12,63! 8,71 -6,72", paint: "#f4ecd8"}
    - {flat: "0,-2.4 0,2.4", along: "-7,68.6 8,67.4", copies: 5, width: 0.5, paint: "#401818"}
    - {flat: "1,67! 4.4,66.4! 4.4,71! 1,71.6!", paint: "#301014"}
    - {form: "0,7! 10,7! 17,29! 0,30", half: true, paint: "#3c2c28", texture: cloth, name: hat}
    - {stain: "-14,25 13,14", to: "-13,16 14,26", count: 2, width: 2.4, paint: "#d83830", within: hat}
    - {form: "-35,34! -18,27 18,27 35,32! 18,37 -18,38", paint: "#4c3830", texture: cloth, depth: 0.4}
  front:
    - {form: "-33,98! -39,74 -36,50! -30,62 -28,80 -29,98!", paint: "#c0ccd8", metal: 0.6, gloss: 0.8, depth: 0.2}
    - {use: fist, at: [-31, 104], size: 0.9}
    - {use: players-darn, at: [28, 100], tilt: 40}
    - {use: players-footlights}

second-murderer:
  backdrop: "#58648c"
  pose: {tilt: 9, size: 0.98, gaze: [0, -0.7]}
  colours: {skin: "#dcc0a0", blush: "#c87868", hair: "#584838", brow: hair, eye: "#687c88", lip: "#a87068", cloth: "#5c6048", canvas: "#e8dcc0", sleeve: cloth}
  behind:
    - {form: "42,130 40,60 44,-8", width: 22, paint: "#584028", texture: hide, depth: 0.2}
    - {form: "-36,126! -35,92! -22,78! -27,44! -18,14! 8,8! 27,24! 29,62! 22,80! 36,92! 37,126!", paint: canvas, texture: cloth, depth: 0.05}
  body:
    - {use: neck, size: [0.7, 1]}
    - {use: robe, size: [0.66, 1]}
    - {use: cowl, size: [0.8, 1]}
  head:
    - {use: ear, at: [-19, 52], size: [-1.5, 1.4]}
    - {use: head-round}
    - {use: eye-round, at: [8.6, 49], size: 1.25, both: true}
    - {use: brow-straight, at: [8.6, 45.6], tilt: 20, both: true}
    - {use: folk-nose-bulb, at: [0, 58], size: 0.8}
    - {use: mouth-kind, at: [0, 66.6], size: 0.8}
    - {stain: "0,0 ~ 0.35,0.35", over: "0,68 ~ 13,6", copies: 60, paint: hair, alpha: 0.6, within: face}
    - {form: "-21,38! -19,22 -4,15 14,17 24,30 20,37! 0,32", paint: cloth*0.8, texture: cloth}
    - {form: "-21,37 0,32 21,36", width: 4.6, paint: cloth*1.1, texture: cloth}
  front:
    - {form: "-14,100 -15,88 -22,82", width: [4, 3.4, 0], paint: "#c0ccd8", metal: 0.6, gloss: 0.8}
    - {use: fist, at: [-13, 106], size: 0.75}
    - {use: players-darn, at: [17, 108], tilt: -30}

wicked-baron:
  backdrop: "#4c6c58"
  pose: {turn: 12, tilt: -4, gaze: [-1, 0]}
  colours: {skin: "#e0d0b4", blush: "#a86878", hair: "#16121c", brow: hair, eye: "#78882c", lip: "#983848", cloth: "#201c2c", trim: "#e0b040", canvas: "#e8dcc0"}
  behind:
    - {use: players-curtains}
    - {form: "0,-4! 21,-4! 20,24! 33,28! 28,48! 43,48! 36,84! 50,92! 56,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
    - {form: "0,70! 38,52! 30,88! 0,96!", half: true, paint: "#b01c30", texture: cloth, depth: 0.3}
  body:
    - {use: neck, size: [0.8, 1]}
    - {form: "0,84! 16,82! 24,126! 0,126!", half: true, paint: "#f0ece0", texture: cloth, depth: 0.3}
    - {use: mantle}
    - {form: "0,88! 9,84! 9,94! 0,90!", half: true, paint: "#b01c30", texture: cloth}
    - {use: stud, along: "0,99 0,113", copies: 3, size: 1.3}
  head:
    - {use: ear, at: [17, 51], both: true, lift: -4}
    - {use: head-gaunt}
    - {use: eye-stern, at: [8.4, 48], size: 1.15, both: true}
    - {form: "3,45 9,40 16,37.6", both: true, width: [2.6, 2.2, 0], paint: hair}
    - {form: "8.4,48 ~ 5.6,5.6", width: 0.9, paint: trim, metal: 0.9, gloss: 1, lift: 3}
    - {use: mouth-smirking, at: [0, 68]}
    - {use: nose-hooked, at: [0, 58]}
    - {form: "0,62.6 8,64.6 18,63 25,57 23,52 20,55", both: true, width: [2.6, 4.2, 2.6, 1.6, 1, 0.3], paint: hair, gloss: 0.7, lift: 3}
    - {form: "-3,73! 3,73! 0,85!", paint: hair, gloss: 0.5}
    - {form: "0,0! 17,0! 15,31! 0,32", half: true, paint: cloth, gloss: 0.7, name: hat}
    - {stain: "-17,25 0,26.4 17,25", width: 5, paint: "#b01c30", within: hat}
    - {form: "-29,28 -18,32 0,33.4 18,32 29,28", width: [2, 4, 4.4, 4, 2], paint: cloth, gloss: 0.7}
  front:
    - {use: players-darn, at: [-33, 102], tilt: -30}
    - {use: players-footlights}

jealous-queen:
  backdrop: "#3c3868"
  pose: {turn: -8, tilt: -3, gaze: [0.8, 0]}
  colours: {skin: "#e4e0c8", blush: "#b06088", hair: "#c8c4d8", brow: hair, eye: "#38a050", lip: "#a01030", cloth: "#b08828", trim: "#e0b040", canvas: "#e8dcc0", sleeve: cloth}
  behind:
    - {use: players-curtains}
    - {form: "0,0! 23,3! 25,34! 43,38! 38,84! 50,92! 56,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
    - {form: "0,60! 22,40! 39,42! 33,78! 14,94! 0,94!", half: true, paint: "#186048", texture: cloth, depth: 0.3, name: ruff}
    - {stain: "10,88 25,42", to: "16,90 37,62", count: 4, both: true, width: 0.8, paint: trim, within: ruff}
  nape:
    - {form: "0,18 16,22 22,44 19,70 10,84 0,86", half: true, paint: hair, gloss: 0.5}
  body:
    - {use: neck, size: [0.72, 1]}
    - {use: robe, size: [0.95, 1]}
    - {use: stud, along: "-12,86 0,98 12,86", copies: 7, size: 1.7}
  head:
    - {use: head-heart}
    - {stain: "4,46 10,43.4 17,42", both: true, width: [2, 5, 0], paint: "#308860", alpha: 0.75, soft: 0.5}
    - {use: eye-almond, at: [8.6, 48], tilt: -10, size: 1.15, both: true}
    - {flat: "3,43 10,37.6 16,39", both: true, width: [0.6, 1.4, 0], paint: "#302438"}
    - {use: nose-straight, at: [0, 58], size: 0.8}
    - {use: mouth-calm, at: [0, 66], size: 0.95}
    - {use: hair-parted}
    - {use: ringlet, at: [20, 46], both: true}
    - {form: "0,3! 5,16! 11,7! 13,18! 20,9! 17,28! 0,26", half: true, paint: trim, metal: 0.7, gloss: 0.8, depth: 0.3}
    - {form: "0,20 ~ 2.2,3", paint: "#30c060", gloss: 1.2}
  front:
    - {use: fist, at: [-27, 106], size: 0.8}
    - {form: "-27,85 -21,83.4 -17,90 -21,99 -27,100 -33,99 -37,90 -33,83.4", paint: "#d81828", gloss: 1.2}
    - {form: "-27,85 -26,79", width: 1.1, paint: "#40280c"}
    - {form: "-26,81! -21,77 -17,78! -21,82", paint: "#489030"}
    - {use: players-darn, at: [30, 104], tilt: 50}
    - {use: players-footlights}

sheeted-ghost:
  backdrop: "#24485c"
  rim: "#c0fff0"
  colours: {sheet: "#dce8e8", canvas: "#c8b890"}
  behind:
    - {use: players-curtains}
    - {flat: "0,-6 0,16", width: 0.8, paint: "#c8b890"}
    - {form: "0,11! 18,15! 28,40! 30,58! 44,44! 53,56! 46,92! 50,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
  body:
    - {form: "20,74 34,66 43,50! 48,58 41,88 30,104", both: true, paint: sheet*0.85, texture: cloth}
    - {form: "0,16 15,20 23,40 25,70 36,100 44,126! 0,126!", half: true, paint: sheet, texture: cloth, name: sheet}
    - {swell: "6,82 7,104 8,126", to: "21,60 27,96 37,126", count: 3, wild: 2, both: true, width: [0, 3, 6], soft: 1, depth: -3, within: sheet}
    - {stain: "-44,113 0,109 44,113", to: "-44,118 0,114 44,118", count: 2, width: 1.8, paint: "#4878b8", within: sheet}
    - {form: "0,0 ~ 4,2.4", along: "-40,72 -20,94 6,100 28,88 42,68", copies: 16, follow: true, width: 1.4, paint: "#606870", metal: 0.8, gloss: 0.8}
  head:
    - {flat: "3.6,43! 9,41 15,49 12,55 5,53", both: true, paint: "#0c141c", soft: 0.3}
    - {glow: "9,49 ~ 1.6,1.8", both: true, paint: "#60f0c0", soft: 0.6}
    - {flat: "0,60 4.6,63 6,76 0,79", half: true, paint: "#0c141c", soft: 0.3}
    - {swell: "2,37 9,36.4 17,43", both: true, width: [2, 3, 0], soft: 0.8, depth: 2}
    - {use: players-darn, at: [-9, 28], tilt: -20}
  front:
    - {use: players-footlights}

pasteboard-wolf:
  backdrop: "#486c38"
  colours: {fur: "#6c7484", canvas: "#e8dcc0", trim: "#e0b040"}
  behind:
    - {use: players-curtains}
    - {form: "0,22! 12,20! 29,2! 34,34! 42,56! 36,62! 41,76! 34,82! 46,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
  body:
    - {form: "0,70! 28,76! 34,96! 31,98! 41,126! 0,126!", half: true, paint: fur*0.75, texture: hide, depth: 0.3}
    - {form: "0,84! 17,88! 12,100! 15,102! 7,114! 0,124!", half: true, paint: "#c8ccd0", depth: 0.2}
  head:
    - {form: "9,28! 27,8! 30,38!", both: true, paint: fur*0.85, depth: 0.3}
    - {flat: "16,28! 25.6,16! 27,34!", both: true, paint: "#b05860"}
    - {form: "0,25 16,27! 29,37! 37,55! 30,58! 36,73! 20,76! 0,80", half: true, paint: fur, texture: hide, depth: 0.35, name: face}
    - {stain: "0,0 0.6,5", over: "0,46 ~ 32,20", copies: 44, sway: 20, width: [1, 0], paint: fur*0.5, within: face}
    - {form: "0,66! 17,66! 13,88 0,93", half: true, paint: fur*0.9, depth: 0.3}
    - {flat: "0,66! 14,66! 10,85 0,88.6", half: true, paint: "#601018"}
    - {form: "0,74 1,84 3,96", width: [8, 9, 6], paint: "#e05868", gloss: 0.6, depth: 0.3}
    - {use: fang, along: "-12,68 0,70 12,68", copies: 6, size: 1.4}
    - {form: "0,42 7,46 15,62 15,68! 0,71", half: true, paint: "#c0c4cc", depth: 0.5}
    - {form: "0,57 6.4,58 4,64 0,66", half: true, paint: "#14141c", gloss: 1}
    - {flat: "6,49! 13,42 22,41! 19,50 12,52", both: true, paint: "#f8d030"}
    - {flat: "14,46.6 ~ 1.6,3.4", both: true, paint: "#100c0c"}
    - {form: "4,47 13,40 25,37", both: true, width: [1.6, 3.6, 0], paint: "#242430"}
    - {use: stud, at: [19, 69], size: 2.2, both: true}
  front:
    - {flat: "-9,89 -15,100 -12,108 -22,114", width: 0.8, paint: "#f0e4c4"}
    - {use: players-darn, at: [26, 104], tilt: 60}
    - {use: players-footlights}

canvas-dragon:
  backdrop: "#a05838"
  colours: {scale: "#389858", belly: "#e8c858", canvas: "#e8dcc0"}
  behind:
    - {use: players-curtains}
    - {form: "-42,56! -38,36! -14,26! 0,4! 30,4! 30,30! 50,40! 52,126! -12,126! -6,84! -36,82!", paint: canvas, texture: cloth, depth: 0.05}
    - {form: "-4,3! 0,-11! 5,3!", along: "16,32 32,48 40,76 44,112", copies: 7, follow: true, paint: "#d03830", depth: 0.2}
  body:
    - {form: "10,46 22,70 22,100 18,132", width: [30, 32, 38, 50], paint: scale, depth: 0.4, name: neck}
    - {stain: "-3,0 0,2.6 3,0", over: "26,88 ~ 16,38", copies: 60, width: 0.7, paint: scale*0.45, within: neck}
    - {stain: "4,66 6,96 -2,128", width: 14, paint: belly, within: neck}
    - {stain: "-7,0 7,1", along: "5,76 5,98 -1,122", copies: 8, width: 0.7, paint: belly*0.5, within: neck}
    - {use: players-darn, along: "4,102 38,98", copies: 4, size: 1.1}
  head:
    - {form: "4,34 10,20 6,8", to: "14,36 23,24 25,9", count: 2, width: [7, 4.4, 0], paint: "#f0e4c0", gloss: 0.4}
    - {flat: "4,54! -34,56! -28,74! 4,68!", paint: "#601018"}
    - {form: "10,58 2,66 -30,72! -31,78 -10,79 12,72", paint: scale*0.85, depth: 0.4}
    - {use: fang, along: "-27,73 -4,68", copies: 5, tilt: 180}
    - {use: fang, along: "-32,57 -4,58", copies: 6, size: 1.2}
    - {form: "-37,56! -37,44 -28,40 -18,43 -8,32 8,30 22,40 22,56 10,62 -4,58", paint: scale*1.1, depth: 0.45, name: face}
    - {stain: "0,0 ~ 1.6,1.2", over: "8,50 ~ 14,9", copies: 14, paint: belly, alpha: 0.7, within: face}
    - {flat: "-30,46 ~ 2.4,1.7", paint: "#102014"}
    - {form: "-2,43 ~ 7,6.4", paint: "#fcf4d8", gloss: 0.8}
    - {flat: "-4,44 ~ 2.4,3.6", paint: "#180c0c"}
    - {form: "-11,40 -3,35.6 8,34", width: [1.6, 4.4, 0], paint: scale*0.55}
  front:
    - {hair: "-14,64 -30,64 -52,56", to: "-14,66 -34,72 -48,96", count: 7, wild: 3, width: [1, 5, 6, 0], paint: "#f86820"}
    - {hair: "-14,65 -28,66 -44,64", to: "-14,66 -30,70 -40,82", count: 3, wild: 2, width: [1, 3.4, 0], paint: "#ffd848"}
    - {use: players-footlights}

demon-king:
  backdrop: "#287058"
  rim: "#ffd070"
  pose: {tilt: 3, size: 1.04}
  colours: {skin: "#d84430", blush: "#801828", hair: "#18101c", brow: hair, eye: "#f8d028", lip: "#501020", cloth: "#241428", trim: "#e8b838", canvas: "#e8dcc0"}
  behind:
    - {use: players-curtains}
    - {form: "0,6! 18,8! 30,0! 36,26! 54,24! 56,126! 0,126!", half: true, paint: canvas, texture: cloth, depth: 0.05}
    - {form: "14,84! 28,44 50,28! 47,48 52,64! 45,70 49,88! 36,92", both: true, paint: "#501c50", depth: 0.2, name: wing}
    - {stain: "18,82 30,48 49,30", to: "22,86 36,82 48,87", count: 3, both: true, width: [1.4, 0.5], paint: trim, within: wing}
  body:
    - {use: neck, size: [1.15, 1]}
    - {use: robe}
    - {form: "0,104! 6,94! 12,80! 30,86! 24,93! 27,101! 17,101! 15,111! 7,107! 0,118!", half: true, paint: trim, metal: 0.7, gloss: 0.8, depth: 0.2}
  head:
    - {use: ear-pointed, at: [18, 51], both: true}
    - {use: head-long}
    - {form: "11,30 22,22 27,12 25,4", both: true, width: [8, 6.4, 3.6, 0], paint: "#f0e0b8", gloss: 0.5}
    - {stain: "8.6,47 ~ 6.4,4", both: true, paint: "#200818", alpha: 0.75, soft: 0.7}
    - {use: eye-almond, at: [8.4, 48], tilt: -14, size: 1.2, both: true}
    - {form: "2,45.4 10,40 18,33", both: true, width: [2, 3, 0], paint: hair}
    - {use: nose-hooked, at: [0, 57.6]}
    - {flat: "0,65.4 7,64.4 12,61! 8,70 0,72.6", half: true, paint: "#280810"}
    - {flat: "0,65.6 7,64.6 11,62! 8,66.6 0,68.2", half: true, paint: "#f8f0d8"}
    - {use: fang, at: [6, 65], size: 0.8, both: true}
    - {form: "-5,75! 5,75! 2,84 4,91! -3,84", paint: hair, gloss: 0.5}
    - {form: "0,19 12,22 17,32 17,42! 12,30 6,29 0,36!", half: true, paint: hair, gloss: 0.6}
    - {form: "0,8! 4,16! 10,11! 11,25! 0,24", half: true, paint: trim, metal: 0.7, gloss: 0.8, depth: 0.3}
  front:
    - {use: players-darn, at: [35, 104], tilt: 50}
    - {use: players-footlights}
