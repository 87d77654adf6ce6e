name: Half-Elf
type: race
slug: half-elf
icon: elf-ear
description: >-
  At home among humans and elves alike: low-light vision, +1 on Listen, Search and Spot, and +2 on Diplomacy and
  Gather Information. Bonus languages: any that is not secret.
subtypes: [elf]
languages: Common, Elven
favoredClass: any
modifiers:
  - { stat: skill.listen, value: 1, type: racial }
  - { stat: skill.search, value: 1, type: racial }
  - { stat: skill.spot, value: 1, type: racial }
  - { stat: skill.diplomacy, value: 2, type: racial }
  - { stat: skill.gather-information, value: 2, type: racial }
  - { stat: sense.lowLight }
features:
  - slug: elven-mind
    name: Elven Mind
    description: Magic can't put you to sleep, and you have +2 on saves against enchantments.
    modifiers: [{ stat: immune.sleep }, { stat: save, value: 2, type: racial, when: [effect:enchantment] }]
  - slug: elven-blood
    name: Elven Blood
    description: Whatever depends on race treats you as an elf.
