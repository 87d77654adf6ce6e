name: Ghost Sound
type: spell
slug: ghost-sound
icon: sound-waves
description: You make a sound of a kind fixed at casting, which can swell, fade and move. It is as loud as four people
  per caster level, up to twenty; a lion's roar is worth sixteen.
school: illusion
subschool: figment
levels: { bard: 0, sorcerer: 0, wizard: 0, adept: 0, assassin: 1 }
components: [V, S, M]
aim: Illusory sounds
actions:
  - range: close
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
