name: Couatl
type: npc
slug: couatl
icon: snake-totem
description: A wise serpent with rainbow wings. It reads a stranger's mind first, and casts from afar before closing. It
  flies with good maneuverability.
printed:
  cr: 10
  size: large
  creatureType: outsider
  subtypes: [native]
  alignment: lg
  languages: Celestial, Common, Draconic
  hitDice: [{ count: 9, die: 8 }]
  hp: 58
  initiative: 7
  speed: { land: 20, fly: 60 }
  space: 10
  ac: { total: 21, touch: 12, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 9
  grapple: 17
  attack: [{ name: bite, bonus: [12], dice: 1d3, flat: 6, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [12], dice: 1d3, flat: 6, plus: [poison] }]]
  saves: { fort: 8, ref: 9, will: 10 }
  abilities: { str: 18, dex: 16, con: 14, int: 17, wis: 19, cha: 17 }
  skills:
    concentration: 14
    diplomacy: 17
    jump: 0
    knowledge-arcana: 15
    knowledge-planes: 15
    listen: 16
    search: 15
    sense-motive: 16
    spellcraft: 15
    spot: 16
    survival: 4
    tumble: 15
    use-magic-device: 15
  feats: [Dodge, Empower Spell, Hover, Improved Initiative]
  bonusFeats: [Eschew Materials]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - name: Psionics
      grants:
        - { spell: detect-chaos, casterLevel: 9 }
        - { spell: detect-evil, casterLevel: 9 }
        - { spell: detect-good, casterLevel: 9 }
        - { spell: detect-law, casterLevel: 9 }
        - { spell: detect-thoughts, casterLevel: 9, dc: 15 }
        - { spell: invisibility, casterLevel: 9 }
        - { spell: plane-shift, casterLevel: 9, dc: 20 }
        - { spell: polymorph, casterLevel: 9, note: self only }
  casts:
    - class: sorcerer
      level: 9
      spells:
        - cure-minor-wounds
        - daze
        - disrupt-undead
        - light
        - obscuring-mist
        - ray-of-frost
        - read-magic
        - resistance
        - endure-elements
        - mage-armor
        - protection-from-chaos
        - true-strike
        - wind-wall
        - cure-moderate-wounds
        - eagles-splendor
        - scorching-ray
        - silence
        - gaseous-form
        - magic-circle-against-evil
        - summon-monster-iii
        - charm-monster
        - freedom-of-movement
items:
  - { slug: improved-grab, note: "With its bite, against a foe up to two sizes larger." }
  - slug: constrict
    note: 2d8+6 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
  - slug: venom
    note: "By bite. DC 16: first 2d4 Strength damage, then 4d4 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: str, amount: 2d4 }
          - { kind: ability, ability: str, amount: 4d4, on: fail, later: { after: 1, unit: minute } }
  - { slug: telepathy, note: Range 90 feet. }
  - name: Ethereal Jaunt
    type: feat
    slug: ethereal-jaunt
    icon: magic-portal
    kind: special
    description: It can turn ethereal at will.
    grants: [{ spell: ethereal-jaunt, casterLevel: 16, innate: true }]
