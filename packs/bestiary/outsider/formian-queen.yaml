name: Formian Queen
type: npc
slug: formian-queen
icon: ants
description: The swollen, immobile heart of a hive-city, who rules by telepathy and defends herself with great sorcery.
printed:
  cr: 17
  size: large
  creatureType: outsider
  subtypes: [lawful, extraplanar]
  alignment: ln
  languages: Common, Formian
  hitDice: [{ count: 20, die: 8 }]
  hp: 190
  initiative: -5
  speed: { land: 0 }
  space: 10
  ac: { total: 23, touch: 9, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 20
  grapple: 24
  saves: { fort: 19, will: 19 }
  abilities: { str: null, dex: null, con: 20, int: 20, wis: 20, cha: 21 }
  skills:
    appraise: 28
    bluff: 28
    concentration: 28
    diplomacy: 32
    disguise: 5
    intimidate: 30
    knowledge-arcana: 28
    knowledge-planes: 28
    knowledge-religion: 28
    listen: 30
    sense-motive: 28
    spellcraft: 28
    spot: 30
    use-magic-device: 28
  feats:
    - Alertness
    - Great Fortitude
    - Improved Counterspell
    - Iron Will
    - Craft Wondrous Item
    - Maximize Spell
    - Spell Focus (enchantment)
  bonusFeats: [Eschew Materials]
  modifiers:
    - { stat: fastHealing, value: 2 }
    - { stat: immune.poison }
    - { stat: immune.petrification }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: calm-emotions, casterLevel: 17, dc: 17 }
        - { spell: charm-monster, casterLevel: 17, dc: 19 }
        - { spell: clairaudience-clairvoyance, casterLevel: 17 }
        - { spell: detect-chaos, casterLevel: 17 }
        - { spell: detect-thoughts, casterLevel: 17 }
        - { spell: dictum, casterLevel: 17, dc: 22 }
        - { spell: divination, casterLevel: 17 }
        - { spell: hold-monster, casterLevel: 17, dc: 20 }
        - { spell: magic-circle-against-chaos, casterLevel: 17 }
        - { spell: orders-wrath, casterLevel: 17, dc: 19 }
        - { spell: shield-of-law, casterLevel: 17, dc: 23 }
        - { spell: true-seeing, casterLevel: 17 }
  casts:
    - class: sorcerer
      level: 17
      spells:
        - acid-splash
        - arcane-mark
        - daze
        - detect-magic
        - light
        - mage-hand
        - read-magic
        - resistance
        - touch-of-fatigue
        - comprehend-languages
        - identify
        - mage-armor
        - magic-missile
        - shield
        - hypnotic-pattern
        - invisibility
        - protection-from-arrows
        - resist-energy
        - scorching-ray
        - dispel-magic
        - heroism
        - nondetection
        - slow
        - confusion
        - detect-scrying
        - black-tentacles
        - scrying
        - cone-of-cold
        - dismissal
        - teleport
        - wall-of-force
        - analyze-dweomer
        - geas-quest
        - repulsion
        - summon-monster-vii
        - vision
        - waves-of-exhaustion
        - prismatic-wall
        - temporal-stasis
items:
  - slug: hive-mind
    note: It links all formians within 50 miles of their queen. What alerts one alerts them all, and none of a group is
      flat-footed or flanked unless every one is.
  - { slug: telepathy, note: "Range 50 miles, with any thinking creature she knows is there." }
