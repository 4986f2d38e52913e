rules: tactical

skills:
  acrobatics: {name: Acrobatics, ability: dex, icon: player-dodge, note: "Keeping your feet, and slipping through gaps."}
  arcana: {name: Arcana, ability: int, icon: crystal-wand, note: "What wizards know, and what they make."}
  athletics: {name: Athletics, ability: str, icon: muscle-up, note: "Climbing, swimming, jumping and wrestling."}
  crafting: {name: Crafting, ability: int, icon: anvil, note: "Mending things, and knowing how they were made."}
  deception: {name: Deception, ability: cha, icon: arcane-mask, note: "Lies, feints and diversions."}
  diplomacy: {name: Diplomacy, ability: cha, icon: speech-bubbles, note: "Being liked, and asking favours."}
  intimidation: {name: Intimidation, ability: cha, icon: wolf-head, note: "Threats, spoken or not."}
  lore: {name: Lore, ability: int, icon: scroll-unfurled, note: "What your background taught you."}
  medicine: {name: Medicine, ability: wis, icon: medical-pack, note: "Wounds, poisons and fevers."}
  nature: {name: Nature, ability: wis, icon: leaf, note: "Animals, plants and weather."}
  occultism: {name: Occultism, ability: int, icon: eyeball, note: "What has no business existing."}
  performance: {name: Performance, ability: cha, icon: ocarina, note: "Songs, speeches and dances."}
  religion: {name: Religion, ability: wis, icon: ankh, note: "Gods, rites and the restless dead."}
  society: {name: Society, ability: int, icon: capitol, note: "Law, history and who is whose cousin."}
  stealth: {name: Stealth, ability: dex, icon: hood, note: "Going unseen and unheard."}
  survival: {name: Survival, ability: wis, icon: footprint, note: "Tracks, bearings and sleeping rough."}
  thievery: {name: Thievery, ability: dex, icon: key, note: "Locks, traps and pockets."}
