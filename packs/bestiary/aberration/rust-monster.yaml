name: Rust Monster
type: npc
slug: rust-monster
icon: long-antennae-bug
description: A plated, feathery-antennaed scavenger that smells metal at 90 ft and goes for the biggest piece first.
printed:
  cr: 3
  size: medium
  creatureType: aberration
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 27
  initiative: 3
  speed: { land: 40 }
  space: 5
  ac: { total: 18, touch: 13, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: 3
  attack: [{ name: antennae touch, bonus: [3], touch: true, plus: [rust] }]
  fullAttack:
    - [{ name: antennae touch, bonus: [3], touch: true, plus: [rust] }, { name: bite, bonus: [-2], dice: 1d3 }]
  saves: { fort: 2, ref: 4, will: 5 }
  abilities: { str: 10, dex: 17, con: 13, int: 2, wis: 13, cha: 8 }
  skills: { listen: 7, spot: 7 }
  feats: [Alertness, Track]
  modifiers: [{ stat: sense.scent }]
items:
  - name: Rust
    type: feat
    slug: rust
    icon: rusty-sword
    kind: special
    description:
      Its antennae ruin the metal they touch, up to a 10-ft cube. A magic item gets a DC 17 Reflex save. A metal
      weapon that damages it crumbles too.
    actions:
      - name: Rust a magic item
        time: free
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 16 + @con, object: true }
  - scent
