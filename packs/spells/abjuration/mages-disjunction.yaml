name: Mage's Disjunction
type: spell
slug: mages-disjunction
icon: shatter
description: Every spell in the area ends, and each permanent magic item turns mundane unless it makes a Will save
  (its own or its bearer's, whichever is better). What you carry or touch is spared. An antimagic field shelters what
  is in it unless a d% roll comes to your caster level or less, which destroys the field; artifacts fall to the same
  roll. Destroying an artifact is 95% likely to draw a great power's notice, and ends your spellcasting forever unless
  you make a DC 25 Will save.
school: abjuration
levels: { sorcerer: 9, wizard: 9 }
domains: { magic: 9 }
components: [V]
aim: All magic in a 40-ft-radius burst
actions:
  - range: close
    save: { type: will, result: negates, object: true }
    intent: harm
    area: { shape: burst, size: 40 }
    partial: true
    effects: [{ kind: dispel, amount: 0, sure: true, on: always }]
    only: ["!vs:self"]
