name: Scribe Scroll
type: feat
slug: scribe-scroll
icon: scroll-quill
description: >-
  You can write a spell that you know on a scroll, priced at spell level × caster level × 25 gp. Making one takes a
  day per 1,000 gp of its price, half that price in materials, and 1/25 of it in XP.
kind: item-creation
prerequisites: [{ needs: cl, min: 1 }]
crafts: scroll
