name: Spell Mastery
type: feat
slug: spell-mastery
icon: book-aura
description: Name as many of your spells as your Intelligence modifier. You can prepare them without a spellbook.
prerequisites: [{ needs: class, what: wizard, min: 1 }]
repeat: 99
modifiers: [{ stat: masteredSpells, value: "@int" }]
