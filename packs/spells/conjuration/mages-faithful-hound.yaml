name: Mage's Faithful Hound
type: spell
slug: mages-faithful-hound
icon: hound
description: A hound that only you can see stays put and barks when a Small or larger creature, even an invisible or
  ethereal one, comes within 30 feet. From then on it lasts only 1 round per level. Once a round it bites an intruder
  within 5 feet at +10, plus the benefits of being invisible, for 2d6+3 piercing damage as a magic weapon. It can be
  dispelled but not attacked, and vanishes if you go over 100 feet away.
school: conjuration
subschool: creation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: A phantom watchdog
actions:
  - range: close
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    attack: melee
    attackBonus: 10
    again: true
    partial: true
    effects: [{ kind: damage, amount: 2d6 + 3, type: piercing }]
