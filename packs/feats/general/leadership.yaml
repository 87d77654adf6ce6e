name: Leadership
type: feat
slug: leadership
icon: rally-the-troops
description: >-
  You draw a cohort, at least two levels below you, and a band of followers. Their number and levels follow from your
  level + Charisma modifier, which the GM adjusts for your reputation.
prerequisites: [{ needs: level, min: 6 }]
modifiers: [{ stat: leadership, value: "@level + @cha" }]
