name: Misdirection
type: spell
slug: misdirection
icon: direction-signs
description: Spells that read auras, such as detect evil, detect magic and discern lies, read those of another object
  that you pick within range instead. Their caster gets the truth on a Will save; the subject gets no save. Other
  divinations work normally.
school: illusion
subschool: glamer
levels: { bard: 2, sorcerer: 2, wizard: 2, assassin: 3 }
components: [V, S]
aim: One creature or object no larger than a 10-ft cube
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: help
