name: Bodak
type: npc
slug: bodak
icon: haunting
description: The gray, hollow-eyed husk of someone destroyed by utter evil. To meet its stare is to die.
printed:
  cr: 8
  size: medium
  creatureType: undead
  subtypes: [extraplanar]
  alignment: ce
  languages: Common
  hitDice: [{ count: 9, die: 12 }]
  hp: 58
  initiative: 6
  speed: { land: 20 }
  space: 5
  ac: { total: 20, touch: 12, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 4
  grapple: 5
  attack: [{ name: slam, bonus: [6], dice: 1d8, flat: 1 }]
  fullAttack: [[{ name: slam, bonus: [6], dice: 1d8, flat: 1 }]]
  saves: { fort: 3, ref: 5, will: 7 }
  abilities: { str: 13, dex: 15, con: null, int: 6, wis: 12, cha: 12 }
  skills: { listen: 11, move-silently: 10, spot: 11 }
  feats: [Alertness, Dodge, Improved Initiative, Weapon Focus (slam)]
  modifiers:
    - { stat: dr.cold-iron, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.fire, value: 10 }
items:
  - name: Death Gaze
    type: feat
    slug: death-gaze
    icon: evil-eyes
    kind: special
    description:
      Whoever meets its eyes within 30 feet dies (Fortitude DC 15 negates). A humanoid killed so rises as a bodak
      in 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        only: [vs:living]
        save: { type: fort, result: negates, dc: 14 + @cha }
        traits: [gaze, death]
        effects: [{ kind: kill }]
  - name: Vulnerability to Sunlight
    type: feat
    slug: vulnerability-to-sunlight
    icon: bestial-fangs
    kind: special
    description: Direct sunlight deals it 1 damage a round.
    actions: [{ intent: harm, time: free, range: personal, effects: [{ kind: damage, amount: 1 }] }]
