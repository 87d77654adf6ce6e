name: Abyssal Greater Basilisk
type: npc
slug: abyssal-greater-basilisk
icon: horned-reptile
description: "A basilisk bred in the Abyss: far larger, proof against much magic, and hateful of all that is good."
printed:
  cr: 12
  size: large
  creatureType: outsider
  subtypes: [augmented-magical-beast, extraplanar]
  alignment: ce
  hitDice: [{ count: 18, die: 10 }]
  hp: 189
  initiative: -1
  speed: { land: 20 }
  space: 10
  ac: { total: 17, touch: 8, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 18
  grapple: 29
  attack: [{ name: bite, bonus: [25], dice: 2d8, flat: 10 }]
  fullAttack: [[{ name: bite, bonus: [25], dice: 2d8, flat: 10 }]]
  saves: { fort: 18, ref: 12, will: 8 }
  abilities: { str: 24, dex: 8, con: 21, int: 3, wis: 10, cha: 15 }
  skills: { hide: 0, listen: 10, spot: 10 }
  feats:
    - Alertness
    - Blind-Fight
    - Great Fortitude
    - Iron Will
    - Improved Natural Attack (bite)
    - Lightning Reflexes
    - Weapon Focus (bite)
  modifiers:
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: dr.magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: sr, value: 23 }
items:
  - name: Petrifying Gaze
    type: feat
    slug: petrifying-gaze
    icon: evil-eyes
    kind: special
    description: Whoever meets its eyes within 30 feet turns to stone for good (Fortitude DC 21 negates).
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        save: { type: fort, result: negates, dc: 19 + @cha }
        traits: [gaze, petrification]
        effects: [{ kind: lasting, conditions: [petrified] }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +4 bonus on Hide checks in natural surroundings.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in natural surroundings }]
  - name: Magic Strike
    type: feat
    slug: magic-strike
    icon: sparkles
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - name: Smite Good
    type: feat
    slug: smite-good
    icon: sparkles
    kind: special
    description: Once a day, one melee attack deals 18 extra damage to a good creature.
    actions:
      - cost: { by: uses }
        time: free
        rides: attack
        when: [melee]
        effects: [{ kind: lasting, modifiers: [{ stat: damage, value: 18, when: [vs:good] }] }]
    uses: 1
