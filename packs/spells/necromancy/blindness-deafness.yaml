name: Blindness/Deafness
type: spell
slug: blindness-deafness
icon: bleeding-eye
description: You take away the target's sight or its hearing.
school: necromancy
levels: { bard: 2, cleric: 3, sorcerer: 2, wizard: 2 }
components: [V]
aim: One living creature
actions:
  - range: medium
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: permanent, dismissible: true }
    intent: harm
    only: [vs:living]
    choice: { id: mode, options: [blindness, deafness] }
    effects:
      - { kind: lasting, conditions: [blinded], when: [choice:blindness] }
      - { kind: lasting, conditions: [deafened], when: [choice:deafness] }
