# A tall window of the fencing school.
academy-window:
  - {flat: "-56,84! -56,22 -42,6 -28,22 -28,84!", both: true, paint: "#f0d8a0", alpha: 0.3}
  - {flat: "-42,6 -42,84", both: true, width: 1.2, paint: "#201810", alpha: 0.5}
  - {flat: "-56,0 -28,0", along: "0,28 0,66", copies: 3, both: true, width: 1, paint: "#201810", alpha: 0.5}

# A quilted chest on a jointed neck. Colours: canvas, wood, brass.
dummy-trunk:
  - {form: "0,66 0,92", width: 11, paint: wood*0.8, gloss: 0.4}
  - {form: "-7,0 0,1.2 7,0", along: "0,76 0,84", copies: 3, width: 2.2, paint: brass, metal: 0.8, gloss: 0.8}
  - {form: "40,100 47,126", both: true, width: 11, paint: wood, gloss: 0.4}
  - {form: "0,87 16,86 31,92 33,108 29,126! 0,126!", half: true, paint: canvas, texture: cloth, name: chest}
  - {swell: "-28,88 -26,126", to: "28,88 26,126", count: 9, width: 1.2, soft: 0.4, depth: -1.5, within: chest}
  - {form: "37,98 ~ 8,8", both: true, paint: wood*1.15, gloss: 0.6}
  - {form: "37,98 ~ 2.6,2.6", both: true, paint: brass, metal: 0.9, gloss: 1}

dummy-heart:
  - {flat: "0,-2.6! 3,-5.6 6.4,-3 4.6,2 0,7!", half: true, paint: "#b82828"}

# Colours: brass.
dummy-key:
  - {form: "0,0 0,-16", width: 3.4, paint: brass*0.8, metal: 0.9, gloss: 0.8}
  - {form: "6,-20 ~ 5.4,5", both: true, width: 3, paint: brass, metal: 0.9, gloss: 1}

# A turned wooden head with a painted face. Colours: wood.
dummy-head:
  - {form: "0,23 13,27 19,42 17,60 9,72 0,75", half: true, paint: wood*1.25, gloss: 0.5, name: face}
  - {stain: "-15,26 -18,50 -10,74", to: "15,26 18,50 10,74", count: 9, wild: 1.4, width: [0, 0.7, 0], paint: wood*0.7, alpha: 0.6, within: face}
  - {stain: "11,58 ~ 4,3.6", both: true, paint: "#c84838", alpha: 0.6, soft: 0.5, within: face}
  - {form: "8.4,48 ~ 3.8,3.8", both: true, paint: "#c8a048", metal: 0.9, gloss: 1}
  - {form: "8.4,48 ~ 2.2,2.2", both: true, paint: "#141820", gloss: 1.6}
  - {form: "0,47! 3.2,59! -3.2,59!", paint: wood*1.35, lift: 4, cast: 0.6}
  - {stain: "-6,74 -6,65! 6,65! 6,74", width: 0.9, paint: "#281810", within: face}

# Colours: canvas.
dummy-mask:
  - {form: "0,66 17,64 19,78 0,88", half: true, paint: canvas*1.05, texture: cloth}
  - {form: "0,21 15,25 22,42 20,61 11,73 0,76", half: true, paint: "#485058", texture: mail, metal: 0.6, gloss: 0.6}
  - {form: "0,21 15,25 22,42 20,61 11,73 0,76", half: true, width: 3, paint: "#684028", texture: hide}
  - {glow: "8,48 ~ 3,1.8", both: true, paint: "#ffb848", soft: 0.9}
  - {flat: "8,48 ~ 1.8,1", both: true, paint: "#fff0c0"}

# Held at its grip. Colours: brass.
dummy-foil:
  - {form: "0,-6 0,-50 3,-88", width: [2.6, 1.8, 1], paint: "#c0c8d0", metal: 0.9, gloss: 1}
  - {form: "0,12 0,-4", width: 3.6, paint: "#402818"}
  - {form: "0,3 ~ 5.6,6", paint: wood*1.2, gloss: 0.5}
  - {form: "-10,-3! -7,-9 0,-11 7,-9 10,-3!", paint: brass, metal: 0.9, gloss: 1}
