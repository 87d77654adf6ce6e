name: Hypnotism
type: spell
slug: hypnotism
icon: pendulum-swing
description: You fascinate 2d4 Hit Dice of onlookers or listeners, weakest first. They save at +2 in combat, and a
  lone target out of combat at −2. You may put one short, reasonable request to each, about which it is two steps
  friendlier even afterward. Those affected don't remember the spell.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S]
aim: Living creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { dismissible: true, kind: timed, length: 2d4, unit: round }
    intent: harm
    targets: 99
    only: [vs:living]
    hdBudget: 2d4
    partial: true
    effects: [{ kind: lasting, conditions: [fascinated] }]
