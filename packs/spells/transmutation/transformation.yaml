name: Transformation
type: spell
slug: transformation
icon: barbarian
description: Your Strength, Dexterity and Constitution each rise by 4 (enhancement), and you get +4 natural armor and
  +5 Fortitude (competence). You can use any simple or martial weapon, and your base attack matches your level.
  Meanwhile you can't cast spells, even from wands, staffs or scrolls. Casting it uses up a potion of _bull's
  strength_ (300 gp).
school: transmutation
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, M]
materialCost: 300
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: 4, type: enhancement }
          - { stat: dex, value: 4, type: enhancement }
          - { stat: con, value: 4, type: enhancement }
          - { stat: ac, value: 4, type: natural }
          - { stat: fort, value: 5, type: competence }
          - { stat: proficient.simple }
          - { stat: proficient.martial }
          - { stat: bab, value: "max(@level - @bab, 0)" }
          - { stat: noCasting }
