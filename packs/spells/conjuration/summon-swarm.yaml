name: Summon Swarm
type: spell
slug: summon-swarm
icon: bat
description: Your pick of a bat, rat or spider swarm appears, on top of creatures if you like. It attacks whoever is
  in its space or else goes after the nearest creature, and you can't steer it. It stays while you concentrate, and 2
  rounds more.
school: conjuration
subschool: summoning
levels: { bard: 2, druid: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M/DF]
aim: One swarm of bats, rats or spiders
actions:
  - time: round
    range: close
    duration: { kind: concentration, lingers: 2 }
    partial: true
    summon:
      creatures:
        - { name: Bat Swarm, creature: bat-swarm }
        - { name: Rat Swarm, creature: rat-swarm }
        - { name: Spider Swarm, creature: spider-swarm }
