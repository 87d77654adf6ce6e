name: Forge Ring
type: feat
slug: forge-ring
icon: ring
description: >-
  You can make magic rings, and mend broken ones. Making one takes a day per 1,000 gp of its price, half that price in
  materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 12 }]
crafts: ring
