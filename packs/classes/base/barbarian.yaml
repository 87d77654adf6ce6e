name: Barbarian
type: class
slug: barbarian
icon: barbarian
description: A fierce warrior of the wild lands, who fights on fury and toughness. A barbarian can't be lawful.
hitDie: 12
bab: good
fort: good
skillPoints: 4
classSkills: [climb, craft, handle-animal, intimidate, jump, listen, ride, survival, swim]
startingGold: 4d4 * 10
prerequisites: [{ needs: alignment, what: nonlawful }]
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, light and medium armor, and shields other than the tower shield.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.shield }
  - slug: fast-movement
    name: Fast Movement
    description: "+10 ft of speed, except in heavy armor or under a heavy load."
    modifiers: [{ stat: speed, value: 10, when: ["!self:heavy-armor"] }]
  - slug: illiteracy
    name: Illiteracy
    description: You can't read or write until you spend 2 skill points on it or take a level in another class.
  - slug: rage
    name: Rage
    description: >-
      Once in an encounter: +4 Strength and Constitution, +2 morale on Will saves and −2 AC, for 3 + your raging
      Constitution modifier rounds. You can't cast spells or do anything that takes patience. You have one rage a day,
      and another at every fourth level. When it ends you are fatigued for the rest of the encounter.
    uses: 1 + @classLevel / 4
    actions:
      - cost: { by: uses }
        time: free
        range: personal
        intent: help
        duration:
          kind: timed
          length: 5 + @con + min(1, @classLevel / 11) + min(1, @classLevel / 20)
          unit: round
          dismissible: true
        afterwards:
          modifiers: [{ stat: condition.fatigued, value: "1 - min(1, @classLevel / 17)" }]
        effects:
          - kind: lasting
            modifiers:
              - { stat: str, value: "4 + 2 * min(1, @classLevel / 11) + 2 * min(1, @classLevel / 20)" }
              - { stat: con, value: "4 + 2 * min(1, @classLevel / 11) + 2 * min(1, @classLevel / 20)" }
              - { stat: will, value: "2 + min(1, @classLevel / 11) + min(1, @classLevel / 20)", type: morale }
              - { stat: ac, value: -2 }
              - { stat: noCasting }
              - { stat: will, value: "4 * min(1, @classLevel / 14)", when: [effect:enchantment] }
  - slug: uncanny-dodge
    name: Uncanny Dodge
    level: 2
    description: You keep your Dexterity bonus to AC when flat-footed or attacked by something unseen.
    modifiers: [{ stat: uncannyDodge }]
  - slug: trap-sense
    name: Trap Sense
    level: 3
    description: Against traps, +1 on Reflex saves and a +1 dodge bonus to AC for every three class levels.
    modifiers:
      - { stat: ref, value: "@classLevel / 3", when: [effect:trap] }
      - { stat: ac, value: "@classLevel / 3", type: dodge, when: [effect:trap] }
  - slug: improved-uncanny-dodge
    name: Improved Uncanny Dodge
    level: 5
    description: Only a rogue with four more levels than you have in this class can flank you.
    modifiers: [{ stat: improvedUncannyDodge }]
  - slug: damage-reduction
    name: Damage Reduction
    level: 7
    description: Each blow deals you 1 less, and 1 less again for every three levels after 7.
    modifiers: [{ stat: dr.none, value: "(@classLevel - 4) / 3" }]
  - slug: greater-rage
    name: Greater Rage
    level: 11
    description: Your rage gives +6 Strength and Constitution, and +3 on Will saves.
  - slug: indomitable-will
    name: Indomitable Will
    level: 14
    description: While you rage, a further +4 on Will saves against enchantments.
  - slug: tireless-rage
    name: Tireless Rage
    level: 17
    description: A rage no longer leaves you fatigued.
  - slug: mighty-rage
    name: Mighty Rage
    level: 20
    description: Your rage gives +8 Strength and Constitution, and +4 on Will saves.
