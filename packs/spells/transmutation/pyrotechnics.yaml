name: Pyrotechnics
type: spell
slug: pyrotechnics
icon: firework-rocket
description: You spend a fire, putting it out unless it is magical (a fire creature takes 1 damage per caster level).
  As fireworks, it blinds those within 120 ft who can see it for 1d4+1 rounds (Will negates). As smoke, it blocks all
  sight within 20 ft for 1 round per level, and gives those inside −4 Strength and Dexterity until 1d4+1 rounds after
  they are clear of it (Fortitude negates, no spell resistance).
school: transmutation
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One fire, up to a 20-ft cube
actions:
  - name: Fireworks
    range: long
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 1d4 + 1, unit: round }
    intent: harm
    area: { shape: burst, size: 120 }
    only: ["!vs:blinded"]
    effects: [{ kind: lasting, conditions: [blinded] }]
  - name: Smoke
    range: long
    save: { type: fort, result: negates }
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    partial: true
    effects:
      - kind: lasting
        length: 1d4 + 1
        unit: round
        stays: true
        modifiers: [{ stat: str, value: -4 }, { stat: dex, value: -4 }]
  - name: Draw on a fire creature
    rides: sequel
    range: long
    intent: harm
    only: [vs:fire]
    effects: [{ kind: damage, amount: "@cl" }]
