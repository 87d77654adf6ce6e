name: Symbol of Weakness
type: spell
slug: symbol-of-weakness
icon: back-pain
description: >-
  Once triggered, for 10 minutes per caster level, this rune deals 3d6 Strength damage to every creature within 60 ft.


  The rune must be in plain view, and can't be used as a weapon. It waits until a creature within 60 ft looks at,
  reads, touches or passes it, as you choose, subject to any name, alignment or observable condition you add;
  destroying its surface also sets it off. A creature saves once each time it comes within the area. You are immune,
  as are those who give your password or whom you attune (casting takes an hour for 3 to 10 of them, and a day for up
  to 25). A targeted _dispel magic_ removes it, but _erase_ doesn't. Only a rogue can find or disarm it, at DC 32.
school: necromancy
levels: { cleric: 7, sorcerer: 7, wizard: 7 }
components: [V, S, M]
materialCost: 5000
aim: One rune, reaching 60 ft
actions:
  - time: minute
    timeCount: 10
    range: special
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    only: ["!vs:self"]
    partial: true
    area: { shape: burst, size: 60 }
    again: true
    anyTime: true
    traits: [trap]
    effects: [{ kind: ability, ability: str, amount: 3d6 }]
