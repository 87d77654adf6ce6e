name: Changestaff
type: spell
slug: changestaff
icon: holy-oak
description: Your planted staff becomes a Huge creature that fights as a treant and obeys your voice, though it can't
  command trees or talk with treants. It starts each casting unhurt and turns back at the end; at 0 hit points it is
  destroyed, staff and all. The focus is a quarterstaff of ash, oak or yew that takes 28 days without adventuring to
  prepare.
school: transmutation
levels: { druid: 7 }
components: [V, S, F]
aim: Your prepared staff
actions:
  - time: round
    range: touch
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    summon:
      creatures: [{ name: Staff-Treant, creature: treant, without: [animate-trees] }]
