name: Grease
type: spell
slug: grease
icon: dripping-goo
description: Creatures on the slick ground fall unless they make a Reflex save, now and on each of your turns.
  Crossing it at half speed takes a DC 10 Balance check; failure means no progress and another save, and failure by 5
  a fall. A greased item is dropped unless its holder saves, as it must each round it is used. Greased clothes or
  armor give a +10 circumstance bonus on Escape Artist checks and on grapple checks to resist or escape.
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
    area: { shape: burst, size: 5 }
    save: { type: ref, result: negates }
    again: true
    partial: true
    effects: [{ kind: lasting, conditions: [prone] }]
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
          - stat: grapple
            value: 10
            type: circumstance
            note: to resist or escape a grapple or pin
