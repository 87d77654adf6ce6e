name: Eschew Materials
type: feat
slug: eschew-materials
icon: powder-bag
description: Your spells need no material component that costs 1 gp or less.
modifiers: [{ stat: eschewMaterials }]
