name: Uncanny Dodge
type: feat
slug: uncanny-dodge
icon: body-balance
description: >-
  It keeps its Dexterity bonus to AC when flat-footed or struck by something unseen.
kind: special
modifiers: [{ stat: uncannyDodge }]
