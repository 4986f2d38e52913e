# What the Hush makes of the things that it is fed. Colours: fog, wing, down, skin, veil, clay, ember, trim.

# Hinged at the origin, and spread to the right.
hush-moth-wing:
  - {form: "2,6 24,8 42,20 42,36 32,46 34,66! 24,48 8,34", paint: wing*0.8, texture: hide, depth: 0.3, name: hindwing}
  - {stain: "44,16 41,36 31,46 34,66", width: 6, paint: down, soft: 0.8, ragged: 0.5, within: hindwing}
  - {form: "2,0 14,-24 32,-40 49,-43! 48,-22 44,2 30,14 2,12", paint: wing, texture: hide, depth: 0.35, name: forewing}
  - {stain: "42,-46 40,-24 38,-4 26,14", width: 17, paint: down, soft: 0.8, ragged: 0.6, within: forewing}
  - {stain: "4,0 22,-28 46,-42", to: "4,6 20,10 34,11", count: 8, width: [0.8, 0.35], paint: wing*0.4, alpha: 0.7, within: forewing}
  - {stain: "50,-44 48,-22 44,2 30,15", width: 5, paint: wing*0.55, ragged: 0.4, within: forewing}
  - {stain: "0,0 ~ 0.9,0.9", along: "47,-38 46.6,-22 42.6,1 32,11.6", copies: 12, paint: "#fff4e0"}
  - {stain: "35,-20 ~ 8,9", paint: "#481438", ragged: 0.2}
  - {stain: "35,-20 ~ 6,7", paint: "#f8e8d8"}
  - {stain: "35,-20 ~ 4.4,5.2", paint: "#289890"}
  - {flat: "35,-20 ~ 2.4,3.2", paint: "#140818"}

# Springs from the origin.
hush-antenna:
  - {flat: "-2.4,-5 0,0! -2.4,5", size: [-1, 1], width: 0.6, along: "2,-7 6,-17 13,-24 21,-26", copies: 24, follow: true, grow: 0.3, paint: "#f8c860"}
  - {form: "0,0 2,-7 6,-17 13,-24 21,-26", width: [1.6, 1, 0.4], paint: "#c88830", ink: 0.2, cast: 0.3}

# A veiled singer, placed like any head.
hush-chorister:
  - {form: "0,17 14,21 23,38 26,66 36,96 42,150! 0,150!", half: true, paint: veil, texture: cloth, name: veil}
  - {swell: "18,36 21,66 26,120", to: "22,44 26,72 38,120", count: 2, width: [0, 3, 5], both: true, soft: 0.8, depth: -2, within: veil}
  - {form: "0,80 16,82 25,100 29,150! 0,150!", half: true, paint: veil*0.5, texture: cloth, name: cassock}
  - {swell: "2,90 3,150", to: "16,88 25,150", count: 4, width: [1, 4], both: true, soft: 0.7, depth: -1.6, within: cassock}
  - {form: "0,74 -10,74 -20,78", to: "0,76 -1,84 -2,92", count: 6, both: true, width: [1, 4, 6], paint: "#f4f4ec", ink: 0.3, cast: 0.4}
  - {use: head-long, size: [1, 1.02]}
  - {swell: "13,63 ~ 3,6", both: true, soft: 1.4, depth: -1.8, within: face}
  - {use: nose-straight, at: [0, 56], size: [0.8, 0.9]}
  - {stain: "0,63.4 2,62.8 6.4,66! 4,71.6 0,73.2", half: true, paint: lip, soft: 0.25}
  - {flat: "0,64.6 2.6,64.5 5.6,66.2! 3.2,70.2 0,71.2", half: true, paint: "#082420", name: mouth}
  - {flat: "-3.6,65 0,65.2 3.6,65", width: 1.3, paint: "#b8d0c4", within: mouth}
  - {glow: "0,69.6 ~ 2.4,1.2", paint: fog*0.5, soft: 0.8}
  - {stain: "8.4,47 ~ 6,4.4", both: true, paint: blush*0.6, soft: 1.2, alpha: 0.7}
  - {swell: "8.4,47 ~ 4.4,3", both: true, soft: 0.6, depth: 1.4}
  - {stain: "3.8,47.4 8.4,50 13.4,48", width: [0.4, 1.5, 0.6], both: true, paint: "#102028"}
  - {flat: "9,50.6 9.6,56 9,63", width: [1, 0.6, 1.2], both: true, paint: fog, alpha: 0.8, soft: 0.15}
  - {use: brow-arched, at: [7.4, 47.4], tilt: 24, both: true}
  - {form: "0,20 12,23 18,33 18.6,40! 10,35 0,33.6", half: true, paint: "#f0f0e8", texture: cloth}
  - {form: "0,16 14,20 22,36 25,64! 18,42 11,29 0,26", half: true, paint: veil*1.1, texture: cloth}

# Raised, from the shoulder.
hush-owl-wing:
  - {hair: "6,-4 16,-26 22,-56", to: "4,10 22,16 38,26", count: 6, width: [6, 11, 9, 0], paint: down*0.6}
  - {form: "4,-4 18,-26 28,-56", to: "4,10 24,10 44,14", count: 10, width: [5, 8, 9, 8, 1], paint: down*0.95, ink: 0.4, cast: 0.5, depth: 0.5}
  - {stain: "12,-38 28,-28 33,-8 32,16", to: "16,-47 34,-34 39,-10 39,18", count: 2, width: 1.8, paint: wing*0.7, alpha: 0.75, ragged: 0.6}
  - {form: "4,-2 10,-16 15,-35", to: "2,10 14,12 27,12", count: 9, width: [4, 7, 7, 1], paint: wing, ink: 0.3, cast: 0.5, depth: 0.5}
  - {form: "2,0 5,-10 8,-21", to: "0,10 8,10 17,9", count: 7, width: [4, 6, 6, 1], paint: down, ink: 0.3, cast: 0.4, depth: 0.5}

# Open to seize, about the ball of the foot.
hush-owl-foot:
  - {form: "0,0 -6,2 -9,7", to: "0,0 6,2 9,7", count: 3, width: [5, 4, 3.6], paint: "#d8b070", texture: hide, gloss: 0.3}
  - {form: "9,6.6 10,12 6.4,17", width: [3.2, 2.2, 0], both: true, paint: "#484058", gloss: 1.6}
  - {form: "0,6.6 0.8,13 -1,19", width: [3.2, 2.2, 0], paint: "#484058", gloss: 1.6}
  - {hair: "-4,-16 -4,-6 -4,2", to: "4,-16 4,-6 4,2", count: 7, wild: 0.8, width: [0, 4, 4.6, 0], paint: down}

# A face in the smoke, about the bridge of its nose.
hush-lost-face:
  - {mist: "0,4 1,12 -2,20 1,28", width: [9, 7, 4, 0], paint: fog*0.7, soft: 1, alpha: 0.55}
  - {form: "0,-8 4.6,-6.4 6,-1 4.6,6 0,10.4", half: true, paint: fog*0.8, soft: 0.45, ink: 0, cast: 0.3, depth: 0.8}
  - {swell: "0,-1 0,3", width: [0.8, 1.8], soft: 0.3, depth: 1}
  - {flat: "1,-1.6! 3,-1.2 4.6,0.8! 2.4,1", both: true, paint: "#140c30", soft: 0.2}
  - {flat: "0,6.4 ~ 1.2,1.9", paint: "#140c30", soft: 0.2}
  - {glow: "0,0 ~ 5,8", paint: fog*0.16, soft: 1.6}

# One of the four Lights, about its foot.
hush-beacon:
  - {form: "0,-17! 2.6,-17! 4.2,2! 0,2!", half: true, paint: "#4c4468", texture: hide}
  - {stain: "-4,-14 4,-14", to: "-4,-2 4,-2", count: 6, width: 0.3, paint: "#181028"}
  - {flat: "0,-11 0.9,-10 0.9,-7.6! 0,-7.6!", half: true, paint: ember}
  - {use: furnace-flame, at: [0, -18], size: [0.7, 0.55]}
  - {form: "0,-18.6! 4.6,-19.4! 3.2,-16! 0,-15.6!", half: true, paint: trim, metal: 0.8, gloss: 0.8}

# Reaches up from the wrist, with the thumb to the left.
hush-clay-hand:
  - {form: "0,4 1,26", width: [8, 10], paint: clay*0.7}
  - {form: "-4,0 -10,-4! -13,-10", width: [5, 3.4, 1.4], paint: clay*0.9, gloss: 0.6, ink: 0.4}
  - {form: "-3.8,-6 -5.6,-16! -9,-24", to: "4.4,-4 9,-12! 9,-21", count: 4, width: [3.6, 2.8, 3, 2.2, 0.8], paint: clay*0.95, gloss: 0.6, ink: 0.4, cast: 0.4}
  - {form: "-5.6,-7 0,-8 6,-5.6 5,2 3.6,8 -3.6,8 -5.6,1", paint: clay*0.9, gloss: 0.5, ink: 0, soft: 0.3, cast: 0, depth: 0.6}
  - {flat: "-4,-7 -1,-3! -2,1! 1.6,4! 0.6,12", to: "5,-5 2,-3! -1,-1! -1,3! -4,6", width: [0.2, 0.7, 0.2], paint: ember}

# The cracks between the pieces of the Unremembered's face.
hush-seams:
  - {flat: "2,25! 5,37! 13,41! 20.4,43", width: [0.3, 0.8, 0.4], paint: ember}
  - {flat: "-20,53! -12,55! -7,62! -11,69! -5,73! 2,72! 5,79", width: [0.4, 0.8, 0.6, 0.3], paint: ember}
  - {flat: "-9,27! -11,35! -17,41! -20.4,41.6", width: [0.3, 0.8, 0.4], paint: ember}
  - {flat: "5,37! 1,41! -3,39! -11,35", width: [0.6, 0.2, 0.4], paint: ember}
  - {flat: "20,52.6! 15,54! 11,58! 12.6,63! 8,68! 10,72! 6.6,78", width: 0.8, paint: ember}
  - {glow: "20,52.6! 15,54! 11,58! 12.6,63! 8,68! 10,72! 6.6,78", width: 2, paint: "#803808", soft: 1}

# Ysolde's face worn as a mask, placed like any head.
hush-borrowed-face:
  - {use: ear-pointed, at: [-17, 50], size: [-0.7, 0.8]}
  - {use: head-long}
  - {use: freckles}
  - {use: eye-almond, at: [-8.4, 48], tilt: 8, size: [-1, 0.92]}
  - {flat: "4,49.4! 6.4,46 10.6,45.4 13.6,46.6! 11,49.8 7,50.2", paint: "#140818"}
  - {glow: "8.8,48 ~ 1.1,1.1", paint: fog, soft: 0.3}
  - {use: brow-arched, at: [8.4, 48], both: true}
  - {use: nose-straight, at: [0, 59.4], size: [0.78, 1.1]}
  - {use: mouth-kind, at: [0, 67], size: [0.95, 0.9]}
  - {stain: "-9,54.6 -15.6,52.6", to: "-10,57 -15,55.4", width: [0, 1.2, 0], paint: "#3c6c50", alpha: 0.8}
  - {flat: "4,28 7,35! 5,39! 9,45", to: "9,50 12,56! 9,61! 12,68", width: [0.3, 0.8, 0.3], paint: "#28102c"}
  - {hair: "5,27 11,30 15,35 17,42", to: "4,19 11,21 16,27 18.6,36", count: 6, wild: 0.6, width: [1, 4.6, 4, 0], paint: hair, gloss: 0.35}
  - {hair: "6,26 -3,30 -12,37 -17.6,50", to: "5,19 -5,19.6 -15,28 -19,46", count: 10, wild: 0.8, width: [1, 5, 4.6, 0], paint: hair, gloss: 0.35}

# One light of a rose window, pointing up from the window's centre.
hush-window-light:
  - {flat: "0,-14! 5.6,-32 4.6,-39 0,-44!", half: true, paint: "#e8a030"}
  - {flat: "0,-36 ~ 3.2,3.6", paint: "#c82848"}
  - {flat: "0,-36 ~ 3.2,3.6", width: 0.6, paint: "#141420"}
  - {flat: "-6,-29 0,-31 6,-29", to: "-5,-23 0,-25 5,-23", width: 0.6, paint: "#141420"}
  - {flat: "8,-34! 11,-40 8.8,-43.4 6,-41", paint: "#3878d8"}

hush-note:
  - {glow: "0,-1 ~ 2.6,3.4", paint: fog*0.35, soft: 1.4}
  - {flat: "0,0 ~ 1.6,1.2", tilt: -20, paint: fog}
  - {flat: "1.3,-0.2 1.3,-6! 3.2,-4.4 3,-2.6", width: 0.6, paint: fog}

# The Herald's badge, a bell with no clapper.
hush-badge:
  - {stain: "0,-7 3.4,-5.6 4.6,1 8,6! 8,7! 0,7!", half: true, paint: trim}
  - {stain: "0,-8.4 ~ 1.6,1.6", width: 0.9, paint: trim}
  - {stain: "1,7.4 -1,3! 1.4,0! 0,-4", width: [1.4, 0], paint: cloth*0.6}
