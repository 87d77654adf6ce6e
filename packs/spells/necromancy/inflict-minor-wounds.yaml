name: Inflict Minor Wounds
type: spell
slug: inflict-minor-wounds
icon: cut-palm
description: Your touch deals 1 point of negative energy damage, or heals an undead creature by 1.
school: necromancy
levels: { cleric: 0 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates }
    sr: true
    intent: harm
    attack: melee-touch
    effects: [{ kind: damage, amount: 1, type: negative }]
