name: Heroism, Greater
type: spell
slug: heroism-greater
icon: laurel-crown
description: The subject is immune to fear and has a +4 morale bonus on attacks, saves and skill checks. It also gains
  as many temporary hit points as your caster level (at most 20).
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 5, sorcerer: 6, wizard: 6 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: 4, type: morale }
          - { stat: save, value: 4, type: morale }
          - { stat: skill, value: 4, type: morale }
          - { stat: immune.fear }
      - { kind: temp, amount: "min(@cl, 20)" }
