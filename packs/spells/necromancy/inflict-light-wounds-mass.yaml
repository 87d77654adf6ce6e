name: Inflict Light Wounds, Mass
type: spell
slug: inflict-light-wounds-mass
icon: scar-wound
description: Each target takes 1d8 negative energy damage, +1 per caster level (at most +25). Undead are healed by
  that much instead.
school: necromancy
levels: { cleric: 5 }
domains: { destruction: 5 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half }
    sr: true
    intent: harm
    targets: "@cl"
    effects: [{ kind: damage, amount: "1d8 + min(@cl, 25)", type: negative }]
