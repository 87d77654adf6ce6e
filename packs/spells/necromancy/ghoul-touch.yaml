name: Ghoul Touch
type: spell
slug: ghoul-touch
icon: skeletal-hand
description: Your touch paralyzes the target for 1d6+2 rounds, and it reeks of carrion. Living creatures within 10
  feet of it, other than you, are sickened unless they make a Fortitude save. The stench counts as poison.
school: necromancy
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One living humanoid touched
actions:
  - range: touch
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: timed, length: 1d6 + 2, unit: round }
    intent: harm
    attack: melee-touch
    only: [vs:living, vs:humanoid]
    traits: [paralysis]
    effects: [{ kind: lasting, conditions: [paralyzed] }]
  - name: Stench
    rides: sequel
    range: special
    area: { shape: burst, size: 10 }
    intent: harm
    only: [vs:living, "!vs:self"]
    save: { type: fort, result: negates }
    sr: true
    traits: [poison]
    duration: { kind: timed }
    effects: [{ kind: lasting, conditions: [sickened] }]
