name: Slay Living
type: spell
slug: slay-living
icon: grim-reaper
description: Your melee touch kills. A target that makes its Fortitude save takes 3d6 damage +1 per caster level instead.
school: necromancy
descriptors: [death]
levels: { cleric: 5 }
domains: { death: 5 }
components: [V, S]
aim: One living creature touched
actions:
  - range: touch
    save: { type: fort, result: partial }
    sr: true
    intent: harm
    attack: melee-touch
    only: [vs:living]
    effects: [{ kind: kill, on: fail }, { kind: damage, amount: 3d6 + @cl, on: save }]
