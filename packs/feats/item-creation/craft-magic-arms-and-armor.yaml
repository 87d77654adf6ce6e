name: Craft Magic Arms and Armor
type: feat
slug: craft-magic-arms-and-armor
icon: anvil-impact
description: >-
  You can enchant masterwork weapons, armor and shields, and mend broken ones. Making one takes a day per 1,000 gp of
  its price, half that price in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 5 }]
crafts: arms
