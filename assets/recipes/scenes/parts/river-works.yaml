# What is built on the river. A scene names `withy`, the colour of basketwork.

# Hangs from its mouth, 24 long.
eel-buck:
  - {shape: "0,0! 7,0! 6,7 4,13 3.4,19 1,24! 0,24!", half: true, paint: withy, foot: withy*0.55, texture: stone, grain: 0.55, barrel: true, cast: 0.6}
  - {shape: "-6.4,0 0,0.9 6.4,0", along: "0,4 0,19", copies: 4, grow: 0.54, width: 0.7, paint: withy*0.6, round: 0.2}
  - {shape: "0,0 ~ 7,1.6", paint: "#302010"}
  - {shape: "0,0 ~ 7,1.6", width: 0.9, paint: withy*1.15, round: 0.3}

# About its axle, 42 across.
water-wheel:
  - {block: "0,-1 0,-21", along: "0,-0.1 0.07,-0.07 0.1,0 0.07,0.07 0,0.1 -0.07,0.07 -0.1,0 -0.07,-0.07 -0.02,-0.1", copies: 10, follow: true, width: 1.2, paint: "#54402c", round: 0.4}
  - {block: "-0.6,-3.4 0.6,2.4", along: "0,-18 12.7,-12.7 18,0 12.7,12.7 0,18 -12.7,12.7 -18,0 -12.7,-12.7 -3,-17.8", copies: 28, follow: true, paint: "#6c543c"}
  - {shape: "0,0 ~ 18,18", width: 2.2, paint: "#7c6040", moss: leaf, round: 0.5, cast: 0.6}
  - {shape: "0,0 ~ 10,10", width: 1, paint: "#6c543c", round: 0.3}
  - {shape: "0,0 ~ 3,3", paint: "#48484c", round: 1, cast: 0.6}

# Stands on its origin, 28 high.
measuring-pole:
  - {block: "0,0 0,-28", width: 0.7, paint: "#f0ead8"}
  - {block: "0,0 0,-2.8", along: "0,-2.8 0,-25.2", copies: 5, width: 0.72, paint: "#c03428"}
