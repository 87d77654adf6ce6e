name: Ysolde, Blaster 4
type: character
slug: blaster-4
icon: fire-spell-cast
description: She found her magic the night the barn burned. Her spells are instantaneous, so their tokens are Used and
  soon recovered.
appearance: A tall woman with singed cuffs and a faint smell of smoke about her.
alignment: cn
languages: Common
xp: 6000
money: { gp: 600 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 13 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 16 }
skills:
  concentration: { points: { sorcerer: 7 } }
  spellcraft: { points: { sorcerer: 7 } }
  knowledge-arcana: { points: { sorcerer: 7 } }
items:
  - human
  - { slug: sorcerer, levels: 4, first: true }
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
  - token-pool
  - disrupt-undead
  - shield
  - point-blank-shot
  - mage-hand
  - shocking-grasp
  - token-pool
  - flare
  - cure-light-wounds
  - scorching-ray
  - flaming-sphere
  - mirror-image
  - dagger
  - crossbow-light
  - bolts-crossbow
  - cloak-of-charisma-2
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
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: disrupt-undead }
      - { slug: shield }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    gained:
      - { slug: point-blank-shot, slot: feat }
      - { slug: mage-hand }
      - { slug: shocking-grasp }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: flare }
      - { slug: cure-light-wounds }
      - { slug: scorching-ray }
      - { slug: flaming-sphere }
      - { slug: mirror-image }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
