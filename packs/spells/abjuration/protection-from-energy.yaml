name: Protection from Energy
type: spell
slug: protection-from-energy
icon: energy-shield
description: The ward soaks up all damage of one energy you choose, and ends after 12 points per caster level (at most
  120). It is used up before _resist energy_ does anything.
school: abjuration
levels: { cleric: 3, druid: 3, ranger: 2, sorcerer: 3, wizard: 3, blackguard: 3 }
domains: { luck: 3, protection: 3 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    choice: { id: energy, options: [acid, cold, electricity, fire, sonic] }
    effects:
      - kind: lasting
        modifiers: [{ stat: absorb.$choice, value: "12 * min(@cl, 10)" }]
