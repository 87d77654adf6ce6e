name: Transmute Rock to Mud
type: spell
slug: transmute-rock-to-mud
icon: falling-rocks
description: Unworked, nonmagical rock turns to mud up to 10 ft deep. Creatures that can't rise out of it move at 5 ft
  and take −2 on attacks and AC. Cast on a ceiling, it falls for 8d6 bludgeoning damage (Reflex half) and pools 5 ft
  deep. It can undermine small buildings but not castles. The mud dries to dirt over days; dispelling makes it rock
  again, though not in its old shape.
school: transmutation
descriptors: [earth]
levels: { druid: 5, sorcerer: 5, wizard: 5 }
components: [V, S, M/DF]
aim: Two 10-ft cubes per level
actions:
  - name: Ground
    range: medium
    duration: { kind: permanent }
    zone: true
    intent: harm
    only: ["!vs:incorporeal"]
    area: { shape: burst, size: 20 }
    partial: true
    traits: [binding]
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: -2, note: while in the mud }
          - { stat: ac, value: -2, note: while in the mud }
  - name: Ceiling
    range: medium
    duration: { kind: permanent }
    zone: true
    intent: harm
    area: { shape: burst, size: 20 }
    partial: true
    save: { type: ref, result: half }
    effects: [{ kind: damage, amount: 8d6, type: bludgeoning }]
