name: Neutralize Poison
type: spell
slug: neutralize-poison
icon: medicine-pills
description: Poison in the subject stops working and its passing effects end, though damage already done remains. The
  subject is then immune to poison for the duration. You can instead make a venomous creature or poisoned object
  harmless for that long.
school: conjuration
subschool: healing
levels: { bard: 4, cleric: 4, druid: 3, paladin: 4, ranger: 3, adept: 3 }
components: [V, S, M/DF]
aim: One creature touched, or an object of up to 1 cu. ft per level
actions:
  - name: Cure and protect
    range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    effects:
      - { kind: remove, traits: [poison] }
      - { kind: lasting, modifiers: [{ stat: immune.poison }] }
  - name: Suppress venom
    range: touch
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    attack: melee-touch
