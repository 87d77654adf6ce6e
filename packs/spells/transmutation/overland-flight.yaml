name: Overland Flight
type: spell
slug: overland-flight
icon: liberty-wing
description: You fly at 40 feet with average maneuverability, or 30 feet with medium or heavy armor or load. You can
  hustle without harm, covering 64 miles in 8 hours (48 at the slower speed), though a forced march still tells. If
  the spell ends in midair, you sink 60 feet a round for 1d6 rounds, then fall.
school: transmutation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - stat: speed.fly
            value: 40
            when: ["!self:medium-armor", "!self:heavy-armor", "!self:encumbered"]
          - { stat: speed.fly, value: 30 }
