name: Blink Dog
type: npc
slug: blink-dog
icon: jumping-dog
description: A bright, good-hearted hound that flickers in and out of the world. Packs teleport around their prey to flank it.
printed:
  cr: 2
  size: medium
  creatureType: magical-beast
  alignment: lg
  languages: Blink Dog
  hitDice: [{ count: 4, die: 10 }]
  hp: 22
  initiative: 3
  speed: { land: 40 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 4
  attack: [{ name: bite, bonus: [4], dice: 1d6 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d6 }]]
  saves: { fort: 4, ref: 7, will: 4 }
  abilities: { str: 10, dex: 17, con: 10, int: 10, wis: 13, cha: 11 }
  skills: { hide: 3, listen: 5, sense-motive: 3, spot: 5, survival: 4 }
  feats: [Iron Will, Run]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Blink
    type: feat
    slug: blink
    icon: sparkles
    kind: special
    description: It starts or stops blinking as a free action.
    grants: [{ spell: blink, casterLevel: 8, innate: true, note: free action }]
  - name: Dimension Door
    type: feat
    slug: dimension-door
    icon: teleport
    kind: special
    description: Once a round it teleports itself as a free action. It never lands inside anything, and can act at once.
    grants: [{ spell: dimension-door, casterLevel: 8, innate: true, note: "free action, self only" }]
  - scent
