name: Derro
type: npc
slug: derro
icon: bad-gnome
description: A small, pale and quite insane dweller of the deep, who lays traps and takes captives to torment.
printed:
  cr: 3
  size: small
  creatureType: monstrous-humanoid
  alignment: ce
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 6
  speed: { land: 20 }
  space: 5
  ac:
    total: 19
    touch: 13
    flatFooted: 17
    parts:
      - { value: 2, source: natural }
      - { value: 3, source: studded leather armor }
      - { value: 1, source: buckler }
  bab: 3
  grapple: -1
  attack:
    - { name: short sword, bonus: [4], dice: 1d4, threat: 19 }
    - { name: repeating light crossbow, bonus: [6], ranged: true, dice: 1d6, threat: 19, plus: [poison] }
  fullAttack:
    - [{ name: short sword, bonus: [4], dice: 1d4, threat: 19 }]
    - [{ name: repeating light crossbow, bonus: [6], ranged: true, dice: 1d6, threat: 19, plus: [poison] }]
  saves: { fort: 2, ref: 5, will: 6 }
  abilities: { str: 11, dex: 14, con: 13, int: 10, wis: 5, cha: 16 }
  skills: { bluff: 5, hide: 10, listen: 1, move-silently: 8 }
  feats: [Blind-Fight, Improved Initiative]
  modifiers: [{ stat: sr, value: 15 }]
  spellLike:
    - grants:
        - { spell: darkness, casterLevel: 3 }
        - { spell: ghost-sound, casterLevel: 3 }
        - { spell: daze, perDay: 1, casterLevel: 3, dc: 13 }
        - { spell: sound-burst, perDay: 1, casterLevel: 3, dc: 15 }
items:
  - name: Sneak Attack
    type: feat
    slug: sneak-attack
    icon: backstab
    kind: special
    description: It deals 1d6 extra damage to a foe it flanks or that has lost its Dexterity bonus to AC, as a rogue does.
    modifiers: [{ stat: sneakAttack, value: 1 }]
  - name: Madness
    type: feat
    slug: madness
    icon: sparkles
    kind: special
    description:
      It uses Charisma for Will saves, and [confusion](slug:confusion) and [insanity](slug:insanity) do nothing
      to it. A [wish](slug:wish) or [miracle](slug:miracle) could cure it, adding 6 Wisdom and removing 6 Charisma.
    modifiers: [{ stat: immune.confused }]
  - name: Poison Use
    type: feat
    slug: poison-use
    icon: poison-bottle
    kind: special
    description: "It never poisons itself by accident, and carries 2d4 doses for its bolts: greenblood oil or spider venom."
  - slug: venom
    name: Greenblood Oil
    note: "DC 13: first 1 Constitution damage, then 1d2 Constitution damage. Use it when a bolt coated with it hits."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 }
        effects:
          - { kind: ability, ability: con, amount: 1 }
          - { kind: ability, ability: con, amount: 1d2, on: fail, later: { after: 1, unit: minute } }
  - name: Medium Spider Venom
    type: feat
    icon: poison-bottle
    kind: special
    description: A Fortitude save avoids the first effect, and another a minute later the second.
    slug: medium-spider-venom
    note: "DC 14: first 1d4 Strength damage, then 1d4 Strength damage. Use it when a bolt coated with it hits."
    actions:
      - intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 }
        effects:
          - { kind: ability, ability: str, amount: 1d4 }
          - { kind: ability, ability: str, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
  - name: Vulnerability to Sunlight
    type: feat
    slug: vulnerability-to-sunlight
    icon: bestial-fangs
    kind: special
    description: Each hour in sunlight deals it 1 Constitution damage. It regains 1 point for each full day out of the sun.
    actions:
      - { intent: harm, time: free, range: personal, effects: [{ kind: ability, ability: con, amount: 1 }] }
