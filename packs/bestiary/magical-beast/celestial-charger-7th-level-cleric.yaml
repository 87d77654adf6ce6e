name: Celestial Charger, 7th-Level Cleric
type: npc
slug: celestial-charger-7th-level-cleric
icon: unicorn
description: A unicorn of the heavens, ordained as a priest, that rides to war against evil.
printed:
  cr: 13
  size: large
  creatureType: magical-beast
  alignment: cg
  languages: Common, Sylvan
  hitDice: [{ count: 8, die: 10 }, { count: 7, die: 8 }]
  classes: { cleric: 7 }
  hp: 155
  initiative: 4
  speed: { land: 60 }
  space: 10
  ac:
    total: 24
    touch: 13
    flatFooted: 20
    parts: [{ value: 6, source: natural }, { value: 5, source: bracers of armor +5 }]
  bab: 13
  grapple: 24
  attack: [{ name: horn, bonus: [22], dice: 1d8, flat: 10 }]
  fullAttack:
    - - { name: horn, bonus: [22], dice: 1d8, flat: 10 }
      - { name: hoof, count: 2, bonus: [14], dice: 1d4, flat: 3 }
  saves: { fort: 16, ref: 12, will: 15 }
  abilities: { str: 24, dex: 18, con: 20, int: 13, wis: 27, cha: 22 }
  skills:
    concentration: 11
    knowledge-nature: 9
    knowledge-religion: 8
    listen: 15
    move-silently: 12
    spellcraft: 5
    spot: 15
    survival: 15
  feats: [Alertness, Combat Casting, Extra Turning, Improved Turning, Run, Skill Focus (Survival)]
  modifiers:
    - { stat: dr.magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.poison }
    - { stat: immune.charm }
    - { stat: immune.compulsion }
    - { stat: sense.lowLight }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.electricity, value: 10 }
    - { stat: sense.scent }
    - { stat: sr, value: 20 }
  spellLike:
    - grants:
        - { spell: detect-evil, casterLevel: 5, note: a free action }
        - { spell: cure-light-wounds, perDay: 3, casterLevel: 5 }
        - { spell: cure-moderate-wounds, perDay: 1, casterLevel: 5 }
        - { spell: teleport-greater, perDay: 1, casterLevel: 5, note: only within its own forest }
    - { name: Neutralize Poison, grants: [{ spell: neutralize-poison, perDay: 1, casterLevel: 8, dc: 20 }] }
  casts:
    - class: cleric
      level: 7
      spells:
        - detect-magic
        - detect-poison
        - light
        - virtue
        - bless
        - calm-animals
        - obscuring-mist
        - remove-fear
        - sanctuary
        - shield-of-faith
        - aid
        - animal-messenger
        - restoration-lesser
        - remove-paralysis
        - shield-other
        - prayer
        - protection-from-energy
        - remove-curse
        - searing-light
        - air-walk
        - divine-power
        - holy-smite
        - restoration
      domains: [animal, good]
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
  - name: Smite Evil
    type: feat
    slug: smite-evil
    icon: shining-sword
    kind: special
    description: Once a day, a melee attack deals 15 more damage to an evil foe.
    uses: 1
    actions:
      - cost: { by: uses }
        time: free
        rides: attack
        when: [melee]
        effects: [{ kind: lasting, modifiers: [{ stat: damage, value: 15, when: [vs:evil] }] }]
  - name: Magic Horn
    type: feat
    slug: magic-horn
    icon: unicorn
    kind: special
    description: Its horn is a +3 weapon, as its figures show, and loses that power if cut off.
    modifiers: [{ stat: strikes.magic, when: [weapon:horn] }]
  - { slug: wild-empathy, note: Its kind adds +6 to the check. }
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - scent
  - name: Home Forest
    type: feat
    slug: home-forest
    icon: paw-heart
    kind: special
    description: It has +3 on Survival checks in its own forest.
    modifiers:
      - { stat: skill.survival, value: 3, type: competence, note: in its own forest }
