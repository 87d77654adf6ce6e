name: Allip
type: npc
slug: allip
icon: spectre
description: The muttering shade of someone whom madness drove to suicide. Its touch leaves no wound, but wears the mind
  away. It flies with perfect maneuverability.
printed:
  cr: 3
  size: medium
  creatureType: undead
  subtypes: [incorporeal]
  alignment: ne
  hitDice: [{ count: 4, die: 12 }]
  hp: 26
  initiative: 5
  speed: { fly: 30 }
  space: 5
  ac: { total: 15, touch: 15, flatFooted: 14, parts: [{ value: 4, source: deflection }] }
  bab: 2
  attack: [{ name: incorporeal touch, bonus: [3], touch: true, plus: [1d4 wisdom drain] }]
  fullAttack: [[{ name: incorporeal touch, bonus: [3], touch: true, plus: [1d4 wisdom drain] }]]
  saves: { fort: 1, ref: 4, will: 4 }
  abilities: { str: null, dex: 12, con: null, int: 11, wis: 11, cha: 18 }
  skills: { hide: 8, intimidate: 7, listen: 7, search: 4, spot: 7, survival: 0 }
  feats: [Improved Initiative, Lightning Reflexes]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 2 }]
items:
  - name: Babble
    type: feat
    slug: babble
    icon: sound-waves
    kind: special
    description:
      Sane creatures within 60 feet are [hypnotized](slug:hypnotism) by its muttering for 2d4 rounds (Will DC 16
      negates). A success protects against this allip for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 60, centred: true }
        only: [vs:living]
        save: { type: will, result: negates, dc: 12 + @cha }
        traits: [sonic, mind-affecting, compulsion]
        effects: [{ kind: lasting, conditions: [fascinated], length: 2d4, unit: round }]
  - name: Madness
    type: feat
    slug: madness
    icon: bestial-fangs
    kind: special
    description: Whoever reads its thoughts, tries to control its mind or reaches it by telepathy takes 1d4 Wisdom damage.
    actions:
      - { intent: harm, time: free, range: special, effects: [{ kind: ability, ability: wis, amount: 1d4 }] }
  - slug: ability-damage
    name: Wisdom Drain
    note: By incorporeal touch. 1d4 Wisdom drain. It gains 5 temporary hit points.
    actions:
      - rides: hit
        when: [weapon:incorporeal-touch]
        intent: harm
        effects:
          - { kind: ability, ability: wis, amount: 1d4, drain: true }
          - { kind: temp, amount: 5, to: caster }
