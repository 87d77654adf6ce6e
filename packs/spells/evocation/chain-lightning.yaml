name: Chain Lightning
type: spell
slug: chain-lightning
icon: chain-lightning
description: A bolt deals the first target 1d6 electricity damage per caster level (at most 20d6). It then forks to as
  many others as you like, up to one per caster level (at most 20), each struck once for half that roll. Every target
  has its own Reflex save to halve what it takes.
school: evocation
descriptors: [electricity]
levels: { sorcerer: 6, wizard: 6 }
domains: { air: 6 }
components: [V, S, F]
aim: One target, then one more per level within 30 ft of it
actions:
  - range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    targets: 1 + min(@cl, 20)
    forks: true
    effects: [{ kind: damage, amount: "min(@cl, 20)d6", type: electricity }]
