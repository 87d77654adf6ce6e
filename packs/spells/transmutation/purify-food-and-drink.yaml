name: Purify Food and Drink
type: spell
slug: purify-food-and-drink
icon: water-drop
description: Rotten, poisoned or fouled food and water become wholesome, though they can spoil again. It ruins unholy
  water and the like, and leaves potions and creatures alone.
school: transmutation
levels: { cleric: 0, druid: 0, adept: 0 }
components: [V, S]
aim: 1 cu. ft of food and water (about 8 gallons) per level
actions:
  - range: feet
    feet: 10
    save: { type: will, result: negates, object: true }
    sr: true
