# A mapmaker's signs, each standing on its origin, for a layer with `ink`. An `alpha` spares a stroke the pen.
# A scene names `ink`, `paper`, `needle`, `water` and `crop`.

map-tree:
  - {shape: "0.6,0 ~ 1.3,0.35", paint: ink, alpha: 0.2}
  - {block: "0,0 0,-1.2", width: 0.3, paint: ink, alpha: 0.9}
  - {shape: "0,-3.4 1,-2.9 1.35,-1.7 0.7,-0.9 0,-0.9", half: true, paint: leaf*1.15, foot: leaf*0.8, ragged: 0.13, round: 0.4}

map-pine:
  - {block: "0,-4 0.65,-2.5 0.3,-2.5 1,-1.4 0.55,-1.4 1.25,-0.4 0.1,-0.4 0.1,0.2 0,0.2", half: true, paint: needle, barrel: true}

map-peak:
  - {block: "-8,0 -5,-4 -3.8,-4.6 -0.4,-11 1.4,-8.6 2.4,-8.2 5,-3.6 8.4,0 0,0.8", paint: rock, foot: paper, ragged: 0.2}
  - {block: "-0.4,-11 -2.7,-6.6 -1.4,-7.4 -0.6,-5.8 0.8,-7.2 2.2,-6 3,-7 2.4,-8.2 1.4,-8.6", paint: "#fffdf4", alpha: 0.95}
  - {block: "-0.4,-11 1.4,-8.6 2.4,-8.2 5,-3.6 8.4,0 2,0.6 0.4,-2.4 1,-4.6 -0.3,-7.4", paint: "#484c68", alpha: 0.38}
  - {shape: "-0.4,-11 -0.3,-7.4! 1,-4.6! 0.4,-2.4! 1.6,-0.4", width: [0.2, 0.18, 0.02], paint: ink, alpha: 0.85}
  - {shape: "1.6,-7.6 0.6,-6.2", to: "6.4,-1.8 4.6,0", count: 8, width: [0.13, 0.03], paint: ink, alpha: 0.6}
  - {cut: "0,1.1 ~ 9,0.9", soft: 0.3}

map-hill:
  - {shape: "-5,0! -2,-2.2 0.6,-2.7 3,-1.6 5.4,0!", paint: "#b8b470", foot: "#ccc488", alpha: 0.9}
  - {shape: "-5,0 -2,-2.2 0.6,-2.7 3,-1.6 5.4,0", width: [0.03, 0.24, 0.2, 0.03], paint: ink, alpha: 0.85}
  - {shape: "1.2,-2.2 0.4,-0.8", to: "4,-0.7 3.4,0.1", count: 5, width: [0.13, 0.03], paint: ink, alpha: 0.6}

map-tuft:
  - {shape: "-0.2,0 -0.8,-1", to: "0.2,0 0.8,-1.2", count: 4, wild: 0.12, width: [0.15, 0.04], paint: ink, alpha: 0.7}
  - {block: "-1.2,0.15 1.3,0.15", width: 0.09, paint: ink, alpha: 0.55}

map-pool:
  - {shape: "-4,0 -2,-1.1 1,-0.8 3.6,-0.9 4,0.4 1,1.1 -2,0.9", paint: water, ragged: 0.25}
  - {block: "-1.6,0 1,0", width: 0.1, paint: ink, alpha: 0.5}

map-field:
  - {block: "-3,-1.5 4,-1.7 3,1.5 -4.2,1.7", paint: crop, alpha: 0.75, ragged: 0.1}
  - {shape: "-3,-1.5 -4.2,1.7", to: "4,-1.7 3,1.5", count: 8, width: 0.09, paint: ink, alpha: 0.45}

map-cottage:
  - {block: "-1.8,-1.9 1.8,0", paint: "#f4ead0"}
  - {block: "0.7,-4.2 1.2,-3", paint: stone}
  - {block: "-2.2,-1.7 -1.3,-3.5 1.4,-3.5 2.2,-1.7", paint: roof}
  - {block: "-1.1,-1.2 -0.4,0", paint: ink, alpha: 0.85}
  - {block: "0.5,-1.2 1.1,-0.6", paint: ink, alpha: 0.85}

map-beacon:
  - {shape: "0,-11 ~ 3.4,3.4", paint: "#ffd050", soft: 1, alpha: 0.6}
  - {shape: "-1,-9 -1.3,-10.6 -0.8,-11.8! -0.4,-11 0.4,-13.2! 0.7,-11.4 1.3,-11.8! 1.3,-10.2 1,-9", paint: "#f06820", foot: "#ffd848"}
  - {block: "0,-8 1.2,-8 1.8,0 0,0.2", half: true, paint: stone*1.15, texture: stone, grain: 0.7, barrel: true}
  - {block: "0,-9.3 0.35,-9.3 0.35,-8.8 1,-8.8 1,-9.3 1.8,-9.3 1.7,-7.6 0,-7.6", half: true, paint: stone*1.15, barrel: true}
  - {shape: "0,-2 0.5,-1.4 0.5,0.1! 0,0.1!", half: true, paint: ink, alpha: 0.9}
  - {block: "-0.2,-5.8 0.2,-4.6", paint: ink, alpha: 0.9}

map-barn:
  - {block: "1.8,-2.4 11,-3.2 11,-1.2 1.8,0", paint: "#88502c", texture: planks, grain: 0.6}
  - {block: "0,-4.8 9.4,-5.4 11.4,-3 2.2,-2.2", paint: "#d4ac58", texture: planks, grain: 0.5}
  - {block: "0,-4.8 2,-2.3 2,0 0,0", half: true, paint: "#b06c40"}
  - {block: "-0.7,-2 0.7,0", paint: ink, alpha: 0.9}

map-chimney:
  - {shape: "0,-11 0.8,-12.6 3,-13 5.4,-14.4", width: [0.5, 1.5, 2.2, 0.6], paint: "#787480", ragged: 0.25, alpha: 0.6}
  - {block: "0,-10.4 0.65,-10.4 1.05,0 0,0", half: true, paint: "#b0583c", barrel: true}
  - {block: "-0.9,-11 0.9,-10.2", paint: "#684034"}

map-cloud:
  - {shape: "-7,0.6! -4.6,-0.4! -3.8,-2 -1.8,-2! -0.4,-3.6 2,-3.2 2.8,-1.8! 4.6,-1.8 5.2,-0.4! 8,0.5! 3,1.3 -2,1.2", paint: "#f8f6f0", foot: "#c8ccd4"}
  - {shape: "2.8,-1.8 2.2,-0.3 0.6,-0.2 0.2,-1.4 1.2,-1.7", width: [0.16, 0.16, 0.05], paint: ink, alpha: 0.6}
  - {shape: "-1.8,-2 -1.6,-0.6 -2.8,-0.2 -3.1,-1", width: [0.14, 0.14, 0.04], paint: ink, alpha: 0.5}

map-coil-arm:
  - {shape: "0.6,0 2,-2 0,-4.6 -4.6,-4 -7.4,1 -5,7.4 2,10.4 10,8.6", width: [0.3, 1.8, 2.8, 3.2, 2.6, 0.1], paint: "#f4f4f4", foot: "#d0d4e0", ragged: 0.3, soft: 0.3}
  - {shape: "0.6,0 1.4,-2.6 -1,-4.2 -4.6,-3.4 -6.8,1 -4.6,6.8 2,9.8", to: "1,0.2 2.8,-2.6 -0.6,-6 -5.6,-5 -8.8,1 -6,8.4 2,11.6", count: 3, width: [0.02, 0.2, 0.16, 0.02], paint: ink, alpha: 0.6}

compass-rose:
  - {shape: "0,0 ~ 4.6,4.6", width: 0.7, paint: "#d8b058"}
  - {block: "0,-1 3.8,-3.8 1,0 3.8,3.8 0,1", half: true, paint: "#6890a0"}
  - {block: "0,-8 1.1,-1.1 7,0 1.1,1.1 0,7", half: true, paint: "#f8f0d8"}
  - {block: "0,0 0,-8 1.1,-1.1 0,0 7,0 1.1,1.1 0,0 0,7 -1.1,1.1 0,0 -7,0 -1.1,-1.1", paint: "#a03828", alpha: 0.95}
  - {shape: "0,0 ~ 0.6,0.6", paint: "#d8b058"}

map-coil:
  - {use: map-coil-arm}
  - {use: map-coil-arm, tilt: 120}
  - {use: map-coil-arm, tilt: 240}
