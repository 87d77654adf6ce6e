name: Wall of Thorns
type: spell
slug: wall-of-thorns
icon: thorny-vine
description: A creature caught in the thicket as it grows, and each round it tries to move there, takes slashing
  damage of 25 minus its AC without Dexterity and dodge bonuses. A full-round Strength check moves it 5 feet for every
  5 points over 20. Those who pass freely through undergrowth are unhindered. In 10 minutes blades clear a foot of it,
  or magical fire the whole; ordinary fire and plant spells do nothing.
school: conjuration
subschool: creation
levels: { druid: 5 }
domains: { plant: 5 }
components: [V, S]
aim: Up to one 10-ft cube per level, or twice the length at 5 ft thick
actions:
  - range: medium
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: 25, type: slashing, lessArmor: true }]
