name: Greater Spell Penetration
type: feat
slug: greater-spell-penetration
icon: shield-impact
description: Another +2 on caster level checks against spell resistance.
prerequisites: [{ needs: feat, what: spell-penetration }]
modifiers: [{ stat: penetration, value: 2 }]
