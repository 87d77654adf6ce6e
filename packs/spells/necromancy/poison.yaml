name: Poison
type: spell
slug: poison
icon: poison-bottle
description: Your melee touch deals 1d10 Constitution damage, and 1d10 more a minute later. Each has its own Fortitude
  save, at DC 10 + half your caster level + your Wisdom modifier.
school: necromancy
levels: { cleric: 4, druid: 3, assassin: 4, blackguard: 4 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - range: touch
    save: { type: fort, result: negates, dc: 10 + @cl / 2 + @wis }
    sr: true
    intent: harm
    attack: melee-touch
    only: [vs:living]
    traits: [poison]
    effects:
      - { kind: ability, ability: con, amount: 1d10 }
      - kind: ability
        ability: con
        amount: 1d10
        on: fail
        later: { after: 1, unit: minute }
