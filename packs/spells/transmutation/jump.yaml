name: Jump
type: spell
slug: jump
icon: jump-across
description: "The subject has an enhancement bonus on Jump checks: +10, or +20 from caster level 5 and +30 from 9."
school: transmutation
levels: { druid: 1, ranger: 1, sorcerer: 1, wizard: 1, assassin: 1 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: skill.jump, value: "10 * min((@cl + 3) / 4, 3)", type: enhancement }]
