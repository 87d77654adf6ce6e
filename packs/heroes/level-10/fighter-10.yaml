name: Brannoc, Fighter 10
type: character
slug: fighter-10
icon: visored-helm
description: A caravan guard who stands where the trouble will arrive. Trade accuracy for damage with Power Attack
  when a foe is easy to hit.
appearance: A broad, weathered soldier who carries his greatsword over one shoulder.
alignment: lg
languages: Common
xp: 45000
money: { gp: 900 }
abilities:
  str: { base: 17 }
  dex: { base: 13 }
  con: { base: 14 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 8 }
skills:
  climb: { points: { fighter: 13 } }
  intimidate: { points: { fighter: 13 } }
  jump: { points: { fighter: 13 } }
items:
  - human
  - { slug: fighter, levels: 10, first: true }
  - power-attack
  - cleave
  - { slug: weapon-focus, choice: greatsword }
  - improved-initiative
  - dodge
  - iron-will
  - { slug: weapon-specialization, choice: greatsword }
  - great-cleave
  - blind-fight
  - improved-sunder
  - combat-reflexes
  - lightning-reflexes
  - { slug: improved-critical, choice: greatsword }
  - { slug: greater-weapon-focus, choice: greatsword }
  - endurance
  - diehard
  - improved-bull-rush
  - { slug: greatsword, name: +2 Greatsword, enhancement: 2, masterwork: true }
  - { slug: full-plate, name: +2 Full Plate, enhancement: 2, masterwork: true }
  - { slug: javelin, quantity: 3 }
  - belt-of-giant-strength-4
  - cloak-of-resistance-3
  - ring-of-protection-1
  - amulet-of-natural-armor-1
  - backpack
  - bedroll
  - waterskin
  - { slug: trail-rations, quantity: 3 }
history:
  - class: fighter
    gained:
      - { slug: power-attack, slot: fighter }
      - { slug: cleave, slot: feat }
      - { slug: weapon-focus, choice: greatsword, slot: feat }
    skills: { climb: 4, intimidate: 4, jump: 4 }
  - class: fighter
    gained:
      - { slug: improved-initiative, slot: fighter }
      - { slug: dodge, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: iron-will, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    increase: str
    gained:
      - { slug: weapon-specialization, choice: greatsword, slot: fighter }
      - { slug: great-cleave, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: blind-fight, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: improved-sunder, slot: fighter }
      - { slug: combat-reflexes, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: lightning-reflexes, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    increase: str
    gained:
      - { slug: improved-critical, choice: greatsword, slot: fighter }
      - { slug: greater-weapon-focus, choice: greatsword, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: endurance, slot: feat }
    skills: { climb: 1, intimidate: 1, jump: 1 }
  - class: fighter
    gained:
      - { slug: diehard, slot: feat }
      - { slug: improved-bull-rush, slot: fighter }
    skills: { climb: 1, intimidate: 1, jump: 1 }
