name: Project Image
type: spell
slug: project-image
icon: shadow-follower
description: An intangible double looks, sounds and smells like you and copies you, unless you direct it with a move
  action. As a free action you can swap to its sight and hearing, leaving your body blind and deaf. Your spells of
  touch range or longer may start from it, though only illusions can be cast on it. It ends the moment you lose line
  of effect to it. End the blindness and deafness when you swap back.
school: illusion
subschool: shadow
levels: { bard: 6, sorcerer: 7, wizard: 7 }
components: [V, S, M]
materialCost: 5
aim: One double of you
actions:
  - range: medium
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
  - name: Use its senses
    rides: sequel
    range: personal
    intent: help
    duration: { kind: timed }
    effects: [{ kind: lasting, conditions: [blinded, deafened] }]
