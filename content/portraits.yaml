portraits:
  brannoc:
    name: Brannoc
    ancestry: dwarf
    picture: brannoc
    text: A dwarf in a steel helm, with a plaited red beard and an axe.
  hildy:
    name: Hildy
    ancestry: dwarf
    picture: hildy
    text: A grinning dwarf smith with fair plaits and green goggles.
  osk:
    name: Osk
    ancestry: dwarf
    picture: osk
    text: A bald, black-bearded dwarf with a lit candle on his brow.
  gerda:
    name: Gerda
    ancestry: dwarf
    picture: gerda
    text: A stern old dwarf in a fur hat and amber beads.
  ysolde:
    name: Ysolde
    ancestry: elf
    picture: ysolde
    text: A freckled elf with a golden plait, a green cloak and a bow.
  faelen:
    name: Faelen
    ancestry: elf
    picture: faelen
    text: A brown-skinned elf in a crown of autumn leaves.
  nimue:
    name: Nimue
    ancestry: elf
    picture: nimue
    text: A blue-haired elf in pearls, with a water lily over one ear.
  corvin:
    name: Corvin
    ancestry: elf
    picture: corvin
    text: A gaunt, pale elf in black, with a raven on his shoulder.
  tamsa:
    name: Tamsa
    ancestry: human
    picture: tamsa
    text: A smiling, dark-skinned woman with a red headband and a sun pendant.
  orrin:
    name: Orrin
    ancestry: human
    picture: orrin
    text: An old man with a long white beard, a pointed hat and a glowing staff.
  jun:
    name: Jun
    ancestry: human
    picture: jun
    text: A young traveller in a wide straw hat, chewing a stalk of grass.
  rafi:
    name: Rafi
    ancestry: human
    picture: rafi
    text: A cheerful, bearded man in a saffron turban and a plum waistcoat.
  vesh:
    name: Vesh
    ancestry: halfling
    picture: vesh
    text: A smirking, curly-haired halfling with a red scarf and a dagger.
  posy:
    name: Posy
    ancestry: halfling
    picture: posy
    text: A laughing halfling cook with ginger curls and a spotted kerchief.
  barnaby:
    name: Barnaby
    ancestry: halfling
    picture: barnaby
    text: An old halfling with white whiskers, a monocle and a bow tie.
  wren:
    name: Wren
    ancestry: halfling
    picture: wren
    text: A young halfling with a small bird perched on a knitted cap.
  ilume:
    name: Ilume
    ancestry: hornkin
    picture: ilume
    text: A violet hornkin with long white hair and curled horns.
  kasimir:
    name: Kasimir
    ancestry: hornkin
    picture: kasimir
    text: A crimson hornkin with tall horns, a waxed moustache and a ruff.
  sable:
    name: Sable
    ancestry: hornkin
    picture: sable
    text: A slate-blue hornkin with cropped white hair and one broken horn.
  tolo:
    name: Tolo
    ancestry: hornkin
    picture: tolo
    text: A broad, sky-blue hornkin with a shaggy fringe and a cowbell.
  grusha:
    name: Grusha
    ancestry: orc
    picture: grusha
    text: An old orc with beaded white braids and a necklace of teeth.
  morg:
    name: Morg
    ancestry: orc
    picture: morg
    text: A big, bespectacled orc with a book, and a quill behind his ear.
  ketta:
    name: Ketta
    ancestry: orc
    picture: ketta
    text: A grinning orc with a scarlet crest and black paint across her eyes.
  ulf:
    name: Ulf
    ancestry: orc
    picture: ulf
    text: A scarred, bearded orc hooded in a white wolf’s pelt.
