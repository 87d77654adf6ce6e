name: Shield Proficiency
type: feat
slug: shield-proficiency
icon: round-shield
description: A buckler's or a light or heavy shield's check penalty no longer hurts your attack rolls.
modifiers: [{ stat: proficient.shield }]
