name: Spell Browser
slug: spells
icon: spell-book
command: |-
  // Opens the spell browser.
  await game.system.api.macro("spells");
