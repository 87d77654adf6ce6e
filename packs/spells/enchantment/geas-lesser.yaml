name: Geas, Lesser
type: spell
slug: geas-lesser
icon: tied-scroll
description: A creature that understands you must perform or avoid something you name, short of certain death, until
  it is done; an open-ended order lasts a day per level. Each day it is kept from obeying gives −2 to every ability
  score (at most −8, and never below 1), lifted a day after it resumes. Break enchantment, remove curse, limited wish,
  miracle or wish ends it, but dispel magic doesn't.
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { bard: 3, sorcerer: 4, wizard: 4 }
components: [V]
aim: One living creature of up to 7 HD
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    intent: harm
    only: [vs:living]
    hdBudget: 7
    traits: [curse]
  - name: Kept from obeying
    rides: sequel
    intent: harm
    count: { name: Days in a row, max: 999 }
    duration: { kind: timed }
    traits: [curse]
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: "-2 * min(@amount, 4)" }
          - { stat: dex, value: "-2 * min(@amount, 4)" }
          - { stat: con, value: "-2 * min(@amount, 4)" }
          - { stat: int, value: "-2 * min(@amount, 4)" }
          - { stat: wis, value: "-2 * min(@amount, 4)" }
          - { stat: cha, value: "-2 * min(@amount, 4)" }
