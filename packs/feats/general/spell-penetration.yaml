name: Spell Penetration
type: feat
slug: spell-penetration
icon: pierced-body
description: "+2 on caster level checks against spell resistance."
modifiers: [{ stat: penetration, value: 2 }]
