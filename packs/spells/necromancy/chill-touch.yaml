name: Chill Touch
type: spell
slug: chill-touch
icon: skeletal-hand
description: Your melee touch deals a living creature 1d6 negative energy damage, and 1 Strength damage unless it
  makes a Fortitude save. An undead creature is unhurt, but a failed Will save sends it running in panic, for as many
  rounds as 1d4 + your caster level. One casting is good for one touch per caster level.
school: necromancy
levels: { sorcerer: 1, wizard: 1 }
components: [V, S]
aim: Creatures touched, up to one touch per level
actions:
  - name: Touch the living
    range: touch
    save: { type: fort, result: partial }
    sr: true
    intent: harm
    attack: melee-touch
    again: true
    anyTime: true
    times: "@cl"
    only: [vs:living]
    effects:
      - { kind: damage, amount: 1d6, type: negative }
      - { kind: ability, ability: str, amount: 1, on: fail }
  - name: Touch the undead
    range: touch
    save: { type: will, result: negates }
    sr: true
    intent: harm
    attack: melee-touch
    again: true
    anyTime: true
    times: "@cl"
    only: [vs:undead]
    effects: [{ kind: lasting, conditions: [panicked], length: 1d4 + @cl, unit: round }]
