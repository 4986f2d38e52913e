# Buildings and their fittings, each standing on its origin. A scene names `stone`, `roof` and `pane`.

window:
  - {block: "-1.75,-4.5 1.75,0.3", paint: "#2c1e18", cast: 0.3}
  - {block: "-1.4,-4.15 1.4,-0.1", paint: "#ff9230", foot: "#ffd878", glow: 1.15}
  - {block: "0,-4.2 0,0", width: 0.22, paint: "#20140c"}
  - {block: "-1.4,0 1.4,0", width: 0.14, along: "0,-2.9 0,-1.5", copies: 2, paint: "#20140c"}
  - {block: "-2.1,0.1 2.1,0.6", paint: "#6c5038", facing: [0, -0.6], cast: 0.3}
  - {lamp: "0,-2 ~ 5,5", paint: "#ff9038", strength: 0.45, halo: 0.25}

arch:
  - {shape: "0,-5! 1,-3.9 1.3,-2.6 1.3,0! 0,0!", half: true, size: [1.4, 1.1], at: [0, 0.15], paint: stone*1.25, texture: stone, grain: 0.5, cast: 0.2}
  - {shape: "0,-5! 1,-3.9 1.3,-2.6 1.3,0! 0,0!", half: true, paint: pane*0.65, foot: pane, glow: 1.15}

# Ajar in an arch of the same size.
door-leaf:
  - {shape: "-0.4,-4.2! -1,-3.85 -1.3,-2.6 -1.3,0! -0.4,0.2!", paint: "#3c2a1c", texture: planks, grain: 0.25, facing: [0.5, 0]}
  - {block: "-1.3,0 -0.5,-0.05", along: "0,-0.8 0,-2.8", copies: 2, width: 0.12, paint: "#141014"}

lancet:
  - {use: arch}
  - {shape: "0,0 0,-2.6 0.75,-4.1", both: true, width: 0.16, paint: "#14141c"}
  - {block: "-1.3,0 1.3,0", width: 0.08, along: "0,-0.9 0,-2.7", copies: 3, paint: "#14141c"}
  - {lamp: "0,-2 ~ 4,4", paint: pane, strength: 0.45, halo: 0.25}

# A timber-framed gable, 24 wide and 38 high.
house:
  - {block: "5,-39 8.4,-26", paint: stone, texture: stone, grain: 0.9}
  - {block: "4.6,-39.8 8.8,-38.8", paint: stone*0.8, cast: 0.4}
  - {block: "-10.5,-11 10.5,1", paint: stone, texture: stone, grain: 1.3}
  - {block: "0,-36 12,-21 11.8,-11 0,-11", half: true, paint: "#c4ac8c", moss: "#9c8468", cast: 1.2}
  - {block: "0,-21 0,-11", along: "-11.4,0 11.4,0", copies: 5, width: 0.75, paint: "#3c281e", ragged: 0.1, sway: 0.8}
  - {block: "11.4,-11 5.7,-20.6", both: true, width: 0.6, paint: "#3c281e", ragged: 0.1}
  - {block: "3,-31.5 3,-21 7.4,-26.4", both: true, width: 0.6, paint: "#3c281e", ragged: 0.1}
  - {block: "-12.3,0 12.3,0", along: "0,-21 0,-11", copies: 2, width: 1, paint: "#402a20", ragged: 0.12, cast: 0.5}
  - {block: "-5,-29.4 5,-29.4", width: 0.6, paint: "#3c281e"}
  - {shape: "0,-37! 6,-28.4 14,-19.6", both: true, width: [1.9, 2.1], paint: roof, texture: tiles, grain: 0.9, ragged: 0.15, cast: 1}
  - {block: "0,-39.6 1.3,-36.6 0,-34.6", half: true, paint: roof*0.8}
  - {use: window, at: [0, -23], size: 1.05}
  - {use: window, at: [2.85, -13.6], both: true, size: 1.1}
  - {use: window, at: [-5.4, -3.6], size: 1.05}
  - {shape: "0,-8.4 2.4,-6.8! 2.4,1! 0,1!", half: true, at: [4.4, 0], paint: "#5c3c26", texture: planks, grain: 0.9, cast: 0.3}

cottage:
  - {block: "-4,-4 4,1.5", paint: "#8c7c6c"}
  - {block: "1.6,-9.2 2.5,-6", paint: stone}
  - {block: "-4.8,-3.6 -2.6,-8 3,-7.8 4.8,-3.6", paint: roof, facing: [0, -0.5], texture: tiles, grain: 0.8, cast: 0.5}
  - {block: "1,-2.7 2,-1.3", both: true, paint: "#ffb450", glow: 1.3}

well:
  - {shape: "0,1 ~ 8.5,2", paint: "#000000", soft: 0.7, alpha: 0.65}
  - {block: "4.7,-4 4.6,-15", both: true, width: 0.9, paint: "#5c4028", round: 0.3}
  - {block: "-5.8,-11 6.8,-11 6.8,-9.2 8,-9.2", width: 0.45, paint: "#4c3828"}
  - {block: "-1.6,-11.6 1.6,-10.4", paint: "#9c8458", texture: planks, grain: 0.4}
  - {block: "0.4,-11 0.4,-8.4", width: 0.16, paint: "#9c8458"}
  - {shape: "0,-5 ~ 6,1.2", paint: stone, facing: [0, -0.6], texture: stone, grain: 1}
  - {shape: "0,-5.1 ~ 4.5,0.7", paint: "#0c0a10"}
  - {shape: "-6,-5! 0,-3.8 6,-5! 6.1,0! 0,1.4 -6.1,0!", paint: stone, moss: leaf, texture: stone, grain: 1.3, barrel: true}
  - {block: "-0.7,-8.6 1.5,-8.6 1.2,-6.4 -0.4,-6.4", paint: "#7c5838", texture: planks, grain: 0.5, barrel: true}
  - {block: "0,-18.4 4.8,-18.2 7.4,-13.4 0,-13.2", half: true, paint: roof, texture: tiles, grain: 1.1, facing: [0, -0.5], ragged: 0.15, cast: 0.8}

barrel:
  - {shape: "0,-5! 1.6,-5! 2,-2.5 1.6,0! 0,0.3", half: true, paint: "#7c5434", texture: planks, grain: 0.8, barrel: true, cast: 0.4}
  - {shape: "-1.9,0 0,0.25 1.9,0", along: "0,-4 0,-1.2", copies: 2, width: 0.3, paint: "#28242c"}

# 41 high. Its fire stands at 0,-35.
tower:
  - {block: "0,-29 4.1,-29 4.7,-14 5.9,2 0,2", half: true, paint: stone, moss: stone*0.65, texture: stone, grain: 1, barrel: true, ragged: 0.12}
  - {block: "4.6,-13 6.2,-10 8,2 5.4,2", both: true, paint: stone*0.9, texture: stone, grain: 1, facing: [0.5, -0.1], ragged: 0.15}
  - {shape: "-4.9,-14 0,-14.6 4.9,-14", width: 0.7, paint: stone*1.15, barrel: true, cast: 0.5}
  - {block: "0,-28.6 0.8,-28.6 0.7,-26.4 0.1,-26.4", along: "-5.2,0 4.4,0", copies: 7, paint: stone*0.85, round: 0.2, cast: 0.4}
  - {block: "0,-31.6 5.9,-31.4 5.8,-28.2 0,-28.6", half: true, paint: stone*1.1, texture: stone, grain: 1, barrel: true, cast: 0.9}
  - {block: "-0.8,-33 0.8,-31.2", along: "-5.1,0 0,-0.3 5.1,0", copies: 5, paint: stone*1.05, texture: stone, grain: 0.9, round: 0.3, ragged: 0.1}
  - {use: arch, at: [0.6, -19.5], size: [0.5, 0.75]}
  - {use: arch, at: [-1.4, -9], size: [0.45, 0.6]}
  - {use: arch, at: [0.6, 0.4], size: 1.15}

cresset:
  - {block: "-1.5,-34 1.5,-32", paint: "#1c1818"}
  - {shape: "-0.8,-33.6 -3,-35 -3.4,-37.4 -4.2,-38.6", to: "0.8,-33.6 3,-35 3.4,-37.4 4.2,-38.6", count: 7, width: [0.4, 0.3, 0.1], paint: "#181414"}
  - {block: "-3.4,0 3.4,0", along: "0,-37 0,-35.6", copies: 2, width: 0.25, paint: "#181414"}

dark-beacon:
  - {use: tower, colours: {pane: "#080a10"}}
  - {shape: "0,-34.8 ~ 2.6,1.2", paint: "#141214", ragged: 0.3}
  - {use: cresset}

lit-beacon:
  - {use: tower, colours: {pane: "#ffb850"}}
  # Soot, which also keeps the battlements dark against the fire.
  - {stain: "0,-31 ~ 7,7", soft: 1, alpha: 0.55}
  - {use: blaze, at: [0, -34.2], size: 1.1}
  - {use: cresset}

# The tower's door is at 0,0 and the nave runs 44 to the right.
chapel:
  - {block: "6,-19 44,-17 44,14 6,14", paint: stone, moss: leaf, texture: stone, grain: 1.3, slant: 0.03, facing: [0.25, 0]}
  - {use: lancet, along: "14.5,-3.6 37,-3.4", copies: 3, size: [1.5, 2.1], grow: 0.9}
  - {block: "-0.9,-15 0.9,-13 1.5,-6 2.2,-5 2.2,14 -1,14", along: "20,0 43.4,0.6", copies: 3, paint: stone*1.1, moss: leaf, texture: stone, grain: 1.2, round: 0.5, cast: 0.9}
  - {block: "22,-28 37,-27 38,-18 22,-18", paint: pane*0.1, foot: pane*0.6, glow: 1}
  - {block: "0,-30.2 0.8,-17.5", along: "24,0 34,0.8", copies: 5, width: 0.55, paint: "#30282c"}
  - {block: "5,-31 41,-28.6", width: 0.8, paint: "#30282c"}
  - {block: "5,-31.6 24.5,-30.2 23,-27 26,-25 25.5,-22 30,-21 32,-23.6 35,-24.4 34,-29.5 41,-29 46,-16.2 5,-18", paint: roof, moss: leaf*1.2, texture: tiles, grain: 1.1, slant: 0.05, facing: [0.1, -0.6], ragged: 0.3, cast: 1.3}
  - {block: "4,-41 9.4,-40 10,14 4,14", paint: stone, moss: leaf, texture: stone, grain: 1.3, slant: 0.15, facing: [0.75, 0], ragged: 0.12, cast: 0.8}
  - {block: "-7.4,-41 5,-41 5.4,14 -8,14", paint: stone, moss: leaf, texture: stone, grain: 1.3, facing: [-0.15, 0], ragged: 0.12}
  - {block: "-8.1,0 5.3,0 10.1,0.6", along: "0,-27.5 0,-14.5", copies: 2, width: 0.8, paint: stone*1.25, round: 0.3, cast: 0.6}
  - {block: "-0.2,-62 3.6,-47 10.8,-39.6 5,-40.2", paint: roof, texture: tiles, grain: 1, facing: [0.75, -0.4], ragged: 0.12}
  - {block: "-0.2,-62 5.6,-40.2 -9,-40.2 -4.8,-46", paint: roof, moss: leaf, texture: tiles, grain: 1, facing: [-0.1, -0.35], ragged: 0.12, cast: 1}
  - {block: "-0.2,-61 -0.2,-66.5", width: 0.3, paint: "#282428"}
  - {shape: "-0.2,-64.6 ~ 1,1", width: 0.25, paint: "#282428"}
  - {use: arch, at: [-1.2, -29.4], size: [2, 1.8], colours: {pane: "#0c1020"}}
  - {shape: "0,-35.8 1,-35 1.3,-32.6 2,-31.4! 0,-31.2", half: true, at: [-1.2, 0], paint: "#a89058", round: 0.6}
  - {shape: "-1.2,-21 ~ 4,4", paint: stone*1.3, round: 0.4, cast: 0.3}
  - {shape: "-1.2,-21 ~ 3.2,3.2", paint: pane*0.7, foot: pane, glow: 1.1}
  - {shape: "0,0 ~ 1.05,1.05", along: "0.8,-21 -0.2,-19.3 -2.2,-19.3 -3.2,-21 -2.2,-22.7 -0.2,-22.7", copies: 6, width: 0.25, paint: "#14141c"}
  - {use: arch, at: [-1.2, 4], size: [2.7, 3]}
  - {use: door-leaf, at: [-1.2, 4], size: [2.7, 3]}
  - {lamp: "-1.2,-3 ~ 12,12", paint: pane, strength: 0.7, halo: 0.3}
  - {leaves: "0,0 ~ 1.5,2", along: "-8,2 -7.4,-12 -7.6,-26", copies: 13, grow: 0.4, vary: 0.3, grain: 0.6, paint: leaf, round: 0.5, cast: 0.4}

gravestone:
  - {shape: "0,-5 1.5,-4.3 1.7,-3! 1.7,3! 0,3!", half: true, paint: stone, moss: leaf, round: 0.4, ragged: 0.1}
  - {shape: "0,-3 ~ 0.7,0.7", width: 0.2, paint: stone*0.5}

post:
  - {block: "0,2 0,-6", width: [0.9, 0.7], paint: "#54442f", round: 0.25, ragged: 0.08}

# A cottage with nobody awake in it, or nothing to burn.
hovel:
  - {block: "-6,-5.6 6,1", paint: "#8c7c6c", moss: "#5c5448", texture: stone, grain: 0.8, ragged: 0.1}
  - {block: "2.6,-13 4.2,-12.9 4,-8 2.4,-8", paint: stone, texture: stone, grain: 0.6}
  - {shape: "-7.2,-4.8! -4.4,-11.4! 0,-10.4 4.6,-11! 7.2,-5! 0,-4.7", paint: roof, moss: roof*0.6, texture: tiles, grain: 0.8, facing: [0, -0.6], ragged: 0.2, cast: 0.7}
  - {block: "-3.2,-9 -1,-8.8 -1.2,-6.8 -3.6,-7", paint: roof*1.5, texture: planks, grain: 0.6, facing: [0, -0.6]}
  - {block: "-4,-3.8 -1.8,1", paint: "#2c2018", texture: planks, grain: 0.6}
  - {block: "1.2,-3.6 3.8,-1.4", paint: pane, glow: 1.2}
  - {block: "2.5,-3.6 2.5,-2.5 1.2,-2.5 3.8,-2.5 2.5,-2.5 2.5,-1.4", width: 0.2, paint: "#30241c"}

lit-hovel:
  - {use: hovel, colours: {pane: "#ffb850"}}
  - {lamp: "2.5,-2 ~ 6,6", paint: "#ff9c40", strength: 0.6, halo: 0.3}

fingerpost:
  - {block: "0,1 0,-20", width: [1.3, 1], paint: "#5c5044", round: 0.35, ragged: 0.08}
  - {block: "-1,-18.6 7.6,-19.2 9.4,-18 7.8,-16.6 -1,-16.2", paint: "#94846c", moss: "#746854", ragged: 0.08, cast: 0.4}
  - {block: "1,-15.2 -7,-14.4 -8.6,-13 -6.8,-12 1,-12.8", paint: "#8c7c64", moss: "#6c604c", ragged: 0.08, cast: 0.4}
  - {block: "0,-11.4 5.6,-8.4 6.2,-6.6 4.4,-6.5 -0.8,-9.4", paint: "#84745c", ragged: 0.08, cast: 0.4}
  - {shape: "0,-20.4 ~ 0.85,0.85", paint: "#5c5044", round: 0.3}

# 30 wide, about the middle of its deck. The ferryman needs `coat` and `skin`.
ferry:
  - {block: "0,0 0,-4.6", along: "-11,-1 12,-1", copies: 6, width: 0.45, paint: "#6c5034"}
  - {block: "-11,-5.2 12,-5.2", width: 0.45, paint: "#7c5c3c"}
  - {block: "-3,0 -3,-15", width: [0.9, 0.6], paint: "#6c4c30", round: 0.25}
  - {shape: "-3,-13 ~ 1.2,1.2", width: 0.5, paint: "#483828"}
  - {block: "-3,-14.6 1,-14.2", width: 0.35, paint: "#483828"}
  - {use: lantern, at: [0.8, -14.2], size: 1.3}
  - {use: barrel, at: [-8, -0.4], size: 0.85}
  - {block: "7,-4.2 11,0", paint: "#8c6840", texture: planks, grain: 0.9}
  - {use: man, at: [3, -0.4], size: 0.95, tilt: -6}
  - {block: "3,-9 9,4", width: 0.3, paint: "#a88858"}
  - {block: "-16,-2.6 -12,-1 12,-1 16,-2.6 13,3 -13,3", paint: "#7c5434", foot: "#40281c", texture: planks, grain: 1.6, cast: 0.4}
  - {block: "-16,-2.6 -12,-1 12,-1 16,-2.6", width: 0.7, paint: "#a47848"}

# Its door is at 0,0 and its schoolroom runs 36 to the right.
school:
  - {block: "6,-17 36,1", paint: stone, moss: leaf, texture: stone, grain: 1.3}
  - {block: "29,-35 32.4,-24", paint: stone, texture: stone, grain: 0.9}
  - {block: "0,-30 33,-29 38.4,-16 6,-16", paint: roof, moss: leaf, texture: tiles, grain: 1.2, facing: [0, -0.6], ragged: 0.2, cast: 1.2}
  - {block: "2.2,-31 2.2,-39", both: true, width: 0.7, paint: "#403830"}
  - {shape: "0,-38 0.9,-37.4 1.1,-35.6 1.7,-34.8! 0,-34.6", half: true, paint: "#b89850", round: 0.5}
  - {block: "0,-44 1.6,-40.6 3.8,-38.4 0,-38.4", half: true, paint: roof, texture: tiles, grain: 0.8}
  - {block: "0,-32 10,-18 10,1.4 0,1.4", half: true, paint: stone*1.1, moss: leaf, texture: stone, grain: 1.3, cast: 1}
  - {block: "0,-33 11.8,-16.4", both: true, width: 1.5, paint: roof*0.8, cast: 0.8}
  - {shape: "0,-21.6 ~ 2.6,2.6", paint: "#c8c8b8", round: 0.3, cast: 0.3}
  - {block: "0,-23.6 0,-21.6 1.2,-20.8", width: 0.25, paint: "#202020"}
  - {use: arch, at: [0, 1.4], size: [2.5, 2.7], colours: {pane: "#14181c"}}
  - {use: door-leaf, at: [0, 1.4], size: [2.5, 2.7]}
  - {block: "27.4,-13 32.6,-4", paint: "#141c20", cast: 0.3}
  - {block: "30,-13 30,-4 30,-8.5 27.4,-8.5 32.6,-8.5", width: 0.35, paint: "#5c5c54"}
  - {use: window, at: [18.6, -4], size: 2.15}
  - {shape: "0,-10 0.7,-9.2 0.4,-8.2! 1.2,-7.4 1.4,-4.3! 0,-4.3", half: true, at: [17.2, 0], paint: "#20100c", alpha: 0.85}
