# Pieces of the Sluicemen and of the town that they drowned. Colours: bone, flame, trim, cloth, fog.

sluice-skull:
  - {form: "0,64 13,60 14.6,69 9,79 0,81", half: true, paint: bone*0.9, texture: hide, depth: 0.7, name: jaw}
  - {flat: "0,62 11,61 10,71 0,73", half: true, paint: "#100c0c"}
  - {form: "-1.1,2! -1.1,-1.6 1.1,-1.6 1.1,2!", along: "-8.4,70 0,72 8.4,70", copies: 8, vary: 0.12, paint: bone*1.05, ink: 0.4, cast: 0, lift: 1}
  - {form: "0,20 12,23 18.6,33 17.4,44 19.6,53 15,58! 11.6,59 10.4,65! 0,66", half: true, paint: bone, texture: hide, gloss: 0.3, depth: 0.75, name: face}
  - {stain: "0,0 ~ 2,1.4", over: "0,46 ~ 18,18", copies: 16, vary: 0.6, paint: "#687048", alpha: 0.3, soft: 0.6, within: face}
  - {swell: "2,43 9,40.6 17,43", width: [2, 4, 2], both: true, soft: 0.9, depth: 1.8, within: face}
  - {swell: "18,52 13,56 7,56", width: [3, 4, 1], both: true, soft: 0.8, depth: 1.6, within: face}
  - {swell: "8.6,48 ~ 6,5.4", both: true, soft: 0.9, depth: -3}
  - {flat: "2.8,47! 8,44 14.4,44.6 14,51 9,53.4 4,52", both: true, paint: "#0a1014", soft: 0.3}
  - {glow: "8.4,48.8 ~ 3,3", both: true, paint: flame*0.6, soft: 1.4}
  - {flat: "8.4,48.8 ~ 1.3,1.4", both: true, paint: flame*1.3, soft: 0.25}
  - {flat: "0,52.6! 2.8,58 2.2,60.4 0,59.4!", half: true, paint: "#140e0e", lift: 2}
  - {form: "-1.15,-2! 1.15,-2! 1.1,1.9 -1.1,1.9", along: "-8.8,65 0,66.4 8.8,65", copies: 8, vary: 0.12, paint: bone*1.1, ink: 0.4, cast: 0.3, lift: 1}

# A wheel of six spokes, 20 across: the guild's badge, and its every valve.
sluice-wheel:
  - {form: "-9,0 9,0", width: 1.5, paint: trim*0.85, metal: 0.8, gloss: 0.8, ink: 0.4}
  - {form: "-4.5,-7.8 4.5,7.8", both: true, width: 1.5, paint: trim*0.85, metal: 0.8, gloss: 0.8, ink: 0.4}
  - {form: "0,0 ~ 9,9", width: 2.4, paint: trim, metal: 0.8, gloss: 1, ink: 0.4}
  - {use: stud, size: 2.4}

# The guild's caped oilskin.
sluice-coat:
  - {use: folk-coat}
  - {form: "3,90! 12,80! 26,84 43,92 52,110! 34,114 12,108!", both: true, paint: cloth*1.2, texture: cloth, gloss: 0.5, name: cape}
  - {swell: "18,88 20,98 20,110", to: "34,90 40,100 43,112", count: 3, width: [0, 2, 4], both: true, soft: 0.9, depth: -1.8}
  - {form: "12,108 34,114 52,110", width: 1.6, both: true, paint: trim*0.8, metal: 0.6, ink: 0.3}
  - {use: stud, along: "5,100 5,120", copies: 3, size: 1.5, both: true}

sluice-snail:
  - {form: "0,0 ~ 3,2.7", paint: "#a07848", gloss: 0.8, ink: 0.5}
  - {stain: "2.6,1 1.4,-1.8 -1.6,-1.4 -1.4,1.2 0.8,1 0.4,-0.4", width: 0.5, paint: "#402410"}

# Open to the left, about its wrist. Colours: shell.
sluice-claw:
  - {form: "-4,-12 -14,-18 -17,-28 -12,-38", width: [9, 8, 5, 0], paint: shell*0.9, gloss: 0.7, name: thumb}
  - {stain: "-13,-36 ~ 7,8", paint: "#281418", soft: 2, within: thumb}
  - {use: fang, along: "-12,-20 -14,-29", copies: 3, size: 0.55, tilt: -90}
  - {use: fang, along: "2,-24 0,-37", copies: 4, size: 0.6, tilt: 90}
  - {form: "0,3 -9,-4 -9,-16 0,-22 1,-33 -4,-45! 8,-37 13,-20 10,-4", paint: shell, gloss: 0.7, texture: hide, name: pincer}
  - {stain: "-1,-42 ~ 9,9", paint: "#281418", soft: 2.6, within: pincer}
  - {stain: "-5,-8 ~ 5,8", paint: "#f0d8a8", soft: 3, alpha: 0.7, within: pincer}
  - {swell: "0,0 ~ 0.9,0.9", over: "4,-14 ~ 7,11", copies: 16, soft: 0.3, depth: 0.9, within: pincer}
