name: Grease
type: spell
slug: grease
icon: dripping-goo
description: "Creatures on the slick ground fall unless they make a Reflex save, now and on each of your turns.
  Crossing it at half speed takes Balance DC 10: a creature that misses gets nowhere and must save again, and one that
  misses by 5 falls. A greased item is dropped unless its holder saves, as it must each round it is used. Greased
  clothes or armor give +10 (circumstance) to Escape Artist, and to resisting or escaping a grapple."
school: conjuration
subschool: creation
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S, M]
aim: A 10-ft square or one object
actions:
  - name: Ground
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 5 }
    save: { type: ref, result: negates }
    again: true
    partial: true
    effects: [{ kind: lasting, conditions: [prone], stays: true }]
  - name: Held item
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    save: { type: ref, result: negates }
  - name: Clothes or armor
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: skill.escape-artist, value: 10, type: circumstance }
          - { stat: grapple, value: 10, type: circumstance, note: to resist or escape a grapple or pin }
