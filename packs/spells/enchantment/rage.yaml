name: Rage
type: spell
slug: rage
icon: enrage
description: The subjects get morale bonuses of +2 Strength, +2 Constitution and +1 Will, but −2 AC. Like raging
  barbarians they can't cast spells or do what takes patience, but they aren't tired afterwards. It lasts while you
  concentrate, then 1 round per caster level.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One willing living creature per three levels, all within 30 ft of each other
actions:
  - name: Without concentrating
    range: medium
    sr: true
    duration: { dismissible: true, kind: timed, length: "@cl", unit: round }
    intent: help
    only: [vs:living]
    targets: max(@cl / 3, 1)
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: 2, type: morale }
          - { stat: con, value: 2, type: morale }
          - { stat: will, value: 1, type: morale }
          - { stat: ac, value: -2 }
          - { stat: noCasting }
  - name: Concentrating
    range: medium
    sr: true
    duration: { dismissible: true, kind: concentration, lingers: "@cl" }
    intent: help
    only: [vs:living]
    targets: max(@cl / 3, 1)
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: 2, type: morale }
          - { stat: con, value: 2, type: morale }
          - { stat: will, value: 1, type: morale }
          - { stat: ac, value: -2 }
          - { stat: noCasting }
