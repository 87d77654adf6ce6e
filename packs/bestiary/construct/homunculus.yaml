name: Homunculus
type: npc
slug: homunculus
icon: imp
description: A tiny winged servant made with a wizard's own blood, more use as a spy than in a fight. Its reach is 0 ft.
  It flies with good maneuverability.
printed:
  cr: 1
  size: tiny
  creatureType: construct
  alignment: n
  hitDice: [{ count: 2, die: 10 }]
  hp: 11
  initiative: 2
  speed: { land: 20, fly: 50 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 1
  grapple: -8
  attack: [{ name: bite, bonus: [2], dice: 1d4, flat: -1, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d4, flat: -1, plus: [poison] }]]
  saves: { fort: 0, ref: 4, will: 1 }
  abilities: { str: 8, dex: 15, con: null, int: 10, wis: 12, cha: 7 }
  skills: { hide: 14, listen: 4, spot: 4 }
  feats: [Lightning Reflexes]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - slug: venom
    note: "By bite. DC 13: first asleep for 1 minute, then asleep for 5d6 minutes."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 }
        effects:
          - { kind: lasting, conditions: [asleep], length: 1, unit: minute }
          - kind: lasting
            conditions: [asleep]
            length: 5d6
            unit: minute
            on: fail
            later: { after: 1, unit: minute }
  - name: Master's Bond
    type: feat
    slug: masters-bond
    icon: bestial-fangs
    kind: special
    description:
      It shares what it sees and hears with its maker within 1,500 feet, and will not willingly go farther. It
      dies if its maker does; if it is destroyed, its maker takes 2d10 damage.
    actions:
      - intent: harm
        name: Backlash
        time: free
        range: unlimited
        effects: [{ kind: damage, amount: 2d10 }]
