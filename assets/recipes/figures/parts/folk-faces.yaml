# More heads and features for the valley's people, placed as in heads.yaml and features.yaml.

folk-head-square:
  - {form: "0,21 13,23.5 19,33 19.6,46 20,56 18.4,68 9,76.4 0,77.6", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "13,54.4 ~ 5.4,3", both: true, soft: 1.5, depth: 1.6, within: face}
  - {swell: "0,73.4 ~ 5.4,2.6", soft: 1.2, depth: 1.3, within: face}

folk-head-plump:
  - {form: "0,70 16,66 15,75 8,80 0,81", half: true, paint: skin*0.95, depth: 0.7, ink: 0.5}
  - {form: "0,24 13,26 19.6,35 21,46 23,58 19.4,69 9,75.4 0,76.6", half: true, paint: skin, depth: 0.75, ink: 0.45, cast: 0.3, name: face}
  - {use: face-planes}
  - {swell: "13,57 ~ 5.6,4.8", both: true, soft: 1.6, depth: 2.2, within: face}
  - {swell: "0,73.4 ~ 4,2", soft: 1, depth: 1, within: face}

folk-head-orc:
  - {form: "0,21 11,23 18,32 20,44 23,54 24,66 17,77 0,81", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "1,43.4 9,41.4 18,42", width: [4, 5, 3], both: true, soft: 1, depth: 1.6, within: face}
  - {swell: "21,51 15,54 9,55", width: [4, 5, 2], both: true, soft: 1.2, depth: 1.7, within: face}
  - {swell: "0,75.4 ~ 8,3.4", soft: 1.4, depth: 1.7, within: face}

folk-eye-laughing:
  - {swell: "0,-0.8 ~ 4.6,2.8", soft: 0.7, depth: 0.9}
  - {stain: "-4.4,1.2 -1.8,-1 1.8,-1.2 4.6,0.6 6.2,0.2", width: [0.3, 1.3, 1.5, 1.2, 0], paint: "#24121a"}
  - {swell: "-3.6,3 0.4,1.9 5,2.8", width: [0, 0.9, 0], soft: 0.3, depth: -0.7}

folk-eye-narrow:
  - {swell: "0,-1.4 ~ 5.2,3.4", soft: 0.9, depth: 1.3}
  - {form: "-4.6,1.1! -2.2,-1.2 1.6,-1.7 5,-0.5! 2.4,1.4 -1.4,1.6", paint: "#f0e8e0", depth: 0.4, ink: 0.2, cast: 0, name: eye}
  - {use: iris, at: [0, 0.2]}
  - {stain: "-4.9,1.3 -2.3,-1.3 1.6,-1.8 4.6,-0.8 6.2,-0.9", width: [0.3, 1, 1.2, 1.1, 0], paint: "#1a1014"}
  - {swell: "-3,2.9 0.8,3 4.6,1.6", width: [0, 0.8, 0], soft: 0.35, depth: -0.5}

folk-nose-broad:
  - {swell: "0,-9 0,-4 0,0", width: [2.6, 4, 6.4], soft: 1.1, depth: 1.6, cast: 0.25, lift: 2}
  - {use: nose-tip, size: [1.35, 1.05]}

folk-nose-bulb:
  - {use: nose-button, size: [1.2, 1.1]}
  - {swell: "0,-0.2 ~ 3.6,3.2", soft: 0.6, depth: 1.1, cast: 0.3, lift: 4.5}
  - {stain: "0,0 ~ 3.6,3", paint: blush, alpha: 0.4, soft: 1, gloss: 0.8, lift: 4.5}

folk-nose-orc:
  - {use: folk-nose-broad, size: [1.1, 1.1]}
  - {swell: "-3,-4 0,-4.8 3,-4", to: "-2.4,-6.4 0,-7 2.4,-6.4", width: [0, 0.9, 0], soft: 0.25, depth: -0.6, lift: 2}

folk-mouth-laughing:
  - {stain: "0,-2 2.4,-2.5 9.4,-2.8! 6.4,4.4 0,7.6", half: true, paint: lip, soft: 0.2, gloss: 0.7, lift: 1}
  - {swell: "-5.4,3.8 0,6.6 5.4,3.8", width: [0.6, 2, 0.6], soft: 0.5, depth: 0.8, lift: 1}
  - {form: "0,-0.8 3.6,-1.2 9,-2.6! 5.4,3.2 0,5.6", half: true, paint: "#381018", depth: 0.1, ink: 0, cast: 0, name: mouth, lift: 1}
  - {form: "0,5.6 ~ 4.4,2.4", paint: "#c8545c", depth: 0.4, ink: 0, cast: 0, within: mouth, lift: 1}
  - {form: "0,-3.4 7.4,-3.4 6.8,-0.4 3.6,1 0,1.4", half: true, paint: "#fff8ee", depth: 0.3, ink: 0, cast: 0, within: mouth, lift: 1}
  - {stain: "-9.4,-2.8 -3.6,-1.2 0,-0.8 3.6,-1.2 9.4,-2.8", width: 0.55, paint: lip*0.35, lift: 1}
  - {swell: "8.6,-4.6 10.4,-3.2 10.6,-0.6", width: [0, 1, 0], both: true, soft: 0.4, depth: -0.7}

folk-mouth-firm:
  - {use: lips, size: [1.05, 0.75]}
  - {stain: "-7.2,1.2 -3,0 0,0.1 3,0 7.2,1.2", width: [0.5, 0.7, 0.8, 0.7, 0.5], paint: lip*0.25, lift: 1}
  - {swell: "7,0 8.2,1.8 8.4,4.6", width: [0, 1, 0], both: true, soft: 0.4, depth: -0.7}

# Stands on its root, and leans outward on the right of a mouth.
folk-tusk:
  - {form: "-1.9,0.6! -1.3,-3.6 1,-8.4! 2.2,-3.8 1.9,0.4! 0,1", paint: "#f4ead0", gloss: 0.6, ink: 0.5, cast: 0.4, depth: 0.7, lift: 2}
  - {stain: "0,0 ~ 1.7,1", paint: "#a88850", alpha: 0.6, soft: 0.5, lift: 2}

folk-underbite:
  - {swell: "0,-2.4 ~ 9,2.6", soft: 1.2, depth: 0.8, lift: 1}
  - {stain: "0,-0.4 6,-0.2 11.4,-0.4! 7,3 0,3.6", half: true, paint: lip, soft: 0.25, gloss: 0.5, lift: 1}
  - {swell: "-9,1 0,1.8 9,1", width: [1.4, 3, 1.4], soft: 0.5, depth: 1.1, lift: 1}
  - {stain: "-12.4,-1.2 -7,0 0,-0.4 7,0 12.4,-1.2", width: [0.5, 1, 0.9, 1, 0.5], paint: lip*0.2, lift: 1}
  - {swell: "0,5 ~ 6,0.9", soft: 0.6, depth: -1.2}

# Horns grow from the right brow. Colours: horn, trim.
folk-horn-lyre:
  - {shade: "10.6,34 ~ 4.6,2.4", soft: 0.9}
  - {form: "9.6,34.6 11,30 18,22 19,13 15.6,7 17,3", width: [3, 7.6, 7, 5.6, 4, 2.4, 0], paint: horn, gloss: 0.5, name: horn}
  - {swell: "-1.6,-5 0.6,0 1.6,5", width: 0.8, along: "11,30 18,22 19,13 15.6,7", copies: 11, follow: true, soft: 0.25, depth: -0.9, within: horn}
  - {stain: "10,33 ~ 7,7", paint: blush*0.6, soft: 2.6, alpha: 0.9, within: horn}

folk-horn-ox:
  - {form: "14,31 25,32 35,27 38,13", width: [10, 9, 7.4, 4.6, 0], paint: horn, gloss: 0.5, name: horn}
  - {stain: "38,14 ~ 6,7", paint: "#403030", soft: 2.4, within: horn}
  - {swell: "0,-6 0.8,0 0,6", width: 0.6, along: "21,32 29,31", copies: 4, follow: true, soft: 0.25, depth: -0.7, within: horn}
