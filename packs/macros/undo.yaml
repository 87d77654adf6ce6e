name: Undo My Last Card
slug: undo
icon: anticlockwise-rotation
command: |-
  // Undoes your latest card. Each click goes one further back.
  await game.system.api.macro("undo");
