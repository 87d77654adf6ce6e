name: Monstrous Spider, Gargantuan
type: npc
slug: monstrous-spider-gargantuan
icon: hanging-spider
description: A venomous spider the size of a cottage. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot. Its reach is 15 ft.
printed:
  cr: 8
  size: gargantuan
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 16, die: 8 }]
  hp: 104
  initiative: 3
  speed: { land: 30, climb: 20 }
  space: 20
  ac: { total: 19, touch: 9, flatFooted: 16, parts: [{ value: 10, source: natural }] }
  bab: 12
  grapple: 31
  attack: [{ name: bite, bonus: [15], dice: 2d8, flat: 10, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [15], dice: 2d8, flat: 10, plus: [poison] }]]
  saves: { fort: 12, ref: 8, will: 5 }
  abilities: { str: 25, dex: 17, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 14, hide: -5, jump: 7, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 20: first 2d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 18 + @con }
        effects:
          - { kind: ability, ability: str, amount: 2d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note:
      Up to 50 ft (increment 10), against a foe of any size. Escape Artist DC 20 or Strength DC 24 gets free. A sheet of
      web takes Spot DC 20 to notice, and has 16 hit points per 5 ft and DR 5/—; a foothold gives +5 to escape it.
    actions:
      - intent: harm
        cost: { by: uses }
        range: feet
        feet: 50
        attack: ranged-touch
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled] }]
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
