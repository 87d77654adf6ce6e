name: Programmed Image
type: spell
slug: programmed-image
icon: clockwork
description: An illusion with sight, sound, speech, smell and warmth waits for a trigger you name, then plays for 1
  round per caster level. The trigger must be something seen, heard, smelled or felt. Whoever interacts with the image
  may save to disbelieve.
school: illusion
subschool: figment
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S, F]
materialCost: 25
aim: A figment within a 20-ft cube, plus a 10-ft cube per level
actions:
  - range: long
    save: { type: will, result: disbelief }
    duration: { kind: permanent }
    zone: true
