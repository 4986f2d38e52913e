weir-rat:
  backdrop: "#9c3030"
  rim: "#ffc8a8"
  pose: {turn: -16, tilt: -7, size: 1.12, gaze: [1.1, 0]}
  colours: {skin: "#cca07c", blush: "#b85040", hair: "#2c2420", brow: hair, eye: "#98a040", lip: "#905448", under: "#d4ccb4", stripe: "#24406c", trim: "#d8a848"}
  behind:
    - {form: "-33,126 -40,28", width: [4, 3.2], paint: "#54402c", texture: hide}
    - {form: "-39.6,34 -40.6,20 -41.6,4", width: [4.2, 3.4, 0], paint: "#a8acb0", metal: 0.8, gloss: 0.9}
    - {form: "-40,24 -35,16 -29,17 -29,26", width: [3.6, 3.2, 2.4, 0], paint: "#a8acb0", metal: 0.8, gloss: 0.9}
  nape:
    - {hair: "10,34 15,54 12,76", to: "15,32 22,50 25,70", count: 7, wild: 2.6, both: true, width: [4, 5, 3, 0], paint: hair, gloss: 0.6}
  body:
    - {use: neck, size: [0.95, 1], at: [3, -2]}
    - {use: weir-jersey, size: [0.94, 1], at: [2, -2]}
    - {form: "16,79! 28,83 40,89! 36,106 41,126! 20,126! 22,104", both: true, at: [2, 0], paint: "#382a24", texture: hide, gloss: 0.4, depth: 0.6}
    - {use: stud, along: "-23,98 -22,116", copies: 3, size: 1.3}
    - {use: weir-pet-rat, at: [38, 88], size: 0.95}
  head:
    - {use: ear, at: [18.6, 50], size: [1.25, 1.15], tilt: 10, both: true, lift: -4}
    - {use: head-gaunt, size: [1.05, 1]}
    - {stain: "0,61 9,60 18,55 15,74 0,82", half: true, paint: "#403c40", alpha: 0.45, soft: 1.2, within: face}
    - {stain: "0,0 ~ 0.2,0.4", over: "0,70 ~ 15,10", copies: 90, paint: hair, alpha: 0.6, within: face}
    - {stain: "-8.6,48.6 ~ 5.6,3.6", paint: "#50282c", alpha: 0.5, soft: 1}
    - {use: eye-stern, at: [-8.6, 48], size: [-1.15, 1.25], tilt: 8}
    - {use: brow-bushy, at: [-8.4, 48], size: [-0.9, 0.8], tilt: 18}
    - {stain: "6,38 11,52 13,61", width: [0, 1.6, 0], paint: "#a84844"}
    - {form: "-12,35 4,44 12,47 19,47", width: 1.3, paint: "#201a1c", cast: 0.3}
    - {form: "3.4,44! 14.6,45! 14,51.6 9,54.4 4.4,51", paint: "#2c2428", texture: hide, gloss: 0.5}
    - {flat: "-11,63! -5,63 0,63.6 6,62.6 12,61.6! 8,70 0,72 -7,70", paint: "#280c10", name: mouth, lift: 1}
    - {form: "-1.1,-2! 1.1,-2! 1,1.6! -1,1.6!", along: "-7,69.6 0,71 8,69.4", copies: 7, vary: 0.1, paint: "#d8c890", ink: 0.4, cast: 0, within: mouth, lift: 1}
    - {form: "-11,63 -7,70.6 0,72.8 8,70.6 12,61.6", width: [0.4, 1.4, 2, 1.4, 0.4], paint: lip, ink: 0.2, cast: 0.3, lift: 1}
    - {form: "-18,64.6! 18,64! 27,62.6 35,58! 29,67 18,69.6 -18,69.4!", paint: "#c8d4dc", metal: 0.35, gloss: 1, depth: 0.3, name: blade}
    - {stain: "-18,68.6 18,68.6 28,66 35,58", width: 2.2, paint: "#ffffff", within: blade}
    - {stain: "-16,65.6 22,65", width: [1, 0], paint: "#485460", within: blade}
    - {form: "-19,67 -33,67.6", width: [4.4, 5.2], paint: "#6c4020", texture: hide}
    - {form: "0,-2.6 0.8,2.6", along: "-31,67.5 -22,67.1", copies: 4, width: 1, paint: "#c8b080", ink: 0.3, cast: 0.2}
    - {form: "-18.6,61.6 -18,67 -18.6,72.4", width: [1.6, 2.6, 1.6], paint: trim, metal: 0.8, gloss: 1}
    - {form: "-1.1,-1.4! 1.1,-1.4! 0.9,1.4! -0.9,1.4!", along: "-8.6,64.2 0,64.8 9,63.4", copies: 8, paint: "#d8c890", ink: 0.4, cast: 0.3, lift: 1}
    - {form: "0.1,63! 3,63! 2.8,68! 0.2,68.2!", paint: trim*1.1, metal: 0.4, gloss: 1, ink: 0.4, lift: 2}
    - {form: "-0.1,63! -3,63! -2.8,68! -0.2,68.2!", paint: "#f0e4b8", ink: 0.4, lift: 2}
    - {form: "-11.4,63 -5,62.4 0,63 6,62 12.4,61.2", width: [0.4, 1.6, 1.8, 1.6, 0.4], paint: lip, ink: 0.2, cast: 0.3, lift: 1}
    - {use: nose-hooked, at: [0, 57], size: [0.95, 1], lift: 2}
    - {hair: "2,61 8,59.6 17,56", to: "2,61.4 9,60.6 19,61", count: 3, both: true, width: [0.9, 0.7, 0], paint: hair, lift: 2}
    - {shade: "-20,26 20,26 20,42 0,38 -20,40", soft: 1, alpha: 0.7, within: face}
    - {form: "-19,35! -17,22 -6,14 10,13 24,18 31,30 32,44! 25,33 20,29! 19,37! 0,32", paint: under, texture: cloth, name: cap}
    - {stain: "-22,28 -6,24 10,25 21,31", width: [3.6, 3.6, 2], paint: stripe, within: cap}
    - {stain: "-18,19 -2,16.6 12,20 21,29", width: [4, 3.6, 1], paint: stripe, within: cap}
    - {stain: "20,13 21,21 21,29", to: "35,35 31,37 26,39", count: 3, width: [4.4, 1.6], paint: stripe, within: cap}
    - {form: "-19.6,37 -10,33.4 2,33 12,35 20,39", width: 6, paint: stripe*1.2, texture: cloth, name: cuff}
    - {swell: "0,-3 0,3", along: "-19.6,37 -10,33.4 2,33 12,35 20,39", copies: 20, follow: true, width: 0.6, soft: 0.2, depth: -0.7, within: cuff}
    - {use: weir-fish-hook, at: [32, 44], size: 0.8}
    - {glow: "34,59 ~ 0.9,0.9", paint: "#ffffff", soft: 0.8}

weir-archer:
  backdrop: "#88a8b4"
  rim: "#fff0d0"
  pose: {turn: -14, tilt: 5, size: 1.06, gaze: [-0.6, 0]}
  colours: {skin: "#b47c54", blush: "#b04c38", hair: "#241c1c", brow: hair, eye: "#c89838", under: "#d4ccb4", stripe: "#24406c", cloth: "#24406c", reed: "#748c3c", weed: "#486858", sleeve: "#54402c", trim: "#b0b0a8"}
  behind:
    - {use: bulrush, along: "-46,62 -36,54", copies: 2, sway: 6}
    - {use: bulrush, along: "36,52 48,44", copies: 3, vary: 0.2, sway: 8}
  nape:
    - {hair: "8,28 20,40 20,64", to: "14,24 28,36 36,58", count: 9, wild: 2.4, both: true, width: [3, 6, 0], paint: reed*0.5}
    - {hair: "12,40 17,54 16,70", to: "17,40 22,52 24,64", count: 5, wild: 1.6, both: true, width: [4, 5, 0], paint: hair}
  body:
    - {use: neck, at: [2, -2]}
    - {use: weir-jersey, size: [0.9, 1], at: [5, 0]}
    - {hair: "14,78 26,88 30,106", to: "18,74 38,80 50,96", count: 11, wild: 2.4, width: [3, 5, 0], paint: reed*0.62}
    - {hair: "-6,80 -16,90 -18,106", to: "-8,76 -26,82 -38,98", count: 9, wild: 2.4, width: [3, 5, 0], paint: reed*0.62}
  head:
    - {use: head-heart}
    - {stain: "-20,48 0,48 20,48", width: 8, paint: "#20242c", alpha: 0.4, soft: 0.7, ragged: 0.5, within: face}
    - {use: eye-almond, at: [8.8, 48], size: 1.25, tilt: -7}
    - {use: brow-arched, at: [8.8, 48.6], tilt: -12, size: [1.1, 1.1]}
    - {swell: "-8.8,47.4 ~ 4.6,2.6", soft: 0.6, depth: 1}
    - {stain: "-3.8,49.4 -8,48 -14.6,48.8", width: [0.5, 1.6, 0.4], paint: "#140c10"}
    - {stain: "-13,48.6 -17,46", to: "-13,49 -16.6,52", count: 3, width: [0.6, 0], paint: "#301818"}
    - {use: brow-straight, at: [-8.8, 50.4], size: [-1, 1.1], tilt: 10}
    - {use: nose-straight, at: [0, 58]}
    - {form: "0,52.6 8,55 19.4,53! 17,67 8,79 0,88!", half: true, paint: cloth*1.2, texture: cloth, name: kerchief, lift: 1}
    - {swell: "0,54 0,60", width: [3, 6], soft: 1.2, depth: 2, lift: 4}
    - {swell: "-17,57 0,65 17,57", to: "-12,70 0,80 12,70", count: 3, width: [0, 2.2, 0], soft: 0.6, depth: -1.4, within: kerchief}
    - {stain: "0,0 ~ 0.8,0.8", along: "-17,58 -8,59 0,57 8,59 17,58", copies: 10, paint: under, within: kerchief}
    - {shade: "-22,30 22,30 22,44 0,42 -22,44", soft: 1, alpha: 0.6, within: face}
    # She wears her duck hide, decoy and all.
    - {form: "0,18 15,21 25,36! 0,35", half: true, paint: reed*0.5}
    - {hair: "6,19 20,25 27,50", to: "7,19 22,21 39,36", count: 9, wild: 2, both: true, width: [2, 5, 0], paint: reed*0.85}
    - {hair: "-6,19 -18,26 -24,43", to: "6,19 18,26 24,43", count: 22, wild: 1.1, width: [2, 4.6, 0], paint: reed}
    - {hair: "-6,19 -16,22 -26,29", to: "-2,19 -6,25 -8,35", count: 4, wild: 2, both: true, width: [1, 2.4, 0], paint: "#c8b060"}
    - {form: "-22,23 -12,26.6 0,28 12,26.6 22,23", width: [0.6, 2, 2, 2, 0.6], paint: "#b89860", texture: hide}
    - {use: weir-duck, at: [2, 20], size: 0.95, colours: {plumage: "#a07c58", crest: "#187c50"}}
  front:
    - {flat: "-21,32 30,77! -15,124", width: 0.45, paint: "#e0d8c0"}
    - {form: "-20,28 -24,35 -32,47 -35,62 -33,78 -34,94 -28,110 -13,126", width: [1.2, 3, 4.2, 5, 4.2, 3, 1.6], paint: "#6c3820", gloss: 0.6}
    - {use: fist, at: [-33, 86], size: [0.95, 1.2]}
    - {form: "32,77 -40,77", width: 1.5, paint: "#e0c898", ink: 0.4}
    - {form: "-49,77! -37,72! -39.6,77! -37,82!", paint: "#e0e8f0", metal: 0.5, gloss: 1, depth: 0.5}
    - {form: "11,76.4! 16,72 26,71.4! 23,76.4!", paint: "#f0e8dc", depth: 0.4, ink: 0.4}
    - {form: "11,77.6! 16,82 26,82.6! 23,77.6!", paint: "#c83828", depth: 0.4, ink: 0.4}
    - {use: fist, at: [32, 78], size: [-0.85, 0.85], tilt: -62}

old-pike:
  backdrop: "#14647c"
  rim: "#a8f8f0"
  colours: {scale: "#6c8434", belly: "#dcd8a0", fin: "#b05828", fog: "#c0f0f0", weed: "#38683c"}
  behind:
    - {glow: "-34,-4 -18,70", to: "18,-4 44,60", count: 4, width: [4, 12], paint: "#102828", soft: 2}
    - {use: weir-ripple, over: "0,12 ~ 56,7", copies: 16, vary: 0.5}
    - {flat: "-44,126 -47,104 -41,88 -45,68", to: "-22,126 -25,116 -20,108 -23,96", count: 5, wild: 3, width: [4, 3, 0], paint: weed*0.5, alpha: 0.8, soft: 0.3}
    - {flat: "-28,17 -29,21! -32,23", to: "-23,17 -22,21! -19,23", width: [0.7, 0.7, 2.6], paint: "#d87828"}
    - {use: weir-duck, at: [-26, 16], size: 0.75, colours: {plumage: "#f0d058", crest: "#f0d058"}}
    - {use: weir-ripple, at: [-26, 17], size: 1.7}
  body:
    - {form: "28,40! 36,26 47,22! 46,32 54,36! 52,66!", paint: fin, depth: 0.3, name: dorsal}
    - {stain: "31,44 45,23", to: "46,62 56,40", count: 6, width: 0.8, paint: fin*0.4, within: dorsal}
    - {form: "6,36 30,38 48,56 58,90 56,130! 6,130! 9,110 2,90", paint: scale*0.9, gloss: 0.6, name: flank}
    - {stain: "0,84 14,104 12,130", width: 20, paint: belly, soft: 4, within: flank}
    - {swell: "-2,0 0,1.6 2,0", width: 0.6, over: "36,94 ~ 22,40", copies: 70, tilt: -14, soft: 0.3, depth: -0.4, within: flank}
    - {stain: "0,0 ~ 1.2,2.4", over: "40,90 ~ 16,38", copies: 34, vary: 0.4, sway: 20, paint: "#e0dc80", alpha: 0.75, soft: 0.2, within: flank}
    - {form: "22,94! 36,98 46,110! 40,112 38,118! 32,115 28,120! 22,108", paint: fin*1.1, depth: 0.3, name: paddle}
    - {stain: "23,95 45,110", to: "22,96 28,120", count: 6, width: 0.7, paint: fin*0.4, within: paddle}
  head:
    - {form: "20,44 36,52 39,70 30,88 12,95! 10,70", paint: "#a82c30", gloss: 0.8, name: gills}
    - {stain: "20,70 40,58", to: "14,74 18,96", count: 12, width: 0.6, paint: "#480c14", within: gills}
    - {form: "-36,38! -10,42 16,56 12,78 -14,82 -39,78! -24,70 -17,58 -24,47", paint: "#701c28", depth: -0.7, gloss: 0.6, name: maw}
    - {flat: "0,62 ~ 13,11", paint: "#140408", soft: 2.4, within: maw}
    - {use: fang, along: "-33,42 -24,47 -19,53", copies: 5, size: 0.75, tilt: 14, vary: 0.2}
    - {use: fang, along: "-34,76 -25,72 -19,66", copies: 5, size: [0.75, -0.75], vary: 0.2}
    - {form: "-24,77 -12,72 4,72", width: [2, 7, 6], paint: "#c06870", gloss: 1, ink: 0.3}
    - {use: fang, along: "-38,80 -20,81 -4,77 7,69", copies: 9, size: [1.3, -1.9], grow: 0.5, vary: 0.2, sway: 7}
    - {use: fang, along: "-36,38 -18,43 -4,50 7,59", copies: 10, size: [1.2, 1.6], grow: 0.6, vary: 0.2, sway: 7}
    - {form: "-41,35 -37,29 -22,29 -6,29 6,26 20,30 32,44 35,64 27,84 8,94 -16,92 -38,86 -44,78! -36,79.6 -20,81 -4,77 9,65! -2,52 -18,44 -36,39.6", paint: scale, gloss: 0.7, texture: hide, name: skull}
    - {stain: "-44,84 -16,90 8,88 24,78", width: [8, 12, 16, 6], paint: belly, soft: 2.4, within: skull}
    - {stain: "-40,29 -6,30 16,29 32,42", width: 10, paint: "#283c20", soft: 2.4, alpha: 0.85, within: skull}
    - {stain: "0,0 ~ 1.6,1", over: "22,58 ~ 12,18", copies: 22, vary: 0.4, sway: 50, paint: "#e0dc80", alpha: 0.7, soft: 0.2, within: skull}
    - {stain: "0,0 ~ 0.5,0.4", over: "-16,36 ~ 20,5", copies: 30, vary: 0.5, paint: "#c8cc78", alpha: 0.6, within: skull}
    - {swell: "22,46 26,62 20,78 6,87", width: [0, 1.6, 1.4, 0], soft: 0.4, depth: -1.8}
    - {swell: "-30,86 -10,88 8,82", width: [0, 1.2, 0], soft: 0.4, depth: -1.2}
    - {form: "-40.6,36 -34,39 -18,43.6 -2,52 11,66", width: [2, 2.8, 3, 5, 3], paint: scale*1.35, gloss: 0.8, ink: 0.4}
    - {form: "-43.6,77.6 -36,80.4 -20,81.6 -4,77.6 9,66", width: [3, 3, 3, 1.6], paint: belly*0.85, gloss: 0.8, ink: 0.4}
    - {flat: "-27,33.4 ~ 1.7,0.8", tilt: 0, paint: "#101808"}
    - {form: "8,41 ~ 8,7.6", paint: scale*0.6, ink: 0.3}
    - {form: "8,41 ~ 6.2,6", paint: "#ffc428", gloss: 1.2, depth: 0.6, cast: 0}
    - {glow: "8,43 ~ 4,2.6", paint: "#604008", soft: 1}
    - {flat: "6.6,41.4 ~ 2.9,3.3", paint: "#080a08"}
    - {flat: "5.2,40.4 ~ 0.9,0.8", paint: "#ffffff"}
    - {form: "-3,40 5,36 12,33.6 19,35", width: [0, 4.6, 5, 0], paint: scale*0.65, texture: hide, gloss: 0.5}
    - {stain: "-15,30 -10,41", to: "-9,29 -5,38", width: [0, 1.3, 0], paint: "#e0b8a0"}
    - {use: weir-fish-hook, along: "-30,82 -17,84 -5,80", copies: 3, vary: 0.2, sway: 16, size: 1.1}
    - {form: "22,35 32,12", width: 1.6, paint: "#b89868"}
    - {form: "29,19! 26.6,13 29,7! 32,12 37,11! 35,16", paint: "#d8d0c0", depth: 0.4}
  front:
    - {flat: "-18,94 -22,102 -14,106 -19,111", width: 0.3, paint: fog, alpha: 0.8}
    - {form: "-19,113 ~ 2.6,3.4", paint: "#f0e8dc", gloss: 0.8, name: float}
    - {stain: "-19,110.4 ~ 4,2.8", paint: "#e03020", within: float}
    - {use: weir-bubble, over: "-38,58 ~ 9,14", copies: 7, vary: 0.6}
    - {use: weir-bubble, over: "0,18 ~ 16,6", copies: 5, vary: 0.5}

sal-gudgeon:
  backdrop: "#d8a838"
  rim: "#fff0c0"
  pose: {turn: -13, tilt: 6, size: 1.08, gaze: [1.7, 0]}
  colours: {skin: "#e8b08c", blush: "#dc5044", hair: "#b84c1c", brow: hair*0.55, eye: "#3c8c78", lip: "#b02430", cloth: "#8c1c30", under: "#d4ccb4", stripe: "#24406c", trim: "#e8b848", sleeve: cloth, fog: "#e0f4ff"}
  nape:
    - {form: "0,52 ~ 26,22", paint: hair*0.5, ragged: 0.7}
    - {use: ringlet, along: "21,38 26,52 24,68", copies: 8, both: true, size: 1.15, vary: 0.2, sway: 70}
  body:
    - {use: neck, size: [1.15, 1], at: [1, -4]}
    - {use: weir-jersey, at: [1, -5]}
    - {form: "14,78! 28,82 43,89 49,106 53,126! 20,126! 17,100", both: true, at: [1, 0], paint: cloth, texture: cloth}
    - {form: "35,89 37,99", to: "45,91 49,100", count: 6, both: true, width: 1.7, paint: trim, metal: 0.5, ink: 0.4}
    - {form: "0,0 ~ 10,3.8", at: [37, 87], tilt: 16, both: true, paint: trim, metal: 0.7, gloss: 0.9}
    # The only one aboard with a lifebuoy.
    - {form: "-12,74 -26,84 -18,100 2,105 21,100 29,85 14,74", width: [7, 12, 14, 14, 14, 12, 7], paint: "#f0e8d8", texture: cloth, gloss: 0.3, name: buoy}
    - {stain: "-8,90 -20,112", to: "12,90 24,112", width: [7, 13], paint: "#e05424", within: buoy}
    - {form: "-28,96 -22,112 -8,111! 2,117 12,111! 26,112 32,96", width: 1.3, paint: "#b89860", ink: 0.4}
  head:
    - {form: "0,72 ~ 13,7", paint: skin*0.95, ink: 0.3}
    - {use: head-round, size: [1.08, 0.98], at: [0, 1]}
    - {stain: "12.6,57 ~ 4.4,3.4", both: true, paint: blush, alpha: 0.45, soft: 1.4}
    - {stain: "9.4,45.4 ~ 5.4,2.6", both: true, paint: "#286878", alpha: 0.6, soft: 0.8}
    - {use: eye-round, at: [9.4, 48.4], size: 1.12, both: true}
    - {use: brow-arched, at: [9.4, 47.6], tilt: 14, size: [1, 1.1]}
    - {use: brow-straight, at: [-9.4, 48.4], size: [-1, 1.1], tilt: 8}
    - {use: nose-button, at: [0, 56.4], size: [1.05, 0.95]}
    - {form: "-9,63 -3,61.4 0,62 3,61 9,61.4! 5,70 -2,71.6 -7,69", paint: lip, gloss: 0.8, ink: 0.2, cast: 0.2, depth: 0.6, lift: 1}
    - {flat: "-7.4,64 0,63.6 7.6,62.4! 3.6,68 -2,69.4 -6,67.6", paint: "#300c14", name: mouth, lift: 1}
    - {form: "-8,62 8,61 6,65 -6,66", paint: "#f8f0e0", depth: 0.3, ink: 0, cast: 0, within: mouth, lift: 1}
    - {stain: "2.4,62 2.4,66", width: 2, paint: trim, within: mouth, lift: 1}
    - {stain: "11.6,62.6 ~ 0.8,0.8", paint: "#301818"}
    - {use: drip, at: [17.4, 39], size: 1.4}
    - {form: "22,63 ~ 3.2,3.2", both: true, paint: trim, metal: 0.8, gloss: 1, depth: 0.5, lift: -3}
    - {use: ringlet, along: "-20,42 -14,35", copies: 3, sway: 50}
    - {use: ringlet, along: "14,34 21,41", copies: 3, sway: 50}
    - {shade: "-22,26 22,26 22,41 0,39 -22,41", soft: 1, alpha: 0.6, within: face}
    - {hair: "8,22 18,8 34,4 44,12", to: "10,24 22,16 32,16 38,26", count: 9, wild: 1.6, width: [2, 6, 5, 0], paint: "#f0ece4"}
    - {form: "0,10 12,12 24,24 36,33 44,41! 30,40 16,35.6 0,34", half: true, paint: "#242438", texture: cloth, depth: 0.7}
    - {form: "-44,41 -36,33 -24,24 -12,12 0,10 12,12 24,24 36,33 44,41", width: 2.2, paint: trim, metal: 0.7, gloss: 0.8}
    - {form: "-12,24! -8,20 -4,21! -4,27! -8,27.6", paint: "#f0e8d8", depth: 0.4, ink: 0.2}
    - {form: "-4,24 8,24", width: 1.1, paint: "#f0e8d8", ink: 0, cast: 0.3}
    - {form: "1,-4.4 0,0! 1,4.4", along: "-2,24 5,24", copies: 4, grow: 0.5, width: [0.3, 1.2, 0.3], paint: "#f0e8d8", ink: 0, cast: 0.3}
    - {form: "7,24! 12,20! 10.6,24! 12,28!", paint: "#f0e8d8", depth: 0.4, ink: 0.2}
    - {flat: "-7.6,23 ~ 0.9,0.9", paint: "#14141c"}
  front:
    - {form: "-11,65! -24,62 -34,57 -42,48! -44,84! -35,75 -24,71 -11,69.4!", paint: trim, metal: 0.75, gloss: 1}
    - {form: "-43,66 ~ 5,18.6", paint: trim*0.4, depth: -1, metal: 0.4}
    - {form: "-43,66 ~ 5,18.6", width: 1.6, paint: trim, metal: 0.7, gloss: 1}
    - {form: "-11.6,63.6 -11.6,70.6", width: 2, paint: trim, metal: 0.7, gloss: 1}
    - {form: "-26,71 -27,80", width: 3.4, paint: "#54301c"}
    - {use: fist, at: [-28, 83], size: [0.9, 0.95], tilt: 12}
    - {form: "-33,92 -38,108 -41,128", width: [11, 16, 19], paint: cloth*1.1, texture: cloth}
    - {form: "-40,92 -33.6,94.6 -27,95", width: 5, paint: trim, metal: 0.5, gloss: 0.5}
    - {use: stud, along: "-24.6,78.6 -25.6,85", copies: 2, size: 1.5, colours: {trim: "#40d0a0"}}
