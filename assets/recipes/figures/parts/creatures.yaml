# Pieces of beasts and of the Hush's people. Colours: weed, wing, fog.

# Hangs from its root.
fang:
  - {form: "-1.4,0! 1.4,0! 1,3.4 -0.2,6.4! -1.1,3", paint: "#e8e0c4", gloss: 0.6, ink: 0.4, cast: 0.3}

pondweed:
  - {hair: "-2,0 -3,7 -1.6,15 -3,26", to: "2,0 3,6 1.6,12 3,19", count: 4, wild: 1.2, width: [0, 1.9, 1.1, 0.9, 0], paint: weed, gloss: 0.5, cast: 0.6}
  - {form: "0,0! 1.5,1.2 2,4! 0.2,2.4", along: "-2,3 -2.6,9 -1.6,15 -2.6,21", copies: 7, grow: 0.6, vary: 0.2, sway: 60, paint: weed*1.25, gloss: 0.4, ink: 0.2, cast: 0.3, depth: 0.4}

moth-wings:
  - {form: "1,1 12,0 21,6 19,15 12,20 9,27! 6,18 2,10", paint: wing*0.85, texture: hide, depth: 0.3, ink: 0.4, name: hindwing}
  - {stain: "21,4 17.6,14 10,19.6", width: 2.6, paint: "#94785c", alpha: 0.6, soft: 0.4, within: hindwing}
  - {stain: "11,10 ~ 3,3", paint: "#503c38"}
  - {stain: "11,10 ~ 1.7,1.7", paint: "#e0a850"}
  - {form: "1,-3 10,-12 22,-18 31,-18! 29,-8 24,2 12,4 1,2", paint: wing, texture: hide, depth: 0.35, ink: 0.4, cast: 0.5, name: forewing}
  - {stain: "2,-2 14,-12 29,-17", to: "2,1 12,2 23,2", count: 6, width: [0.5, 0.25], paint: wing*0.55, alpha: 0.6, within: forewing}
  - {stain: "27,-19 27,-14! 24.6,-11! 25,-7! 22,-3! 21,4", width: 1.8, paint: "#846850", alpha: 0.7, soft: 0.2, within: forewing}
  - {stain: "9,-12 7,-6! 8.6,-2! 7,4", width: 1.3, paint: "#846850", alpha: 0.6, soft: 0.2, within: forewing}
  - {stain: "16.6,-6 ~ 5.6,4.8", paint: "#38262c", ragged: 0.15}
  - {stain: "16.6,-6 ~ 4.1,3.5", paint: "#e8a440"}
  - {flat: "16.4,-6 ~ 2.3,2.4", paint: "#140c18"}
  - {flat: "15.6,-7 ~ 0.7,0.6", paint: "#ffffff"}

# About its thorax, some sixty units from tip to tip.
moth:
  - {use: moth-wings, both: true}
  - {form: "0,0 0,9 0,18", width: [5, 6, 4.6, 1], paint: wing*0.8, name: abdomen}
  - {stain: "-4,7 0,8 4,7", to: "-4,15 0,16 4,15", count: 4, width: 0.8, paint: "#6c5444", within: abdomen}
  - {form: "0,-1 ~ 4.4,5.6", paint: wing*1.05, ragged: 0.4, ink: 0.2, texture: hide}
  - {form: "1,-8 4,-15 9,-20", width: 0.5, both: true, paint: "#c8a068", ink: 0, cast: 0.2}
  - {flat: "-1,-2 0,0! -1,2", width: 0.35, along: "2,-11 4,-15 9,-20", copies: 10, follow: true, grow: 0.5, both: true, paint: "#c8a468"}
  - {form: "0,-7 ~ 3,2.4", paint: wing, ink: 0.3}
  - {form: "2,-7.2 ~ 1.3,1.5", both: true, paint: "#20141c", gloss: 1.5, cast: 0}

moth-far:
  - {flat: "0,0! 4,-4 9,-5! 7,0 5,1! 5,4 2,6!", both: true, paint: wing*0.62, alpha: 0.7, soft: 0.25}
  - {flat: "5,-2 ~ 1,1", both: true, paint: "#382c48", alpha: 0.7, soft: 0.2}

# An empty socket with the Hush pouring out of it, about the middle of the eye.
eye-hollow:
  - {swell: "0,0 ~ 5,4.4", soft: 1.2, depth: -2}
  - {stain: "0,0.6 ~ 5.6,4.8", paint: "#2c3440", soft: 1.3, alpha: 0.75}
  - {stain: "-1,3 -0.6,10 0,19", to: "2,3 2.6,8 3,13", width: [2.4, 1.2, 0], paint: "#3c4854", soft: 0.4, alpha: 0.4}
  - {flat: "-4.8,0.8! -2.4,-2.6 1.6,-2.8 5.2,0.6! 2,3 -2,3", paint: "#0c1218", soft: 0.25}
  - {flat: "-3.9,0.8! -2,-1.5 1.6,-1.7 4.3,0.6! 1.8,2.2 -1.8,2.2", paint: fog*0.72, soft: 0.15}
  - {glow: "0,0.6 ~ 2,1.2", paint: fog*0.4, soft: 0.6}
  - {mist: "2,0.6 8,0 14,-4 16,-12 22,-19 21,-30", width: [1.4, 2.4, 4, 5, 6, 0], paint: fog, soft: 1.1, alpha: 0.4}
  - {flat: "3,0.4 9,-0.6 13,-5 15.4,-13 20,-20", width: [0.8, 0.5, 1, 0], paint: fog, soft: 0.35, alpha: 0.4}
  - {glow: "0,0.4 ~ 4,3", paint: fog*0.2, soft: 1.8}

ground-fog:
  - {mist: "-60,112 -30,108 0,120 30,114 60,100", width: [22, 12, 12, 22], paint: fog*0.75, soft: 4, alpha: 0.6}

# Hangs from its root.
drip:
  - {flat: "0,0 0,4 0,8", width: [0.7, 0.2, 0.2], paint: fog, alpha: 0.5}
  - {form: "0,7! 0.9,9.6 0,10.6", half: true, paint: fog*0.8, gloss: 1.6, ink: 0.2, cast: 0.2}

bulrush:
  - {flat: "0,70 1,30 0,-8", width: [1.2, 0.8, 0.3], paint: weed*0.4, alpha: 0.7, soft: 0.2}
  - {flat: "0.2,-2 0.4,3 0.6,9", width: [1.4, 2.8, 2.8, 2.8, 1.4], paint: weed*0.32, alpha: 0.85, soft: 0.2}
  - {flat: "0,70 3,36 10,18", width: [2.4, 2, 0], paint: weed*0.4, alpha: 0.6, soft: 0.2}
