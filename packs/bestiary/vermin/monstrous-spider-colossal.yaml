name: Monstrous Spider, Colossal
type: npc
slug: monstrous-spider-colossal
icon: hanging-spider
description: A venomous spider the size of a barn. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot. Its reach is 30 ft.
printed:
  cr: 11
  size: colossal
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 32, die: 8 }]
  hp: 208
  initiative: 2
  speed: { land: 30, climb: 20 }
  space: 40
  ac: { total: 22, touch: 4, flatFooted: 20, parts: [{ value: 18, source: natural }] }
  bab: 24
  grapple: 50
  attack: [{ name: bite, bonus: [26], dice: 4d6, flat: 15, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [26], dice: 4d6, flat: 15, plus: [poison] }]]
  saves: { fort: 20, ref: 12, will: 10 }
  abilities: { str: 31, dex: 15, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 16, hide: -10, jump: 10, spot: 7 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 28: first 2d8 Strength damage, then 2d8 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 26 + @con }
        effects:
          - { kind: ability, ability: str, amount: 2d8 }
          - { kind: ability, ability: str, amount: 2d8, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note:
      Up to 50 ft (increment 10), against a foe of any size. Escape Artist DC 28 or Strength DC 32 gets free. A sheet of
      web takes Spot DC 20 to notice, and has 18 hit points per 5 ft and DR 5/—; a foothold gives +5 to escape it.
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
