name: Energy Drain
type: spell
slug: energy-drain
icon: skull-bolt
description: A black ray, aimed as a ranged touch attack, gives a living creature 2d4 negative levels with no save,
  killing it if they reach its Hit Dice. After 24 hours each one goes, but takes a real level with it unless the
  victim makes a Fortitude save at this spell's DC. An undead creature instead gains 2d4 × 5 temporary hit points for
  an hour.
school: necromancy
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
components: [V, S]
aim: One ray
actions:
  - name: Drain the living
    range: close
    save: { type: fort, result: partial }
    sr: true
    intent: harm
    attack: ranged-touch
    partial: true
    traits: [energy-drain]
    effects: [{ kind: levels, amount: 2d4, on: always, when: [vs:living] }]
  - name: Bolster the undead
    range: close
    sr: true
    intent: harm
    attack: ranged-touch
    only: [vs:undead]
    effects: [{ kind: temp, amount: 2d4 * 5, length: 1, unit: hour }]
