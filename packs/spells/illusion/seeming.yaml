name: Seeming
type: spell
slug: seeming
icon: duality-mask
description: The subjects and their gear look as you wish, up to a foot taller or shorter and of any build, but of the
  same body type; this gives +10 on Disguise checks. Sound and touch are unchanged, and whoever interacts with one may
  save to disbelieve. The unwilling get a save and spell resistance, and death ends the disguise.
school: illusion
subschool: glamer
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: One creature per two levels, all within 30 ft of each other
actions:
  - name: Willing
    range: close
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: 12, unit: hour, dismissible: true }
    targets: max(@cl / 2, 1)
    effects: [{ kind: lasting, modifiers: [{ stat: skill.disguise, value: 10 }] }]
    intent: help
  - name: Unwilling
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 12, unit: hour, dismissible: true }
    targets: max(@cl / 2, 1)
    effects: [{ kind: lasting, modifiers: [{ stat: skill.disguise, value: 10 }] }]
    intent: harm
