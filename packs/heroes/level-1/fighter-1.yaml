name: Brannoc, Fighter 1
type: character
slug: fighter-1
icon: visored-helm
description: A caravan guard who stands where the trouble will arrive. Trade accuracy for damage with Power Attack
  when a foe is easy to hit.
appearance: A broad, weathered soldier who carries his greatsword over one shoulder.
alignment: lg
languages: Common
xp: 0
money: { gp: 40 }
abilities:
  str: { base: 15 }
  dex: { base: 13 }
  con: { base: 14 }
  int: { base: 10 }
  wis: { base: 12 }
  cha: { base: 8 }
skills:
  climb: { points: { fighter: 4 } }
  intimidate: { points: { fighter: 4 } }
  jump: { points: { fighter: 4 } }
items:
  - human
  - { slug: fighter, levels: 1, first: true }
  - power-attack
  - cleave
  - { slug: weapon-focus, choice: greatsword }
  - greatsword
  - scale-mail
  - { slug: javelin, quantity: 3 }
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
