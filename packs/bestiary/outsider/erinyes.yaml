name: Erinyes
type: npc
slug: erinyes
icon: evil-wings
description: A beautiful, feather-winged devil who sows charms among her foes and shoots burning arrows from above. It
  flies with good maneuverability.
printed:
  cr: 8
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 9, die: 8 }]
  hp: 85
  initiative: 5
  speed: { land: 30, fly: 50 }
  space: 5
  ac: { total: 23, touch: 15, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 9
  grapple: 14
  attack:
    - { name: longsword, bonus: [14], dice: 1d8, flat: 5, threat: 19 }
    - name: +1 flaming composite longbow (+5 str bonus)
      bonus: [15]
      ranged: true
      dice: 1d8
      flat: 6
      multiplier: 3
      extra: [{ amount: 1d6, type: fire }]
    - { name: rope, bonus: [14], ranged: true, touch: true, plus: [entangle] }
  fullAttack:
    - [{ name: longsword, bonus: [14, 9], dice: 1d8, flat: 5, threat: 19 }]
    - - name: +1 flaming composite longbow (+5 str bonus)
        bonus: [15, 10]
        ranged: true
        dice: 1d8
        flat: 6
        multiplier: 3
        extra: [{ amount: 1d6, type: fire }]
    - [{ name: rope, bonus: [14], ranged: true, touch: true, plus: [entangle] }]
  saves: { fort: 11, ref: 11, will: 10 }
  abilities: { str: 21, dex: 21, con: 21, int: 14, wis: 18, cha: 20 }
  skills:
    concentration: 17
    diplomacy: 7
    escape-artist: 17
    hide: 17
    knowledge-arcana: 14
    knowledge-planes: 14
    listen: 16
    move-silently: 17
    search: 14
    sense-motive: 16
    spot: 16
    survival: 4
    use-rope: 5
  feats: [Point Blank Shot, Precise Shot, Rapid Shot, Shot on the Run]
  bonusFeats: [Dodge, Mobility]
  modifiers:
    - { stat: dr.good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 20 }
  spellLike:
    - grants:
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: charm-monster, casterLevel: 12, dc: 19 }
        - { spell: minor-image, casterLevel: 12, dc: 17 }
        - { spell: unholy-blight, casterLevel: 12, dc: 19 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description: It always has [true seeing](slug:true-seeing) (caster level 14).
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - slug: summon
    name: Summon Devil
    note: 2d10 lemures or 1d4 bearded devils (50%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Entangle
    type: feat
    slug: entangle
    icon: vines
    kind: special
    description: She throws her 50-foot rope up to 30 feet with no range penalty. It binds a foe of any size as [animate
      rope](slug:animate-rope) does (caster level 16), often to be lifted and dropped.
    actions:
      - intent: harm
        partial: true
        rides: hit
        when: [weapon:rope]
        effects: [{ kind: lasting, conditions: [entangled] }]
  - see-in-darkness
