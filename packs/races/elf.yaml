name: Elf
type: race
slug: elf
icon: woman-elf-face
description: >-
  Slender, long-lived and sharp of sense: +2 Dexterity, −2 Constitution, low-light vision, and +2 on Listen, Search
  and Spot. Bonus languages: Draconic, Gnoll, Gnome, Goblin, Orc, Sylvan.
subtypes: [elf]
languages: Common, Elven
favoredClass: wizard
modifiers:
  - { stat: dex, value: 2, type: racial }
  - { stat: con, value: -2, type: racial }
  - { stat: skill.listen, value: 2, type: racial }
  - { stat: skill.search, value: 2, type: racial }
  - { stat: skill.spot, value: 2, type: racial }
  - { stat: sense.lowLight }
features:
  - slug: elven-mind
    name: Elven Mind
    description: Magic can't put you to sleep, and you have +2 on saves against enchantments.
    modifiers: [{ stat: immune.sleep }, { stat: save, value: 2, type: racial, when: [effect:enchantment] }]
  - slug: proficiencies
    name: Proficiencies
    description: Longsword, rapier, and all longbows and shortbows.
    modifiers:
      - { stat: proficient.longsword }
      - { stat: proficient.rapier }
      - { stat: proficient.longbow }
      - { stat: proficient.longbow-composite }
      - { stat: proficient.shortbow }
      - { stat: proficient.shortbow-composite }
  - slug: eye-for-doors
    name: Eye for Doors
    description: Passing within 5 ft of a secret or concealed door earns you a Search check to notice it.
