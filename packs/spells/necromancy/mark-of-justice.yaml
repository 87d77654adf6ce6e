name: Mark of Justice
type: spell
slug: mark-of-justice
icon: scales
description: You inscribe a mark that won't wash off and name a deed. If the subject ever does it, it suffers as from
  [bestow curse](slug:bestow-curse). Triggered or not, the mark resists dispelling, and yields only to break
  enchantment, limited wish, miracle, wish, or remove curse at your caster level or higher.
school: necromancy
levels: { cleric: 5, paladin: 4 }
components: [V, S, DF]
aim: One willing or restrained creature touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    duration: { kind: permanent }
    intent: harm
    traits: [curse]
