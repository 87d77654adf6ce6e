name: Rogue
type: class
slug: rogue
icon: hooded-assassin
description: A scout, thief or talker with a skill for everything, and a blade for whoever looks the other way.
tokenPool: true
hitDie: 6
ref: good
skillPoints: 8
classSkills:
  [
    appraise,
    balance,
    bluff,
    climb,
    craft,
    decipher-script,
    diplomacy,
    disable-device,
    disguise,
    escape-artist,
    forgery,
    gather-information,
    hide,
    intimidate,
    jump,
    knowledge-local,
    listen,
    move-silently,
    open-lock,
    perform,
    profession,
    search,
    sense-motive,
    sleight-of-hand,
    spot,
    swim,
    tumble,
    use-magic-device,
    use-rope,
  ]
startingGold: 5d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons, hand crossbow, rapier, sap, shortbow and short sword; light armor.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.crossbow-hand }
      - { stat: proficient.rapier }
      - { stat: proficient.sap }
      - { stat: proficient.shortbow }
      - { stat: proficient.shortbow-composite }
      - { stat: proficient.sword-short }
      - { stat: proficient.light-armor }
  - slug: sneak-attack
    name: Sneak Attack
    description: >-
      Extra damage to a foe that you flank or that has lost its Dexterity bonus to AC, from no farther than 30 ft: 1d6
      at level 1, and another die at each odd level. Creatures immune to critical hits take none.
    modifiers: [{ stat: sneakAttack, value: "(@classLevel + 1) / 2" }]
  - slug: trapfinding
    name: Trapfinding
    description: Your Search checks can find traps of a DC above 20, and your Disable Device checks work on magic ones.
  - slug: evasion
    name: Evasion
    level: 2
    description: In light armor or none, a successful Reflex save for half damage leaves you unhurt.
    modifiers: [{ stat: evasion, when: ["!self:medium-armor", "!self:heavy-armor"] }]
  - slug: trap-sense
    name: Trap Sense
    level: 3
    description: Against traps, +1 on Reflex saves and a +1 dodge bonus to AC for every three class levels.
    modifiers:
      - { stat: ref, value: "@classLevel / 3", when: [effect:trap] }
      - { stat: ac, value: "@classLevel / 3", type: dodge, when: [effect:trap] }
  - slug: uncanny-dodge
    name: Uncanny Dodge
    level: 4
    description: You keep your Dexterity bonus to AC when flat-footed or attacked by something unseen.
    modifiers: [{ stat: uncannyDodge }]
  - slug: improved-uncanny-dodge
    name: Improved Uncanny Dodge
    level: 8
    description: Only a rogue with four more levels than you have in this class can flank you.
    modifiers: [{ stat: improvedUncannyDodge }]
  - slug: special-ability
    name: Special Ability
    level: 10
    description: Pick a rogue ability or a feat at levels 10, 13, 16 and 19.
    pick:
      levels: [10, 13, 16, 19]
      from:
        [
          crippling-strike,
          defensive-roll,
          improved-evasion,
          opportunist,
          skill-mastery,
          slippery-mind,
          rogue-bonus-feat,
        ]
