name: Word of Recall
type: spell
slug: word-of-recall
icon: return-arrow
description: A word takes you to your sanctuary, a very familiar spot up to 10 feet square on the same plane, chosen
  in advance. You bring up to your maximum load, and one willing Medium or smaller creature per three caster levels,
  all linked by touch. Each size above Medium doubles how many a creature counts as, and overloading the spell makes
  it fail.
school: conjuration
subschool: teleportation
levels: { cleric: 6, druid: 8 }
components: [V]
aim: You, and objects or willing creatures touched
actions:
  - range: unlimited
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    intent: help
    targets: 1 + @cl / 3
