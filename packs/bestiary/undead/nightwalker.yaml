name: Nightwalker
type: npc
slug: nightwalker
icon: shadow-follower
description: A twenty-foot silhouette of undead night. It scatters a party with spells, then disarms the strongest and
  crushes their weapons. Its reach is 15 ft. It flies with poor maneuverability.
printed:
  cr: 16
  size: huge
  creatureType: undead
  subtypes: [extraplanar]
  alignment: ce
  hitDice: [{ count: 21, die: 12 }]
  hp: 178
  initiative: 6
  speed: { land: 40, fly: 20 }
  space: 15
  ac: { total: 32, touch: 10, flatFooted: 30, parts: [{ value: 22, source: natural }] }
  bab: 10
  grapple: 34
  attack: [{ name: slam, bonus: [24], dice: 2d6, flat: 16 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [24], dice: 2d6, flat: 16 }]]
  saves: { fort: 11, ref: 11, will: 19 }
  abilities: { str: 38, dex: 14, con: null, int: 20, wis: 20, cha: 18 }
  skills:
    concentration: 28
    diplomacy: 6
    hide: 18
    knowledge-arcana: 29
    listen: 29
    move-silently: 26
    search: 29
    sense-motive: 29
    spellcraft: 31
    spot: 29
    survival: 5
  feats:
    - Cleave
    - Combat Expertise
    - Combat Reflexes
    - Great Fortitude
    - Improved Disarm
    - Improved Initiative
    - Power Attack
    - Quicken Spell-Like Ability (unholy blight)
  modifiers:
    - { stat: dr.silver+magic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sr, value: 29 }
  spellLike:
    - grants:
        - { spell: contagion, casterLevel: 21, dc: 18 }
        - { spell: deeper-darkness, casterLevel: 21 }
        - { spell: detect-magic, casterLevel: 21 }
        - { spell: haste, casterLevel: 21 }
        - { spell: see-invisibility, casterLevel: 21 }
        - { spell: unholy-blight, casterLevel: 21, dc: 18 }
        - { spell: dispel-magic-greater, casterLevel: 21 }
        - { spell: confusion, perDay: 3, casterLevel: 21, dc: 18 }
        - { spell: hold-monster, perDay: 3, casterLevel: 21, dc: 19 }
        - { spell: invisibility, perDay: 3, casterLevel: 21 }
        - { spell: cone-of-cold, perDay: 1, casterLevel: 21, dc: 19 }
        - { spell: finger-of-death, perDay: 1, casterLevel: 21, dc: 21 }
        - { spell: plane-shift, perDay: 1, casterLevel: 21, dc: 21 }
items:
  - name: Crush Item
    type: feat
    slug: crush-item
    icon: sword-break
    kind: special
    description:
      It destroys a Large or smaller item in its hands, artifacts aside (the item makes a DC 34 Fortitude save).
      A held item must first be taken by disarming.
    actions:
      - name: Crush
        time: standard
        partial: true
        intent: harm
        save: { type: fort, result: negates, dc: 20 + @str, object: true }
  - name: Evil Gaze
    type: feat
    slug: evil-gaze
    icon: evil-eyes
    kind: special
    description: Whoever meets its eyes within 30 ft is paralyzed with fear for 1d8 rounds (Will DC 24 negates). Pass or
      fail, they are then safe from its gaze for 24 hours.
    actions:
      - area: { shape: burst, size: 30, centred: true }
        intent: harm
        traits: [gaze, fear, mind-affecting, paralysis]
        save: { type: will, result: negates, dc: 20 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d8, unit: round }]
        time: free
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
    note:
      "Once a night: 7–12 shadows, 2–5 greater shadows or 1–2 dread wraiths. They come in 1d10 rounds and stay up to an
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
