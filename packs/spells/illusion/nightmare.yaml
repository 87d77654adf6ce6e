name: Nightmare
type: spell
slug: nightmare
icon: evil-moon
description: A sleeper you name takes 1d10 damage from a dreadful dream, wakes fatigued, and can't regain arcane
  spells for 24 hours. Its save is at +10 if you know nothing of it (you then need a link), +5 if you have only heard
  of it, and −5 if you know it well; a likeness gives −2, a belonging −4 and a piece of its body −10. If it is awake,
  you can wait in a trance, senseless and failing all saves. Dispel evil on the target during casting stuns you for 10
  minutes per level of its caster. Elves and others that don't sleep or dream are immune.
school: illusion
subschool: phantasm
descriptors: [mind-affecting, evil]
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: One living creature
actions:
  - time: minute
    timeCount: 10
    range: unlimited
    save: { type: will, result: negates }
    sr: true
    intent: harm
    only: [vs:living, "!vs:elf"]
    partial: true
    effects:
      - { kind: damage, amount: 1d10 }
      - { kind: lasting, conditions: [fatigued], length: 24, unit: hour }
