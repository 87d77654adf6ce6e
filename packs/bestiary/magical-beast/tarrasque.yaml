name: Tarrasque
type: npc
slug: tarrasque
icon: dinosaur-rex
description: A horned, armored colossus seventy feet long, which wakes to devour whole countries and cannot be killed by
  force alone. Its reach is 20 ft.
printed:
  cr: 20
  size: colossal
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 48, die: 10 }]
  hp: 858
  initiative: 7
  speed: { land: 20 }
  space: 30
  ac: { total: 35, touch: 5, flatFooted: 32, parts: [{ value: 30, source: natural }] }
  bab: 48
  grapple: 81
  attack: [{ name: bite, bonus: [57], dice: 4d8, flat: 17, threat: 18, multiplier: 3 }]
  fullAttack:
    - - { name: bite, bonus: [57], dice: 4d8, flat: 17, threat: 18, multiplier: 3 }
      - { name: horn, count: 2, bonus: [52], dice: 1d10, flat: 8 }
      - { name: claw, count: 2, bonus: [52], dice: 1d12, flat: 8 }
      - { name: tail slap, bonus: [52], dice: 3d8, flat: 8 }
  saves: { fort: 38, ref: 29, will: 20 }
  abilities: { str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14 }
  skills: { listen: 17, search: 9, spot: 17, survival: 14 }
  feats:
    - Alertness
    - Awesome Blow
    - Blind-Fight
    - Cleave
    - Combat Reflexes
    - Dodge
    - Great Cleave
    - Improved Bull Rush
    - Improved Initiative
    - Iron Will
    - Power Attack
    - Toughness
    - Toughness
    - Toughness
    - Toughness
    - Toughness
    - Toughness
  modifiers:
    - { stat: dr.epic, value: 15 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: immune.disease }
    - { stat: immune.energy-drain }
    - { stat: immune.ability-damage }
    - { stat: sense.scent }
    - { stat: sr, value: 32 }
items:
  - name: Augmented Critical
    type: feat
    slug: augmented-critical
    icon: bestial-fangs
    kind: special
    description: Its bite threatens on 18–20 and deals triple damage on a critical hit.
  - name: Frightful Presence
    type: feat
    slug: frightful-presence
    icon: terror
    kind: special
    description: When it charges or attacks, foes are shaken for as long as they stay within 60 ft (Will DC 36 negates).
    actions:
      - time: free
        area: { shape: burst, size: 60, centred: true }
        intent: harm
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 34 + @cha }
        effects: [{ kind: lasting, conditions: [shaken] }]
  - slug: improved-grab
    note: With its bite, against a Huge or smaller foe; it can swallow the next round.
  - slug: swallow-whole
    note: 2d8+8 plus 2d8+6 acid damage a round. Up to Huge; it holds 2 Huge or 32 Medium creatures. Cutting out takes 50
      damage against AC 25.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + @str / 2, type: bludgeoning }
          - { kind: damage, amount: 2d8 + 6, type: acid }
  - name: Rush
    type: feat
    slug: rush
    icon: sprint
    kind: special
    description: Once a minute it moves at a speed of 150 ft.
    actions:
      - time: free
        range: personal
        intent: help
        effects: [{ kind: lasting, modifiers: [{ stat: speed, value: 130 }], length: 1, unit: round }]
  - name: Carapace
    type: feat
    slug: carapace
    icon: shield-reflect
    kind: special
    description: Rays, lines, cones and magic missiles never affect it, and 30% of them rebound on the caster. Roll this
      before spell resistance.
    modifiers: [{ stat: immune.magic-missile }]
  - slug: regeneration
    note: 40 a round. Nothing deals it lethal damage. An effect that would slay it outright deals 868 nonlethal damage
      instead, and its wounds never bleed or fester. It dies only if, with 868 nonlethal damage on it, a
      [wish](slug:wish) or [miracle](slug:miracle) keeps it dead. Lost parts regrow in 1d6 minutes.
    modifiers: [{ stat: regeneration.none, value: 40 }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as epic and magic against damage reduction.
    modifiers: [{ stat: strikes.epic, when: [natural] }, { stat: strikes.magic, when: [natural] }]
  - scent
