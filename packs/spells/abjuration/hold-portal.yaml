name: Hold Portal
type: spell
slug: hold-portal
icon: closed-doors
description: A door, gate, window or shutter stays shut as though locked, and the DC to force it rises by 5. Knock or
  dispel magic releases it.
school: abjuration
levels: { sorcerer: 1, wizard: 1 }
components: [V]
aim: One portal of up to 20 sq. ft per level
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
