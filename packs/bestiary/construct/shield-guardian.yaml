name: Shield Guardian
type: npc
slug: shield-guardian
icon: robot-golem
description: A nine-foot bodyguard of wood, stone and metal that obeys whoever wears its amulet, and stops if the amulet
  is destroyed. Its reach is 10 ft.
printed:
  cr: 8
  size: large
  creatureType: construct
  alignment: n
  languages: Understands orders in any language
  hitDice: [{ count: 15, die: 10 }]
  hp: 112
  initiative: 0
  speed: { land: 30 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 11
  grapple: 21
  attack: [{ name: slam, bonus: [16], dice: 1d8, flat: 6 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [16], dice: 1d8, flat: 6 }]]
  saves: { fort: 5, ref: 5, will: 5 }
  abilities: { str: 22, dex: 10, con: null, int: null, wis: 10, cha: 1 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: fastHealing, value: 5 }, { stat: sense.lowLight }]
items:
  - name: Find Master
    type: feat
    slug: find-master
    icon: gem-pendant
    kind: special
    description: It can find its amulet anywhere on the same plane.
  - name: Guard
    type: feat
    slug: guard
    icon: shield
    kind: special
    description: When ordered to guard, it gives −2 to attacks on its master while adjacent.
    actions:
      - time: free
        range: touch
        duration: { kind: timed, dismissible: true }
        intent: help
        effects: [{ kind: lasting, modifiers: [{ stat: ac, value: 2 }] }]
  - name: Shield Other
    type: feat
    slug: shield-other
    icon: healing-shield
    kind: special
    description:
      From within 100 ft, its master can have it take half their damage, as by [shield other](slug:shield-other)
      without the bonuses.
  - name: Spell Storing
    type: feat
    slug: spell-storing
    icon: spell-book
    kind: special
    description: It holds one spell of up to 4th level cast into it, and releases it on command or on a set trigger.
