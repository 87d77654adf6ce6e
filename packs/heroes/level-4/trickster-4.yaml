name: Fizwick, Trickster 4
type: character
slug: trickster-4
icon: jester-hat
description: A street conjurer who would rather not be where the sword lands. His illusions last, so watch how many
  tokens are Held.
appearance: A gnome in a coat of too many pockets, smiling as if he knows the end of the joke.
alignment: cg
languages: Common, Gnome
xp: 6000
money: { gp: 600 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 12 }
  int: { base: 13 }
  wis: { base: 10 }
  cha: { base: 16 }
skills:
  bluff: { points: { sorcerer: 7 } }
  concentration: { points: { sorcerer: 7 } }
  spellcraft: { points: { sorcerer: 7 } }
items:
  - gnome
  - { slug: sorcerer, levels: 4, first: true }
  - trickery-domain
  - daze
  - mage-hand
  - message
  - detect-magic
  - open-close
  - color-spray
  - grease
  - silent-image
  - token-pool
  - ray-of-frost
  - mage-armor
  - { slug: spell-focus, choice: illusion }
  - read-magic
  - charm-person
  - silent-spell
  - touch-of-fatigue
  - disguise-self
  - invisibility
  - mirror-image
  - glitterdust
  - dagger
  - crossbow-light
  - bolts-crossbow
  - cloak-of-charisma-2
  - disguise-kit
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
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: ray-of-frost }
      - { slug: mage-armor }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    gained:
      - { slug: spell-focus, choice: illusion, slot: feat }
      - { slug: read-magic }
      - { slug: charm-person }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: silent-spell, slot: feat }
      - { slug: touch-of-fatigue }
      - { slug: disguise-self }
      - { slug: invisibility }
      - { slug: mirror-image }
      - { slug: glitterdust }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
