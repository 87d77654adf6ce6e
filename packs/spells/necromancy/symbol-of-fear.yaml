name: Symbol of Fear
type: spell
slug: symbol-of-fear
icon: screaming
description: >-
  Once triggered, for 10 minutes per caster level, this rune panics creatures within 60 ft for 1 round per level,
  nearest first, until it has affected 150 current hit points' worth. Each use of its button counts from 150 again, so
  keep the running total yourself.


  The rune must be in plain view, and can't be used as a weapon. It waits until a creature within 60 ft looks at,
  reads, touches or passes it, as you choose, subject to any name, alignment or observable condition you add;
  destroying its surface also sets it off. A creature saves once each time it comes within the area. You are immune,
  as are those who give your password or whom you attune (casting takes an hour for 3 to 10 of them, and a day for up
  to 25). A targeted _dispel magic_ removes it, but _erase_ doesn't. Only a rogue can find or disarm it, at DC 31.
school: necromancy
descriptors: [fear, mind-affecting]
levels: { cleric: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M]
materialCost: 1000
aim: One rune, reaching 60 ft
actions:
  - time: minute
    timeCount: 10
    range: special
    save: { type: will, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    only: ["!vs:self"]
    again: true
    traits: [trap]
    partial: true
    hpBudget: 150
    effects:
      - kind: lasting
        conditions: [panicked]
        length: "@cl"
        unit: round
        stays: true
    targets: 99
