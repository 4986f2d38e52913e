silt-crab:
  backdrop: "#5c9498"
  rim: "#fff0d0"
  colours: {shell: "#c05830", weed: "#4c7030", fog: "#e0f4f0", bone: "#d8d0b0"}
  behind:
    - {flat: "-60,96 -20,92 24,95 60,90 60,130! -60,130!", paint: "#40342c", soft: 1}
  body:
    - {form: "20,82 40,84! 47,106", to: "12,90 24,102! 24,122", count: 3, both: true, width: [7, 6, 5, 0], paint: shell*0.75, gloss: 0.6}
    - {form: "22,76 37,76! 36,60", both: true, width: [8, 9, 7], paint: shell*0.85, gloss: 0.6}
  head:
    # It has moved into somebody's teapot.
    - {form: "12,40 24,36 27,24 33,20", width: [9, 6, 4, 3.4], paint: "#e0e4e4", gloss: 1}
    - {form: "-15,27 -27,25 -28,38 -17,44", width: 3.2, paint: "#e0e4e4", gloss: 1}
    - {form: "0,20 12,22 20,34 19,50 0,56", half: true, paint: "#e8ecec", gloss: 1.1, name: pot}
    - {stain: "-20,27 0,30 20,27", width: 2, paint: "#2c4c9c", within: pot}
    - {stain: "0,0! 2.4,-3 0,-6! -2.4,-3", along: "-15,39 0,41 15,39", copies: 6, sway: 30, paint: "#2c4c9c", within: pot}
    - {stain: "6,21 4,27! 8,32! 5,38", width: [0.8, 0.5, 0], paint: "#403830", within: pot}
    - {form: "0,15 7,17 11,22! 0,23.6", half: true, paint: "#dce4e8", gloss: 1}
    - {form: "0,13.6 ~ 2.8,2.6", paint: "#2c4c9c", gloss: 1}
    - {form: "0,52 14,52 22,55! 25,53! 27,59! 32,60! 30,65! 34,69! 26,80 13,90 0,92", half: true, paint: shell, texture: hide, gloss: 0.7, depth: 0.8, name: carapace}
    - {stain: "0,86 ~ 24,11", paint: "#f0d8a8", soft: 3, within: carapace}
    - {swell: "0,0 ~ 1,1", over: "0,62 ~ 28,8", copies: 44, vary: 0.4, soft: 0.3, depth: 0.9, within: carapace}
    - {swell: "4,64 16,66 29,70", both: true, width: [1, 2, 0], soft: 0.5, depth: -2, within: carapace}
    - {flat: "0,69 9,70 11,77 6,85 0,86", half: true, paint: "#280c0c"}
    - {form: "9,71 5,73 1,72", to: "7,84 4,83 1,80", count: 4, both: true, width: [3.6, 3, 0.6], paint: "#e8c090", gloss: 0.6, ink: 0.5}
    - {form: "7,62 9,54 10,48", both: true, width: [5, 3.4, 4], paint: shell*1.1, gloss: 0.6}
    - {form: "10,47 ~ 5,5.4", both: true, paint: "#f8d040", gloss: 1.3}
    - {flat: "9.2,48 ~ 2.2,2.8", both: true, paint: "#100808"}
    - {flat: "9.2,47 ~ 0.7,0.7", both: true, nudge: [-0.8, 0], paint: "#ffffff"}
    - {form: "4,46! 7,41 13,40 16,43.6! 10,44", both: true, paint: shell*0.8, gloss: 0.6}
    - {use: fair-barnacle, over: "-22,62 ~ 5,3", copies: 4, vary: 0.3}
    - {use: weir-bubble, over: "4,88 ~ 9,4", copies: 9, vary: 0.6}
  front:
    - {use: sluice-claw, at: [36, 66], size: 0.8, tilt: 8}
    - {use: sluice-claw, at: [-33, 112], size: [-1.2, 1.15], tilt: -4}

stilt-picker:
  backdrop: "#b8b088"
  rim: "#fff4d8"
  pose: {turn: 14, tilt: 6, size: 1.08, gaze: [-1.3, 0]}
  colours: {skin: "#d8a47c", blush: "#c05840", hair: "#a86828", brow: hair*0.6, eye: "#588858", lip: "#a85848", cloth: "#5c6440", under: "#8c7454", trim: "#c8ccd0", sleeve: under}
  behind:
    - {form: "38,128 36,2", width: 4, paint: "#7c5c38", texture: hide}
    - {form: "32,40 41,38", to: "32,46 41,44", count: 3, width: 1.6, paint: "#c8b080", ink: 0.4}
    - {form: "-26,84 -34,52", width: [3, 2, 4], paint: "#d8b048", metal: 0.8, gloss: 1}
    - {form: "-39,53 -29,51", width: 2.6, paint: "#d8b048", metal: 0.8, gloss: 1}
    - {form: "-44,66 -18,68 -14,100 -48,100", paint: "#a08858", texture: cloth}
  nape:
    - {hair: "12,34 18,48 17,62", to: "16,32 24,44 28,56", count: 6, wild: 2.6, both: true, width: [4, 5, 0], paint: hair}
  body:
    - {use: neck, size: [0.85, 1]}
    - {use: tunic, size: [0.9, 1]}
    - {use: cowl}
    - {form: "-30,96 0,106 30,96", width: 0.8, paint: "#403020"}
    - {form: "0,0 0,9 0,12 0,16", along: "-22,100 0,106 22,100", copies: 6, sway: 12, vary: 0.1, width: [1.6, 1, 5, 3], paint: trim, metal: 0.7, gloss: 1}
  head:
    - {use: ear, at: [18.6, 50], size: 1.25, both: true, lift: -4}
    - {use: head-heart}
    - {use: freckles}
    - {stain: "-12,60 ~ 6,4", paint: "#483828", alpha: 0.6, ragged: 1, soft: 0.4, within: face}
    - {use: eye-smiling, at: [8.8, 48], size: 1.15, both: true}
    - {use: brow-arched, at: [8.8, 47.6], tilt: -14}
    - {use: brow-straight, at: [-8.8, 49], size: [-1, 1], tilt: 12}
    - {use: nose-button, at: [0, 57]}
    - {use: mouth-smiling, at: [0, 65], tilt: -6}
    - {flat: "1,64.4! 3.2,64.2! 3.2,66.6! 1,66.8!", paint: "#301014", lift: 1}
    - {hair: "-12,31 -16,38 -18,46", to: "12,31 14,35 17,42", count: 9, wild: 2, width: [4, 5, 0], paint: hair}
    - {shade: "-22,26 22,26 22,41 0,39 -22,41", soft: 1, alpha: 0.6, within: face}
    # A colander, from the first kitchen that she came to.
    - {form: "21,32 29,29 30,35 22,36", both: true, width: 1.6, paint: "#b87040", metal: 0.7, gloss: 0.8}
    - {form: "0,13 12,16 20,25 22,35! 0,34", half: true, paint: "#c87c48", metal: 0.7, gloss: 0.9, name: colander}
    - {stain: "-12,20 ~ 8,5", paint: "#58a890", alpha: 0.7, ragged: 1, soft: 0.6, within: colander}
    - {flat: "0,0 ~ 0.8,0.8", along: "-17,29 0,28 17,29", copies: 9, paint: "#281408"}
    - {flat: "0,0 ~ 0.8,0.8", along: "-13,24 0,22.6 13,24", copies: 7, paint: "#281408"}
    - {flat: "0,0 ~ 0.7,0.7", along: "-8,19 0,18 8,19", copies: 5, paint: "#281408"}
    - {form: "-23,35.6 0,33.6 23,35.6", width: 2.8, paint: "#d89058", metal: 0.7, gloss: 1}
  front:
    - {use: fist, at: [37, 92], size: [-1, 1]}
    - {form: "-37,84 -44,98 -40,112 -33,99 -36,84", width: 1, paint: "#583820"}
    - {form: "-40,111 ~ 4.4,3.6", paint: "#888c90", texture: hide}

lemuel-dabb:
  backdrop: "#3c7868"
  rim: "#fff0c8"
  pose: {turn: -10, tilt: -5, size: 1.08, gaze: [1.2, 0]}
  colours: {skin: "#e4ac84", blush: "#d05040", hair: "#28201c", brow: hair, eye: "#806030", lip: "#b05c50", cloth: "#b08428", linen: "#e8e0cc", trim: "#e8c050", sleeve: cloth}
  body:
    - {use: neck, size: [1.3, 1]}
    - {use: folk-coat}
    - {stain: "-44,84 -46,126", to: "44,84 46,126", count: 10, width: 1.4, paint: "#783020", alpha: 0.6, within: coat}
    - {stain: "-50,94 50,94", to: "-50,122 50,122", count: 4, width: 1.4, paint: "#783020", alpha: 0.6, within: coat}
    - {use: folk-collar}
    - {form: "0,90! 5,92 3,97! 7,112 0,118!", half: true, paint: "#a02838", texture: cloth, gloss: 0.5}
    - {use: stud, at: [0, 101], size: 1.6}
  head:
    - {use: ear, at: [21, 51], both: true, lift: -4}
    - {use: folk-head-plump}
    - {use: smile-lines}
    - {use: eye-smiling, at: [9.2, 48], both: true}
    - {use: brow-arched, at: [9.2, 47.6], both: true}
    - {use: folk-nose-bulb, at: [0, 56.6]}
    - {use: mouth-smiling, at: [0, 66], size: 1.2}
    - {hair: "0.6,61.6 6,62 12,61 15,56.6", both: true, width: [2, 2.6, 1.4, 0], paint: hair, gloss: 0.7, lift: 2}
    - {hair: "17,34 20,42 19.6,52", both: true, width: [4, 4, 0], paint: hair, gloss: 0.7}
    - {shade: "-22,26 22,26 22,39 0,37 -22,39", soft: 1, alpha: 0.6, within: face}
    - {form: "0,10 11,12 17,20 18,33! 0,33!", half: true, paint: "#684028", texture: cloth, gloss: 0.3}
    - {form: "-18,28 0,28.6 18,28", width: 4.4, paint: "#281c18", texture: cloth, depth: 0.5}
    - {form: "-27,30 -19,33.6 0,34 19,33.6 27,30", width: [2, 4, 4.4, 4, 2], paint: "#74482c", texture: cloth}
  front:
    - {form: "-50,74! -22,78! -20,108! -48,106!", paint: "#e8d8a8", depth: 0.3, name: chart}
    - {stain: "-45,100 -38,96 -41,89 -31,88 -29,84", width: 0.8, paint: "#483020", within: chart}
    - {stain: "-31,80 -26,85", to: "-26,80 -31,85", width: 1.2, paint: "#c02020", within: chart}
    - {use: fist, at: [-33, 108], tilt: 14}

mere-wels:
  backdrop: "#587038"
  rim: "#e8f8b0"
  pose: {tilt: -6}
  colours: {scale: "#4c5858", belly: "#d8cca0", weed: "#38683c", fog: "#d8f0d0", trim: "#c8a040"}
  behind:
    - {form: "14,60 36,38 38,20 26,8", width: [30, 18, 9, 2], paint: scale*0.6, gloss: 0.6}
    - {form: "32,16! 14,12 12,2! 26,0 36,4!", paint: scale*0.55, depth: 0.3}
    - {use: weir-bubble, over: "-30,18 ~ 14,12", copies: 9, vary: 0.6}
  body:
    - {form: "28,78! 46,80 56,100! 44,104 32,96", both: true, paint: scale*0.8, depth: 0.3, name: fin}
    - {form: "0,50 32,60 36,90 30,126! 0,126!", half: true, paint: scale*0.8, gloss: 0.7, name: flank}
    - {stain: "0,108 ~ 22,28", paint: belly*0.8, soft: 4, within: flank}
  head:
    - {form: "0,27 18,30 34,42 43,62 38,82 20,94 0,97", half: true, paint: scale, gloss: 0.9, depth: 0.75, name: skull}
    - {stain: "0,92 ~ 42,17", paint: belly, soft: 3, within: skull}
    - {stain: "0,0 ~ 2.6,1.6", over: "0,44 ~ 36,16", copies: 50, vary: 0.6, sway: 60, ragged: 0.4, paint: "#98a068", alpha: 0.5, within: skull}
    - {swell: "0,28 0,48", width: [5, 1], soft: 1.4, depth: -1.4}
    - {form: "0,58 20,60 35,68! 24,82 0,87", half: true, paint: "#883840", depth: -0.7, gloss: 0.7, name: maw}
    - {flat: "0,72 ~ 20,9", paint: "#140408", soft: 2.6, within: maw}
    - {use: fang, along: "-30,65 -16,60.6 0,59.6 16,60.6 30,65", copies: 22, size: 0.6, vary: 0.25}
    - {use: fang, along: "-27,77 -14,84 0,85.6 14,84 27,77", copies: 20, size: [0.6, -0.7], vary: 0.25}
    - {form: "-37,69 -24,83 0,88 24,83 37,69", width: [2, 5, 6, 5, 2], paint: belly*0.9, gloss: 0.9, ink: 0.4}
    - {form: "-38,69 -22,59 0,57 22,59 38,69", width: [2, 5.4, 6, 5.4, 2], paint: scale*1.35, gloss: 1, ink: 0.4}
    - {flat: "8,50 ~ 1.6,1", both: true, paint: "#101414"}
    - {form: "23,46 ~ 5.4,5", both: true, paint: scale*0.7, ink: 0.3}
    - {form: "23,46 ~ 3.8,3.6", both: true, paint: "#f0d860", gloss: 1.3, cast: 0}
    - {flat: "22.4,46.4 ~ 1.7,1.9", both: true, paint: "#080a08"}
    - {form: "16,45 22,41.6 29,42", both: true, width: [0, 3.6, 0], paint: scale*0.8, gloss: 0.7}
    - {form: "24,57 37,52 46,62 44,84 48,104", both: true, width: [4, 3.2, 2.4, 1.6, 0], paint: scale*1.4, gloss: 0.9}
    - {form: "8,92 9,102 6,112", to: "20,89 24,98 23,108", both: true, width: [2.6, 1.8, 0], paint: belly, gloss: 0.7}
    - {use: folk-hoop, at: [-15, 89], size: 1.7}
    - {use: pondweed, at: [-12, 30], size: 0.8, tilt: 20}

parishioner:
  backdrop: "#38587c"
  rim: "#b8f0f0"
  pose: {turn: -6, tilt: 9, size: 1.05}
  colours: {skin: "#a4bcb4", blush: "#587088", hair: "#485048", brow: hair, eye: "#d0e8e0", lip: "#586080", cloth: "#58485c", linen: "#c0c4ac", weed: "#4c7838", fog: "#b8ecf0", sleeve: cloth, trim: "#a89058"}
  behind:
    - {flat: "0,2! 18,14 24,36! 24,90! 0,90!", half: true, size: [1.7, 1], paint: "#88c8d8", alpha: 0.16, soft: 0.6}
    - {use: weir-bubble, over: "38,34 ~ 8,26", copies: 8, vary: 0.6}
  nape:
    - {form: "0,12 18,16 29,34 29,56 18,72 0,74", half: true, paint: linen*0.85, texture: cloth, name: bonnet}
    - {flat: "0,21 15,25 23,42 20,64 0,72", half: true, paint: "#182428", soft: 0.8}
    - {hair: "12,34 16,56 14,84", to: "16,34 21,56 22,80", count: 5, wild: 2, both: true, width: [3, 4, 0], paint: hair, gloss: 0.8}
  body:
    - {use: neck, size: [0.8, 1]}
    - {use: robe, size: [0.9, 1]}
    - {use: mantle, size: [0.88, 1], colours: {cloth: "#6c6858"}}
    - {use: pondweed, along: "26,86 38,94", copies: 2}
  head:
    - {use: head-gaunt, size: [1, 0.96], at: [0, 2]}
    - {stain: "8.6,49 ~ 6,5", both: true, paint: "#243040", alpha: 0.75, soft: 1.2}
    - {form: "8.6,48.6 ~ 3.8,2.6", both: true, paint: "#d8f0e8", gloss: 1, depth: 0.4, cast: 0}
    - {glow: "8.6,48.6 ~ 3,2", both: true, paint: fog*0.35, soft: 1.2}
    - {form: "4,46.6 8.6,45.6 13.4,48", both: true, width: [0.6, 2.4, 0.6], paint: skin*0.7, ink: 0.4}
    - {use: brow-straight, at: [8.6, 48], tilt: 22, both: true}
    - {use: nose-straight, at: [0, 58], size: 0.9}
    - {form: "0,67.6 ~ 4.4,3.6", paint: lip, ink: 0.2, cast: 0.2, gloss: 0.8}
    - {flat: "0,67.6 ~ 3,2.2", paint: "#0c141c"}
    - {use: drip, at: [1.6, 69], size: 1.3}
    - {hair: "0.3,27 8,30 14,38 16,52", to: "0.3,22 10,24 18,34 19,50", count: 6, wild: 1, both: true, width: [2, 4, 3, 0], paint: hair, gloss: 0.8}
    - {form: "0,0 ~ 3,3.8", along: "-22,62 -26,42 -17,22 0,16 17,22 26,42 22,62", copies: 23, follow: true, vary: 0.15, paint: linen, texture: cloth, ink: 0.4, cast: 0.4, depth: 0.5}
    - {form: "20,64 12,76 1,81", both: true, width: 2.6, paint: "#884858", texture: cloth}
    - {form: "0,81! 9,78 10,85! 3,83! 6,94! 2,93!", both: true, paint: "#985060", texture: cloth, depth: 0.5}
    - {use: sluice-snail, at: [-17, 21], size: 1.3}
    - {use: pondweed, at: [22, 26], size: 0.9}
  front:
    # Packed, labelled and ready to go.
    - {form: "-12,108 -9,98 9,98 12,108", width: 2.4, paint: "#583820", texture: hide}
    - {form: "-25,107! 25,107! 29,128! -29,128!", paint: "#7c3c34", texture: cloth, depth: 0.5}
    - {form: "-25,108 25,108", width: 2.4, paint: trim, metal: 0.6}
    - {form: "0,-3 0.4,0 0,4", along: "3,98 11,99.6", copies: 4, both: true, width: [2.4, 2.6, 1.6], paint: skin, ink: 0.4}
    - {form: "13,108! 22,106! 26,117! 17,119!", paint: "#e0d8b0", depth: 0.3}
    - {stain: "16,111 22,109.6", to: "17.6,115.6 23,114", count: 3, width: 0.6, ragged: 0.2, paint: "#403020"}

drowned-sexton:
  backdrop: "#486048"
  rim: "#c8f8d8"
  pose: {turn: 10, tilt: -5, size: 1.08}
  colours: {skin: "#98a898", blush: "#607078", hair: "#b8c0b0", brow: hair, eye: "#e8f0a0", lip: "#585868", cloth: "#282830", linen: "#c8ccb8", weed: "#587c34", fog: "#c0f0e0", sleeve: cloth, trim: "#a88848"}
  behind:
    - {form: "-36,128 -36,36", width: 3.8, paint: "#684828", texture: hide}
    - {form: "0,4! 8,12 10,22 10,36! 2.6,37! 2,44! 0,44!", half: true, at: [-36, 0], paint: "#8c9498", metal: 0.6, gloss: 0.6, depth: 0.4, name: spade}
    - {stain: "-34,12 ~ 11,9", paint: "#684028", ragged: 1.4, within: spade}
  nape:
    - {hair: "14,36 19,54 18,76", to: "17,34 24,52 27,72", count: 7, wild: 2, both: true, width: [3, 4, 0], paint: hair*0.8, gloss: 0.7}
  body:
    - {use: neck}
    - {use: folk-coat}
    - {form: "0.6,86! 6,86! 9,106! 1.6,106!", both: true, paint: linen, texture: cloth, depth: 0.4}
    - {use: fair-barnacle, over: "34,96 ~ 8,5", copies: 8, vary: 0.4}
    - {use: pondweed, at: [22, 86]}
  head:
    - {use: ear, at: [19, 51], size: [1.1, 1.3], both: true, lift: -4}
    - {use: head-gaunt, size: [1.1, 1.05], at: [0, -2]}
    - {use: wrinkles}
    - {stain: "9,49 ~ 6,5", both: true, paint: "#202c30", alpha: 0.7, soft: 1.2}
    - {use: eye-stern, at: [9, 48], size: 1.2, both: true}
    - {glow: "9,48 ~ 2,1.4", both: true, paint: "#607020", soft: 1}
    - {use: brow-bushy, at: [9, 48.6], tilt: -16, both: true}
    - {use: nose-hooked, at: [0, 58], size: 1.1}
    - {use: folk-mouth-firm, at: [0, 68]}
    - {use: drip, along: "-7,69 7,69", copies: 2}
    - {use: sluice-snail, at: [-13, 58]}
    - {shade: "-22,26 22,26 22,42 0,40 -22,42", soft: 1, alpha: 0.7, within: face}
    - {form: "0,15 12,16 18,22 19,34! 0,34!", half: true, paint: cloth*1.3, texture: cloth, gloss: 0.4}
    - {form: "-33,39 -20,34.6 0,33.6 20,34.6 33,39", width: [2, 5, 5.4, 5, 2], paint: cloth*1.4, texture: cloth, gloss: 0.4}
    - {use: quarry-moss, at: [8, 18], colours: {moss: weed}}
    - {use: pondweed, at: [29, 38], size: 0.8}
  front:
    - {use: fist, at: [-36, 92], size: 1.1}
    # Two hundred years of asking for quiet.
    - {use: fist, at: [9, 92], size: [-0.95, 0.95]}
    - {form: "6,87 4.6,76 4,65", width: [4.2, 3.8, 3], paint: skin*1.15, ink: 0.6}

gate-lamprey:
  backdrop: "#24485c"
  rim: "#a0e8f8"
  pose: {tilt: 10}
  colours: {skin: "#787c64", fog: "#c0f0f0"}
  behind:
    - {use: weir-ripple, over: "0,110 ~ 56,9", copies: 14, vary: 0.5}
    - {form: "-34,128 -42,100 -34,82 -42,62", width: [13, 10, 6, 0], paint: skin*0.55, gloss: 1}
    - {use: weir-bubble, over: "-34,26 ~ 10,18", copies: 8, vary: 0.6}
  body:
    - {form: "34,56! 46,72 47,96 38,116! 30,90", paint: "#986c48", depth: 0.3}
    - {form: "2,50 22,70 24,96 6,112 4,132", width: [44, 36, 30, 28, 28], paint: skin*0.85, gloss: 1, name: trunk}
    - {stain: "0,0 ~ 2.4,1.6", over: "18,96 ~ 24,30", copies: 50, vary: 0.6, ragged: 0.4, paint: "#282c20", alpha: 0.6, within: trunk}
    - {flat: "0,0 ~ 1.9,1.4", along: "29,70 31,86 26,102", copies: 7, paint: "#200c10"}
  head:
    - {form: "0,51 ~ 29,30", paint: skin, gloss: 1, name: face}
    - {form: "22,29 ~ 5,5", both: true, paint: "#b8e0e0", gloss: 1.4}
    - {flat: "21.6,29.4 ~ 2.2,2.4", both: true, paint: "#081014"}
    - {form: "0,54 ~ 23,23", paint: "#c86870", depth: -0.8, gloss: 0.8, name: disc}
    - {flat: "0,54 ~ 11,11", paint: "#601420", soft: 3, within: disc}
    - {flat: "0,54 ~ 5.4,5.4", paint: "#100206", soft: 1}
    - {use: fang, along: "0,33 14.8,39.2 21,54 14.8,68.8 0,75 -14.8,68.8 -21,54 -14.8,39.2 -5,33.6", copies: 22, follow: true, size: 0.85}
    - {use: fang, along: "0,39.4 10.3,43.7 14.6,54 10.3,64.3 0,68.6 -10.3,64.3 -14.6,54 -10.3,43.7 -5,40.2", copies: 15, follow: true, size: 0.8}
    - {use: fang, along: "0,45.4 6,48 8.6,54 6,60 0,62.6 -6,60 -8.6,54 -5,47", copies: 8, follow: true, size: 0.75}
    - {form: "0,54 ~ 24,24", width: 4.4, paint: "#c89890", gloss: 1, ink: 0.4}
    - {use: drip, along: "-12,76 0,79 10,77", copies: 3, vary: 0.4, size: 1.3}

gate-diver:
  backdrop: "#1c6c74"
  rim: "#b0fff0"
  pose: {turn: 6, tilt: -3}
  colours: {trim: "#d09848", cloth: "#8c7c58", weed: "#4c7830", fog: "#c0f0f0", sleeve: cloth, skin: "#584838"}
  behind:
    - {form: "14,26 30,12 44,20 46,60 56,80", width: 5, paint: "#584434", texture: mail}
    - {use: weir-bubble, over: "-22,12 ~ 12,10", copies: 9, vary: 0.7}
  body:
    - {form: "0,70 26,74 46,86 54,126! 0,126!", half: true, paint: cloth, texture: cloth, name: suit}
    - {swell: "32,92 42,96 52,94", to: "32,114 44,118 54,116", count: 4, both: true, width: [0, 3, 0], soft: 0.7, depth: -2, within: suit}
    - {form: "0,70 24,70 36,82! 26,98 0,106", half: true, paint: trim*0.85, metal: 0.7, gloss: 0.8, name: corselet}
    - {stain: "-18,94 ~ 12,7", paint: "#48a088", ragged: 1.4, alpha: 0.8, soft: 0.5, within: corselet}
    - {use: stud, along: "-32,83 -22,95 0,102 22,95 32,83", copies: 9, size: 1.7}
    - {use: sluice-wheel, at: [0, 114], size: 0.7}
  head:
    - {form: "-20,76 0,80 20,76", width: 7, paint: trim*0.9, metal: 0.8, gloss: 1}
    - {form: "-4,14! 4,14! 5,22! -5,22!", paint: trim, metal: 0.8, gloss: 1}
    - {form: "27,49 ~ 5,10", both: true, paint: trim*0.8, metal: 0.8, gloss: 1}
    - {form: "0,48 ~ 28,29", paint: "#c07840", metal: 0.7, gloss: 1, name: helm}
    - {stain: "0,0 ~ 5,3", over: "0,44 ~ 28,26", copies: 12, vary: 0.6, ragged: 1, paint: "#48a088", alpha: 0.7, soft: 0.4, within: helm}
    # Nobody is inside but a minnow.
    - {flat: "0,50 ~ 17,17", paint: "#0a2c30", name: glass, lift: 3}
    - {flat: "-20,45 -8,43.6 6,46 20,44 20,70! -20,70!", paint: "#208878", within: glass, lift: 3}
    - {glow: "0,56 ~ 10,7", paint: "#30a080", soft: 4, within: glass, lift: 3}
    - {form: "-9,54! -3,50.4 4,53! 9,50! 8,54! 9,58! 4,55! -3,57.4", paint: "#f89030", gloss: 0.8, ink: 0.4, cast: 0, lift: 3}
    - {flat: "-5.6,53.2 ~ 0.8,0.8", paint: "#100808", lift: 3}
    - {flat: "-12,44 -9,39 -3,36.6", width: [0, 2, 0], paint: "#ffffff", alpha: 0.6, lift: 3}
    - {form: "0,50 ~ 18,18", width: 4.6, paint: trim, metal: 0.8, gloss: 1, lift: 3}
    - {use: stud, along: "0,32 12.7,37.3 18,50 12.7,62.7 0,68 -12.7,62.7 -18,50 -12.7,37.3", copies: 8, size: 1.3, lift: 3}
    - {use: fair-barnacle, over: "-15,27 ~ 6,4", copies: 6, vary: 0.4}
    - {use: pondweed, at: [23, 32]}
  front:
    - {form: "-37,124 -39,66", width: 5, paint: "#687078", metal: 0.7, gloss: 0.7}
    - {form: "-45,46 -47,58 -39,65 -31,58 -33,46", width: [3, 6, 7, 6, 3], paint: "#78828c", metal: 0.7, gloss: 0.8}
    - {use: fist, at: [-38, 100], size: 1.3}

sluice-watchman:
  backdrop: "#7c4830"
  rim: "#ffe0b8"
  pose: {turn: -10, tilt: 3, size: 1.1}
  colours: {bone: "#d8ceac", flame: "#60e8e0", cloth: "#284c58", trim: "#c8a050", skin: bone, sleeve: cloth, weed: "#4c7030", hair: "#b8b8a8"}
  behind:
    - {form: "-37,128 -39,24", width: 3.6, paint: "#54402c", texture: hide}
    - {form: "-39,30 -39.4,16 -40,0", width: [4.4, 3.6, 0], paint: "#a0a8ac", metal: 0.8, gloss: 0.9}
    - {form: "-39,22 -32,13 -25,16 -26,27", width: [4, 3.6, 2.6, 0], paint: "#a0a8ac", metal: 0.8, gloss: 0.9}
  body:
    - {form: "0,0 ~ 5,2.2", along: "0,74 0,88", copies: 4, paint: bone*0.75}
    - {use: sluice-coat}
    - {use: pondweed, at: [33, 88], size: 0.9}
  head:
    - {use: sluice-skull}
    - {use: moustache, at: [0, -0.6]}
    - {shade: "-22,26 22,26 22,43 0,41 -22,43", soft: 1, alpha: 0.6, within: face}
    - {form: "0,12 11,15 18,24 20,36! 0,35", half: true, paint: "#3c4448", metal: 0.5, gloss: 0.8}
    - {form: "0,33 19,33! 28,42 29,50! 20,41 0,39", half: true, paint: "#4c565c", metal: 0.5, gloss: 0.8}
    - {use: sluice-wheel, at: [0, 24], size: 0.66, lift: 2}
  front:
    - {use: fist, at: [-37, 96]}
