name: Wind Walk
type: spell
slug: wind-walk
icon: cloud-ring
description: The subjects turn to vapor as with [gaseous form](slug:gaseous-form), and fly at 10 feet (perfect) or
  ride a wind at up to 600 feet a round (poor). Each can change to solid or back in 5 rounds, and if dressed in white
  passes for cloud 80% of the time. You can dismiss the spell for each separately. In its last minute they sink 60
  feet a round.
school: transmutation
descriptors: [air]
levels: { cleric: 6, druid: 7 }
components: [V, S, DF]
aim: You and one creature touched per three levels
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    targets: 1 + @cl / 3
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: dr.magic, value: 10 }
          - { stat: immune.poison }
          - { stat: immune.critical }
          - { stat: speed.fly, value: 10 }
