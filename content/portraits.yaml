portraits:
  brannoc: {name: Brannoc, ancestry: dwarf}
  ysolde: {name: Ysolde, ancestry: elf}
  tamsa: {name: Tamsa, ancestry: human}
  orrin: {name: Orrin, ancestry: human}
  vesh: {name: Vesh, ancestry: halfling}
  ilume: {name: Ilume, ancestry: hornkin}
