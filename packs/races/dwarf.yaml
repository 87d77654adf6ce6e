name: Dwarf
type: race
slug: dwarf
icon: dwarf-face
description: >-
  Stout, stubborn people of the mountain halls: +2 Constitution, −2 Charisma, and darkvision to 60 ft. Bonus
  languages: Giant, Gnome, Goblin, Orc, Terran, Undercommon.
speed: 20
subtypes: [dwarf]
languages: Common, Dwarven
favoredClass: fighter
modifiers:
  - { stat: con, value: 2, type: racial }
  - { stat: cha, value: -2, type: racial }
  - { stat: sense.darkvision, value: 60 }
features:
  - slug: steady-pace
    name: Steady Pace
    description: Neither armor nor a load lowers your speed.
    modifiers: [{ stat: unslowed }]
  - slug: stonecunning
    name: Stonecunning
    description: >-
      +2 to Search for odd stonework, with a free check when you pass within 10 ft of it. You find stone traps as a
      rogue does, and can tell how deep underground you are.
    modifiers: [{ stat: skill.search, value: 2, type: racial, note: to notice unusual stonework }]
  - slug: weapon-familiarity
    name: Weapon Familiarity
    description: The dwarven waraxe and urgrosh are martial weapons for you.
    modifiers: [{ stat: familiar.waraxe-dwarven }, { stat: familiar.urgrosh-dwarven }]
  - slug: stability
    name: Stability
    description: With your feet on the ground, +4 to resist a bull rush or trip.
    modifiers:
      - { stat: check.str, value: 4, note: "to resist a bull rush or trip, standing on the ground" }
      - { stat: check.dex, value: 4, note: "to resist a bull rush or trip, standing on the ground" }
  - slug: hardy
    name: Hardy
    description: "+2 on saves against poison."
    modifiers: [{ stat: save, value: 2, type: racial, when: [effect:poison] }]
  - slug: spell-hardiness
    name: Spell Hardiness
    description: "+2 on saves against spells and spell-like effects."
    modifiers: [{ stat: save, value: 2, type: racial, when: [effect:spell] }]
  - slug: old-enemies
    name: Old Enemies
    description: "+1 to hit orcs, half-orcs and goblinoids."
    modifiers: [{ stat: attack, value: 1, type: racial, when: [vs:orc|vs:goblinoid] }]
  - slug: giant-dodging
    name: Giant Dodging
    description: A +4 dodge bonus to AC against giants.
    modifiers: [{ stat: ac, value: 4, type: dodge, when: [vs:giant] }]
  - slug: stone-and-metal
    name: Stone and Metal
    description: "+2 on Appraise and Craft checks that concern stone or metal."
    modifiers:
      - { stat: skill.appraise, value: 2, type: racial, note: with stone or metal }
      - { stat: skill.craft, value: 2, type: racial, note: with stone or metal }
