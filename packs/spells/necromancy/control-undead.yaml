name: Control Undead
type: spell
slug: control-undead
icon: skull-staff
description: The undead obey your spoken orders in any language, and won't attack you even when you can't be heard.
  Afterward, intelligent ones remember what you did.
school: necromancy
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
aim: Up to 2 HD of undead per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    only: [vs:undead]
    targets: 2 * @cl
    hdBudget: 2 * @cl
