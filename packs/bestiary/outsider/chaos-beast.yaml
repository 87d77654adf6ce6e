name: Chaos Beast
type: npc
slug: chaos-beast
icon: transparent-slime
description: A heap of ever-changing limbs and mouths. Its blows are weak, but pass on its formlessness.
printed:
  cr: 7
  size: medium
  creatureType: outsider
  subtypes: [chaotic, extraplanar]
  alignment: cn
  hitDice: [{ count: 8, die: 8 }]
  hp: 44
  initiative: 5
  speed: { land: 20 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 8
  grapple: 10
  attack: [{ name: claw, bonus: [10], dice: 1d3, flat: 2, plus: [corporeal instability] }]
  fullAttack: [[{ name: claw, count: 2, bonus: [10], dice: 1d3, flat: 2, plus: [corporeal instability] }]]
  saves: { fort: 7, ref: 7, will: 6 }
  abilities: { str: 14, dex: 13, con: 13, int: 10, wis: 10, cha: 10 }
  skills:
    climb: 13
    escape-artist: 12
    hide: 12
    jump: 9
    listen: 11
    search: 11
    spot: 11
    survival: 0
    tumble: 14
    use-rope: 1
  feats: [Dodge, Improved Initiative, Mobility]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.critical }, { stat: sr, value: 15 }]
items:
  - name: Corporeal Instability
    type: feat
    slug: corporeal-instability
    icon: bestial-fangs
    kind: special
    description: >-
      A living creature it claws melts into a shapeless mass (Fortitude DC 15 negates). The victim cannot hold or use
      items or cast spells, and strikes at friend and foe alike at −4, missing half the time. Its speed is 10 feet or a
      quarter of normal, whichever is less, and bulky gear costs it 4 Dexterity.


      Each shapeless round drains 1 Wisdom; at 0 it becomes a chaos beast. A standard action and a DC 15 Charisma check
      restore its shape for a minute. [Shapechange](slug:shapechange) or [stoneskin](slug:stoneskin) holds it while the
      spell lasts; [restoration](slug:restoration), its greater form or [heal](slug:heal) cures it.
    actions:
      - intent: harm
        only: [vs:living]
        partial: true
        save: { type: fort, result: negates, dc: 14 + @con }
        rides: hit
        when: [weapon:claw]
        effects: [{ kind: lasting, modifiers: [{ stat: attack, value: -4 }, { stat: noCasting }] }]
      - intent: harm
        name: A shapeless round
        time: free
        range: special
        effects: [{ kind: ability, ability: wis, amount: 1, drain: true }]
  - name: Immunity to Transformation
    type: feat
    slug: immunity-to-transformation
    icon: sparkles
    kind: special
    description:
      Critical hits do nothing extra to it. If polymorphed or petrified, it is itself again at the start of its
      next turn.
    modifiers: [{ stat: immune.critical }]
