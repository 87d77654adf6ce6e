name: Pixie
type: npc
slug: pixie
icon: fairy
description: A winged prankster in bright clothes, seldom seen because it stays invisible even while shooting. It flies
  with good maneuverability.
printed:
  cr: 4
  size: small
  creatureType: fey
  alignment: ng
  languages: Common, Sylvan
  hitDice: [{ count: 1, die: 6 }]
  hp: 3
  initiative: 4
  speed: { land: 20, fly: 60 }
  space: 5
  ac: { total: 16, touch: 15, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -6
  attack:
    - { name: short sword, bonus: [5], dice: 1d4, flat: -2, threat: 19 }
    - { name: longbow, bonus: [5], ranged: true, dice: 1d6, flat: -2, multiplier: 3 }
  fullAttack:
    - [{ name: short sword, bonus: [5], dice: 1d4, flat: -2, threat: 19 }]
    - [{ name: longbow, bonus: [5], ranged: true, dice: 1d6, flat: -2, multiplier: 3 }]
  saves: { fort: 0, ref: 6, will: 4 }
  abilities: { str: 7, dex: 18, con: 11, int: 16, wis: 15, cha: 16 }
  skills:
    bluff: 7
    concentration: 4
    escape-artist: 8
    hide: 8
    listen: 8
    move-silently: 8
    ride: 8
    search: 9
    sense-motive: 6
    spot: 8
  feats: [Weapon Finesse]
  bonusFeats: [Dodge]
  modifiers: [{ stat: dr.cold-iron, value: 10 }, { stat: sense.lowLight }, { stat: sr, value: 15 }]
  spellLike:
    - grants:
        - { spell: confusion-lesser, perDay: 1, casterLevel: 8, dc: 14 }
        - { spell: dancing-lights, perDay: 1, casterLevel: 8 }
        - { spell: detect-chaos, perDay: 1, casterLevel: 8 }
        - { spell: detect-good, perDay: 1, casterLevel: 8 }
        - { spell: detect-evil, perDay: 1, casterLevel: 8 }
        - { spell: detect-law, perDay: 1, casterLevel: 8 }
        - { spell: detect-thoughts, perDay: 1, casterLevel: 8, dc: 15 }
        - { spell: dispel-magic, perDay: 1, casterLevel: 8 }
        - { spell: entangle, perDay: 1, casterLevel: 8, dc: 14 }
        - { spell: permanent-image, perDay: 1, casterLevel: 8, dc: 19, note: sight and sound only }
        - { spell: polymorph, perDay: 1, casterLevel: 8, note: self only }
items:
  - name: Greater Invisibility
    type: feat
    slug: greater-invisibility
    icon: invisible
    kind: special
    description:
      "It is invisible even when it attacks. It can show itself or vanish as a free action: switch this on while
      it is visible."
    toggle: switch
    modifiers: [{ stat: condition.invisible, when: ["!on"] }]
  - name: Rare Dance
    type: feat
    slug: rare-dance
    icon: sparkles
    kind: special
    description: Only one pixie in ten has this. Delete it from the other nine.
    grants: [{ spell: irresistible-dance, casterLevel: 8, innate: true, perDay: 1 }]
  - name: Special Arrows
    type: feat
    slug: special-arrows
    icon: charged-arrow
    kind: special
    description: These deal no damage. One kind brings on [sleep](slug:sleep) whatever the Hit Dice (Fortitude DC 15
      negates). The other wipes all memory but skills, languages and class abilities (Will DC 15 negates), until
      [heal](slug:heal), a wish of either kind or a miracle restores it.
    actions:
      - name: Sleep
        attack: ranged
        attackBonus: 5
        range: special
        intent: harm
        traits: [sleep, mind-affecting]
        save: { type: fort, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [asleep], length: 8, unit: minute }]
      - name: Memory loss
        partial: true
        attack: ranged
        attackBonus: 5
        range: special
        intent: harm
        save: { type: will, result: negates, dc: 12 + @cha }
