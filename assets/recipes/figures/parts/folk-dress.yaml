# What the valley's people wear and carry. Colours: cloth, under, trim, fur, leaf, petal, bead.

folk-hoop:
  - {form: "0,0 ~ 2.2,2.6", width: 1, paint: trim, metal: 0.8, gloss: 1, ink: 0.3, cast: 0.3}

folk-bead:
  - {form: "0,0 ~ 1.6,1.6", paint: bead, gloss: 0.9, ink: 0.4, cast: 0.4}

# Hangs from its root.
folk-tuft:
  - {hair: "-1.4,-3 -2.6,1 -3.4,5.4", to: "1.4,-3 2.6,1 3,6", count: 3, wild: 0.6, width: [1.6, 3.4, 0], paint: fur, ink: 0.2, cast: 0.25}

# Stands on its stalk.
folk-leaf:
  - {form: "0,0! 3,-2.6 3.4,-6 0,-12.4!", half: true, paint: leaf, depth: 0.45, gloss: 0.3, ink: 0.5, cast: 0.5}
  - {stain: "0,0 0,-11", width: [0.6, 0.1], paint: leaf*0.5}
  - {stain: "0,-2 2.4,-4.6", to: "0,-6.6 1.6,-8.6", count: 3, width: [0.35, 0.1], both: true, paint: leaf*0.55}

folk-daisy:
  - {form: "0,-3 ~ 1.25,2.3", along: "0,-0.1 0.1,0 0,0.1 -0.1,0 -0.04,-0.09", copies: 10, follow: true, paint: petal, depth: 0.4, ink: 0.3, cast: 0.2}
  - {form: "0,0 ~ 1.7,1.7", paint: "#f0b028", ink: 0.3, cast: 0.2}

# Hangs from its quill.
folk-feather:
  - {hair: "0,0 0.8,8 0,18", width: [1, 5, 5.4, 4, 0], paint: plume, gloss: 0.5, cast: 0.5}
  - {stain: "0,0 0.8,8 0,16", width: [0.6, 0.1], paint: plume*1.6}

folk-collar:
  - {form: "0.6,94! 8,86 11,77! 16,81 19,95! 9,92", both: true, paint: linen, texture: cloth, depth: 0.5}

# A closed coat with a band about the throat.
folk-coat:
  - {form: "0,84 12,81! 24,86 40,93 47,108 50,126! 0,126!", half: true, paint: cloth, texture: cloth, name: coat}
  - {swell: "34,97 32,110 34,126", width: [0, 2.4, 3], both: true, soft: 0.8, depth: -2, within: coat}
  - {swell: "16,96 14,110 15,126", to: "26,93 23,106 25,122", wild: 1.5, width: [0, 3, 0], both: true, soft: 1, depth: -1.2, within: coat}
  - {form: "0.4,84! 11,78! 13,85! 0.6,91!", both: true, paint: cloth*1.15, texture: cloth, depth: 0.6}

# Perched on the crown of a head. Colours: plume.
folk-wren:
  - {form: "12,15 12,17.6", to: "15,16 15,18.6", width: 0.6, paint: "#583820", cast: 0.2}
  - {hair: "18,12 22,7 23,3", to: "19,13 24,8 26,4.4", count: 3, width: [2, 2.4, 1.4], paint: plume*0.85}
  - {form: "8.4,6 12,4.6 15,8 21,10 20,15 14,17 9,14 7.6,10", paint: plume*1.15, texture: hide, name: bird}
  - {stain: "10.4,14 ~ 4,3.4", paint: "#ecd4a8", soft: 0.9, within: bird}
  - {form: "13,10.4 17,9.6 22,13! 16,14.6", paint: plume*0.75, depth: 0.5, cast: 0.3}
  - {stain: "16,10.6 15.4,14", to: "20,12 19.4,13.6", count: 3, width: 0.4, paint: "#ecd4a8"}
  - {form: "8,7.4! 4,8.2! 7.8,9.2!", paint: "#483020", cast: 0}
  - {stain: "9,6.6 11,6.2 13.4,7.6", width: 0.6, paint: "#f4e4c0"}
  - {flat: "10.4,7.8 ~ 0.7,0.7", paint: "#100808"}
