name: Inflict Critical Wounds, Mass
type: spell
slug: inflict-critical-wounds-mass
icon: death-zone
description: Each target takes 4d8 negative energy damage, +1 per caster level (at most +40). Undead are healed by
  that much instead.
school: necromancy
levels: { cleric: 8 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half }
    sr: true
    intent: harm
    targets: "@cl"
    effects: [{ kind: damage, amount: "4d8 + min(@cl, 40)", type: negative }]
