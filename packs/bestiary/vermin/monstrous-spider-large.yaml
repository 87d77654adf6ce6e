name: Monstrous Spider, Large
type: npc
slug: monstrous-spider-large
icon: hanging-spider
description: A venomous spider the size of a horse. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot.
printed:
  cr: 2
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 22
  initiative: 3
  speed: { land: 30, climb: 20 }
  space: 10
  ac: { total: 14, touch: 12, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 3
  grapple: 9
  attack: [{ name: bite, bonus: [4], dice: 1d8, flat: 3, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d8, flat: 3, plus: [poison] }]]
  saves: { fort: 5, ref: 4, will: 1 }
  abilities: { str: 15, dex: 17, con: 12, int: null, wis: 10, cha: 2 }
  skills: { climb: 11, hide: 3, jump: 2, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 13: first 1d6 Strength damage, then 1d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note: Up to 50 ft (increment 10), against a Huge or smaller foe. Escape Artist DC 13 or Strength DC 17 gets free. A
      sheet of web takes Spot DC 20 to notice, and has 12 hit points per 5 ft and DR 5/—; a foothold gives +5 to escape
      it.
    actions:
      - intent: harm
        cost: { by: uses }
        range: feet
        feet: 50
        attack: ranged-touch
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled] }]
        only: ["!vs:gargantuan", "!vs:colossal"]
    uses: 8
  - name: Web Lurker
    type: feat
    slug: web-lurker
    icon: spider-web
    kind: special
    description: On its web it has +8 on Hide and Move Silently checks, and pinpoints anything touching the strands.
    modifiers:
      - { stat: skill.hide, value: 8, type: racial, note: on its web }
      - { stat: skill.move-silently, value: 8, type: racial, note: on its web }
  - tremorsense
