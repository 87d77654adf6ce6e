name: Barghest
type: npc
slug: barghest
icon: werewolf
description: A fiend between goblin and wolf that grows by eating souls. It strikes from ambush, opening with despair and charms.
printed:
  cr: 4
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, shapechanger]
  alignment: le
  languages: Goblin, Infernal, Worg
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 18, touch: 12, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 9
  attack: [{ name: bite, bonus: [9], dice: 1d6, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [9], dice: 1d6, flat: 3 }
      - { name: claw, count: 2, bonus: [4], dice: 1d4, flat: 1 }
  saves: { fort: 6, ref: 7, will: 7 }
  abilities: { str: 17, dex: 15, con: 13, int: 14, wis: 14, cha: 14 }
  skills:
    bluff: 11
    diplomacy: 6
    disguise: 2
    hide: 11
    intimidate: 13
    jump: 12
    listen: 11
    move-silently: 10
    search: 11
    sense-motive: 11
    spot: 11
    survival: 11
  feats: [Combat Reflexes, Improved Initiative, Track]
  modifiers: [{ stat: dr.magic, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
  spellLike:
    - grants:
        - { spell: blink, casterLevel: 6 }
        - { spell: levitate, casterLevel: 6 }
        - { spell: misdirection, casterLevel: 6, dc: 14 }
        - { spell: rage, casterLevel: 6, dc: 15 }
        - { spell: charm-monster, perDay: 1, casterLevel: 6, dc: 16 }
        - { spell: crushing-despair, perDay: 1, casterLevel: 6, dc: 16 }
        - { spell: dimension-door, perDay: 1, casterLevel: 6 }
items:
  - name: Feed
    type: feat
    slug: feed
    icon: sparkles
    kind: special
    description: As a full-round action it eats a humanoid it has killed, body and soul. Only [wish](slug:wish),
      [miracle](slug:miracle) or [true resurrection](slug:true-resurrection) brings the victim back, with a single 50%
      chance. Every three victims of at least its own Hit Dice give it 1 Hit Die and +1 Strength, Constitution and
      natural armor. It becomes a greater barghest at 9 Hit Dice and stops at 18.
  - name: Wolf Form
    type: feat
    slug: wolf-form
    icon: sparkles
    kind: special
    description: As a wolf it has +4 on Hide checks and can [pass without trace](slug:pass-without-trace) as a free action.
    modifiers: [{ stat: skill.hide, value: 4, type: circumstance, note: in wolf form }]
  - name: Magic Strike
    type: feat
    slug: magic-strike
    icon: sparkles
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - slug: change-shape
    note: A goblin, which uses gear but no natural weapons, or a wolf, which keeps only the bite.
  - scent
