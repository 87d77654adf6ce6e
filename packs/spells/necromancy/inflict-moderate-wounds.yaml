name: Inflict Moderate Wounds
type: spell
slug: inflict-moderate-wounds
icon: open-wound
description: Your touch deals 2d8 negative energy damage, +1 per caster level (at most +10). An undead creature is
  healed by that much instead.
school: necromancy
levels: { cleric: 2, blackguard: 2 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "2d8 + min(@cl, 10)", type: negative }]
