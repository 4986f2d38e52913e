# Pieces of the Weir Rats and of what swims under them. Colours: skin, under, stripe, fog.

# The gang's striped jersey.
weir-jersey:
  - {use: tunic}
  - {stain: "-54,99 -30,91 0,97 30,91 54,99", to: "-54,126 -30,120 0,124 30,120 54,126", count: 5, width: 3.4, paint: stripe, within: tunic}

# Sits up facing left, about its haunches.
weir-pet-rat:
  - {form: "5,5 11,9 9,18 3,24 5,31", width: [2.4, 1.8, 1.4, 0.3], paint: "#d89890", ink: 0.4}
  - {form: "-6,7 -8,-2 -5,-11 2,-11 8,-3 8,6 1,8", paint: "#8c8078", texture: hide, ragged: 0.25, ink: 0.4}
  - {form: "-5,-18 ~ 2.6,3", paint: "#b87c78"}
  - {form: "2,-15 -4,-17 -9,-14 -14,-10! -8,-8 0,-8", paint: "#9c9088", texture: hide, ink: 0.4}
  - {form: "1.6,-17 ~ 3.2,3.6", paint: "#9c9088", ink: 0.4}
  - {stain: "1.2,-16.8 ~ 2.1,2.5", paint: "#e09890"}
  - {form: "-13.6,-10.4 ~ 1.2,1", paint: "#e89090", gloss: 0.8, ink: 0.3}
  - {form: "-6.6,-13 ~ 1.2,1.1", paint: "#c01818", gloss: 1.6, cast: 0}
  - {flat: "-11,-9 -10.8,-6.6", width: 1.2, paint: "#e8d8a0"}
  - {flat: "-10,-10.6 -3,-10", to: "-10,-10 -5,-5", count: 3, width: [0.3, 0.1], paint: "#e8e0d8"}
  - {form: "-2,-4 -6,-1 -10,-3", to: "1,7 -4,8 -9,8", width: [3, 1.6, 1.4], paint: "#c89890", ink: 0.4}

# Hangs from its eye.
weir-fish-hook:
  - {form: "0,0 ~ 1,1", width: 0.6, paint: "#c8b8a0", metal: 0.5, gloss: 1, ink: 0.2, cast: 0.3}
  - {form: "0,1 0,7 -2,10 -5,9 -5.4,4! -3.8,6.4", width: [1, 1.1, 1, 0.4], paint: "#d8d0c0", metal: 0.5, gloss: 1, ink: 0.3, cast: 0.4}

weir-bubble:
  - {flat: "0,0 ~ 1.6,1.6", paint: fog, alpha: 0.16}
  - {flat: "0,0 ~ 1.6,1.6", width: 0.25, paint: fog, alpha: 0.6}
  - {flat: "-0.6,-0.6 ~ 0.4,0.35", paint: "#ffffff", alpha: 0.9}

# Lies on the water along x.
weir-ripple:
  - {flat: "-9,0 -3,-0.7 3,0.4 9,-0.2", width: [0, 0.9, 0.7, 0], paint: fog, alpha: 0.35, soft: 0.2}

# Swims to the left, about its waterline. Colours: plumage, crest.
weir-duck:
  - {form: "-10,-3 -6,-7 4,-7.6 10,-7 15,-11! 13,-3 7,2 -6,2", paint: plumage, gloss: 0.3, ink: 0.5}
  - {form: "-3,-5 4,-6.4 11,-5! 5,-1 -1,-1.4", paint: plumage*0.7, depth: 0.5, ink: 0.4, cast: 0.3}
  - {form: "-10,-13.6 -16.4,-11.4! -15,-10 -9,-10.4", paint: "#e89828", gloss: 0.5, ink: 0.4}
  - {form: "-8.6,-5.6! -8.6,-9 -11,-13 -7.6,-16.6 -3.4,-14 -3.6,-6!", paint: crest, gloss: 0.7, ink: 0.5, cast: 0.3}
  - {flat: "-8,-13.4 ~ 1.1,1.1", paint: "#f0ecd8"}
  - {flat: "-8.2,-13.3 ~ 0.6,0.6", paint: "#101014"}
