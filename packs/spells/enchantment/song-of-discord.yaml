name: Song of Discord
type: spell
slug: song-of-discord
icon: musical-notes
description: "At the start of each of its turns, a victim rolls d%: on 50 or less it attacks whoever is nearest with
  the best it has, sparing only the unconscious. Otherwise it acts as it likes."
school: enchantment
subschool: compulsion
descriptors: [mind-affecting, sonic]
levels: { bard: 5 }
components: [V, S]
aim: 20-ft-radius spread
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
