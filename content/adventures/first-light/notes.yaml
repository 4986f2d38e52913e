# Each note is shown once, at the moment that its rule is first needed.
notes:
  time:
    title: Time
    text: >
      Each numbered token is a challenge. Spend 1 Time, and every hero gets one turn to attempt one.
      Mind the deadline: there is never Time for everything.
  turns:
    title: Challenges
    text: >
      Heroes take their turns in any order. Pick a challenge and see who has the best odds. That hero rolls
      dice for the skill, and the successes decide what you read.
  aid:
    title: Aid
    text: A hero can give up their turn to Aid another, who rolls extra dice on their next skill roll in this Time.
  moving-on:
    title: Moving on
    text: You need not try everything. The party moves on together, whenever you like, and cannot come back.
  items:
    title: Items
    text: >
      The group picks who takes an item. Items can be traded freely whenever you spend Time. A hero uses
      one weapon and one armor.
  recover:
    title: Recover
    text: Damage stays until it is healed. When you spend Time, a hurt hero can use their turn to Recover.
  combat:
    title: Combat
    text: >
      A combat costs 1 Time, however long it lasts. The initiative row is the order of turns,
      and it stays the same every round.
  actions:
    title: Three actions
    text: >
      A hero has three actions a turn. One action moves to a neighbouring space, and each card shows its own
      cost.
  attacks:
    title: Attacks
    text: >
      Roll successes equal to the enemy’s defense to hit. Your second and third attacks in a turn roll
      fewer dice, so a last action is often better spent on something else.
  range:
    title: Range
    text: Range is counted in spaces, and needs a clear line past the walls. Range 0 is your own space.
  stars:
    title: Stars
    text: A star is not a success, but you can spend it on a star ability after seeing the roll.
  reactions:
    title: Cards that answer
    text: Some cards cost no actions and are offered when their moment comes. Their uses are few, so you may decline.
  enemies:
    title: Enemies run themselves
    text: >
      For each action an enemy takes the topmost line of its list that it can. Read an enemy’s card, and
      you know what it will do.
  enemy-choices:
    title: The group breaks ties
    text: >
      When an enemy has equally good targets or paths, you choose. It then keeps to the same hero for the
      rest of its turn.
  skulls:
    title: Skulls
    text: Enemies spend the skulls that they roll on their skull abilities, from the top down, each once a turn.
  combat-challenges:
    title: Challenges in combat
    text: A fight has challenges too. Stand in the token’s space and pay its actions. They vanish when the fight ends.
  tokens:
    title: Changed ground
    text: Fire, water and debris affect friend and foe alike. Each token tells you what it does.
  unconscious:
    title: Unconscious
    text: >
      A hero at 0 Hit Points takes no turns until healed, and enemies ignore them. If all four are down at
      once, the adventure is lost.
