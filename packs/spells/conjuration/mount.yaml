name: Mount
type: spell
slug: mount
icon: saddle
description: A willing light horse or pony appears for you to ride, saddled and bridled.
school: conjuration
subschool: summoning
levels: { sorcerer: 1, wizard: 1 }
components: [V, S, M]
aim: One mount
actions:
  - time: round
    range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    summon:
      creatures:
        - { name: Light Horse, creature: horse-light }
        - { name: Pony, creature: pony }
