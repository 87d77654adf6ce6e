name: Babau
type: npc
slug: babau
icon: daemon-skull
description: A gaunt assassin demon slick with red acid. It ambushes the strongest foe first and plays with the rest.
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 7, die: 8 }]
  hp: 66
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 19, touch: 11, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 7
  grapple: 12
  attack: [{ name: claw, bonus: [12], dice: 1d6, flat: 5 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [12], dice: 1d6, flat: 5 }
      - { name: bite, bonus: [7], dice: 1d6, flat: 2 }
  saves: { fort: 10, ref: 6, will: 6 }
  abilities: { str: 21, dex: 12, con: 20, int: 14, wis: 13, cha: 16 }
  skills:
    climb: 15
    disable-device: 12
    disguise: 13
    escape-artist: 11
    hide: 19
    listen: 19
    move-silently: 19
    open-lock: 11
    search: 20
    sleight-of-hand: 11
    survival: 1
    use-rope: 1
  feats: [Cleave, Multiattack, Power Attack]
  modifiers:
    - { stat: dr.cold-iron|good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 14 }
  spellLike:
    - grants:
        - { spell: darkness, casterLevel: 7 }
        - { spell: dispel-magic, casterLevel: 7 }
        - { spell: see-invisibility, casterLevel: 7 }
        - { spell: teleport-greater, casterLevel: 7, note: self and 50 lb only }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Sneak Attack
    type: feat
    slug: sneak-attack
    icon: backstab
    kind: special
    description: It deals 2d6 extra damage to a foe it flanks or that has lost its Dexterity bonus to AC, as a rogue does.
    modifiers: [{ stat: sneakAttack, value: 2 }]
  - slug: summon
    name: Summon Demon
    note: One babau (40%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Protective Slime
    type: feat
    slug: protective-slime
    icon: acid-blob
    kind: special
    description: A weapon that touches it takes 1d8 acid damage, ignoring hardness; a magic one avoids this with a DC 18
      Reflex save. A creature that touches or strikes it with its body takes the same (Reflex DC 18 negates).
    actions:
      - intent: harm
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 13 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 1d8, type: acid }]
      - rides: struck
        when: [melee, natural|unarmed|touch]
        intent: harm
        save: { type: ref, result: negates, dc: 13 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 1d8, type: acid }]
