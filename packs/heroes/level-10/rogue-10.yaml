name: Wren, Rogue 10
type: character
slug: rogue-10
icon: hooded-figure
description: A locksmith's daughter who never learned to leave a door alone. Act first or flank a foe, and sneak
  attack does the rest.
appearance: A halfling in a patched grey hood, usually a step behind where you last saw her.
alignment: cg
languages: Common, Halfling
xp: 45000
money: { gp: 1200 }
abilities:
  str: { base: 12 }
  dex: { base: 17 }
  con: { base: 13 }
  int: { base: 14 }
  wis: { base: 10 }
  cha: { base: 8 }
skills:
  hide: { points: { rogue: 13 } }
  move-silently: { points: { rogue: 13 } }
  search: { points: { rogue: 13 } }
  disable-device: { points: { rogue: 13 } }
  open-lock: { points: { rogue: 13 } }
  spot: { points: { rogue: 13 } }
  listen: { points: { rogue: 13 } }
  tumble: { points: { rogue: 13 } }
  bluff: { points: { rogue: 13 } }
  use-magic-device: { points: { rogue: 13 } }
items:
  - halfling
  - { slug: rogue, levels: 10, first: true }
  - improved-initiative
  - weapon-finesse
  - two-weapon-fighting
  - { slug: weapon-focus, choice: sword-short }
  - dodge
  - mobility
  - iron-will
  - improved-two-weapon-fighting
  - spring-attack
  - improved-evasion
  - great-fortitude
  - { slug: sword-short, name: +2 Short Sword, enhancement: 2, masterwork: true }
  - { slug: sword-short, name: +1 Short Sword, enhancement: 1, masterwork: true, grip: off }
  - { slug: shortbow, name: +1 Shortbow, enhancement: 1, masterwork: true }
  - arrows
  - { slug: studded-leather, name: +2 Studded Leather, enhancement: 2, masterwork: true }
  - gloves-of-dexterity-4
  - masterwork-thieves-tools
  - cloak-of-resistance-3
  - ring-of-protection-1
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
  - class: rogue
    gained:
      - { slug: dodge, slot: feat }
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
      - { slug: mobility, slot: feat }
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
      - { slug: iron-will, slot: feat }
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
      - { slug: improved-two-weapon-fighting, slot: feat }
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
      - { slug: spring-attack, slot: feat }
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
      - { slug: improved-evasion, slot: special-ability }
      - { slug: great-fortitude, slot: feat }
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
