name: Polymorph
type: spell
slug: polymorph
icon: wolf-howl
description: The subject becomes a solid creature of its own type, or an aberration, animal, dragon, fey, giant,
  humanoid, magical beast, monstrous humanoid, ooze, plant or vermin, with no more Hit Dice than it has, than your
  caster level, or than 15. It takes the form's type, size, Strength, Dexterity, Constitution, natural armor and
  weapons, ordinary movement and extraordinary attacks, but no special qualities or magical abilities, and keeps its
  own mind. As a disguise it gives +10. Changing heals as many hit points as a night's rest. Incorporeal and gaseous
  creatures are immune, a shapechanger can revert as a standard action, and death undoes the change.
school: transmutation
levels: { sorcerer: 4, wizard: 4, adept: 4 }
components: [V, S, M]
aim: One willing living creature touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    only: [vs:living, "!vs:incorporeal"]
    traits: [polymorph, restorative]
    partial: true
    effects:
      - { kind: heal, amount: 1, perHd: true }
      - kind: lasting
        modifiers: [{ stat: skill.disguise, value: 10, note: to pass as the new form }]
