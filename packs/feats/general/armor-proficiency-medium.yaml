name: Armor Proficiency (Medium)
type: feat
slug: armor-proficiency-medium
icon: chain-mail
description: >-
  The check penalty of medium armor no longer hurts your attack rolls, only the skills that it always hinders.
prerequisites: [{ needs: proficient, what: light-armor }]
modifiers: [{ stat: proficient.medium-armor }]
