rules: five-point

campaigns:
  the-villains-benefit:
    title: The Villains’ Benefit
    start: the-villains-walk
    next:
      the-villains-walk: the-last-act
    endings:
      fridays:
        if: {recorded: villains-won-once}
        title: And on Fridays
        scene: players-stage
        text: >
          The bills now say that Virtue is Rewarded nightly, Fridays excepted. On Fridays the Baron gets the farm, the
          wolf gets the grandmother, and you cannot get a seat. Afterwards the villains climb back on to the cloth by
          themselves, and hold still all week with the look of people who have something to get up for.
      whitewash:
        title: A Fresh Coat
        scene: players-stage
        text: >
          Mrs Marchbanks has the cloth sized over and painted again, in plain linseed, by a man who does inn signs. The
          new villains stay where they are put. The play goes smoothly in eleven towns, and in each of them somebody
          old comes round afterwards to say that it used to be more frightening.
    epilogue:
      the-line:
        if: {recorded: murderer-befriended}
        title: The Second Murderer
        picture: second-murderer
        text: >
          They write him a line. It is “My lord, the horses.” He tries it a different way each night, and at Withy
          Cross he gets a round of applause for it, and has to be rolled up early.
      the-smear:
        if: {all: [{recorded: murderer-wronged}, {not: {recorded: murderer-befriended}}]}
        title: Behind the Third Tree
        text: >
          There is a smear at the back of the forest, about the height of a small man, that comes up through every coat
          of paint. Children in the front row ask who it is. Nobody in the company can think of his name, because he
          was never given one.
      polly:
        if: {recorded: polly-ducked}
        title: Polly Dunnock
        text: >
          Having once got out of the ropes by herself, Polly cannot see why she should wait for anybody again. She
          tours the fairs with a padlock and a rain barrel, and clears more in a week than the company does in a month.

records:
  takings-pocketed: You kept the players’ takings
  murderer-wronged: You used the Second Murderer cruelly
  murderer-befriended: The Second Murderer is your friend
  knows-the-wish: You know what the villains want
  polly-ducked: Polly Dunnock had to rescue herself
  villains-won-once: The villains won, once
