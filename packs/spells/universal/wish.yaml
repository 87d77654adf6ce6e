name: Wish
type: spell
slug: wish
icon: magic-lamp
description: "One wish does one thing: it copies a sorcerer/wizard spell of up to 8th level or any other of up to 6th
  (one less from a prohibited school) at a 9th-level DC, undoes a harmful spell, makes a mundane item worth up to
  25,000 gp, or makes or improves a magic item. Or it raises an ability by 1 (an inherent bonus, up to +5 from five
  wishes in a row), cures all wounds or one kind of affliction in one creature per level, or resurrects someone (it
  still loses a level, and takes two wishes if no body is left). Or it moves one creature per level anywhere on any
  plane, or forces a reroll of a roll from the last round; the unwilling get a Will save and spell resistance. Greater
  wishes may be twisted or half granted. Pay a copied spell's XP cost if it is over 5,000 and its material component
  if over 10,000 gp; a magic item adds twice its usual XP cost."
school: universal
levels: { sorcerer: 9, wizard: 9 }
components: [V, XP]
xpCost: 5000
aim: As you wish
actions:
  - name: Instant effect
    range: special
    sr: true
  - name: Lasting effect
    range: special
    sr: true
    duration: { kind: timed }
  - name: Permanent effect
    range: special
    sr: true
    duration: { kind: permanent }
  - name: Healing
    range: special
    sr: true
    traits: [restorative]
    intent: help
    targets: "@cl"
    # All the damage that anyone could have taken.
    effects: [{ kind: heal, amount: 9999 }]
  - name: Cure an affliction
    range: special
    sr: true
    intent: help
    targets: "@cl"
    choice:
      id: mode
      options:
        - poison
        - disease
        - blindness
        - deafness
        - paralysis
        - petrification
        - insanity
        - ability-damage
        - negative-levels
    effects:
      - { kind: remove, traits: [poison], when: [choice:poison] }
      - { kind: remove, traits: [disease], when: [choice:disease] }
      - { kind: remove, conditions: [blinded], when: [choice:blindness] }
      - { kind: remove, conditions: [deafened], when: [choice:deafness] }
      - { kind: remove, conditions: [paralyzed], when: [choice:paralysis] }
      - { kind: remove, conditions: [petrified], when: [choice:petrification] }
      - { kind: remove, conditions: [confused], when: [choice:insanity] }
      - { kind: restore, what: abilities, when: [choice:ability-damage] }
      - { kind: restore, what: levels, when: [choice:negative-levels] }
  - name: Resurrect
    range: special
    sr: true
    intent: help
    only: ["!vs:construct", "!vs:elemental", "!vs:outsider", "!vs:undead"]
    partial: true
    effects:
      - { kind: revive }
      - { kind: restore, what: abilities, when: [vs:dead] }
      - { kind: remove, traits: [poison, disease], when: [vs:dead] }
  - name: Raise an ability
    range: special
    sr: true
    intent: help
    choice: { id: ability, options: [str, dex, con, int, wis, cha] }
    count: { name: "Wishes in a row, with this one", max: 5 }
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: "@amount", type: inherent, when: [choice:str] }
          - { stat: dex, value: "@amount", type: inherent, when: [choice:dex] }
          - { stat: con, value: "@amount", type: inherent, when: [choice:con] }
          - { stat: int, value: "@amount", type: inherent, when: [choice:int] }
          - { stat: wis, value: "@amount", type: inherent, when: [choice:wis] }
          - { stat: cha, value: "@amount", type: inherent, when: [choice:cha] }
  - name: Undo a curse, geas or madness
    range: special
    sr: true
    intent: help
    effects:
      - kind: remove
        traits: [curse]
        spells: [bestow-curse, feeblemind, geas-lesser, geas-quest, insanity, symbol-of-insanity]
