# Eyes and brows are drawn about the middle of the eye, noses about the tip, mouths about the lips.
# Colours: skin, blush, eye, lip, brow.

iris:
  - {stain: "0,-0.3 ~ 2.35,2.35", paint: eye*0.3, looks: true, within: eye}
  - {stain: "0,-0.3 ~ 1.95,1.95", paint: eye, looks: true, within: eye}
  - {glow: "0,0.8 ~ 1.3,0.6", paint: eye*0.5, soft: 0.25, looks: true, within: eye}
  - {flat: "0,-0.35 ~ 1,1.05", paint: "#0e080c", looks: true, within: eye}
  - {shade: "0,-2.6 ~ 6,1.9", soft: 0.4, alpha: 0.85, within: eye}
  - {flat: "0,0 ~ 0.48,0.42", nudge: [-0.8, -0.8], paint: "#fffaf0", looks: true, within: eye}

eye-almond:
  - {swell: "0,-0.6 ~ 4.6,3", soft: 0.6, depth: 0.9}
  - {form: "-4.4,0.9! -2.2,-1.7 1.6,-2.1 4.8,-0.6! 2.4,1.6 -1.4,1.8", paint: "#eee6e0", depth: 0.4, ink: 0.2, cast: 0, name: eye}
  - {use: iris}
  - {stain: "-4.6,1 -2.3,-1.8 1.6,-2.3 4.6,-0.9 6.2,-1.6", width: [0.2, 0.9, 1.2, 1.2, 0], paint: "#1e1014"}
  - {stain: "-4,-1.4 -1.6,-3.4 2,-3.7 5,-2.6", width: [0, 0.5, 0.5, 0], paint: blush*0.4, alpha: 0.6}
  - {stain: "-2.6,1.8 1.6,2 4.8,-0.4", width: [0, 0.4, 0.6], paint: blush*0.3, alpha: 0.7}

eye-round:
  - {swell: "0,-0.4 ~ 4.4,3.4", soft: 0.6, depth: 0.9}
  - {form: "-4,1! -2.4,-2 1,-2.7 3.4,-1.4 4.2,0.6! 2,2.3 -1.4,2.3", paint: "#f2ece6", depth: 0.4, ink: 0.3, cast: 0, name: eye}
  - {use: iris, size: 1.08}
  - {stain: "-4.2,1 -2.5,-2.1 1,-2.9 3.6,-1.5 4.9,0.6", width: [0.2, 0.8, 1, 1, 0.2], paint: "#1e1014"}
  - {stain: "-3.6,-2.2 -1,-4.1 2,-4.1 4.6,-2.2", width: [0, 0.45, 0.45, 0], paint: blush*0.4, alpha: 0.5}

eye-smiling:
  - {swell: "0,-0.6 ~ 4.6,3", soft: 0.6, depth: 0.9}
  - {form: "-4.3,1.2! -2.4,-1.6 1.4,-2.2 4.7,0.4! 1.6,1.2 -1.6,1.2", paint: "#f2eae2", depth: 0.4, ink: 0.2, cast: 0, name: eye}
  - {use: iris}
  - {stain: "-4.5,1.3 -2.5,-1.7 1.4,-2.4 4.4,-0.2 6,0", width: [0.2, 0.9, 1.2, 1.1, 0], paint: "#1e1014"}
  - {swell: "-3.6,3 0.6,2.9 5,2.2", width: [0, 0.9, 0], soft: 0.3, depth: -0.7}
  - {stain: "-4,-1.4 -1.6,-3.5 2,-3.8 5,-1.8", width: [0, 0.5, 0.5, 0], paint: blush*0.35, alpha: 0.6}

eye-stern:
  - {form: "-4,0.8! -2.4,-0.9 1.8,-1.8 4.4,0.1! 2,1.6 -1.4,1.7", paint: "#e8ded4", depth: 0.4, ink: 0.3, cast: 0, name: eye}
  - {use: iris, size: 0.88, at: [0, 0.2]}
  - {stain: "-4.4,0.6 -2.4,-1 1.8,-1.9 5.2,0.3", width: [0.5, 1, 1, 0.3], paint: "#24120f"}
  - {swell: "-4,-2 1,-3.4 5.6,-1.6", width: [1, 2.4, 1], soft: 0.5, depth: 1}
  - {swell: "-3.4,2.6 0.6,3.6 5,2", width: [0, 0.9, 0], soft: 0.3, depth: -0.7}

eye-hooded:
  - {swell: "0,-0.6 ~ 4.4,3.4", soft: 0.45, depth: 1.1}
  - {form: "-4.2,0.4! -2,-1.1 1.8,-1.1 4.5,0.4! 2,2 -1.4,2", paint: "#eae2da", depth: 0.4, ink: 0.3, cast: 0, name: eye}
  - {use: iris, size: 0.92, at: [0, 0.5]}
  - {stain: "-4.4,0.5 -2,-1.2 1.8,-1.2 5.2,0.6", width: [0.3, 0.9, 1, 0.2], paint: "#24141a"}
  - {stain: "-4.2,-1 -1.8,-3.3 2,-3.4 5.2,-0.8", width: [0, 0.6, 0.6, 0], paint: blush*0.35, alpha: 0.7}

brow-arched:
  - {hair: "-5,-5 -0.5,-6.6 3.4,-7 7,-4.8", width: [1.6, 1.6, 1.1, 0], paint: brow, cast: 0.1}

brow-straight:
  - {hair: "-5.4,-3.8 -1,-5.2 3.6,-6.4 7.4,-5.8", width: [1.6, 1.7, 1.2, 0], paint: brow, cast: 0.1}

brow-bushy:
  - {hair: "-6,-2.6 -4,-4.4 -1,-6.6", to: "2,-4.4 6,-5 10,-4.6", count: 11, wild: 0.7, width: [1.6, 2.8, 0], paint: brow}

nose-tip:
  - {swell: "3.1,0.8 ~ 1.7,1.6", both: true, soft: 0.4, depth: 0.9, cast: 0.3, lift: 1}
  - {swell: "0,0 ~ 2.5,2.3", soft: 0.7, depth: 1.6, cast: 0.35, lift: 4.5}
  - {stain: "0,0 ~ 3.4,2.6", paint: blush, alpha: 0.35, soft: 1, gloss: 0.7, lift: 4}
  - {stain: "0.9,2.6 2.2,1.9 3.4,2.3", width: [0, 1.1, 0.2], both: true, paint: blush*0.2, alpha: 0.85, lift: 2}
  - {stain: "4,-0.8 4.9,0.9 3.9,2.4", width: [0, 0.5, 0], both: true, paint: blush*0.35, alpha: 0.6, lift: 0.5}

nose-straight:
  - {swell: "0,-12 0,-6 0,0", width: [2, 2.8, 4], soft: 1.1, depth: 1.9, cast: 0.3, lift: 2.5}
  - {use: nose-tip}

nose-button:
  - {swell: "0,-8 0,-4 0,0", width: [1.5, 2.6, 4.4], soft: 1.1, depth: 1.4, cast: 0.2, lift: 2}
  - {use: nose-tip}

nose-broken:
  - {swell: "0,-11 -1.3,-6.5 0.8,-3.5 0.4,0", width: [2.4, 4.4, 3.4, 5], soft: 0.85, depth: 2, cast: 0.35, lift: 2.5}
  - {use: nose-tip, size: 1.15}
  - {stain: "-3,-7.4 0,-6.2 2.4,-4.6", width: [0, 0.9, 0], paint: blush*0.7, alpha: 0.8, lift: 2.5}

nose-hooked:
  - {use: nose-tip}
  - {swell: "0,-14 0,-8 0,-2 0,3", width: [1.6, 4, 4.8, 2.4], soft: 0.95, depth: 2.4, cast: 0.35, lift: 5}

lips:
  - {stain: "0,-1.3 1.7,-1.9 6,0! 3.4,2.4 0,3", half: true, paint: lip, soft: 0.2, gloss: 0.6, lift: 1}
  - {swell: "0,1.5 ~ 3.8,1.2", soft: 0.5, depth: 0.9, lift: 1}
  - {shade: "0,-1.2 1.7,-1.7 6,0! 0,0.3", half: true, alpha: 0.5, soft: 0.2, lift: 1}
  - {swell: "0,4.1 ~ 3.2,0.8", soft: 0.6, depth: -1}
  - {swell: "0,-3 ~ 0.7,1.3", soft: 0.4, depth: -0.4, lift: 1.5}

mouth-calm:
  - {use: lips}
  - {stain: "-6.4,-0.1 -2.4,0 0,0.4 2.4,0 6.4,-0.1", width: [0.6, 0.5, 0.8, 0.5, 0.6], paint: lip*0.25, lift: 1}

mouth-wry:
  - {use: lips, tilt: -3}
  - {stain: "-6.2,0.3 -2.4,0.2 0,0.4 3.4,-0.2 6.8,-1.5", width: [0.5, 0.5, 0.8, 0.6, 0.5], paint: lip*0.25, lift: 1}
  - {swell: "7,-2.6 7.8,-1.4 7.6,0.2", width: [0, 0.9, 0], soft: 0.35, depth: -0.8}

mouth-smiling:
  - {stain: "0,-1.9 2,-2.4 8.8,-2.2! 5.4,3.2 0,5.2", half: true, paint: lip, soft: 0.2, gloss: 0.7, lift: 1}
  - {swell: "-5,2 0,3.7 5,2", width: [0.6, 2.4, 0.6], soft: 0.5, depth: 0.9, lift: 1}
  - {flat: "0,-0.5 3.4,-0.9 8.6,-2.1! 4.6,1.5 0,2.5", half: true, paint: "#301014", name: mouth, lift: 1}
  - {form: "0,-3 7,-3 6.4,-0.2 3.6,1.1 0,1.7", half: true, paint: "#fff8ee", depth: 0.3, ink: 0, cast: 0, within: mouth, lift: 1}
  - {stain: "-9,-2.3 -3.4,-0.9 0,-0.5 3.4,-0.9 9,-2.3", width: 0.55, paint: lip*0.35, lift: 1}
  - {swell: "0,6.4 ~ 3.6,0.8", soft: 0.6, depth: -1}

mouth-kind:
  - {stain: "0,-1.3 2,-2 7.4,-1.1! 4.2,2.8 0,3.8", half: true, paint: lip, soft: 0.2, gloss: 0.6, lift: 1}
  - {swell: "0,2 ~ 4,1.3", soft: 0.5, depth: 0.9, lift: 1}
  - {shade: "0,-1.2 2,-1.8 7.2,-1.1! 0,0.7", half: true, alpha: 0.4, soft: 0.2, lift: 1}
  - {stain: "-7.8,-1.5 -3.4,0.2 0,0.8 3.4,0.2 7.8,-1.5", width: [0.5, 0.55, 0.8, 0.55, 0.5], paint: lip*0.25, lift: 1}
  - {swell: "7.6,-2.8 8.6,-1.6 8.6,0", width: [0, 0.9, 0], both: true, soft: 0.4, depth: -0.6}
  - {swell: "0,5 ~ 3.2,0.8", soft: 0.7, depth: -0.8}

mouth-smirking:
  - {stain: "-6,0.4! -1,-0.9 3,-1.4 8.6,-2.8! 5,1.8 0,3", paint: lip, soft: 0.25, gloss: 0.4, lift: 1}
  - {swell: "0.6,1.8 ~ 3.6,1", tilt: -8, soft: 0.5, depth: 0.8, lift: 1}
  - {stain: "-6.4,0.3 -1,0.7 4.4,-0.4 9,-3", width: [0.4, 0.8, 0.9, 0.6], paint: lip*0.22, lift: 1}
  - {swell: "8.4,-4.8 10.2,-3.2 10.2,-0.6", width: [0, 1, 0], soft: 0.35, depth: -0.9}
  - {swell: "0.6,4.2 ~ 3,0.7", soft: 0.6, depth: -0.9}
