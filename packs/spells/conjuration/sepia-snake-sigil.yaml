name: Sepia Snake Sigil
type: spell
slug: sepia-snake-sigil
icon: snake
description: A sigil hides in the text until someone reads it, and then a snake of force strikes. On a failed Reflex
  save the reader is frozen in amber light for 1d4 days + 1 day per caster level, or until you release it. It is
  unaware, doesn't age, breathe or bleed out, and can still be hurt. _Detect magic_ shows only that the text is
  magical; dispelling removes the sigil, and _erase_ takes the whole page.
school: conjuration
subschool: creation
descriptors: [force]
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
materialCost: 500
aim: One written work touched, of 25 words or more
actions:
  - time: minute
    timeCount: 10
    range: touch
    save: { type: ref, result: negates }
    duration: { kind: permanent }
    intent: harm
    again: true
    traits: [trap]
    partial: true
    effects:
      - kind: lasting
        conditions: [helpless]
        modifiers: [{ stat: noActions }, { stat: immobile }]
        length: 1d4 + @cl
        unit: day
