# A step costs two actions, so a walker who has been led one way cannot stray the other in the same turn.
# Each has a second card for the last fight, where the goal is a door of their own.
companions:
  nightcap:
    <<: &nightcap
      name: Nightcap
      picture: hollow-villager
      flavour: Left alone, he goes to find somewhere to lie down.
      hp: 18
      defense: 6
      fallen: [{flag: nightcap-lost}, {read: nightcap-goes}]
    actions:
      - &step-out {use: Safe, if: {is_at: way-home}, do: [{dismiss: you}, {flag: led}]}
      - &by-the-hand {move: toward, place: way-home, cost: 2, if: {there_is: {one: hero, range: 0}}}
      - &to-bed {move: toward, place: soft-ground, cost: 2, if: &alone {not: {there_is: {one: hero, range: 1}}}}

  rabbit:
    <<: &rabbit
      name: Rabbit
      picture: hollow-child
      flavour: She wants to show her rabbit to everything that she meets.
      hp: 16
      defense: 8
      fallen: [{flag: rabbit-lost}, {read: rabbit-goes}]
    actions:
      - *step-out
      - *by-the-hand
      - &to-say-hello {move: toward, figure: {one: enemy}, cost: 2, if: {not: {there_is: {one: hero, range: 0}}}}

  letter:
    <<: &letter
      name: Letter
      picture: hollow-walker
      flavour: She needs no leading, but she has been bitten before.
      hp: 16
      defense: 7
      fallen: [{flag: letter-lost}, {read: letter-goes}]
    actions:
      - *step-out
      - &in-a-fright {move: toward, place: deep-fen, cost: 2, if: {there_is: {one: enemy, range: 0}}}
      - {move: toward, place: way-home, cost: 2}

  rosette:
    <<: &rosette
      name: Rosette
      picture: ned-harrow
      flavour: Ned Harrow. Out of lantern light, he can hear a roundabout.
      hp: 18
      defense: 6
      fallen: [{flag: rosette-lost}, {read: rosette-goes}]
    actions:
      - *step-out
      - {move: toward, place: way-home, cost: 2, if: {there_is: {one: hero, range: 1}}}
      - &to-the-fair {move: toward, place: deep-fen, cost: 2, if: *alone}

  nightcap-at-dawn:
    <<: *nightcap
    actions:
      - {use: Home, if: {all: [{is_at: bakehouse}, {flagged: bakehouse-lit}]}, do: &go-in [{dismiss: you}, {flag: home}]}
      - {move: toward, place: bakehouse, cost: 2, if: {flagged: bakehouse-lit}}
      - *to-bed

  rabbit-at-dawn:
    <<: *rabbit
    actions:
      - {use: Home, if: {all: [{is_at: cottage}, {flagged: cottage-lit}]}, do: *go-in}
      - {move: toward, place: cottage, cost: 2, if: {flagged: cottage-lit}}
      - *to-say-hello

  letter-at-dawn:
    <<: *letter
    actions:
      - {use: Home, if: {all: [{is_at: post-house}, {flagged: post-house-lit}]}, do: *go-in}
      - {move: toward, place: post-house, cost: 2, if: {flagged: post-house-lit}}
      - *in-a-fright

  rosette-at-dawn:
    <<: *rosette
    actions:
      - {use: Home, if: {all: [{is_at: stable}, {flagged: stable-lit}]}, do: *go-in}
      - {move: toward, place: stable, cost: 2, if: {flagged: stable-lit}}
      - *to-the-fair

  edric:
    name: Edric Sallow
    picture: edric
    flavour: He has been where they are, and has brought a boathook.
    hp: 12
    defense: 5
    attack: {dice: [6, 4, 2], damage: 2}
    actions:
      - {attack: weakest, once: turn}
      - {move: toward, figure: {one: companion, pick: most-damaged}}

entries:
  nightcap-goes:
    title: Five More Minutes
    picture: hollow-villager
    text: >
      Nightcap decides that this is a bad dream, and that the thing to do is turn over. He pulls the fog up to
      his chin. The ten behind him lie down too, in order, and when you reach the place there is only a long
      dent in the moss.

  rabbit-goes:
    title: Coming, Ready or Not
    picture: hollow-child
    text: >
      Somebody once taught her what to do when things get rough, and it has outlasted everything else. She
      puts her hands over the rabbit’s eyes, and hides. Her ten hide with her. She is very good at it, and you
      have nothing to call her.

  letter-goes:
    title: Not Known at This Address
    picture: hollow-walker
    text: >
      Letter picks herself up, wipes the envelope on her skirt and studies it. Evidently this is the wrong
      house. She sets off briskly into the thickest of the fog to try the next, and ten people who have
      always trusted the post go after her.

  rosette-goes:
    title: It’s Just Starting
    picture: ned-harrow
    text: >
      “You go on,” Ned says, from his knees. “I’ll only be a minute. It’s just starting up again.” He is
      beating time with one finger. He goes off between two reeds with his string behind him, and Pim, before
      anyone can catch his collar, goes in after them.
