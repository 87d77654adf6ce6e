name: Guidance
type: spell
slug: guidance
icon: compass
description: The subject has a +1 competence bonus to spend on one attack roll, save or skill check, declared before rolling.
school: divination
levels: { cleric: 0, druid: 0, adept: 0 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 1, unit: minute }
    intent: help
    effects:
      - kind: lasting
        until: used
        modifiers:
          - { stat: attack, value: 1, type: competence, note: spend the guidance }
          - { stat: save, value: 1, type: competence, note: spend the guidance }
          - { stat: skill, value: 1, type: competence, note: spend the guidance }
