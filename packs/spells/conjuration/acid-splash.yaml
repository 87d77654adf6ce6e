name: Acid Splash
type: spell
slug: acid-splash
icon: acid-blob
description: You flick a blob of acid as a ranged touch attack, for 1d3 acid damage.
school: conjuration
subschool: creation
descriptors: [acid]
levels: { sorcerer: 0, wizard: 0 }
components: [V, S]
aim: One missile of acid
actions:
  - range: close
    intent: harm
    attack: ranged-touch
    effects: [{ kind: damage, amount: 1d3, type: acid }]
