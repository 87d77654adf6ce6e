name: Hypnotic Pattern
type: spell
slug: hypnotic-pattern
icon: concentric-crescents
description: Weaving colors fascinate 2d4 + your caster level (at most +10) Hit Dice of sighted creatures, the weakest
  and then the nearest first. They last 2 rounds after you stop concentrating. Only a bard needs the verbal component.
school: illusion
subschool: pattern
descriptors: [mind-affecting]
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: 10-ft-radius spread
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: concentration, lingers: 2 }
    intent: harm
    area: { shape: burst, size: 10 }
    only: ["!vs:blinded"]
    hdBudget: 2d4 + min(@cl, 10)
    effects: [{ kind: lasting, conditions: [fascinated] }]
