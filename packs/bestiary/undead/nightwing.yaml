name: Nightwing
type: npc
slug: nightwing
icon: evil-bat
description: An undead bat of pure darkness, forty feet across, seen only as a gap in the stars before it dives. Its
  reach is 10 ft. It flies with good maneuverability.
printed:
  cr: 14
  size: huge
  creatureType: undead
  subtypes: [extraplanar]
  alignment: ce
  hitDice: [{ count: 17, die: 12 }]
  hp: 144
  initiative: 8
  speed: { land: 20, fly: 60 }
  space: 15
  ac: { total: 30, touch: 12, flatFooted: 26, parts: [{ value: 18, source: natural }] }
  bab: 8
  grapple: 28
  attack: [{ name: bite, bonus: [18], dice: 2d6, flat: 17, threat: 19, plus: [magic drain] }]
  fullAttack: [[{ name: bite, bonus: [18], dice: 2d6, flat: 17, threat: 19, plus: [magic drain] }]]
  saves: { fort: 9, ref: 11, will: 17 }
  abilities: { str: 31, dex: 18, con: null, int: 18, wis: 20, cha: 18 }
  skills:
    concentration: 24
    diplomacy: 6
    hide: 16
    listen: 25
    move-silently: 24
    search: 24
    sense-motive: 25
    spellcraft: 24
    spot: 25
    survival: 5
  feats:
    - Combat Reflexes
    - Dodge
    - Flyby Attack
    - Great Fortitude
    - Improved Critical (bite)
    - Improved Initiative
  modifiers:
    - { stat: dr.silver+magic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: contagion, casterLevel: 17, dc: 18 }
        - { spell: deeper-darkness, casterLevel: 17 }
        - { spell: detect-magic, casterLevel: 17 }
        - { spell: haste, casterLevel: 17 }
        - { spell: see-invisibility, casterLevel: 17 }
        - { spell: unholy-blight, casterLevel: 17, dc: 18 }
        - { spell: confusion, perDay: 3, casterLevel: 17, dc: 18 }
        - { spell: dispel-magic-greater, perDay: 3, casterLevel: 17 }
        - { spell: hold-monster, perDay: 3, casterLevel: 17, dc: 19 }
        - { spell: invisibility, perDay: 3, casterLevel: 17 }
        - { spell: cone-of-cold, perDay: 1, casterLevel: 17, dc: 19 }
        - { spell: finger-of-death, perDay: 1, casterLevel: 17, dc: 21 }
        - { spell: plane-shift, perDay: 1, casterLevel: 17, dc: 21 }
items:
  - name: Magic Drain
    type: feat
    slug: magic-drain
    icon: magic-swirl
    kind: special
    description:
      Its touch takes 1 from the enhancement bonus of a weapon, armor or shield (the item makes a DC 22 Fortitude
      save). At 0 the item is only masterwork. [Dispel evil](slug:dispel-evil) with a DC 29 caster level check undoes
      this, within one day per caster level.
    actions:
      - name: Drain
        time: standard
        partial: true
        intent: harm
        save: { type: fort, result: negates, dc: 18 + @cha, object: true }
        attack: melee-touch
        range: touch
  - name: Aversion to Daylight
    type: feat
    slug: aversion-to-daylight
    icon: sun
    kind: special
    description: In true daylight it has −4 on attacks, saves and skill checks. Switch this on there.
    toggle: switch
    modifiers:
      - { stat: attack, value: -4, when: [on] }
      - { stat: save, value: -4, when: [on] }
      - { stat: skill, value: -4, when: [on] }
  - name: Desecrating Aura
    type: feat
    slug: desecrating-aura
    icon: evil-moon
    kind: special
    description: Undead within 20 ft have a +2 profane bonus on attacks, damage and saves, and 2 more hit points per Hit
      Die; its own figures include this. Turning checks there are at −6. Only [dispel evil](slug:dispel-evil) or the
      like ends the aura, until its next turn. It and holy ground suppress each other.
    actions:
      - time: free
        area: { shape: burst, size: 20, centred: true }
        only: [vs:undead, "!vs:self"]
        duration: { kind: timed, dismissible: true }
        partial: true
        intent: help
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: 2, type: profane }
              - { stat: damage, value: 2, type: profane }
              - { stat: save, value: 2, type: profane }
  - slug: summon
    name: Summon Undead
    note: "Once a night: 5–12 shadows, 2–4 greater shadows or a dread wraith. They come in 1d10 rounds and stay up to an
      hour."
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - { slug: telepathy, note: Out to 100 ft. }
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
