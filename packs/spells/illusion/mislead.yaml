name: Mislead
type: spell
slug: mislead
icon: two-shadows
description: You turn invisible for 1 round per level, even if you attack, as a double appears within range or exactly
  where you stood. It moves at your speed and talks and gestures as you direct, but can only pretend to fight or cast.
  It lasts while you concentrate and 3 rounds more, and those who interact with it get a Will save to disbelieve.
school: illusion
subschool: figment
levels: { bard: 5, sorcerer: 6, wizard: 6 }
domains: { luck: 6, trickery: 6 }
components: [S]
aim: You and one illusory double
actions:
  - range: close
    save: { type: will, result: disbelief, harmless: true }
    duration: { dismissible: true, kind: timed, length: "@cl", unit: round }
    intent: help
    only: [vs:self]
    partial: true
    effects: [{ kind: lasting, conditions: [invisible] }]
