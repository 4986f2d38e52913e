# Each note is shown once, at the moment that its rule is first needed. A first fight would raise eight topics
# in its first round, so `combat`, `attacks` and `enemies` speak for them all.
notes:
  time:
    title: Time
    text: >
      Each numbered token is a challenge. Spend 1 Time, and every hero gets one turn to attempt one. Mind
      the deadline: there is never Time for everything. What comes of it may go on the campaign sheet, the
      list of your deeds that later adventures read.
  turns:
    title: Challenges and dice
    text: >
      Pick a challenge and see who has the best odds. That hero rolls, and the successes decide what you
      read. A die shows 1, 2 or 3 successes, a star or a skull. Stars pay for your star abilities. Skulls do
      nothing to you unless the challenge says so.
  aid:
    title: Aid
    text: A hero can give up their turn to Aid another, who rolls extra dice on their next skill roll in this Time.
  moving-on:
    title: Moving on
    text: >
      You need not try everything. The party moves on together, at no cost in Time, and cannot come back.
  items:
    title: Items
    text: >
      The group picks who takes an item. When you spend Time, items can be traded freely until the last hero
      has had their turn. A hero uses one weapon and one armor.
  recover:
    title: Recover
    text: Damage stays until it is healed. When you spend Time, a hurt hero can use their turn to Recover.
  combat:
    title: Combat
    text: >
      A whole combat costs 1 Time. Turns follow the initiative row, and a hero has three actions in each.
      Moving one space takes one, or more on slow ground. Cards and challenges show their cost, and you must
      stand in a challenge’s space to try it.
  attacks:
    title: Attacks
    text: >
      To hit, roll at least the enemy’s defense in successes. Your second and third attacks in a turn roll
      fewer dice, but weapon attacks and spell attacks are counted separately. Range is counted in spaces,
      not through walls, and range 0 is your own space.
  stars:
    title: Stars
    text: A star is not a success. Spend it on a star ability now, or it is lost.
  reactions:
    title: Cards that answer
    text: Some cards cost no actions and are offered when their moment comes. Their uses are few, so you may decline.
  enemies:
    title: Enemies run themselves
    text: >
      For each action an enemy takes the topmost line on its card that it can, and you break its ties. The
      “weakest” hero is the one with the fewest Hit Points left. Skulls on an enemy’s dice set off its skull
      abilities.
  tokens:
    title: Changed ground
    text: Fire, water and debris affect friend and foe alike. Each token tells you what it does.
  unconscious:
    title: Unconscious
    text: >
      A hero at 0 Hit Points is ignored by enemies, and wakes on being healed. Until then they can only
      Recover, when you spend Time after the fight. If all four are down at once, the adventure is lost.
