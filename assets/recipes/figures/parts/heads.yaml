# Bare heads, ears and necks. The eyes sit at y = 48 on all of them. Colours: skin, blush.

neck:
  - {form: "0,60 8.5,62 8.5,76 12,85 18,93 15,112 0,116", half: true, paint: skin, name: neck}
  - {swell: "8,70 5,82 1.5,91", width: [3, 2.5, 1], both: true, soft: 1, depth: 0.8}
  - {swell: "2.5,93 9,91.5 15,91", width: [2, 2, 1], both: true, soft: 0.8, depth: 1}
  - {shade: "-12,60 14,60 14,84 4,84 -9,75", soft: 0.8, alpha: 0.85, within: neck}

ear:
  - {form: "-4,-2 1,-5.5 4.2,-4.5 4.6,0 2.4,5 0,7 -4,5", paint: skin, depth: 0.6}
  - {stain: "2,0 ~ 3,5", paint: blush, alpha: 0.35, soft: 1}
  - {swell: "0,-2 2.4,-3 2.6,0 0.4,3.5", width: [0.6, 1.8, 1.6], soft: 0.35, depth: -1.6}

ear-pointed:
  - {form: "-4,-1 2,-5 9,-10 16,-17! 12,-6 6,3 0,7 -4,5", paint: skin, depth: 0.6, name: ear}
  - {stain: "8,-6 ~ 7,9", paint: blush, alpha: 0.35, soft: 1.5, within: ear}
  - {swell: "0.5,3 5,-3 12.5,-11.5", width: [2.5, 3.4, 0], soft: 0.4, depth: -2}

# The planes that every face has, whatever its outline.
face-planes:
  - {swell: "9,46.6 ~ 6.2,3.8", both: true, soft: 1.6, depth: -1.8, within: face}
  - {swell: "2,42 9,40.5 16,42", width: [3, 4, 2], both: true, soft: 1.4, depth: 0.8, within: face}
  - {swell: "0,64 ~ 7,4.5", soft: 2, depth: 1.3, within: face}
  - {stain: "9,47 ~ 6,3.6", both: true, paint: blush*0.6, alpha: 0.26, soft: 1.2, within: face}
  - {stain: "11.5,56 ~ 5,3.6", both: true, paint: blush, alpha: 0.36, soft: 2.2, within: face, gloss: 0.3}
  - {stain: "0,34 ~ 11,5", paint: skin*1.12, alpha: 0.6, soft: 2.5, within: face, gloss: 0.3}

head-broad:
  - {form: "0,21 13,23.5 20,34 21,46 22.5,56 20,68 11,76 0,77.5", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "13,55 ~ 6,3.6", both: true, soft: 1.5, depth: 1.8, within: face}

head-long:
  - {form: "0,20 11,22.5 16.5,32 17,44 17.4,52 14.6,63 9,73 4,78.4 0,79.2", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "17,51 12,54.5 7,56", width: [4, 5, 2], both: true, soft: 1.6, depth: 1.4, within: face}
  - {swell: "16,57 12,62 9.5,68", width: [3, 4, 1], both: true, soft: 1.6, depth: -0.7, within: face}
  - {swell: "0,75 ~ 4,2.6", soft: 1.3, depth: 1.2, within: face}

head-round:
  - {form: "0,22 12,24.5 18.2,34 19.2,46 19.4,56 15.6,66.4 7.6,73.8 0,75.6", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "11.6,55.6 ~ 5,4", both: true, soft: 2, depth: 1.7, within: face}
  - {swell: "0,71.8 ~ 4,2.2", soft: 1.4, depth: 0.9, within: face}

head-gaunt:
  - {form: "0,18 11,20.5 17,31 16,44 18,52 14,61 12.6,70 6,78 0,79", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "9,48 ~ 5.6,4.4", both: true, soft: 1, depth: -1, within: face}
  - {swell: "18,51 13,54.5 8,55.5", width: [3, 4, 1], both: true, soft: 0.9, depth: 1.5, within: face}
  - {swell: "15,58 11.5,61 10.5,69", width: [4, 5, 1], both: true, soft: 1.2, depth: -2.2, within: face}
  - {swell: "16,38 ~ 3,5", both: true, soft: 1.4, depth: -1.4, within: face}

head-heart:
  - {form: "0,21 12,23.5 18,33 18.6,45 18.4,54 13.6,65 5,74 0,75.6", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "12,55 ~ 5,3.4", both: true, soft: 1.7, depth: 1.6, within: face}
  - {swell: "0,72 ~ 3.4,2.2", soft: 1.2, depth: 1.1, within: face}

head-child:
  - {form: "0,20 13,23 19.5,34 19.6,47 20,57 15.6,67 7,72 0,73", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "12,58 ~ 5.4,4.6", both: true, soft: 1.8, depth: 2, within: face}

wrinkles:
  - {swell: "-12,38 -5,36.8 0,37.6 6,36.8 12,38", to: "-10,31.5 -5,30.4 0,31 5,30.4 10,31.5", count: 3, width: [0, 1, 0.9, 0], soft: 0.3, depth: -0.6, within: face}
  - {swell: "14,48 16,47 18,45.5", to: "13.6,49.6 16,51.4 17,54", count: 3, width: [0.5, 0.8, 0], both: true, soft: 0.2, depth: -0.5, within: face}
  - {swell: "4.4,50.6 8.6,53 14,51.4", width: [0, 1, 0], both: true, soft: 0.3, depth: -0.8}
  - {swell: "1.6,44 1.4,41 2.2,38.6", width: [0, 0.9, 0], both: true, soft: 0.25, depth: -0.6}

smile-lines:
  - {swell: "4.6,56.6 8.4,60 10.6,64 9.8,68", width: [0.6, 1.3, 0.9, 0], both: true, soft: 0.45, depth: -0.9}

freckles:
  - {stain: "0,0 ~ 0.33,0.3", over: "0,54.5 ~ 16,3.6", copies: 60, vary: 0.5, paint: blush*0.6, alpha: 0.45, within: face}

head-impish:
  - {form: "0,24 13,26 19.6,35 20.4,46 20.4,54 15.6,64 6.4,71.6 0,73.4", half: true, paint: skin, depth: 0.75, name: face}
  - {use: face-planes}
  - {swell: "12.6,55 ~ 5,3.4", both: true, soft: 1.5, depth: 1.7, within: face}
  - {swell: "0,70 ~ 3.6,2", soft: 1, depth: 1.2, within: face}

# A fist closed about an upright grip, with the arm running down from it. Colours: skin, sleeve.
fist:
  - {form: "-3,4 -5,14 -6,34", width: [9, 11, 14], paint: sleeve, texture: hide}
  - {form: "-6,-6 1,-7 4,0 2,7 -5,8 -8,1", paint: skin*0.9, ink: 0.5}
  - {form: "-5,-1 0,-1.9 4.4,-1.2 5.2,0.6 3.6,2 -1,1.8 -5,1", along: "-0.6,5 0.2,0 0,-3.8", copies: 4, grow: 1.1, paint: skin, ink: 0.35, cast: 0.3, depth: 0.7}
  - {form: "-6.6,-2 -4.6,-6.4 0,-7 3,-5.6", width: [3, 4.4, 3.6, 2], paint: skin, ink: 0.35, cast: 0.4, depth: 0.7}
