name: Blackguard
type: class
slug: blackguard
icon: black-knight-helm
description: >-
  A champion of evil and ally of fiends, who prepares a few divine spells. A fallen paladin gains more, which the GM
  adds.
kind: prestige
maxLevel: 10
hitDie: 10
bab: good
fort: good
classSkills:
  [concentration, craft, diplomacy, handle-animal, heal, hide, intimidate, knowledge-religion, profession, ride]
prerequisites:
  - { needs: alignment, what: evil }
  - { needs: bab, min: 6 }
  - { needs: skill, what: hide, min: 5 }
  - { needs: skill, what: knowledge-religion, min: 2 }
  - { needs: feat, what: cleave }
  - { needs: feat, what: improved-sunder }
  - { needs: feat, what: power-attack }
  - { needs: note, what: Has met a summoned evil outsider in peace }
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, and all armor and shields.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.heavy-armor }
      - { stat: proficient.shield }
      - { stat: proficient.tower-shield }
  - slug: aura-of-evil
    name: Aura of Evil
    description: Your aura is as strong as that of an evil cleric of your blackguard and cleric levels together.
  - slug: sense-good
    name: Detect Good
    description: You can use [detect good](slug:detect-good) at will.
    grants: [{ spell: detect-good, casterLevel: "@classLevel", innate: true }]
  - slug: poison-use
    name: Poison Use
    description: You never poison yourself by accident when you coat a blade.
  - slug: dark-blessing
    name: Dark Blessing
    level: 2
    description: Add your Charisma bonus to every save.
    modifiers: [{ stat: save, value: "max(0, @cha)" }]
  - slug: smite-good
    name: Smite Good
    level: 2
    description: >-
      With a melee attack against a good creature, add your Charisma bonus to hit and your class level to damage.
      Against anyone else the use is wasted. You have one smite a day, two at level 5 and three at 10.
    uses: 1 + @classLevel / 5
    actions:
      - cost: { by: uses }
        time: free
        rides: attack
        when: [melee]
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: "max(0, @cha)", when: [vs:good] }
              - { stat: damage, value: "@classLevel", when: [vs:good] }
  - slug: turn-undead
    name: Command Undead
    level: 3
    description: >-
      You rebuke and command the undead as a cleric two levels lower. You have 3 + your Charisma modifier attempts a
      day.
    modifiers:
      [{ stat: turnAttempts, value: "max(0, 3 + @cha)", type: inherent }, { stat: turnLevel, value: "@classLevel - 2" }]
    countsAs: [turn-undead]
    actions:
      - rules: mana
        cost: { by: turns }
        area: { shape: burst, size: 60, centred: true }
        only: [vs:undead]
        intent: harm
        traits: [turning]
        effects: [{ kind: turn, way: rebuke }]
  - slug: aura-of-despair
    name: Aura of Despair
    level: 3
    description: Foes within 10 ft take −2 on all saves; use this to lay it on those near you now.
    actions:
      - time: free
        area: { shape: burst, size: 10, centred: true }
        only: [vs:foe]
        intent: harm
        duration: { kind: timed, dismissible: true }
        effects: [{ kind: lasting, modifiers: [{ stat: save, value: -2 }] }]
  - slug: sneak-attack
    name: Sneak Attack
    level: 4
    description: >-
      Extra damage to a foe that you flank or that has lost its Dexterity bonus to AC, from no farther than 30 ft: 1d6
      at level 4, 2d6 at 7 and 3d6 at 10. Creatures immune to critical hits take none.
    modifiers: [{ stat: sneakAttack, value: "(@classLevel - 1) / 3" }]
  - slug: fiendish-servant
    name: Fiendish Servant
    level: 5
    description: A fiendish animal serves you as a mount or companion. Keep it as an actor of its own.
casting: prepared
castingAbility: wis
tradition: divine
spellList: blackguard
spellsPerDay:
  - [null, 0, null, null, null]
  - [null, 1, null, null, null]
  - [null, 1, 0, null, null]
  - [null, 1, 1, null, null]
  - [null, 1, 1, 0, null]
  - [null, 1, 1, 1, null]
  - [null, 2, 1, 1, 0]
  - [null, 2, 1, 1, 1]
  - [null, 2, 2, 1, 1]
  - [null, 2, 2, 2, 1]
