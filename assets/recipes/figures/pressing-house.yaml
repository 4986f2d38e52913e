wax-watchman:
  backdrop: "#38a0a0"
  rim: "#ffe0c0"
  pose: {turn: 4, tilt: -5, size: 1.06}
  colours: {wax: "#cc3028", eye: "#e8b030", cloth: "#242c48", trim: "#e0b050", flame: "#ffd870", skin: wax, sleeve: cloth}
  behind:
    - {flat: "33,100! -56,60! -56,112!", paint: flame, alpha: 0.25, soft: 2}
    - {flat: "0,0 0,-7", along: "-46,26 -40,15 -29,12", copies: 4, follow: true, width: [0.4, 1.8], paint: "#fff4d0", alpha: 0.85}
  body:
    - {form: "0,68 20,72 40,84 48,104 50,126! 0,126!", half: true, paint: cloth, texture: cloth}
    - {form: "-30,80 24,128", to: "30,80 -24,128", width: 7, paint: "#d8d0b8", texture: hide, depth: 0.4}
    - {form: "0,72 15,68! 18,84! 0,90", half: true, paint: cloth*1.4, texture: cloth}
    - {form: "-18,84 0,89.6 18,84", width: 1.6, paint: trim, metal: 0.7}
    - {form: "-2,108 -6,122", to: "2,108 6,121", width: 4, paint: trim*0.9, texture: cloth, depth: 0.4}
    - {form: "0,106 ~ 8.4,8", paint: wax, gloss: 1, ragged: 0.6, depth: 0.6}
    - {swell: "0,106 ~ 5.4,5.2", soft: 0.3, depth: -1.2}
    - {form: "0,101.6! 2.4,107 0,109.6", half: true, paint: wax*1.1, gloss: 1, ink: 0.2, cast: 0.3}
  head:
    - {form: "0,24 14,26 19,38 19.6,52 18,68 10,78 0,80", half: true, paint: wax, gloss: 0.9, depth: 0.8, name: face}
    - {swell: "0,26 0,80", width: 0.8, soft: 0.2, depth: 0.8, within: face}
    - {form: "14,63 ~ 8.6,8", both: true, paint: wax*1.08, gloss: 1, ink: 0.1, cast: 0.3, soft: 0.25, depth: 0.8}
    # Glass eyes, and no lids to close.
    - {form: "9.4,47.6 ~ 7.8,7.8", both: true, paint: wax*0.6, gloss: 0.6, ink: 0.2, cast: 0.3}
    - {form: "9.4,47.6 ~ 6.4,6.4", both: true, paint: "#fcf8ec", gloss: 1.4, depth: 0.6, cast: 0}
    - {flat: "0,0 ~ 2.6,2.6", along: "-11,47.4 10.6,47.8", copies: 2, paint: "#3078b0"}
    - {flat: "0,0 ~ 1.2,1.2", along: "-11,47.4 10.6,47.8", copies: 2, paint: "#0c0810"}
    - {flat: "0,0 ~ 0.55,0.5", along: "-12,46.4 9.6,46.8", copies: 2, paint: "#ffffff"}
    - {form: "0,49 2,51 4,58 0,60.4", half: true, paint: wax*1.1, gloss: 1, ink: 0.15, cast: 0.5, lift: 3}
    - {use: fair-wax-run, along: "-19,66 -10,75 10,75 19,66", copies: 6, vary: 0.35}
    - {form: "0,68 ~ 4.4,3.8", paint: wax*0.7, gloss: 1, ink: 0.3, lift: 2}
    - {form: "0.4,61 7,63 14,61 17,56", width: [3.6, 4, 2, 0], both: true, paint: "#201820", gloss: 1, lift: 2}
    - {form: "-1.6,67! 8,66.4! 11,70 9,76 3,76.6 1,71.4! -1.6,70.6!", paint: "#e0e4e8", metal: 0.6, gloss: 1, lift: 4}
    - {flat: "4,67.6! 7,67.4! 7,69.2! 4,69.4!", paint: "#181820", lift: 4}
    - {flat: "13,73 20,74", to: "10,79 13,86", count: 3, width: [0.3, 1.3], paint: "#fff4d0", lift: 4}
    - {form: "-19,36! -21,17! 0,15 21,17! 19,36!", paint: cloth*1.1, texture: cloth, gloss: 0.3}
    - {form: "-21,17.6 0,16 21,17.6", width: 2.6, paint: trim, metal: 0.7, gloss: 0.9}
    - {form: "0,34 20,33! 22,38! 12,39.6 0,40", half: true, paint: "#181820", gloss: 1.2, depth: 0.7}
    - {form: "-8,26! 0,21.6 8,26! 0,30.4", paint: trim, metal: 0.6, gloss: 1, depth: 0.5}
    - {flat: "0,26 ~ 2.2,2.2", paint: "#141420"}
    - {use: fair-wax-run, along: "-16,17 16,17", copies: 2, size: 1.1}
    - {form: "0,15 0,9", along: "-14,0.6 0,-0.6 14,0.6", copies: 3, width: 4, paint: wax, gloss: 0.8}
    - {use: fair-flame, along: "-14,9.4 0,8 14,9.4", copies: 3, size: 0.42}
  front:
    - {form: "-34,96 -34,30", width: 3, paint: "#784c28", gloss: 0.4}
    - {form: "-37,26! -52,34! -52,50! -37,44!", paint: "#b88448", texture: hide, depth: 0.3}
    - {flat: "-38,31! -50,37.4! -50,45! -38,40!", paint: "#301c0c"}
    - {form: "-1.6,0! 0,-2.6! 1.6,0!", along: "-34,30 -29,35 -34,40 -39,35 -35,30.2", copies: 11, follow: true, paint: "#d8a860", ink: 0.4, cast: 0.2}
    - {form: "-34,35 ~ 5.4,5.4", paint: "#d8a860", depth: 0.4, ink: 0.3}
    - {use: stud, at: [-34, 35], size: 1.6}
    - {use: fist, at: [-33, 88], size: [1.05, 1.2]}
    - {use: lantern, at: [36, 102], size: 1.35, tilt: -6}
    - {glow: "36,102 ~ 10,11", paint: "#603808", soft: 4}

presser:
  backdrop: "#907098"
  rim: "#ffd890"
  pose: {turn: -10, tilt: 3, size: 1.08}
  colours: {leather: "#70482c", iron: "#6c7078", trim: "#d0a048", oil: "#f8a818", under: "#b8ac94", skin: "#3c302c", sleeve: under*0.8}
  behind:
    - {flat: "22,34 56,34", to: "26,62 56,62", width: 2, paint: "#281828", alpha: 0.8}
    - {use: fair-memory-jar, along: "33,28 45,28", copies: 2, size: 0.6}
    - {use: fair-memory-jar, along: "35,56 46,56", copies: 2, size: 0.6}
  body:
    - {use: tunic, size: [1.12, 1.2], at: [0, -33]}
    - {form: "-21,74 -17,100", to: "21,74 17,100", width: 5, paint: "#302420", texture: hide}
    - {form: "0,96 22,95! 27,126! 0,126!", half: true, paint: "#382c28", texture: hide, gloss: 0.7, depth: 0.5}
    - {use: stud, at: [17.6, 98], size: 1.8, both: true}
    - {stain: "0,0 ~ 1.6,2.6", over: "0,106 ~ 44,16", copies: 22, vary: 0.7, paint: oil*0.7, alpha: 0.65, ragged: 0.6, gloss: 1}
  head:
    - {form: "0,24 14,27 21,40 22,60 24,76 28,85! 14,88 0,91", half: true, paint: leather, texture: hide, gloss: 0.5, depth: 0.8, name: hood}
    - {swell: "16,62 15,76 18,88", to: "21,58 20,72 25,84", width: [0, 2.4, 1], both: true, soft: 0.6, depth: -2, within: hood}
    - {stain: "-1.4,0 1.4,0", along: "0,27 0,44", copies: 8, width: 0.5, paint: "#d8c090", within: hood}
    - {form: "-22,48 0,48 22,48", width: 4.6, paint: "#281c18", texture: hide}
    - {flat: "10,48 ~ 6.6,6.6", both: true, paint: oil*0.85, lift: 2}
    - {flat: "10,50 ~ 4,2.8", both: true, paint: "#fff0a0", soft: 1.2, lift: 2}
    - {flat: "3.6,47.6! 16.4,44! 14,41.4 6,41.4", both: true, paint: "#301808", lift: 2}
    - {form: "10,48 ~ 7.2,7.2", width: 2.4, both: true, paint: trim, metal: 0.8, gloss: 1, lift: 2}
    - {glow: "10,49 ~ 6,5", both: true, paint: "#502800", soft: 2.4, lift: 2}
    # His mask ends in a tap.
    - {form: "0,56 7,58 10,65 7,72 0,74", half: true, paint: iron, metal: 0.7, gloss: 0.8, lift: 4}
    - {use: stud, along: "-6.6,60 -8,66 0,72.4 8,66 6.6,60", copies: 7, size: 0.7, lift: 4}
    - {form: "0,65 0,72 0,80", width: [7, 5, 4.4, 5.6], paint: trim, metal: 0.7, gloss: 1, lift: 9}
    - {form: "0,65 ~ 4,3.6", paint: trim, metal: 0.7, gloss: 1, lift: 9}
    - {form: "-6,61 0,61 6,61", width: [3, 1.6, 3], paint: trim*1.1, metal: 0.7, gloss: 1, lift: 10}
    - {form: "0,80! 0.8,84 2.2,88 0,90.6", half: true, paint: oil, gloss: 1.6, ink: 0.2, lift: 9}
    - {form: "0,8 0,28", width: 5.4, paint: iron*1.4, metal: 0.7, gloss: 0.9}
    - {form: "-3.4,0.7 3.4,-0.7", along: "0,13 0,25", copies: 6, width: 1.2, paint: iron*1.7, metal: 0.7, gloss: 1, ink: 0.3, cast: 0.5}
    - {form: "-23,40 -23,24! -18,19.6! 18,19.6! 23,24! 23,40", width: 4, paint: iron, metal: 0.7, gloss: 0.8, texture: hide}
    - {form: "-12,28 0,26.6 12,28", width: 4, paint: iron*1.2, metal: 0.7, gloss: 0.8}
    - {form: "23,40 ~ 3,5", both: true, paint: iron*1.2, metal: 0.7, gloss: 0.8}
    - {form: "-16,10 16,8", width: 2.6, paint: "#946034", gloss: 0.5}
    - {use: stud, along: "-16,10 16,8", copies: 3, size: 2.7}
  front:
    - {form: "-30,112 -36,62", width: 2.6, paint: iron*1.2, metal: 0.6, gloss: 0.8}
    - {form: "-10,0! -7,8 0,11 7,8 10,0!", at: [-37, 54], tilt: -14, paint: "#c07848", metal: 0.7, gloss: 1}
    - {flat: "0,0 ~ 9.6,2.6", at: [-37, 54], tilt: -14, paint: oil}
    - {glow: "-39,42 ~ 8,16", paint: "#583004", soft: 4}
    - {form: "-45,56! -47,44 -45,32 -38,23 -34,24 -39,32 -39,41! -35,36 -32,38 -34,45 -29,52! -37,55", paint: oil, gloss: 1.6, ink: 0.1, cast: 0, depth: 0.7}
    - {glow: "-39,52 -43,42 -41,29", width: [7, 3, 1], paint: "#a08030", soft: 1}
    - {form: "0,-2.4! 1.4,0.6 0,2", half: true, over: "-36,19 ~ 10,8", copies: 6, vary: 0.4, tilt: -140, sway: 25, paint: oil*1.1, gloss: 1.6, ink: 0.1, cast: 0}
    - {use: fist, at: [-32, 94], size: 1.25, tilt: -6}
