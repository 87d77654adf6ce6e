name: Vampiric Touch
type: spell
slug: vampiric-touch
icon: vampire-dracula
description: Your touch deals 1d6 damage per two caster levels (at most 10d6). You gain as many temporary hit points
  for 1 hour, but no more than the target's current hit points + 10.
school: necromancy
levels: { sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One living creature touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: 1, unit: hour }
    intent: harm
    attack: melee-touch
    only: [vs:living]
    partial: true
    effects:
      - { kind: damage, amount: "min(@cl / 2, 10)d6" }
      - { kind: temp, amount: "@damage", to: caster }
