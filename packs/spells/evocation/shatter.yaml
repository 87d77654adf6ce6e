name: Shatter
type: spell
slug: shatter
icon: shattered-glass
description: A ringing note does one of three things. It smashes all nonmagical glass, crystal and pottery in the area
  weighing up to 1 lb per caster level; breaks one solid nonmagical object of up to 10 lb per level; or deals a
  crystalline creature 1d6 sonic damage per level (at most 10d6, Fortitude half).
school: evocation
descriptors: [sonic]
levels: { bard: 2, cleric: 2, sorcerer: 2, wizard: 2, blackguard: 2 }
domains: { chaos: 2, destruction: 2 }
components: [V, S, M/DF]
aim: 5-ft-radius spread, one solid object or one crystalline creature
actions:
  - name: One object
    range: close
    save: { type: will, result: negates, object: true }
    sr: true
    intent: harm
  - name: Brittle objects
    range: close
    save: { type: will, result: negates, object: true }
    sr: true
    intent: harm
    area: { shape: burst, size: 5 }
  - name: Crystalline creature
    range: close
    save: { type: fort, result: half, object: true }
    sr: true
    intent: harm
    effects: [{ kind: damage, amount: "min(@cl, 10)d6", type: sonic }]
