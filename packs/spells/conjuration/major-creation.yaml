name: Major Creation
type: spell
slug: major-creation
icon: stone-crafting
description: You make an object of dead plant matter or of any mineral but cold iron; anything intricate takes a skill
  check. Per caster level it lasts 2 hours if vegetable, 1 hour if stone, crystal or base metal, 20 minutes if
  precious metal, 10 minutes if gems, or 1 round if adamantine, alchemical silver or mithral. A spell that uses it as
  a material component fails.
school: conjuration
subschool: creation
levels: { sorcerer: 5, wizard: 5, adept: 5 }
components: [V, S, M]
aim: A nonmagical object of up to 1 cu. ft per level
actions:
  - name: Plant matter
    time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour }
  - name: Stone, crystal or base metal
    time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: "@cl", unit: hour }
  - name: Precious metal
    time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 20 * @cl, unit: minute }
  - name: Gems
    time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 10 * @cl, unit: minute }
  - name: Rare metal
    time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: "@cl", unit: round }
