name: Repel Vermin
type: spell
slug: repel-vermin
icon: scarab-beetle
description: Vermin with fewer Hit Dice than a third of your level can't come within 10 ft of you. Stronger ones get
  through on a Will save but take 2d6 damage doing so, and most won't try.
school: abjuration
levels: { bard: 4, cleric: 4, druid: 4, ranger: 3 }
components: [V, S, DF]
aim: 10 ft around you
actions:
  - range: feet
    feet: 10
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: harm
    area: { shape: burst, size: 10, centred: true }
    only: [vs:vermin]
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: 2d6, on: save, minHd: (@cl + 2) / 3 }]
