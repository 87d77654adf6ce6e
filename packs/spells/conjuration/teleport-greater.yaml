name: Teleport, Greater
type: spell
slug: teleport-greater
icon: star-gate
description: You travel at once to anywhere on the same plane that you have seen or had reliably described, and never
  miss. If your information is poor or false, you reappear where you stood. You take up to your maximum load, and one
  willing Medium creature per three caster levels, all touching; each size above Medium counts double.
school: conjuration
subschool: teleportation
levels: { sorcerer: 7, wizard: 7 }
domains: { travel: 7 }
components: [V]
aim: You, and willing creatures and objects touched
actions:
  - range: touch
    intent: help
    targets: 1 + @cl / 3
