name: Mark of Justice
type: spell
slug: mark-of-justice
icon: scales
description: You inscribe a mark that won't wash off and name a deed. If the subject ever does it, it suffers as from
  [bestow curse](slug:bestow-curse). Triggered or not, the mark yields only to break enchantment, limited wish,
  miracle and wish, or to remove curse or greater dispel magic at your caster level or higher.
school: necromancy
levels: { cleric: 5, paladin: 4 }
components: [V, S, DF]
aim: One willing or restrained creature touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    duration: { kind: permanent }
    intent: harm
    traits: [curse]
    choice: { id: curse, options: [ill-luck, str, dex, con, int, wis, cha, another-curse] }
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: withstandsBelow, value: "@cl", when: [power:remove-curse|power:dispel-magic-greater] }
  - name: Trigger the curse
    rides: sequel
    intent: harm
    traits: [curse]
    duration: { kind: permanent }
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: -4, when: [choice:ill-luck] }
          - { stat: save, value: -4, when: [choice:ill-luck] }
          - { stat: check, value: -4, when: [choice:ill-luck] }
          - { stat: skill, value: -4, when: [choice:ill-luck] }
          - { stat: str, value: -6, when: [choice:str] }
          - { stat: dex, value: -6, when: [choice:dex] }
          - { stat: con, value: -6, when: [choice:con] }
          - { stat: int, value: -6, when: [choice:int] }
          - { stat: wis, value: -6, when: [choice:wis] }
          - { stat: cha, value: -6, when: [choice:cha] }
