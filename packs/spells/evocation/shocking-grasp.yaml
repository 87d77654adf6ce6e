name: Shocking Grasp
type: spell
slug: shocking-grasp
icon: bolt-spell-cast
description: A melee touch attack deals 1d6 electricity damage per caster level (at most 5d6). Add +3 to the attack
  roll if the target wears metal armor, is made of metal or carries a lot of it.
school: evocation
descriptors: [electricity]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S]
aim: One creature or object touched
actions:
  - range: touch
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "min(@cl, 5)d6", type: electricity }]
    partial: true
