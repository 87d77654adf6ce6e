name: Calm Emotions
type: spell
slug: calm-emotions
icon: peace-dove
description: Those affected can defend themselves but do nothing violent or destructive. Fear, confusion, rage,
  inspired courage and morale bonuses from spells are suspended, and resume afterward if they have time left. Any
  aggression against one of them, or damage to one, ends the spell for all.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, cleric: 2 }
domains: { law: 2 }
components: [V, S, DF]
aim: Creatures in a 20-ft-radius spread
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { dismissible: true, kind: concentration, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immune.fear }, { stat: immune.confused }] }]
