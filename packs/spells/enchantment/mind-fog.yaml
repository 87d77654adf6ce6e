name: Mind Fog
type: spell
slug: mind-fog
icon: dust-cloud
description: A thin, still mist gives a −10 competence penalty on Will saves and Wisdom checks, while a creature is in
  it and for 2d6 rounds after. One successful save protects for the whole spell. Moderate wind clears it in 4 rounds
  and strong wind in 1.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: Mist of 20-ft radius, 20 ft high
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 30, unit: minute }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    anyTime: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: will, value: -10, type: competence }
          - { stat: check.wis, value: -10, type: competence }
  - name: A victim leaves
    rides: sequel
    range: special
    targets: 99
    duration: { kind: timed, length: 2d6, unit: round }
    intent: harm
    effects:
      - { kind: remove, spells: [mind-fog] }
      - kind: lasting
        modifiers:
          - { stat: will, value: -10, type: competence }
          - { stat: check.wis, value: -10, type: competence }
