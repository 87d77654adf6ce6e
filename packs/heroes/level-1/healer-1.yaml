name: Tamsin, Healer 1
type: character
slug: healer-1
icon: sun-priest
description: A wandering priest of the dawn, who mends the living and burns the undead. The Sun domain lets her turn
  with more tokens than her rate.
appearance: A calm, grey-eyed woman with a wooden sun on a cord around her neck.
alignment: ng
languages: Common
xp: 0
money: { gp: 50 }
abilities:
  str: { base: 10 }
  dex: { base: 12 }
  con: { base: 14 }
  int: { base: 8 }
  wis: { base: 13 }
  cha: { base: 15 }
skills:
  concentration: { points: { sorcerer: 4 } }
  knowledge-religion: { points: { sorcerer: 4 } }
items:
  - human
  - { slug: sorcerer, levels: 1, first: true }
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
  - morningstar
  - sling
  - bullets-sling
  - wooden-holy-symbol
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
