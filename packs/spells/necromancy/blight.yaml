name: Blight
type: spell
slug: blight
icon: leaf-skeleton
description: A plant creature takes 1d6 damage per caster level (at most 15d6), halved by a Fortitude save. An
  ordinary plant of any size simply dies, leaving the soil and its neighbors unharmed.
school: necromancy
levels: { druid: 4, sorcerer: 5, wizard: 5 }
components: [V, S, DF]
aim: One plant touched
actions:
  - range: touch
    save: { type: fort, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    only: [vs:plant]
    effects: [{ kind: damage, amount: "min(@cl, 15)d6", type: untyped }]
