name: Paladin
type: class
slug: paladin
icon: templar-shield
description: >-
  A holy knight, sworn to a strict code, who casts a few divine spells from level 4. A paladin is lawful good, and
  loses these powers by a willing act of evil.
hitDie: 10
bab: good
fort: good
classSkills:
  [
    concentration,
    craft,
    diplomacy,
    handle-animal,
    heal,
    knowledge-nobility,
    knowledge-religion,
    profession,
    ride,
    sense-motive,
  ]
startingGold: 6d4 * 10
prerequisites: [{ needs: alignment, what: lawful-good }]
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, all armor, and shields other than the tower shield.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.heavy-armor }
      - { stat: proficient.shield }
  - slug: aura-of-good
    name: Aura of Good
    description: Your aura is as strong as a good cleric's of your level.
  - slug: sense-evil
    name: Detect Evil
    description: You can use [detect evil](slug:detect-evil) at will.
    grants: [{ spell: detect-evil, casterLevel: "@classLevel", innate: true }]
  - slug: smite-evil
    name: Smite Evil
    description: >-
      With a melee attack against an evil creature, add your Charisma bonus to hit and your class level to damage.
      Against anyone else the use is wasted. You have one smite a day, and another at every fifth level.
    uses: 1 + @classLevel / 5
    actions:
      - cost: { by: uses }
        time: free
        rides: attack
        when: [melee]
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: "max(0, @cha)", when: [vs:evil] }
              - { stat: damage, value: "@classLevel", when: [vs:evil] }
  - slug: divine-grace
    name: Divine Grace
    level: 2
    description: Add your Charisma bonus to every save.
    modifiers: [{ stat: save, value: "max(0, @cha)" }]
  - slug: lay-on-hands
    name: Lay on Hands
    level: 2
    description: >-
      Each day your touch heals your paladin level × Charisma bonus in hit points, split as you like. The same points
      can harm the undead, with a touch attack and no save.
    uses: "@classLevel * max(0, @cha)"
    actions:
      - name: Heal
        cost: { by: uses, variable: true }
        range: touch
        only: ["!vs:undead"]
        intent: help
        traits: [healing]
        effects: [{ kind: heal, amount: "@spent", positive: true }]
      - name: Harm undead
        cost: { by: uses, variable: true }
        range: touch
        attack: melee-touch
        only: [vs:undead]
        intent: harm
        effects: [{ kind: damage, amount: "@spent", type: positive }]
  - slug: aura-of-courage
    name: Aura of Courage
    level: 3
    description: >-
      You are immune to fear. While you are conscious, allies within 10 ft have a +4 morale bonus on saves against it;
      use this to give it to those near you now.
    modifiers: [{ stat: immune.fear }]
    actions:
      - time: free
        area: { shape: burst, size: 10, centred: true }
        only: [vs:ally]
        intent: help
        duration: { kind: timed, dismissible: true }
        effects: [{ kind: lasting, modifiers: [{ stat: save, value: 4, type: morale, when: [effect:fear] }] }]
  - slug: divine-health
    name: Divine Health
    level: 3
    description: No disease affects you, magical or not.
    modifiers: [{ stat: immune.disease }]
  - slug: turn-undead
    name: Turn Undead
    level: 4
    description: >-
      You turn the undead as a cleric three levels lower. You have 3 + your Charisma modifier attempts a day.
    modifiers:
      [{ stat: turnAttempts, value: "max(0, 3 + @cha)", type: inherent }, { stat: turnLevel, value: "@classLevel - 3" }]
    countsAs: [turn-undead]
    actions:
      - rules: mana
        cost: { by: turns }
        area: { shape: burst, size: 60, centred: true }
        only: [vs:undead]
        intent: harm
        traits: [turning]
        effects: [{ kind: turn, way: turn }]
  - slug: special-mount
    name: Special Mount
    level: 5
    description: >-
      Once a day, a full-round action calls a celestial steed to you for 2 hours per paladin level. Keep it as an
      actor of its own.
    uses: 1
    actions:
      - cost: { by: uses }
        time: full-round
        range: personal
        duration: { kind: timed, length: 2 * @classLevel, unit: hour, dismissible: true }
  - slug: cure-disease
    name: Remove Disease
    level: 6
    description: >-
      Your touch cures disease once a week, and once more for every three levels after 6.
    uses: "(@classLevel - 3) / 3"
    usesPer: week
    actions:
      - cost: { by: uses }
        range: touch
        intent: help
        effects: [{ kind: remove, traits: [disease] }]
casting: prepared
castingAbility: wis
tradition: divine
spellList: paladin
casterLevel: "(@classLevel / 2) * min(1, @classLevel / 4)"
spellsPerDay:
  - [null, null, null, null, null]
  - [null, null, null, null, null]
  - [null, null, null, null, null]
  - [null, 0, null, null, null]
  - [null, 0, null, null, null]
  - [null, 1, null, null, null]
  - [null, 1, null, null, null]
  - [null, 1, 0, null, null]
  - [null, 1, 0, null, null]
  - [null, 1, 1, null, null]
  - [null, 1, 1, 0, null]
  - [null, 1, 1, 1, null]
  - [null, 1, 1, 1, null]
  - [null, 2, 1, 1, 0]
  - [null, 2, 1, 1, 1]
  - [null, 2, 2, 1, 1]
  - [null, 2, 2, 2, 1]
  - [null, 3, 2, 2, 1]
  - [null, 3, 3, 3, 2]
  - [null, 3, 3, 3, 3]
