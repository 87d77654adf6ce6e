name: Silence
type: spell
slug: silence
icon: silence
description: >-
  No sound is made in, enters or leaves the area, so there is no speech and no verbal component, and sonic and
  language-dependent attacks fail. It moves with whatever it is cast on. A save and spell resistance apply only to an
  unwilling creature at its centre, or to an object that is carried or is magical and makes sound. Apply it to those
  inside, and end it on whoever leaves.
school: illusion
subschool: glamer
levels: { bard: 2, cleric: 2 }
components: [V, S]
aim: 20-ft-radius emanation from a creature, object or point
actions:
  - name: On a point or object
    range: long
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    zone: true
    intent: harm
    area: { shape: burst, size: 20 }
  - name: On a creature
    range: long
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: immune.sonic }, { stat: immune.language-dependent }, { stat: noSpeech }]
  - name: On a willing creature
    range: long
    save: { type: will, result: negates, object: true, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: immune.sonic }, { stat: immune.language-dependent }, { stat: noSpeech }]
  - name: Inside the silence
    rides: sequel
    range: special
    targets: 99
    intent: harm
    duration: { kind: timed }
    effects:
      - kind: lasting
        modifiers: [{ stat: immune.sonic }, { stat: immune.language-dependent }, { stat: noSpeech }]
