# The game draws the route and the names, so the ground just below each landmark stays bare.
valley:
  size: [1840, 1000]
  sun: {at: [-200, -120], paint: "#504c44", glow: 0, front: 0.35}
  ambient: "#e4e4e8"
  air: "#ece4d0"
  vignette: 0.08
  colours: {paper: "#f4e8c4", ink: "#3c2818", stone: "#b8b0a0", rock: "#b0a498", roof: "#bc5c3c", leaf: "#80a050", needle: "#508060", water: "#84b8c0", crop: "#d8b450", pane: "#f8c050", stripe: "#c83830"}
  layers:
    - {sky: {0: paper}}
    - {fog: ["76,46 ~ 60,36"], paint: "#bcc47c", soft: 8, alpha: 0.5, edge: 1.2, relief: 0.2, stretch: 1.6}
    - {fog: ["10,30 ~ 22,20", "16,82 ~ 26,12", "104,71 ~ 15,6"], paint: "#8cb498", soft: 4, alpha: 0.6, edge: 1.1, relief: 0.2, grain: 6, stretch: 2}
    - {fog: ["166,50 ~ 26,50", "152,78 ~ 18,14"], paint: "#b0b0bc", soft: 7, alpha: 0.6, edge: 1.2, relief: 0.2, stretch: 1.6}
    - draw:
        - {shape: "104,49 108,56 104,62 108,67", width: [0.9, 0.4], paint: water, ragged: 0.15}
        - {shape: "84,14 80,22 73,30 69,38 56,48", width: [0.1, 0.6, 1.1], paint: water, ragged: 0.15}
        - {shape: "-4,30 8,27 19,30 26,38 34,42.4 46,42.6 55,47 61,56 73,61.4 86,62.6 96,58 102,49 112,44.6 123,49 135,48 143,42 155,39", width: [7, 4.4, 3.4, 3, 2.6, 2, 1.4, 0.4], paint: water, moss: water*0.9, ragged: 0.2}
        - {shape: "-0.9,0 -0.3,-0.2 0.3,0.15 0.9,0", along: "2,28.4 8,27 19,30 26,38 34,42.4 46,42.6 55,47 61,56 73,61.4 86,62.6 96,58 102,49 112,44.6", copies: 34, follow: true, vary: 0.3, width: 0.11, paint: ink, alpha: 0.5}
        - {use: map-pool, along: "8,19 20,20 29,26", copies: 3, vary: 0.3}
        - {use: map-pool, along: "8,74 16,81 28,77 33,86", copies: 5, vary: 0.3}
        - {use: map-tuft, over: "17,18 ~ 15,7", copies: 26, vary: 0.3}
        - {use: map-tuft, over: "20,80 ~ 18,9", copies: 44, vary: 0.3}
        - {use: map-tuft, over: "5,40 ~ 4,6", copies: 6, vary: 0.3}
        - {use: map-tuft, over: "92,50 ~ 70,42", copies: 46, size: 0.5, vary: 0.3}
        - {use: map-field, along: "42,66 49,63", copies: 2}
        - {use: map-field, along: "41,70 48,67", copies: 2, colours: {crop: "#a8b860"}}
        - {use: map-field, along: "76,69 83,69.6", copies: 2}
        - {use: map-field, along: "75,73 82,73.4", copies: 2, colours: {crop: "#c89858"}}
        - {use: map-field, along: "106,38 120,39", copies: 3}
        - {use: map-hill, along: "36,11 56,8 76,10 96,7 116,6", copies: 10, vary: 0.25}
        - {use: map-hill, along: "54,91 76,90 104,93 130,91", copies: 8, vary: 0.3}
        - {use: map-hill, along: "52,38 62,39", copies: 2, size: 0.9}
        - {use: map-hill, along: "92,35 97,41", copies: 2}
        - {use: map-hill, along: "114,57 124,56 132,58", copies: 3, vary: 0.2}
        - {use: map-tree, over: "41,22 ~ 8,8", copies: 42, vary: 0.2}
        - {use: map-tree, over: "86,21 ~ 7,7", copies: 30, vary: 0.2}
        - {use: map-tree, over: "74,18 ~ 3,4", copies: 7, vary: 0.2, colours: {leaf: "#c8983c"}}
        - {use: map-tree, over: "86,83 ~ 8,5", copies: 28, vary: 0.2}
        - {use: map-tree, over: "44,83 ~ 6,6", copies: 20, vary: 0.2, colours: {leaf: "#a8a048"}}
        - {use: map-tree, over: "33,66 ~ 4,4", copies: 8, vary: 0.2}
        - {use: map-tree, along: "64,49 67,53 70,46", copies: 5, vary: 0.2}
        - {use: map-peak, along: "160,11 180,13", copies: 3, size: 0.8, vary: 0.2}
        - {use: map-peak, along: "165,22 180,25", copies: 2, size: 1.15}
        - {use: map-pine, over: "133,42 ~ 7,3", copies: 18, vary: 0.2}
        - {use: map-pine, over: "138,13 ~ 3,6", copies: 9, size: 0.85, vary: 0.2}
        - {use: map-pine, over: "139,88 ~ 5,3", copies: 12, vary: 0.2}
        - {use: map-tree, over: "116,87 ~ 3,2.4", copies: 6, vary: 0.2}
        - {use: map-tree, over: "54,56 ~ 3,3", copies: 6, vary: 0.2}
        - {use: map-cottage, along: "113,42 118,43.6", copies: 2, size: 0.6}
        - {use: map-peak, along: "153,44 148,52 153,60", copies: 3, size: 0.8, vary: 0.15}
        - {use: map-pine, over: "140,57 ~ 5,5", copies: 18, vary: 0.2}
        - {use: map-peak, along: "178,71 167,75 176,83 164,90", copies: 4, vary: 0.2}
      ink: 0.1
      rim: 0
    - draw:
        - {shape: "61,23 ~ 10,1.3", paint: "#708040", soft: 0.6, alpha: 0.45}
        - {shape: "0,0 ~ 10,1.3", along: "105.6,21.6 127.6,23.2", copies: 2, paint: "#708040", soft: 0.6, alpha: 0.45}
        - {shape: "0,0 ~ 9,1.3", along: "62,73 127.6,73", copies: 2, paint: "#708040", soft: 0.6, alpha: 0.45}
        # The Heron Light and Tallow End.
        - {block: "8,54 10,49 12,46 18,45.6 19.6,49 22,54 15,55", paint: rock, texture: rock, grain: 2.4, ragged: 0.25, round: 0.8}
        - {use: map-beacon, at: [15, 46.6], size: 0.9}
        - {use: map-cottage, along: "22,51.6 26,53", copies: 2, size: 0.8}
        - {use: map-cottage, along: "9,55 15,55.8 22,55.4", copies: 4, size: 0.8, vary: 0.08}
        # The Otter Light.
        - {shape: "35,43 ~ 2,2", paint: "#ffffff", ragged: 0.3, alpha: 0.85}
        - {block: "36,39 37.6,39 36.6,45.6 35,45.6", paint: stone, texture: stone, grain: 0.6}
        - {shape: "35.6,40.6 33,40.2", to: "35,44.6 32.4,44.2", count: 5, width: [0.14, 0.03], paint: ink, alpha: 0.7}
        - {shape: "39.4,43 ~ 2.8,1.1", paint: stone}
        - {use: map-beacon, at: [39.4, 43]}
        - {block: "45,42.4 49.6,43.4 48.6,44.2 45.6,43.6", paint: "#88502c"}
        - {block: "47.3,43 47.3,39.6 49.2,42.4", paint: "#f8f0d8"}
        # The fair.
        - {use: tent, at: [54.6, 22], size: 0.25, colours: {stripe: "#3064b0"}}
        - {use: tent, at: [66.8, 22], size: 0.25, colours: {stripe: "#d89820"}}
        - {use: tent, at: [60.7, 23.2], size: 0.38}
        # The barns.
        - {use: map-barn, at: [53, 68.6], size: 0.95}
        - {use: map-barn, at: [57.6, 73.6], size: 1.1}
        # The Hare Light and its quarry.
        - {shape: "71,47! 75,40 82,37 90,39.4 95,47! 83,48", paint: "#a0b060", foot: "#d0d098", soft: 0.2}
        - {block: "74,44 77,40.4 81,39.4 87,39.6 90,41 92,44.6 88,47.6 78,47.4", paint: "#e8e0cc", texture: planks, grain: 1.1, ragged: 0.15}
        - {block: "75,44.8 78,42 82,41.2 86.6,41.4 89,42.6 91,45.2 88,47.6 78,47.4", paint: "#fffcf0", ragged: 0.12}
        - {block: "76.4,45.6 79,43 82,42.2 86,42.4 88.4,43.6 89.6,46 88,47.6 78,47.4", paint: "#d8d0bc", texture: planks, grain: 0.9, ragged: 0.12}
        - {block: "77.4,46.6 79.6,44.4 82.6,43.7 86,43.9 88.6,46.6 88,47.6 78,47.4", paint: "#fffcf0", ragged: 0.12}
        - {block: "79,47 80.6,45.2 85.6,44.9 87.4,47 84,47.8", paint: "#68b4b4", ragged: 0.15}
        - {block: "91.4,46.6 91.4,40.6 87.6,42 91.4,44.6", width: 0.25, paint: ink, alpha: 0.9}
        - {block: "-0.7,-1 0.7,0", along: "73.6,47 76,47.8", copies: 2, paint: "#fffcf0"}
        - {use: map-beacon, at: [83, 38.8], size: 0.85}
        # The pressing house.
        - {use: map-pine, along: "95,21 115,21", copies: 2, size: [0.7, 1.3]}
        - {block: "97,16 113,21.4", paint: "#f0e0bc"}
        - {block: "96.4,16 98,13.4 112,13.4 113.6,16", paint: "#587890"}
        - {block: "105,9 105,6.6 107,7.2 105,7.8", width: 0.2, paint: roof}
        - {shape: "0,8.6! 2.2,10.4 2.8,13.4! 0,13.4!", half: true, at: [105, 0], paint: "#e0b040", barrel: true}
        - {block: "0,12 3.6,14.6 3.2,14.6 3.2,21.8 0,21.8", half: true, at: [105, 0], paint: "#fcf4dc"}
        - {block: "-0.3,17 0.3,18.2", along: "98.4,0 111.6,0", copies: 9, paint: ink, alpha: 0.85}
        - {block: "-0.3,19.2 0.3,20.4", along: "98.4,0 111.6,0", copies: 9, paint: ink, alpha: 0.85}
        - {shape: "0,18.4 1,19.4 1,21.8! 0,21.8!", half: true, at: [105, 0], paint: "#902828"}
        # The fen path.
        - {use: map-pool, along: "98,69 110,68", copies: 2, size: 1.1}
        - {use: map-pool, along: "100,74 111,73.4", copies: 2, size: 1.2}
        - {block: "-0.36,-0.9 0.36,0.9", along: "103,75 106,72.4 103.6,69.4 106,66", copies: 12, grow: 0.7, follow: true, paint: "#c09860"}
        - {use: map-tuft, over: "105,71 ~ 11,4.4", copies: 20, size: 1.1, vary: 0.3}
        - {tree: "97,68 97.4,65 96.8,62.6", width: [0.6, 0.2], forks: 2, paint: ink, alpha: 0.9}
        - {use: heron, at: [112, 73.4], size: [-0.55, 0.55]}
        # The schoolhouse.
        - {use: map-tree, at: [120, 72.6], size: 1.5}
        - {use: school, at: [123.8, 73], size: 0.26, colours: {roof: "#7888a0", stone: "#d8d0bc", leaf: "#c0b8a0"}}
        # The Chandlery.
        - {use: map-chimney, along: "122.6,21 127,19 131.4,21", copies: 3, size: 0.95}
        - {block: "120,18.6 134,23.4", paint: "#b87050", texture: stone, grain: 0.6}
        - {block: "-2.4,18.8 0,16 2.4,18.8", along: "122.3,0 131.7,0", copies: 3, paint: "#686070"}
        - {shape: "0,20 0.9,21 0.9,23.3! 0,23.3!", half: true, along: "122.3,0 131.7,0", copies: 3, paint: "#ffb838"}
        # The Owl Light.
        - {use: map-peak, at: [149, 21.6], size: [1.3, 1], colours: {rock: "#ffffff*1.1", paper: "#d8e4f0"}}
        - {use: map-beacon, at: [148.8, 13.2], size: 0.72}
      ink: 0.1
      rim: 0
    - draw:
        - {block: "148,66 150.4,73", paint: stone}
        - {block: "147.6,66 149.2,62 150.8,66", paint: roof}
        - {use: map-cottage, along: "144,72 154,72", copies: 2}
        - {use: map-cottage, along: "142,75 156,75", copies: 4, vary: 0.1}
      ink: 0.1
      rim: 0
      haze: 0.42
    - {fog: ["149,75.4 ~ 13,1.8", "157,70 ~ 5,3", "142,68 ~ 6,2"], paint: "#fcfaf4", shade: "#d8d8dc", soft: 1.4, grain: 3, alpha: 0.8, edge: 1}
    - {fog: ["92,101 ~ 110,6", "92,-2 ~ 110,4", "-2,50 ~ 5,60", "186,50 ~ 8,60"], paint: "#fcfaf4", shade: "#c4c8d0", soft: 3, grain: 5, stretch: 2, billow: 1.4, alpha: 0.85, edge: 0.9}
    - {fog: ["169,39 ~ 13,10.6"], paint: "#686888", shade: "#484864", soft: 2.6, grain: 4, stretch: 1.4, alpha: 0.85, edge: 1}
    - draw:
        - {shape: "169,39 ~ 4,3.4", paint: "#181428", soft: 1.2}
        - {use: map-coil, at: [169, 39], size: [0.95, 0.74]}
        - {use: map-cloud, along: "166,29.6 176,32 180,39 175,46.6 165,47.6 158.6,42 160,34", copies: 12, size: 0.55, vary: 0.2, sway: 10}
        - {use: map-cloud, along: "30,97 70,98 120,97.6 180,96", copies: 15, size: 0.85, vary: 0.16}
        - {use: map-cloud, along: "6,6 28,4", copies: 3, vary: 0.2}
        - {use: map-cloud, along: "72,3.6 90,3", copies: 2, size: 0.8}
        - {use: map-cloud, along: "183,20 184,58 180,90", copies: 6, size: [-0.9, 0.9], vary: 0.2}
        - {use: map-cloud, along: "1,14 -1,46 1,70", copies: 3, size: 0.9}
        - {use: compass-rose, at: [12, 88], size: 0.95}
      ink: 0.1
      rim: 0
    - {fog: ["159,40! 163,32 172,30.6 179,36! 171,34 164,35", "180,39! 175,47 165,48.4 159,44! 167,45 174,44"], paint: "#ffffff", shade: "#d0d0e0", soft: 1.2, grain: 2.6, stretch: 1.6, billow: 1.4, alpha: 0.65, edge: 1}
    - {parchment: "#bc9460", fade: 0.16}
