encounters:
  the-gate:
    title: The Way Out
    map: chandlers-yard
    scene: pressing-house
    start: cellar-steps
    open_doors: yard-gate
    text: >
      You came in as four and are leaving as forty-four, some of them with bad hips. Across the yard, beyond
      the gate, Ned has turned the cart round and is holding the horse’s nose. The yard watch takes no orders from the cellar, and has been listening to the bells all night. Now you will find out how much
      it heard.
    goal: Get down the lane.
    spend_time: false
    tracks: [alarm, sitters-out]
    companions:
      - {companion: quarrywoman, at: gateway, if: {recorded: quarriers-saved}}
    combat:
      goal: Lead the sitters out through the gate, or defeat every enemy.
      enemies:
        - {enemy: wax-watchman, at: gateway}
        - {enemy: presser, at: fountain}
        - {enemy: wax-watchman, at: fountain}
        - {enemy: wax-watchman, at: garden}
        - {enemy: presser, at: garden}
        - {enemy: wax-watchman, at: stables}
        - {enemy: wax-watchman, at: porch-steps, if: {flagged: alarm, at_least: 3}}
        - {enemy: presser, at: stables, if: {flagged: alarm, at_least: 6}}
      waves:
        - round: 2
          enemies:
            - {enemy: presser, at: kitchen-steps, count: 2}
            - {enemy: wax-watchman, at: cellar-steps, count: 2}
            - {enemy: wax-watchman, at: porch-steps, if: {flagged: alarm, at_least: 9}}
        - round: 3
          enemies: [{enemy: wax-watchman, at: gateway, count: 2}, {enemy: presser, at: stables}]
    watchers:
      stirs:
        if: {all: [{flagged: alarm, at_least: 3}, {not: {flagged: watch-doubled}}]}
        text: The alarm reaches 3.
        do: {read: alarm-stirs}
      bolts:
        if: {flagged: alarm, at_least: 6}
        text: The yard gate swings shut.
        do:
          - shut: yard-gate
          - add_challenge: gate
          - if: {not: {flagged: bolts-shot}}
            then: {read: alarm-bolts}
      full:
        if: {all: [{flagged: alarm, at_least: 9}, {not: {flagged: house-roused}}]}
        text: The alarm reaches 9.
        do: {read: alarm-full}
    challenges:
      cross:
        name: Get Them Across the Yard
        at: carriages
        text: Forty people could cross behind the carriages, if they kept down and the horses kept quiet.
        actions: 2
        track: sitters-out
        roll:
          skill: [stealth, nature, diplomacy]
          results: {0: sitters-dither, 6: sitters-cross}

      gate:
        name: Force the Gate
        at: gateway
        text: Nobody leaves until it is open. A wax key would do it at once.
        actions: 1
        hidden: true
        track: sitters-out
        roll:
          skill: [athletics, thievery]
          results: {0: gate-holds, 7: gate-gives}
          bonus: {successes: 7, if: {has: wax-key-blanks}}

      through:
        name: See the Last One Through
        at: gateway
        text: The lame will have to be carried, and the frightened persuaded. Then the fight is won.
        actions: 2
        hidden: true
        if: {is_open: yard-gate}
        track: sitters-out
        roll:
          skill: [medicine, athletics, diplomacy]
          results: {0: sitters-dither, 7: sitters-away}
    exits:
      - label: Follow the cart down the lane
        do: {go: the-lane}

  the-lane:
    title: The Lane
    map: chandlers-yard
    scene: pressing-house
    start: lane
    open_doors: yard-gate
    text: >
      Ned stops at the bottom of the lane, where the wall hides you from the house, to let the horse breathe.
      The sitters are going off across the fields in twos and threes. Ned has found a note in his hat, in
      Pim’s writing, and is holding it to the lamp. “It says that I’m to ask if you had any luck,” he says. “I
      don’t know what with.”
    goal: Answer Ned.
    spend_time: false
    exits:
      - label: Tell him how it went
        do:
          - if: {party_has: neds-day-at-the-fair}
            then: {read: ned-sees-the-jar}
            else: {read: ned-goes-without}

companions:
  quarrywoman:
    name: Quarry Carter
    picture: quarrywoman
    flavour: Came with a load of kerbstones. Owes you for the night shift.
    hp: 12
    defense: 4
    attack: {dice: [7, 5, 4], damage: 2}
    actions:
      - attack: any
      - move: toward

entries:
  sitters-dither:
    title: We Were Told to Wait
    text: >
      They have done as they were told all their lives, and they were told to wait until called. One has gone
      back for her umbrella. Another is trying to hand his ticket to a watchman, and you take the blow that
      was meant for him.
    do:
      - damage: 2

  sitters-cross:
    title: By Numbers
    text: >
      It comes to you to call them by their tickets. “One to ten!” They get up at once and go, bent double,
      in at one door of an alderman’s carriage and out at the other. The horses look straight ahead, like
      good servants. Soon all forty are flat against the wall beside the gate.
    do:
      - remove_challenge: cross
      - flag: sitters-out
      - add_challenge: through

  gate-holds:
    title: By Subscription
    text: >
      The bolt is as thick as your wrist. A plate above it says that the gate was presented to Lucan Crale by a
      grateful valley, and the valley did not skimp. “Have you tried lifting it a bit?” says Ned, through the
      bars.

  gate-gives:
    title: Lift and Push
    picture: ned-harrow
    text: >
      The bolt grinds back, and both leaves swing out into the lane, gilt candles and all. Ned wedges one with
      a block of ice. “That’ll hold till it doesn’t,” he says. “Are all these with you?”
    do:
      - remove_challenge: gate
      - open: yard-gate

  sitters-away:
    title: Number Forty
    text: >
      Number forty is ninety-one, and had only put her name down for the outing. You carry her through on your
      back while she hits out behind with a stick. The watchmen come as far as the gateposts, where their wires
      run out, and lean there with their arms reaching.
    do:
      - remove_challenge: through
      - flag: sitters-out
      - end_combat: won

  ned-sees-the-jar:
    title: Two of Two
    picture: ned-harrow
    text: >
      The light is showing through your coat. “That’s a nice one,” says Ned. “Whose is it?” His foot has started
      tapping on the shaft, and he looks down at it. Carrying the jar, you have felt your own hurts ease, and
      there is worse ahead than tonight. If you said that it was nobody’s, he would believe you.
    choices:
      - label: Give Ned his jar
        do: {read: ned-remembers}
      - label: Keep it, and tell him that you had no luck
        do: {read: ned-goes-without}

  ned-remembers:
    title: On His Boots
    picture: ned-harrow
    text: >
      He drinks it like medicine. Then he climbs down and turns slowly in the road, stooping, with his hands
      held out low. “She stood on my boots,” he says. “Tib. She’d a tooth out, and she wouldn’t go home.” He
      stops. “I haven’t got her now, have I?” Nobody answers. “No. But she wouldn’t go home. We went round
      eleven times.” He says it again, and it is still there.
    do:
      - lose: neds-day-at-the-fair
      - record: ned-repaid
      - if: {recorded: promised-ned}
        then: {record: promises-kept}
      - read: number-nineteen

  ned-goes-without:
    title: Never Mind
    picture: ned-harrow
    text: >
      “Ah, well,” says Ned. “It can’t have been much, or I’d remember.” He thanks each of you for your trouble.
      He turns the note over, to see whether the back will do for something, and puts it away in his hat
      again, where he will find it tomorrow and ask.
    do:
      - read: number-nineteen

  number-nineteen:
    title: Nine Thousand Labels
    text: >
      Number nineteen has stayed behind, a square woman in brown. She has brought the pressers’ stock book out
      under her shawl. “Nine thousand jars he’s got, not burned yet, and a name on every one. My mother’s
      singing is on page two. I can’t read the rest, and I can’t carry them.” She holds it out. “Somebody
      ought to take them round. Don’t say you will if you won’t.”
    choices:
      - label: Promise to send the jars home
        do: [{record: promised-the-jars}, {read: two-fires}]
      - label: Tell her that you cannot promise it
        do: {read: two-fires}

  two-fires:
    title: Two Messages
    picture: pim
    text: >
      Boots come slapping up the lane. “Maud says,” says Pim, and has to hold on to the wheel. “Crale’s called
      in the oil from every light but the Owl. It’s all to go under the Chandlery, every jar, and be rendered
      at once. And Miss Vane’s heard. She’s at her schoolhouse, and she’s going to put the Owl out, with
      everybody asleep. Maud says which do you want to stop, because it’s opposite ways.”
    do:
      - finish: won
