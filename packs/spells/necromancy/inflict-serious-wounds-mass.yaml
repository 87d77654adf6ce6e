name: Inflict Serious Wounds, Mass
type: spell
slug: inflict-serious-wounds-mass
icon: blood
description: Each target takes 3d8 negative energy damage, +1 per caster level (at most +35). Undead are healed by
  that much instead.
school: necromancy
levels: { cleric: 7 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: half }
    sr: true
    intent: harm
    targets: "@cl"
    effects: [{ kind: damage, amount: "3d8 + min(@cl, 35)", type: negative }]
