name: Shadow Conjuration, Greater
type: spell
slug: shadow-conjuration-greater
icon: two-shadows
description: Shadow copies a sorcerer or wizard summoning or creation spell of up to 6th level. Range and duration are
  the copied spell's, as is any further save, at this spell's DC; spell resistance always applies. Whoever interacts
  with it gets a Will save, which objects always make. Believers suffer the full effect. Disbelievers take 60% of the
  damage, and other effects work on them 60% of the time. A shadow creature has 60% of the usual hit points, and
  against disbelievers 60% of its AC bonuses.
school: illusion
subschool: shadow
levels: { sorcerer: 7, wizard: 7 }
components: [V, S]
aim: As the spell copied
actions:
  - name: Copy an instantaneous spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    intent: harm
    mimics: { level: 6, traits: [summoning, creation], damage: 60, sideEffects: 60, otherEffects: 60 }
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
