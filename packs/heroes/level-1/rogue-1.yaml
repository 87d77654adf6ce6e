name: Wren, Rogue 1
type: character
slug: rogue-1
icon: hooded-figure
description: A locksmith's daughter who never learned to leave a door alone. Act first or flank a foe, and sneak
  attack does the rest.
appearance: A halfling in a patched grey hood, usually a step behind where you last saw her.
alignment: cg
languages: Common, Halfling
xp: 0
money: { gp: 35 }
abilities:
  str: { base: 12 }
  dex: { base: 15 }
  con: { base: 13 }
  int: { base: 14 }
  wis: { base: 10 }
  cha: { base: 8 }
skills:
  hide: { points: { rogue: 4 } }
  move-silently: { points: { rogue: 4 } }
  search: { points: { rogue: 4 } }
  disable-device: { points: { rogue: 4 } }
  open-lock: { points: { rogue: 4 } }
  spot: { points: { rogue: 4 } }
  listen: { points: { rogue: 4 } }
  tumble: { points: { rogue: 4 } }
  bluff: { points: { rogue: 4 } }
  use-magic-device: { points: { rogue: 4 } }
items:
  - halfling
  - { slug: rogue, levels: 1, first: true }
  - improved-initiative
  - sword-short
  - shortbow
  - arrows
  - leather
  - thieves-tools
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
