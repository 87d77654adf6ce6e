name: Unicorn
type: npc
slug: unicorn
icon: unicorn
description: A white horse with one spiral horn, which heals the hurt and fights only for its forest.
printed:
  cr: 3
  size: large
  creatureType: magical-beast
  alignment: cg
  languages: Common, Sylvan
  hitDice: [{ count: 4, die: 10 }]
  hp: 42
  initiative: 3
  speed: { land: 60 }
  space: 10
  ac: { total: 18, touch: 12, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 4
  grapple: 13
  attack: [{ name: horn, bonus: [11], dice: 1d8, flat: 8 }]
  fullAttack:
    - - { name: horn, bonus: [11], dice: 1d8, flat: 8 }
      - { name: hoof, count: 2, bonus: [3], dice: 1d4, flat: 2 }
  saves: { fort: 9, ref: 7, will: 6 }
  abilities: { str: 20, dex: 17, con: 21, int: 10, wis: 21, cha: 24 }
  skills: { jump: 21, listen: 11, move-silently: 9, spot: 11, survival: 8 }
  feats: [Alertness, Skill Focus (Survival)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.poison }
    - { stat: immune.charm }
    - { stat: immune.compulsion }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
  spellLike:
    - grants:
        - { spell: detect-evil, casterLevel: 5, note: a free action }
        - { spell: cure-light-wounds, perDay: 3, casterLevel: 5 }
        - { spell: cure-moderate-wounds, perDay: 1, casterLevel: 5 }
        - { spell: teleport-greater, perDay: 1, casterLevel: 5, note: only within its own forest }
    - { name: Neutralize Poison, grants: [{ spell: neutralize-poison, perDay: 1, casterLevel: 8, dc: 21 }] }
items:
  - name: Magic Circle against Evil
    type: feat
    slug: magic-circle-against-evil
    icon: aura
    kind: special
    description: "A constant [magic circle against evil](slug:magic-circle-against-evil) covers all within 10 ft: +2
      deflection to AC and +2 resistance on saves against evil creatures. It also holds off possession, mental control
      and the touch of summoned creatures that are not good. End it on anyone who leaves the circle."
    modifiers:
      - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
      - { stat: save, value: 2, type: resistance, when: [vs:evil] }
    actions:
      - time: free
        area: { shape: burst, size: 10, centred: true }
        duration: { kind: timed, dismissible: true }
        intent: help
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
              - { stat: save, value: 2, type: resistance, when: [vs:evil] }
  - name: Magic Horn
    type: feat
    slug: magic-horn
    icon: unicorn
    kind: special
    description: Its horn is a +3 weapon, as its figures show, and loses that power if cut off.
    modifiers: [{ stat: strikes.magic, when: [weapon:horn] }]
  - { slug: wild-empathy, note: Its kind adds +6 to the check. }
  - scent
  - name: Home Forest
    type: feat
    slug: home-forest
    icon: paw-heart
    kind: special
    description: It has +3 on Survival checks in its own forest.
    modifiers:
      - { stat: skill.survival, value: 3, type: competence, note: in its own forest }
