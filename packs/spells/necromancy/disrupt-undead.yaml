name: Disrupt Undead
type: spell
slug: disrupt-undead
icon: skull-crack
description: A ray of positive energy, aimed as a ranged touch attack, deals 1d6 damage to an undead creature.
school: necromancy
levels: { sorcerer: 0, wizard: 0 }
components: [V, S]
aim: One ray
actions:
  - range: close
    sr: true
    intent: harm
    attack: ranged-touch
    only: [vs:undead]
    effects: [{ kind: damage, amount: 1d6, type: positive }]
