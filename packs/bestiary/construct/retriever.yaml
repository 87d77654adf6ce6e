name: Retriever
type: npc
slug: retriever
icon: spider-bot
description: An ox-sized mechanical spider, built in the Abyss to bring back what its master has lost. Its eyes are
  deadlier than its claws. Its reach is 10 ft.
printed:
  cr: 11
  size: huge
  creatureType: construct
  subtypes: [extraplanar]
  alignment: ce
  hitDice: [{ count: 10, die: 10 }]
  hp: 135
  initiative: 3
  speed: { land: 50 }
  space: 15
  ac: { total: 21, touch: 11, flatFooted: 18, parts: [{ value: 10, source: natural }] }
  bab: 7
  grapple: 25
  attack:
    - { name: claw, bonus: [15], dice: 2d6, flat: 10 }
    - { name: eye ray, bonus: [8], ranged: true, touch: true }
  fullAttack:
    - - { name: claw, count: 4, bonus: [15], dice: 2d6, flat: 10 }
      - { name: bite, bonus: [10], dice: 1d8, flat: 5 }
      - { name: eye ray, bonus: [8], ranged: true, touch: true }
  saves: { fort: 3, ref: 6, will: 3 }
  abilities: { str: 31, dex: 17, con: null, int: null, wis: 11, cha: 1 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: fastHealing, value: 5 }, { stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: With its bite; it carries its catch home in its mouth. }
  - name: Eye Rays
    type: feat
    slug: eye-rays
    icon: evil-eyes
    kind: special
    description: Once a round, as a free action, it fires a ray out to 100 feet; each ray can be used once in 4 rounds.
      Three deal 12d6 fire, cold or electricity damage (Reflex DC 18 half). The fourth petrifies (Fortitude DC 18
      negates).
    actions:
      - intent: harm
        perRound: true
        name: Fire
        time: free
        feet: 100
        attack: ranged-touch
        save: { type: ref, result: half, dc: 15 + @dex }
        traits: [fire]
        range: feet
        effects: [{ kind: damage, amount: 12d6, type: fire }]
      - intent: harm
        perRound: true
        name: Cold
        time: free
        feet: 100
        attack: ranged-touch
        save: { type: ref, result: half, dc: 15 + @dex }
        traits: [cold]
        range: feet
        effects: [{ kind: damage, amount: 12d6, type: cold }]
      - intent: harm
        perRound: true
        name: Electricity
        time: free
        feet: 100
        attack: ranged-touch
        save: { type: ref, result: half, dc: 15 + @dex }
        traits: [electricity]
        range: feet
        effects: [{ kind: damage, amount: 12d6, type: electricity }]
      - intent: harm
        perRound: true
        name: Petrification
        time: free
        feet: 100
        attack: ranged-touch
        save: { type: fort, result: negates, dc: 15 + @dex }
        traits: [petrification]
        range: feet
        effects: [{ kind: lasting, conditions: [petrified] }]
  - name: Find Target
    type: feat
    slug: find-target
    icon: sparkles
    kind: special
    description:
      It finds what it is sent for without fail, as by [discern location](slug:discern-location). Its master must
      have seen the creature or hold something of theirs, or have touched the object.
