name: Control Winds
type: spell
slug: control-winds
icon: whirlwind
description: >-
  You make the wind blow outward, inward, in a circle or straight across, and may leave a calm eye up to 80
  ft wide. Per three caster levels you shift its force one step along strong (21 mph), severe (31), windstorm (51),
  hurricane (75) and tornado (175). On each of your turns, creatures in it make a Fortitude save or suffer that wind's
  effects. Changing it takes concentration. Fliers count as one size smaller, and are thrown back instead of falling.


  | Wind | Ranged attacks | Listen | Blown away | Knocked down | Checked |

  | --- | --- | --- | --- | --- | --- |

  | Strong | −2 | −2 | | Up to Tiny | |

  | Severe | −4 | −4 | Up to Tiny | Small | Medium |

  | Windstorm | Impossible | −8 | Up to Small | Medium | Large, Huge |

  | Hurricane | Impossible | Impossible | Up to Medium | Large | Huge |

  | Tornado | Impossible | Impossible | Up to Large | Huge | Anything bigger |


  One blown away rolls 1d4 × 10 ft for 1d4 nonlethal damage per 10 ft, or in flight goes 2d6 × 10 ft for 2d6. A
  tornado draws it in instead, and the funnel holds it for 1d10 rounds at 6d6 damage a round.
school: transmutation
descriptors: [air]
levels: { druid: 5 }
domains: { air: 5 }
components: [V, S]
aim: Cylinder of 40-ft radius per level, 40 ft high
actions:
  - range: feet
    feet: 40 * @cl
    save: { type: fort, result: negates, object: true }
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    zone: true
  - name: A round of strong wind
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: fort, result: negates, object: true }
    partial: true
    effects:
      - kind: lasting
        on: always
        length: 1
        unit: round
        modifiers: [{ stat: attack, value: -2, when: [ranged] }, { stat: skill.listen, value: -2 }]
      - { kind: lasting, conditions: [prone], when: [vs:fine|vs:diminutive|vs:tiny, "!vs:incorporeal"] }
  - name: A round of severe wind
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: fort, result: negates, object: true }
    partial: true
    effects:
      - kind: lasting
        on: always
        length: 1
        unit: round
        modifiers: [{ stat: attack, value: -4, when: [ranged] }, { stat: skill.listen, value: -4 }]
      - { kind: lasting, conditions: [prone], when: [vs:fine|vs:diminutive|vs:tiny|vs:small, "!vs:incorporeal"] }
      - { kind: lasting, conditions: [checked], length: 1, unit: round, when: [vs:medium, "!vs:incorporeal"] }
  - name: A round of windstorm
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: fort, result: negates, object: true }
    partial: true
    effects:
      - kind: lasting
        on: always
        length: 1
        unit: round
        modifiers: [{ stat: skill.listen, value: -8 }]
      - {
          kind: lasting,
          conditions: [prone],
          when: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium, "!vs:incorporeal"],
        }
      - { kind: lasting, conditions: [checked], length: 1, unit: round, when: [vs:large|vs:huge, "!vs:incorporeal"] }
  - name: A round of hurricane
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: fort, result: negates, object: true }
    partial: true
    effects:
      - {
          kind: lasting,
          conditions: [prone],
          when: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large, "!vs:incorporeal"],
        }
      - { kind: lasting, conditions: [checked], length: 1, unit: round, when: [vs:huge, "!vs:incorporeal"] }
  - name: A round of tornado
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: fort, result: negates, object: true }
    partial: true
    effects:
      - {
          kind: lasting,
          conditions: [prone],
          when: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large|vs:huge, "!vs:incorporeal"],
        }
      - {
          kind: lasting,
          conditions: [checked],
          length: 1,
          unit: round,
          when: [vs:gargantuan|vs:colossal, "!vs:incorporeal"],
        }
  - name: Rolled along the ground
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:incorporeal"]
    count: { name: Tens of feet, max: 4 }
    effects: [{ kind: damage, amount: (@amount)d4, nonlethal: true }]
  - name: Blown back in flight
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:incorporeal"]
    effects: [{ kind: damage, amount: 2d6, nonlethal: true }]
  - name: A round in the funnel
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:incorporeal"]
    effects: [{ kind: damage, amount: 6d6 }]
