# Pieces of what lives in the quarry. Colours: stone, moss, mask, hollow, skin.

# A rough slab twenty units by ten, about its middle.
quarry-slab:
  - {form: "-10,-1.6! -8,-4.4! -1,-5! 7.6,-4.4! 10,-1! 9,3.8! 2,5! -8.4,4.2!", paint: stone, texture: hide, ragged: 0.25, depth: 0.7, name: slab}
  - {stain: "-9,-3.6 0,-4.2 9,-3.2", width: 1.8, paint: stone*1.3, alpha: 0.7, soft: 0.3, within: slab}
  - {shade: "-10,3! -6,2.2! 4,2.8! 10,0.6! 10,6! -10,6!", alpha: 0.5, soft: 0.2, within: slab}
  - {stain: "4,-5 3,-2.4! 4.6,-1! 3.6,1.4", width: [0.5, 0.3, 0], paint: stone*0.3, within: slab}

quarry-moss:
  - {form: "0,0 ~ 1.8,1.1", over: "0,0 ~ 6,1.4", copies: 9, vary: 0.4, paint: moss, texture: hide, ragged: 0.5, ink: 0.1, cast: 0.3, depth: 0.5}

# Hangs from the roof.
quarry-stalactite:
  - {flat: "-4,0! 4,0! 2,10 0.4,24! -1.6,12", paint: stone, alpha: 0.8, soft: 0.3, ragged: 0.4}

# One of the echo's fainter faces, about the eyes.
quarry-echo-trace:
  - {flat: "0,-25 12,-22 17.6,-10 17,6 11,24 0,34", half: true, paint: mask, alpha: 0.6, soft: 0.25}
  - {flat: "2.6,-1.6! 8,-4 14,1.6! 8,3.4", both: true, paint: hollow, alpha: 0.85, soft: 0.25}
  - {flat: "0,20 ~ 5,8", paint: hollow, alpha: 0.85, soft: 0.25}
  - {flat: "-3,9 0,10.4 3,9", width: [0, 1.2, 0], paint: hollow, alpha: 0.6, soft: 0.25}

# Fingers that feel the floor, about the wrist.
quarry-feeling-hand:
  - {form: "-2,0 -11,1! -17,9! -18,19", to: "2,0 11,2! 16,11! 16,21", count: 4, width: [4, 2.6, 3, 2, 2.2, 0], paint: skin, gloss: 0.5, ink: 0.5}
  - {form: "0,-1 ~ 6,4.6", paint: skin, gloss: 0.5, ink: 0, cast: 0.2, soft: 0.3}
