name: Protection from Spells
type: spell
slug: protection-from-spells
icon: magic-shield
description: Each subject has a +8 resistance bonus on saves against spells and spell-like abilities, for as long as
  it carries a 1,000 gp diamond of its own as the focus.
school: abjuration
levels: { sorcerer: 8, wizard: 8 }
domains: { magic: 8 }
components: [V, S, M, F]
materialCost: 500
aim: One creature touched per four levels
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    targets: max(@cl / 4, 1)
    effects:
      - kind: lasting
        modifiers: [{ stat: save, value: 8, type: resistance, when: [effect:spell] }]
