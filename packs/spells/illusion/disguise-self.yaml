name: Disguise Self
type: spell
slug: disguise-self
icon: domino-mask
description: You and your gear look as you please, within your body type and 1 ft of your height, for +10 on a
  Disguise check. Sound, touch, manner and abilities are unchanged. Anyone who interacts with the illusion gets a Will
  save to see through it.
school: illusion
subschool: glamer
levels: { bard: 1, sorcerer: 1, wizard: 1, assassin: 1 }
domains: { trickery: 1 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: skill.disguise, value: 10 }] }]
