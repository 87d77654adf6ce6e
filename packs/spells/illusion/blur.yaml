name: Blur
type: spell
slug: blur
icon: beams-aura
description: A wavering outline gives the target concealment, so attacks miss it 20% of the time. [True
  seeing](slug:true-seeing) defeats this and *see invisibility* doesn't. It means nothing to attackers who can't see
  the target anyway.
school: illusion
subschool: glamer
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 20 }] }]
