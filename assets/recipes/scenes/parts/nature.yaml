# Plants and stones, each standing on its origin. A scene names the colours `leaf` and `reed`.

pine:
  - {block: "0,-10 0.5,-8.2 0.25,-8.3 1.05,-6.5 0.55,-6.7 1.55,-4.7 0.85,-4.9 2.1,-2.8 1.2,-3 2.6,-0.9 0.25,-1.2 0.25,1.5 0,1.5", half: true, paint: leaf, ragged: 0.22, round: 0.5}

# For the foreground, where a pine's boughs can be told apart.
fir:
  - {block: "0,0.3 0,-10.4", width: [0.36, 0.02], paint: "#241c18"}
  - {use: bough, along: "0,-1.8 0,-9.9", copies: 17, both: true, grow: 0.12, vary: 0.16, sway: 9}

bough:
  - {shape: "0,-0.4 1.2,0.35 2.5,0.55", width: [0.8, 0.45, 0.02], paint: leaf, ragged: 0.1}
  - {shape: "0.1,0 0.1,0.5 0.2,1.1", to: "2,0.45 2.3,0.65 2.7,0.75", count: 11, wild: 0.13, width: [0.3, 0.2, 0.01], paint: leaf, foot: leaf*0.6}

broadleaf:
  - {tree: "0,1 0.2,-3 -0.1,-6", width: [0.8, 0.3], forks: 1, paint: "#2a221e"}
  - {leaves: "0,0 ~ 2,1.5", over: "0,-6 ~ 3,2.8", copies: 9, vary: 0.3, grain: 0.5, paint: leaf, round: 0.6, cast: 0.4}

bush:
  - {leaves: "0,0 ~ 2,1.5", over: "0,-1 ~ 2.6,1", copies: 4, vary: 0.3, grain: 0.45, paint: leaf, round: 0.6, cast: 0.4}

dead-tree:
  - {tree: "0,2 0.5,-3 -0.4,-6.5 0.5,-10", width: [1.4, 0.8, 0.35], forks: 3, droop: 3, paint: "#282824"}

grass:
  - {shape: "-0.5,0.3 -0.8,-1 -1.7,-1.9", to: "0.5,0.3 0.8,-1.4 1.6,-2.4", count: 8, wild: 0.5, width: [0.2, 0.13, 0.01], paint: reed, foot: reed*0.5, facing: [0, -0.3]}

reeds:
  - {shape: "-1,2 -1.5,-4 -2.6,-7.5 -4.4,-8.6", to: "1,2 1.4,-4.5 2.2,-8.4 3.8,-10", count: 9, wild: 1.1, width: [0.26, 0.3, 0.01], paint: reed, foot: reed*0.35}
  - {use: bulrush, along: "-0.9,0.8 0.8,-0.4", copies: 2, vary: 0.15, sway: 9}

bulrush:
  - {shape: "0,2 0.05,-6 0.4,-12.4", width: [0.16, 0.05], paint: reed*0.8}
  - {shape: "0.26,-10.4 ~ 0.22,0.95", paint: "#54381e", round: 0.12}

lily:
  - {shape: "0,0! 1.5,0.3! 0,0.48 -1.7,0.1 -1,-0.36 0.8,-0.38 1.8,0!", paint: leaf*1.25, foot: leaf*0.7, facing: [0, -0.6], round: 0.15}

# Winds 24 units towards the viewer from its origin, in the colour `shine`.
river:
  - {shape: "2,0! -4,1 3,2.6 5,3.8 -5,6.4 -8,9 1,13 -1,17 -12,24! 6,24! 11,16.5 8,12 -2.6,8.6 1,6.4 8,4 5,2.2 -1.6,1", paint: shine, foot: shine*0.55, glow: 0.85, grain: 1.2, ragged: 0.2}

boulder:
  - {block: "-4,1 -3.6,-1.6 -1.6,-3.2 1.4,-3 3.4,-1.2 4.2,1", paint: "#6c6c74", moss: leaf, texture: rock, grain: 2.4, ragged: 0.3, round: 0.8, cast: 0.5}
