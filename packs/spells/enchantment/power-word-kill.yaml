name: Power Word Kill
type: spell
slug: power-word-kill
icon: death-note
description: One word, heard or not, kills a creature that now has 100 hit points or fewer.
school: enchantment
subschool: compulsion
descriptors: [death, mind-affecting]
levels: { sorcerer: 9, wizard: 9 }
domains: { war: 9 }
components: [V]
aim: One living creature with up to 100 hit points
actions:
  - range: close
    sr: true
    intent: harm
    only: [vs:living]
    effects: [{ kind: kill, maxHp: 100 }]
