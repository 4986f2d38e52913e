# A low sun over the salt.
salt-horizon:
  - {glow: "-30,70 ~ 34,22", paint: "#805020", soft: 9}
  - {flat: "-60,80! -60,66! -50,66! -46,74! -30,78! 34,78! 39,62! 54,61! 60,72! 60,126! -60,126!", paint: "#7c4438", alpha: 0.8}
  - {flat: "-60,80! 60,80! 60,126! -60,126!", paint: "#e4d4b8"}

# Colours: felt, band.
salt-hat:
  - {shade: "-24,30 24,30 24,45 0,43 -24,45", soft: 1.2, alpha: 0.55, within: face}
  - {form: "0,11! 7,7 15,10 18,31! 0,32!", half: true, paint: felt, texture: hide, name: crown}
  - {swell: "0,9 0,22", width: [6, 0], soft: 1, depth: -2.4, within: crown}
  - {form: "-17.6,27 0,28.6 17.6,27", width: 4.4, paint: band, depth: 0.4}
  - {form: "0,30.6 18,29.6 32,26 40,20! 38,30 22,37 0,39", half: true, paint: felt*1.1, texture: hide, depth: 0.5}

# Colours: kerchief.
salt-kerchief:
  - {form: "-15,79! 0,84 15,79! 14,90 0,106! -14,90", paint: kerchief, texture: cloth, name: kerchief}
  - {swell: "-12,85 0,90 12,85", to: "-8,93 0,99 8,93", count: 3, width: [0, 1.6, 0], soft: 0.4, depth: -1.2, within: kerchief}
  - {stain: "0,0 ~ 0.7,0.7", over: "0,91 ~ 13,11", copies: 26, paint: "#f4e8d0", alpha: 0.8, within: kerchief}

# Held at its corner. Colours: pip.
salt-card:
  - {form: "-5.6,-19! 5.6,-19! 5.6,-2! -5.6,-2!", paint: "#f4ecd8", depth: 0.15, ink: 0.4, cast: 0.5}
  - {flat: "0,-14.6! 2.8,-10.6! 0,-6.6! -2.8,-10.6!", paint: pip}
  - {flat: "-3.8,-18! -2.8,-16.6! -3.8,-15.2! -4.8,-16.6!", paint: pip}

# The Water Company's badge.
salt-badge:
  - {use: stud, size: 4.6}
  - {flat: "0,-3.2! 2,0.8 0,2.8 -2,0.8", paint: "#205c8c"}
