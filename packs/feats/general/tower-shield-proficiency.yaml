name: Tower Shield Proficiency
type: feat
slug: tower-shield-proficiency
icon: roman-shield
description: A tower shield's check penalty no longer hurts your attack rolls.
prerequisites: [{ needs: proficient, what: shield }]
modifiers: [{ stat: proficient.tower-shield }]
