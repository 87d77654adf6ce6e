name: Craft Staff
type: feat
slug: craft-staff
icon: wizard-staff
description: >-
  You can make magic staffs, each with 50 charges. Making one takes a day per 1,000 gp of its price, half that price
  in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 12 }]
crafts: staff
