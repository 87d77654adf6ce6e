name: Find Traps
type: spell
slug: find-traps
icon: wolf-trap
description: You can Search for traps as if you were a rogue, with an insight bonus of half your caster level (at most
  +10). It is no help in disarming them.
school: divination
levels: { cleric: 2 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - stat: skill.search
            value: min(@cl / 2, 10)
            type: insight
            note: to find traps
