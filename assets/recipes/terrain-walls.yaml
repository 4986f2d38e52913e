# The other ways to build the `walls` layer. All are dark, so that a wall is never taken for scenery.

timber-wall:
  size: [1, 0.26]
  parts:
    - {box: [0, 0, 1.02, 0.26], z: 0.92, bevel: 0.001, corner: 0, paint: soot}
    - {box: [0, 0, 1, 0.105], count: 2, step: [0, 0.11], stray: 0.6, z: 0.97, bevel: 0.04, paint: tarred}
    - {box: [0, 0, 0.12, 0.3], z: 1.01, bevel: 0.025, paint: tarred}
    - {disc: [0, 0, 0.018], count: 2, step: [0, 0.14], z: 1.02, paint: iron}

timber-wall-post:
  size: [0.36, 0.36]
  parts:
    - {box: [0, 0, 0.36, 0.36], z: 0.98, corner: 0.03, paint: soot}
    - {box: [0, 0, 0.3, 0.3], z: 1.05, bevel: 0.03, corner: 0.03, paint: tarred}
    - {ring: [0, 0, 0.08, 0.014], z: 1.05, paint: walnut}

rock-wall:
  size: [1, 0.3]
  parts:
    - {box: [0, 0, 1.02, 0.24], z: 0.86, bevel: 0.001, corner: 0, paint: soot}
    - {stone: [0, 0, 0.12], count: 7, step: [0.15, 0], spread: [0.04, 0.15], z: 0.7, paint: basalt}
    - {stone: [0, 0, 0.22], count: 4, step: [0.25, 0], spread: [0.03, 0.04], z: 1, paint: basalt}

rock-wall-post:
  size: [0.5, 0.5]
  parts:
    - {stone: [0, 0, 0.3], z: 1.08, paint: basalt}

brick-wall:
  size: [1, 0.26]
  parts:
    - {box: [0, 0, 1.02, 0.26], z: 0.92, bevel: 0.001, corner: 0, paint: soot}
    - {box: [0, 0, 0.11, 0.2], count: 8, step: [0.125, 0], spread: [0.003, 0.006], z: 0.97, bevel: 0.02, paint: dark-brick}

brick-wall-post:
  size: [0.36, 0.36]
  parts:
    - {box: [0, 0, 0.38, 0.38], z: 0.98, paint: soot}
    - {box: [0.052, 0.108, 0.205, 0.1], count: 4, around: 360, z: 1.05, bevel: 0.02, paint: dark-brick}

panelled-wall:
  size: [1, 0.26]
  parts:
    - {box: [0, 0, 1.02, 0.26], z: 0.92, bevel: 0.001, corner: 0, paint: soot}
    - {box: [0, 0, 1, 0.21], z: 0.96, bevel: 0.02, paint: tarred}
    - {box: [0, 0, 0.86, 0.012], count: 2, step: [0, 0.12], z: 0.97, paint: braid}
    - {box: [0, 0, 0.05, 0.05], turn: 45, z: 0.98, paint: brass}

panelled-wall-post:
  size: [0.36, 0.36]
  parts:
    - {box: [0, 0, 0.36, 0.36], z: 0.98, paint: soot}
    - {box: [0, 0, 0.3, 0.3], z: 1.04, bevel: 0.03, paint: tarred}
    - {disc: [0, 0, 0.07], z: 1.1, bevel: 0.06, paint: brass}

battlement:
  size: [1, 0.34]
  parts:
    - {box: [0, 0, 1.02, 0.28], z: 0.7, bevel: 0.001, corner: 0, paint: soot}
    - {box: [0, 0, 0.48, 0.21], count: 2, step: [0.5, 0], z: 0.74, paint: basalt}
    - count: 2
      step: [0.5, 0]
      parts:
        - {box: [0, 0, 0.3, 0.36], z: 1.02, bevel: 0.03, corner: 0.02, paint: masonry}
        - {stone: [0, 0, 0.075], count: 3, spread: [0.06, 0.08], z: 1.05, paint: snow}

battlement-post:
  size: [0.56, 0.56]
  parts:
    - {disc: [0, 0, 0.29], z: 1, paint: soot}
    - {box: [0.2, 0, 0.14, 0.16], count: 7, around: 360, z: 1.12, bevel: 0.03, paint: masonry}
    - {disc: [0, 0, 0.12], z: 1.08, bevel: 0.06, paint: snow}
