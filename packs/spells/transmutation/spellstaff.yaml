name: Spellstaff
type: spell
slug: spellstaff
icon: wizard-staff
description: You store one spell you can cast in the staff, paying its materials now, and can later cast it from there
  on top of your usual spells. You can have only one such staff at a time.
school: transmutation
levels: { druid: 6 }
components: [V, S, F]
aim: One wooden quarterstaff touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: permanent, dismissible: true }
