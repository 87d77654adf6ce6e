name: Fire Seeds
type: spell
slug: fire-seeds
icon: acorn
description: "**Acorns:** share 1d6 fire damage per caster level (at most 20d6) among up to four, which anyone can
  throw 100 feet as a ranged touch attack with no save. Each also splashes those within 10 feet for 1 point per die
  (Reflex half). **Berries:** up to eight explode when you give the word from within 200 feet, each for 1d8 fire
  damage +1 per caster level in a 5-foot radius (Reflex half). Both kinds set things alight. Roll the splash
  after every throw, even if it catches nobody, since that is what uses the acorn up."
school: conjuration
subschool: creation
descriptors: [fire]
levels: { druid: 6 }
domains: { fire: 6, sun: 6 }
components: [V, S, M]
aim: Up to four acorns or eight holly berries touched
actions:
  - name: One acorn with all the dice
    range: feet
    feet: 100
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    again: true
    partial: true
    attack: ranged-touch
    effects: [{ kind: damage, amount: "min(@cl, 20)d6", type: fire }]
  - name: Acorns with the dice shared
    range: feet
    feet: 100
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    again: true
    partial: true
    attack: ranged-touch
    count: { name: Dice in each acorn, max: "min(@cl, 20)" }
    effects: [{ kind: damage, amount: "min(@amount, 20)d6", type: fire }]
  - name: Holly berries
    range: touch
    save: { type: ref, result: half }
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    again: true
    partial: true
    anyTime: true
    times: 8
    area: { shape: burst, size: 5 }
    effects: [{ kind: damage, amount: 1d8 + @cl, type: fire }]
  - name: Splash
    rides: sequel
    of: One acorn with all the dice
    range: special
    targets: 99
    save: { type: ref, result: half }
    intent: harm
    times: 1
    effects: [{ kind: damage, amount: "min(@cl, 20)", type: fire }]
  - name: Splash
    rides: sequel
    of: Acorns with the dice shared
    range: special
    targets: 99
    save: { type: ref, result: half }
    intent: harm
    times: 4
    count: { name: Dice in the acorn, max: "min(@cl, 20)" }
    effects: [{ kind: damage, amount: "@amount", type: fire }]
