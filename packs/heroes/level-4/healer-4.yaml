name: Tamsin, Healer 4
type: character
slug: healer-4
icon: sun-priest
description: A wandering priest of the dawn, who mends the living and burns the undead. The Sun domain lets her turn
  with more tokens than her rate.
appearance: A calm, grey-eyed woman with a wooden sun on a cord around her neck.
alignment: ng
languages: Common
xp: 6000
money: { gp: 700 }
abilities:
  str: { base: 10 }
  dex: { base: 12 }
  con: { base: 14 }
  int: { base: 8 }
  wis: { base: 13 }
  cha: { base: 16 }
skills:
  concentration: { points: { sorcerer: 7 } }
  knowledge-religion: { points: { sorcerer: 7 } }
items:
  - human
  - { slug: sorcerer, levels: 4, first: true }
  - turn-undead
  - healing-domain
  - cure-minor-wounds
  - guidance
  - light
  - detect-magic
  - disrupt-undead
  - cure-light-wounds
  - bless
  - mage-armor
  - token-pool
  - resistance
  - shield-of-faith
  - quick-recovery
  - create-water
  - protection-from-evil
  - sun-domain
  - purify-food-and-drink
  - remove-fear
  - cure-moderate-wounds
  - restoration-lesser
  - hold-person
  - morningstar
  - sling
  - bullets-sling
  - cloak-of-charisma-2
  - wooden-holy-symbol
  - healers-kit
  - spell-component-pouch
  - backpack
  - bedroll
  - waterskin
  - { slug: trail-rations, quantity: 3 }
history:
  - class: sorcerer
    gained:
      - { slug: turn-undead, slot: feat }
      - { slug: healing-domain, slot: feat }
      - { slug: cure-minor-wounds }
      - { slug: guidance }
      - { slug: light }
      - { slug: detect-magic }
      - { slug: disrupt-undead }
      - { slug: cure-light-wounds }
      - { slug: bless }
      - { slug: mage-armor }
    skills: { concentration: 4, knowledge-religion: 4 }
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: resistance }
      - { slug: shield-of-faith }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    gained:
      - { slug: quick-recovery, slot: feat }
      - { slug: create-water }
      - { slug: protection-from-evil }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: sun-domain, slot: feat }
      - { slug: purify-food-and-drink }
      - { slug: remove-fear }
      - { slug: cure-moderate-wounds }
      - { slug: restoration-lesser }
      - { slug: hold-person }
    skills: { concentration: 1, knowledge-religion: 1 }
