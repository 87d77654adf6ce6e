name: Destrachan
type: npc
slug: destrachan
icon: sonic-shout
description: An eyeless, trumpet-mouthed beast with a cunning, sadistic mind. It shatters armor with sound, and then the
  flesh beneath.
printed:
  cr: 8
  size: large
  creatureType: aberration
  alignment: ne
  languages: Understands Common
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 5
  speed: { land: 30 }
  space: 10
  ac: { total: 18, touch: 10, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 1d6, flat: 4 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [9], dice: 1d6, flat: 4 }]]
  saves: { fort: 5, ref: 5, will: 10 }
  abilities: { str: 18, dex: 12, con: 16, int: 12, wis: 18, cha: 12 }
  skills: { hide: 8, listen: 25, move-silently: 7, survival: 9 }
  feats: [Dodge, Improved Initiative, Lightning Reflexes]
  modifiers: [{ stat: sense.blindsight, value: 100 }]
items:
  - name: Immunities
    type: feat
    slug: immunities
    icon: sight-disabled
    kind: special
    description: It has no sight, so gazes, illusions and other effects that must be seen do nothing to it.
    modifiers:
      - { stat: immune.gaze }
      - { stat: immune.illusion }
      - { stat: immune.blinded }
      - { stat: immune.dazzled }
  - name: Protection from Sonics
    type: feat
    slug: protection-from-sonics
    icon: sound-waves
    kind: special
    description: It can shut its ears, for +4 on saves against sonic effects. If deafened, it is as good as blind.
    modifiers: [{ stat: save, value: 4, type: circumstance, when: [effect:sonic] }]
  - name: Destructive Harmonics
    type: feat
    slug: destructive-harmonics
    icon: sound-waves
    kind: special
    description: >-
      It sounds an 80-foot cone or a 30-foot burst around itself, tuned to one of three things.


      - **Flesh:** 4d6 damage (Reflex DC 15 half).

      - **Nerves:** 6d6 nonlethal damage (Reflex DC 15 half).

      - **Material:** objects of wood, stone, metal or glass (pick one) with up to 30 hit points shatter (Fortitude DC
      15 negates).
    actions:
      - intent: harm
        name: Flesh (cone)
        area: { shape: cone, size: 80 }
        save: { type: ref, result: half, dc: 14 + @cha }
        traits: [sonic]
        effects: [{ kind: damage, amount: 4d6, type: sonic }]
      - intent: harm
        name: Flesh (burst)
        area: { shape: burst, size: 30, centred: true }
        save: { type: ref, result: half, dc: 14 + @cha }
        traits: [sonic]
        effects: [{ kind: damage, amount: 4d6, type: sonic }]
      - intent: harm
        name: Nerves (cone)
        area: { shape: cone, size: 80 }
        save: { type: ref, result: half, dc: 14 + @cha }
        traits: [sonic]
        effects: [{ kind: damage, amount: 6d6, type: sonic, nonlethal: true }]
      - intent: harm
        name: Nerves (burst)
        area: { shape: burst, size: 30, centred: true }
        save: { type: ref, result: half, dc: 14 + @cha }
        traits: [sonic]
        effects: [{ kind: damage, amount: 6d6, type: sonic, nonlethal: true }]
      - intent: harm
        name: Material
        area: { shape: cone, size: 80 }
        partial: true
        traits: [sonic]
        save: { type: fort, result: negates, dc: 14 + @cha, object: true }
  - blindsight
