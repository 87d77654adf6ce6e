name: Monk
type: class
slug: monk
icon: meditation
description: A disciplined fighter who needs neither weapon nor armor. A monk is lawful.
fort: good
ref: good
will: good
skillPoints: 4
classSkills:
  [
    balance,
    climb,
    concentration,
    craft,
    diplomacy,
    escape-artist,
    hide,
    jump,
    knowledge-arcana,
    knowledge-religion,
    listen,
    move-silently,
    perform,
    profession,
    sense-motive,
    spot,
    swim,
    tumble,
  ]
startingGold: 5d4
prerequisites: [{ needs: alignment, what: lawful }]
features:
  - slug: proficiencies
    name: Proficiencies
    description: >-
      Club, light and heavy crossbow, dagger, handaxe, javelin, kama, nunchaku, quarterstaff, sai, shuriken, siangham
      and sling; no armor or shields.
    modifiers:
      - { stat: proficient.club }
      - { stat: proficient.crossbow-light }
      - { stat: proficient.crossbow-heavy }
      - { stat: proficient.dagger }
      - { stat: proficient.handaxe }
      - { stat: proficient.javelin }
      - { stat: proficient.kama }
      - { stat: proficient.nunchaku }
      - { stat: proficient.quarterstaff }
      - { stat: proficient.sai }
      - { stat: proficient.shuriken }
      - { stat: proficient.siangham }
      - { stat: proficient.sling }
  - slug: ac-bonus
    name: AC Bonus
    description: >-
      With no armor, no shield and a light load, add your Wisdom bonus to AC, and 1 for every five monk levels. It
      counts against touches and while flat-footed, but not while helpless.
    modifiers:
      - stat: ac
        value: max(0, @wis) + @classLevel / 5
        when: ["!self:armored", "!self:shield", "!self:encumbered", "!self:helpless"]
  - slug: flurry-of-blows
    name: Flurry of Blows
    description: >-
      While this is on and you are unarmored, a full attack with unarmed strikes or monk weapons has one more attack
      at your best bonus, or two from level 11. All of them take −2, which becomes −1 at level 5 and nothing at 9.
    modifiers:
      - stat: extraAttack
        value: 1 + min(1, @classLevel / 11)
        when:
          [
            on,
            full-attack,
            "!self:armored",
            "!self:shield",
            "!self:encumbered",
            unarmed|weapon:kama|weapon:nunchaku|weapon:quarterstaff|weapon:sai|weapon:shuriken|weapon:siangham,
          ]
      - stat: attack
        value: min(0, (@classLevel - 1) / 4 - 2)
        when:
          [
            on,
            full-attack,
            "!self:armored",
            "!self:shield",
            "!self:encumbered",
            unarmed|weapon:kama|weapon:nunchaku|weapon:quarterstaff|weapon:sai|weapon:shuriken|weapon:siangham,
          ]
    toggle: switch
  - slug: monk-unarmed-strike
    name: Unarmed Strike
    description: >-
      You have Improved Unarmed Strike. A Medium monk's blows deal 1d6, then 1d8 at level 4, 1d10 at 8, 2d6 at 12, 2d8
      at 16 and 2d10 at 20.
    modifiers: [{ stat: lethalUnarmed }, { stat: unarmedStep, value: "2 + min(5, @classLevel / 4)" }]
    countsAs: [improved-unarmed-strike]
  - slug: first-bonus-feat
    name: First Bonus Feat
    description: >-
      Improved Grapple or Stunning Fist, without its prerequisites. However you come by Stunning Fist, each monk level
      gives a try a day.
    modifiers:
      - stat: extraUses
        value: "@classLevel + (@level - @classLevel) / 4 - @level / 4"
        when: [power:stunning-fist|power:stunning-fist-monk]
    pick: { levels: [1], from: [improved-grapple, stunning-fist-monk] }
  - slug: second-bonus-feat
    name: Second Bonus Feat
    level: 2
    description: Combat Reflexes or Deflect Arrows, without its prerequisites.
    pick: { levels: [2], from: [combat-reflexes, deflect-arrows] }
  - slug: evasion
    name: Evasion
    level: 2
    description: In light armor or none, a successful Reflex save for half damage leaves you unhurt.
    modifiers: [{ stat: evasion, when: ["!self:medium-armor", "!self:heavy-armor"] }]
  - slug: fast-movement
    name: Fast Movement
    level: 3
    description: With no armor and a light load, a 10-ft enhancement bonus to speed for every three monk levels.
    modifiers:
      - { stat: speed, value: 10 * (@classLevel / 3), type: enhancement, when: ["!self:armored", "!self:encumbered"] }
  - slug: still-mind
    name: Still Mind
    level: 3
    description: "+2 on saves against enchantments."
    modifiers: [{ stat: save, value: 2, when: [effect:enchantment] }]
  - slug: ki-strike-magic
    name: Ki Strike (Magic)
    level: 4
    description: Your unarmed strikes count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [unarmed] }]
  - slug: slow-fall
    name: Slow Fall
    level: 4
    description: >-
      Within reach of a wall, a fall counts as 10 ft shorter for every two monk levels. At level 20, no such fall
      hurts you.
  - slug: purity-of-body
    name: Purity of Body
    level: 5
    description: Only magical and supernatural diseases can affect you.
  - slug: third-bonus-feat
    name: Third Bonus Feat
    level: 6
    description: Improved Disarm or Improved Trip, without its prerequisites.
    pick: { levels: [6], from: [improved-disarm, improved-trip] }
  - slug: wholeness-of-body
    name: Wholeness of Body
    level: 7
    description: Each day you can heal yourself of twice your monk level in hit points, split as you like.
    uses: 2 * @classLevel
    actions:
      - cost: { by: uses, variable: true }
        range: personal
        intent: help
        traits: [healing]
        effects: [{ kind: heal, amount: "@spent" }]
  - slug: improved-evasion
    name: Improved Evasion
    level: 9
    description: Where a Reflex save would halve damage, you take only half even on a failure.
    modifiers: [{ stat: improvedEvasion, when: ["!self:medium-armor", "!self:heavy-armor"] }]
  - slug: ki-strike-lawful
    name: Ki Strike (Lawful)
    level: 10
    description: Your unarmed strikes also count as lawful.
    modifiers: [{ stat: strikes.lawful, when: [unarmed] }]
  - slug: diamond-body
    name: Diamond Body
    level: 11
    description: No poison affects you.
    modifiers: [{ stat: immune.poison }]
  - slug: abundant-step
    name: Abundant Step
    level: 12
    description: >-
      Once a day you can use [dimension door](slug:dimension-door), at a caster level of half your monk level.
    grants: [{ spell: dimension-door, perDay: 1, casterLevel: "@classLevel / 2", innate: true }]
  - slug: diamond-soul
    name: Diamond Soul
    level: 13
    description: You have spell resistance of 10 + your monk level.
    modifiers: [{ stat: sr, value: 10 + @classLevel }]
  - slug: quivering-palm
    name: Quivering Palm
    level: 15
    description: >-
      Once a week, declare it with an unarmed strike. If that deals damage, then at any time within a day per monk
      level you can will the victim to die; a Fortitude save (DC 10 + half your monk level + Wisdom modifier) negates
      it. Creatures immune to critical hits are safe.
    uses: 1
    usesPer: week
    actions:
      - cost: { by: uses }
        time: free
        range: unlimited
        only: [vs:living, "!vs:ooze", "!vs:plant", "!vs:incorporeal", "!vs:elemental", "!vs:swarm"]
        intent: harm
        save: { type: fort, result: negates, dc: 10 + @classLevel / 2 + @wis }
        effects: [{ kind: kill }]
  - slug: ki-strike-adamantine
    name: Ki Strike (Adamantine)
    level: 16
    description: Your unarmed strikes also count as adamantine.
    modifiers: [{ stat: strikes.adamantine, when: [unarmed] }]
  - slug: timeless-body
    name: Timeless Body
    level: 17
    description: Age brings you no more penalties, and magic can't age you. You still die when your time comes.
  - slug: tongue-of-the-sun-and-moon
    name: Tongue of the Sun and Moon
    level: 17
    description: You can talk with anything that lives.
  - slug: empty-body
    name: Empty Body
    level: 19
    description: Each day you can be ethereal for a round per monk level, split as you like.
    uses: "@classLevel"
    actions:
      - cost: { by: uses, variable: true }
        range: personal
        duration: { kind: timed, length: "@spent", unit: round, dismissible: true }
  - slug: perfect-self
    name: Perfect Self
    level: 20
    description: >-
      Magic treats you as an outsider, though you can still be raised from the dead, and you have damage reduction
      10/magic.
    modifiers: [{ stat: dr.magic, value: 10 }]
