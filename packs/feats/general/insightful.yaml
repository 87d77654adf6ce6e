name: Insightful
type: feat
slug: insightful
icon: third-eye
description: >-
  You gain [detect magic](slug:detect-magic), [detect secret doors](slug:detect-secret-doors) and [read
  magic](slug:read-magic). A Token Pool caster knows them on top of the usual spells; anyone else casts each once a
  day.
grants:
  - { spell: detect-magic, perDay: 1, casterLevel: 1 }
  - { spell: detect-secret-doors, perDay: 1, casterLevel: 1 }
  - { spell: read-magic, perDay: 1, casterLevel: 1 }
