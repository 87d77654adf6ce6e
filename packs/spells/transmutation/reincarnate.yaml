name: Reincarnate
type: spell
slug: reincarnate
icon: butterfly
description: >-
  From any scrap of a body dead no more than a week, a healthy young adult one grows in an hour for its willing soul.
  It keeps its memories, class, feats, skills and hit points, swaps its racial Strength, Dexterity and Constitution
  adjustments and bodily traits for the new race's, and loses a level for good (2 Constitution at 1st level). It fails
  on constructs, elementals, outsiders and the undead, and on those taken by old age, a death effect or undeath. Only
  _wish_ or _miracle_ brings back the old form.


  For a humanoid roll d% (Str/Dex/Con): 01 bugbear (+4/+2/+2), 02–13 dwarf (0/0/+2), 14–25 elf (0/+2/−2), 26 gnoll
  (+4/0/+2), 27–38 gnome (−2/0/+2), 39–42 goblin (−2/+2/0), 43–52 half-elf, 53–62 half-orc (+2/0/0), 63–74 halfling
  (−2/+2/0), 75–89 human, 90–93 kobold (−4/+2/−2), 94 lizardfolk (+2/0/+2), 95–98 orc (+4/0/0), 99 troglodyte
  (0/−2/+4), 100 the GM's choice.
school: transmutation
levels: { druid: 4 }
components: [V, S, M, DF]
materialCost: 1000
aim: One dead creature touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    intent: help
    partial: true
    only: ["!vs:construct", "!vs:elemental", "!vs:outsider", "!vs:undead"]
    effects:
      - { kind: revive }
      - { kind: restore, what: abilities, when: [vs:dead] }
      - { kind: remove, traits: [poison, disease], when: [vs:dead] }
