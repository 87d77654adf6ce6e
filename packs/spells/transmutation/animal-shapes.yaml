name: Animal Shapes
type: spell
slug: animal-shapes
icon: plants-and-animals
description: >-
  All the targets become one kind of animal that you pick, with no more Hit Dice than each has or than your caster
  level (at most 20). As with [polymorph](slug:polymorph), they take its physical scores, movement, natural armor and
  attacks, keep their minds, and regain 1 hit point per Hit Die. Each can end the spell for itself as a full-round
  action.
school: transmutation
levels: { druid: 8 }
domains: { animal: 7 }
components: [V, S, DF]
aim: One willing creature per level, all within 30 ft of each other
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    targets: "@cl"
    traits: [polymorph, restorative]
    partial: true
    effects:
      - { kind: heal, amount: 1, perHd: true }
      - kind: lasting
        modifiers: [{ stat: skill.disguise, value: 10, note: to pass as the new form }]
