name: Symbol of Insanity
type: spell
slug: symbol-of-insanity
icon: brain-freeze
description: >-
  Once triggered, for 10 minutes per caster level, this rune leaves every creature within 60 ft permanently confused,
  as [insanity](slug:insanity) does.


  The rune must be in plain view, and can't be used as a weapon. It waits until a creature within 60 ft looks at,
  reads, touches or passes it, as you choose, subject to any name, alignment or observable condition you add;
  destroying its surface also sets it off. A creature saves once each time it comes within the area. You are immune,
  as are those who give your password or whom you attune (casting takes an hour for 3 to 10 of them, and a day for up
  to 25). A targeted _dispel magic_ removes it, but _erase_ doesn't. Only a rogue can find or disarm it, at DC 33.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
components: [V, S, M]
materialCost: 5000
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
    partial: true
    area: { shape: burst, size: 60 }
    again: true
    anyTime: true
    traits: [trap]
    effects:
      - kind: lasting
        conditions: [confused]
        modifiers: [{ stat: withstands, when: [power:break-enchantment] }]
        stays: true
