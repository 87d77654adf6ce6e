name: Chain Devil (Kyton)
type: npc
slug: chain-devil-kyton
icon: crossed-chains
description: A torturer devil dressed only in barbed chains, which move as it wills. Its reach is 5 ft (10 ft with chains).
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Common, Infernal
  hitDice: [{ count: 8, die: 8 }]
  hp: 52
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 20, touch: 12, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 8
  grapple: 10
  attack: [{ name: chain, bonus: [10], dice: 2d4, flat: 2, threat: 19 }]
  fullAttack: [[{ name: chain, count: 2, bonus: [10], dice: 2d4, flat: 2, threat: 19 }]]
  saves: { fort: 8, ref: 8, will: 6 }
  abilities: { str: 15, dex: 15, con: 15, int: 6, wis: 10, cha: 12 }
  skills:
    climb: 13
    craft-blacksmithing: 17
    escape-artist: 13
    intimidate: 12
    listen: 13
    spot: 13
    use-rope: 2
  feats: [Alertness, Improved Critical (chain), Improved Initiative]
  modifiers:
    - { stat: dr.silver|good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sr, value: 18 }
items:
  - slug: regeneration
    note:
      "2 a round. Lethal to it: silver or good. Spells and effects with the good descriptor also deal it real damage. A
      lost part grows back in 2d6 × 10 minutes."
    modifiers: [{ stat: regeneration.silver|good, value: 2 }]
  - name: Dancing Chains
    type: feat
    slug: dancing-chains
    icon: bestial-fangs
    kind: special
    description: As a standard action it animates up to four chains within 20 feet. They grow barbs and up to 15 feet of
      length, attack as it does, and let it climb at full speed. Someone who holds a chain keeps it from the devil for
      24 hours with a DC 15 Will save.
    actions:
      - intent: harm
        name: Lash
        range: special
        attack: melee
        shots: 4
        targets: 4
        effects: [{ kind: damage, amount: 2d4+2, type: piercing }]
      - intent: harm
        name: Seize a held chain
        feet: 20
        targets: 4
        partial: true
        save: { type: will, result: negates, dc: 14 + @cha }
        range: feet
  - name: Unnerving Gaze
    type: feat
    slug: unnerving-gaze
    icon: evil-eyes
    kind: special
    description:
      "It shows foes within 30 feet the face of a lost love or an old enemy: −2 on attacks for 1d3 rounds (Will
      DC 15 negates)."
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        only: [vs:foe]
        save: { type: will, result: negates, dc: 14 + @cha }
        traits: [gaze]
        effects: [{ kind: lasting, modifiers: [{ stat: attack, value: -2 }], length: 1d3, unit: round }]
weapons: { chain: { damageTypes: [piercing] } }
