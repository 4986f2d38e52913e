adventure:
  id: the-eel-trap
  title: The Eel Trap
  rules: tactical
  party: 1
  level: 1
  scene: eel-trap
  text: >
    It has not rained since the snow went, and the river is showing people things that they threw into it
    years ago. A card in a window says that the Conservators of the River require a Person, active, to go
    and look at things. Must have own boots.

    You have your own boots. You also have less money than you thought, and it is a small window, and the
    woman behind it has already seen you reading.
  start: gauge-house
  deadlines:
    - {time: 13, warning: Mistress Tench shuts the office., read: five-o-clock}
  defeat: wheeled-home

flags:
  gauge-read: you have read the gauge
  by-the-grating: you have found the back way in
  knows-the-knight: you know who has been at the traps
  late: the office has shut

notes:
  time:
    title: Time
    text: >
      Each numbered token is a challenge. Spend 1 Time, which is ten minutes, and you get one turn: attempt a
      challenge, search, or patch yourself up. Walking and fighting take Time too. The dial shows when the
      office shuts, and there is not Time for everything.
  checks:
    title: Skill checks
    text: >
      Roll a d20 and add your skill. If the total reaches the Difficulty Class, or DC, you succeed. Beat it by
      10 for a critical success; miss it by 10 for a critical failure. A 20 on the die makes the result one
      degree better, and a 1 one degree worse. You see the odds before you roll.
  initiative:
    title: Initiative
    text: >
      A fight begins with everyone rolling a d20 and adding Perception. The highest goes first, a monster wins
      a tie, and the order holds until the fight is over. One turn each makes a round.
  actions:
    title: Three actions
    text: >
      You have three actions a turn, to spend in any order. A Stride or a Strike takes one, and most spells
      take two. A monster has three as well, and for each it takes the topmost line of its list that it can.
      Read the list, and you know what it will do.
  moving:
    title: Squares and feet
    text: >
      A square is 5 feet, and one Stride takes you as far as your Speed. Every second diagonal costs 10, and mud
      or reeds cost 5 more. A monster that must spend its actions on walking is not spending them on you.
  strikes:
    title: Strikes
    text: >
      Roll a d20 and add your attack bonus. If that reaches the target’s Armor Class, or AC, you hit and roll
      damage, and 10 over doubles it. Your second attack in a turn takes −5 and your third −10, so the last
      action is often better spent on a shield or a Step.
  saves:
    title: Saving throws
    text: >
      When something is done to you that armor cannot stop, you roll: Fortitude against poison, Reflex to get
      out of the way, Will to keep your head. Against damage, a success halves it and a critical success
      avoids it all. A critical failure doubles it.
  reactions:
    title: Reactions
    text: >
      Besides your three actions you have one reaction a round, which is spent in somebody else’s turn. You are
      asked whenever you could use it.
  secrets:
    title: Hidden things
    text: >
      Checks to find things are rolled in secret, so that finding nothing never proves that there is nothing.
      Search as you travel, at half the pace, and you get one on arriving. A turn spent on Seek gives you another.

entries:
  five-o-clock:
    title: Five O’Clock
    picture: wick
    text: >
      A church clock strikes, a long way off over the mud. “That’s her putting the cover on the ink,” says
      Wick. “She’ll still be there. She’s always there. But she’ll be there in her own time, and she’ll take it
      out of your money.”
    do:
      - flag: late

  wheeled-home:
    title: Carriage, Twopence
    picture: tench
    text: >
      You come round in a wheelbarrow, outside the Gauge House. Wick is blowing on his hands. Mistress Tench
      looks you over and writes a line in the day book. “The post is still vacant,” she says. “There is no rule
      against applying twice. The last person but one applied four times, and he is now a bishop.”
