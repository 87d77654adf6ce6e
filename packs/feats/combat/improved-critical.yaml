name: Improved Critical
type: feat
slug: improved-critical
icon: deadly-strike
description: >-
  One kind of weapon threatens a critical hit on twice as many numbers. A keen edge doesn't double that again.
fighterBonus: true
prerequisites: [{ needs: proficient, sameChoice: true }, { needs: bab, min: 8 }]
choiceKind: weapon
modifiers: [{ stat: keen, when: [weapon:$choice] }]
