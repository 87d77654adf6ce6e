name: Inflict Light Wounds
type: spell
slug: inflict-light-wounds
icon: bleeding-wound
description: Your touch deals 1d8 negative energy damage, +1 per caster level (at most +5). An undead creature is
  healed by that much instead.
school: necromancy
levels: { cleric: 1, blackguard: 1 }
domains: { destruction: 1 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "1d8 + min(@cl, 5)", type: negative }]
