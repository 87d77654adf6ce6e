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
  - range: touch
    sr: true
    intent: harm
    attack: melee-touch
    again: true
    anyTime: true
    times: "@cl"
    only: [vs:living|vs:undead]
    effects: [{ kind: damage, amount: 1d6, type: negative, when: [vs:living] }]
    parts:
      - name: The living
        only: [vs:living]
        save: { type: fort, result: negates }
        effects: [{ kind: ability, ability: str, amount: 1 }]
      - name: The undead
        only: [vs:undead]
        save: { type: will, result: negates }
        effects: [{ kind: lasting, conditions: [panicked], length: 1d4 + @cl, unit: round }]
