name: Will-O'-Wisp
type: npc
slug: will-o-wisp
icon: ball-glow
description: A bobbing marsh light that leads travellers into bogs, and shocks them if cornered. It flies with perfect
  maneuverability.
printed:
  cr: 6
  size: small
  creatureType: aberration
  subtypes: [air]
  alignment: ce
  languages: Auran, Common
  hitDice: [{ count: 9, die: 8 }]
  hp: 40
  initiative: 13
  speed: { fly: 50 }
  space: 5
  ac: { total: 29, touch: 29, flatFooted: 20, parts: [{ value: 9, source: deflection }] }
  bab: 6
  grapple: -3
  attack: [{ name: shock, bonus: [16], touch: true, dice: 2d8, type: electricity }]
  fullAttack: [[{ name: shock, bonus: [16], touch: true, dice: 2d8, type: electricity }]]
  saves: { fort: 3, ref: 12, will: 9 }
  abilities: { str: 1, dex: 29, con: 10, int: 15, wis: 16, cha: 12 }
  skills:
    bluff: 13
    diplomacy: 3
    disguise: 1
    intimidate: 3
    listen: 17
    search: 14
    spot: 17
    survival: 3
  feats: [Alertness, Blind-Fight, Dodge, Improved Initiative]
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: immunity-to-magic
    note: Only [magic missile](slug:magic-missile) and [maze](slug:maze) get through.
    modifiers:
      - { stat: immune.magic, when: ["!power:magic-missile", "!power:maze"] }
  - name: Natural Invisibility
    type: feat
    slug: natural-invisibility
    icon: invisible
    kind: special
    description: It can put out its glow and become invisible, as by [invisibility](slug:invisibility).
    actions:
      - range: personal
        duration: { kind: timed, dismissible: true }
        intent: help
        effects: [{ kind: lasting, conditions: [invisible], until: attack }]
