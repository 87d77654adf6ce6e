name: Magic Mouth
type: spell
slug: magic-mouth
icon: talk
description: When something you specify is seen or heard within 15 feet per caster level, a mouth appears and speaks
  up to 25 words of yours, over as long as 10 minutes. It judges by appearances, so disguises, illusions, stealth and
  magical darkness fool it. It can't cast spells or use command words.
school: illusion
subschool: glamer
levels: { bard: 1, sorcerer: 2, wizard: 2 }
components: [V, S, M]
materialCost: 10
aim: One creature or object
actions:
  - range: close
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: permanent }
