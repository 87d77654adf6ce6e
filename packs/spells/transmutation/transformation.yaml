name: Transformation
type: spell
slug: transformation
icon: barbarian
description: You get a +4 enhancement bonus to Strength, Dexterity and Constitution, +4 natural armor, a +5 competence
  bonus on Fortitude saves, proficiency with simple and martial weapons, and a base attack bonus equal to your level.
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
    partial: true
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
