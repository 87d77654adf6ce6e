name: Quick Draw
type: feat
slug: quick-draw
icon: quick-slash
description: >-
  Drawing a weapon is a free action for you, or a move action for a hidden one. You can throw weapons as fast as you
  can attack.
fighterBonus: true
prerequisites: [{ needs: bab, min: 1 }]
modifiers: [{ stat: quickReload, when: [thrown] }]
