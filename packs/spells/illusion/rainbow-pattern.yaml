name: Rainbow Pattern
type: spell
slug: rainbow-pattern
icon: sparkles
description: Weaving colors fascinate up to 24 HD of creatures that can see, the weakest and then the nearest first.
  You can move the lights 30 ft a round as a free action and the victims follow, saving again if led into danger; one
  that loses all sight of them is freed. It lasts while you concentrate, then 1 round per caster level. A bard also
  needs a verbal component.
school: illusion
subschool: pattern
descriptors: [mind-affecting]
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [S, M, F]
aim: 20-ft-radius spread
actions:
  - name: Without concentrating
    range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { dismissible: true, kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    hdBudget: 24
    only: ["!vs:blinded"]
    effects: [{ kind: lasting, conditions: [fascinated] }]
  - name: Concentrating
    range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { dismissible: true, kind: concentration, lingers: "@cl" }
    intent: harm
    area: { shape: burst, size: 20 }
    hdBudget: 24
    only: ["!vs:blinded"]
    effects: [{ kind: lasting, conditions: [fascinated] }]
