name: Ysolde, Blaster 10
type: character
slug: blaster-10
icon: fire-spell-cast
description: She found her magic the night the barn burned. Her spells are instantaneous, so their tokens are Used and
  soon recovered.
appearance: A tall woman with singed cuffs and a faint smell of smoke about her.
alignment: cn
languages: Common
xp: 45000
money: { gp: 1500 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 13 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 17 }
skills:
  concentration: { points: { sorcerer: 13 } }
  spellcraft: { points: { sorcerer: 13 } }
  knowledge-arcana: { points: { sorcerer: 13 } }
items:
  - human
  - { slug: sorcerer, levels: 10, first: true }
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
  - precise-shot
  - daze
  - ray-of-enfeeblement
  - acid-arrow
  - rapid-recovery
  - true-strike
  - web
  - fireball
  - lightning-bolt
  - haste
  - empower-spell
  - feather-fall
  - glitterdust
  - fly
  - token-pool
  - resist-energy
  - dispel-magic
  - flame-strike
  - ice-storm
  - wall-of-fire
  - { slug: greater-spell-focus, choice: evocation }
  - sound-burst
  - searing-light
  - dimension-door
  - spell-penetration
  - see-invisibility
  - call-lightning
  - enervation
  - cone-of-cold
  - wall-of-force
  - teleport
  - dagger
  - crossbow-light
  - bolts-crossbow
  - cloak-of-charisma-4
  - ring-of-protection-2
  - gloves-of-dexterity-2
  - amulet-of-health-4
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
  - class: sorcerer
    gained:
      - { slug: precise-shot, slot: feat }
      - { slug: daze }
      - { slug: ray-of-enfeeblement }
      - { slug: acid-arrow }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    gained:
      - { slug: rapid-recovery, slot: feat }
      - { slug: true-strike }
      - { slug: web }
      - { slug: fireball }
      - { slug: lightning-bolt }
      - { slug: haste }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    gained:
      - { slug: empower-spell, slot: feat }
      - { slug: feather-fall }
      - { slug: glitterdust }
      - { slug: fly }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: resist-energy }
      - { slug: dispel-magic }
      - { slug: flame-strike }
      - { slug: ice-storm }
      - { slug: wall-of-fire }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    gained:
      - { slug: greater-spell-focus, choice: evocation, slot: feat }
      - { slug: sound-burst }
      - { slug: searing-light }
      - { slug: dimension-door }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
  - class: sorcerer
    gained:
      - { slug: spell-penetration, slot: feat }
      - { slug: see-invisibility }
      - { slug: call-lightning }
      - { slug: enervation }
      - { slug: cone-of-cold }
      - { slug: wall-of-force }
      - { slug: teleport }
    skills: { concentration: 1, spellcraft: 1, knowledge-arcana: 1 }
