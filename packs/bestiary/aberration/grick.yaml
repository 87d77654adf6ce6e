name: Grick
type: npc
slug: grick
icon: spiked-tentacle
description: A rubbery worm with four tentacles round its beak. It lurks by busy paths and drags its kill home.
printed:
  cr: 3
  size: medium
  creatureType: aberration
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 2
  speed: { land: 30, climb: 20 }
  space: 5
  ac: { total: 16, touch: 12, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: tentacle, bonus: [3], dice: 1d4, flat: 2 }]
  fullAttack:
    - - { name: tentacle, count: 4, bonus: [3], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [-2], dice: 1d3, flat: 1 }
  saves: { fort: 0, ref: 2, will: 5 }
  abilities: { str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5 }
  skills: { climb: 10, hide: 3, listen: 6, spot: 6 }
  feats: [Alertness]
  bonusFeats: [Track]
  modifiers: [{ stat: dr.magic, value: 10 }, { stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - name: Magic Strike
    type: feat
    slug: magic-strike
    icon: sparkles
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +8 bonus on Hide checks among natural rock.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: among natural rock }]
  - scent
