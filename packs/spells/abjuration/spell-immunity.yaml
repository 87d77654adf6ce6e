name: Spell Immunity
type: spell
slug: spell-immunity
icon: bolt-shield
description: Name one spell of up to 4th level for every four caster levels. The subject's spell resistance against
  them can't be beaten, whether they come from a caster, an item or a spell-like ability; a spell that ignores
  resistance still works. Only one such ward, ordinary or greater, holds on a creature at once.
school: abjuration
levels: { cleric: 4 }
domains: { protection: 4, strength: 4 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    spells: { most: "@cl / 4", level: 4 }
    effects:
      - { kind: remove, spells: [spell-immunity, spell-immunity-greater] }
      - { kind: lasting, modifiers: [{ stat: immune.magic, when: [power:$choice] }] }
