name: Binding
type: spell
slug: binding
icon: crossed-chains
description: >-
  You imprison a creature, which gets a save only if its Hit Dice are at least half your caster level. Up to six
  assistants raise that level: by 1 for casting *suggestion*, or by a third of their own level for a fitting
  *dominate* spell. Setting a condition for release adds 2 to the DC.


  - **Chaining** (a year per level): it is held in place, and [antipathy](slug:antipathy) repels all but you.

  - **Slumber** (a year per level, DC −1): it sleeps without hunger or aging.

  - **Bound slumber** (a month per level, DC −2): both of these.

  - **Hedged prison** (permanent, DC −3): it can't leave a chosen area.

  - **Metamorphosis** (permanent, DC −4): it is an ageless, powerless vapor with a face, kept in a jar, aware and able
  to speak.

  - **Minimus containment** (permanent, DC −4): it is shrunk to an inch and kept, ageless, in a gem or jar.


  Prolonging a timed binding with another allows a save when the first runs out. Dispelling and banishing fail, but
  antimagic and disjunction work. It uses up 500 gp of props, and 500 gp of opals per Hit Die of the target.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M]
materialCost: 500
aim: One living creature
actions:
  - name: Chaining
    time: minute
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { dismissible: true, kind: timed, length: 365 * @cl, unit: day }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - { kind: lasting, modifiers: [{ stat: immobile }], minHd: (@cl + 1) / 2 }
      - { kind: lasting, modifiers: [{ stat: immobile }], maxHd: (@cl - 1) / 2, on: always }
  - name: Slumber
    time: minute
    range: close
    save: { type: will, result: negates, dc: "@dc - 1" }
    sr: true
    duration: { dismissible: true, kind: timed, length: 365 * @cl, unit: day }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - { kind: lasting, conditions: [unconscious], minHd: (@cl + 1) / 2 }
      - { kind: lasting, conditions: [unconscious], maxHd: (@cl - 1) / 2, on: always }
  - name: Bound slumber
    time: minute
    range: close
    save: { type: will, result: negates, dc: "@dc - 2" }
    sr: true
    duration: { dismissible: true, kind: timed, length: 30 * @cl, unit: day }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - { kind: lasting, conditions: [unconscious], minHd: (@cl + 1) / 2 }
      - { kind: lasting, conditions: [unconscious], maxHd: (@cl - 1) / 2, on: always }
  - name: Hedged prison
    time: minute
    range: close
    save: { type: will, result: negates, dc: "@dc - 3" }
    sr: true
    duration: { dismissible: true, kind: permanent }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
  - name: Metamorphosis
    time: minute
    range: close
    save: { type: will, result: negates, dc: "@dc - 4" }
    sr: true
    duration: { dismissible: true, kind: permanent }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
  - name: Minimus containment
    time: minute
    range: close
    save: { type: will, result: negates, dc: "@dc - 4" }
    sr: true
    duration: { dismissible: true, kind: permanent }
    intent: harm
    only: [vs:living]
    count: { name: Target's Hit Dice, max: 100 }
    materialCost: 500 + 500 * @amount
    partial: true
    effects:
      - kind: lasting
        minHd: (@cl + 1) / 2
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
      - kind: lasting
        maxHd: (@cl - 1) / 2
        on: always
        modifiers:
          - { stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater|power:break-enchantment] }
