name: Choker
type: npc
slug: choker
icon: grasping-claws
description: A small, rubbery lurker that clings above doorways and reaches down for the last one in line. Its reach is 10 ft.
printed:
  cr: 2
  size: small
  creatureType: aberration
  alignment: ce
  languages: Undercommon
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 6
  speed: { land: 20, climb: 10 }
  space: 5
  ac: { total: 17, touch: 13, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: tentacle, bonus: [6], dice: 1d3, flat: 3 }]
  fullAttack: [[{ name: tentacle, count: 2, bonus: [6], dice: 1d3, flat: 3 }]]
  saves: { fort: 2, ref: 5, will: 4 }
  abilities: { str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7 }
  skills: { climb: 13, hide: 10, move-silently: 6 }
  feats: [Lightning Reflexes, Stealthy]
  bonusFeats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - { slug: improved-grab, note: "With a tentacle, against a Large or smaller foe." }
  - slug: constrict
    note: 1d3+3 damage. It holds by the throat, so the victim cannot speak or cast verbal spells.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 1d3 + @str, type: bludgeoning }
          - { kind: lasting, modifiers: [{ stat: noSpeech }], length: 1, unit: round }
  - name: Quickness
    type: feat
    slug: quickness
    icon: sparkles
    kind: special
    description: It has one extra standard or move action on each of its turns.
