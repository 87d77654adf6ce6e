name: Enlarge Person, Mass
type: spell
slug: enlarge-person-mass
icon: giant
description: Each target grows one size, to twice its height and eight times its weight, with size modifiers of +2
  Strength, −2 Dexterity (not below 1) and −1 on attacks and AC. If now Large it has 10 ft of space and reach; its
  speed is unchanged. Its gear grows too, so melee and projectile weapons hit harder, but anything thrown or dropped
  shrinks back. In a tight space it may try a Strength check to burst out, and otherwise stops growing unharmed. It
  doesn't stack with other magical growth, and counters and dispels [reduce person](slug:reduce-person).
school: transmutation
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: One humanoid per level, all within 30 ft of each other
actions:
  - time: round
    counters: [reduce-person, reduce-person-mass]
    range: close
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    only: [vs:humanoid]
    intent: help
    targets: "@cl"
    effects:
      - { kind: remove, spells: [reduce-person, reduce-person-mass], instead: true }
      - { kind: remove, spells: [enlarge-person] }
      - kind: lasting
        modifiers:
          - { stat: size, value: 1, type: size }
          - { stat: str, value: 2, type: size }
          - { stat: dex, value: -2, type: size }
