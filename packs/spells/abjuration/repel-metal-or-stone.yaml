name: Repel Metal or Stone
type: spell
slug: repel-metal-or-stone
icon: magnet-blast
description: Along a line fixed at casting, metal and stone are driven away at 40 ft a round to the end of the range,
  magic items too, dragging whoever wears or holds them. Loose things over 500 lb and fixed ones over 3 inches thick
  stay put; thinner fixed ones bend or snap.
school: abjuration
descriptors: [earth]
levels: { druid: 8 }
components: [V, S]
aim: 60-ft line
actions:
  - range: feet
    feet: 60
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
    intent: harm
    area: { shape: line, size: 60 }
