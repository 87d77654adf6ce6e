name: Deflect Arrows
type: feat
slug: deflect-arrows
icon: arrows-shield
description: >-
  Once a round, with a hand free, you knock aside a ranged weapon that would have hit you. You must see it coming and
  not be flat-footed. Boulders and spells can't be deflected. Switch it on while you have a hand free.
fighterBonus: true
prerequisites: [{ needs: dex, min: 13 }, { needs: feat, what: improved-unarmed-strike }]
toggle: switch
modifiers: [{ stat: deflections, when: [on] }]
