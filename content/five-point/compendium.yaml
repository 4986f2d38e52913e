rules: five-point

compendium:
  checks:
    title: Rolls
    text: |
      Roll a d20 and add an attribute. Add your level if you are proficient, and otherwise half of it, rounded down. Reach the DC and you succeed. No roll is critical.
      Against another creature, the DC is 10 + its statistic.
  advantage:
    title: Advantage
    text: |
      With advantage, roll two d20 and keep the better. Having it twice is no better than having it once.
      An attack has advantage on a foe that is Open: one that is flanked, prone, grabbed or distracted, or cannot see the attacker. Help gives an ally advantage on any one roll.
  turns:
    title: A Turn
    text: |
      You have a standard action and a move action, in either order, and may take a second move in place of the standard one. Whatever costs two actions takes the whole turn.
      Moving, standing up, drawing a weapon and Distract are move actions. You have one reaction a round.
  strikes:
    title: Attacks and Shields
    text: |
      An attack hits if it reaches Defense, which is 10 + Dexterity + armor, and your level too if you are proficient with that armor.
      With a shield in hand, you can spend your reaction on a Reflex save against the attack’s result. Succeed and it does nothing.
  saves:
    title: Saves
    text: |
      Fortitude adds Constitution, Reflex adds Dexterity, and Will adds Wisdom. A basic save halves the damage if it succeeds.
  spells:
    title: Spells
    text: |
      A bard, druid or wizard rolls Spellcasting to cast, against 8 + twice the spell’s rank. A failure costs only the action. Rank is half your level, rounded up.
      A scene is one encounter, with its fight. What can be done once in it is ready again in the next.
  oaths:
    title: A Paladin’s Oath
    text: |
      A paladin casts one spell a scene, with no roll. When the party does something cruel or selfish, its paladins lose their spell and their advantages for that scene.
      After a second such act, or one evil one, they are Forsworn until they atone. A choice that would do this says so.
  dying:
    title: At 0 Health
    text: |
      You fall unconscious, and drop what you hold. Healing wakes you, and so does the next Time after the fight, with 1 Health. If every hero falls, the adventure is lost.
  experience:
    title: Levels
    text: |
      Between adventures, 1,000 XP buys a level, up to the tenth. Roll your health die or take half of it, and add Constitution.
