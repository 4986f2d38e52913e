adventure:
  id: pressing-house
  title: The Pressing House
  level: 5
  scene: pressing-house
  text: >
    The old presses took an afternoon from you, and you could walk home. Lucan Crale has built one that takes
    ten years at a pull. It starts work at midnight, on forty people who are behind with the rent, and he has
    asked a few friends to dinner to mark the occasion.

    Somewhere in the same house is a jar with Ned Harrow’s name on it. Maud has gone to Sedge End with a rope,
    to fetch out whom she can. Ned is delivering the ice, and there is room under the straw for four.
  start: coach-yard
  deadlines:
    - {time: 6, warning: Ned’s jar is burned with the dessert., read: dessert, if: {not: {flagged: jar-stolen}}}
    - {time: 7, warning: 'Midnight: the pressing begins.', read: midnight, if: {not: {flagged: press-stopped}}}
  defeat: shown-out

# The alarm can fall as well as rise, so fights read the track itself. Each of the three flags after it only
# keeps its entry from being read twice.
flags:
  alarm: {text: alarm, of: 9, threat: true}
  watch-doubled: the watch has been doubled
  bolts-shot: the bolts have been shot
  house-roused: the whole house is roused
  hired: the cook has hired you for the evening
  skylight-open: the pantry skylight is open
  drain-open: the laundry drain is open
  by-the-roof: you came in by the skylight
  by-the-drain: you came in by the drain
  wires-cut: {text: bell wires cut, of: 1}
  jar-noticed: Crale has moved Ned’s jar nearer to him
  jar-stolen: you have stolen Ned’s jar
  jar-burned: Ned’s jar has been burned
  pressing-begun: the pressing has begun
  knows-the-pins: the assayer has told you about the pins
  pins: {text: pins out, of: 3}
  press-stopped: the great press has stopped
  sitters-out: {text: sitters led out, of: 2}

entries:
  alarm-stirs:
    title: A Small Bell
    picture: wax-watchman
    text: >
      A wire twitches along the wall, and a small bell rings a long way off. A cupboard opens. Something that
      has been standing in it since the spring steps out, takes a lantern from the hook and begins trying
      door handles. While the alarm is at 3 or more, every fight starts with one more watchman.
    do:
      - flag: watch-doubled

  alarm-bolts:
    title: The Bolts
    text: >
      A weight drops inside the wall. You hear it go all round the house, one iron cough after another, as
      the bolts shoot themselves. The quartet hesitates and is told to play louder. While the alarm is at 6
      or more, the short ways will be shut against you, and each fight brings one more presser.
    do:
      - flag: bolts-shot

  alarm-full:
    title: A Good Likeness
    picture: wax-watchman
    text: >
      Every bell in the house is going. A watchman stops at a distance and stares, and its painted face begins
      to slide. It grows your nose. Three more step up beside it and do the others. Then they march off to
      stand in the Lord Chandler’s study, where he can look you over at his leisure. One more will be waiting in the yard.
    do:
      - flag: house-roused
      - if: {not: {recorded: faces-known}}
        then: {record: faces-known}

  dessert:
    title: With the Pears
    text: >
      There is a patter of applause, and the air fills with trodden grass and lamp smoke. A fiddle strikes up,
      in no particular room. “Again, Dad!” somebody shouts, quite out of breath. “Go round again!” It is over
      before the pears are. That was Ned Harrow’s evening, and there is no more of it.
    do:
      - flag: jar-burned
      - remove_challenge: swap
      - remove_challenge: snatch

  midnight:
    title: Ticket Number One
    picture: presser
    text: >
      The stable clock strikes twelve. Up through a grating comes a voice, calling number one, and a woman
      asking whether she should take off her hat. The ground gives a long, smooth shrug. Something small goes
      out of each of you in sympathy. The night shift has come on, and you will have them to fight as well.
    do:
      - flag: pressing-begun
      - {damage: 2, to: party}

  shown-out:
    title: No Hard Feelings
    picture: ned-harrow
    text: >
      You come round in the ice cart, a mile down the road. Your cuts have been dressed by a good surgeon.
      Pinned to each of you is a card, hoping that you were not too much inconvenienced, and a shilling.
      “I found you on the step with the empties,” says Ned. “Were we going somewhere? I can easily turn round.”
