name: Tamsin, Healer 10
type: character
slug: healer-10
icon: sun-priest
description: A wandering priest of the dawn, who mends the living and burns the undead. The Sun domain lets her turn
  with more tokens than her rate.
appearance: A calm, grey-eyed woman with a wooden sun on a cord around her neck.
alignment: ng
languages: Common
xp: 45000
money: { gp: 6000 }
abilities:
  str: { base: 10 }
  dex: { base: 12 }
  con: { base: 14 }
  int: { base: 8 }
  wis: { base: 13 }
  cha: { base: 17 }
skills:
  concentration: { points: { sorcerer: 13 } }
  knowledge-religion: { points: { sorcerer: 13 } }
items:
  - human
  - { slug: sorcerer, levels: 10, first: true }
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
  - improved-turning
  - virtue
  - sanctuary
  - bulls-strength
  - sacred-healing
  - command
  - aid
  - cure-serious-wounds
  - prayer
  - searing-light
  - token-pool
  - magic-weapon
  - spiritual-weapon
  - dispel-magic
  - rapid-recovery
  - delay-poison
  - remove-disease
  - cure-critical-wounds
  - restoration
  - death-ward
  - divine-vigor
  - remove-paralysis
  - neutralize-poison
  - freedom-of-movement
  - token-pool
  - resist-energy
  - remove-curse
  - flame-strike
  - cure-light-wounds-mass
  - raise-dead
  - break-enchantment
  - { slug: morningstar, name: +1 Morningstar, enhancement: 1, masterwork: true }
  - sling
  - bullets-sling
  - cloak-of-charisma-4
  - ring-of-protection-2
  - amulet-of-health-2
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
  - class: sorcerer
    gained:
      - { slug: improved-turning, slot: feat }
      - { slug: virtue }
      - { slug: sanctuary }
      - { slug: bulls-strength }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    gained:
      - { slug: sacred-healing, slot: feat }
      - { slug: command }
      - { slug: aid }
      - { slug: cure-serious-wounds }
      - { slug: prayer }
      - { slug: searing-light }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: magic-weapon }
      - { slug: spiritual-weapon }
      - { slug: dispel-magic }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: rapid-recovery, slot: feat }
      - { slug: delay-poison }
      - { slug: remove-disease }
      - { slug: cure-critical-wounds }
      - { slug: restoration }
      - { slug: death-ward }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    gained:
      - { slug: divine-vigor, slot: feat }
      - { slug: remove-paralysis }
      - { slug: neutralize-poison }
      - { slug: freedom-of-movement }
    skills: { concentration: 1, knowledge-religion: 1 }
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: resist-energy }
      - { slug: remove-curse }
      - { slug: flame-strike }
      - { slug: cure-light-wounds-mass }
      - { slug: raise-dead }
      - { slug: break-enchantment }
    skills: { concentration: 1, knowledge-religion: 1 }
