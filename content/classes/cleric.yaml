classes:
  cleric:
    name: Cleric
    colour: "#b08a2c"
    text: Heals the hurt, shields the party, and burns what should lie still.
    items: [pilgrims-mace, healers-satchel]
    levels:
      1:
        hp: 10
        defense: 4
        weapon_dice: [3, 2, 1]
        spell_dice: [4, 3, 2]
        special: bless
        star: kindly-light
        aid: 2
        recover: 2
        skills: {religion: 4, medicine: 4, diplomacy: 3}
        other_skills: 2
        cards: [1, {of: [2a, 2b]}, 3, {of: [4a, 4b]}]
      2:
        hp: 12
        defense: 4
        weapon_dice: [4, 2, 2]
        spell_dice: [4, 3, 2]
        special: bless
        star: kindly-light
        aid: 2
        recover: 3
        skills: {religion: 5, medicine: 4, diplomacy: 3}
        other_skills: 2
        cards: [{of: [5a, 5b]}]
      3:
        hp: 14
        defense: 5
        weapon_dice: [4, 3, 2]
        spell_dice: [5, 3, 2]
        special: bless
        star: kindly-light
        aid: 2
        recover: 3
        skills: {religion: 5, medicine: 5, diplomacy: 3, perception: 3}
        other_skills: 2
        cards: [{take: 2, of: [6a, 6b, 6c]}]
      4:
        hp: 16
        defense: 5
        weapon_dice: [5, 3, 2]
        spell_dice: [5, 4, 2]
        special: godspeed
        star: kindly-light
        aid: 2
        recover: 4
        skills: {religion: 5, medicine: 5, diplomacy: 4, perception: 3}
        other_skills: 2
        cards: [{of: [7a, 7b]}]
      5:
        hp: 18
        defense: 5
        weapon_dice: [5, 4, 2]
        spell_dice: [6, 4, 3]
        special: godspeed
        star: kindly-light
        aid: 3
        recover: 4
        skills: {religion: 6, medicine: 5, diplomacy: 4, perception: 4}
        other_skills: 3
        cards: [{take: 2, of: [8a, 8b, 8c]}]
      6:
        hp: 20
        defense: 6
        weapon_dice: [6, 4, 3]
        spell_dice: [6, 4, 3]
        special: godspeed
        star: kindly-light
        aid: 3
        recover: 5
        skills: {religion: 6, medicine: 6, diplomacy: 4, perception: 4}
        other_skills: 3
        cards: [{of: [9a, 9b]}]
      7:
        hp: 22
        defense: 6
        weapon_dice: [6, 4, 3]
        spell_dice: [7, 5, 3]
        special: send-forth
        star: kindly-light
        aid: 3
        recover: 5
        skills: {religion: 7, medicine: 6, diplomacy: 5, perception: 4, nature: 4}
        other_skills: 3
        cards: [{take: 2, of: [10a, 10b, 10c]}]
      8:
        hp: 25
        defense: 6
        weapon_dice: [7, 5, 3]
        spell_dice: [7, 5, 4]
        special: send-forth
        star: kindly-light
        aid: 3
        recover: 6
        skills: {religion: 7, medicine: 7, diplomacy: 5, perception: 5, nature: 4}
        other_skills: 3
        cards: [{of: [11a, 11b]}]

cards:
  bless:
    name: Bless
    class: cleric
    type: special
    icon: angel-wings
    actions: 1
    limit: turn
    target: {one: ally, range: 2}
    do: {give: {attack_dice: 2}, once: true}

  godspeed:
    name: Godspeed
    class: cleric
    type: special
    icon: feathered-wing
    actions: 1
    limit: turn
    target: {one: ally, range: 2}
    do:
      - {give: {attack_dice: 2}, once: true}
      - {move: 1, to: target}

  send-forth:
    name: Send Forth
    class: cleric
    type: special
    icon: horn-call
    actions: 1
    limit: turn
    target: {one: ally, range: 3}
    do:
      - {give: {attack_dice: 2}, until: end-of-its-turn}
      - {move: 1, to: target}

  kindly-light:
    name: Kindly Light
    class: cleric
    type: star
    icon: candle-fire
    stars: {do: {heal: {by_level: {1: 1, 5: 2}}, to: {one: hero, range: 1}}}

  dawn-ray:
    name: Dawn Ray
    class: cleric
    number: 1
    type: spell
    icon: sunbeams
    colour: "#b8672a"
    flavour: A little of tomorrow morning, ahead of time.
    actions: 2
    target: {one: enemy, range: 2}
    do: {attack: spell, damage: {by_level: {1: 3, 3: 4, 4: 5, 6: 6, 8: 7}}, type: light}

  warding-word:
    name: Warding Word
    class: cleric
    number: 2a
    type: spell
    icon: bolt-shield
    flavour: The word is “no”.
    limit: {per: combat, uses: 2}
    triggers:
      - when: hurt
        who: {one: hero, range: 2}
        do: {prevent: {by_level: {1: 2, 4: 3, 6: 4, 8: 5}}}

  reproach:
    name: Reproach
    class: cleric
    number: 2b
    type: spell
    icon: burning-eye
    colour: "#b8672a"
    flavour: Not angry. Disappointed.
    limit: {per: combat, uses: 2}
    triggers:
      - when: hits
        who: {one: enemy, range: 2}
        do: {damage: {by_level: {1: 2, 4: 3, 6: 4, 8: 5}}, type: light, to: attacker}

  mend:
    name: Mend
    class: cleric
    number: 3
    type: spell
    icon: health
    colour: "#2f6b5c"
    flavour: “There. And again. Good.”
    actions: 2
    time: true
    limit: {per: adventure, uses: 3}
    target: {one: hero, range: 2}
    do: {heal: {by_level: {1: 4, 3: 5, 5: 7, 7: 9}}}

  tithe:
    name: Tithe
    class: cleric
    number: 4a
    type: feat
    icon: gavel
    colour: "#8a6a24"
    flavour: Everybody gives something.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: weapon}
    do:
      attack: weapon
      dice: 1
      hit: {heal: {by_level: {1: 1, 3: 2, 6: 3}}, to: {one: hero, range: 1}}

  hallowed-ground:
    name: Hallowed Ground
    class: cleric
    number: 4b
    type: spell
    icon: sun-symbol
    colour: "#3d5a80"
    flavour: Any floor will do, if it is swept with feeling.
    actions: 1
    limit: combat
    do: {give: {damage_taken: -1}, to: {each: hero, range: 0}, until: your-next-turn}

  bedside-manner:
    name: Bedside Manner
    class: cleric
    number: 5a
    type: feat
    icon: hand
    colour: "#2f6b5c"
    flavour: Warm the hands first. The rest is detail.
    always: [{healing: 1}, {aid: 1}]

  glare:
    name: Glare
    class: cleric
    number: 5b
    type: spell
    icon: aura
    colour: "#b8672a"
    flavour: Perfected on the back pew.
    triggers:
      - when: hits
        do: {give: {attack_dice: -2}, once: true}

  bread-poultice:
    name: Bread Poultice
    class: cleric
    number: 6a
    type: feat
    icon: toast
    colour: "#2f6b5c"
    flavour: “Leave it on. And do not eat it.”
    actions: 1
    time: true
    limit: encounter
    target: {one: hero, range: 1}
    do:
      - status: mending
      - cleanse: penalties

  open-the-shutters:
    name: Open the Shutters
    class: cleric
    number: 6b
    type: spell
    icon: beam-wake
    colour: "#b8672a"
    flavour: Good for invalids, and bad for what is under the bed.
    actions: 2
    limit: combat
    do:
      - attack: spell
        damage: {by_level: {1: 3, 5: 4, 7: 5}}
        type: light
        to: {each: enemy, range: 1}
      - {heal: {by_level: {1: 1, 6: 2}}, to: {each: hero, range: 1}}

  say-grace:
    name: Say Grace
    class: cleric
    number: 6c
    type: spell
    icon: knife-fork
    colour: "#3d5a80"
    flavour: For what we are about to receive.
    time: true
    limit: {per: adventure, uses: 2}
    do:
      - {give: {shield: 3}, to: party}
      - {give: {skill_dice: 1}, to: party, until: time}

  not-yet:
    name: Not Yet
    class: cleric
    number: 7a
    type: spell
    icon: defibrillate
    colour: "#2f6b5c"
    flavour: “I brought you into this world, and I did not say you could go.”
    limit: encounter
    triggers:
      - when: falls
        who: {one: hero, range: 2}
        do: {heal: {by_level: {1: 5, 6: 7}}}

  congregation:
    name: Congregation
    class: cleric
    number: 7b
    type: feat
    icon: all-for-one
    colour: "#3d5a80"
    flavour: Two will do, if they stand close and sing up.
    always:
      - {defense: 1, to: {each: ally, range: 0}}
      - {damage: 1, attack: weapon, if: {there_is: {one: ally, range: 0}}}

  swaddle:
    name: Swaddle
    class: cleric
    number: 8a
    type: spell
    icon: egg
    colour: "#3d5a80"
    flavour: Arms in, corners tucked. It works at any age.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: ally, range: 2}
    do: {give: {shield: 5, hidden: true}, until: your-next-turn}

  call-and-response:
    name: Call and Response
    class: cleric
    number: 8b
    type: feat
    icon: ringing-bell
    colour: "#8a6a24"
    flavour: The congregation knows its part.
    actions: 2
    target: {one: enemy, range: weapon}
    do:
      attack: weapon
      damage: {by_level: {1: 1, 7: 2}}
      type: light
      hit: {grant_attack: {one: ally, range: 1}}

  brought-to-light:
    name: Brought to Light
    class: cleric
    number: 8c
    type: spell
    icon: lit-candelabra
    colour: "#b8672a"
    flavour: It is smaller than it sounded.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3}
    do:
      - {give: {damage_taken: 1}, until: your-next-turn}
      - cleanse: bonuses
    always: {skill_dice: 1, skill: perception}

  second-helping:
    name: Second Helping
    class: cleric
    number: 9a
    type: spell
    icon: heart-tower
    colour: "#2f6b5c"
    flavour: “You are nothing but bones.”
    triggers:
      - when: heals
        do: {give: {shield: 2}}

  afterglow:
    name: Afterglow
    class: cleric
    number: 9b
    type: spell
    icon: heartburn
    colour: "#b8672a"
    flavour: No sense letting the warmth go to waste.
    triggers:
      - when: hits
        do: {heal: 2, to: {one: hero, range: 2, pick: most-damaged}}

  evensong:
    name: Evensong
    class: cleric
    number: 10a
    type: spell
    icon: moon-sun
    colour: "#2f6b5c"
    flavour: Nobody remembers learning it. Everybody knows the words.
    actions: 2
    time: true
    limit: {per: adventure, uses: 2}
    do:
      - {heal: 5, to: {each: hero, range: 2}}
      - {cleanse: penalties, to: {each: hero, range: 2}}

  full-account:
    name: Full Account
    class: cleric
    number: 10b
    type: spell
    icon: libra
    colour: "#b8672a"
    flavour: Every bruise was written down.
    actions: 2
    limit: combat
    target: {one: enemy, range: 3}
    do:
      attack: spell
      dice: 2
      damage: {per_damage: {one: hero, pick: most-damaged}, every: 2, plus: 6}
      type: light

  churchyard-hedge:
    name: Churchyard Hedge
    class: cleric
    number: 10c
    type: spell
    icon: crown-of-thorns
    colour: "#3d5a80"
    flavour: Blackthorn. It has kept things out, and in, for centuries.
    actions: 1
    limit: combat
    do: {status: thorny, to: {each: hero, range: 1}, until: your-next-turn}

  nobody-dies-tonight:
    name: Nobody Dies Tonight
    class: cleric
    number: 11a
    type: spell
    icon: ankh
    colour: "#2f6b5c"
    flavour: It is not a prayer. It is a notice.
    actions: 2
    limit: adventure
    do:
      - {heal: 8, to: party}
      - {status: watched-over, to: party, until: your-next-turn}

  morning-comes:
    name: Morning Comes
    class: cleric
    number: 11b
    type: spell
    icon: sun
    colour: "#b8672a"
    flavour: All of it, this time.
    actions: 2
    limit: adventure
    do: {status: sunrise}

statuses:
  watched-over:
    name: Watched Over
    triggers:
      - when: falls
        do: {heal: 5}

  sunrise:
    name: Sunrise
    always: {attack_dice: 1, to: {each: ally, range: 2}}
    triggers:
      - when: turn-ends
        do: {damage: 3, type: light, to: {each: enemy, range: 2}}
