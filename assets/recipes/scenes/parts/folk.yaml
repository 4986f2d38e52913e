# The valley's people, each standing on its origin, about 10 high. A scene names `coat`, `skin`
# and `hair`, and for the Hush `pale` and `hollow`.

man:
  - {use: legs, size: [0.85, 0.85]}
  - {shape: "0,-8.3! 1.3,-7.7 1.4,-5.4 1.6,-3! 0,-2.8 -1.7,-3! -1.4,-5.4 -1.3,-7.6", paint: coat, foot: coat*0.75, texture: cloth, grain: 0.9, round: 0.45}
  - {block: "-1.4,-5 1.4,-5", width: 0.3, paint: "#382820"}
  - {shape: "0.3,-7.4 0.6,-5.9 1.7,-5", width: [0.9, 0.75, 0.55], paint: coat*1.1, round: 0.25, cast: 0.2}
  - {shape: "1.9,-4.9 ~ 0.33,0.33", paint: skin}
  - {shape: "0.3,-9 ~ 0.78,0.9", paint: skin, round: 0.3}
  - {shape: "-1.4,-9.1! -0.6,-9.7! -0.4,-10.6 0.8,-10.6 1.1,-9.8! 1.9,-9.5!", paint: "#584030", round: 0.25}

woman:
  - {shape: "0,-6! 1,-5.4 1.6,-2.6 1.9,0! 0,0.2 -2.1,0! -1.6,-2.8 -0.9,-5.4", paint: coat, foot: coat*0.7, texture: cloth, grain: 0.7, round: 0.45}
  - {shape: "0.3,-5.3! 1.1,-5.2! 1.8,-1.2! 0.4,-1!", paint: "#d0c8b4", round: 0.2}
  - {shape: "0.2,-7.9! 1.1,-7.2 1.3,-5.4! 0,-5.2 -1.2,-4.4! -1.2,-7", paint: coat*0.7, round: 0.4, cast: 0.2}
  - {shape: "1.6,-5.1 ~ 0.3,0.3", paint: skin}
  - {shape: "0.4,-8.4 ~ 0.72,0.82", paint: skin, round: 0.3}
  - {shape: "1.1,-8.9! 0.3,-9.6 -0.6,-9 -1.3,-7.6! 0,-7.7! 0.3,-8.6", paint: "#d8d0bc", round: 0.25}

child:
  - {use: legs, size: [0.55, 0.45]}
  - {shape: "0,-4.8! 0.8,-4.3 1.3,-1.7! -1.3,-1.7! -0.8,-4.3", paint: coat, round: 0.35}
  - {shape: "0.2,-4.1 1,-3.9 1.8,-4.5", width: [0.6, 0.4], paint: coat*1.1}
  - {shape: "0.15,-5.4 ~ 0.72,0.75", paint: skin, round: 0.3}
  - {shape: "0.9,-5.7! 0.1,-6.3 -0.7,-5.7 -0.6,-4.7! 0,-5.4", paint: "#784820", round: 0.2}

# On the ground, facing right, with the knees drawn up.
sitter:
  - {shape: "0.6,0.1 ~ 3,0.5", paint: "#000000", soft: 0.25, alpha: 0.5}
  - {shape: "0,-0.7 2,-2.3! 3,-0.2", width: [1.5, 1.1, 0.65], paint: "#54443c", round: 0.3}
  - {shape: "3.3,-0.2 ~ 0.7,0.33", paint: "#2a201c"}
  - {shape: "0.2,-4.8! 1.1,-4 0.9,-2 0.9,0! -1.7,0! -1.6,-2 -0.9,-4.1", paint: coat, foot: coat*0.7, texture: cloth, grain: 0.8, round: 0.45}
  - {shape: "0.2,-3.8 0.9,-2.8 2.1,-2.7", width: [0.9, 0.7, 0.5], paint: coat*1.15, round: 0.2, cast: 0.2}
  - {shape: "2.3,-2.6 ~ 0.32,0.3", paint: skin}
  - {shape: "0.5,-5.4 ~ 0.76,0.85", paint: skin, round: 0.3}
  - {shape: "1.25,-5.8! 0.4,-6.45 -0.45,-5.8 -0.4,-4.6! 0.3,-5.3", paint: hair, round: 0.2}

# 22 wide, in its holiday best.
crowd:
  - {shape: "0,0 ~ 11,1", paint: "#181828", soft: 0.4, alpha: 0.4}
  - {use: man, at: [-9, -0.8], colours: {coat: "#48689c"}}
  - {use: woman, at: [-2, -1], colours: {coat: "#d8a030", skin: "#94603c"}}
  - {use: man, at: [4.6, -0.9], size: [-1.1, 1.05], colours: {coat: "#a84030"}}
  - {use: woman, at: [-5.4, 0.2], size: [-1, 1], colours: {coat: "#a04878"}}
  - {use: woman, at: [9, 0], size: [-1.1, 0.95], colours: {coat: "#408c84"}}
  - {use: child, at: [1.2, 0.6], colours: {coat: "#e07038"}}

guardsman:
  - {use: legs}
  - {block: "2.2,0 2.9,-15", width: 0.22, paint: "#40302c"}
  - {block: "2.5,-14.6 3,-17 3.3,-14.6", paint: "#d8dce4"}
  - {shape: "0,-9.4! 1.6,-8.8 1.5,-3! -0.6,-2.4! -3,-3! -1.7,-8.6", paint: "#581c28", texture: cloth, grain: 0.9, round: 0.45}
  - {shape: "1.3,-8.6 ~ 0.8,0.6", both: true, paint: "#c89838", round: 0.3}
  - {shape: "0,-11.6! 0.9,-10.6 0.9,-9.3! 0,-9.2", half: true, paint: "#d0a040", round: 0.35}

torchbearer:
  - {use: guardsman}
  - {block: "-1.4,-7 -2.8,-11", width: 0.35, paint: "#30201c"}
  - {use: flamelet, at: [-2.8, -11], size: 1.1}

# A face of the Hush, about its middle, 12 high.
lost-face:
  - {shape: "0,-6.6 3.2,-5.4 4.3,-1.6 3.7,2.6 2,6 0,7.2", half: true, paint: pale, foot: pale*0.75, round: 1.3, soft: 0.45, alpha: 0.9}
  - {shape: "1.9,-1.2 ~ 1.6,1.3", both: true, paint: hollow, soft: 0.5, alpha: 0.55}
  - {shape: "3.1,0.8 2.6,2.6 2,4.6", width: [1.2, 1, 0], both: true, paint: hollow, soft: 0.45, alpha: 0.5}
  - {shape: "0.5,-2.9 1.7,-2.6 3.3,-1.5", width: [0.5, 0.6, 0], both: true, paint: pale*1.2, soft: 0.12}
  - {shape: "0.8,-1.2! 1.7,-1.7 3,-0.6! 1.8,-0.4", both: true, paint: hollow*0.4, soft: 0.08}
  - {shape: "1.8,-1 ~ 0.22,0.22", both: true, paint: "#d8f4ff", glow: 1.5, soft: 0.06}
  - {shape: "1.9,-0.4 2,1.6 1.7,4.4", width: [0.5, 0.25, 0], both: true, paint: hollow, soft: 0.12, alpha: 0.55}
  - {shape: "0,2 ~ 0.85,0.3", paint: hollow, soft: 0.14, alpha: 0.8}
  - {shape: "0,-2.2 0.3,-0.4 0.7,1.4 0,1.8", half: true, paint: pale*1.2, round: 0.3, soft: 0.12}
  - {shape: "0,3 0.8,3.3 1.05,4.7 0,5.1", half: true, paint: hollow*0.4, soft: 0.14}

# Rounder, with its eyes shut: a memory that has not yet woken.
sleeping-face:
  - {shape: "0,-6 3.6,-4.8 4.7,-0.6 4.2,3 2,5.6 0,6.2", half: true, paint: pale*1.1, foot: pale*0.85, round: 1.3, soft: 0.6, alpha: 0.9}
  - {shape: "2,-0.8 ~ 1.5,1.1", both: true, paint: hollow, soft: 0.5, alpha: 0.4}
  - {shape: "0.9,-0.6 2,0 3.2,-0.5", width: [0.1, 0.4, 0.1], both: true, paint: hollow*0.5, soft: 0.06}
  - {shape: "0.7,-2.6 2,-2.3 3.4,-1.5", width: [0.3, 0.3, 0], both: true, paint: hollow, soft: 0.14, alpha: 0.6}
  - {shape: "0,2.1 ~ 0.8,0.3", paint: hollow, soft: 0.14, alpha: 0.7}
  - {shape: "0,1.3 ~ 0.7,0.7", paint: pale*1.25, round: 0.3, soft: 0.14}
  - {shape: "-1.2,3.7 0,3.4 1.2,3.7", width: [0.1, 0.42, 0.1], paint: hollow*0.6, soft: 0.08}
  - {shape: "2.2,0.3 2.4,1.8 2.2,3", width: [0.05, 0.15, 0.4], paint: "#d8f4ff", glow: 0.9, soft: 0.06}
