name: Waves of Fatigue
type: spell
slug: waves-of-fatigue
icon: sleepy
description: Negative energy leaves every living creature in the cone fatigued, with no save. Those already fatigued get no worse.
school: necromancy
levels: { sorcerer: 5, wizard: 5 }
components: [V, S]
aim: 30-ft cone
actions:
  - range: feet
    feet: 30
    sr: true
    intent: harm
    area: { shape: cone, size: 30 }
    only: [vs:living, "!vs:fatigued"]
    effects: [{ kind: lasting, conditions: [fatigued] }]
