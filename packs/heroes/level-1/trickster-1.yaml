name: Fizwick, Trickster 1
type: character
slug: trickster-1
icon: jester-hat
description: A street conjurer who would rather not be where the sword lands. His illusions last, so watch how many
  tokens are Held.
appearance: A gnome in a coat of too many pockets, smiling as if he knows the end of the joke.
alignment: cg
languages: Common, Gnome
xp: 0
money: { gp: 30 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 12 }
  int: { base: 13 }
  wis: { base: 10 }
  cha: { base: 15 }
skills:
  bluff: { points: { sorcerer: 4 } }
  concentration: { points: { sorcerer: 4 } }
  spellcraft: { points: { sorcerer: 4 } }
items:
  - gnome
  - { slug: sorcerer, levels: 1, first: true }
  - trickery-domain
  - daze
  - mage-hand
  - message
  - detect-magic
  - open-close
  - color-spray
  - grease
  - silent-image
  - dagger
  - crossbow-light
  - bolts-crossbow
  - spell-component-pouch
  - belt-pouch
history:
  - class: sorcerer
    gained:
      - { slug: trickery-domain, slot: feat }
      - { slug: daze }
      - { slug: mage-hand }
      - { slug: message }
      - { slug: detect-magic }
      - { slug: open-close }
      - { slug: color-spray }
      - { slug: grease }
      - { slug: silent-image }
    skills: { bluff: 4, concentration: 4, spellcraft: 4 }
