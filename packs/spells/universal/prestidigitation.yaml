name: Prestidigitation
type: spell
slug: prestidigitation
icon: magic-hat
description: For an hour you can slowly lift a pound, tint, clean or dirty a 1-ft cube each round, warm, cool or
  flavor a pound of lifeless matter, and make crude trinkets too frail for any use. The tricks never deal damage,
  distract a caster or copy another spell. Changes other than moving, cleaning and soiling fade after an hour.
school: universal
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S]
aim: Small tricks within 10 ft
actions:
  - range: feet
    feet: 10
    duration: { kind: timed, length: 1, unit: hour }
