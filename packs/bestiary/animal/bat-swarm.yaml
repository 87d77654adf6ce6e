name: Bat Swarm
type: npc
slug: bat-swarm
icon: moon-bats
description: Thousands of bats in a shrieking night-time cloud, leaving cuts that will not close. Its reach is 0 ft. It
  flies with good maneuverability.
printed:
  cr: 2
  size: diminutive
  creatureType: animal
  subtypes: [swarm]
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 5, fly: 40 }
  space: 10
  ac: { total: 16, touch: 14, flatFooted: 12 }
  bab: 2
  attack: [{ name: swarm, bonus: [], dice: 1d6 }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 1d6 }]]
  saves: { fort: 3, ref: 7, will: 3 }
  abilities: { str: 3, dex: 15, con: 10, int: 2, wis: 14, cha: 4 }
  skills: { listen: 11, spot: 11 }
  feats: [Alertness, Lightning Reflexes]
  modifiers: [{ stat: sense.blindsense, value: 20 }, { stat: sense.lowLight }]
items:
  - slug: distraction
    note: DC 11.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - name: Wounding
    type: feat
    slug: wounding
    icon: bleeding-wound
    kind: special
    description: A living creature it damages bleeds 1 hit point a round, however many wounds it has, until a DC 10 Heal
      check or any magical healing.
    actions:
      - name: Bleed
        time: free
        range: special
        targets: 10
        only: [vs:living]
        intent: harm
        effects: [{ kind: damage, amount: 1 }]
  - name: Half Damage from Slashing and Piercing
    type: feat
    slug: half-damage-from-slashing-and-piercing
    icon: cracked-saber
    kind: special
    description:
      Its stat block gives it half damage from slashing and piercing weapons. As a swarm of Diminutive creatures
      it is treated as immune to all weapon damage; to use the milder rule, apply such damage yourself.
  - blindsense
  - swarm-traits
