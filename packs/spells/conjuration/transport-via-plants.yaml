name: Transport via Plants
type: spell
slug: transport-via-plants
icon: tree-door
description: "You step into a living ordinary plant, Medium or larger, and out of another of its kind at any distance:
  one you name, or the nearest to where you want to be. If the one you name is dead, the spell fails. You take up to
  your maximum load, and one willing Medium creature per three caster levels, all touching; each size above Medium
  counts double. Destroying a plant while you are in it kills you all."
school: conjuration
subschool: teleportation
levels: { druid: 6 }
components: [V, S]
aim: You, and willing creatures and objects touched
actions:
  - range: unlimited
    duration: { kind: timed, length: 1, unit: round }
    intent: help
    targets: 1 + @cl / 3
  - name: The plant is destroyed
    rides: sequel
    intent: harm
    times: 1
    effects: [{ kind: kill }]
