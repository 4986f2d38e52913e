# An adventure is a folder. This file is its outline, and the files beside it hold its encounters.
# To begin a second adventure, copy the folder and change the id.

adventure:
  id: pie
  title: The Wedding Pie
  level: 1
  scene: lamp-yard                   # The picture in the story book.
  text: >                            # After a > the text may run over several indented lines.
    The miller’s daughter marries at dawn, and the pie is in the oven: forty pigeons, under a pastry
    model of the mill. Mrs Oddy, who baked it, is standing in the lane with one eyebrow. “Something has
    come out from behind my oven,” she says. “You have lanterns. You look expendable.”
  start: bakehouse                   # The first encounter.
  deadlines:                         # A fight costs 1 Time, and so does each round of exploring.
    - time: 5
      warning: The pie burns.
      read: pie-burns
      if: {not: {flagged: pie-saved}}
  defeat: carried-out                # Read if every hero falls.

# A flag remembers something until the adventure ends.
flags:
  pie-saved: the pie is out of the oven

# Entries are the pages of the book. They are read aloud, and then their effects happen.
entries:
  pie-burns:
    title: Well Done
    text: >
      The smell changes. It has been butter and thyme all night, and now it is more like a roof. Through
      the oven door you watch the little pastry mill catch light, one sail at a time, and begin to turn.
    do:
      - remove_challenge: pie

  dawn:
    title: Dawn
    picture: gerda                   # Who is speaking.
    text: >
      The bells start up across the river. Mrs Oddy steps over her own doormat, which is smoking, and
      counts her pans. Then she ties on a clean apron. “Well?” she says. “Where is it?”
    do:
      - if: {flagged: pie-saved}
        then: {read: wedding}
        else: {read: toast}

  wedding:
    title: The Corner Slice
    text: >
      It takes six cousins to carry it in. The miller weeps at the likeness, and then eats his own front
      door. You are given seats near the draught and the slice with the water wheel. Later you see Mrs
      Oddy push a saucer of it behind the oven, and say something short.
    do:
      - finish: won

  toast:
    title: A Toast
    text: >
      She looks at it for some time. Then she hands each of you a knife, and you scrape until sunrise.
      The wedding breakfast is two hundred rounds of toast. The bride says that she never liked pigeon,
      and the bakehouse is still standing, so it goes down as a success.
    do:
      - finish: won

  carried-out:
    title: Left to Cool
    picture: gerda
    text: >
      You wake in a row on the bakehouse windowsill, lightly browned. Somebody has buttered your burns.
      Indoors, small voices are singing, and Mrs Oddy is asking a passing shepherd whether he is busy.
