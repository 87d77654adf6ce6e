name: Night Hag
type: npc
slug: night-hag
icon: witch-face
description: A bruise-skinned crone of the lower planes who rides sleepers through their nightmares and throttles those
  she puts to sleep.
printed:
  cr: 9
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar]
  alignment: ne
  languages: Abyssal, Celestial, Common, Infernal
  hitDice: [{ count: 8, die: 8 }]
  hp: 68
  initiative: 1
  speed: { land: 20 }
  space: 5
  ac: { total: 22, touch: 11, flatFooted: 21, parts: [{ value: 11, source: natural }] }
  bab: 8
  grapple: 12
  attack: [{ name: bite, bonus: [12], dice: 2d6, flat: 6, plus: [disease] }]
  fullAttack: [[{ name: bite, bonus: [12], dice: 2d6, flat: 6, plus: [disease] }]]
  saves: { fort: 12, ref: 9, will: 10 }
  abilities: { str: 19, dex: 12, con: 18, int: 11, wis: 15, cha: 12 }
  skills:
    bluff: 12
    concentration: 15
    diplomacy: 5
    disguise: 1
    intimidate: 14
    listen: 15
    ride: 12
    sense-motive: 13
    spellcraft: 11
    spot: 15
  feats: [Alertness, Combat Casting, Mounted Combat]
  modifiers:
    - { stat: dr.cold-iron+magic, value: 10 }
    - { stat: immune.fire }
    - { stat: immune.cold }
    - { stat: immune.charm }
    - { stat: immune.sleep }
    - { stat: immune.fear }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: detect-chaos, casterLevel: 8 }
        - { spell: detect-evil, casterLevel: 8 }
        - { spell: detect-good, casterLevel: 8 }
        - { spell: detect-law, casterLevel: 8 }
        - { spell: detect-magic, casterLevel: 8 }
        - { spell: magic-missile, casterLevel: 8 }
        - { spell: polymorph, casterLevel: 8, note: self only }
        - { spell: ray-of-enfeeblement, casterLevel: 8, dc: 12 }
        - { spell: sleep, casterLevel: 8, dc: 12 }
    - { name: Etherealness, grants: [{ spell: etherealness, casterLevel: 16, note: needs her heartstone }] }
items:
  - slug: disease
    name: Demon Fever
    note:
      By bite. DC 18; incubates for 1 day; 1d6 Constitution damage. From the second day on, each failed save calls for
      another at DC 18, or 1 point of Constitution is drained.
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 14 + @con }
        partial: true
        effects: [{ kind: ability, ability: con, amount: 1d6, later: { after: 1, unit: day } }]
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: ability, ability: con, amount: 1d6 }]
      - name: Save against drain
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: ability, ability: con, amount: 1, drain: true }]
  - name: Dream Haunting
    type: feat
    slug: dream-haunting
    icon: night-sleep
    kind: special
    description:
      While ethereal, she torments a chaotic or evil sleeper until dawn, draining 1 point of Constitution. Only
      another ethereal creature can drive her off.
    actions:
      - time: special
        range: special
        only: [vs:chaotic|vs:evil]
        intent: harm
        effects: [{ kind: ability, ability: con, amount: 1, drain: true }]
  - name: Heartstone
    type: feat
    slug: heartstone
    icon: gem-pendant
    kind: special
    description:
      This charm cures its bearer of disease, gives +2 resistance on saves (already in hers) and lets her turn
      ethereal. Replacing it takes her a month. For anyone else it gives no etherealness and breaks after ten uses; it
      sells for 1,800 gp.
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
