name: Winter Wolf
type: npc
slug: winter-wolf
icon: direwolf
description: A cruel, talking white wolf as big as a pony. Its pack circles prey and wears it down with frost.
printed:
  cr: 5
  size: large
  creatureType: magical-beast
  subtypes: [cold]
  alignment: ne
  languages: Common, Giant
  hitDice: [{ count: 6, die: 10 }]
  hp: 51
  initiative: 5
  speed: { land: 50 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: bite, bonus: [9], dice: 1d8, flat: 6, extra: [{ amount: 1d6, type: cold }] }]
  fullAttack: [[{ name: bite, bonus: [9], dice: 1d8, flat: 6, extra: [{ amount: 1d6, type: cold }] }]]
  saves: { fort: 8, ref: 6, will: 3 }
  abilities: { str: 18, dex: 13, con: 16, int: 9, wis: 13, cha: 10 }
  skills: { hide: -1, listen: 6, move-silently: 7, spot: 6, survival: 1 }
  feats: [Alertness, Improved Initiative, Track]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
    - { stat: vulnerable.fire }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: snowflake-1
    kind: special
    description: Once every 1d4 rounds, a 15-ft cone deals 4d6 cold damage (Reflex DC 16 half).
    actions:
      - area: { shape: cone, size: 15 }
        intent: harm
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 4d6, type: cold }]
  - name: Freezing Bite
    type: feat
    slug: freezing-bite
    icon: frozen-orb
    kind: special
    description: Its bite deals 1d6 extra cold damage, which the attack includes.
  - { slug: trip, note: With its bite; its check is at +8. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +5 on Hide checks on snow and ice.
    modifiers: [{ stat: skill.hide, value: 5, type: racial, note: on snow and ice }]
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
