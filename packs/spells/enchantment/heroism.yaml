name: Heroism
type: spell
slug: heroism
icon: laurels
description: Courage gives the subject a +2 morale bonus on attacks, saves and skill checks.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: 2, type: morale }
          - { stat: save, value: 2, type: morale }
          - { stat: skill, value: 2, type: morale }
