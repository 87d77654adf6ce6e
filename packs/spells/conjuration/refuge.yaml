name: Refuge
type: spell
slug: refuge
icon: house
description: You give someone a prepared object and a command word. Breaking it while speaking the word, a standard
  action, carries that creature, up to a heavy load and a familiar touching it to your home, from anywhere on the
  plane. You may instead cast it so that breaking it brings you, willing or not, to within 10 ft of the holder.
school: conjuration
subschool: teleportation
levels: { cleric: 7, sorcerer: 9, wizard: 9 }
components: [V, S, M]
materialCost: 1500
aim: One object touched
actions:
  - range: touch
    duration: { kind: permanent }
