name: Glitterdust
type: spell
slug: glitterdust
icon: sparkles
description: Golden dust that can't be brushed off coats everything, outlining the invisible and giving −40 on Hide
  checks. Creatures that fail the save are also blinded.
school: conjuration
subschool: creation
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: 10-ft-radius spread
actions:
  - range: medium
    save: { type: will, result: negates }
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 10 }
    effects:
      - { kind: lasting, conditions: [blinded] }
      - { kind: lasting, on: always, modifiers: [{ stat: skill.hide, value: -40 }, { stat: immune.invisible }] }
