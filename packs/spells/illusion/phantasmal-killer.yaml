name: Phantasmal Killer
type: spell
slug: phantasmal-killer
icon: spectre
description: The target alone sees its worst fear come for it. A Will save sees through it and ends the matter.
  Otherwise it dies of fright unless it makes a Fortitude save, and takes 3d6 damage even then. A disbeliever wearing
  a helm of telepathy can send the horror back at you.
school: illusion
subschool: phantasm
descriptors: [fear, mind-affecting]
levels: { sorcerer: 4, wizard: 4 }
components: [V, S]
aim: One living creature
actions:
  - range: medium
    save: { type: fort, result: partial, first: will }
    sr: true
    intent: harm
    only: [vs:living]
    effects: [{ kind: kill, on: fail }, { kind: damage, amount: 3d6, on: save }]
