name: Shades
type: spell
slug: shades
icon: haunting
description: Shadow copies a sorcerer or wizard conjuration of up to 8th level. Range and duration are the copied
  spell's, as is any further save, at this spell's DC; spell resistance always applies. Whoever interacts with it gets
  a Will save, which objects always make. Believers suffer the full effect. Disbelievers take 80% of the damage, and
  other effects work on them 80% of the time. A shadow creature has 80% of the usual hit points, and against
  disbelievers 80% of its AC bonuses.
school: illusion
subschool: shadow
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: As the spell copied
actions:
  - name: Copy an instantaneous spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    intent: harm
    mimics: { level: 8, traits: [conjuration], damage: 80, sideEffects: 80, otherEffects: 80 }
  - name: Copy a spell with a duration
    range: special
    save: { type: will, result: disbelief }
    sr: true
    duration: { kind: timed }
    intent: harm
  - name: Copy a permanent spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    duration: { kind: permanent }
    intent: harm
