name: Hallowed Ground
type: buff
slug: hallowed-ground
icon: church
description: >-
  Switch this on while on a site under [hallow](slug:hallow). It gives +2 AC and +2 on saves against evil creatures, and
  changes turning checks by 4. A druid's casting leaves turning alone: delete those two modifiers.
modifiers:
  - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
  - { stat: save, value: 2, type: resistance, when: [vs:evil] }
  - { stat: turnCheck, value: 4, type: sacred, when: [power:turn-undead] }
  - { stat: turnCheck, value: -4, when: [power:rebuke-undead] }
