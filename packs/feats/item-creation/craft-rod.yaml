name: Craft Rod
type: feat
slug: craft-rod
icon: orb-wand
description: >-
  You can make magic rods. Making one takes a day per 1,000 gp of its price, half that price in materials, and 1/25 of
  it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 9 }]
crafts: rod
