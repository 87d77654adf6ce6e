name: Improved Counterspell
type: feat
slug: improved-counterspell
icon: magic-shield
description: You can counter a spell with any of the same school that is at least one level higher.
modifiers: [{ stat: counterBySchool }]
