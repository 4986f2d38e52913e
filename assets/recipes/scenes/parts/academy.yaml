# A practice dummy at the salute. Colours: boards, canvas, brass.
dummy:
  - {shape: "0,0 ~ 3,0.7", paint: boards*0.4}
  - {block: "0,0 0,-13", width: 1, paint: boards*0.7}
  - {block: "-2,-9.6 -4,-9.6", width: 0.4, paint: brass}
  - {shape: "-4.2,-9.6 ~ 0.6,1.3", width: 0.35, paint: brass}
  - {shape: "0,-12.4 2.6,-11.8 2,-8 1.5,-5.4! 0,-5.4!", half: true, paint: canvas, round: 0.8}
  - {shape: "0,-14.6 ~ 1.5,1.9", paint: boards*1.3, round: 0.8}
  - {block: "2.2,-11.2 3.6,-8.8 4.4,-11.6", width: 0.8, paint: boards}
  - {block: "4.4,-11.6 4.8,-21", width: 0.25, paint: "#e8ecf0", glow: 0.3}
  - {shape: "4.4,-12 ~ 0.9,0.5", paint: brass}
