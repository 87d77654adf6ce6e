name: Disrupting Weapon
type: spell
slug: disrupting-weapon
icon: relic-blade
description: An undead creature struck by the weapon is destroyed unless it makes a Will save or its Hit Dice exceed
  your caster level. Spell resistance is no protection.
school: transmutation
levels: { cleric: 5 }
components: [V, S]
aim: One melee weapon touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
  - rides: hit
    when: [melee, main-weapon]
    only: [vs:undead]
    save: { type: will, result: negates }
    effects: [{ kind: kill, maxHd: "@cl" }]
