rules: tactical

activities:
  avoiding-notice:
    name: Avoid Notice
    icon: hood
    knacks: [sneaks-in, slow-going]

  defending:
    name: Defend
    icon: round-shield
    requires: {wields: shield}
    knacks: slow-going
    triggers: {when: combat-starts, do: {give: shield-raised, until: your-next-turn}}

  detecting-magic:
    name: Detect Magic
    icon: aura
    requires: {has: detect-magic}
    knacks: slow-going
    triggers: {when: arrives, if: {has: detect-magic}, do: {discover: detect-magic}}

  hustling:
    name: Hustle
    icon: shoe-prints
    knacks: hurries
    note: It saves at most as much Time as the party’s lowest Constitution.

  investigating:
    name: Investigate
    icon: eyeball
    knacks: slow-going
    triggers: {when: arrives, do: {discover: investigate}}

  scouting:
    name: Scout
    icon: telescope
    knacks: slow-going
    triggers: {when: combat-starts, do: {give: forewarned, to: party}}

  searching:
    name: Search
    icon: lantern-flame
    knacks: slow-going
    triggers: {when: arrives, do: {discover: search}}

  sensing-direction:
    name: Sense Direction
    icon: compass
    triggers: {when: arrives, do: {discover: sense-direction}}

  tracking:
    name: Track
    icon: pawprint
    requires: {trained: survival}
    knacks: slow-going
    triggers: {when: arrives, do: {discover: track}}

conditions:
  forewarned:
    name: Forewarned
    icon: telescope
    always: {to: initiative, add: 1, type: circumstance, once: true}
