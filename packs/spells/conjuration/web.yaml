name: Web
type: spell
slug: web
icon: spider-web
description: Sticky strands, strung between two opposite anchors, entangle everyone in them. Those who fail the save
  are also stuck until they spend a round on a DC 20 Strength or DC 25 Escape Artist check. Moving takes a round and
  either check, for 5 feet per 5 points over 10. Five feet of web give cover and 20 feet total cover. Fire burns away
  a 5-foot patch each round, dealing 2d4 fire damage to those in it.
school: conjuration
subschool: creation
levels: { sorcerer: 2, wizard: 2, adept: 2 }
components: [V, S, M]
aim: 20-ft-radius spread
actions:
  - range: medium
    save: { type: ref, result: negates }
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    zone: true
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 20 }
    traits: [binding]
    partial: true
    effects:
      - { kind: lasting, conditions: [entangled], on: always }
      - { kind: lasting, modifiers: [{ stat: immobile }] }
  - name: Burning
    rides: sequel
    range: special
    targets: 99
    intent: harm
    traits: [fire]
    effects: [{ kind: damage, amount: 2d4, type: fire }]
