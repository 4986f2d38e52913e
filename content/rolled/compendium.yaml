rules: rolled

compendium:
  scores:
    title: Scores and Money
    text: |
      Roll four dice six times, ignoring the lowest die of each throw, and place the six scores as you like. A modifier is half the distance from 10, rounded down.
      For money, roll a d20, add your Intelligence modifier and double it. That is how many ten-dollar coins you have, and it is never fewer than two.
  skills:
    title: Skill Ranks
    text: |
      Your occupation and Intelligence give skill points at each level, and four times as many at the first. A rank adds +1, and costs 1 point in an occupation skill or 2 in another.
      At level 1 you can have 4 ranks in an occupation skill, and 2 in another. After that, the first rank of a new skill costs 4 points.
  checks:
    title: Checks
    text: |
      Roll a d20, add your skill, and reach the DC. With no ranks, or where no skill applies, add only the ability’s modifier.
      A natural 20 or 1 means nothing on a check.
  opposed:
    title: Opposed Checks
    text: |
      Against a person, they roll too, and you must match their total. Armor is no help to them.
      Throw Down and Grapple are Wrestle against Wrestle. Feint is Bluff against Insight, and Stare Down is Intimidate against Insight.
  initiative:
    title: Initiative
    text: |
      As a fight begins, everyone rolls a d20 and adds Dexterity. That order holds for the entire battle. A round is six seconds.
  turns:
    title: A Turn
    text: |
      Take a standard action, such as an attack, and a move action, in either order. Or take two move actions, or one full-round action, such as Run, Charge or Careful Aim.
      Moving, standing up, drawing a weapon and Feint are move actions. You have one reaction a round.
  strikes:
    title: Attacks
    text: |
      Roll a d20, and add your occupation’s bonus, with Strength in melee or Dexterity at range. It hits if it reaches the target’s Armor Points, which are 10 + Dexterity + armor.
      A natural 20 always hits, and doubles the damage. A foe who is flanked, prone or held is flat-footed, and has 2 fewer Armor Points.
  wounds:
    title: Wounds and Dying
    text: |
      Damage adds Wounds, so every bar starts empty and fills. When Wounds match Hit Points, a hero is unconscious and dying.
      On each of their turns, a DC 10 Constitution check ends the dying. The third failure is death, and each further blow counts as one. A friend can Stop the Bleeding, and any healing wakes them.
  experience:
    title: Levels
    text: |
      Between adventures, 1,000 XP buys a level, up to the third. Each brings Hit Points, skill points and +1 to attacks, and the third any one feat.
