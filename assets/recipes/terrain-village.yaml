# Props of timber, cloth and glass. terrain-wild.yaml explains the shapes.

barrel:
  size: [0.62, 0.62]
  parts:
    - {disc: [0, 0, 0.31], z: 0.46, bevel: 0.08, paint: walnut}
    - {box: [0.245, 0, 0.09, 0.105], count: 15, around: 360, z: 0.5, paint: oak}
    - {disc: [0, 0, 0.215], z: 0.45, paint: oak}
    - {box: [0, 0, 0.39, 0.008], count: 3, step: [0, 0.105], z: 0.445, paint: soot}
    - {ring: [0, 0, 0.28, 0.035], z: 0.5, paint: iron}
    - {disc: [0.08, 0.05, 0.03], z: 0.48, paint: pine}

crate:
  size: [0.66, 0.66]
  parts:
    - {box: [0, 0, 0.62, 0.15], count: 4, step: [0, 0.15], z: 0.44, paint: oak}
    - {box: [0, 0, 0.76, 0.09], turn: 45, z: 0.47, paint: pine}
    - {box: [0, 0.285, 0.66, 0.09], count: 4, around: 360, z: 0.49, paint: pine}
    - {disc: [0.285, 0.285, 0.016], count: 4, around: 360, z: 0.5, paint: iron}

sacks:
  size: [0.8, 0.8]
  parts:
    - at: [0.17, 0]
      count: 3
      around: 360
      turn: 70
      stray: 20
      parts:
        - {box: [0, 0, 0.42, 0.3], z: 0.3, bevel: 0.15, corner: 0.12, paint: sacking}
        - {lens: [0.24, 0, 0.16, 0.09], turn: 90, z: 0.26, bevel: 0.04, paint: sacking}
        - {rod: [0.2, -0.04, 0.2, 0.04, 0.01], z: 0.28, paint: walnut}

basket:
  size: [0.5, 0.5]
  parts:
    - {disc: [0, 0, 0.22], z: 0.14, paint: walnut}
    - {disc: [0, 0, 0.052], count: 16, spread: [0.15, 0.15], z: 0.24, bevel: 0.05, paint: fruit}
    - {lens: [0.22, 0, 0.13, 0.05], count: 16, around: 360, turn: 65, z: 0.27, bevel: 0.025, paint: straw}

stool:
  size: [0.36, 0.36]
  parts:
    - {disc: [0, 0, 0.17], z: 0.28, bevel: 0.03, paint: pine}
    - {disc: [0.09, 0, 0.018], count: 3, around: 360, z: 0.28, paint: walnut}

bench:
  size: [1.3, 0.28]
  parts:
    - {box: [0, 0, 0.09, 0.32], count: 2, step: [1, 0], z: 0.2, paint: walnut}
    - {box: [0, 0, 1.3, 0.125], count: 2, step: [0, 0.125], z: 0.26, paint: pine}

candle:
  size: [0.14, 0.14]
  parts:
    - {disc: [0, 0, 0.032], count: 3, spread: [0.045, 0.045], z: 0.05, paint: wax}
    - {disc: [0, 0, 0.045], z: 0.18, bevel: 0.02, paint: wax}
    - {lens: [0, -0.035, 0.12, 0.058], turn: 90, z: 0.2, paint: lamp-glass}
    - {lens: [0, -0.025, 0.07, 0.03], turn: 90, z: 0.2, paint: flame}

candles:
  size: [0.5, 0.5]
  parts:
    - {use: candle, at: [0.11, -0.09]}
    - {use: candle, at: [-0.12, -0.06], scale: [0.8, 0.8]}
    - {use: candle, at: [0, 0.03], scale: [1.2, 1.2]}
    - {use: candle, at: [0.15, 0.12], scale: [0.75, 0.75]}
    - {use: candle, at: [-0.11, 0.15], scale: [0.9, 0.9]}

table:
  size: [1.7, 0.85]
  parts:
    - {box: [0, 0, 1.7, 0.21], count: 4, step: [0, 0.21], z: 0.42, paint: oak}
    - {box: [0, 0, 1.76, 0.26], z: 0.43, bevel: 0.005, paint: indigo}
    - count: 3
      step: [0.52, 0]
      at: [0, 0.23]
      spread: [0.04, 0.02]
      parts:
        - {disc: [0, 0, 0.11], z: 0.46, paint: pottery}
        - {disc: [0, 0, 0.07], z: 0.45, paint: crust}
        - {rod: [0.16, -0.07, 0.17, 0.08, 0.01], z: 0.45, paint: steel}
    - {box: [-0.5, -0.14, 0.34, 0.18], turn: -20, z: 0.53, bevel: 0.09, corner: 0.09, paint: crust}
    - {lens: [0, 0, 0.12, 0.025], at: [-0.5, -0.14], count: 3, step: [0.075, -0.027], turn: 55, z: 0.53, paint: paper}
    - {use: basket, at: [0.5, -0.16], scale: [0.66, 0.66], z: 0.6}
    - {use: candle, at: [0, -0.05], z: 0.42}

eel-table:
  size: [1.4, 0.6]
  parts:
    - {box: [0, 0, 1.4, 0.2], count: 3, step: [0, 0.2], z: 0.4, paint: pine}
    - {lens: [0, 0, 0.5, 0.07], at: [-0.28, 0], count: 5, step: [0.13, 0], turn: 80, stray: 12, z: 0.46, bevel: 0.035, paint: eel}
    - {lens: [0.2, 0.08, 0.26, 0.05], turn: 60, z: 0.43, paint: steel}
    - {use: candle, at: [0.45, -0.05], z: 0.4}

book:
  size: [0.5, 0.34]
  parts:
    - {box: [0, 0, 0.52, 0.36], z: 0.03, paint: leather}
    - {box: [0, 0, 0.235, 0.31], count: 2, step: [0.235, 0], z: 0.06, bevel: 0.03, paint: paper}
    - count: 2
      step: [0.235, 0]
      parts:
        - {box: [0, 0, 0.15, 0.008], count: 6, step: [0, 0.04], z: 0.07, paint: walnut}
    - {box: [0.01, 0.08, 0.02, 0.3], z: 0.07, paint: crimson}

papers:
  size: [0.7, 0.6]
  parts:
    - count: 3
      spread: [0.28, 0.2]
      stray: 60
      parts:
        - {box: [0, 0, 0.19, 0.25], z: 0.07, bevel: 0.004, paint: paper}
        - {box: [0, 0, 0.12, 0.007], count: 5, step: [0, 0.035], z: 0.075, paint: walnut}

desk:
  size: [1.5, 0.72]
  parts:
    - {box: [0, 0, 1.5, 0.72], z: 0.42, bevel: 0.03, corner: 0.04, paint: walnut}
    - {box: [0, 0, 1.34, 0.56], z: 0.425, bevel: 0.004, paint: oak}
    - {use: book, at: [-0.08, 0.05], turn: -6, z: 0.43}
    - {box: [0, 0, 0.2, 0.28], at: [-0.53, -0.06], count: 3, stray: 25, z: 0.52, paint: leather}
    - {disc: [0, 0, 0.026], at: [0.5, 0.17], count: 8, spread: [0.12, 0.07], z: 0.45, paint: brass}
    - {disc: [0.28, -0.1, 0.04], z: 0.5, bevel: 0.03, paint: dark-glass}
    - {lens: [0.26, -0.2, 0.24, 0.05], turn: 75, z: 0.55, paint: plume}
    - {use: candle, at: [0.5, -0.12], z: 0.42}

shelves:
  size: [1.7, 0.42]
  parts:
    - {box: [0, 0, 1.7, 0.42], z: 0.42, paint: walnut}
    - count: 21
      step: [0.074, 0]
      spread: [0, 0.035]
      stray: 4
      parts:
        - {box: [0, 0, 0.07, 0.28], z: 0.54, bevel: 0.03, paint: leather}
        - {box: [0, 0, 0.05, 0.012], count: 2, step: [0, 0.16], z: 0.55, paint: braid}
    - {box: [0, 0, 0.06, 0.42], count: 3, step: [0.82, 0], z: 0.6, paint: oak}
    - {box: [0, -0.18, 1.7, 0.07], z: 0.6, paint: oak}

jar:
  size: [0.24, 0.24]
  parts:
    - {disc: [0, 0, 0.112], z: 0.2, bevel: 0.1, paint: oil}
    - {ring: [0, 0, 0.052, 0.016], z: 0.23, paint: lamp-glass}
    - {disc: [0, 0, 0.042], z: 0.25, paint: walnut}

jar-rack:
  size: [1.9, 0.6]
  parts:
    - {box: [0, 0, 1.9, 0.58], z: 0.25, paint: walnut}
    - count: 2
      step: [0, 0.265]
      z: 0.25
      parts:
        - {use: jar, count: 7, step: [0.255, 0], spread: [0.012, 0.012], scale: [0.8, 1.08]}
    - {box: [0, 0, 1.9, 0.04], count: 3, step: [0, 0.275], z: 0.42, paint: oak}
    - {box: [0, 0, 0.06, 0.62], count: 2, step: [1.86, 0], z: 0.48, paint: oak}

chest:
  size: [0.85, 0.54]
  parts:
    - {box: [0, 0, 0.85, 0.54], z: 0.34, paint: walnut}
    - {box: [0, 0, 0.8, 0.5], z: 0.48, bevel: 0.16, paint: oak}
    - {box: [0, 0, 0.76, 0.008], count: 3, step: [0, 0.125], z: 0.47, paint: walnut}
    - {box: [0, 0, 0.07, 0.55], count: 2, step: [0.52, 0], z: 0.5, paint: brass}
    - {box: [0, 0.23, 0.13, 0.14], z: 0.5, corner: 0.04, paint: brass}
    - {disc: [0, 0.24, 0.02], z: 0.5, paint: soot}

bed:
  size: [0.9, 1.6]
  parts:
    - {box: [0, 0, 0.9, 1.6], z: 0.22, paint: walnut}
    - {box: [0, 0, 0.78, 1.48], z: 0.3, bevel: 0.06, corner: 0.06, paint: sacking}
    - {box: [0, -0.54, 0.54, 0.3], turn: 4, z: 0.4, bevel: 0.1, corner: 0.1, paint: linen}
    - {box: [0, 0.22, 0.84, 1.04], z: 0.37, bevel: 0.09, corner: 0.05, paint: indigo}
    - {box: [0, 0.5, 0.8, 0.03], count: 2, step: [0, 0.08], z: 0.375, paint: braid}
    - {box: [0, -0.26, 0.85, 0.16], turn: -4, z: 0.4, bevel: 0.04, corner: 0.04, paint: linen}
    - {box: [0, 0, 0.94, 0.08], count: 2, step: [0, 1.54], z: 0.44, paint: oak}

rug:
  size: [1.8, 1.2]
  parts:
    - {box: [0, 0, 1.92, 0.016], count: 26, step: [0, 0.044], z: 0.03, paint: sacking}
    - {box: [0, 0, 1.8, 1.2], z: 0.04, bevel: 0.004, paint: wine}
    - {box: [0, 0, 1.62, 1.02], z: 0.04, bevel: 0.001, paint: braid}
    - {box: [0, 0, 1.54, 0.94], z: 0.04, bevel: 0.001, paint: crimson}
    - {box: [0, 0, 0.56, 0.56], turn: 45, z: 0.04, bevel: 0.001, paint: braid}
    - {box: [0, 0, 0.48, 0.48], turn: 45, z: 0.04, bevel: 0.001, paint: indigo}
    - {lens: [0.11, 0, 0.2, 0.08], count: 4, around: 360, z: 0.04, bevel: 0.001, paint: braid}
    - count: 2
      step: [1.16, 0]
      parts:
        - {box: [0, 0, 0.11, 0.11], count: 3, step: [0, 0.29], turn: 45, z: 0.04, bevel: 0.001, paint: braid}

runner:
  size: [4.4, 0.9]
  parts:
    - {box: [0, 0, 4.5, 0.016], count: 19, step: [0, 0.044], z: 0.03, paint: sacking}
    - {box: [0, 0, 4.4, 0.9], z: 0.04, bevel: 0.004, paint: wine}
    - {box: [0, 0, 4.26, 0.76], z: 0.04, bevel: 0.001, paint: braid}
    - {box: [0, 0, 4.2, 0.7], z: 0.04, bevel: 0.001, paint: crimson}
    - count: 7
      step: [0.58, 0]
      parts:
        - {box: [0, 0, 0.34, 0.34], turn: 45, z: 0.04, bevel: 0.001, paint: wine}
        - {lens: [0.08, 0, 0.15, 0.06], count: 4, around: 360, z: 0.04, bevel: 0.001, paint: braid}

banner:
  size: [1.7, 0.7]
  parts:
    - {box: [0, 0.1, 0.19, 0.6], count: 6, step: [0.17, 0], spread: [0, 0.07], stray: 4, z: 0.08, bevel: 0.035, paint: indigo}
    - {lens: [0, 0.08, 0.36, 0.2], turn: 90, z: 0.09, paint: braid}
    - {rod: [-0.8, -0.2, 0.7, -0.2, 0.025], z: 0.12, bevel: 0.025, paint: oak}
    - {lens: [0.78, -0.2, 0.24, 0.09], z: 0.13, paint: brass}

cat:
  size: [0.45, 0.4]
  parts:
    - {disc: [0, 0, 0.16], z: 0.22, bevel: 0.14, paint: ginger}
    - {rod: [-0.13, 0.1, -0.04, 0.17, 0.034], z: 0.17, bevel: 0.03, paint: ginger}
    - {rod: [-0.04, 0.17, 0.06, 0.18, 0.03], z: 0.17, bevel: 0.03, paint: linen}
    - {lens: [0.11, -0.005, 0.12, 0.06], turn: 70, z: 0.25, paint: ginger}
    - {lens: [0.2, 0.02, 0.12, 0.06], turn: -50, z: 0.25, paint: ginger}
    - {disc: [0.14, 0.08, 0.082], z: 0.26, bevel: 0.07, paint: ginger}
    - {rod: [-0.012, 0, 0.012, 0.005, 0.005], at: [0.135, 0.1], count: 2, step: [0.065, 0.018], z: 0.26, paint: soot}

pew:
  size: [0.46, 1.5]
  parts:
    - {box: [0.03, 0, 0.16, 1.44], count: 2, step: [0.16, 0], z: 0.26, paint: oak}
    - {box: [-0.16, 0, 0.09, 1.48], z: 0.46, bevel: 0.035, paint: pine}
    - {box: [0, 0, 0.46, 0.09], count: 2, step: [0, 1.42], z: 0.42, bevel: 0.03, corner: 0.04, paint: walnut}
    - {disc: [-0.16, 0, 0.06], count: 2, step: [0, 1.42], z: 0.52, bevel: 0.05, paint: oak}

fence:
  size: [1.8, 0.14]
  parts:
    - {box: [0, 0, 0.9, 0.06], count: 2, step: [0.86, 0], stray: 3, z: 0.36, bevel: 0.03, paint: driftwood}
    - {box: [0, 0, 0.13, 0.13], count: 3, step: [0.85, 0], stray: 15, z: 0.48, bevel: 0.04, paint: driftwood}

gate:
  size: [0.85, 0.14]
  parts:
    - {box: [0, 0, 0.85, 0.09], z: 0.55, bevel: 0.03, paint: oak}
    - {disc: [0, 0, 0.035], count: 6, step: [0.145, 0], z: 0.62, bevel: 0.03, paint: iron}

lychgate:
  size: [1.1, 1.9]
  parts:
    - count: 2
      around: 360
      parts:
        - at: [0.42, 0]
          z: 0.72
          slope: -0.5
          parts: &shingles
            - {box: [0, 0, 0.24, 0.16], count: 11, step: [0, 0.165], spread: [0.018, 0], stray: 3, corner: 0.05, paint: shingle}
        - {at: [0.26, 0.04], z: 0.84, slope: -0.5, parts: *shingles}
        - {at: [0.1, -0.02], z: 0.96, slope: -0.5, parts: *shingles}
    - {box: [0, 0, 0.1, 1.96], z: 1.06, bevel: 0.05, paint: driftwood}

lamp-post:
  size: [0.9, 0.3]
  parts:
    - &lamp-foot {box: [0, 0, 0.28, 0.28], z: 0.5, bevel: 0.05, corner: 0.05, paint: mossy}
    - &lamp-arm {rod: [0, 0, 0.4, 0, 0.028], z: 0.8, bevel: 0.028, paint: iron}
    - &lamp-pole {disc: [0, 0, 0.07], z: 0.86, bevel: 0.06, paint: iron}
    - &lamp-cage {disc: [0.4, 0, 0.15], z: 0.76, paint: iron}
    - {disc: [0.4, 0, 0.125], z: 0.8, bevel: 0.05, paint: lamp-glass}
    - {disc: [0.4, 0, 0.08], z: 0.8, paint: flame}
    - &lamp-ribs {box: [0, 0, 0.28, 0.018], at: [0.4, 0], turn: 45, z: 0.83, paint: soot}
    - &lamp-cross {<<: *lamp-ribs, turn: -45}
    - &lamp-cap {disc: [0.4, 0, 0.038], z: 0.88, bevel: 0.03, paint: iron}

dark-lamp-post:
  size: [0.9, 0.3]
  parts:
    - *lamp-foot
    - *lamp-arm
    - *lamp-pole
    - {<<: *lamp-cage, paint: brass}
    - {disc: [0.4, 0, 0.12], z: 0.82, bevel: 0.1, paint: dark-glass}
    - {<<: *lamp-ribs, paint: brass}
    - {<<: *lamp-cross, paint: brass}
    - {<<: *lamp-cap, paint: brass}

handcart:
  size: [1.7, 1]
  parts:
    - {box: [0.2, 0, 0.07, 1], z: 0.22, paint: iron}
    - count: 2
      step: [0, 0.9]
      parts:
        - {box: [0.2, 0, 0.72, 0.09], z: 0.46, bevel: 0.04, corner: 0.04, paint: walnut}
        - {box: [0.2, 0, 0.68, 0.04], z: 0.47, paint: iron}
    - {rod: [-0.85, 0, 0, 0, 0.03], count: 2, step: [0, 0.54], z: 0.33, bevel: 0.03, paint: pine}
    - {rod: [-0.78, -0.3, -0.78, 0.3, 0.025], z: 0.35, bevel: 0.025, paint: oak}
    - {box: [0.22, 0, 1.08, 0.16], count: 4, step: [0, 0.16], z: 0.32, paint: oak}
    - {box: [0.22, 0, 1.14, 0.06], count: 2, step: [0, 0.68], z: 0.46, paint: pine}
    - {box: [0.22, 0, 0.06, 0.72], count: 2, step: [1.08, 0], z: 0.45, paint: pine}
    - {use: jar, at: [-0.12, 0], count: 2, step: [0.03, 0.27], z: 0.3}
    - {use: sacks, at: [0.36, 0], scale: [0.75, 0.75], z: 0.32}

beehive:
  size: [0.66, 0.66]
  parts:
    - {box: [0, 0, 0.66, 0.66], stray: 12, z: 0.14, paint: driftwood}
    - {disc: [0, 0, 0.29], z: 0.26, bevel: 0.06, paint: straw}
    - {disc: [0, 0, 0.235], z: 0.33, bevel: 0.06, paint: straw}
    - {disc: [0, 0, 0.175], z: 0.39, bevel: 0.05, paint: straw}
    - {disc: [0, 0, 0.115], z: 0.44, bevel: 0.05, paint: straw}
    - {disc: [0, 0, 0.055], z: 0.48, bevel: 0.04, paint: straw}
    - {lens: [0, 0.26, 0.12, 0.06], z: 0.24, paint: soot}

herb-bed:
  size: [1.8, 0.9]
  parts:
    - &bed-frame {box: [0, 0, 1.8, 0.9], z: 0.12, paint: driftwood}
    - &bed-soil {box: [0, 0, 1.68, 0.78], z: 0.08, paint: soil}
    - {leaves: [0, -0.19, 0.04], count: 5, step: [0.32, 0], number: 26, leaf: [0.14, 0.1], z: 0.24, bevel: 0.14, paint: herb}
    - {leaves: [0, 0.19, 0.03], count: 6, step: [0.27, 0], number: 30, leaf: [0.15, 0.03], z: 0.24, bevel: 0.12, paint: willow}

flower-bed:
  size: [1.8, 0.9]
  parts:
    - *bed-frame
    - *bed-soil
    - count: 4
      step: [0.4, 0]
      parts:
        - {leaves: [0, -0.17, 0.06], number: 40, leaf: [0.15, 0.03], z: 0.22, bevel: 0.1, paint: herb}
        - {leaves: [0, -0.17, 0.12], number: 34, leaf: [0.08, 0.028], z: 0.3, bevel: 0.08, paint: lavender}
        - {leaves: [0, 0.2, 0.07], number: 30, leaf: [0.11, 0.05], z: 0.2, bevel: 0.1, paint: leaf}
        - {leaves: [0, 0.2, 0], count: 5, spread: [0.14, 0.12], number: 14, leaf: [0.042, 0.026], z: 0.26, paint: marigold}

firewood:
  size: [0.9, 0.55]
  parts:
    - &split-log
      count: 5
      step: [0.165, 0]
      spread: [0, 0.05]
      stray: 6
      parts:
        - {box: [0, 0, 0.15, 0.56], z: 0.18, bevel: 0.05, corner: 0.04, paint: pine}
        - {box: [0, 0, 0.155, 0.48], z: 0.2, bevel: 0.075, paint: bark}
    - {<<: *split-log, count: 3, z: 0.13}

woodpile:
  size: [2.3, 0.9]
  parts:
    - {<<: *split-log, count: 13, at: [0, 0.14]}
    - {<<: *split-log, count: 12, at: [0, -0.02], z: 0.15}
    - {<<: *split-log, count: 10, at: [0, -0.16], z: 0.3}
    - {disc: [0, 0.1, 0.06], count: 2, step: [2.26, 0], z: 0.6, paint: pine}

chopping-block:
  size: [0.9, 0.9]
  parts:
    - {lens: [0, 0, 0.13, 0.045], count: 18, spread: [0.55, 0.5], stray: 180, z: 0.07, paint: pine}
    - {use: stump}
    - {rod: [0.02, 0, 0.46, -0.26, 0.022], z: 0.42, bevel: 0.02, paint: oak}
    - {box: [0.04, 0.03, 0.1, 0.22], turn: -30, z: 0.44, bevel: 0.03, paint: steel}

bridge:
  size: [3.8, 2.5]
  parts:
    - {box: [0, 0, 3.8, 0.16], count: 3, step: [0, 1], z: 0.1, paint: walnut}
    - {box: [0, 0, 0.222, 2.4], count: 16, step: [0.24, 0], spread: [0, 0.07], stray: 0.8, z: 0.2, paint: driftwood}
    - count: 2
      step: [0, 2.2]
      parts:
        - {disc: [0, 0, 0.014], count: 16, step: [0.24, 0], at: [0, 0.13], z: 0.21, paint: iron}
        - {box: [0, 0, 1.22, 0.09], count: 3, step: [1.2, 0], stray: 1.5, z: 0.46, bevel: 0.04, paint: oak}
        - {disc: [0, 0, 0.1], count: 4, step: [1.2, 0], z: 0.58, bevel: 0.04, paint: driftwood}

jetty:
  size: [1.8, 0.9]
  parts:
    - {box: [0, 0, 0.19, 0.86], count: 9, step: [0.205, 0], spread: [0, 0.04], stray: 2.5, z: 0.14, paint: driftwood}
    - count: 2
      step: [0, 0.86]
      parts:
        - {disc: [0, 0, 0.075], count: 2, step: [1.2, 0], z: 0.36, bevel: 0.03, paint: oak}

boat:
  size: [1.9, 0.72]
  parts:
    - {lens: [0, 0, 1.9, 0.72], z: 0.2, bevel: 0.03, paint: pine}
    - {lens: [0, 0, 1.66, 0.6], z: 0.06, paint: walnut}
    - {lens: [0, 0, 1.4, 0.38], z: 0.07, paint: oak}
    - {box: [0, 0, 0.025, 0.46], count: 5, step: [0.2, 0], z: 0.09, paint: bark}
    - {box: [0, 0, 0.15, 0.54], count: 2, step: [0.66, 0], z: 0.17, paint: pine}
    - {rod: [-0.6, -0.12, 0.4, 0.3, 0.018], z: 0.25, paint: driftwood}
    - {box: [0.52, 0.35, 0.32, 0.1], turn: 23, z: 0.25, corner: 0.04, paint: driftwood}

stakes:
  size: [1.6, 0.2]
  parts:
    - {rod: [-0.2, 0, 0.2, 0, 0.012], count: 12, step: [0.1, 0], stray: 12, z: 0.1, paint: straw}
    - {disc: [0, 0, 0.05], count: 6, step: [0.29, 0], spread: [0.03, 0.04], z: 0.3, paint: driftwood}

eel-trap:
  size: [0.85, 0.36]
  parts:
    - {lens: [0, 0, 0.85, 0.34], z: 0.22, bevel: 0.16, paint: walnut}
    - {rod: [0, 0, 0.7, 0, 0.009], at: [-0.42, 0], count: 5, step: [0, 0.012], stray: 14, z: 0.23, paint: straw}
    - {box: [0, 0, 0.028, 0.3], count: 4, step: [0.13, 0], z: 0.25, paint: straw}
    - {lens: [0.3, 0, 0.34, 0.14], turn: 90, z: 0.26, paint: straw}
    - {lens: [0.3, 0, 0.24, 0.07], turn: 90, z: 0.24, paint: soot}

net:
  size: [1.1, 1.1]
  parts:
    - count: 2
      around: 180
      turn: 30
      parts:
        - {rod: [-0.45, 0, 0.45, 0, 0.006], count: 10, step: [0, 0.085], spread: [0.07, 0.01], stray: 5, z: 0.05, paint: sacking}
    - {disc: [0.48, 0, 0.04], count: 6, around: 300, z: 0.1, bevel: 0.04, paint: pottery}
