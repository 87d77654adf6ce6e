name: Yrthak
type: npc
slug: yrthak
icon: pterodactylus
description: A blind, winged reptile that hunts by ear and strafes the ground with beams of sound from its horn. Its
  reach is 10 ft. It flies with average maneuverability.
printed:
  cr: 9
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 12, die: 10 }]
  hp: 102
  initiative: 6
  speed: { land: 20, fly: 60 }
  space: 15
  ac: { total: 18, touch: 10, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 12
  grapple: 25
  attack:
    - { name: bite, bonus: [15], dice: 2d8, flat: 5 }
    - { name: sonic lance, bonus: [12], ranged: true, touch: true, dice: 6d6 }
  fullAttack:
    - - { name: bite, bonus: [15], dice: 2d8, flat: 5 }
      - { name: claw, count: 2, bonus: [13], dice: 1d6, flat: 2 }
    - [{ name: sonic lance, bonus: [12], ranged: true, touch: true, dice: 6d6 }]
  saves: { fort: 11, ref: 10, will: 5 }
  abilities: { str: 20, dex: 14, con: 17, int: 7, wis: 13, cha: 11 }
  skills: { listen: 12, move-silently: 10 }
  feats: [Endurance, Flyby Attack, Improved Initiative, Multiattack, Snatch]
  modifiers: [{ stat: sense.blindsight, value: 120 }, { stat: vulnerable.sonic }]
weapons: { lance: { damageTypes: [sonic], multiplier: 2, properties: [touch, slow-reload] } }
items:
  - name: Sonic Lance
    type: feat
    slug: sonic-lance
    icon: sonic-boom
    kind: special
    description: Once every 2 rounds, a 60-ft ray deals 6d6 sonic damage. Roll it with its sonic lance attack.
  - name: Explosion
    type: feat
    slug: explosion
    icon: bright-explosion
    kind: special
    description: It can aim its lance at stone instead, dealing 2d6 piercing damage to all within 10 ft of the spot.
    actions:
      - area: { shape: burst, size: 10 }
        range: feet
        feet: 60
        intent: harm
        # It is supernatural, so it passes damage reduction as a spell does.
        traits: [supernatural]
        effects: [{ kind: damage, amount: 2d6, type: piercing }]
  - name: Immunities
    type: feat
    slug: immunities
    icon: sight-disabled
    kind: special
    description:
      Gazes, visual illusions and whatever else works through sight cannot affect it. It perceives nothing past
      120 ft, and is blind if deafened.
    modifiers:
      - { stat: immune.gaze }
      - { stat: immune.illusion }
      - { stat: immune.blinded }
      - { stat: immune.dazzled }
  - blindsight
