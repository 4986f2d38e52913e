compendium:
  dice:
    title: Quest Dice
    text: |
      Every roll in the game uses the same die. Its faces show 1, 1, 2 and 3 successes, a star and a skull. Roll as many as you are told to, and add up the successes.
      Stars and skulls are worth no successes, but neither is wasted. Stars are yours to spend, and skulls belong to the enemy.
      The odds that you are shown before a roll are exact. They do not count what you might do with your stars.
  stars:
    title: Stars
    text: |
      You see your roll before you spend its stars. Your level card always has one use for them, and weapons and other cards may add more.
      A star pays for one ability, and each ability can be bought once on a roll. Stars that you do not spend are lost.
      Cards that change a roll, such as a reroll, come first. Then come stars, and then damage.
  skulls:
    title: Skulls
    text: |
      When an enemy rolls skulls, it spends them on the abilities on its card, from the top down. Each works once in its turn, and one that costs too much is skipped.
      A skull on a hero’s roll does nothing, unless a challenge or a card says that it does.
  heroes:
    title: Heroes
    text: |
      A party is always four heroes of four different classes. Each has an ancestry and background, some class cards, some items and a level card.
      The level card gives Hit Points, defense, attack dice and skills, a special that can be used once a turn, and a use for stars.
      After the first adventure you may change anything about the party, once. What it has found stays with it.
  levels:
    title: Levels
    text: |
      Between adventures every hero gains a level, up to level 8. You take the next level card, and the class cards that come with it. Most levels offer a choice, and what you leave is gone for this campaign.
      Some cards grow with you. A card always shows what it does at your present level.
  time:
    title: Time
    text: |
      An adventure opens at Time 0, with everyone unhurt and every card ready. Outside combat the group may spend 1 Time to give each hero one turn, in any order.
      With a turn you attempt a challenge, Aid someone, Recover, play a card that costs Time, or pass. Trading items is free while any turn is left.
      Things happen as Time passes, and not all of them are announced. The dial stops at 15. After that you can still move on and fight, but no more Time can be spent.
  challenges:
    title: Challenges
    text: |
      A numbered token on the map is a challenge. You can read it and see everyone’s odds before you try it, but not what will come of it.
      Roll your dice for the skill. Your successes pick an entry in the book, and even a poor roll moves the story on. Anyone may try again while the token is there.
      A combat challenge is tried on your own turn, from its space, for the actions shown. It leaves when the fight ends.
      Some challenges reward a class, an ancestry or a card. Some let you use a card on them, in place of its usual effect.
  skills:
    title: Skills
    text: |
      There are ten: Acrobatics, Arcana, Athletics, Diplomacy, Medicine, Nature, Perception, Religion, Stealth and Thievery. Your level card gives your dice in each.
      You are skilled in those that it names, and in any for which you always roll extra dice.
      When a challenge names several skills, you roll the one that gives you the best odds.
  aid:
    title: Aid and Recover
    text: |
      To Aid, spend your turn in Time on another hero. They add the dice on your level card to their next skill roll in this Time. Several heroes can aid the same one.
      To Recover, spend your turn in Time and heal the amount on your level card. It is the only thing that an unconscious hero can do.
  combat:
    title: Combat
    text: |
      A fight moves Time on by 1 as it starts, and no Time can be spent until it is over.
      Initiative is a shuffled row of cards: one for each hero, one for enemies A, C and E, and one for enemies B, D and F. It is played from the left, round after round.
      The fight ends the moment that the last enemy falls, unless more are on their way.
  actions:
    title: Actions
    text: |
      Your turn in combat has three actions. For one, you can move to an adjacent space, attack with your weapon, switch weapons, or pass an item to or from a hero in your space.
      The diamonds on a card or a combat challenge are what it costs. Actions that you do not use are lost.
  spaces:
    title: Spaces and Range
    text: |
      Light lines divide the map into spaces, and any number of figures can share one. You cannot move through a wall or across a corner.
      Range is the number of moves between two spaces, and your own space is range 0. Slow ground does not add to it, but you need a line of sight.
      Outside combat, everyone is in range.
  attacks:
    title: Attacks
    text: |
      Your level card has three numbers: the dice for your first, second and third attack of a turn. Any further attack uses the third. Weapon attacks and spell attacks are counted separately.
      You hit if your successes reach the enemy’s defense against that kind of attack. Most enemies are softer to one kind than the other.
      An attack on several enemies is one roll, compared with each defense.
  enemies:
    title: Enemies
    text: |
      An enemy has three actions, and for each it takes the highest line on its card that it can. Read the card and you know what it will do.
      It ignores unconscious heroes. Once it has attacked someone it stays on them for the turn. If two targets or two paths suit it equally, the group picks.
      Some great enemies have phases. Once they have taken enough damage, their card changes.
  damage:
    title: Damage and Defeat
    text: |
      An enemy whose damage reaches its Hit Points is removed. A hero falls unconscious, takes no more, and wakes on being healed at all.
      A type of damage, such as fire or cold, matters only when a card mentions it. A shield soaks damage until it is worn away.
      If all four heroes are unconscious at once, the adventure is lost. The campaign sheet counts the defeat, what you found and did goes back, and you may try again.
  cards:
    title: Cards and Limits
    text: |
      A card is played with actions or with a turn in Time, or is always on, or answers something that happens. A limited card asks you before it answers. An unlimited one just does.
      Once a turn is ready again when the next turn starts, and once a round when your own does. Once a combat, encounter or adventure is ready for the next one.
      A card that would do nothing cannot be played. Point at a grey card to learn why it is grey.
  statuses:
    title: Bonuses and Statuses
    text: |
      A green mark on a figure is a bonus and a red one is a penalty. Point at the figure to read what each does and how long it lasts.
      Bonuses from different cards add up, but one figure’s card does not stack with itself on the same target. The same status from several givers works once.
  items:
    title: Items
    text: |
      You use one weapon and at most one armor, and may carry any number of others. Choose them, and trade, before you set out. Armor cannot be changed in combat.
      The group decides who takes a find. An item that has been used is still used in someone else’s hands.
      Potions and the like are ready again in the next adventure. An item is gone for good only if it says so.
  tokens:
    title: Tokens
    text: |
      A token lies on a space until the party moves on, and treats heroes and enemies alike.
      Fire deals 1 fire damage to whoever ends a turn in it.
      Water takes 2 actions to enter, and you take 1 more cold damage there. It puts out fire.
      Debris takes 2 actions to enter, and gives +1 defense against weapon attacks.
      Lava takes 2 actions to enter, and deals 2 fire damage as you enter and if you end your turn there. It clears the other three.
  sheet:
    title: The Campaign Sheet
    text: |
      The sheet keeps your heroes, their cards and items, the adventures that you have won and the number that you have lost.
      It also keeps records: things that you did, learned or promised. People remember.
  options:
    title: Table Options
    text: |
      Under the Rule of Fun, a hero with a good enough story may claim a challenge’s bonus that was meant for somebody else. The group is the judge, and each bonus still counts once.
      Under the Rule of Ultimate Darkness, the group does not pick an enemy’s target or path, who takes a find, or which way the story turns. The darkness does, at random or for the worst.
      Any decision of the group’s can be left to a coin.
      Undo goes back as far as the last roll or page, unless the table agrees to undo past those too.
  skirmish:
    title: Skirmishes
    text: |
      A skirmish is one fight with no story: any party, at any level, against the enemies that you pick, on any map. It changes no campaign.
      Win, and you can take the same party up a level to face the next.
