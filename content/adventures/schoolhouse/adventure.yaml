adventure:
  id: schoolhouse
  title: The Schoolhouse
  level: 6
  scene: schoolhouse
  text: >
    The Owl is the last light with oil in it, and the whole valley has gone to bed trusting it. Under its
    hill stands Withy Cross school, which the parish closed three years ago for want of anybody who could
    remember the lesson. There is a lamp in the window.

    Clemency Vane has sent Maud a note, as she would to any parent. “I shall be putting out the Owl tonight,
    after lessons. They will all be asleep, and nobody need be frightened. Please do not wait up.”
  start: ford
  deadlines:
    - {time: 7, warning: She lets the Hush into the schoolroom., read: midnight, if: {not: {flagged: in-class}}}
    - {time: 9, read: small-hours, if: {not: {flagged: in-class}}}
  defeat: kept-in
  setup: {flag: trust, becomes: 3}

flags:
  wagon-out: {text: wagon freed, of: 2}
  trust: {text: her trust, of: 4}
  sent-in: {text: pupils sent in, of: 3}
  has-the-letters: you have the parents’ letters
  read-the-log: you know why the pupils are grey
  has-yesterday: you know that Davy Crouch remembers yesterday
  windows-open: the schoolroom windows are open
  in-class: you have gone into the schoolroom
  swayed: {text: points made, of: 7}
  seated: {text: pupils seated, of: 6}
  talked-down: Clemency has run out of answers

statuses:
  at-play:
    name: Dawdling
    icon: hourglass
    always: {actions: -1}

  keeping-school:
    name: Keeping School
    icon: book
    always: {actions: -1, to: {each: ally, kind: grey-pupil}}

entries:
  midnight:
    title: Midnight
    text: >
      The school clock strikes twelve, a little flat. Then a sash goes up, and another, all down one side of
      the schoolroom, and a voice says that we shall have some fresh air before our walk. The fog has been
      leaning on that glass for hours. It goes in over the sills, and takes its own lights with it.
    do:
      - flag: windows-open

  small-hours:
    title: Tardy
    scene: hush
    text: >
      You catch yourself standing with one hand up, and cannot think what you wanted to ask. The cold has
      reached your back teeth. A slate is carried out to you by somebody who does not wait for an answer.
      It says, I CAN HEAR YOU OUT THERE. IF IT MATTERED YOU WOULD HAVE COME IN.
    do:
      - {damage: 4, type: cold, to: party}
      - {flag: trust, by: -1}

  kept-in:
    title: Kept In
    scene: hush
    picture: maud
    text: >
      You wake in a row of very small chairs, with your lanterns on the pegs and your names pinned to your
      coats in beautiful handwriting. Maud is slapping you in turn. “She’s only got as far as the first
      stile,” she says. “She will stop and do up their buttons. I can hold her there till dusk, and then
      she’ll go home and start again. So will you.”
