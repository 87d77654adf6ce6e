name: Animate Rope
type: spell
slug: animate-rope
icon: rope-coil
description: "Once a round, as a move action, you make the rope coil, loop, tie, knot or undo any of these, and you
  have +2 on Use Rope checks with it. The length is for a rope 1 inch thick: each extra inch halves it, and each
  halving of thickness adds half. Thrown at a creature as a ranged touch attack (10-ft increment), it entangles on a
  failed Reflex save, and casting then needs a DC 15 Concentration check. The victim escapes with Escape Artist DC 20
  or Strength DC 23; hemp has AC 10 and 2 hit points."
school: transmutation
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S]
aim: One unattended rope, up to 50 ft + 5 ft per level
actions:
  - name: Work the rope
    range: medium
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    only: [vs:self]
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: skill.use-rope, value: 2, note: with the animated rope }] }
  - name: Entangle a foe
    range: medium
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: ["!vs:incorporeal"]
    partial: true
    again: true
    attack: ranged-touch
    save: { type: ref, result: negates }
    traits: [binding]
    effects: [{ kind: lasting, conditions: [entangled] }]
