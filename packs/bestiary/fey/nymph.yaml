name: Nymph
type: npc
slug: nymph
icon: woman-elf-face
description: A fey warden of wild places, so beautiful that looking at her is dangerous.
printed:
  cr: 7
  size: medium
  creatureType: fey
  alignment: cg
  languages: Common, Sylvan
  hitDice: [{ count: 6, die: 6 }]
  hp: 27
  initiative: 3
  speed: { land: 30, swim: 20 }
  space: 5
  ac: { total: 17, touch: 17, flatFooted: 14, parts: [{ value: 4, source: deflection }] }
  bab: 3
  grapple: 3
  attack: [{ name: dagger, bonus: [6], dice: 1d4, threat: 19 }]
  fullAttack: [[{ name: dagger, bonus: [6], dice: 1d4, threat: 19 }]]
  saves: { fort: 7, ref: 12, will: 12 }
  abilities: { str: 10, dex: 17, con: 12, int: 16, wis: 17, cha: 19 }
  skills:
    concentration: 10
    diplomacy: 6
    escape-artist: 12
    handle-animal: 13
    heal: 12
    hide: 12
    listen: 12
    move-silently: 12
    ride: 5
    sense-motive: 12
    spot: 12
    swim: 8
    use-rope: 3
  feats: [Combat Casting, Dodge, Weapon Finesse]
  modifiers: [{ stat: dr.cold-iron, value: 10 }, { stat: sense.lowLight }]
  spellLike: [{ grants: [{ spell: dimension-door, perDay: 1, casterLevel: 7 }] }]
  casts:
    - class: druid
      level: 7
      spells:
        - cure-minor-wounds
        - detect-magic
        - flare
        - guidance
        - light
        - resistance
        - calm-animals
        - cure-light-wounds
        - entangle
        - longstrider
        - speak-with-animals
        - barkskin
        - heat-metal
        - restoration-lesser
        - tree-shape
        - call-lightning
        - cure-moderate-wounds
        - protection-from-energy
        - rusting-grasp
items:
  - name: Blinding Beauty
    type: feat
    slug: blinding-beauty
    icon: sunbeams
    kind: special
    description:
      A humanoid within 30 ft that looks straight at her is blinded for good (Fortitude DC 17 negates). She can
      veil or reveal this as a free action.
    actions:
      - time: free
        area: { shape: burst, size: 30, centred: true }
        only: [vs:humanoid]
        intent: harm
        save: { type: fort, result: negates, dc: 13 + @cha }
        effects: [{ kind: lasting, conditions: [blinded] }]
  - name: Stunning Glance
    type: feat
    slug: stunning-glance
    icon: gaze
    kind: special
    description: One creature within 30 ft is stunned for 2d4 rounds (Fortitude DC 17 negates).
    actions:
      - range: feet
        feet: 30
        intent: harm
        save: { type: fort, result: negates, dc: 13 + @cha }
        effects: [{ kind: lasting, conditions: [stunned], length: 2d4, unit: round }]
  - name: Unearthly Grace
    type: feat
    slug: unearthly-grace
    icon: sparkles
    kind: special
    description: Her Charisma modifier adds to her saves, and to her AC as deflection. Her figures include it.
  - { slug: wild-empathy, note: It has a +6 racial bonus on the check. }
