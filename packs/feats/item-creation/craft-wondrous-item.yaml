name: Craft Wondrous Item
type: feat
slug: craft-wondrous-item
icon: magic-lamp
description: >-
  You can make wondrous items, and mend broken ones. Making one takes a day per 1,000 gp of its price, half that price
  in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 3 }]
crafts: wondrous
