salt-jackal:
  backdrop: "#d89050"
  rim: "#fff0d0"
  pose: {turn: 20, tilt: 7, size: 1.04}
  colours: {fur: "#b08450", salt: "#f8f4ec"}
  behind:
    - {use: salt-horizon}
  body:
    - {form: "-4,48 -26,56 -38,84 -46,126! 32,126! 26,94 18,64", paint: fur*0.6}
    - {hair: "-22,56 -34,72 -44,92", to: "-20,88 -28,106 -34,126", count: 12, wild: 3, width: [5, 9, 0], paint: "#484040"}
    - {hair: "-18,66 -22,90 -18,122", to: "20,66 28,90 26,122", count: 16, wild: 3, width: [5, 9, 0], paint: fur}
    - {hair: "-8,78 -8,96 -4,118", to: "14,78 16,96 10,118", count: 8, wild: 2, width: [4, 7, 0], paint: salt*0.85}
    - {form: "0,-3! 1.6,0! 0,2! -1.6,0!", over: "-26,92 ~ 12,24", copies: 22, vary: 0.5, sway: 50, paint: salt, gloss: 1, ink: 0.2}
  head:
    - {form: "5,34! 11,16 25,1! 29,20 22,43!", both: true, paint: fur, texture: hide, lift: -6}
    - {stain: "11,34! 15,20 24,8! 25,22 20,38!", both: true, paint: "#583030", soft: 0.8, lift: -6}
    - {hair: "17,44 24,50 30,56", to: "10,62 15,68 19,76", count: 8, wild: 1.4, both: true, width: [5, 7, 0], paint: salt*0.8}
    - {form: "0,29 12,31 20,41 21,53 13,67 0,76", half: true, paint: fur*1.15, texture: hide, ink: 0.2}
    - {hair: "0,44 0,36 0,27", to: "12,41 17,37 21,37", count: 7, wild: 1, both: true, width: [0, 5, 0], paint: fur}
    - {form: "0,66 10,64 8,80 5,88 0,90", half: true, paint: salt*0.75, texture: hide, lift: 9}
    - {form: "0,66 9,64 7,78 4,85 0,86", half: true, paint: "#401418", depth: -0.6, lift: 10}
    - {form: "0,78 1,87 2,96", width: [6, 7.4, 6], paint: "#c06870", gloss: 0.9, ink: 0.3, lift: 13}
    - {use: fang, at: [6.2, 73.4], size: [1.1, 1.4], both: true, lift: 15}
    - {form: "0,44 0,54 0,66", width: [7, 10, 13], paint: fur*1.2, ink: 0, cast: 0.3, soft: 1, lift: 7, texture: hide}
    - {form: "0,58 5,59 10,66 10,72 6,75 0,74.6!", half: true, paint: salt*0.9, ink: 0.3, soft: 0.25, lift: 15, texture: hide}
    - {form: "0,64 4.4,64.6 5,67.6 2.4,70.6 0,71.4", half: true, paint: "#242028", gloss: 1.6, lift: 21}
    - {stain: "5,56 9,49 18,44", width: [0, 8, 3], both: true, paint: "#281810", soft: 0.8}
    - {flat: "6,50.6! 9.4,47 16,44.6! 14.4,49.4 10,51", both: true, paint: "#f0b030"}
    - {flat: "10.8,48.2 ~ 1.4,1.6", both: true, paint: "#140c08"}
    - {hair: "4,49 10,44 19,41", to: "3,46 8,42 15,38", count: 3, both: true, width: [1, 3.4, 0], paint: fur*1.25, cast: 0.7}

pan-vulture:
  backdrop: "#6898b8"
  rim: "#fff0d0"
  pose: {turn: 0, tilt: 6, size: 1.1}
  colours: {skin: "#c86058", plume: "#403438", bill: "#e8d8a8"}
  behind:
    - {use: salt-horizon}
  body:
    - {form: "8,88 20,52 34,34 48,46 56,90 56,126! 8,126!", both: true, paint: plume*0.8}
    - {use: folk-feather, along: "22,100 36,94 52,100", copies: 6, both: true, size: 1.7, sway: 6}
    - {use: folk-feather, along: "22,76 36,66 51,76", copies: 6, both: true, size: 1.6, sway: 6}
    - {use: folk-feather, along: "24,54 34,38 46,50", copies: 6, both: true, size: 1.5, sway: 8}
    - {form: "0,108 ~ 26,28", paint: plume}
    - {hair: "0,88 -14,84 -28,84", to: "0,88 -2,100 -2,114", count: 12, wild: 2.4, both: true, width: [5, 8, 0], paint: "#e4dcd0"}
    - {form: "4,92 14,76 15,60 6,48", width: [15, 12, 13, 18], paint: skin*0.85, texture: hide, name: neck}
    - {swell: "-7,0 0,1.6 7,0", along: "14,62 14,74 7,87", copies: 7, width: 1, soft: 0.3, depth: -1.4, within: neck}
  head:
    - {form: "-14,42 -6,31 8,29 18,38 18,52 6,60 -12,58", paint: skin, texture: hide, gloss: 0.3, name: face}
    - {swell: "-6,35 4,33 13,38", to: "-4,39 5,38 14,44", count: 3, width: [0, 1, 0], soft: 0.3, depth: -1.3, within: face}
    - {hair: "4,31 5,27 8,23", to: "16,37 20,35 24,35", count: 7, wild: 1.4, width: [0.8, 0.6, 0], paint: "#f0e8e0"}
    - {form: "-6,55! -28,58! -24,62 -10,61", paint: bill*0.7, gloss: 0.5}
    - {form: "-10,42! -24,44 -33,52 -32,67! -27,58 -4,56!", paint: bill, gloss: 0.9, name: bill}
    - {stain: "-33,62 ~ 6,9", paint: "#383030", soft: 2, within: bill}
    - {flat: "-17,48 ~ 2.6,1.1", paint: "#381818"}
    - {stain: "-1,45 ~ 6.4,5.4", paint: "#482030", soft: 1}
    - {form: "-1,45.4 ~ 3.6,3.4", paint: "#f0c848", gloss: 1.4}
    - {flat: "-1.8,45.6 ~ 1.7,1.8", paint: "#100808"}
    - {form: "-8,44 -2,41.6 6,40.6", width: [1, 3.4, 1], paint: skin*1.1, cast: 0.6}

company-rider:
  backdrop: "#c87840"
  rim: "#ffe8c0"
  pose: {turn: -12, tilt: 2, size: 1.04, gaze: [0.8, 0]}
  colours: {skin: "#c08860", blush: "#a85038", hair: "#38281c", brow: hair, eye: "#788c68", lip: "#905048", cloth: "#a08860", trim: "#d8b058", sleeve: cloth*0.9, felt: "#584030", band: "#2c6898", kerchief: "#2c6898"}
  behind:
    - {use: salt-horizon}
  body:
    - {use: neck}
    - {use: folk-coat}
    - {form: "30,88 4,108 -22,128", width: 9, paint: "#503420", texture: hide}
    - {form: "-2.6,-3 2.6,3", along: "27,91 4,108 -16,124", copies: 11, width: 2.4, paint: trim, metal: 0.8, gloss: 1}
    - {use: salt-kerchief}
    - {use: salt-badge, at: [32, 108]}
  head:
    - {use: ear, at: [17.6, 51], both: true, lift: -4}
    - {use: head-long}
    - {stain: "0,70 ~ 17,10", paint: hair, alpha: 0.35, soft: 2, within: face}
    - {use: folk-eye-narrow, at: [8.4, 48], both: true}
    - {use: brow-straight, at: [8.4, 48], tilt: -8, both: true}
    - {use: folk-mouth-firm, at: [0, 68.6], size: 0.85}
    - {use: moustache-drooping}
    - {use: nose-hooked, at: [0, 58]}
    - {use: salt-hat}
  front:
    - {form: "-33,128 -37,74", width: [9, 5], paint: "#6c4024", gloss: 0.6}
    - {form: "-35.4,112 -41,34", width: 3, paint: "#586070", metal: 0.9, gloss: 1}
    - {form: "-40,80 -34,79.6", width: 2, paint: trim, metal: 0.8}
    - {use: fist, at: [-35, 100], size: 1.15}

pump-hand:
  backdrop: "#507888"
  pose: {turn: 12, tilt: -4, size: 1.08, gaze: [-0.6, 0]}
  colours: {skin: "#d89870", blush: "#d04830", hair: "#a87838", brow: hair*0.7, eye: "#5884a8", lip: "#b08878", under: "#b8a888", trim: "#909498", sleeve: under, kerchief: "#2c6898"}
  behind:
    - {form: "-60,26 38,26! 38,126", width: 9, paint: "#684838", metal: 0.6, gloss: 0.6}
    - {form: "-34,19 -34,33", width: 4, paint: "#886040", metal: 0.6}
  body:
    - {use: neck, size: [1.15, 1]}
    - {use: tunic}
    - {form: "23,86 19,126", both: true, width: 5, paint: "#703028", texture: cloth}
    - {use: salt-kerchief}
  head:
    - {use: ear, at: [20, 52], size: 1.2, both: true, lift: -4}
    - {use: head-gaunt}
    - {use: freckles}
    - {stain: "-16,56 -9,60", width: [1, 4, 1], paint: "#282020", alpha: 0.5, ragged: 0.6, within: face}
    - {use: eye-hooded, at: [8.6, 48], both: true}
    - {use: brow-straight, at: [8.6, 46.6], tilt: 12, both: true}
    - {use: nose-broken, at: [0, 57]}
    - {use: folk-mouth-firm, at: [0, 68], size: 0.85}
    - {use: hair-tousled}
    - {form: "-20,37 0,34 20,37", width: 5, paint: "#d8d0b8", texture: cloth}
  front:
    - {form: "-32,126 -38,66", width: 5.4, paint: "#687078", metal: 0.9, gloss: 0.8}
    - {form: "-42,48! -47,57 -43,67 -33,66 -30,56 -35,47! -35,57! -41,58!", paint: "#788088", metal: 0.9, gloss: 0.9}
    - {use: fist, at: [-34, 100], size: 1.2}

chucker-out:
  backdrop: "#80342c"
  rim: "#ffd8a0"
  pose: {turn: 6, tilt: 3, size: 1.1, gaze: [-0.3, 0.4]}
  colours: {skin: "#84986c", blush: "#78683c", hair: "#201c20", brow: hair, eye: "#c89038", lip: "#5c5c48", cloth: "#e0d8c4", trim: "#d8b058", horn: "#ece0c0"}
  behind:
    - {glow: "0,30 ~ 40,30", paint: "#603010", soft: 9}
  body:
    - {form: "0,58 24,62 48,74 58,98 60,126! 0,126!", half: true, paint: cloth, texture: cloth, name: shirt}
    - {stain: "-56,60 -60,126", to: "56,60 60,126", count: 22, width: 1.2, paint: "#a84040", within: shirt}
    - {form: "0,112! 18,72! 34,68! 36,96 42,126! 0,126!", both: true, paint: "#302838", texture: cloth}
    - {form: "0,66 20,64 18,82 0,90", half: true, paint: skin*0.85}
    - {form: "0,91! 9,86! 9,96!", both: true, paint: "#2c6898", texture: cloth}
    - {use: stud, at: [0, 91], size: 1.8}
    - {use: salt-badge, at: [26, 104]}
  head:
    - {use: ear-pointed, at: [21, 52], size: 0.8, both: true, lift: -4}
    - {use: folk-head-orc}
    - {use: wrinkles}
    - {use: eye-hooded, at: [9.4, 48], size: 0.9, both: true}
    - {use: brow-bushy, at: [9.4, 47], tilt: 8, size: 0.9, both: true}
    - {use: folk-nose-orc, at: [0, 57]}
    - {use: folk-mouth-firm, at: [0, 68], size: 1.25}
    - {use: folk-tusk, at: [9, 69], both: true}
    - {form: "-4,52 4,55", width: 3, paint: "#ecdcc0", depth: 0.3, lift: 4}
    - {form: "3,9 12,12 15,24! -9,24! -6,12", paint: "#302c34", gloss: 0.5, tilt: 5}
    - {form: "-15,22 -9,25.6 3,26.6 15,25.6 21,22", width: [1.6, 3.4, 3.4, 1.6], paint: "#38343c", gloss: 0.5, tilt: 5}

house-dealer:
  backdrop: "#24583c"
  rim: "#ffe0a0"
  pose: {turn: -14, tilt: -4, size: 1.06, gaze: [1.1, 0]}
  colours: {skin: "#e4b898", blush: "#c06858", hair: "#201c24", brow: hair, eye: "#588868", lip: "#a05858", cloth: "#e8e0d0", trim: "#d8b058", sleeve: cloth, pip: "#b82828"}
  behind:
    - {glow: "0,20 ~ 36,30", paint: "#485018", soft: 9}
  body:
    - {use: neck, size: [0.8, 1]}
    - {use: folk-coat, size: [0.86, 1]}
    - {form: "0,116! 13,84! 26,88! 25,106 30,126! 0,126!", both: true, paint: "#782448", texture: cloth, gloss: 0.5}
    - {form: "0,89 -4,104", to: "0,89 4,104", count: 2, width: 1.4, paint: hair}
    - {use: stud, at: [0, 89], size: 2}
    - {form: "31,110 42,107", width: 3.4, paint: "#b82828"}
  head:
    - {use: ear, at: [17.6, 51], both: true, lift: -4}
    - {use: head-long}
    - {use: eye-hooded, at: [8.2, 48.2], both: true}
    - {use: brow-arched, at: [8.2, 45.6], both: true}
    - {use: nose-straight, at: [0, 58]}
    - {use: mouth-smirking, at: [0, 68]}
    - {hair: "0.6,63.6 6,64.4 11,63 12,60", both: true, width: [1.8, 1.6, 0.8, 0], paint: hair, lift: 3}
    - {form: "0,18 11,19.6 18,29 19,46! 15,35 7,29 0,27.4", half: true, paint: hair}
    - {hair: "0.3,28 9,31 15,38 18,47", to: "0.3,18.4 10,19.6 17.6,28 20,42", count: 9, both: true, width: [1.6, 3.6, 3, 0], paint: hair*1.3, gloss: 1}
    - {form: "0,31 18,33! 24,43! 12,40.6 0,40", half: true, paint: "#30a060", gloss: 1.2, depth: 0.4, lift: 2}
    - {form: "-19,34 0,31 19,34", width: 2, paint: "#583820", lift: 1}
  front:
    - {use: salt-card, at: [-31, 101], tilt: -30, size: 1.2}
    - {use: salt-card, at: [-31, 100], tilt: -6, size: 1.2, colours: {pip: "#201c24"}}
    - {use: salt-card, at: [-31, 100], tilt: 18, size: 1.2}
    - {use: fist, at: [-31, 104]}

superintendent:
  backdrop: "#284868"
  rim: "#e0f0ff"
  pose: {turn: 9, tilt: -3, size: 1.04, gaze: [-0.7, 0.2]}
  colours: {skin: "#e8c0a8", blush: "#d07870", hair: "#c8c8d0", brow: hair*0.6, eye: "#78b8d8", lip: "#a86868", cloth: "#ece8dc", trim: "#d8b058", sleeve: cloth, felt: "#e8e0cc", band: "#2c6898"}
  behind:
    - {form: "0,52 ~ 45,45", width: 5, paint: "#883828", metal: 0.5, gloss: 0.6}
    - {form: "-44,52 44,52", width: 3.4, paint: "#883828", metal: 0.5}
    - {form: "-31,21 31,83", both: true, width: 3.4, paint: "#883828", metal: 0.5}
  body:
    - {use: neck, size: [1.2, 1]}
    - {use: folk-coat, size: [1.06, 1]}
    - {form: "0,88 11,84! 8,108 0,124!", half: true, paint: band, texture: cloth, gloss: 0.6}
    - {form: "12,82! 25,92! 19,98! 22,102! 1,126! 8,104", both: true, paint: cloth*0.95, texture: cloth}
    - {use: salt-badge, at: [31, 106], size: 1.2}
  head:
    - {use: ear, at: [21, 52], both: true, lift: -4}
    - {use: folk-head-square}
    - {use: smile-lines}
    - {use: eye-stern, at: [9, 48], both: true}
    - {use: brow-bushy, at: [9, 47.4], tilt: -10, size: 0.85, both: true}
    - {hair: "19,38 22,48 22,60", to: "21,38 25,48 25,57", count: 5, both: true, width: [3, 4.4, 0], paint: hair}
    - {use: folk-mouth-firm, at: [0, 68], size: 0.9}
    - {hair: "-3,72 -3,79 0,89", to: "3,72 3,79 0,89", count: 6, width: [2, 3.4, 0], paint: hair, lift: 2}
    - {use: moustache}
    - {use: nose-straight, at: [0, 58], size: 1.1}
    - {use: salt-hat}
  front:
    - {form: "-42,74! -25,74! -27,102! -40,102!", paint: "#88c0e0", gloss: 1.6, depth: 0.6}
    - {flat: "-41.4,75! -25.6,75! -26,81! -41,81!", paint: "#e0f0f8", alpha: 0.7}
    - {flat: "-37,81! -32,80! -31,85! -36,86!", paint: "#ffffff", alpha: 0.8}
    - {use: fist, at: [-35, 101], size: 1.15}

mrs-oddie:
  backdrop: "#d8a060"
  pose: {turn: -10, tilt: 3, size: 1.04, gaze: [0.7, 0]}
  colours: {skin: "#8c5838", blush: "#84402c", hair: "#b8b4b0", brow: hair*0.8, eye: "#583820", lip: "#6c3c38", cloth: "#485c48", trim: "#a89060", felt: "#987850", band: "#483020", kerchief: "#b03828"}
  behind:
    - {use: salt-horizon}
  body:
    - {use: neck}
    - {use: folk-coat}
    - {form: "33,112 ~ 9,24", width: 2, paint: "#c8a868", texture: cloth}
    - {form: "36,112 ~ 11,24", width: 2, paint: "#b89858", texture: cloth}
    - {use: salt-kerchief}
  head:
    - {use: plait, along: "-19,48 -23,70 -24,98", copies: 13, size: 0.8}
    - {use: head-round}
    - {use: wrinkles}
    - {use: smile-lines}
    - {use: folk-eye-narrow, at: [9, 48], both: true}
    - {use: brow-straight, at: [9, 46.6], both: true}
    - {use: folk-nose-broad, at: [0, 57]}
    - {use: mouth-wry, at: [0, 66.6]}
    - {form: "4,67 14,69 23,68", width: 0.7, paint: "#e8d080", lift: 3}
    - {hair: "14,34 19,42 20,52", to: "19,34 23,42 23,52", count: 4, both: true, width: [3, 4, 1], paint: hair}
    - {use: salt-hat}

duchess:
  backdrop: "#78a0b8"
  rim: "#fff0d0"
  pose: {turn: -10, tilt: -4, size: 1}
  colours: {fur: "#984c28", pale: "#ece0cc", horn: "#ecdcb0", trim: "#d8a840"}
  behind:
    - {use: salt-horizon}
  body:
    - {form: "0,44 22,52 36,80 48,126! 0,126!", half: true, paint: fur*0.75, texture: hide, name: chest}
    - {stain: "26,104 ~ 13,16", paint: pale*0.8, ragged: 1.6, within: chest}
    - {form: "-27,70 -16,92 0,99 16,92 27,70", width: 5, paint: "#382418", texture: hide}
    - {form: "0,99 5,100 7,108 9,117! 0,118", half: true, paint: trim, metal: 0.8, gloss: 1}
  head:
    - {form: "10,32 26,31 40,26 46,10", both: true, width: [9, 7.4, 5, 0], paint: horn, gloss: 0.5, lift: -3}
    - {form: "16,40! 26,37 38,43! 28,49 17,48!", both: true, paint: fur, texture: hide, lift: -5}
    - {stain: "21,44 28,43 34,43.4", width: [3, 4.6, 0], both: true, paint: "#d09080", soft: 0.6, lift: -5}
    - {form: "0,26 14,28 20,42 19,56 13,72 12,84 0,88", half: true, paint: fur*1.1, texture: hide, name: face}
    - {stain: "0,26 10,30 6,48 8,72 0,76", half: true, paint: pale, ragged: 0.7, within: face}
    - {hair: "-8,26 -9,32 -7,39", to: "8,26 10,32 7,39", count: 9, wild: 1.6, width: [3, 4, 0], paint: pale}
    - {form: "0,82 9,82 7,89 0,91", half: true, paint: pale*0.8, lift: 7}
    - {form: "0,69 10,70 14,78 10,85 0,86", half: true, paint: "#d09888", gloss: 0.7, lift: 10}
    - {flat: "6.6,77 ~ 2.2,2.8", both: true, paint: "#482424", lift: 12}
    - {form: "14,50 ~ 4,3.4", both: true, paint: "#201010", gloss: 1.8}
    - {flat: "13,49.6 ~ 0.8,0.7", both: true, paint: "#ffffff"}
    - {form: "9,49 14,46.6 20,48", width: [1, 3.6, 1], both: true, paint: fur*1.2, cast: 0.5}
