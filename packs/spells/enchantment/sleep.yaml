name: Sleep
type: spell
slug: sleep
icon: night-sleep
description: Up to 4 HD of creatures fall asleep and are helpless, the weakest and then the nearest first; those
  already unconscious don't count. A wound or a slap (a standard action) wakes one, but ordinary noise doesn't.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 1, sorcerer: 1, wizard: 1, adept: 1, assassin: 1 }
components: [V, S, M]
aim: Living creatures in a 10-ft-radius burst
actions:
  - time: round
    range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: burst, size: 10 }
    hdBudget: 4
    only: [vs:living, "!vs:unconscious"]
    traits: [sleep]
    effects: [{ kind: lasting, conditions: [asleep] }]
