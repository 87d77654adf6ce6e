name: Moment of Prescience
type: spell
slug: moment-of-prescience
icon: all-seeing-eye
description: Once, without an action and before the roll, you can add an insight bonus of your caster level (at most
  +25) to an attack roll, a save, an opposed ability or skill check, or your AC against one attack, even when
  flat-footed. That ends the spell. You can have only one at a time.
school: divination
levels: { sorcerer: 8, wizard: 8 }
domains: { luck: 8 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects:
      - kind: lasting
        until: used
        modifiers:
          - stat: attack
            value: min(@cl, 25)
            type: insight
            note: spend the moment of prescience
          - stat: save
            value: min(@cl, 25)
            type: insight
            note: spend the moment of prescience
          - stat: ac
            value: min(@cl, 25)
            type: insight
            note: spend the moment of prescience
          - stat: skill
            value: min(@cl, 25)
            type: insight
            note: spend it on an opposed check
          - stat: check
            value: min(@cl, 25)
            type: insight
            note: spend it on an opposed check
