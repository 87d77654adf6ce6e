name: Howler
type: npc
slug: howler
icon: porcupine
description: A gaunt, quilled pack beast of the chaotic planes, whose endless howling frays the mind. It charges in,
  runs off and charges again.
printed:
  cr: 3
  size: large
  creatureType: outsider
  subtypes: [chaotic, evil, extraplanar]
  alignment: ce
  languages: Understands Abyssal
  hitDice: [{ count: 6, die: 8 }]
  hp: 39
  initiative: 7
  speed: { land: 60 }
  space: 10
  ac: { total: 17, touch: 12, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 15
  attack: [{ name: bite, bonus: [10], dice: 2d8, flat: 5 }]
  fullAttack:
    - [{ name: bite, bonus: [10], dice: 2d8, flat: 5 }, { name: quill, bonus: [5], dice: 1d6, flat: 2 }]
  saves: { fort: 7, ref: 8, will: 7 }
  abilities: { str: 21, dex: 17, con: 15, int: 6, wis: 14, cha: 8 }
  skills: { climb: 14, hide: 8, listen: 13, move-silently: 12, search: 7, spot: 13, survival: 2 }
  feats: [Alertness, Combat Reflexes, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Quills
    type: feat
    slug: quills
    icon: porcupine
    kind: special
    description:
      As it bites, 1d4 quills strike too. One that hits lodges (Reflex DC 16 negates), for −1 on attacks, saves
      and checks per quill. Pulling it out deals 1d6 damage without a DC 20 Heal check.
    actions:
      - intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 13 + @dex }
        rides: hit
        when: [weapon:quill]
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: save, value: -1 }
              - { stat: skill, value: -1 }
              - { stat: check, value: -1 }
      - intent: harm
        name: Pull out a quill
        time: free
        range: special
        effects: [{ kind: damage, amount: 1d6 }]
  - name: Howl
    type: feat
    slug: howl
    icon: sound-waves
    kind: special
    description: Each full hour of hearing it deals 1 Wisdom damage to anyone but an outsider (Will DC 12 negates).
    actions:
      - intent: harm
        time: hour
        range: special
        targets: 20
        only: ["!vs:outsider"]
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting]
        effects: [{ kind: ability, ability: wis, amount: 1 }]
