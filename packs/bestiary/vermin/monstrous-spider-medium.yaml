name: Monstrous Spider, Medium
type: npc
slug: monstrous-spider-medium
icon: hanging-spider
description: A venomous spider the size of a person. This one spins webs; the hunting kind throws none, but is 10 ft
  faster, with +10 on Jump and +8 on Spot.
printed:
  cr: 1
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 3
  speed: { land: 30, climb: 20 }
  space: 5
  ac: { total: 14, touch: 13, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 1
  grapple: 1
  attack: [{ name: bite, bonus: [4], dice: 1d6, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d6, plus: [poison] }]]
  saves: { fort: 4, ref: 3, will: 0 }
  abilities: { str: 11, dex: 17, con: 12, int: null, wis: 10, cha: 2 }
  skills: { climb: 11, hide: 7, jump: 0, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 12: first 1d4 Strength damage, then 1d4 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d4 }
          - { kind: ability, ability: str, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note: Up to 50 ft (increment 10), against a Large or smaller foe. Escape Artist DC 12 or Strength DC 16 gets free. A
      sheet of web takes Spot DC 20 to notice, and has 6 hit points per 5 ft and DR 5/—; a foothold gives +5 to escape
      it.
    actions:
      - intent: harm
        cost: { by: uses }
        range: feet
        feet: 50
        attack: ranged-touch
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled] }]
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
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
