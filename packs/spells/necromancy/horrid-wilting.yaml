name: Horrid Wilting
type: spell
slug: horrid-wilting
icon: dead-wood
description: The targets' bodies dry out, for 1d6 damage per caster level (at most 20d6). Plant creatures and water
  elementals take d8s instead.
school: necromancy
levels: { sorcerer: 8, wizard: 8 }
domains: { water: 8 }
components: [V, S, M/DF]
aim: Any number of living creatures, all within 60 ft of each other
actions:
  - range: long
    save: { type: fort, result: half }
    sr: true
    intent: harm
    targets: 99
    only: [vs:living]
    effects:
      - kind: damage
        amount: min(@cl, 20)d6
        when: ["!vs:plant", "!vs:elemental|!vs:water"]
      - kind: damage
        amount: min(@cl, 20)d8
        when: [vs:plant|vs:elemental, vs:plant|vs:water]
