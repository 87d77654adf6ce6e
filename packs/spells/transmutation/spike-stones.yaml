name: Spike Stones
type: spell
slug: spike-stones
icon: stone-spear
description: Rocky ground grows hard-to-see points that halve speed and deal 1d8 piercing damage for each 5 ft walked.
  Anyone hurt must make a Reflex save or have its land speed halved for 24 hours, until a cure spell or ten minutes'
  care and a Heal check at the spell's DC. It can't be disarmed, and only a rogue can find it with Search, at DC 29. Standing still is safe.
school: transmutation
descriptors: [earth]
levels: { druid: 4 }
domains: { earth: 4 }
components: [V, S, DF]
aim: One 20-ft square per level
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    zone: true
    partial: true
    traits: [trap]
  - name: Walk through
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:incorporeal"]
    count: { name: Squares of 5 ft, max: 100 }
    save: { type: ref, result: partial }
    sr: true
    traits: [trap]
    effects:
      - { kind: damage, amount: (@amount)d8, type: piercing }
      - { kind: lasting, modifiers: [{ stat: halfSpeed }], length: 24, unit: hour }
