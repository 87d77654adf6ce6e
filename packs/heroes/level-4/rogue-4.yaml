name: Wren, Rogue 4
type: character
slug: rogue-4
icon: hooded-figure
description: A locksmith's daughter who never learned to leave a door alone. Act first or flank a foe, and sneak
  attack does the rest.
appearance: A halfling in a patched grey hood, usually a step behind where you last saw her.
alignment: cg
languages: Common, Halfling
xp: 6000
money: { gp: 350 }
abilities:
  str: { base: 12 }
  dex: { base: 16 }
  con: { base: 13 }
  int: { base: 14 }
  wis: { base: 10 }
  cha: { base: 8 }
skills:
  hide: { points: { rogue: 7 } }
  move-silently: { points: { rogue: 7 } }
  search: { points: { rogue: 7 } }
  disable-device: { points: { rogue: 7 } }
  open-lock: { points: { rogue: 7 } }
  spot: { points: { rogue: 7 } }
  listen: { points: { rogue: 7 } }
  tumble: { points: { rogue: 7 } }
  bluff: { points: { rogue: 7 } }
  use-magic-device: { points: { rogue: 7 } }
items:
  - halfling
  - { slug: rogue, levels: 4, first: true }
  - improved-initiative
  - weapon-finesse
  - two-weapon-fighting
  - { slug: weapon-focus, choice: sword-short }
  - { slug: sword-short, name: +1 Short Sword, enhancement: 1, masterwork: true }
  - { slug: sword-short, name: Masterwork Short Sword, masterwork: true, grip: off }
  - shortbow
  - arrows
  - { slug: studded-leather, name: +1 Studded Leather, enhancement: 1, masterwork: true }
  - masterwork-thieves-tools
  - cloak-of-resistance-1
  - backpack
  - bedroll
  - waterskin
  - { slug: trail-rations, quantity: 3 }
history:
  - class: rogue
    gained:
      - { slug: improved-initiative, slot: feat }
    skills:
      {
        hide: 4,
        move-silently: 4,
        search: 4,
        disable-device: 4,
        open-lock: 4,
        spot: 4,
        listen: 4,
        tumble: 4,
        bluff: 4,
        use-magic-device: 4,
      }
  - class: rogue
    gained:
      - { slug: weapon-finesse, slot: feat }
    skills:
      {
        hide: 1,
        move-silently: 1,
        search: 1,
        disable-device: 1,
        open-lock: 1,
        spot: 1,
        listen: 1,
        tumble: 1,
        bluff: 1,
        use-magic-device: 1,
      }
  - class: rogue
    gained:
      - { slug: two-weapon-fighting, slot: feat }
    skills:
      {
        hide: 1,
        move-silently: 1,
        search: 1,
        disable-device: 1,
        open-lock: 1,
        spot: 1,
        listen: 1,
        tumble: 1,
        bluff: 1,
        use-magic-device: 1,
      }
  - class: rogue
    increase: dex
    gained:
      - { slug: weapon-focus, choice: sword-short, slot: feat }
    skills:
      {
        hide: 1,
        move-silently: 1,
        search: 1,
        disable-device: 1,
        open-lock: 1,
        spot: 1,
        listen: 1,
        tumble: 1,
        bluff: 1,
        use-magic-device: 1,
      }
