name: Freedom of Movement
type: spell
slug: freedom-of-movement
icon: acrobatic
description: Magic that hampers movement, such as paralysis, slow, solid fog and web, has no hold on the subject. It
  always succeeds in resisting or escaping a grapple or pin. Underwater it moves and swings hand-held weapons as on
  land, but still needs air.
school: abjuration
levels: { bard: 4, cleric: 4, druid: 4, ranger: 4, assassin: 4, blackguard: 4 }
domains: { luck: 4 }
components: [V, S, M, DF]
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
        modifiers:
          - { stat: immune.binding }
          - { stat: immune.paralysis }
          - { stat: immune.paralyzed }
          - { stat: immune.entangled }
