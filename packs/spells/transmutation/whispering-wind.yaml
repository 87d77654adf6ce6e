name: Whispering Wind
type: spell
slug: whispering-wind
icon: wind-hole
description: A breeze carries up to 25 words, or a round of other sound, to a familiar place it can reach, at 1 to 6
  miles an hour. It whispers them there whether or not anyone listens, and the spell ends. It can't cast spells or use
  command words.
school: transmutation
descriptors: [air]
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S]
aim: 10-ft-radius spread at a place you know
actions:
  - range: feet
    feet: 5280 * @cl
    duration: { kind: timed, length: "@cl", unit: hour }
