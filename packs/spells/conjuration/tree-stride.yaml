name: Tree Stride
type: spell
slug: tree-stride
icon: forest
description: You enter a living tree at least as wide as you, sense the others of its kind in reach, and can pass to
  one as a full-round action, once per caster level. The reach is 3,000 ft for oak, ash and yew, 2,000 ft for elm and
  linden, 1,500 ft for other broadleaves, 1,000 ft for conifers and 500 ft for the rest. The spell ends when you step
  out, and puts you out when it ends. You die if the tree is felled or burned with you inside.
school: conjuration
subschool: teleportation
levels: { druid: 5, ranger: 4 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
  - name: The tree is destroyed
    rides: sequel
    range: personal
    intent: harm
    times: 1
    effects: [{ kind: kill }]
