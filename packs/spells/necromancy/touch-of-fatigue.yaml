name: Touch of Fatigue
type: spell
slug: touch-of-fatigue
icon: despair
description: Your melee touch leaves the target fatigued until the spell ends. It does nothing to a creature that is
  fatigued already.
school: necromancy
levels: { sorcerer: 0, wizard: 0, adept: 0 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    attack: melee-touch
    only: ["!vs:fatigued"]
    effects: [{ kind: lasting, conditions: [fatigued] }]
