rules: tactical

compendium:
  checks:
    title: Checks
    text: |
      Roll a d20, add a statistic, and compare the result with a DC. Reach it and you succeed. Beat it by 10 and the success is critical; miss it by 10 and so is the failure.
      A natural 20 makes the outcome one degree better, and a natural 1 makes it one degree worse.
      Against another creature, the DC is 10 + its statistic. A flat check adds nothing to the die. A secret check shows you its odds, but not its roll.
  bonuses:
    title: Bonuses and Penalties
    text: |
      A bonus is a circumstance, status or item bonus. Of each type only the highest counts, and likewise only the worst penalty.
      The log gives every part of every roll, so you can always see where a number came from.
  saves:
    title: Saving Throws
    text: |
      Fortitude, Reflex and Will are rolled by whoever is in danger.
      On a basic save you take no damage for a critical success, half for a success, all of it for a failure and double for a critical failure.
  time:
    title: Time
    text: |
      One Time is ten minutes, and a day holds 15. A combat takes one.
      When the group spends a Time, each hero may attempt a challenge, use a spell or an item that it names, Treat Wounds, Repair, or look for secrets. Potions, healing spells and changes of gear take no Time.
      Where an adventure offers a night’s rest, it heals each hero by their Constitution times their level, brings back spells and daily powers, and sets Time to 0.
  activities:
    title: Activities and Secrets
    text: |
      Each hero keeps up one activity, which counts whenever the party comes to a new place. Those who Search, Investigate, Detect Magic or Track each find their own kind of secret.
      Avoid Notice, Defend and Scout pay off as a combat starts. Most activities double the Time that a journey takes, and if everybody Hustles it can be halved.
      A trap that nobody has found goes off when it is stepped on.
  turns:
    title: Turns
    text: |
      Initiative is a Perception check, and monsters win ties.
      On your turn you have three actions, to spend in any order. Most spells take two. You also have one reaction a round, and the game asks you when there is a use for it.
  strikes:
    title: Strikes
    text: |
      A Strike is a check against the target’s Armor Class. A critical hit doubles the damage.
      Your second attack in a turn takes −5 and your third −10. With an agile weapon, they take −4 and −8.
      A ranged attack takes −2 for each range increment after the first, up to six.
  moving:
    title: Moving
    text: |
      A square is 5 feet. Every second diagonal in a turn costs 10, and difficult ground costs 5 more. You can pass through an ally, but not stop there.
      Deep water is swum, steep ground and pits are climbed, and narrow ground is balanced along. A fall of more than 5 feet deals half the distance as damage, and knocks you prone.
  provoking:
    title: Provoking
    text: |
      Some creatures can Strike as a reaction when a foe in their reach leaves a square, shoots, or handles something, as most spells need you to.
      A Step never provokes, and neither does being pushed. You are warned of a move that would.
  flanking:
    title: Flanking
    text: |
      Two of you flank a foe when you are on opposite sides or corners of it, and both could Strike it.
      It is then flat-footed to your melee attacks, which takes 2 from its Armor Class. Monsters do the same to you.
  cover:
    title: Cover and Light
    text: |
      A creature in the way gives +1 to Armor Class. An obstacle or a corner gives +2, which also counts for Stealth, and for Reflex saves against an area.
      To target something concealed or dimly lit, first pass a DC 5 flat check. If you cannot see it at all, the DC is 11. If you do not even know its square, you must Seek it.
  monsters:
    title: Monsters
    text: |
      A monster runs itself. For each action, it takes the topmost line of its list that is possible.
      Between equal targets it prefers whoever it has attacked this turn, then the flat-footed, then the weakest.
      Recall Knowledge reveals its saves, weaknesses, resistances and immunities.
  dying:
    title: Dying
    text: |
      At 0 Hit Points a hero is dying 1, or dying 2 from a critical hit, and adds their wounded value. At dying 4 they are dead, and are replaced before the next adventure.
      On each of their turns they roll a flat check against 10 + their dying value. Success lowers it by 1 and failure raises it by 1, or by 2 if either is critical. A critical failure kills a hero who is wounded.
      Any healing ends dying, and leaves the hero wounded. The adventure is lost when no hero has Hit Points left.
  experience:
    title: Experience
    text: |
      Each living hero gains XP for every monster that is felled or driven off: 40 for one of the adventure’s level, less for a weaker one and more for a stronger.
      1,000 XP is a level, which is gained between adventures.
