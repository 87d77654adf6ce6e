name: Inflict Moderate Wounds, Mass
type: spell
slug: inflict-moderate-wounds-mass
icon: triple-scratches
description: Each target takes 2d8 negative energy damage, +1 per caster level (at most +30). Undead are healed by
  that much instead.
school: necromancy
levels: { cleric: 6 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half }
    sr: true
    intent: harm
    targets: "@cl"
    effects: [{ kind: damage, amount: "2d8 + min(@cl, 30)", type: negative }]
