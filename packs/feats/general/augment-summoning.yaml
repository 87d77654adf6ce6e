name: Augment Summoning
type: feat
slug: augment-summoning
icon: pentacle
description: >-
  Creatures that your summoning spells bring have a +4 enhancement bonus to Strength and Constitution while they stay.
  Target them and use this feat to give it.
prerequisites: [{ needs: feat, what: spell-focus }, { needs: note, what: Spell Focus is in conjuration }]
actions:
  - time: free
    range: special
    targets: 20
    intent: help
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    effects:
      - kind: lasting
        modifiers: [{ stat: str, value: 4, type: enhancement }, { stat: con, value: 4, type: enhancement }]
