name: Wall of Ice
type: spell
slug: wall-of-ice
icon: icicles-fence
description: The ice is an inch thick per caster level, with 3 hit points per inch for each 10-foot square and a break
  DC of 15 + your caster level. It needs clear space, and an adjacent creature can spoil the spell with a Reflex save
  as it forms. Stepping through a breach in the sheet, but not the dome, deals 1d6 cold damage +1 per caster level,
  with no save. Fire does it full damage, and sudden melting leaves fog for 10 minutes. End the spell if someone spoils it.
school: evocation
descriptors: [cold]
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: An anchored sheet of up to one 10-ft square per level, or a dome of up to 3 ft + 1 ft per level in radius
actions:
  - name: Sheet
    range: medium
    save: { type: ref, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    zone: true
  - name: Dome
    range: medium
    save: { type: ref, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    zone: true
  - name: Adjacent as it forms
    rides: sequel
    range: special
    targets: 99
    intent: harm
    save: { type: ref, result: negates }
    partial: true
  - name: Step through a breach
    rides: sequel
    of: Sheet
    range: special
    targets: 99
    intent: harm
    sr: true
    effects: [{ kind: damage, amount: 1d6 + @cl, type: cold }]
