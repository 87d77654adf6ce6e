name: Deep Slumber
type: spell
slug: deep-slumber
icon: night-sleep
description: Up to 10 Hit Dice of conscious, living creatures fall asleep and are helpless, the weakest first and then
  the nearest to the center. Dice too few for the next creature are lost. Noise won't wake a sleeper, but a wound
  does, as does a slap given as a standard action.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 3, sorcerer: 3, wizard: 3, assassin: 3 }
components: [V, S, M]
aim: Living creatures in a 10-ft-radius burst
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: burst, size: 10 }
    only: [vs:living, "!vs:unconscious"]
    hdBudget: 10
    traits: [sleep]
    effects: [{ kind: lasting, conditions: [asleep] }]
