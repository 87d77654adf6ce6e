name: Lantern Archon
type: npc
slug: lantern-archon
icon: lantern-flame
description: A floating, friendly globe as bright as a torch. It hovers just out of reach and burns one foe at a time
  with rays. It flies with perfect maneuverability.
printed:
  cr: 2
  size: small
  creatureType: outsider
  subtypes: [archon, extraplanar, good, lawful]
  alignment: lg
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 4
  speed: { fly: 60 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: -8
  attack: [{ name: light ray, bonus: [2], ranged: true, touch: true, dice: 1d6 }]
  fullAttack: [[{ name: light ray, count: 2, bonus: [2], ranged: true, touch: true, dice: 1d6 }]]
  saves: { fort: 2, ref: 2, will: 2 }
  abilities: { str: 1, dex: 11, con: 10, int: 6, wis: 11, cha: 10 }
  skills: { concentration: 4, diplomacy: 4, knowledge-planes: 2, listen: 4, sense-motive: 4, spot: 4 }
  feats: [Improved Initiative]
  modifiers:
    - { stat: dr.evil+magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.lowLight }
  spellLike:
    - grants:
        - { spell: aid, casterLevel: 3 }
        - { spell: detect-evil, casterLevel: 3 }
        - { spell: continual-flame, casterLevel: 3 }
weapons: { light-ray: { damageTypes: [untyped] } }
items:
  - name: Aura of Menace
    type: feat
    slug: aura-of-menace
    icon: aura
    kind: special
    description:
      While it fights or is angry, enemies within 20 feet have −2 to hit, to AC and to saves until they land a
      blow on it, or a day passes (Will DC 12 negates). Whoever resists or breaks the effect is safe from this archon
      for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 20, centred: true }
        only: [vs:foe]
        partial: true
        save: { type: will, result: negates, dc: 12 + @cha }
        effects:
          - kind: lasting
            modifiers: [{ stat: attack, value: -2 }, { stat: ac, value: -2 }, { stat: save, value: -2 }]
            length: 24
            unit: hour
  - name: Magic Circle against Evil
    type: feat
    slug: magic-circle-against-evil
    icon: magic-shield
    kind: special
    description: A [magic circle against evil](slug:magic-circle-against-evil) always surrounds it, with its Hit Dice as
      caster level.
    actions:
      - intent: help
        name: Shelter others
        time: free
        area: { shape: burst, size: 10, centred: true }
        duration: { kind: timed, length: 1, unit: round }
        partial: true
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
              - { stat: save, value: 2, type: resistance, when: [vs:evil] }
    modifiers:
      - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
      - { stat: save, value: 2, type: resistance, when: [vs:evil] }
  - name: Teleport
    type: feat
    slug: teleport
    icon: teleport
    kind: special
    description: It teleports at will, taking only itself and 50 pounds of gear.
    grants: [{ spell: teleport-greater, casterLevel: 14, innate: true }]
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - name: Resist Poison
    type: feat
    slug: resist-poison
    icon: poison-bottle
    kind: special
    description: It has a +4 racial bonus on saves against poison.
    modifiers: [{ stat: save, value: 4, type: racial, when: [effect:poison] }]
  - name: Light Ray
    type: feat
    slug: light-ray
    icon: sunbeams
    kind: special
    description: Its rays reach 30 feet and ignore every kind of damage reduction.
