name: Improved Familiar
type: feat
slug: improved-familiar
icon: imp
description: >-
  A new familiar can be a stranger creature, whose alignment is within a step of yours on each axis: a shocker lizard
  or stirge at arcane caster level 5, or a formian worker, imp, pseudodragon or quasit at 7. Once you have no
  familiar, choose it from your Familiar feature. The GM may allow others, from level 3.
prerequisites:
  - { needs: class, what: sorcerer|wizard|adept, min: 1 }
  - { needs: arcane-cl, min: 3 }
  - { needs: note, what: Free to gain a new familiar }
