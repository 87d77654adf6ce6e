name: Craft Wand
type: feat
slug: craft-wand
icon: fairy-wand
description: >-
  You can put a spell of up to 4th level into a wand of 50 charges, priced at spell level × caster level × 750 gp.
  Making one takes a day per 1,000 gp of its price, half that price in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 5 }]
crafts: wand
