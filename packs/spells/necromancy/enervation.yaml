name: Enervation
type: spell
slug: enervation
icon: sinusoidal-beam
description: A black ray, aimed as a ranged touch attack, gives a living creature 1d4 negative levels, which add to
  any it has and kill it if they reach its Hit Dice. They fade after an hour per caster level (at most 15) and never
  become permanent. An undead creature instead gains 1d4 × 5 temporary hit points for an hour.
school: necromancy
levels: { sorcerer: 4, wizard: 4 }
components: [V, S]
aim: One ray
actions:
  - name: Drain the living
    range: close
    sr: true
    intent: harm
    attack: ranged-touch
    traits: [energy-drain]
    effects:
      - kind: lasting
        modifiers: [{ stat: negativeLevels, value: 1d4 }]
        length: min(@cl, 15)
        unit: hour
        when: [vs:living]
  - name: Bolster the undead
    range: close
    sr: true
    intent: harm
    attack: ranged-touch
    only: [vs:undead]
    effects: [{ kind: temp, amount: 1d4 * 5, length: 1, unit: hour }]
