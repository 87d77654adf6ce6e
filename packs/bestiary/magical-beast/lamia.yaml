name: Lamia
type: npc
slug: lamia
icon: centaur
description: Human above the waist and lion below. It lures travellers with illusions, saps their will by touch and then
  enchants them.
printed:
  cr: 6
  size: large
  creatureType: magical-beast
  alignment: ce
  hitDice: [{ count: 9, die: 10 }]
  hp: 58
  initiative: 2
  speed: { land: 60 }
  space: 10
  ac: { total: 18, touch: 11, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 9
  grapple: 17
  attack:
    - { name: touch, bonus: [12], touch: true, plus: [1d4 wisdom drain] }
    - { name: dagger, bonus: [12], dice: 1d6, flat: 4, threat: 19 }
    - { name: claw, bonus: [12], dice: 1d4, flat: 4 }
  fullAttack:
    - [{ name: touch, bonus: [12], touch: true, plus: [1d4 wisdom drain] }]
    - - { name: dagger, bonus: [12, 7], dice: 1d6, flat: 4, threat: 19 }
      - { name: claw, count: 2, bonus: [7], dice: 1d4, flat: 2 }
  saves: { fort: 7, ref: 8, will: 7 }
  abilities: { str: 18, dex: 15, con: 12, int: 13, wis: 15, cha: 12 }
  skills: { bluff: 14, concentration: 10, diplomacy: 3, disguise: 1, hide: 11, intimidate: 3, spot: 11 }
  feats: [Dodge, Iron Will, Mobility, Spring Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  spellLike:
    - grants:
        - { spell: disguise-self, casterLevel: 9 }
        - { spell: ventriloquism, casterLevel: 9 }
        - { spell: charm-monster, perDay: 3, casterLevel: 9, dc: 15 }
        - { spell: major-image, perDay: 3, casterLevel: 9, dc: 14 }
        - { spell: mirror-image, perDay: 3, casterLevel: 9 }
        - { spell: suggestion, perDay: 3, casterLevel: 9, dc: 14 }
        - { spell: deep-slumber, perDay: 1, casterLevel: 9, dc: 14 }
items:
  - slug: ability-damage
    name: Wisdom Drain
    note: By touch. 1d4 Wisdom drain. It gains nothing from the drain.
    actions:
      - rides: hit
        when: [weapon:touch]
        intent: harm
        effects: [{ kind: ability, ability: wis, amount: 1d4, drain: true }]
