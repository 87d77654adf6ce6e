name: Armor Proficiency (Heavy)
type: feat
slug: armor-proficiency-heavy
icon: breastplate
description: >-
  The check penalty of heavy armor no longer hurts your attack rolls, only the skills that it always hinders.
prerequisites: [{ needs: proficient, what: light-armor }, { needs: proficient, what: medium-armor }]
modifiers: [{ stat: proficient.heavy-armor }]
