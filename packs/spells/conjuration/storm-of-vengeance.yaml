name: Storm of Vengeance
type: spell
slug: storm-of-vengeance
icon: lightning-storm
description: >-
  Thunder deafens all beneath the cloud for 1d4 × 10 minutes (Fortitude negates), and the storm builds while you
  concentrate. Ranged attacks are impossible in it, and casting takes a Concentration check at this spell's DC + the
  level of the spell cast.


  - **Round 2:** acid rain deals 1d6 damage, with no save.

  - **Round 3:** six bolts strike six different targets you pick, for 10d6 electricity damage each (Reflex half).

  - **Round 4:** hail deals 5d6 bludgeoning damage, with no save.

  - **Rounds 5 to 10:** rain cuts speed to a quarter, and gives concealment at 5 ft and total concealment beyond.
school: conjuration
subschool: summoning
levels: { druid: 9, cleric: 9 }
components: [V, S]
aim: A storm cloud of 360-ft radius
actions:
  - time: round
    range: long
    sr: true
    duration: { dismissible: true, kind: concentration, length: 10, unit: round }
    zone: true
    intent: harm
    area: { shape: burst, size: 360 }
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: disturbance, value: "@dc" }] }
      - kind: damage
        amount: 1d6
        type: acid
        later: { after: 1, unit: round }
      - kind: damage
        amount: 5d6
        type: bludgeoning
        later: { after: 3, unit: round }
    parts:
      - name: Thunder
        save: { type: fort, result: negates }
        effects: [{ kind: lasting, conditions: [deafened], length: 1d4 * 10, unit: minute, stays: true }]
  - name: Lightning (round 3)
    rides: sequel
    range: long
    targets: 6
    save: { type: ref, result: half }
    sr: true
    intent: harm
    traits: [electricity]
    effects: [{ kind: damage, amount: 10d6, type: electricity }]
  - name: Rain (rounds 5 to 10)
    rides: sequel
    range: long
    area: { shape: burst, size: 360 }
    duration: { kind: timed }
    intent: harm
    effects:
      - kind: lasting
        modifiers:
          - { stat: missChance, value: 20 }
          - { stat: missChance, value: 50, when: ["!within:5"] }
