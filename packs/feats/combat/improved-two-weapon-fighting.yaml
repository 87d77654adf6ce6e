name: Improved Two-Weapon Fighting
type: feat
slug: improved-two-weapon-fighting
icon: crossed-sabres
description: A full attack gives your off hand a second attack, at −5.
fighterBonus: true
prerequisites: [{ needs: dex, min: 17 }, { needs: feat, what: two-weapon-fighting }, { needs: bab, min: 6 }]
modifiers: [{ stat: offHandAttack, value: 1 }]
