# Hair, beards and what grows from a head. Colours: hair, trim, horn.

hair-long-back:
  - {form: "0,16 15,20 23,38 25,66 28,96 0,92", half: true, paint: hair*0.5}
  - {hair: "8,20 15,45 11,70 14,100", to: "10,17 24,38 25,68 32,96", count: 12, wild: 1.8, both: true, width: [4, 6, 6, 0], paint: hair*0.85}

hair-swept:
  - {form: "0,18 12,20 19,29 20,44! 15,32 6,27 0,27", half: true, paint: hair*0.7}
  - {hair: "5,28 12,31 17,38 18.6,48", to: "1,17.4 12,19.6 19.6,29 21,42", count: 9, wild: 0.6, width: [1, 4.6, 4, 0], paint: hair, gloss: 0.35}
  - {hair: "6,27 -3,30 -12,37 -18.6,50", to: "5,17.4 -5,18 -16,28 -21,46", count: 13, wild: 0.8, width: [1, 5.4, 4.6, 0], paint: hair, gloss: 0.35}
  - {hair: "6,26 -5,32 -13,43 -16.6,62", to: "6,24 -6,28 -16,40 -20,56", count: 3, width: [0.4, 2.6, 1.6, 0], paint: hair*1.1, gloss: 0.3}

hair-parted:
  - {form: "0,16 12,18 20,29 21,46! 15,33 6,27 0,25", half: true, paint: hair*0.7}
  - {hair: "0.3,27 9,30 16,41 18.6,62 16,88", to: "0.3,17.5 11,17 20,28 23,54 25,82", count: 11, wild: 1.4, both: true, width: [2, 4.6, 4.6, 3.4, 0], paint: hair, gloss: 0.3}

hair-tousled:
  - {form: "0,17 14,20 21,32 20,47! 16,35 8,30 0,30", half: true, paint: hair*0.6}
  - {hair: "14,26 19,35 19,49", to: "16,24 22,32 25,42", count: 4, wild: 1.4, both: true, width: [4, 5, 0], paint: hair}
  - {hair: "-4,20 -13,27 -19,40", to: "10,20 15,28 14,38", count: 11, wild: 2, width: [4, 6, 0], paint: hair, gloss: 0.3}

curl:
  - {form: "0,0 ~ 3.3,3.1", paint: hair*0.8, ink: 0, cast: 0.4, ragged: 0.35, depth: 0.6}
  - {hair: "-2.2,1.2 -1.6,-1.8 1.6,-1.8 2,1 0,1.2", width: [0.4, 1.7, 1.3, 0], paint: hair*1.2, gloss: 0.3}

hair-cloud:
  - {form: "0,33 ~ 27,22", paint: hair*0.6, ragged: 0.8}
  - {use: curl, along: "-22,52 -28,35 -19,17 0,10.5 19,17 28,35 22,52", copies: 28, vary: 0.22, sway: 180}
  - {use: curl, along: "-22,46 -22,29 -12,18 0,15.5 12,18 22,29 22,46", copies: 22, vary: 0.22, sway: 180}
  - {use: curl, along: "-19,34 -11,23 0,20 11,23 19,34", copies: 13, vary: 0.2, sway: 180}

# One link of a braid that runs along x.
plait:
  - {hair: "-3.6,2.4 0,2.4 4,-0.8", width: [2, 4.2, 1], paint: hair, gloss: 0.35, depth: 1.6}
  - {hair: "-5.6,-2.4 -2,-2.4 2,0.8", width: [2, 4.2, 1], paint: hair, gloss: 0.35, depth: 1.6}

beard-full:
  - {form: "0,66 8,63 16,58 21.6,48! 25,62 22,80 12,94 0,98", half: true, paint: hair*0.6, ink: 0.2}
  - {hair: "0,76 1,88 0,102", to: "21,54 26,68 22,86", count: 11, wild: 1.6, both: true, width: [4, 7, 5, 0], paint: hair*0.9, gloss: 0.2}
  - {hair: "0,70 0,78 1,90", to: "19,56 20,66 15,79", count: 10, wild: 1.4, both: true, width: [0, 5.4, 4.6, 0], paint: hair, gloss: 0.2}

beard-wispy:
  - {hair: "0,71 1,84 -1,98 2,116", to: "15.6,56 13,74 7,88 4,102", count: 12, wild: 1.6, both: true, width: [0, 4.6, 4.4, 3, 0], paint: hair}

moustache:
  - {hair: "0.4,61.6 5,64 10,67 13,73", to: "0.6,60.6 7,60.8 13,64 19,65", count: 6, wild: 0.7, both: true, width: [1.6, 4.2, 3.4, 0], paint: hair*1.12, gloss: 0.25, lift: 2}

moustache-drooping:
  - {hair: "0.4,63.6 4,65.6 7,71 7,81", to: "1,63 6,64 10,69 12,79", count: 4, wild: 0.9, both: true, width: [1.2, 2.8, 2, 0], paint: hair*1.08, lift: 2}

ram-horn:
  - {shade: "10,31 ~ 5.4,3", soft: 1}
  - {form: "9.4,32 10.4,28 15,18.6 25,15 34,21 36,32 31,40 26,38", width: [3, 9, 9.6, 9, 7.4, 5.6, 3.4, 0], paint: horn, gloss: 0.5, name: horn}
  - {swell: "0,-6 0.9,0 0,6", width: 0.7, along: "10.4,28 15,18.6 25,15 34,21 36,32 31,40", copies: 21, follow: true, soft: 0.25, depth: -0.7, within: horn}
  - {stain: "33,36 ~ 9,12", paint: "#c8c4a8", soft: 4, alpha: 0.8, within: horn}
  - {form: "24.6,10.4 26,15 24.6,19.8", width: 1.8, paint: trim, metal: 0.9, gloss: 1, ink: 0.4}
  - {hair: "1,25 9,31.6 16,40 19,54", to: "1,23 10,29.6 19,36 22,50", count: 4, width: [0.5, 3.6, 3, 0], paint: hair}

# A loose lock that curls over at its end, about its root.
ringlet:
  - {hair: "-3,-3 1,-3.4 3.6,0 2,3.6 -1,3.4", width: [2, 5.4, 4.4, 2.4, 0], paint: hair, gloss: 0.35, cast: 0.5, depth: 1.4}
