name: Antimagic Field
type: spell
slug: antimagic-field
icon: shield-disabled
description: In a field that moves with you, spells, magic items, and spell-like and supernatural abilities are
  suppressed, though their durations keep running. Summoned creatures and incorporeal undead vanish until it has
  passed; casting it over a summoned creature means beating its spell resistance. Other creatures, golems included,
  and things made by instantaneous conjurations are unharmed. It can't be removed by [dispel
  magic](slug:dispel-magic), and doesn't affect artifacts, deities, walls of force, prismatic walls and spheres, or
  another such field. Apply it again to whoever enters, and end it on whoever leaves.
school: abjuration
levels: { cleric: 8, sorcerer: 6, wizard: 6 }
domains: { magic: 6, protection: 6 }
components: [V, S, M/DF]
aim: 10-ft-radius emanation around you
actions:
  - range: feet
    feet: 10
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    area: { shape: burst, size: 10, centred: true }
    intent: help
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: spellWard, value: 9 }, { stat: noCasting }] }]
