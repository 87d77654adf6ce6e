name: Ironwood
type: spell
slug: ironwood
icon: wood-beam
description: Shaped wood takes on the strength, weight and fire resistance of steel, yet counts as wood for spells and
  for druids. Casting takes a minute per pound. If you make no more than half your limit, a weapon, shield or armor of
  it has a +1 enhancement bonus.
school: transmutation
levels: { druid: 6 }
components: [V, S, M]
aim: A wooden object of up to 5 lb per level
actions:
  - time: minute
    range: feet
    feet: 0
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
  - name: +1 weapon
    rides: sequel
    range: touch
    intent: help
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: weaponEnhancement, when: [main-weapon, manufactured] }] }]
  - name: +1 armor
    rides: sequel
    range: touch
    intent: help
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: armorEnhancement, when: [self:armored] }] }]
  - name: +1 shield
    rides: sequel
    range: touch
    intent: help
    duration: { kind: timed }
    effects: [{ kind: lasting, modifiers: [{ stat: shieldEnhancement }] }]
