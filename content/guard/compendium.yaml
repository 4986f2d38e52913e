rules: guard

compendium:
  scores:
    title: Scores and Feats
    text: |
      Six scores start at 10, and you have 20 points. Each +1 costs one, up to 18, and lowering a score as far as 8 gives points back. Your origin is added afterwards. A modifier is half the distance from 10, rounded down.
      You begin with three feats. Each new level brings another, and +1 to any score.
      Hit Points are your Constitution score, and what each feat adds by its category.
  checks:
    title: Core Skills
    text: |
      Attack rests on Strength, Reflex on Dexterity, Fortitude on Constitution, Spellcraft on Intelligence, Concentration on Wisdom and Willpower on Charisma. Nobody buys them: each feat raises them by its category.
      For a check, roll a d20, add the skill, and reach the DC. Initiative is Concentration.
  turns:
    title: A Turn
    text: |
      Take a standard action, such as an attack, and a move action, in either order. Or take two move actions, or one full-round action.
      You have one reaction a round. Choosing a defense does not use it.
  facing:
    title: Facing
    text: |
      The arc round a pawn shows its front half, which includes the squares directly to each side. Everyone starts a fight facing the nearest foe, and then faces the way that they last moved or attacked.
      If a foe within 30 feet is behind you as your turn ends, you may turn for nothing. So may they: get behind a foe and strike in the same turn.
  defenses:
    title: Meeting an Attack
    text: |
      The defender chooses Block, Dodge or Parry, from those that apply. The attacker rolls once. A roll below the chosen score is held. Any roll must also reach Armor, which is 10 + what is worn.
      You have only your Armor if you cannot see the attacker, cannot act, or are off guard.
  block:
    title: Block
    text: |
      10 + Fortitude + the shield’s bonus. It needs a shield in hand, and covers your front half against blades, shot and areas alike.
      A Block lessens the blow: by 3 with a light shield, and by 6 with a heavy one.
  dodge:
    title: Dodge
    text: |
      10 + Reflex. It works from any side, against anything that is aimed at you, and avoids all of it.
      It is no use against an area, or against an attacker who has advantage.
  parry:
    title: Parry
    text: |
      10 + Attack + the weapon’s bonus. It needs a weapon that can parry, which a mace, a poleaxe and a bow cannot.
      It works only against melee attacks from your front half, and avoids all of the blow.
  advantage:
    title: Advantage
    text: |
      With advantage, an attacker rolls two d20 and keeps the better, and cannot be dodged.
      You have it against a foe who is flanked, prone or held, or who cannot see you.
  wounds:
    title: Wounds
    text: |
      When your Hit Points run out you fall unconscious, and take a Wound. Any healing wakes you.
      Each Wound is −1 to every check, and to Block, Dodge and Parry, until the adventure ends. The third kills.
