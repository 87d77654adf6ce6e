name: Ray of Enfeeblement
type: spell
slug: ray-of-enfeeblement
icon: broken-bone
description: A ranged touch attack gives a Strength penalty of 1d6, +1 per two caster levels (at most +5). It can't
  take Strength below 1.
school: necromancy
levels: { sorcerer: 1, wizard: 1 }
components: [V, S]
aim: One ray
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    attack: ranged-touch
    effects: [{ kind: lasting, modifiers: [{ stat: str, value: "-(1d6 + min(@cl / 2, 5))" }] }]
