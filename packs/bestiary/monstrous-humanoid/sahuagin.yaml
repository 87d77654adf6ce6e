name: Sahuagin
type: npc
slug: sahuagin
icon: fish-monster
description: A green-scaled sea raider, kin in spirit to the shark, that gives no quarter.
printed:
  cr: 2
  size: medium
  creatureType: monstrous-humanoid
  subtypes: [aquatic]
  alignment: le
  languages: Aquan, Common, Sahuagin
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 30, swim: 60 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 2
  grapple: 4
  attack:
    - { name: talon, bonus: [4], dice: 1d4, flat: 2 }
    - { name: trident, bonus: [4], dice: 1d8, flat: 3 }
    - { name: heavy crossbow, bonus: [3], ranged: true, dice: 1d10, threat: 19 }
  fullAttack:
    - [{ name: trident, bonus: [4], dice: 1d8, flat: 3 }, { name: bite, bonus: [2], dice: 1d4, flat: 1 }]
    - - { name: talon, count: 2, bonus: [4], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [2], dice: 1d4, flat: 1 }
    - [{ name: heavy crossbow, bonus: [3], ranged: true, dice: 1d10, threat: 19 }]
  saves: { fort: 3, ref: 4, will: 4 }
  abilities: { str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9 }
  skills: { handle-animal: 4, hide: 6, listen: 6, profession-hunter: 1, ride: 3, spot: 6, survival: 1 }
  feats: [Great Fortitude]
  bonusFeats: [Multiattack]
  modifiers: [{ stat: sense.blindsense, value: 30 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Blood Frenzy
    type: feat
    slug: blood-frenzy
    icon: enrage
    kind: special
    description:
      Once a day, in the round after it is wounded, it gains +2 Strength and Constitution and −2 AC until it or
      its foe is dead.
    uses: 1
    actions:
      - cost: { by: uses }
        time: free
        range: personal
        duration: { kind: timed }
        intent: help
        effects:
          - kind: lasting
            modifiers: [{ stat: str, value: 2 }, { stat: con, value: 2 }, { stat: ac, value: -2 }]
  - slug: rake
    note: +2 to hit, 1d4+1 damage each. It also rakes twice whenever it attacks while swimming.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 2"
        shots: 2
        effects: [{ kind: damage, amount: 1d4 + @str / 2, type: slashing }]
  - { slug: blindsense, note: Only underwater. }
  - name: Freshwater Sensitivity
    type: feat
    slug: freshwater-sensitivity
    icon: water-drop
    kind: special
    description: Immersed in fresh water, it makes a DC 15 Fortitude save every 10 minutes or is fatigued.
    actions:
      - time: free
        range: personal
        intent: harm
        save: { type: fort, result: negates, dc: 15 }
        effects: [{ kind: lasting, conditions: [fatigued] }]
  - name: Speak with Sharks
    type: feat
    slug: speak-with-sharks
    icon: shark-fin
    kind: special
    description: It trades simple thoughts with sharks within 150 ft, and has +4 on Handle Animal checks with them.
    modifiers: [{ stat: skill.handle-animal, value: 4, type: racial, note: with sharks }]
  - name: Water Dependent
    type: feat
    slug: water-dependent
    icon: waves
    kind: special
    description: It lasts an hour out of water for every 2 points of Constitution, then starts to suffocate as if drowning.
  - name: Sea Hunter
    type: feat
    slug: sea-hunter
    icon: spearfishing
    kind: special
    description: It has +4 on Hide, Listen and Spot checks underwater, and on Survival and Profession (hunter) within 50
      miles of home.
    modifiers:
      - { stat: skill.hide, value: 4, type: racial, note: underwater }
      - { stat: skill.listen, value: 4, type: racial, note: underwater }
      - { stat: skill.spot, value: 4, type: racial, note: underwater }
      - { stat: skill.survival, value: 4, type: racial, note: within 50 miles of home }
      - { stat: skill.profession, value: 4, type: racial, note: as a hunter within 50 miles of home }
  - light-blindness
