name: Aranea
type: npc
slug: aranea
icon: masked-spider
description: A clever, humpbacked spider with two small hands, which can pass as a person. It prefers webs, spells and
  ransom to bloodshed.
printed:
  cr: 4
  size: medium
  creatureType: magical-beast
  subtypes: [shapechanger]
  alignment: n
  languages: Common, Sylvan
  hitDice: [{ count: 3, die: 10 }]
  hp: 22
  initiative: 6
  speed: { land: 50, climb: 25 }
  space: 5
  ac: { total: 13, touch: 12, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 3
  grapple: 3
  attack:
    - { name: bite, bonus: [5], dice: 1d6, plus: [poison] }
    - { name: web, bonus: [5], ranged: true, touch: true }
  fullAttack:
    - [{ name: bite, bonus: [5], dice: 1d6, plus: [poison] }]
    - [{ name: web, bonus: [5], ranged: true, touch: true }]
  saves: { fort: 5, ref: 5, will: 4 }
  abilities: { str: 11, dex: 15, con: 14, int: 14, wis: 13, cha: 14 }
  skills: { climb: 14, concentration: 8, escape-artist: 5, jump: 13, listen: 6, spot: 6 }
  feats: [Improved Initiative, Weapon Finesse]
  bonusFeats: [Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  casts:
    - class: sorcerer
      level: 3
      spells: [daze, detect-magic, ghost-sound, light, resistance, mage-armor, silent-image, sleep]
items:
  - slug: venom
    note: "By bite. DC 13: first 1d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    note: Up to 50 feet (increment 10), against a Large or smaller foe, which is stuck in place. Escape Artist DC 13 or
      Strength DC 17 frees it. The web has 6 hit points and takes double damage from fire.
    actions:
      - intent: harm
        feet: 50
        attack: ranged-touch
        traits: [binding]
        range: feet
        cost: { by: uses }
        effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
    uses: 6
  - slug: change-shape
    note:
      One particular Small or Medium humanoid, without bite, web or poison; or a hybrid (speed 30 feet, Spot DC 18 to
      see the fangs) that keeps them and can use gear. It keeps its shape in death.
