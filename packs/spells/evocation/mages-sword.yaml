name: Mage's Sword
type: spell
slug: mages-sword
icon: energy-sword
description: From the round you cast it, the sword attacks once on each of your turns at your caster level + casting
  modifier + 3, for 4d6+3 force damage (19–20/×2). It can hit the ethereal and incorporeal, never flanks, and takes a
  standard action to redirect. Spell resistance is checked at its first hit on a creature, and ends the spell if it
  holds. Weapons can't hurt it, but dispel magic and disintegrate (against AC 13) can. The focus is a tiny platinum
  sword worth 250 gp.
school: evocation
descriptors: [force]
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, F]
aim: A sword of force
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    attack: melee
    attackBonus: "@cl + @casting + 3"
    again: true
    partial: true
    effects: [{ kind: damage, amount: 4d6 + 3, type: force }]
