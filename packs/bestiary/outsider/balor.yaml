name: Balor
type: npc
slug: balor
icon: ifrit
description: A winged lord of demons, 12 feet tall and wrapped in fire, with a beheading sword and a burning whip. Even
  its death is a catastrophe. Its reach is 10 ft (20 ft with +1 flaming whip). It flies with good maneuverability.
printed:
  cr: 20
  size: large
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 20, die: 8 }]
  hp: 290
  initiative: 11
  speed: { land: 40, fly: 90 }
  space: 10
  ac: { total: 35, touch: 16, flatFooted: 28, parts: [{ value: 19, source: natural }] }
  bab: 20
  grapple: 36
  attack: [{ name: +1 vorpal longsword, bonus: [33], dice: 2d6, flat: 8, threat: 19 }]
  fullAttack:
    - - { name: +1 vorpal longsword, bonus: [31, 26, 21, 16], dice: 2d6, flat: 8, threat: 19 }
      - name: +1 flaming whip
        bonus: [30, 25]
        dice: 1d4
        flat: 4
        extra: [{ amount: 1d6, type: fire }]
        plus: [entangle]
    - [{ name: slam, count: 2, bonus: [31], dice: 1d10, flat: 7 }]
  saves: { fort: 22, ref: 19, will: 19 }
  abilities: { str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26 }
  skills:
    bluff: 31
    concentration: 33
    diplomacy: 35
    disguise: 8
    hide: 26
    intimidate: 33
    knowledge-arcana: 30
    knowledge-planes: 30
    listen: 38
    move-silently: 30
    search: 30
    sense-motive: 30
    spellcraft: 30
    spot: 38
    survival: 7
    use-magic-device: 31
  feats:
    - Cleave
    - Improved Initiative
    - Improved Two-Weapon Fighting
    - Power Attack
    - Quicken Spell-Like Ability (telekinesis)
    - Two-Weapon Fighting
    - Weapon Focus (longsword)
  modifiers:
    - { stat: dr.cold-iron+good, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: blasphemy, casterLevel: 20, dc: 25 }
        - { spell: dominate-monster, casterLevel: 20, dc: 27 }
        - { spell: dispel-magic-greater, casterLevel: 20 }
        - { spell: teleport-greater, casterLevel: 20, note: self and 50 lb only }
        - { spell: insanity, casterLevel: 20, dc: 25 }
        - { spell: power-word-stun, casterLevel: 20 }
        - { spell: telekinesis, casterLevel: 20, dc: 23 }
        - { spell: unholy-aura, casterLevel: 20, dc: 26 }
        - { spell: fire-storm, perDay: 1, casterLevel: 20, dc: 26 }
        - { spell: implosion, perDay: 1, casterLevel: 20, dc: 27 }
weapons: { whip: { damageTypes: [bludgeoning, slashing] } }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description: It always has [true seeing](slug:true-seeing) (caster level 20).
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - slug: summon
    name: Summon Demon
    note: 4d10 dretches, 1d4 hezrous, or one nalfeshnee, glabrezu, marilith or balor. It never fails.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Death Throes
    type: feat
    slug: death-throes
    icon: bright-explosion
    kind: special
    description:
      When it dies it explodes for 100 damage to everything within 100 feet (Reflex DC 30 half), destroying the
      weapons it holds.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 100, centred: true }
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 100 }]
  - name: Entangle
    type: feat
    slug: entangle
    icon: vines
    kind: special
    description:
      Its whip (20 hit points) entangles like a net. If the balor then wins an opposed Strength check, it holds
      the victim against its flaming body until the victim escapes.
    actions:
      - intent: harm
        partial: true
        rides: hit
        when: [weapon:whip]
        effects: [{ kind: lasting, conditions: [entangled] }]
  - name: Vorpal Sword
    type: feat
    slug: vorpal-sword
    icon: sparkles
    kind: special
    description: On a natural 20 that is confirmed as a critical hit, its longsword cuts off the foe's head, which kills
      most creatures. Use this when it happens.
    actions:
      - name: Behead
        time: free
        range: special
        intent: harm
        only: [vs:living, "!vs:ooze"]
        partial: true
        effects: [{ kind: kill }]
  - name: Flaming Body
    type: feat
    slug: flaming-body
    icon: flame
    kind: special
    description: Whoever grapples with it takes 6d6 fire damage each round.
    actions:
      - intent: harm
        time: free
        range: touch
        traits: [fire]
        effects: [{ kind: damage, amount: 6d6, type: fire }]
