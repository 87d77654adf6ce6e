name: Shadow Conjuration
type: spell
slug: shadow-conjuration
icon: shadow-grasp
description: Shadow copies a sorcerer or wizard summoning or creation spell of up to 3rd level. Range and duration are
  the copied spell's, as is any further save, at this spell's DC; spell resistance always applies. Whoever interacts
  with it gets a Will save, which objects always make. Believers suffer the full effect. Disbelievers take 20% of the
  damage, and other effects work on them 20% of the time. A shadow creature has 20% of the usual hit points, and
  against disbelievers 20% of its AC bonuses.
school: illusion
subschool: shadow
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [V, S]
aim: As the spell copied
actions:
  - name: Copy an instantaneous spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    intent: harm
    mimics: { level: 3, traits: [summoning, creation], damage: 20, sideEffects: 20, otherEffects: 20 }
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
