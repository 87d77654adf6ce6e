name: Animal Trance
type: spell
slug: animal-trance
icon: windchimes
description: Your song and swaying fascinate 2d6 Hit Dice of creatures, nearest first. Only magical beasts, dire
  animals and animals trained to attack or guard get a save.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting, sonic]
levels: { bard: 2, druid: 2, adept: 2 }
components: [V, S]
aim: Animals or magical beasts of Intelligence 1 or 2
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: concentration }
    intent: harm
    only: [vs:animal|vs:magical-beast]
    targets: 12
    hdBudget: 2d6
    effects: [{ kind: lasting, conditions: [fascinated] }]
    partial: true
