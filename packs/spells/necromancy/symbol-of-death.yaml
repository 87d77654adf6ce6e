name: Symbol of Death
type: spell
slug: symbol-of-death
icon: skull-crossed-bones
description: >-
  Once triggered, for 10 minutes per caster level, this rune kills creatures within 60 ft, nearest first, until it has
  claimed 150 current hit points' worth; it skips any with more than remain. Each use of its button counts from 150
  again, so keep the running total yourself.


  The rune must be in plain view, and can't be used as a weapon. It waits until a creature within 60 ft looks at,
  reads, touches or passes it, as you choose, subject to any name, alignment or observable condition you add;
  destroying its surface also sets it off. A creature saves once each time it comes within the area. You are immune,
  as are those who give your password or whom you attune (casting takes an hour for 3 to 10 of them, and a day for up
  to 25). A targeted _dispel magic_ removes it, but _erase_ doesn't. Only a rogue can find or disarm it, at DC 33.
school: necromancy
descriptors: [death]
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
components: [V, S, M]
materialCost: 10000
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
    again: true
    traits: [trap]
    partial: true
    hpBudget: 150
    effects: [{ kind: kill }]
    targets: 99
