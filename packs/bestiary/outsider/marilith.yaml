name: Marilith
type: npc
slug: marilith
icon: snake-spiral
description: A six-armed demon general with a serpent's tail. She studies the field first, then enters it with a sword
  in every hand. Its reach is 10 ft.
printed:
  cr: 17
  size: large
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 16, die: 8 }]
  hp: 216
  initiative: 4
  speed: { land: 40 }
  space: 10
  ac: { total: 29, touch: 13, flatFooted: 25, parts: [{ value: 16, source: natural }] }
  bab: 16
  grapple: 29
  attack:
    - { name: longsword, bonus: [25], dice: 2d6, flat: 9, threat: 19 }
    - { name: slam, bonus: [24], dice: 1d8, flat: 9 }
    - { name: tail slap, bonus: [24], dice: 4d6, flat: 9 }
  fullAttack:
    - - { name: longsword, bonus: [25, 20, 15, 10], dice: 2d6, flat: 9, threat: 19 }
      - { name: longsword, count: 5, bonus: [25], dice: 2d6, flat: 4, threat: 19 }
      - { name: tail slap, bonus: [22], dice: 4d6, flat: 4 }
    - - { name: slam, count: 6, bonus: [24], dice: 1d8, flat: 9 }
      - { name: tail slap, bonus: [22], dice: 4d6, flat: 4 }
  saves: { fort: 19, ref: 14, will: 14 }
  abilities: { str: 29, dex: 19, con: 29, int: 18, wis: 18, cha: 24 }
  skills:
    bluff: 26
    concentration: 28
    diplomacy: 30
    disguise: 7
    hide: 19
    intimidate: 28
    listen: 31
    move-silently: 23
    search: 23
    sense-motive: 23
    spellcraft: 23
    spot: 31
    survival: 4
    use-magic-device: 26
  feats:
    - Combat Expertise
    - Combat Reflexes
    - Multiattack
    - Multiweapon Fighting
    - Power Attack
    - Weapon Focus (longsword)
  modifiers:
    - { stat: dr.good+cold-iron, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: align-weapon, casterLevel: 16 }
        - { spell: blade-barrier, casterLevel: 16, dc: 23 }
        - { spell: magic-weapon, casterLevel: 16 }
        - { spell: project-image, casterLevel: 16, dc: 23 }
        - { spell: polymorph, casterLevel: 16 }
        - { spell: see-invisibility, casterLevel: 16 }
        - { spell: telekinesis, casterLevel: 16, dc: 22 }
        - { spell: teleport-greater, casterLevel: 16, note: self and 50 lb only }
        - { spell: unholy-aura, casterLevel: 16, dc: 25 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description: It always has [true seeing](slug:true-seeing) (caster level 16).
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - { slug: improved-grab, note: With its tail slap. }
  - name: Constrict
    type: feat
    slug: constrict
    icon: bestial-fangs
    kind: special
    description: A won grapple check deals 4d6+13 damage. The victim also blacks out while held and for 2d4 rounds after
      (Fortitude DC 27 negates that).
    actions:
      - intent: harm
        name: Squeeze
        time: free
        range: touch
        effects: [{ kind: damage, amount: 4d6+13, type: bludgeoning }]
      - intent: harm
        name: Black out
        time: free
        range: touch
        partial: true
        save: { type: fort, result: negates, dc: 18 + @str }
        effects: [{ kind: lasting, conditions: [unconscious], length: 2d4 + 1, unit: round }]
  - slug: summon
    name: Summon Demon
    note: 4d10 dretches, 1d4 hezrous or one nalfeshnee (50%), or one glabrezu or marilith (20%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
