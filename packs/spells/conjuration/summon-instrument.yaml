name: Summon Instrument
type: spell
slug: summon-instrument
icon: lyre
description: An ordinary instrument of your choice, small enough to hold in two hands, appears in your grasp or at
  your feet. It plays for nobody else.
school: conjuration
subschool: summoning
levels: { bard: 0 }
components: [V, S]
aim: One handheld instrument
actions:
  - time: round
    range: feet
    feet: 0
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
