name: Prismatic Spray
type: spell
slug: prismatic-spray
icon: prism
description: >-
  Creatures of up to 8 HD in the cone are blinded for 2d4 rounds, with no save. Roll 1d8 for the beam that hits each
  creature there, whatever its Hit Dice:


  1. 20 fire damage, Reflex half.

  2. 40 acid damage, Reflex half.

  3. 80 electricity damage, Reflex half.

  4. Death by poison, or 1d6 Constitution damage on a Fortitude save.

  5. Petrified, Fortitude negates.

  6. Permanently confused, as by _insanity_, Will negates.

  7. Sent to another plane, Will negates.

  8. Two beams; roll both, rerolling 8s.
school: evocation
levels: { sorcerer: 7, wizard: 7 }
components: [V, S]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    sr: true
    intent: harm
    area: { shape: cone, size: 60 }
    effects:
      - { kind: lasting, conditions: [blinded], maxHd: 8, length: 2d4, unit: round }
    random: one-or-two
    parts:
      - name: Red
        save: { type: ref, result: half }
        traits: [fire]
        effects: [{ kind: damage, amount: 20, type: fire }]
      - name: Orange
        save: { type: ref, result: half }
        traits: [acid]
        effects: [{ kind: damage, amount: 40, type: acid }]
      - name: Yellow
        save: { type: ref, result: half }
        traits: [electricity]
        effects: [{ kind: damage, amount: 80, type: electricity }]
      - name: Green
        save: { type: fort, result: partial }
        traits: [poison]
        effects: [{ kind: kill, on: fail }, { kind: ability, ability: con, amount: 1d6, on: save }]
      - name: Blue
        save: { type: fort, result: negates }
        traits: [petrification]
        effects: [{ kind: lasting, conditions: [petrified] }]
      - name: Indigo
        save: { type: will, result: negates }
        traits: [mind-affecting]
        effects: [{ kind: lasting, conditions: [confused] }]
      - name: Violet
        save: { type: will, result: negates }
        effects: [{ kind: lasting, conditions: [banished] }]
