name: Spike Growth
type: spell
slug: spike-growth
icon: thorny-vine
description: Plants and roots turn sharp without looking it, and deal 1d4 piercing damage for each 5 ft walked; it
  won't work on water, ice, deep snow, sand or bare rock. Anyone hurt must make a Reflex save or have its land speed
  halved for 24 hours, until a cure spell or ten minutes' care and a Heal check at the spell's DC. It can't be
  disarmed, and only a rogue can find it with Search, at DC 25 + the spell's level. Standing still is safe.
school: transmutation
levels: { druid: 3, ranger: 2 }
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
      - { kind: damage, amount: (@amount)d4, type: piercing }
      - { kind: lasting, modifiers: [{ stat: halfSpeed }], length: 24, unit: hour }
