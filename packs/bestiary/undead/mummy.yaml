name: Mummy
type: npc
slug: mummy
icon: mummy-head
description: An embalmed corpse in rotting linen, set to guard a tomb. The sight of it freezes intruders, and its fist
  carries a withering curse.
printed:
  cr: 5
  size: medium
  creatureType: undead
  alignment: le
  languages: Common
  hitDice: [{ count: 8, die: 12 }]
  hp: 55
  initiative: 0
  speed: { land: 20 }
  space: 5
  ac: { total: 20, touch: 10, flatFooted: 20, parts: [{ value: 10, source: natural }] }
  bab: 4
  grapple: 11
  attack: [{ name: slam, bonus: [11], dice: 1d6, flat: 10, plus: [mummy rot] }]
  fullAttack: [[{ name: slam, bonus: [11], dice: 1d6, flat: 10, plus: [mummy rot] }]]
  saves: { fort: 4, ref: 2, will: 8 }
  abilities: { str: 24, dex: 10, con: null, int: 6, wis: 14, cha: 15 }
  skills: { hide: 7, listen: 8, move-silently: 7, spot: 8 }
  feats: [Alertness, Great Fortitude, Toughness]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: vulnerable.fire }]
items:
  - name: Despair
    type: feat
    slug: despair
    icon: despair
    kind: special
    description:
      Whoever sees it is paralyzed with fear for 1d4 rounds (Will DC 16 negates). Pass or fail, that mummy cannot
      do so to them again for 24 hours.
    actions:
      - time: free
        range: special
        targets: 50
        intent: harm
        traits: [fear, mind-affecting, paralysis]
        save: { type: will, result: negates, dc: 14 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: round }]
  - name: Mummy Rot
    type: feat
    slug: mummy-rot
    icon: virus
    kind: special
    description: Its slam carries a cursed disease (Fortitude DC 16 negates). After 1 minute the victim takes 1d6
      Constitution and 1d6 Charisma damage, and again each day that it fails the save; no run of successes ends it.
      Healing spells on the victim need a DC 20 caster level check, until [remove curse](slug:remove-curse) or [break
      enchantment](slug:break-enchantment) makes the same check. Then magic can cure it like any disease. Those it kills
      crumble to dust.
    actions:
      - rides: hit
        when: [weapon:slam]
        partial: true
        intent: harm
        traits: [disease, curse]
        save: { type: fort, result: negates, dc: 14 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d6, later: { after: 1, unit: minute } }
          - { kind: ability, ability: cha, amount: 1d6, later: { after: 1, unit: minute } }
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease, curse]
        save: { type: fort, result: negates, dc: 14 + @cha }
        effects: [{ kind: ability, ability: con, amount: 1d6 }, { kind: ability, ability: cha, amount: 1d6 }]
