# What a five-point caster can call up.

called-badger:
  backdrop: "#5c7c3c"
  colours: {fur: "#74747c", pale: "#ece8dc", dark: "#1c1a20"}
  behind:
    - {form: "0,104 ~ 62,44", paint: "#4c3420", texture: hide, ragged: 1.4, depth: 0.3}
    - {use: folk-leaf, over: "0,20 ~ 50,16", copies: 14, sway: 180, size: 1.3, colours: {leaf: "#487030"}}
  body:
    - {form: "0,42 28,48 43,78 44,126! 0,126!", half: true, paint: fur*0.8, texture: hide}
    - {hair: "18,46 32,52 40,66", to: "14,96 26,108 34,124", count: 16, wild: 3, both: true, width: [2, 5, 0], paint: fur}
    - {form: "0,76 18,80 16,110 0,124", half: true, paint: dark, texture: hide, ragged: 0.8}
  head:
    - {form: "23,29 ~ 7.4,7.4", both: true, paint: pale, texture: hide}
    - {form: "23,30.4 ~ 5,5.2", both: true, paint: dark, depth: 0.2}
    - {form: "0,24 16,26 28,38 30,54 18,70 9,82 0,85", half: true, paint: pale, texture: hide, ragged: 0.4, name: face}
    - {stain: "16,24 14.6,44 9.4,60 5.4,74", both: true, width: [15, 14, 8, 3], paint: dark, ragged: 0.5, within: face}
    - {swell: "0,44 0,74", width: [7, 13], soft: 2, depth: 3, within: face}
    - {form: "13,49 ~ 3.2,2.8", both: true, paint: "#a06828", gloss: 1.2, cast: 0}
    - {flat: "12.8,49 ~ 1.7,1.8", both: true, paint: "#080608"}
    - {flat: "12.6,48.4 ~ 0.6,0.6", both: true, nudge: [-0.6, 0], paint: "#ffffff"}
    - {form: "8.6,47.4 13,45.4 18,44.4", both: true, width: [1, 2.6, 0], paint: dark*1.6}
    - {use: fang, at: [5, 80], size: 0.8, both: true}
    - {form: "0,70.6 7,72 6,78 0,81", half: true, paint: dark, gloss: 1}
    - {stain: "-5,66 ~ 4,2.4", paint: "#6c4c2c", alpha: 0.7, ragged: 1, within: face}
  front:
    - {form: "27,106 ~ 12,10", both: true, paint: dark*1.4, texture: hide}
    - {form: "19,109 17,115 18,122", to: "34,109 35,115 33,122", count: 5, both: true, width: [2.6, 2, 0], paint: "#d8c8a0", gloss: 0.6}

familiar:
  backdrop: "#7868a8"
  rim: "#d8e0ff"
  colours: {plume: "#2c3044", hood: "#8890a0", trim: "#e8c050"}
  behind:
    - {glow: "0,48 ~ 34,34", paint: "#302850", soft: 10}
    - {hair: "20,92 38,72 44,36", to: "22,104 44,104 60,92", count: 9, wild: 1.4, both: true, width: [6, 9, 7, 0], paint: plume, gloss: 0.6}
  body:
    - {form: "2,104 ~ 28,38", paint: plume, gloss: 0.5, texture: hide, name: breast}
    - {swell: "-2,0 0,3 2,0", width: 0.6, over: "2,102 ~ 22,20", copies: 40, soft: 0.3, depth: -0.7, within: breast}
  head:
    - {form: "-14,40 -4,26 14,25 27,40 28,66 18,80 0,83 -14,74", paint: hood, texture: hide}
    - {hair: "12,34 22,46 27,68", to: "-6,62 -6,72 -8,84", count: 11, wild: 1.4, width: [2, 4.4, 0], paint: hood*1.1}
    - {form: "-18,44 -10,28 6,24 15,31 10,44 8,58 -4,68 -15,60", paint: plume, gloss: 0.6, texture: hide}
    - {form: "-12,52! -32,55! -22,59 -11,60!", paint: "#20202c", gloss: 0.9}
    - {form: "-12,42! -26,45 -38,54! -24,53 -10,53!", paint: "#343444", gloss: 1}
    - {form: "-2,44 ~ 4.8,4.8", paint: "#e0f0f8", gloss: 1.1}
    - {flat: "-2.6,44 ~ 2.1,2.1", paint: "#08080c"}
    - {flat: "-3.4,43.2 ~ 0.6,0.6", paint: "#ffffff"}
  front:
    - {form: "-29,59 ~ 4,4.4", width: 1.5, paint: trim, metal: 0.9, gloss: 1}
    - {form: "-29,63 -29,82", width: 1.7, paint: trim, metal: 0.9, gloss: 1}
    - {form: "-29,76 -34,76", to: "-29,81 -35,81", count: 2, width: 1.8, paint: trim, metal: 0.9, gloss: 1}

borrowed-bones:
  backdrop: "#486068"
  rim: "#c8b0ff"
  pose: {tilt: 10}
  colours: {bone: "#e4dcc0"}
  behind:
    - {form: "-44,126! -44,56 -32,42 -20,56 -20,126!", paint: "#687074", texture: hide, depth: 0.2}
  body:
    - {flat: "0,90 26,92 30,126! 0,126!", half: true, paint: "#141820", soft: 1}
    - {form: "0,0 ~ 4.4,2.3", along: "0,76 0,92", copies: 5, paint: bone*0.85}
    - {form: "2,100 16,99 26,106", to: "2,121 20,120 30,128", count: 4, both: true, width: [3, 3.6, 2.4], paint: bone*0.9}
    - {form: "0,94 0,124", width: [6, 4], paint: bone}
    - {form: "2,93 16,90 35,92", both: true, width: [4, 3, 5], paint: bone}
    - {form: "37,95 40,110 41,128", both: true, width: [9, 5, 5], paint: bone*0.9}
  head:
    - {form: "0,62 15,60! 14,72 7,79 0,80", half: true, paint: bone*0.9}
    - {flat: "0,64! 11,63! 10,71 0,73", half: true, paint: "#18141c"}
    - {form: "0,20 14,23 21,36 20,50 20,57! 12,61 11,66! 0,67", half: true, paint: bone, gloss: 0.3, name: skull}
    - {flat: "3.4,48 7,42.4 14,42.6 16.4,49 12,54 6,53", both: true, paint: "#18141c", soft: 0.4}
    - {glow: "9.6,48.4 ~ 1.8,1.8", both: true, paint: "#b088ff", soft: 0.7}
    - {flat: "0,53! 3,60! 0,59!", half: true, paint: "#18141c"}
    - {form: "-1.3,-2! 1.3,-2! 1.2,2 -1.2,2", along: "-9,66.4 0,67.6 9,66.4", copies: 7, paint: bone*1.08, ink: 0.5}
    - {form: "-1.2,-1.6! 1.2,-1.6! 1.2,2 -1.2,2", along: "-8,71.6 2,73", copies: 4, paint: bone, ink: 0.5}
    - {stain: "5,21! 7,28! 4,31! 8,37!", width: [0.9, 0.3], paint: "#40382c", within: skull}
    - {stain: "-12,27 ~ 7,5", paint: "#608040", alpha: 0.7, ragged: 1, within: skull}
    - {use: folk-daisy, at: [-16, 26], size: 1.3, colours: {petal: "#f8f4e8"}}
  front:
    - {flat: "16,90 19,97 20,102", width: 0.6, paint: "#c03830"}
    - {form: "17,101! 23,100! 29,104! 31,118! 17,120! 15,106!", paint: "#d8b878", depth: 0.15}
    - {flat: "18,108 27,107", to: "19,116 26,115", count: 3, width: 0.7, paint: "#40281c"}

bound-imp:
  backdrop: "#984828"
  pose: {turn: 8, tilt: -6, size: 1.08, gaze: [-0.7, 0.5]}
  colours: {skin: "#7868b8", blush: "#b04890", brow: "#201430", eye: "#f8c030", lip: "#402050", trim: "#d8b048", sleeve: skin}
  behind:
    - {form: "10,92! 28,66 48,58! 44,74 48,86! 38,88 36,102!", both: true, paint: skin*0.5, depth: 0.2}
  body:
    - {use: neck, size: [0.7, 1], at: [0, -3]}
    - {form: "0,84 16,86 26,98 28,126! 0,126!", half: true, paint: skin*0.85, texture: hide}
    - {form: "-10,80 0,84 10,80", width: 5.4, paint: trim, metal: 0.9, gloss: 1}
    - {form: "0,0 ~ 2.6,1.6", along: "4,87 20,100 44,104", copies: 11, follow: true, width: 0.9, paint: trim, metal: 0.9, gloss: 1}
  head:
    - {use: ear-pointed, at: [20, 52], size: 1.15, tilt: 22, both: true}
    - {use: head-impish}
    - {form: "10,31 14,22 11,14", both: true, width: [6.4, 4.4, 0], paint: "#30203c", gloss: 0.7}
    - {use: eye-hooded, at: [9, 48.4], size: 1.3, both: true}
    - {use: brow-arched, at: [9, 43], tilt: -14, both: true}
    - {use: nose-hooked, at: [0, 56.6], size: 0.85}
    - {use: mouth-smirking, at: [0, 65]}
    - {use: fang, at: [4, 64.6], size: 0.6}
    - {form: "7,53.6 ~ 5,3.6", both: true, width: 0.7, paint: trim, metal: 0.9, gloss: 1, lift: 4}
  front:
    - {form: "-40,84! -14,88! -12,126! -42,126!", paint: "#ecdcb0", depth: 0.15}
    - {form: "-42,84 -12,88", width: 5, paint: "#d8c494"}
    - {flat: "-37,92 -17,94", to: "-38,108 -17,109", count: 8, width: 0.5, paint: "#483020"}
    - {form: "-22,114 ~ 4,4", paint: "#c02020", gloss: 0.8, ragged: 0.4}
    - {use: fist, at: [-10, 104], size: [-0.7, 0.7]}
