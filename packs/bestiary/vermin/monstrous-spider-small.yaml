name: Monstrous Spider, Small
type: npc
slug: monstrous-spider-small
icon: hanging-spider
description: A venomous spider the size of a dog. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot.
printed:
  cr: 0.5
  size: small
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 3
  speed: { land: 30, climb: 20 }
  space: 5
  ac: { total: 14, touch: 14, flatFooted: 11 }
  bab: 0
  grapple: -6
  attack: [{ name: bite, bonus: [4], dice: 1d4, flat: -2, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d4, flat: -2, plus: [poison] }]]
  saves: { fort: 2, ref: 3, will: 0 }
  abilities: { str: 7, dex: 17, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 11, hide: 11, jump: -2, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 10: first 1d3 Strength damage, then 1d3 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d3 }
          - { kind: ability, ability: str, amount: 1d3, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note:
      Up to 50 ft (increment 10), against a Medium or smaller foe. Escape Artist DC 10 or Strength DC 14 gets free. A
      sheet of web takes Spot DC 20 to notice, and has 4 hit points per 5 ft and DR 5/—; a foothold gives +5 to escape
      it.
    actions:
      - intent: harm
        cost: { by: uses }
        range: feet
        feet: 50
        attack: ranged-touch
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled] }]
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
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
