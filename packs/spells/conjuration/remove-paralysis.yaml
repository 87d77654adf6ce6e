name: Remove Paralysis
type: spell
slug: remove-paralysis
icon: freedom-dove
description: One creature is freed outright from temporary paralysis, _slow_ or similar magic. Shared between two it
  gives each a new save with a +4 resistance bonus, and among three or four with +2. It restores no ability scores.
school: conjuration
subschool: healing
levels: { cleric: 2, paladin: 2 }
components: [V, S]
aim: Up to four creatures, all within 30 ft of each other
actions:
  - name: One creature
    range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    effects:
      - kind: remove
        conditions: [paralyzed]
        traits: [paralysis]
        spells: [slow]
  - name: Two to four creatures
    range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    targets: 4
