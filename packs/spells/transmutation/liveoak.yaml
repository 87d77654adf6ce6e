name: Liveoak
type: spell
slug: liveoak
icon: oak
description: The oak wakes as a treant on a trigger that you phrase in up to one word per level. It must stand on
  ground you hold sacred, or no more than 10 feet from your home or 300 feet from what it guards, and you can have
  only one. Dispelled, it roots where it stands; dismissed, it first walks home.
school: transmutation
levels: { druid: 6 }
components: [V, S]
aim: One healthy Huge oak touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    partial: true
    summon:
      creatures: [{ name: Treant, creature: treant }]
