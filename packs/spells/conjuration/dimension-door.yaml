name: Dimension Door
type: spell
slug: dimension-door
icon: magic-portal
description: You appear at exactly the spot in range that you picture or describe, and can do nothing more until your
  next turn. You can take your maximum load, and one willing Medium creature per three caster levels, all in contact;
  each size larger counts double. Arriving inside something solid deals each traveler 1d6 damage and throws you to
  open space within 100 ft. Failing that, you take 2d6 more and land within 1,000 ft; failing that too, 4d6 more and
  the spell fails. Only objects get a save or spell resistance.
school: conjuration
subschool: teleportation
levels: { bard: 4, sorcerer: 4, wizard: 4, assassin: 4 }
domains: { travel: 4 }
components: [V]
aim: You, with touched objects and willing creatures
actions:
  - range: long
    save: { type: will, result: negates, object: true }
    sr: true
    intent: help
    targets: 1 + @cl / 3
  - name: Shunted up to 100 ft
    rides: sequel
    intent: harm
    effects: [{ kind: damage, amount: 1d6 }, { kind: damage, amount: "@damage", to: caster }]
  - name: Then up to 1,000 ft
    rides: sequel
    intent: harm
    effects: [{ kind: damage, amount: 2d6 }, { kind: damage, amount: "@damage", to: caster }]
  - name: Then no space at all
    rides: sequel
    intent: harm
    effects: [{ kind: damage, amount: 4d6 }, { kind: damage, amount: "@damage", to: caster }]
