name: Hellwasp Swarm
type: npc
slug: hellwasp-swarm
icon: hive-mind
description: Black and ruby wasps from the Hells that think as one and wear their victims as puppets. Its reach is 0 ft.
printed:
  cr: 8
  size: diminutive
  creatureType: magical-beast
  subtypes: [extraplanar, evil, swarm]
  alignment: le
  hitDice: [{ count: 12, die: 10 }]
  hp: 93
  initiative: 10
  speed: { land: 5, fly: 40 }
  space: 10
  ac: { total: 20, touch: 20, flatFooted: 14 }
  bab: 12
  attack: [{ name: swarm, bonus: [], dice: 3d6, plus: [poison] }]
  fullAttack: [[{ name: swarm, bonus: [], dice: 3d6, plus: [poison] }]]
  saves: { fort: 10, ref: 14, will: 7 }
  abilities: { str: 1, dex: 22, con: 14, int: 6, wis: 13, cha: 9 }
  skills: { hide: 19, listen: 10, spot: 10 }
  feats: [Ability Focus (poison), Alertness, Improved Initiative, Iron Will, Toughness]
  modifiers:
    - { stat: dr.magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.weapons }
    - { stat: resist.fire, value: 10 }
    - { stat: sense.lowLight }
items:
  - slug: distraction
    note: DC 18.
    actions:
      - intent: harm
        time: free
        targets: 4
        only: [vs:living]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects: [{ kind: lasting, conditions: [nauseated], length: 1, unit: round }]
  - slug: venom
    note: "DC 18: first 1d6 Dexterity damage, then 1d6 Dexterity damage."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d6 }
          - { kind: ability, ability: dex, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
        time: free
        targets: 4
  - slug: hive-mind
    note: It has Intelligence 6 while it has 12 hit points or more, and is mindless below that.
  - name: Inhabit
    type: feat
    slug: inhabit
    icon: infested-mass
    kind: special
    description:
      In a minute it crawls into a helpless or dead Small, Medium or Large body; leaving takes a full round. A
      corpse moves as a zombie. A living host is ruled as by [dominate monster](slug:dominate-monster) and takes 2d4
      Constitution damage an hour. Attacks on the host deal the swarm half damage too. It can hide its presence with
      Disguise (−4 in a Small host), and [remove disease](slug:remove-disease) or [heal](slug:heal) expels it.
    actions:
      - name: An hour of feeding
        time: hour
        range: touch
        only: [vs:living]
        intent: harm
        effects: [{ kind: ability, ability: con, amount: 2d4 }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - swarm-traits
