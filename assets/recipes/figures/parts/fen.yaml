# Pieces of what haunts the fen. Colours: flame, straw, horn, fog.

# A corpse-light, about its bright heart.
fen-wisp:
  - {glow: "0,-1 ~ 4,5", paint: flame*0.4, soft: 2.4}
  - {flat: "1,-9! 0.8,-4.6 2.8,0 0,2.8 -2.8,0 -1.6,-4.6", paint: flame, soft: 0.25}
  - {flat: "0,0.2 ~ 1.4,1.7", paint: "#f8ffe0", soft: 0.4}

# Stands on its root.
fen-needle-tooth:
  - {form: "-1.6,0! -1.2,-6 1,-13! 1,-6 1.6,0!", paint: "#c8dcb0", gloss: 0.8, ink: 0.4, cast: 0.4}

fen-antler:
  - {form: "12,34 21,37 29,35 33,29", width: [4, 3, 2, 0], paint: horn, ink: 0.4}
  - {form: "17,27 12,19 12,9", width: [3.6, 2.6, 0], paint: horn, ink: 0.4}
  - {form: "25,23 22,13 24,2", width: [3.6, 2.6, 0], paint: horn, ink: 0.4}
  - {form: "29,21 38,24 46,19", width: [3.4, 2.4, 0], paint: horn, ink: 0.4}
  - {form: "34,16 32,8 34,0", width: [3, 2.2, 0], paint: horn, ink: 0.4}
  - {form: "7,40 13,31 26,22 37,13 43,1", width: [5.4, 5, 4.4, 3.2, 0], paint: horn, texture: hide, ink: 0.3, cast: 0.15, name: beam}
  - {stain: "8,38 ~ 9,9", paint: horn*0.35, soft: 3, within: beam}
  - {form: "4.6,37 8,39 11,41.6", width: 2.6, paint: horn*0.6, ragged: 0.4, texture: hide}
  - {mist: "29,35 30,42 27,52", to: "41,24 43,33 41,44", width: [1, 3, 0], paint: fog, soft: 0.8, alpha: 0.6}

# Points up from its root, 44 units long.
fen-cattail:
  - {form: "0,0 0,-44", width: [1.4, 0.9, 0.3], paint: straw*0.9, ink: 0.3, cast: 0.3}
  - {form: "0,-28 0,-39", width: [1.6, 3.8, 4, 4, 3.8, 1.6], paint: "#6c3c1c", texture: hide, cast: 0.4}

# A bundle of reeds tied into a little man, about its chest.
fen-poppet:
  - {hair: "0,-2 -6,-3 -11,-7", to: "0,0 -6,0 -12,-1", count: 4, both: true, width: [2, 1.6, 0.6], paint: straw}
  - {hair: "0,-6 0,4 3,16", to: "1,-6 2,4 8,14", count: 4, both: true, width: [2, 2, 0.6], paint: straw}
  - {hair: "0,-9 -3,-17", to: "0,-9 3,-17", count: 4, width: [2, 0.5], paint: straw}
  - {form: "0,-8 ~ 4,4.2", paint: straw, texture: cloth}
  - {form: "-2.8,-3.6 2.8,-3.6", to: "-2.8,3 2.8,3.4", width: 1.5, paint: "#b82c28"}
  - {flat: "1.6,-8.2 ~ 1.2,1.2", both: true, paint: "#14200c"}
  - {glow: "1.6,-8.2 ~ 0.7,0.7", both: true, paint: flame, soft: 0.2}

fen-claw:
  - {form: "0,0 1,-7! -1,-13", width: [3.6, 2.6, 3.2, 2.4, 2], paint: skin, texture: hide, ink: 0.4, cast: 0.4}
  - {form: "-0.8,-12 -2.4,-15.6 -5,-18", width: [2.2, 1.6, 0], paint: "#2c2418", gloss: 0.8}
