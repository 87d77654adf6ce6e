name: Consecrate
type: spell
slug: consecrate
icon: star-altar
description: Within the area, turning checks have a +3 sacred bonus, undead take −1 on attacks, damage and saves, and
  no undead can be created or summoned. A permanent shrine of your own faith there doubles these numbers. If the area
  holds another power's shrine, the spell only cuts it off from that power. It counters and dispels
  [desecrate](slug:desecrate).
school: evocation
descriptors: [good]
levels: { cleric: 2 }
components: [V, S, M, DF]
materialCost: 25
aim: 20-ft-radius emanation
actions:
  - range: close
    counters: [desecrate]
    duration: { kind: timed, length: 2 * @cl, unit: hour }
    intent: harm
    area: { shape: burst, size: 20 }
    only: [vs:undead]
    again: true
    anyTime: true
    partial: true
    choice: { id: ground, options: [plain, own-shrine] }
    effects:
      - { kind: remove, spells: [desecrate] }
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: damage, value: -1 }
          - { stat: save, value: -1 }
        when: [choice:plain]
      - kind: lasting
        modifiers:
          - { stat: attack, value: -2 }
          - { stat: damage, value: -2 }
          - { stat: save, value: -2 }
        when: [choice:own-shrine]
  - name: Someone turns undead here
    rides: sequel
    range: special
    duration: { kind: timed, length: 1, unit: round }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: turnCheck, value: 3, type: sacred, when: [power:turn-undead, choice:plain] }
          - { stat: turnCheck, value: 6, type: sacred, when: [power:turn-undead, choice:own-shrine] }
