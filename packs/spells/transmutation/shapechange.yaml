name: Shapechange
type: spell
slug: shapechange
icon: dragon-head
description: Once a round, as a free action before or after your other actions, you can become any non-unique creature
  you know, Fine to Colossal, even bodiless or gaseous, with Hit Dice up to your caster level (at most 25). It works
  as [polymorph](slug:polymorph) does, but you get the form's type and all its extraordinary and supernatural
  abilities, and lose your own supernatural ones. As a disguise it gives +10. The focus is a 1,500 gp jade circlet.
school: transmutation
levels: { druid: 9, sorcerer: 9, wizard: 9 }
domains: { animal: 9 }
components: [V, S, F]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    traits: [polymorph, restorative]
    partial: true
    effects:
      - { kind: heal, amount: 1, perHd: true }
      - kind: lasting
        modifiers: [{ stat: skill.disguise, value: 10, note: to pass as the new form }]
