encounters:
  lock:
    title: The Toll Lock
    map: toll-lock
    start: towpath
    text: >
      The lock gates are chained, and the only bridge is the top of them. A man in a black cloak came through half an hour
      ago, with a girl over his shoulder, and showed a paper saying that he owned the canal. The constable has read it, and
      is holding the crossing against all comers on his behalf. A barge is waiting, loudly.
    goal: The way round takes 3 Time. With a way across, it takes 1.
    challenges:
      constable:
        name: Reason with the Constable
        at: toll-house
        text: He respects a seal, and this one is the size of a plate.
        cards: {charm-person: only-painted}
        roll: {check: authority, dc: 14, bonus: {add: 2, if: {has: paladin}}, success: only-painted, failure: name-taken}

      barge:
        name: Hail the Barge
        at: wharf
        text: The woman at the tiller is saying something about the constable. It has been going on for some time.
        cards: {bargee: all-aboard}
        roll: {check: persuasion, dc: 16, success: all-aboard, failure: plain-bargee}

      chalk:
        name: Study the Chalk Marks
        at: windlass
        text: Somebody has drawn a duck, a ladder and three dots on the balance beam, low down.
        cards: {thieves-cant: under-the-stone}
        roll: {check: thievery, dc: 16, success: under-the-stone, failure: just-a-duck}

      children:
        name: Send the Children Ahead
        at: osiers
        text: Five of them are fishing on the far bank. They could be in the village long before you.
        cards: {create-illusion: word-goes-round}
        roll: {check: [persuasion, deception], dc: 13, success: word-goes-round, failure: seen-it}
    exits:
      - label: Go on to the village pond
        do:
          - {if: {flagged: short-way}, then: {travel: 1}, else: {travel: 3}}
          - {go: pond}

entries:
  only-painted:
    title: Without Prejudice
    text: >
      You ask, as one servant of the law to another, whether he has tried turning the document over. The back says FRONT
      CLOTH, DO NOT FOLD. He tries to lift the seal with his thumbnail, and there is no edge to it. “I had my doubts,” he
      says, undoing the chain, “when the gentleman went indoors through the hinge.”
    do: [{remove_challenge: constable}, {flag: short-way}, {xp: 30}]

  name-taken:
    title: Particulars
    text: >
      You explain that the owner of the canal is a picture. The constable says that a great many landowners are, and that it
      is no bar. He takes your names, licking the pencil between letters, and fines you two gold for casting aspersions from
      a towpath.
    do: [{remove_challenge: constable}, {pay: 2 gp}]

  all-aboard:
    title: Bargee
    text: >
      You wish her a rotten bottom and a dry cut, which is how one says good afternoon. She is delighted. She swings sixty
      tons of turnips across the canal for you to walk over, and as you pass the cabin she hands out a bottle, with a remark
      about your mother that means “mind how you go”.
    do: [{remove_challenge: barge}, {flag: short-way}, {take: cordial}]

  plain-bargee:
    title: Good Manners
    text: >
      You call out that it is a fine day, and that you would be much obliged. There is a dreadful silence on the barge. In
      forty years on the water nobody has spoken to her like that. The turnip takes you just above the ear.
    do: [{remove_challenge: barge}, {damage: 2}]

  under-the-stone:
    title: Duck, Ladder, Three
    text: >
      The duck means a constable, the ladder means that he can be got over, and the dots are paces. Three paces from the beam
      is a loose coping stone, and under it a copy of the padlock key, wrapped in a note that asks you to put it back for the
      next person. You do.
    do: [{remove_challenge: chalk}, {flag: short-way}, {xp: 30}]

  just-a-duck:
    title: Three Paces
    text: >
      You take the duck to mean “this way”, and the ladder to mean “down”. There is a ladder, as it happens, for the first
      four rungs. You are fished out of the lock with a boathook, by the constable, who asks whether you have a licence to
      bathe.
    do: [{remove_challenge: chalk}, {damage: 1d4}]

  word-goes-round:
    title: Free Show
    text: >
      You let it be known that there is a real villain at the pond, that there is no charge, and that he may be hissed as much
      as anybody likes. The smallest asks if he may be hissed with things. They leave their rods where they lie, and you can
      follow their progress across two fields by the rooks.
    do: [{remove_challenge: children}, {flag: crowd-primed}]

  seen-it:
    title: The Critics
    text: >
      The eldest hears you out without taking her eye off her float. They saw it last year, she says. The girl gets saved. You
      say that this time she might not be, and the child considers it, and says that they will come when that is definite.
    do: {remove_challenge: children}
