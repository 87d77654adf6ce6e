name: Shield Other
type: spell
slug: shield-other
icon: linked-rings
description: The subject has +1 AC (deflection) and +1 on saves (resistance), and you take half of all hit point
  damage dealt to it. No other harm is shared. Parting by more than the spell's range ends it. You each wear a 50 gp
  platinum ring as the focus.
school: abjuration
levels: { cleric: 2, paladin: 2 }
domains: { protection: 2 }
components: [V, S, F]
aim: One creature
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 1, type: deflection }
          - { stat: save, value: 1, type: resistance }
