name: Cone of Cold
type: spell
slug: cone-of-cold
icon: ice-spell-cast
description: A freezing blast from your hand deals 1d6 cold damage per caster level (at most 15d6).
school: evocation
descriptors: [cold]
levels: { sorcerer: 5, wizard: 5 }
domains: { water: 6 }
components: [V, S, M/DF]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: cone, size: 60 }
    effects: [{ kind: damage, amount: "min(@cl, 15)d6", type: cold }]
