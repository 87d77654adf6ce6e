name: Phase Door
type: spell
slug: phase-door
icon: magic-gate
description: An unseen passage through wood, plaster or stone serves for one crossing per two caster levels. Only you
  can use it, and those who meet a condition you set (a name, identity, alignment or something observable); bringing a
  Medium or smaller companion spends two crossings. No light, sound or spell gets through, though ethereal travellers
  can follow. Dispelling it puts anyone inside out unharmed.
school: conjuration
subschool: creation
levels: { sorcerer: 7, wizard: 7 }
domains: { travel: 8 }
components: [V]
aim: An ethereal opening 5 ft by 8 ft, 10 ft deep + 5 ft per three levels
actions:
  - range: feet
    feet: 0
    duration: { kind: timed }
