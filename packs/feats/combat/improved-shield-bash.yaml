name: Improved Shield Bash
type: feat
slug: improved-shield-bash
icon: shield-bash
description: Your shield still adds to your AC in a round in which you bash with it.
fighterBonus: true
prerequisites: [{ needs: proficient, what: shield }]
modifiers: [{ stat: bash, value: -1 }]
