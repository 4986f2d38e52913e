# An adventure is a folder. This file is its outline, and the files beside it hold its encounters.
# To begin a second adventure, copy the folder and change the id.

adventure:
  id: leaven
  title: Left to Rise
  rules: $rules                    # This goes for every file in the folder.
  level: 1
  scene: lamp-yard                   # The picture in the story book.
  text: >                            # After a > the text may run over several indented lines.
    Mrs Oddy’s leaven is ninety years old and is called Grandmother. It has to be fed every night. Mrs
    Oddy has been at her sister’s for a week, and the boy who was to do it has been fishing. “It will
    have got into the flour by now,” she says, and hands you the jar. “I want her back in that.”
  start: bakehouse                   # The first encounter.
  deadlines:                         # A Time is ten minutes. A fight costs 1, and so does a round of exploring.
    - time: 5
      warning: The dough reaches the chimney.
      read: up-the-chimney
      if: {not: {flagged: in-the-jar}}
  defeat: proved                     # Read if every hero falls.

# A flag remembers something until the adventure ends.
flags:
  in-the-jar: Grandmother is back in her jar

# Entries are the pages of the book. They are read aloud, and then their effects happen.
entries:
  up-the-chimney:
    title: A Cottage Loaf
    text: >
      There is a long, soft sigh in the flue. Out in the lane the neighbours step back to get a better
      view, as a pale dome swells from the chimney pot, leans on the wind, and rolls away over the tiles.
    do:
      - remove_challenge: grandmother

  morning:
    title: The Jar
    picture: gerda                   # Who is speaking.
    text: >
      Mrs Oddy comes in sideways, holding her skirts clear of the walls. She does not look at the
      ceiling, though some of it is dripping on her hat. She holds out both hands.
    do:
      - if: {flagged: in-the-jar}
        then: {read: fed}
        else: {read: crackers}

  fed:
    title: Two Spoons, Level
    text: >
      She lifts the lid and listens. Then she gives it two spoons of flour and a talking-to, and it
      blows one small bubble. You are paid in coin, and in rolls that you have only just stopped fighting.
    do:
      - earn: 4 gp
      - finish: won

  crackers:
    title: Unleavened
    text: >
      She turns the jar upside down and gives it a shake. The village eats crackers until spring. But she
      has her shop back, and hikers report that something large and wholesome is living on the moor.
    do:
      - finish: won

  proved:
    title: Under a Damp Cloth
    picture: gerda
    text: >
      It is warm, and dark, and smells of beer. They cut you out at noon with a cheese wire. Mrs Oddy
      taps each of you on the bottom, and says that you sound hollow, so you must be done.
