name: Finger of Death
type: spell
slug: finger-of-death
icon: pointing
description: The creature you point at dies. If it saves, it takes 3d6 damage, +1 per caster level (at most +25), instead.
school: necromancy
descriptors: [death]
levels: { druid: 8, sorcerer: 7, wizard: 7 }
components: [V, S]
aim: One living creature
actions:
  - range: close
    save: { type: fort, result: partial }
    sr: true
    intent: harm
    only: [vs:living]
    effects: [{ kind: kill }, { kind: damage, amount: "3d6 + min(@cl, 25)", on: save }]
