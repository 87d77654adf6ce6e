name: Repel Wood
type: spell
slug: repel-wood
icon: log
description: Along a line fixed at casting, wooden things are driven away at 40 ft a round to the end of the range,
  magic items too. They drag a bearer who doesn't let go (loosing a shield is a move action). Firmly fixed wood over 3
  inches thick stays put; anything thinner, such as a set spear, splinters.
school: transmutation
levels: { druid: 6 }
domains: { plant: 6 }
components: [V, S]
aim: 60-ft line
actions:
  - range: feet
    feet: 60
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    zone: true
    intent: harm
    area: { shape: line, size: 60 }
