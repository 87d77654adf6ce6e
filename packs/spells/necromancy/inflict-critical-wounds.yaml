name: Inflict Critical Wounds
type: spell
slug: inflict-critical-wounds
icon: bleeding-heart
description: Your touch deals 4d8 negative energy damage, +1 per caster level (at most +20). An undead creature is
  healed by that much instead.
school: necromancy
levels: { cleric: 4, blackguard: 4 }
domains: { destruction: 4 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: half }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: "4d8 + min(@cl, 20)", type: negative }]
