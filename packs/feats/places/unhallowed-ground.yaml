name: Unhallowed Ground
type: buff
slug: unhallowed-ground
icon: graveyard
description: >-
  Switch this on while on a site under [unhallow](slug:unhallow). It gives +2 AC and +2 on saves against good creatures, and
  changes turning checks by 4. A druid's casting leaves turning alone: delete those two modifiers.
modifiers:
  - { stat: ac, value: 2, type: deflection, when: [vs:good] }
  - { stat: save, value: 2, type: resistance, when: [vs:good] }
  - { stat: turnCheck, value: -4, when: [power:turn-undead] }
  - { stat: turnCheck, value: 4, type: profane, when: [power:rebuke-undead] }
