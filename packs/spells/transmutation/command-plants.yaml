name: Command Plants
type: spell
slug: command-plants
icon: vine-flower
description: The plants understand you, are friendly and won't attack you. An order they wouldn't normally follow
  takes an opposed Charisma check, with no retry, and they refuse anything plainly self-destructive.
school: transmutation
levels: { druid: 4, ranger: 3 }
domains: { plant: 4 }
components: [V]
aim: Up to 2 HD of plant creatures per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
    only: [vs:plant]
    targets: 2 * @cl
    hdBudget: 2 * @cl
