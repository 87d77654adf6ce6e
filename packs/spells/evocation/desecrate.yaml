name: Desecrate
type: spell
slug: desecrate
icon: grave-flowers
description: Within the area, turning checks take a −3 profane penalty, undead have a +1 profane bonus on attacks,
  damage and saves, and undead created or summoned gain 1 hit point per Hit Die. A permanent shrine of your own faith
  there doubles these numbers, and [animate dead](slug:animate-dead) raises twice its usual Hit Dice in any case. If
  the area holds another power's shrine, the spell only cuts it off from that power. It counters and dispels
  [consecrate](slug:consecrate).
school: evocation
descriptors: [evil]
levels: { cleric: 2 }
domains: { evil: 2 }
components: [V, S, M, DF]
materialCost: 25
aim: 20-ft-radius emanation
actions:
  - range: close
    counters: [consecrate]
    sr: true
    duration: { kind: timed, length: 2 * @cl, unit: hour }
    intent: help
    area: { shape: burst, size: 20 }
    only: [vs:undead]
    again: true
    anyTime: true
    partial: true
    choice: { id: ground, options: [plain, own-shrine] }
    effects:
      - { kind: remove, spells: [consecrate] }
      - kind: lasting
        modifiers:
          - { stat: attack, value: 1, type: profane }
          - { stat: damage, value: 1, type: profane }
          - { stat: save, value: 1, type: profane }
        when: [choice:plain]
      - kind: lasting
        modifiers:
          - { stat: attack, value: 2, type: profane }
          - { stat: damage, value: 2, type: profane }
          - { stat: save, value: 2, type: profane }
        when: [choice:own-shrine]
  - name: Someone turns undead here
    rides: sequel
    range: special
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    effects:
      - kind: lasting
        modifiers:
          - { stat: turnCheck, value: -3, type: profane, when: [power:turn-undead, choice:plain] }
          - { stat: turnCheck, value: -6, type: profane, when: [power:turn-undead, choice:own-shrine] }
