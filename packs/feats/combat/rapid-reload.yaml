name: Rapid Reload
type: feat
slug: rapid-reload
icon: crossbow
description: >-
  You reload one kind of crossbow faster: a hand or light one as a free action, which allows a full attack, or a heavy
  one as a move action.
fighterBonus: true
prerequisites: [{ needs: proficient, sameChoice: true }]
choiceKind: weapon
modifiers: [{ stat: quickReload, when: [weapon:$choice, weapon:crossbow-light|weapon:crossbow-hand] }]
