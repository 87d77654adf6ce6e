name: Sun Domain
type: domain
slug: sun-domain
icon: sun
description: >-
  **Token Pool** (original rule): [Turn Undead](slug:turn-undead) may take half as many tokens again as your rate,
  rounded down. **Mana:** once a day, use this just before a turning, which then destroys the undead that it would have turned.
origin: original
spells:
  [
    endure-elements,
    heat-metal,
    searing-light,
    fire-shield,
    flame-strike,
    fire-seeds,
    sunbeam,
    sunburst,
    prismatic-sphere,
  ]
modifiers: [{ stat: overRate, value: 50, when: [power:turn-undead] }]
uses: 1
actions:
  - name: Greater turning
    rules: mana
    time: free
    cost: { by: uses }
    range: personal
    intent: help
    duration: { kind: timed, length: 1, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: greaterTurning }], until: attack }]
