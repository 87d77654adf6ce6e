name: Bearded Devil (Barbazu)
type: npc
slug: bearded-devil-barbazu
icon: glaive
description: A shock trooper of Hell, with a saw-edged glaive and a filthy, writhing beard. Its reach is 5 ft (10 ft with glaive).
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 6
  speed: { land: 40 }
  space: 5
  ac: { total: 19, touch: 12, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 8
  attack:
    - { name: glaive, bonus: [9], dice: 1d10, flat: 3, plus: [infernal wound] }
    - { name: claw, bonus: [8], dice: 1d6, flat: 2 }
  fullAttack:
    - [{ name: glaive, bonus: [9, 4], dice: 1d10, flat: 3, plus: [infernal wound] }]
    - [{ name: claw, count: 2, bonus: [8], dice: 1d6, flat: 2 }]
  saves: { fort: 8, ref: 7, will: 5 }
  abilities: { str: 15, dex: 15, con: 17, int: 6, wis: 10, cha: 10 }
  skills: { climb: 11, diplomacy: 2, hide: 11, listen: 9, move-silently: 9, sense-motive: 9, spot: 9 }
  feats: [Improved Initiative, Power Attack, Weapon Focus (glaive)]
  modifiers:
    - { stat: dr.silver|good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 17 }
  spellLike: [{ grants: [{ spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }] }]
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Infernal Wound
    type: feat
    slug: infernal-wound
    icon: bleeding-wound
    kind: special
    description:
      A wound from its glaive does not heal naturally, and bleeds for 2 hit points a round. A DC 16 Heal check
      stops it, as does a cure or [heal](slug:heal) spell whose caster makes a DC 16 caster level check; otherwise the
      spell does nothing.
    actions:
      - intent: harm
        partial: true
        rides: hit
        when: [weapon:glaive]
        effects: [{ kind: damage, amount: 2, later: { after: 1, unit: round, times: 100 } }]
  - slug: summon
    name: Summon Devil
    note: 2d10 lemures (50%) or one bearded devil (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Beard
    type: feat
    slug: beard
    icon: bestial-fangs
    kind: special
    description: If both claws hit one foe, its beard deals 1d8+2 damage and exposes the foe to devil chills.
    actions:
      - { intent: harm, time: free, range: touch, effects: [{ kind: damage, amount: 1d8+2, type: piercing }] }
  - slug: disease
    name: Devil Chills
    note:
      DC 16; incubates for 1d4 days; 1d4 Strength damage. Caught from its beard. Recovery takes three successful saves
      in a row.
    actions:
      - intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 13 + @con }
        partial: true
        effects: [{ kind: ability, ability: str, amount: 1d4, later: { after: 1d4, unit: day } }]
        time: free
        name: Infect
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects: [{ kind: ability, ability: str, amount: 1d4 }]
  - name: Battle Frenzy
    type: feat
    slug: battle-frenzy
    icon: enrage
    kind: special
    description:
      Twice a day it rages for 6 rounds, with +4 Strength and Constitution, +2 morale on Will saves and −2 AC. It
      is not tired afterward.
    actions:
      - intent: help
        range: personal
        time: free
        duration: { kind: timed, length: 6, unit: round }
        cost: { by: uses }
        effects:
          - kind: lasting
            modifiers:
              - { stat: str, value: 4 }
              - { stat: con, value: 4 }
              - { stat: will, value: 2, type: morale }
              - { stat: ac, value: -2 }
    uses: 2
  - see-in-darkness
