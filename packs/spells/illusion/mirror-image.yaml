name: Mirror Image
type: spell
slug: mirror-image
icon: mirror-mirror
description: You are surrounded by 1d4 doubles, +1 per three caster levels (at most eight in all), that copy your
  every move. Roll at random to see whether an attack or targeted spell picks you or a double. A double has AC 10 +
  your size and Dexterity modifiers and vanishes when hit, but survives area spells. A foe that can't see you isn't
  fooled.
school: illusion
subschool: figment
levels: { bard: 2, sorcerer: 2, wizard: 2, adept: 2 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: absorb.images, value: 1d4 + @cl / 3, max: 8 }] }]
