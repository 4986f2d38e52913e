encounters:
  morning:
    title: Morning Register
    map: school-yard
    scene: schoolhouse
    start: porch
    spend_time: false
    text: >
      The Owl is still burning when the sky turns grey. You carry the snuffer out of the schoolroom, and the
      pointer with it, since a child keeps handing it to you. Nobody has rung the bell, but at the usual time
      the whole school comes out and forms two lines on the gravel, shortest in front, and waits to be told
      who is here.
    goal: See the school settled, and hear the news.
    setup:
      - take: long-snuffer
      - take: blackboard-pointer
    exits:
      - label: Stay for the register
        do:
          - if: {recorded: clemency-ally}
            then: {read: register-ally}
            else:
              if: {recorded: clemency-prisoner}
              then: {read: register-prisoner}
              else: {read: register-alone}
          - read: pim-from-the-hill

entries:
  register-ally:
    title: Soup
    picture: clemency
    text: >
      She calls the names, and after each she asks something new: what did you have for supper? Most only say
      “Present.” Four of them say “Soup.” She has to take off her spectacles. Then she sends for the parents, all
      of them, to mind the school, and comes down the steps in a hat.

  register-prisoner:
    title: Under Guard
    picture: clemency
    text: >
      She calls the names from memory, with her hands tied in front of her. The parish constable has come with
      a barrow to take her wherever you say, and she tells him to stand up straight; he was here for six
      years. Women from the village lead the children off by twos. She does not speak to you again.

  register-alone:
    title: Vane, C.
    picture: hollow-child
    text: >
      One of you has to do it. You get several names wrong, and they answer anyway. Afterwards they do not
      move, until a girl explains that Miss always calls her own name last, in case. You call it. They wait a
      good while. Then women come up from the village to lead them away, and you go and look for a spade.

  pim-from-the-hill:
    title: Everybody Up the Hill
    scene: owl-light
    picture: pim
    text: >
      Pim comes over the fence. “They’re all going up to the Owl, the whole valley, with their beds. It’s the
      only light there is. And the Lord Chandler’s run out of oil, so he’s coming too, with his knights in
      gold, and presses on carts. He says if everybody gives a bit there’ll be enough. Maud’s shut the gate.
      She says it’s not much of a gate.”
    do:
      - read: a-fifth-light

  a-fifth-light:
    title: Five
    scene: lost-village
    picture: hollow-child
    text: >
      A child tugs your sleeve and shows you her slate. She has drawn the lights, and there are five. You
      begin to correct her, and she points. Far out in the Hush, where the first village that it took has lain
      for ninety years, there is one steady yellow speck. Nobody has carried oil there in all that time.
      Behind you, drums have started on the Owl road. You can defend the last light, or learn what that one burns.
    do:
      - finish: won
