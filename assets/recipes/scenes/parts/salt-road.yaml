# Facing right. Colours: hide.
longhorn:
  - {shape: "0,0.1 ~ 6,0.6", paint: "#301820", soft: 0.3, alpha: 0.5}
  - {block: "0,-3.4 -0.2,0", along: "-3.4,0 -2.2,0", copies: 2, sway: 8, width: 0.65, paint: hide*0.7}
  - {block: "0,-3.4 0.2,0", along: "1.6,0 2.8,0", copies: 2, sway: 8, width: 0.65, paint: hide*0.7}
  - {shape: "-4,-6 -4.8,-4.6 -4.7,-2.4", width: [0.3, 0.25, 0.5], paint: hide*0.6}
  - {shape: "-4.1,-6.2! -1,-6 2,-6.7 4.6,-5.8 4.4,-4 2.8,-2.6 -1,-2.7 -3.9,-3.2", paint: hide, foot: hide*0.6, round: 0.7}
  - {shape: "-1.4,-4.8 ~ 1.2,0.9", paint: "#e0d0b8", ragged: 0.3}
  - {shape: "3,-7.8 3.8,-6.5 5.1,-6.2 6.4,-6.5 7.2,-7.8", width: [0.15, 0.55, 0.6, 0.55, 0.15], paint: "#483020"}
  - {shape: "4.2,-6.2 6,-6.2 6.1,-4.6 5.9,-3.5 4.9,-3.6", paint: hide*1.2, round: 0.4, cast: 0.2}

false-front:
  - {block: "-7,0 -7,-13 -4,-13 -4,-15.4 4,-15.4 4,-13 7,-13 7,0", paint: boards, foot: boards*0.7, texture: planks, grain: 1}
  - {block: "-4.6,-12.4 4.6,-10.2", paint: "#d8c8a0", cast: 0.3}
  - {block: "-3.6,-11.3 3.6,-11.3", width: 0.6, paint: "#583020", ragged: 0.25}
  - {block: "-1.2,-5.4 1.2,0", paint: "#281818"}
  - {block: "3,-5.2 5.4,-2.2", both: true, paint: flame, glow: 0.9}
  - {block: "-8,-6.6 -7,-8.4 7,-8.4 8,-6.6", paint: boards*0.6, cast: 0.8}
  - {block: "7.4,-6.6 7.4,0", both: true, width: 0.4, paint: boards*0.6}
