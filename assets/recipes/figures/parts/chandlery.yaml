# The Chandlery's fires and finery. Colours: wax, oil, hide.

# About its root, twenty units tall.
furnace-flame:
  - {glow: "0,-7 ~ 5,9", paint: "#601c04", soft: 2.6}
  - {flat: "0,1 -4.4,-3 -4,-9 -2.4,-7! -1,-13 2,-20! 2,-13 4.6,-6 3.6,-1", paint: "#f05814", soft: 0.2}
  - {flat: "0,0.6 -2.8,-3 -0.8,-8 0.8,-13! 2.8,-5 2.2,-1", paint: "#ffb028", soft: 0.3}
  - {flat: "0,0 -1.4,-2.4 0.2,-7! 1.4,-2.4", paint: "#fff4b0", soft: 0.3}

furnace-coal:
  - {flat: "0,0.2 ~ 3.9,3.4", paint: "#ff6010", soft: 0.25}
  - {form: "-3.4,-1! -1,-3.2! 2.6,-2.4! 3.6,1! 0.6,3! -2.6,2!", paint: "#281c1c", texture: hide, cast: 0, gloss: 0.3}
  - {glow: "-2.4,1.4 0,0.2! 0.8,-2.2", width: [0.8, 0.5, 0], paint: "#ff6010", soft: 0.15}

# About its wick.
guild-candle:
  - {form: "-2.1,0.4! 0,1 2.1,0! 2.3,17! -2.3,17!", paint: wax, gloss: 0.4, ink: 0.4}
  - {form: "-1.4,1 -1.7,8", to: "1.5,0.6 1.8,4.6", width: [1.3, 0.9, 1.5], paint: wax*1.08, ink: 0.15, cast: 0.3}
  - {glow: "0,1.6 ~ 2,2", paint: "#804010", soft: 0.8}
  - {glow: "0,-3.6 ~ 3,4.6", paint: "#985410", soft: 2.2}
  - {flat: "0.3,-8.6! 1.7,-2.8 0,0 -1.7,-2.8", paint: "#ffc848", soft: 0.15}
  - {flat: "0,-5.4! 0.8,-2 0,-0.6 -0.8,-2", paint: "#fffce8", soft: 0.15}

# A jar of somebody's memory, about its middle.
guild-jar:
  - {glow: "0,0.6 ~ 4,4.6", paint: oil*0.35, soft: 1.8}
  - {form: "0,-4! 1.8,-4! 1.8,-2.8! 3.2,-1.4 3.2,3.4 0,4.2", half: true, paint: oil*0.55, gloss: 1.4, ink: 0.4, cast: 0.3}
  - {glow: "0,1.2 ~ 2,2.2", paint: oil*0.6, soft: 0.7}
  - {glow: "0.6,-2 -1.2,0.4 -0.6,2.6 1.4,2 0.6,0.6", width: [0, 0.7, 0.7, 0.2], paint: "#c0b090", soft: 0.15}
  - {form: "-2.2,-5.6! 2.2,-5.6! 2.2,-3.6! -2.2,-3.6!", paint: "#a07040", cast: 0}

# Four clawed toes, spread downward from the wrist.
salamander-foot:
  - {form: "0,0 -5,3 -9,8", to: "0,0 5,3 9,8", count: 4, width: [5, 3.4, 3, 3.4], paint: hide, texture: hide, gloss: 0.7, ink: 0.3}
  - {form: "0,0 0,4.4", width: [2.4, 0], along: "-9,8 9,8", copies: 4, paint: "#ffd878", cast: 0.2}
