name: Craft Construct
type: feat
slug: craft-construct
icon: golem-head
description: >-
  You can build constructs, and repair up to 20 hit points of one in a day, at 50 gp a point. Making one takes a day
  per 1,000 gp of its price, half that price in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: feat, what: craft-magic-arms-and-armor }, { needs: feat, what: craft-wondrous-item }]
crafts: construct
