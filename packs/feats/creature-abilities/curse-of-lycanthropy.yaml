name: Curse of Lycanthropy
type: feat
slug: curse-of-lycanthropy
icon: werewolf
description: >-
  A humanoid or giant that it bites in animal or hybrid form, and that is within one size of it, becomes a lycanthrope
  (Fortitude DC 15 negates).
kind: special
actions:
  - rides: hit
    when: ["weapon:bite|weapon:gore"]
    only: ["vs:humanoid|vs:giant"]
    intent: harm
    traits: [curse]
    save: { type: fort, result: negates, dc: 15 }
    partial: true
