name: Fizwick, Trickster 10
type: character
slug: trickster-10
icon: jester-hat
description: A street conjurer who would rather not be where the sword lands. His illusions last, so watch how many
  tokens are Held.
appearance: A gnome in a coat of too many pockets, smiling as if he knows the end of the joke.
alignment: cg
languages: Common, Gnome
xp: 45000
money: { gp: 1800 }
abilities:
  str: { base: 8 }
  dex: { base: 14 }
  con: { base: 12 }
  int: { base: 13 }
  wis: { base: 10 }
  cha: { base: 17 }
skills:
  bluff: { points: { sorcerer: 13 } }
  concentration: { points: { sorcerer: 13 } }
  spellcraft: { points: { sorcerer: 13 } }
items:
  - gnome
  - { slug: sorcerer, levels: 10, first: true }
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
  - quick-recovery
  - mending
  - sleep
  - hideous-laughter
  - token-pool
  - entangle
  - minor-image
  - major-image
  - displacement
  - suggestion
  - luck-domain
  - ventriloquism
  - blur
  - slow
  - { slug: greater-spell-focus, choice: illusion }
  - hold-person
  - haste
  - invisibility-greater
  - phantasmal-killer
  - confusion
  - still-spell
  - silence
  - stinking-cloud
  - dimension-door
  - token-pool
  - web
  - dispel-magic
  - fear
  - dominate-person
  - persistent-image
  - mind-fog
  - dagger
  - crossbow-light
  - bolts-crossbow
  - cloak-of-charisma-4
  - ring-of-protection-2
  - gloves-of-dexterity-4
  - amulet-of-natural-armor-1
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
  - class: sorcerer
    gained:
      - { slug: quick-recovery, slot: feat }
      - { slug: mending }
      - { slug: sleep }
      - { slug: hideous-laughter }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: entangle }
      - { slug: minor-image }
      - { slug: major-image }
      - { slug: displacement }
      - { slug: suggestion }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    gained:
      - { slug: luck-domain, slot: feat }
      - { slug: ventriloquism }
      - { slug: blur }
      - { slug: slow }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    increase: cha
    gained:
      - { slug: greater-spell-focus, choice: illusion, slot: feat }
      - { slug: hold-person }
      - { slug: haste }
      - { slug: invisibility-greater }
      - { slug: phantasmal-killer }
      - { slug: confusion }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    gained:
      - { slug: still-spell, slot: feat }
      - { slug: silence }
      - { slug: stinking-cloud }
      - { slug: dimension-door }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
  - class: sorcerer
    gained:
      - { slug: token-pool, slot: feat }
      - { slug: web }
      - { slug: dispel-magic }
      - { slug: fear }
      - { slug: dominate-person }
      - { slug: persistent-image }
      - { slug: mind-fog }
    skills: { bluff: 1, concentration: 1, spellcraft: 1 }
