name: Ride-By Attack
type: feat
slug: ride-by-attack
icon: cavalry
description: >-
  A mounted charge can carry on in a straight line past its target, to twice the speed of your mount in all. The
  target gets no attack of opportunity.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }, { needs: feat, what: mounted-combat }]
actions:
  - name: Rides on
    time: full-round
    rides: attack
    when: [melee, "!full-attack", "!opportunity", toggle:charging, toggle:mounted]
    effects: [{ kind: lasting, modifiers: [{ stat: elusive }] }]
