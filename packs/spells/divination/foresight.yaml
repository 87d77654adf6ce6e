name: Foresight
type: spell
slug: foresight
icon: third-eye
description: You sense danger to the subject just before it comes. If the subject is you, nothing catches you
  flat-footed or by surprise, and your AC and Reflex saves are 2 higher (insight) whenever you keep your Dexterity
  bonus to AC. Another subject gets no bonus, and benefits only from the warnings you pass on.
school: divination
levels: { druid: 9, sorcerer: 9, wizard: 9 }
domains: { knowledge: 9 }
components: [V, S, M/DF]
aim: You or one creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    partial: true
    effects:
      - kind: lasting
        when: [vs:self]
        modifiers:
          - { stat: ac, value: 2, type: insight }
          - { stat: ref, value: 2, type: insight }
          - { stat: immune.flat-footed }
