name: Shadow Evocation, Greater
type: spell
slug: shadow-evocation-greater
icon: unstable-orb
description: Shadow copies a sorcerer or wizard evocation of up to 7th level. Range and duration are the copied
  spell's, as is any further save, at this spell's DC. Those affected get a Will save, which objects always make.
  Believers suffer the full effect. Disbelievers take 60% of the damage, meet an attack's side effects at 20% strength
  or likelihood, and ignore a spell that deals no damage.
school: illusion
subschool: shadow
levels: { sorcerer: 8, wizard: 8 }
components: [V, S]
aim: As the spell copied
actions:
  - name: Copy an instantaneous spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    intent: harm
    mimics: { level: 7, traits: [evocation], damage: 60, sideEffects: 20, otherEffects: 0 }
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
