name: Contagion
type: spell
slug: contagion
icon: goo-skull
description: "A disease of your choice strikes at once, and later saves against it use its own DC: filth fever (1d3
  each of Dex and Con, DC 12), mindfire (1d4 Int, DC 12), the shakes (1d8 Dex, DC 13), slimy doom (1d4 Con, DC 14),
  red ache (1d6 Str, DC 15), blinding sickness (1d4 Str, DC 16) or cackle fever (1d6 Wis, DC 16). Whenever blinding
  sickness deals 2 or more damage, the victim must save again or go blind for good."
school: necromancy
descriptors: [evil]
levels: { cleric: 3, druid: 3, sorcerer: 4, wizard: 4, adept: 3, blackguard: 3 }
domains: { destruction: 3 }
components: [V, S]
aim: One living creature touched
actions:
  - range: touch
    save: { type: fort, result: negates }
    sr: true
    intent: harm
    attack: melee-touch
    only: [vs:living]
    partial: true
    traits: [disease]
    choice:
      id: disease
      options:
        - blinding-sickness
        - cackle-fever
        - filth-fever
        - mindfire
        - red-ache
        - shakes
        - slimy-doom
    effects:
      - { kind: ability, ability: str, amount: 1d4, when: [choice:blinding-sickness] }
      - { kind: ability, ability: wis, amount: 1d6, when: [choice:cackle-fever] }
      - { kind: ability, ability: dex, amount: 1d3, when: [choice:filth-fever] }
      - { kind: ability, ability: con, amount: 1d3, when: [choice:filth-fever] }
      - { kind: ability, ability: int, amount: 1d4, when: [choice:mindfire] }
      - { kind: ability, ability: str, amount: 1d6, when: [choice:red-ache] }
      - { kind: ability, ability: dex, amount: 1d8, when: [choice:shakes] }
      - { kind: ability, ability: con, amount: 1d4, when: [choice:slimy-doom] }
