name: Black Tentacles
type: spell
slug: black-tentacles
icon: interlaced-tentacles
description: Tentacles that can't be damaged try to grapple everyone who is in the area or enters it, as Large
  creatures with a grapple bonus of your caster level + 8. On each of your later turns they deal 1d6+4 bludgeoning
  damage to each held creature that they beat in a grapple check. Those not held move through at half speed. Each
  round's damage is offered for everyone first caught in the area, so untick those who are free or win the check.
school: conjuration
subschool: creation
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: 20-ft-radius spread
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 20 }
    partial: true
    traits: [binding]
    effects:
      - kind: damage
        amount: 1d6 + 4
        type: bludgeoning
        later: { after: 1, unit: round, times: "@cl - 1" }
  - name: Seized
    rides: sequel
    range: special
    targets: 99
    duration: { kind: timed }
    intent: harm
    only: ["!vs:incorporeal"]
    traits: [binding]
    effects: [{ kind: lasting, conditions: [grappling] }]
