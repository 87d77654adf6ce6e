name: Bestow Curse
type: spell
slug: bestow-curse
icon: evil-hand
description: "Choose a curse: one ability score drops by 6 (not below 1); −4 on attacks, saves, ability checks and
  skill checks; a 50% chance each turn to do nothing; or one of your own that is no worse. It resists [dispel
  magic](slug:dispel-magic), but yields to [remove curse](slug:remove-curse), [break
  enchantment](slug:break-enchantment), *limited wish*, *wish* or *miracle*. It counters *remove curse*."
school: necromancy
levels: { cleric: 3, sorcerer: 4, wizard: 4, adept: 3 }
components: [V, S]
aim: One creature touched
actions:
  - name: Lower an ability
    counters: [remove-curse]
    range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    attack: melee-touch
    traits: [curse]
    choice: { id: ability, options: [str, dex, con, int, wis, cha] }
    effects:
      - kind: lasting
        modifiers:
          - { stat: str, value: -6, when: [choice:str] }
          - { stat: dex, value: -6, when: [choice:dex] }
          - { stat: con, value: -6, when: [choice:con] }
          - { stat: int, value: -6, when: [choice:int] }
          - { stat: wis, value: -6, when: [choice:wis] }
          - { stat: cha, value: -6, when: [choice:cha] }
  - name: Ill luck
    range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    attack: melee-touch
    traits: [curse]
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: -4 }
          - { stat: save, value: -4 }
          - { stat: check, value: -4 }
          - { stat: skill, value: -4 }
  - name: Faltering, or another curse
    range: touch
    save: { type: will, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    attack: melee-touch
    traits: [curse]
