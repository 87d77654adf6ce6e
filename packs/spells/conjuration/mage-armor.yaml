name: Mage Armor
type: spell
slug: mage-armor
icon: chest-armor
description: A sheath of force gives a +4 armor bonus to AC. It weighs nothing, hinders neither skills nor spells, and
  stops incorporeal attackers as well.
school: conjuration
subschool: creation
descriptors: [force]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S, F]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, type: armor, force: true }] }
