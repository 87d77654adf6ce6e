name: Freezing Sphere
type: spell
slug: freezing-sphere
icon: frozen-orb
description: A globe bursts for 1d6 cold damage per caster level (at most 15d6), or d8s against water elementals. On
  water it instead makes 100 square feet of 6-inch ice per level (at most 1,500) for 1 round per level; swimmers
  caught in it need a full round and a DC 25 Strength or Escape Artist check to get out. You may hold the globe for up
  to 1 round per level and throw it as a standard action; held longer, it bursts on you with no save.
school: evocation
descriptors: [cold]
levels: { sorcerer: 6, wizard: 6 }
components: [V, S, F]
aim: 10-ft-radius burst
actions:
  - name: Burst
    range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 10 }
    effects:
      - kind: damage
        amount: min(@cl, 15)d6
        type: cold
        when: ["!vs:elemental|!vs:water"]
      - kind: damage
        amount: min(@cl, 15)d8
        type: cold
        when: [vs:elemental, vs:water]
  - name: Freeze water
    range: long
    save: { type: ref, result: half }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
