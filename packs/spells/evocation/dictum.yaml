name: Dictum
type: spell
slug: dictum
icon: law-star
description: "With no save, nonlawful creatures whose Hit Dice don't exceed your caster level are deafened for 1d4
  rounds. Those at least 1 below it are also slowed for 2d4 rounds: half speed, one move or standard action a turn,
  and −1 on attacks, AC and Reflex saves. At least 5 below, they are paralyzed for 1d10 minutes too; at least 10
  below, the living die and the undead are destroyed. On your home plane, any of them that are extraplanar are also
  sent home for 24 hours, whether they hear you or not, unless they make a Will save at −4."
school: evocation
descriptors: [lawful, sonic]
levels: { cleric: 7 }
domains: { law: 7 }
components: [V]
aim: Nonlawful creatures in a 40-ft-radius spread around you
actions:
  - range: feet
    feet: 40
    sr: true
    intent: harm
    area: { shape: burst, size: 40, centred: true }
    only: ["!vs:lawful"]
    partial: true
    choice: { id: plane, options: [home-plane, another-plane] }
    effects:
      - kind: lasting
        conditions: [deafened]
        length: 1d4
        unit: round
        maxHd: "@cl"
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: ac, value: -1 }
          - { stat: ref, value: -1 }
          - { stat: halfSpeed }
        length: 2d4
        unit: round
        maxHd: "@cl - 1"
      - kind: lasting
        conditions: [paralyzed]
        length: 1d10
        unit: minute
        maxHd: "@cl - 5"
      - { kind: kill, maxHd: "@cl - 10", when: [vs:living|vs:undead] }
    parts:
      - name: Banishment
        save: { type: will, result: negates, dc: "@dc + 4" }
        effects: [{ kind: lasting, conditions: [banished], maxHd: "@cl", when: [choice:home-plane, vs:extraplanar] }]
