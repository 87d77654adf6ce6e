name: Reverse Gravity
type: spell
slug: reverse-gravity
icon: falling
description: Whatever is loose in the area falls upward within a round, taking falling damage if it hits something or
  else hanging at the top, and drops when the spell ends. A creature with a handhold may cling on with a Reflex save;
  fliers and levitators don't fall.
school: transmutation
levels: { druid: 8, sorcerer: 7, wizard: 7 }
components: [V, S, M/DF]
aim: One 10-ft cube per two levels
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
    intent: harm
    area: { shape: burst, size: 10 }
  - name: Fall
    rides: sequel
    range: special
    targets: 99
    intent: harm
    count: { name: Tens of feet, max: 20 }
    effects: [{ kind: damage, amount: (@amount)d6 }]
