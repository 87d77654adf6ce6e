name: Nightcrawler
type: npc
slug: nightcrawler
icon: worm-mouth
description: A hundred feet of undead darkness in the shape of a worm. It bursts from the ground and swallows the living
  to feed on their souls. Its reach is 15 ft.
printed:
  cr: 18
  size: gargantuan
  creatureType: undead
  subtypes: [extraplanar]
  alignment: ce
  hitDice: [{ count: 25, die: 12 }]
  hp: 212
  initiative: 4
  speed: { land: 30, burrow: 60 }
  space: 20
  ac: { total: 35, touch: 6, flatFooted: 35, parts: [{ value: 29, source: natural }] }
  bab: 12
  grapple: 45
  attack: [{ name: bite, bonus: [29], dice: 4d6, flat: 21 }]
  fullAttack:
    - - { name: bite, bonus: [29], dice: 4d6, flat: 21, threat: 19 }
      - { name: sting, bonus: [24], dice: 2d8, flat: 11, threat: 19, plus: [poison] }
  saves: { fort: 12, ref: 10, will: 23 }
  abilities: { str: 48, dex: 10, con: null, int: 20, wis: 20, cha: 18 }
  skills:
    concentration: 32
    diplomacy: 6
    hide: 16
    knowledge-arcana: 33
    listen: 33
    move-silently: 28
    search: 33
    sense-motive: 23
    spellcraft: 35
    spot: 33
    survival: 5
  feats:
    - Blind-Fight
    - Combat Casting
    - Great Fortitude
    - Improved Critical (bite)
    - Improved Critical (sting)
    - Improved Initiative
    - Iron Will
    - Power Attack
    - Quicken Spell-Like Ability (cone of cold)
  modifiers:
    - { stat: dr.silver+magic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sr, value: 31 }
    - { stat: sense.tremorsense, value: 60 }
  spellLike:
    - grants:
        - { spell: contagion, casterLevel: 25, dc: 18 }
        - { spell: deeper-darkness, casterLevel: 25 }
        - { spell: detect-magic, casterLevel: 25 }
        - { spell: haste, casterLevel: 25 }
        - { spell: see-invisibility, casterLevel: 25 }
        - { spell: unholy-blight, casterLevel: 25, dc: 18 }
        - { spell: dispel-magic-greater, casterLevel: 25 }
        - { spell: invisibility, casterLevel: 25 }
        - { spell: cone-of-cold, perDay: 3, casterLevel: 25, dc: 19 }
        - { spell: confusion, perDay: 3, casterLevel: 25, dc: 18 }
        - { spell: hold-monster, perDay: 3, casterLevel: 25, dc: 19 }
        - { spell: finger-of-death, perDay: 1, casterLevel: 25, dc: 21 }
        - { spell: hold-monster-mass, perDay: 1, casterLevel: 25, dc: 23 }
        - { spell: plane-shift, perDay: 1, casterLevel: 25, dc: 21 }
items:
  - { slug: improved-grab, note: With its bite; it can swallow the next round. }
  - slug: swallow-whole
    note: 2d8+12 plus 12 acid damage a round. Up to Huge; it holds 2 Huge or 32 Medium creatures. Cutting out takes 35
      damage against AC 21.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + 12, type: bludgeoning }
          - { kind: damage, amount: 12, type: acid }
  - slug: draining-touch
    note: 1 negative level; the later save is DC 26. It drains each living creature in its gizzard, once a round.
    actions:
      - intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 1 }, { kind: temp, amount: 5, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
        time: free
  - slug: venom
    note: "By sting. DC 22: first 2d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 22 }
        effects:
          - { kind: ability, ability: str, amount: 2d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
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
      "Once a night: 9–16 shadows, 3–6 greater shadows or 2–4 dread wraiths. They come in 1d10 rounds and stay up to an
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
  - tremorsense
