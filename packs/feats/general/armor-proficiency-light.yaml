name: Armor Proficiency (Light)
type: feat
slug: armor-proficiency-light
icon: leather-armor
description: >-
  The check penalty of light armor no longer hurts your attack rolls, only the skills that it always hinders.
modifiers: [{ stat: proficient.light-armor }]
