name: Shadow Evocation
type: spell
slug: shadow-evocation
icon: smoking-orb
description: Shadow copies a sorcerer or wizard evocation of up to 4th level. Range and duration are the copied
  spell's, as is any further save, at this spell's DC. Those affected get a Will save, which objects always make.
  Believers suffer the full effect. Disbelievers take 20% of the damage, meet an attack's side effects at 20% strength
  or likelihood, and ignore a spell that deals no damage.
school: illusion
subschool: shadow
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: As the spell copied
actions:
  - name: Copy an instantaneous spell
    range: special
    save: { type: will, result: disbelief }
    sr: true
    intent: harm
    mimics: { level: 4, traits: [evocation], damage: 20, sideEffects: 20, otherEffects: 0 }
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
