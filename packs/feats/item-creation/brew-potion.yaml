name: Brew Potion
type: feat
slug: brew-potion
icon: potion-ball
description: >-
  In a day, you can bottle a spell of up to 3rd level that targets creatures. Its price is spell level × caster level
  × 50 gp; you pay half that in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 3 }]
crafts: potion
