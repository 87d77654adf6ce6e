name: Hide from Undead
type: spell
slug: hide-from-undead
icon: hidden
description: No sense that the undead have reveals the subjects. An intelligent undead creature gets one Will save to
  notice them, and may still search if it suspects. If any subject touches, turns or commands undead, or attacks
  anything, all lose the spell.
school: abjuration
levels: { cleric: 1 }
components: [V, S, DF]
aim: One creature touched per level
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    targets: "@cl"
