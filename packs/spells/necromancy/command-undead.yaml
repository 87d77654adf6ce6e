name: Command Undead
type: spell
slug: command-undead
icon: crowned-skull
description: A mindless undead gets no save and follows any simple spoken order, even to its destruction. An
  intelligent one becomes friendly and won't attack you; an unusual order takes an opposed Charisma check, with no
  retry, and it refuses plainly self-destructive ones. A threat from you or your apparent allies ends the spell.
school: necromancy
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One undead creature
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
    only: [vs:undead]
    partial: true
    effects: [{ kind: lasting, when: ["!vs:mindless"] }]
    parts: [{ name: No save, effects: [{ kind: lasting, when: [vs:mindless] }] }]
