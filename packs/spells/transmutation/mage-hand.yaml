name: Mage Hand
type: spell
slug: mage-hand
icon: glowing-hands
description: You lift the object from afar and shift it up to 15 feet with each move action. The spell ends if it gets
  out of range.
school: transmutation
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S]
aim: One unattended, nonmagical object of up to 5 lb
actions:
  - range: close
    duration: { kind: concentration }
