name: Resist Energy
type: spell
slug: resist-energy
icon: fire-shield
description: The subject and its gear have resistance 10 to one energy you choose; 20 from caster level 7, and 30 from
  11. Side effects still get through. _Protection from energy_ is used up first and doesn't add to it.
school: abjuration
levels: { cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2, adept: 2 }
domains: { fire: 3 }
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
        modifiers: [{ stat: resist.$choice, value: "10 * max(1, min((@cl + 1) / 4, 3))" }]
