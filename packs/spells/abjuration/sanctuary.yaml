name: Sanctuary
type: spell
slug: sanctuary
icon: church
description: Anyone who tries to attack the subject directly, even with a targeted spell, must first make a Will save.
  Success frees it from this casting; failure wastes the attack and bars any more while the spell lasts. Area spells
  aren't hindered, and the ward breaks if the subject attacks.
school: abjuration
levels: { cleric: 1 }
domains: { protection: 1 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    partial: true
    effects: [{ kind: lasting, until: attack }]
  - name: Someone tries to attack
    rides: sequel
    range: special
    targets: 99
    save: { type: will, result: negates }
    duration: { kind: timed }
    intent: harm
