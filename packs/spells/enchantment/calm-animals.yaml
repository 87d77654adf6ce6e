name: Calm Animals
type: spell
slug: calm-animals
icon: paw-heart
description: Animals of Intelligence 1 or 2, with Hit Dice totaling up to 2d4 + your caster level, stay where they are
  and neither attack nor flee. Only dire animals and those trained to attack or guard get a save. They still defend
  themselves, and a threat frees the animal threatened.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { druid: 1, ranger: 1 }
domains: { animal: 1 }
components: [V, S]
aim: Animals of one kind, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    only: [vs:animal]
    targets: 8 + @cl
    hdBudget: 2d4 + @cl
