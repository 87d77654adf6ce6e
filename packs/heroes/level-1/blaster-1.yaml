name: Ysolde, Blaster 1
type: character
slug: blaster-1
icon: fire-spell-cast
description: She found her magic the night the barn burned. Her spells are instantaneous, so their tokens are Used and
  soon recovered.
appearance: A tall woman with singed cuffs and a faint smell of smoke about her.
alignment: cn
languages: Common
xp: 0
money: { gp: 25 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 13 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 15 }
skills:
  concentration: { points: { sorcerer: 4 } }
  spellcraft: { points: { sorcerer: 4 } }
  knowledge-arcana: { points: { sorcerer: 4 } }
items:
  - human
  - { slug: sorcerer, levels: 1, first: true }
  - quick-recovery
  - { slug: spell-focus, choice: evocation }
  - ray-of-frost
  - acid-splash
  - detect-magic
  - light
  - read-magic
  - magic-missile
  - burning-hands
  - mage-armor
  - dagger
  - crossbow-light
  - bolts-crossbow
  - spell-component-pouch
  - backpack
  - bedroll
  - waterskin
  - { slug: trail-rations, quantity: 3 }
history:
  - class: sorcerer
    gained:
      - { slug: quick-recovery, slot: feat }
      - { slug: spell-focus, choice: evocation, slot: feat }
      - { slug: ray-of-frost }
      - { slug: acid-splash }
      - { slug: detect-magic }
      - { slug: light }
      - { slug: read-magic }
      - { slug: magic-missile }
      - { slug: burning-hands }
      - { slug: mage-armor }
    skills: { concentration: 4, spellcraft: 4, knowledge-arcana: 4 }
