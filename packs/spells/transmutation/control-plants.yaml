name: Control Plants
type: spell
slug: control-plants
icon: thorny-vine
description: The plants obey your spoken orders in any language, except self-destructive ones. They won't attack you
  even when you can't be heard.
school: transmutation
levels: { druid: 8 }
domains: { plant: 8 }
components: [V, S, DF]
aim: Up to 2 HD of plant creatures per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    only: [vs:plant]
    targets: 2 * @cl
    hdBudget: 2 * @cl
