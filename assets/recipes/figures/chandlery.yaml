salamander:
  backdrop: "#38182c"
  rim: "#ffb050"
  colours: {hide: "#d84818", crust: "#2c1c20", belly: "#f8b838", lava: "#ff9020"}
  behind:
    - {glow: "0,118 ~ 60,26", paint: "#a02804", soft: 10}
    - {glow: "0,50 ~ 34,30", paint: "#300800", soft: 8}
    - {glow: "0,0 ~ 0.4,0.6", over: "0,50 ~ 54,56", copies: 60, vary: 0.7, sway: 40, paint: lava}
    - {use: furnace-flame, at: [-39, 78], size: 0.9, tilt: -6}
    - {form: "10,112 -20,108 -40,98 -44,86 -39,76", width: [18, 13, 8, 4, 1], paint: hide*0.8, texture: hide, gloss: 0.7, name: tail}
    - {stain: "0,0 ~ 2.6,3.4", along: "-10,106 -24,103 -38,95 -43,85", copies: 8, grow: 0.4, paint: crust, ragged: 0.4, within: tail}
  body:
    - {use: furnace-flame, along: "2,32 20,34 34,50 39,72 40,94", copies: 9, follow: true, size: 1.35, grow: 0.6, tilt: -18, vary: 0.12}
    - {form: "2,84 -12,90 -17,104", width: [13, 10, 7], paint: hide*0.75, texture: hide, gloss: 0.7}
    - {form: "0,34 20,34 34,50 39,74 42,100 34,120 4,120 -4,100 2,80 -2,62", paint: hide, texture: hide, gloss: 0.7, name: trunk}
    - {stain: "2,60 7,80 3,100 10,120", width: [16, 16, 20], paint: belly, soft: 1.2, within: trunk}
    - {swell: "-4,68 6,72 15,69", to: "-6,108 4,113 17,111", count: 9, width: [1, 1, 0], soft: 0.3, depth: -1.2, within: trunk}
    - {flat: "18,34 29,48 34,72 38,104", width: 15, paint: lava, soft: 0.8, within: trunk}
    - {form: "-3.6,-3! 2,-4! 4.4,0! 2.6,4! -3.4,3.4!", along: "19,36 31,50 36,72 39,104", copies: 10, sway: 40, paint: crust, texture: hide, gloss: 0.6, cast: 0, ink: 0.2}
    - {form: "-3,-2.6! 1.6,-3.2! 3.4,0! 2,3! -2.8,2.8!", along: "16,42 24,52 28.6,72 31,100", copies: 10, sway: 40, paint: crust, texture: hide, gloss: 0.6, cast: 0, ink: 0.2}
    - {form: "22,82 30,84 37,96 33,103 27,109! 20,106! 25,97! 19,90", paint: hide, texture: hide, gloss: 0.7, name: leg}
    - {stain: "0,0 ~ 1.6,1.4", over: "28,93 ~ 7,10", copies: 9, vary: 0.4, paint: crust, within: leg}
  head:
    - {form: "-32,67 -26,64 -6,56 14,52 17,62 4,73 -14,77 -28,74", paint: belly*0.9, texture: hide, gloss: 0.6}
    - {flat: "-34,54! 10,52! 2,62 -14,69 -30,68! -25,61", paint: "#701008", name: maw}
    - {glow: "-6,60 ~ 14,5", paint: "#ffb020", soft: 2.4, within: maw}
    - {flat: "0,60 -14,66 -28,64 -35,69 -35,80 -34,100", width: [4, 4.6, 3.6, 2.6, 1, 1.6], paint: "#ffd050", soft: 0.15}
    - {glow: "-20,66 -33,68 -34,100", width: 5, paint: "#702000", soft: 2}
    - {use: fang, along: "-27,69 -14,69.6 0,64", copies: 8, size: [0.8, -0.6], grow: 0.7}
    - {use: fang, along: "-33,54 -20,57 4,54", copies: 10, size: [0.85, 0.75], grow: 0.6}
    - {form: "-21,38 -16,30 -7,25! -7,35", paint: crust*1.3, texture: hide, gloss: 0.7}
    - {form: "-38,49 -32,40 -16,33 2,29 17,34 22,46 18,56 11,52! 0,56 -18,57.6 -33,56", paint: hide*1.08, texture: hide, gloss: 0.8, name: skull}
    - {stain: "-38,53 -18,56 0,54 12,50", width: 5, paint: belly, soft: 1.2, within: skull}
    - {flat: "-27,40 -12,34 4,31 18,37", width: [3, 10, 12, 12], paint: lava, soft: 0.6, within: skull}
    - {form: "-3,-2.4! 1.6,-3! 3.6,0! 2,3! -2.8,2.6!", along: "-28,40 -12,34 4,31 17,36", copies: 9, size: 0.6, grow: 2.2, sway: 40, paint: crust, texture: hide, gloss: 0.6, cast: 0, ink: 0.2}
    - {stain: "0,0 ~ 1.1,0.9", over: "-12,47 ~ 22,5", copies: 20, vary: 0.6, paint: crust, within: skull}
    - {form: "2,41 ~ 9,8.4", paint: crust*1.2, texture: hide, gloss: 0.7, ink: 0.3}
    - {flat: "-5,43! 0,39.6 9,37! 8,44 2,47", paint: "#ffe050"}
    - {glow: "2,43 ~ 5,3", paint: "#504010", soft: 1.4}
    - {flat: "2,38.6! 3.2,42.6 2,46.8! 0.8,42.6", paint: "#180808"}
    - {form: "-8,43 0,37.6 12,33", width: [0, 4.4, 1], paint: hide, texture: hide, gloss: 0.7}
    - {flat: "-32,46.6 -29,45.4", to: "-36,47 -35,45.6", width: [0.6, 1.6], paint: "#200808"}
    - {mist: "-32,44 -37,36 -33,27 -38,16", width: [1, 3, 6, 1], paint: "#b08078", soft: 1, alpha: 0.45}
  front:
    - {flat: "-56,108 -30,104 0,110 30,110 56,106 56,126! -56,126!", paint: "#ff7818", ragged: 0.6, soft: 0.4}
    - {glow: "-46,110 -30,108 0,114 40,114", width: 4, paint: "#80a030", soft: 1.6}
    - {form: "-5,-1! 0,-2! 6,-0.6! 3,1.6! -3,1.6!", over: "0,116 ~ 56,5", copies: 22, vary: 0.5, sway: 10, paint: crust, texture: hide, cast: 0}
    - {use: salamander-foot, at: [-17, 102], size: 0.85}
    - {use: salamander-foot, at: [23, 105]}

stoker:
  backdrop: "#5c2814"
  rim: "#ffc060"
  pose: {turn: 10, tilt: 3, size: 1.02}
  colours: {skin: "#c8a494", blush: "#c04834", iron: "#505460", trim: "#a88040", soot: "#1c1414", sleeve: skin*0.8}
  behind:
    - {flat: "0,48 ~ 42,42", paint: "#f88818", name: furnace}
    - {glow: "0,48 ~ 31,31", paint: "#408038", soft: 5, within: furnace}
    - {flat: "-30,84 -38,56 -31,34 -34,20", to: "30,84 37,56 30,34 33,16", count: 9, wild: 4, width: [9, 6, 0], paint: "#fff0a0", alpha: 0.6, soft: 0.5, within: furnace}
    - {form: "-4,-5! 4,-5! 3.4,5! -3.4,5!", along: "-43,66 -43,30 -24,7 0,1 24,7 43,30 43,66", copies: 21, follow: true, paint: "#683024", texture: hide, depth: 0.5}
  body:
    - {form: "0,50 20,54 32,66 50,72 60,92 60,126! 0,126!", half: true, paint: skin*0.9, gloss: 0.5, texture: hide, name: chest}
    - {swell: "44,84 ~ 11,12", both: true, soft: 2, depth: 3, within: chest}
    - {swell: "30,72 32,90 36,110", width: [1, 3, 2], both: true, soft: 0.8, depth: -2, within: chest}
    - {stain: "0,0 ~ 5,3", over: "0,84 ~ 54,20", copies: 18, vary: 0.6, sway: 60, paint: soot, alpha: 0.45, ragged: 1.4, soft: 0.7, within: chest}
    - {form: "22,58 21,76 19,94", width: 6, both: true, paint: "#3c2820", texture: hide, depth: 0.5}
    - {form: "0,89 24,87! 30,126! 0,126!", half: true, paint: "#30282c", texture: hide, gloss: 0.3, depth: 0.5}
    - {use: stud, at: [19.4, 90], size: 1.8, both: true}
  head:
    - {use: ear, at: [22, 51], size: 0.85, both: true, lift: -5}
    - {form: "0,22 12,24 19.6,34 21,46 25,60 23,73 13,81 0,82.6", half: true, paint: skin, depth: 0.8, gloss: 0.55, name: face}
    - {use: face-planes}
    - {use: wrinkles}
    - {stain: "-16,30 -4,27", to: "-17,36 -6,33", count: 3, width: [0, 2, 0], paint: soot, alpha: 0.5, ragged: 0.4, within: face}
    - {use: nose-broken, at: [0, 58], size: [1.35, 0.95]}
    - {form: "0,53! 7,58 24,55! 26,68 17,82 0,87", half: true, paint: iron, metal: 0.5, gloss: 0.6, texture: hide, lift: 2}
    - {flat: "0,63 14,64! 12,77! 0,80", half: true, paint: "#601008", name: grate, lift: 3}
    - {glow: "0,76 ~ 11,6", paint: "#ff9820", soft: 2, within: grate, lift: 3}
    - {form: "-13.6,64 -12,77", to: "13.6,64 12,77", count: 6, size: [1, 1.2], at: [0, -13.4], width: 2.4, paint: iron*1.2, metal: 0.5, gloss: 0.7, lift: 3}
    - {form: "-15,63.6 0,62.4 15,63.6", to: "-13,78.4 0,80.4 13,78.4", width: 2.6, paint: iron*1.3, metal: 0.5, gloss: 0.7, lift: 3}
    - {use: stud, along: "21,59 21.6,68 16,78", copies: 4, both: true, size: 1.1, lift: 2}
    - {form: "-22,46 0,47 22,46", width: 5, paint: "#2c2020", texture: hide}
    - {flat: "10,47.4 ~ 6.4,6.2", both: true, paint: "#a81c08", lift: 2}
    - {glow: "10,49.6 ~ 3.4,2.4", both: true, paint: "#ffb030", soft: 1.2, lift: 2}
    - {form: "10,47.4 ~ 7,6.8", width: 2.4, both: true, paint: trim, metal: 0.8, gloss: 0.9, lift: 2}
    - {form: "2,44.6! 5,39 12,37 20,38! 19,41.4!", both: true, paint: "#4c4444", metal: 0.6, gloss: 0.6, lift: 3}
    - {flat: "-3.6,0.6 -3,-1.6", width: [0.4, 1], along: "-10,47.4 10,47.4", copies: 2, paint: "#ffffff", alpha: 0.8, lift: 2}
    - {use: drip, along: "12,25 16,28", copies: 2, size: 0.6, colours: {fog: "#ffd8a8"}}
  front:
    - {form: "-8,104 56,98", width: 5, paint: "#7c5430", texture: hide}
    - {form: "-2,103.6 14,102", width: [9, 6], paint: "#585860", metal: 0.7, gloss: 0.7}
    - {form: "-49,100! -38,90! -4,92! 2,104! -6,114! -42,115!", paint: "#48444c", metal: 0.6, gloss: 0.6, depth: -0.6}
    - {use: furnace-flame, along: "-40,97 -26,90 -11,96", copies: 5, vary: 0.25, sway: 10, size: [1, 0.95]}
    - {use: furnace-coal, over: "-24,99 ~ 19,8", copies: 30, vary: 0.25, sway: 180}
    - {form: "-50,101! -40,107! -8,107! 2,102! -4,115! -42,116!", paint: "#68646c", metal: 0.7, gloss: 0.7, texture: hide, depth: 0.5}
    - {glow: "-49,101 -40,107! -8,107! 1,102.6", width: 1.2, paint: "#e05010", soft: 0.6}
    - {form: "36,104 44,126", width: [14, 19], paint: skin*0.85, texture: hide}
    - {form: "33,102 ~ 10,8", paint: "#6c482c", texture: hide}
    - {form: "0,-6 0.6,0 0,5", width: [4, 5, 4], along: "26.6,101 39.6,99.6", copies: 4, paint: "#845834", texture: hide}
    - {glow: "0,0 ~ 0.4,0.5", over: "-28,74 ~ 18,18", copies: 16, vary: 0.6, paint: "#ffb040"}

gilt-knight:
  backdrop: "#1c3ca0"
  rim: "#d0e4ff"
  pose: {turn: -13, size: 1.06}
  colours: {gold: "#e8b040", trim: "#f8dc88", plume: "#f0ece4", wax: "#f4ecd4", cloth: "#a02028"}
  behind:
    - {form: "38,126 41,22", width: 2.8, paint: "#48281c"}
    - {form: "0,-2! 3.4,12 1.6,18! 7,16! 6,21 1.6,24! 1.6,28! 0,28!", half: true, at: [41, 2], tilt: 2, paint: trim, metal: 0.9, gloss: 1}
    - {hair: "41,30 39,37 38,46", to: "41,30 44,37 45,46", count: 5, width: [2, 3, 0], paint: cloth}
  nape:
    - {hair: "0,22 -8,13 -22,19 -28,40", to: "2,20 -4,2 -28,3 -44,24", count: 16, wild: 2.4, width: [2, 6, 7, 0], paint: plume}
    - {hair: "0,22 2,10 -4,3 -16,4", to: "1,22 8,10 4,1 -8,0", count: 5, wild: 1, width: [2, 5, 4, 0], paint: plume}
  body:
    - {form: "0,66 26,72 46,88 54,126! 0,126!", half: true, paint: gold*0.5, texture: mail, metal: 0.5}
    - {form: "0,82 22,80 31,98 30,126! 0,126!", half: true, paint: gold, metal: 0.85, gloss: 0.9, name: cuirass}
    - {swell: "0,90 0,126", to: "24,88 12,126", count: 4, both: true, width: 1, soft: 0.3, depth: -1, within: cuirass}
    - {form: "30,96! 42,92 53,96 57,114! 43,108 32,111!", both: true, paint: gold*0.8, metal: 0.85, gloss: 0.9}
    - {form: "22,76! 35,71 48,78 56,101! 42,97 28,100! 26,88", both: true, paint: gold, metal: 0.85, gloss: 1}
    - {form: "24,88! 22,74 25,62! 30,74 29,90!", both: true, paint: trim, metal: 0.85, gloss: 1}
    - {form: "28,100! 42,97 56,101", width: 2.4, both: true, paint: trim, metal: 0.85, gloss: 1}
    - {form: "0,70 17,70 21,84! 0,93!", half: true, paint: gold*0.85, metal: 0.85, gloss: 0.9}
    - {use: stud, along: "-18,83 0,90! 18,83", copies: 9}
  head:
    - {form: "18,52! 19,38 24,28 31,19! 31,29! 35,27! 32,38! 35,38! 28,48", both: true, paint: trim, metal: 0.8, gloss: 1, depth: 0.6, lift: -4, name: wing}
    - {swell: "20,48 24,36 30,24", to: "22,50 28,45 33,39", count: 3, both: true, width: 0.8, soft: 0.2, depth: -1, lift: -4}
    - {form: "0,16! 11,21 19,32 21,48 20,66 13,77 0,80", half: true, paint: gold, metal: 0.85, gloss: 1, name: helm}
    - {swell: "3,21 6,40", to: "12,25 17,41", count: 3, both: true, width: [0.4, 1.2], soft: 0.3, depth: -1, within: helm}
    - {flat: "0,44 19,41! 19,52! 0,56!", half: true, paint: "#0c0810"}
    - {glow: "4,49.6 9,48.6 13,47", width: [0.6, 2.2, 0], both: true, paint: "#a8e0ff", soft: 0.35}
    - {form: "0,53! 21,48.6! 20,62 12,74 0,83!", both: true, paint: gold*1.05, metal: 0.85, gloss: 1, depth: 0.7, lift: 3}
    - {flat: "4.6,59 4,72", to: "15.6,56 14.6,63", count: 4, both: true, width: 1.3, paint: "#24140c", lift: 3}
    - {form: "0,47.6! 21.6,43.6! 22,38! 0,40!", half: true, paint: trim, metal: 0.85, gloss: 1, lift: 2}
    - {form: "0,16 0,44 0,83", width: [1.6, 3, 1.2], paint: trim, metal: 0.85, gloss: 1, cast: 0.4, lift: 4}
    - {form: "0,31! 3.6,39 0,43", half: true, paint: "#d82030", gloss: 1.4, lift: 4}
    - {use: stud, at: [20.4, 47], size: 2.4, both: true}
  front:
    - {form: "0,-4! 10,0 21,-1! 21,20 13,38 0,48!", half: true, at: [-25, 84], tilt: -5, paint: gold, metal: 0.85, gloss: 1, depth: 0.6}
    - {form: "0,0! 10,3.4 17.6,2.6! 17.6,20 10.6,36 0,44!", half: true, at: [-25, 84], tilt: -5, paint: cloth, gloss: 0.6, depth: 0.4, cast: 0}
    - {stain: "0,-7 0,-13", width: [1.8, 0], along: "-26,100 -25,98.6 -24,98 -23,98.6 -22,100", copies: 9, follow: true, paint: trim}
    - {use: guild-candle, at: [-23.6, 102], size: 1.15, tilt: -5}
    - {glow: "0,-4! 0.5,-0.5! 4,0! 0.5,0.5! 0,4!", half: true, along: "-12,28 38,76", copies: 2, paint: "#ffffff", soft: 0.15}

lord-chandler:
  backdrop: "#201838"
  rim: "#ffc878"
  pose: {turn: 9, tilt: -2, size: 0.98, gaze: [-0.4, 0.2]}
  colours: {skin: "#dcac8c", blush: "#b85848", eye: "#8c9478", lip: "#a05850", hair: "#484044", brow: "#302828", cloth: "#8c1428", trim: "#e8b448", wax: "#f4e4b8", oil: "#ffb838", sleeve: cloth*0.8}
  behind:
    - {glow: "0,40 ~ 38,38", paint: "#401830", soft: 8}
    - {flat: "0,-22 0,-62", width: [0.6, 3], along: "-2,47 -1.6,44 0,43 1.6,44 2,47", copies: 23, follow: true, paint: "#f0a038", alpha: 0.22, soft: 0.3}
    - {form: "0,48 ~ 45,45", width: 1.5, paint: trim, metal: 0.8, gloss: 0.8}
    - {form: "0,48 ~ 33,33", width: 1, paint: trim, metal: 0.8, gloss: 0.8}
    - {use: guild-jar, along: "37.6,60 38,39 26,19", copies: 5, both: true, size: 0.95}
  body:
    - {form: "0,70 24,72 44,82 54,102 57,126! 0,126!", half: true, paint: cloth, texture: cloth, gloss: 0.3, name: robe}
    - {stain: "0,-2.4! 1.3,0.6 0,1.8 -1.3,0.6", over: "42,104 ~ 12,20", copies: 16, both: true, paint: trim*0.8, within: robe}
    - {swell: "34,88 36,106 35,126", to: "44,88 48,106 50,126", width: [0, 3, 5], both: true, soft: 1, depth: -2.4, within: robe}
    - {form: "0,80! 14,80! 14,126! 0,126!", half: true, paint: "#241820", texture: cloth}
    - {form: "12,76 30,73 42,80 34,94 24,110 22,126! 10,126! 11,100", both: true, paint: "#e8e0d4", texture: hide, ragged: 0.45, ink: 0.3}
    - {stain: "0,-1.6! 0.9,1.6! 0,0.8! -0.9,1.6!", along: "35,81 28,92 18,106 16,120", copies: 7, both: true, paint: "#181014"}
    - {use: stud, along: "-31,80 -20,97 0,105 20,97 31,80", copies: 17, size: 2.2}
    - {form: "0,0 ~ 1,1", along: "-31,80 -20,97 0,105 20,97 31,80", copies: 9, paint: "#c82030", gloss: 1.4, cast: 0}
    - {use: stud, at: [0, 111], size: 6.4}
    - {form: "0,106.4! 2.8,112 0,115 -2.8,112", paint: "#d82830", gloss: 1.4}
    - {form: "0,73 ~ 27,14", paint: "#b8ac98", texture: cloth}
    - {form: "0,72 -14,68 -28,67", to: "0,72 -14,76 -26,80", count: 4, both: true, width: [1, 3.4, 5], paint: "#f4f0e4", ink: 0.3, cast: 0.4}
    - {form: "0,72 -12,78 -22,84", to: "0,72 -1,82 -2,90", count: 6, both: true, width: [1, 3.4, 5], paint: "#f4f0e4", ink: 0.3, cast: 0.4}
  nape:
    - {form: "0,28 19,30 25,46 24,68 0,70", half: true, paint: "#403c48"}
    - {use: ringlet, along: "18,34 22,48 22,62", copies: 6, both: true, size: 1.15, sway: 20, colours: {hair: "#88848c"}}
    - {use: ringlet, along: "16,42 18,54 16,66", copies: 5, both: true, sway: 30, colours: {hair: "#706c78"}}
  head:
    - {use: head-gaunt, size: [1.1, 0.98], at: [0, 1]}
    - {use: wrinkles}
    - {use: smile-lines, at: [0, 2], size: [0.95, 1]}
    - {stain: "9,49 ~ 5.6,4", both: true, paint: "#583040", alpha: 0.45, soft: 1}
    - {use: eye-hooded, at: [-8.8, 48], size: [-1.05, 1], tilt: 4}
    - {use: brow-arched, at: [-8.8, 48.6], tilt: 14, size: [-1.1, 1.3]}
    # The wax of his crown has already taken one side of his face.
    - {form: "-2,30! 20,30! 20.6,50 19.6,62 18,72 16,70 15.4,62 13.6,60 12.6,66 10.6,65 10,57 6.6,55 4,50 3.6,42 1,39 -0.6,43 -2.4,40", paint: wax, gloss: 0.9, depth: 0.6, ink: 0.3, cast: 0.6, name: mask}
    - {swell: "6,34 5.6,44", to: "18,34 18,66", count: 4, wild: 1, width: [1, 1.6, 2.4], soft: 0.4, depth: 1, within: mask}
    - {stain: "10,48 ~ 5.4,4", paint: "#a04810", soft: 1, within: mask}
    - {flat: "5,49.4! 8,46.4 15,45.4! 13,49.6 9,50.6", paint: "#301008"}
    - {flat: "9.6,48.2 ~ 1.9,1.9", paint: "#ffd050", soft: 0.2}
    - {glow: "9.6,48 ~ 3,2.4", paint: "#a04808", soft: 1.2}
    - {use: mouth-calm, at: [0, 67.6], size: [0.9, 0.75], tilt: 2}
    - {hair: "0,71 0,80 0,90", to: "5,72.6 3.6,80 0.6,88", count: 7, both: true, width: [0, 3, 2, 0], paint: hair, lift: 2}
    - {hair: "0,72 0,80 0,89", width: [1, 2, 0], paint: "#c8c4c4", lift: 2}
    - {use: nose-hooked, at: [0, 59], size: [0.9, 1]}
    - {hair: "0.4,64.4 6,66 11,65.4 14,61", to: "0.6,63.4 6,64 10.6,64.6 13.6,61", count: 3, both: true, width: [1.4, 2.4, 1.4, 0], paint: hair*0.8, gloss: 0.4, lift: 2}
    - {shade: "-20,28 20,28 20,39 -20,39", soft: 1, alpha: 0.5, within: face}
    - {form: "0,17 13,20 19,32! 0,32!", half: true, paint: cloth, texture: cloth}
    - {use: guild-candle, at: [19.6, 19], size: 0.85, tilt: 12, both: true}
    - {use: guild-candle, at: [10.4, 13.6], tilt: 5, both: true}
    - {use: guild-candle, at: [0, 10], size: 1.15}
    - {form: "0,21! 5,28! 10,23! 15,29! 22,24! 20,37! 0,35", half: true, paint: trim, metal: 0.85, gloss: 1, depth: 0.7}
    - {form: "-20.4,36.6 0,34.4 20.4,36.6", width: 2.4, paint: trim*1.1, metal: 0.85, gloss: 1}
    - {form: "0,0 ~ 1.5,1.9", along: "-17,32.4 0,30 17,32.4", copies: 5, paint: "#c81830", gloss: 1.4, cast: 0.3}
    - {form: "12,26 12.6,34 12.4,41", to: "18.6,27 19.4,36 19,46", width: [2.4, 1.4, 2], paint: wax, gloss: 0.9, ink: 0.2, cast: 0.4}
  front:
    - {form: "-34,126 -38,84", width: 2.8, paint: trim, metal: 0.85, gloss: 1}
    - {use: furnace-flame, at: [-38.6, 82], size: [1.3, 1.15], tilt: -4}
    - {form: "0,0! 7.6,0! 5,5 1.6,7.6 3,10 0,11", half: true, at: [-38.4, 80], tilt: -5, paint: trim, metal: 0.85, gloss: 1}
    - {use: fist, at: [-35, 104], size: 0.95, tilt: -5}
    - {form: "-34,101 ~ 1.6,1.8", paint: "#30a870", gloss: 1.4}
    - {use: guild-jar, at: [35, 99], size: 2.1, tilt: 8}
    - {form: "42,112 46,126", width: [11, 14], paint: sleeve, texture: cloth}
    - {form: "43,111 35,110.6 28,107 26.6,101", width: [8, 5, 3, 2.2], paint: skin, ink: 0.4}
    - {form: "43,108 43.6,103 41,98.6", to: "41,111 37,108.6 33,107", count: 4, width: [3.6, 3, 2.6], paint: skin, ink: 0.4, cast: 0.3}
    - {form: "38,115 43,115 48,111", width: 3.4, paint: "#e8e0d4", texture: hide, ragged: 0.3}
