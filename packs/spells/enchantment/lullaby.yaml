name: Lullaby
type: spell
slug: lullaby
icon: night-sleep
description: Drowsy listeners have −5 on Listen and Spot checks and −2 on Will saves against sleep. It lasts 1 round
  per level after you stop concentrating.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 0 }
components: [V, S]
aim: Living creatures in a 10-ft-radius burst
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: concentration, dismissible: true, lingers: "@cl" }
    intent: harm
    area: { shape: burst, size: 10 }
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers:
          - { stat: skill.listen, value: -5 }
          - { stat: skill.spot, value: -5 }
          - { stat: will, value: -2, when: [effect:sleep] }
