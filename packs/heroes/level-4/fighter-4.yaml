name: Brannoc, Fighter 4
type: character
slug: fighter-4
icon: visored-helm
description: A caravan guard who stands where the trouble will arrive. Trade accuracy for damage with Power Attack
  when a foe is easy to hit.
appearance: A broad, weathered soldier who carries his greatsword over one shoulder.
alignment: lg
languages: Common
xp: 6000
money: { gp: 400 }
abilities:
  str: { base: 16 }
  dex: { base: 13 }
  con: { base: 14 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 8 }
skills:
  climb: { points: { fighter: 7 } }
  intimidate: { points: { fighter: 7 } }
  jump: { points: { fighter: 7 } }
items:
  - human
  - { slug: fighter, levels: 4, first: true }
  - power-attack
  - cleave
  - { slug: weapon-focus, choice: greatsword }
  - improved-initiative
  - dodge
  - iron-will
  - { slug: weapon-specialization, choice: greatsword }
  - great-cleave
  - { slug: greatsword, name: +1 Greatsword, enhancement: 1, masterwork: true }
  - full-plate
  - { slug: javelin, quantity: 3 }
  - cloak-of-resistance-1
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
