name: Quill
type: weapon
slug: quill
icon: porcupine
description: >-
  A barbed spine.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [piercing]
