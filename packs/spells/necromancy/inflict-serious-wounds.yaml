name: Inflict Serious Wounds
type: spell
slug: inflict-serious-wounds
icon: ragged-wound
description: Your touch deals 3d8 negative energy damage, +1 per caster level (at most +15). An undead creature is
  healed by that much instead.
school: necromancy
levels: { cleric: 3, blackguard: 3 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "3d8 + min(@cl, 15)", type: negative }]
