name: Greater Barghest
type: npc
slug: greater-barghest
icon: werewolf
description: A barghest grown huge and blue-skinned on its victims, able to hide and strengthen a whole warband.
printed:
  cr: 5
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, shapechanger]
  alignment: le
  languages: Goblin, Infernal, Worg
  hitDice: [{ count: 9, die: 8 }]
  hp: 67
  initiative: 6
  speed: { land: 40 }
  space: 10
  ac: { total: 20, touch: 11, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 9
  grapple: 18
  attack: [{ name: bite, bonus: [13], dice: 1d8, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [13], dice: 1d8, flat: 5 }
      - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 2 }
  saves: { fort: 9, ref: 8, will: 10 }
  abilities: { str: 20, dex: 15, con: 16, int: 18, wis: 18, cha: 18 }
  skills:
    bluff: 16
    climb: 17
    concentration: 15
    diplomacy: 8
    disguise: 4
    hide: 10
    intimidate: 18
    jump: 21
    listen: 16
    move-silently: 14
    sense-motive: 16
    spot: 16
    survival: 16
    tumble: 16
  feats: [Combat Casting, Combat Reflexes, Improved Initiative, Track]
  modifiers: [{ stat: dr.magic, value: 10 }, { stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
  spellLike:
    - grants:
        - { spell: blink, casterLevel: 9 }
        - { spell: invisibility-sphere, casterLevel: 9 }
        - { spell: levitate, casterLevel: 9 }
        - { spell: misdirection, casterLevel: 9, dc: 16 }
        - { spell: rage, casterLevel: 9, dc: 17 }
        - { spell: charm-monster, perDay: 1, casterLevel: 9, dc: 18 }
        - { spell: crushing-despair, perDay: 1, casterLevel: 9, dc: 18 }
        - { spell: dimension-door, perDay: 1, casterLevel: 9 }
        - { spell: bulls-strength-mass, perDay: 1, casterLevel: 9 }
        - { spell: enlarge-person-mass, perDay: 1, casterLevel: 9 }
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
    note: A Large goblin, which uses gear but no natural weapons, or a dire wolf, which keeps only the bite.
  - scent
