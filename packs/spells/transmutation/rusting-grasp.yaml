name: Rusting Grasp
type: spell
slug: rusting-grasp
icon: rusty-sword
description: Nonmagical iron that you touch rusts to ruin, out to 3 ft. Once a round, a melee touch can strip 1d6
  points of AC from metal armor, destroy a metal weapon (which provokes an attack), or deal an iron creature 3d6
  damage +1 per caster level (at most +15).
school: transmutation
levels: { druid: 4 }
components: [V, S, DF]
aim: One nonmagical iron object, or one iron creature, touched
actions:
  - name: Iron creature
    range: touch
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    attack: melee-touch
    again: true
    effects: [{ kind: damage, amount: "3d6 + min(@cl, 15)" }]
  - name: Armor, weapon or object
    range: touch
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    attack: melee-touch
    again: true
