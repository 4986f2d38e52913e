# Clothes, armour and headgear. Colours: cloth, under, trim.

stud:
  - {form: "0,0 ~ 1,1", paint: trim, metal: 0.8, gloss: 1, ink: 0.4, cast: 0.3}

strap:
  - {form: "-30,0 0,1 30,0", width: 6.4, paint: "#5c3a24", texture: hide, depth: 0.4, gloss: 0.25}
  - {stain: "-0.6,0 0.6,0", width: 0.35, along: "-30,-2.1 0,-1.1 30,-2.1", copies: 26, paint: "#c8a878"}
  - {form: "-3,-3! 3,-3! 3,5! -3,5! -3,-3.6!", width: 1.4, paint: trim, metal: 0.9, gloss: 1}

tunic:
  - {form: "0,94 8,89 12,81! 24,87 40,93 47,108 50,126! 0,126!", half: true, paint: under, texture: cloth, name: tunic}
  - {swell: "33,96 32,110 34,124", width: [0, 2.4, 3], both: true, soft: 0.8, depth: -2, within: tunic}
  - {swell: "10,96 8,110 10,124", to: "26,92 22,106 24,122", count: 3, wild: 2, width: [0, 3, 0], both: true, soft: 0.9, depth: -1.2, within: tunic}

robe:
  - {form: "0,104! 8,92 12,80! 24,86 40,93 47,108 51,126! 0,126!", half: true, paint: cloth, texture: cloth, name: robe}
  - {swell: "15,88 14,106 9,126", to: "38,94 39,108 43,126", count: 4, wild: 3, width: [0, 3, 6], both: true, soft: 1.1, depth: -2.4, within: robe}

mantle:
  - {form: "0,92 10,80 26,84 42,92 49,106 53,126! 30,126! 22,108", both: true, paint: cloth, texture: cloth, name: mantle}
  - {swell: "16,94 27,106 34,126", to: "26,87 42,98 49,122", count: 3, wild: 1.5, width: [0, 3, 5], both: true, soft: 1, depth: -2.4}

cowl:
  - {form: "0,86 9,82 13,75! 23,80 28,88 18,99 0,105", half: true, paint: cloth, texture: cloth, name: cowl}
  - {form: "26,85 14,96 -4,100 -20,95", width: [3, 7, 6, 0], paint: cloth, texture: cloth, ink: 0.2, cast: 0.5}
  - {form: "-24,82 -13,92 3,95 18,88", width: [3, 7, 6, 0], paint: cloth*1.1, texture: cloth, ink: 0.2, cast: 0.5}
  - {form: "18,77 10,86 -3,88.6 -16,79", width: [3, 6, 6, 3], paint: cloth*1.15, texture: cloth, ink: 0.3, cast: 0.5}

plate:
  - {form: "0,70 26,74 46,90 54,126! 0,126!", half: true, paint: "#70767e", texture: mail, metal: 0.5}
  - {form: "0,84 22,82 31,98 32,126! 0,126!", half: true, paint: "#aab2bc", metal: 0.85, gloss: 0.8}
  - {form: "33,108! 44,104 55,108 57,124! 44,119 34,121!", both: true, paint: "#8e97a2", metal: 0.85, gloss: 0.8}
  - {form: "30,98! 42,94 53,98 57,115! 43,110 32,112!", both: true, paint: "#9aa3ae", metal: 0.85, gloss: 0.8}
  - {form: "22,80! 35,76 48,82 56,103! 42,100 28,103! 26,91", both: true, paint: "#b4bcc6", metal: 0.85, gloss: 1}
  - {form: "22,79 26,91 28,103! 42,100 56,103", width: 3, both: true, paint: trim, metal: 0.85, gloss: 1}
  - {use: stud, along: "30,87 32,97.6! 43,96 52,98", copies: 5, both: true}

hood-back:
  - {form: "0,7! 13,11 25,25 31,50 30,72 18,88 0,92", half: true, paint: cloth, texture: cloth, name: hood}
  - {swell: "6,11 20,24 27,46", width: [0, 2.4, 0], both: true, soft: 0.7, depth: -1.6, within: hood}
  - {flat: "0,20 16,27 24,50 21,72 0,86", half: true, paint: cloth*0.16, soft: 0.6}

hat-pointed:
  - {shade: "-22,20 22,20 22,43 0,38 -22,39", soft: 1.4, alpha: 0.8}
  - {form: "-46,38! -34,27 -16,21 6,19 28,20 47,25! 36,32 18,32.4 0,31.4 -22,35", paint: cloth, texture: cloth, depth: 0.6}
  - {form: "-19,26! -15,13 -6,2 8,-2 22,1 34,14! 22,8 13,9 15,16 19,23! 0,26.5", paint: cloth, texture: cloth, name: crown}
  - {swell: "-12,14 0,12 13,9", to: "-3,3 6,4 14,7", count: 3, width: [0, 2, 0.6], soft: 0.5, depth: -1.4, within: crown}
  - {form: "-18.4,23.6 0,24.4 18.4,20.6", width: 4.6, paint: "#5a3422", texture: hide, depth: 0.5}
  - {form: "-7,24 ~ 3,3.2", width: 1.3, paint: trim, metal: 0.9, gloss: 1}

# About the middle of its glass. Colours: trim, flame.
lantern:
  - {form: "0,-14 ~ 3,3", width: 1, paint: trim, metal: 0.8, gloss: 0.8}
  - {flat: "0,-7! 6.4,-7! 5,7! 0,7!", half: true, paint: flame*0.75, name: glass}
  - {glow: "0,1.5 ~ 3,4.4", paint: flame*0.7, soft: 1.4, within: glass}
  - {form: "6.4,-7 5,7", width: 1.3, both: true, paint: trim*0.7, metal: 0.7}
  - {form: "2.6,-7 2.2,7", width: 0.6, both: true, paint: trim*0.5, cast: 0}
  - {form: "0,-12.4 2.4,-11.6 8,-7.4! 8,-6! 0,-6!", half: true, paint: trim, metal: 0.8, gloss: 0.8}
  - {form: "0,6! 6,6! 7,9! 0,9.4", half: true, paint: trim, metal: 0.8, gloss: 0.8}
