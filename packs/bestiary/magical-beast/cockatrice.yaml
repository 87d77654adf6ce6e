name: Cockatrice
type: npc
slug: cockatrice
icon: rooster
description: A bad-tempered cross of rooster, bat and lizard, which flies at the face of anything it fears. It flies
  with poor maneuverability.
printed:
  cr: 3
  size: small
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 5, die: 10 }]
  hp: 27
  initiative: 3
  speed: { land: 20, fly: 60 }
  space: 5
  ac: { total: 14, touch: 14, flatFooted: 11 }
  bab: 5
  grapple: -1
  attack: [{ name: bite, bonus: [9], dice: 1d4, flat: -2, plus: [petrification] }]
  fullAttack: [[{ name: bite, bonus: [9], dice: 1d4, flat: -2, plus: [petrification] }]]
  saves: { fort: 4, ref: 7, will: 2 }
  abilities: { str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9 }
  skills: { listen: 7, spot: 7 }
  feats: [Alertness, Dodge]
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - name: Petrification
    type: feat
    slug: petrification
    icon: bestial-fangs
    kind: special
    description: Whoever it bites turns to stone (Fortitude DC 12 negates). Other cockatrices are immune.
    actions:
      - intent: harm
        save: { type: fort, result: negates, dc: 12 + @con }
        traits: [petrification]
        rides: hit
        when: [weapon:bite]
        effects: [{ kind: lasting, conditions: [petrified] }]
