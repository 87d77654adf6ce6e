name: Death Knell
type: spell
slug: death-knell
icon: death-skull
description: A creature at −1 hit points or fewer dies unless it saves. Its death gives you 1d8 temporary hit points,
  +2 Strength and +1 caster level, though no new spells. These last 10 minutes per Hit Die of the victim.
school: necromancy
descriptors: [death, evil]
levels: { cleric: 2, blackguard: 2 }
domains: { death: 2 }
components: [V, S]
aim: One living creature touched
actions:
  - range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 10 * @amount, unit: minute }
    intent: harm
    attack: melee-touch
    only: [vs:living]
    count: { name: Victim's Hit Dice, max: 100 }
    effects:
      - { kind: kill, on: fail, maxHp: -1 }
      - { kind: temp, amount: 1d8, to: caster, on: fail, maxHp: -1 }
      - kind: lasting
        modifiers: [{ stat: str, value: 2 }, { stat: cl, value: 1 }]
        to: caster
        on: fail
        maxHp: -1
