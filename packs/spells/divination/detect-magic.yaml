name: Detect Magic
type: spell
slug: detect-magic
icon: magic-swirl
description: One round of study tells whether magic is present; two, how many auras and how strong the strongest is;
  three, the strength and place of each. Spellcraft then names the school of one in view (the DC is 15 plus a spell's
  level, or plus half the caster level of anything else). Spells are faint up to 3rd level, moderate to 6th, strong to
  9th and overwhelming beyond; items are faint up to caster level 5, moderate to 11 and strong to 20. Strong auras can
  mask weak ones. A vanished source leaves a dim trace for 1d6 rounds, minutes, tens of minutes or days, by its
  strength. You can face a new way each round. It is stopped by 3 ft of wood or earth, 1 ft of stone, 1 inch of metal
  or a sheet of lead.
school: divination
levels: { bard: 0, cleric: 0, druid: 0, sorcerer: 0, wizard: 0, adept: 0 }
components: [V, S]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    duration: { dismissible: true, kind: concentration, length: "@cl", unit: minute }
    area: { shape: cone, size: 60 }
