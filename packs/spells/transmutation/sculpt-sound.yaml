name: Sculpt Sound
type: spell
slug: sculpt-sound
icon: sound-waves
description: You add, mute or replace the sounds the targets make, in one way for all, fixed at casting. You can't
  give them words you don't know. A caster whose voice is greatly altered can't supply verbal components.
school: transmutation
levels: { bard: 3 }
components: [V, S]
aim: One creature or object per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: harm
    targets: "@cl"
  - name: Garble a voice
    rides: sequel
    range: special
    targets: 99
    intent: harm
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: noSpeech }] }]
