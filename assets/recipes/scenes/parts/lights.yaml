# Things that shine. A scene names `flame`, the colour of its lanterns.

# Hangs from its origin.
lantern:
  - {shape: "0,0.25 ~ 0.25,0.25", width: 0.08, paint: "#201814"}
  - {block: "0,0.8 0.5,0.8 0.4,2 0,2", half: true, paint: flame, glow: 1.4}
  - {shape: "0,1.45 ~ 0.2,0.38", paint: flame, glow: 3.6}
  - {block: "0,0.35 0.68,0.9 0,0.9", half: true, paint: "#1c120c"}
  - {block: "-0.5,1.95 0.5,2.15", paint: "#1c120c"}
  - {block: "0.5,0.85 0.42,2", width: 0.09, both: true, paint: "#1c120c"}
  - {lamp: "0,1.4 ~ 6,6", paint: flame, strength: 0.75, halo: 0.55}

lamp-post:
  - {block: "0,0 0.15,-15", width: [0.9, 0.55], paint: "#3a2c24", round: 0.2}
  - {shape: "0,-12 1,-14.4 2.6,-15.2 3.4,-14.4", width: [0.35, 0.2], paint: "#241c1c"}
  - {use: lantern, at: [3.4, -14.5], size: 1.2}

# Stands on its origin, 10 high.
blaze:
  - {shape: "-3,0! -4,-2.6 -2.8,-6.4! -2,-4.6 -0.6,-8 1.8,-12! 1.5,-8 2.4,-5.8 4,-8.2! 3.7,-4.6 4,-2.2 3,0!", paint: "#ff5a1c", foot: "#ff8a24", glow: 1.3, ragged: 0.35, soft: 0.12}
  - {shape: "-2.6,0 -3.2,-3 -1.6,-6.5 -1.6,-9", to: "2.6,0 3.4,-3 2.6,-5.5 4.4,-9", count: 7, wild: 1.3, width: [1.4, 1.1, 0.05], paint: "#ff7a20", foot: "#ffc040", glow: 1.5, ragged: 0.2, alpha: 0.8}
  - {shape: "-2.2,0! -2.4,-2.4 -1.4,-4.6! -0.8,-3.6 0.7,-7.4! 1.1,-3.8 2.2,-4.8! 2.4,-2 2,0!", paint: "#ffc850", foot: "#fff4c8", glow: 1.9, ragged: 0.25, soft: 0.2}
  - {shape: "0,0 ~ 0.06,0.14", over: "3,-12 ~ 6,7", copies: 36, vary: 0.7, tilt: 25, sway: 30, paint: "#ffb050", glow: 1.8}
  - {lamp: "0,-3.5 ~ 17,17", paint: "#ff9436", strength: 0.9, halo: 0.35}
  - {lamp: "0,-3.5 ~ 46,46", paint: "#ff8a40", strength: 0.22, halo: 1}

firefly:
  - {shape: "0,0 ~ 0.14,0.14", paint: "#f4ffb0", glow: 1.6}
  - {lamp: "0,0 ~ 1.3,1.3", paint: "#c8f060", halo: 0.35}

eyes:
  - {shape: "0.5,0.2! 1,-0.25 1.8,-0.45! 1.5,0.25 1,0.38", both: true, paint: "#e6f050", glow: 1.5}
  - {shape: "1.12,0.02 ~ 0.09,0.34", both: true, paint: "#000000"}
  - {lamp: "0,0 ~ 3,3", paint: "#a8d030", strength: 0.4, halo: 0.22}

moth:
  - {shape: "0,-0.25! 0.6,-0.4 1.25,-0.15! 0.95,0.25 0.6,0.3! 0.5,0.6 0.1,0.45", both: true, paint: "#e8e4c8", foot: "#78a8a0", glow: 0.9}
  - {shape: "0,0.05 ~ 0.09,0.36", paint: "#706858"}
  - {lamp: "0,0 ~ 2,2", paint: "#c0f0d8", strength: 0.4, halo: 0.25}

# A torch's or a candle's flame, 2.6 high.
flamelet:
  - {shape: "0.2,-2.6! 0.6,-0.8 0,0.1 -0.6,-0.7", paint: "#ff8828", foot: "#ffe090", glow: 1.9, ragged: 0.06}
  - {lamp: "0,-1 ~ 5,5", paint: "#ff9436", strength: 0.7, halo: 0.4}

# Fire without a lamp, so that a row of them does not dazzle.
flames:
  - {shape: "-3,0! -4,-2.6 -2.6,-7.4! -1.8,-4.6 -0.4,-8 2.4,-13! 1.7,-8 2.6,-5.8 4.6,-8.2! 3.9,-4.6 4,-2.2 3,0 0,0.8", paint: "#e03410", foot: "#ff7018", glow: 1.15, ragged: 0.45, soft: 0.15, alpha: 0.92}
  - {shape: "-2.4,0 -2.8,-3 -1.2,-6 -1,-8", to: "2.4,0 3,-3 2.6,-5.5 4.4,-9", count: 5, wild: 1.3, width: [1.2, 1, 0.05], paint: "#ff6818", foot: "#ffa030", glow: 1.25, ragged: 0.2, alpha: 0.8}
  - {shape: "-1.8,0 -1.9,-2 -1,-3.8! -0.5,-2.8 0.8,-6! 1,-3 2,-4! 1.8,0", paint: "#ffa838", foot: "#ffe090", glow: 1.3, ragged: 0.25, soft: 0.25}

star-drift:
  - {shape: "0,0 ~ 0.09,0.09", over: "0,0 ~ 60,8", copies: 420, vary: 0.7, paint: "#e0e4ff", glow: 1}
