name: Gentle Repose
type: spell
slug: gentle-repose
icon: coffin
description: A corpse or severed part doesn't decay. The days it spends preserved don't count toward the time limit of
  raise dead and similar spells.
school: necromancy
levels: { cleric: 2, sorcerer: 3, wizard: 3 }
components: [V, S, M/DF]
aim: One corpse touched
actions:
  - range: touch
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
