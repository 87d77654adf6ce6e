name: Monstrous Spider, Huge
type: npc
slug: monstrous-spider-huge
icon: hanging-spider
description: A venomous spider the size of a wagon. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot. Its reach is 10 ft.
printed:
  cr: 5
  size: huge
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 52
  initiative: 3
  speed: { land: 30, climb: 20 }
  space: 15
  ac: { total: 16, touch: 11, flatFooted: 13, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 18
  attack: [{ name: bite, bonus: [9], dice: 2d6, flat: 6, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [9], dice: 2d6, flat: 6, plus: [poison] }]]
  saves: { fort: 8, ref: 5, will: 2 }
  abilities: { str: 19, dex: 17, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 12, hide: -1, jump: 4, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 16: first 1d8 Strength damage, then 1d8 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d8 }
          - { kind: ability, ability: str, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note:
      Up to 50 ft (increment 10), against a Gargantuan or smaller foe. Escape Artist DC 16 or Strength DC 20 gets free.
      A sheet of web takes Spot DC 20 to notice, and has 14 hit points per 5 ft and DR 5/—; a foothold gives +5 to
      escape it.
    actions:
      - intent: harm
        cost: { by: uses }
        range: feet
        feet: 50
        attack: ranged-touch
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled] }]
        only: ["!vs:colossal"]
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
