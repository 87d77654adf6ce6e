name: Dark Naga
type: npc
slug: dark-naga
icon: snake-totem
description: A scheming, human-faced serpent with a barbed tail. It casts from a high perch and reads the minds of those below.
printed:
  cr: 8
  size: large
  creatureType: aberration
  alignment: le
  languages: Common, Infernal
  hitDice: [{ count: 9, die: 8 }]
  hp: 58
  initiative: 2
  speed: { land: 40 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 6
  grapple: 12
  attack: [{ name: sting, bonus: [7], dice: 2d4, flat: 2, plus: [poison] }]
  fullAttack:
    - - { name: sting, bonus: [7], dice: 2d4, flat: 2, plus: [poison] }
      - { name: bite, bonus: [2], dice: 1d4, flat: 1 }
  saves: { fort: 5, ref: 7, will: 8 }
  abilities: { str: 14, dex: 15, con: 14, int: 16, wis: 15, cha: 17 }
  skills:
    bluff: 9
    concentration: 13
    diplomacy: 7
    disguise: 5
    intimidate: 5
    listen: 11
    sense-motive: 8
    spellcraft: 12
    spot: 11
  feats: [Alertness, Combat Casting, Dodge, Lightning Reflexes]
  bonusFeats: [Eschew Materials]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.poison }]
  casts:
    - class: sorcerer
      level: 7
      spells:
        - daze
        - detect-magic
        - light
        - mage-hand
        - open-close
        - ray-of-frost
        - read-magic
        - expeditious-retreat
        - magic-missile
        - ray-of-enfeeblement
        - shield
        - silent-image
        - cats-grace
        - invisibility
        - scorching-ray
        - displacement
        - lightning-bolt
items:
  - slug: venom
    note: "By sting. DC 16: asleep, with nightmares, for 2d4 minutes. It has no second effect."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 2d4, unit: minute }]
  - name: Detect Thoughts
    type: feat
    slug: detect-thoughts
    icon: telepathy
    kind: special
    description: It reads minds constantly, as by [detect thoughts](slug:detect-thoughts) at caster level 9 (Will DC 15 negates).
    actions:
      - area: { shape: cone, size: 60 }
        partial: true
        intent: harm
        traits: [divination, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
  - name: Guarded Thoughts
    type: feat
    slug: guarded-thoughts
    icon: brain
    kind: special
    description: Nothing can read its mind.
  - name: Resistance to Charm
    type: feat
    slug: resistance-to-charm
    icon: charm
    kind: special
    description: It has +2 on saves against charms.
    modifiers: [{ stat: save, value: 2, type: racial, when: [effect:charm] }]
