name: Turn Undead
slug: turn-undead
icon: holy-symbol
command: |-
  // Turns undead with the selected figure, or with your character.
  await game.system.api.macro("turn-undead");
