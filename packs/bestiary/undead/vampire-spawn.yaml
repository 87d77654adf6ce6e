name: Vampire Spawn
type: npc
slug: vampire-spawn
icon: pretty-fangs
description: A vampire's feral victim, risen to serve it and bound to its own coffin.
printed:
  cr: 4
  size: medium
  creatureType: undead
  alignment: ne
  languages: Common
  hitDice: [{ count: 4, die: 12 }]
  hp: 29
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: slam, bonus: [5], dice: 1d6, flat: 4, plus: [energy drain] }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d6, flat: 4, plus: [energy drain] }]]
  saves: { fort: 1, ref: 5, will: 5 }
  abilities: { str: 16, dex: 14, con: null, int: 13, wis: 13, cha: 14 }
  skills:
    bluff: 6
    climb: 8
    craft-weaponsmithing: 4
    diplomacy: 4
    hide: 10
    jump: 8
    listen: 11
    move-silently: 10
    search: 8
    sense-motive: 11
    spot: 11
  feats: ["Skill Focus (Profession [farmer])", Toughness]
  bonusFeats: [Alertness, Improved Initiative, Lightning Reflexes]
  modifiers:
    - { stat: turnResistance, value: 2 }
    - { stat: dr.silver, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.electricity, value: 10 }
items:
  - name: Blood Drain
    type: feat
    slug: blood-drain
    icon: neck-bite
    kind: special
    description: Each round that it pins a living foe, it drains 1d4 Constitution and gains 5 temporary hit points.
    actions:
      - range: touch
        only: [vs:living]
        duration: { kind: timed, length: 1, unit: hour }
        intent: harm
        effects:
          - { kind: ability, ability: con, amount: 1d4, drain: true }
          - { kind: temp, amount: 5, to: caster }
  - name: Domination
    type: feat
    slug: domination
    icon: gaze
    kind: special
    description: With a standard action it stares down one humanoid within 30 ft, as by [dominate
      person](slug:dominate-person) at caster level 5 (Will DC 14 negates).
    actions:
      - only: [vs:humanoid]
        duration: { kind: timed, length: 5, unit: day }
        partial: true
        range: feet
        feet: 30
        intent: harm
        traits: [compulsion, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
  - slug: draining-touch
    note: By slam. 1 negative level; the later save is DC 14.
    actions:
      - rides: hit
        when: [weapon:slam, "!critical"]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 1 }, { kind: temp, amount: 5, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
      - rides: hit
        when: [weapon:slam, critical]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects:
          - { kind: levels, amount: 1 }
          - { kind: levels, amount: 1, when: ["!vs:elemental", "!vs:ooze", "!vs:plant", "!vs:swarm"] }
          - { kind: temp, amount: 10, to: caster }
        duration: { kind: timed, length: 1, unit: hour }
  - name: Gaseous Form
    type: feat
    slug: gaseous-form
    icon: fog
    kind: special
    description: At will it takes [gaseous form](slug:gaseous-form) for as long as it likes, flying at 20 ft. At 0 hit
      points it is forced to, and is destroyed unless it reaches its coffin within 2 hours. There it lies helpless for
      an hour, regains 1 hit point and starts to heal.
    modifiers: [{ stat: survivesZero }]
    grants: [{ spell: gaseous-form, casterLevel: 6, note: "self only, with no time limit" }]
  - name: Spider Climb
    type: feat
    slug: spider-climb
    icon: hanging-spider
    kind: special
    description: It walks on walls as by [spider climb](slug:spider-climb).
    modifiers: [{ stat: speed.climb, value: 20 }]
  - name: Vampire Weaknesses
    type: feat
    slug: vampire-weaknesses
    icon: garlic
    kind: special
    description:
      Garlic, or a mirror or holy symbol held out to it, keeps it at bay. It cannot cross running water or enter
      a home uninvited. Sunlight leaves it one action and destroys it the next round; running water takes a third of its
      hit points a round. A stake through the heart kills it until pulled out.
