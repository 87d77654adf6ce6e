import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { consumableOf } from "../magic/consumable.ts";
import { makeItem } from "../testing.ts";

/** Has a character use an item of fireball, at caster level 5, with this die for any check. */
async function use(kind, levels, die, { rules, items = [], ...more } = {}) {
  const game = new Game({ ...(rules && { rules }) });
  const item = makeItem("consumable", { ...consumableOf(entry("fireball"), kind), charges: 50 });
  const user = game.add({
    levels,
    abilities: { cha: levels.rogue ? 10 : 13, int: 13 },
    items: [item, ...items],
    ...more,
  });
  game.faces = [die];
  const card = await game.cast(user, item.system.slug);
  return card.code ?? (game.ledgers.get(user)[card.id]?.paid ? "works" : "kept");
}

const NO_EVOCATION = { school: "illusion", barred: ["evocation", "necromancy"] };
const SEVEN_RANKS = { stored: { skills: { "use-magic-device": { points: { rogue: 7 } } } } };

test.each([
  ["wand", { sorcerer: 1 }, 1, "works"],
  ["wand", { fighter: 4 }, 20, "off-own-list"],
  ["wand", { rogue: 4 }, 13, "works", SEVEN_RANKS],
  ["wand", { rogue: 4 }, 12, "kept", SEVEN_RANKS],
  ["scroll", { rogue: 4 }, 18, "works", SEVEN_RANKS],
  ["scroll", { rogue: 4 }, 17, "kept", SEVEN_RANKS],
  ["scroll", { sorcerer: 5 }, 1, "works"],
  ["scroll", { sorcerer: 2 }, 4, "works"],
  ["scroll", { sorcerer: 2 }, 3, "kept"],
  ["scroll", { sorcerer: 5 }, 20, "low-score", { abilities: { cha: 12 } }],
  ["wand", { sorcerer: 5 }, 1, "works", { abilities: { cha: 12 } }],
  ["wand", { wizard: 5 }, 20, "off-own-list", { rules: "mana", stored: { preparation: { wizard: NO_EVOCATION } } }],
  ["wand", { cleric: 4 }, 20, "off-own-list", { rules: "mana" }],
  ["wand", { cleric: 4 }, 1, "works", { rules: "mana", items: ["magic-domain"] }],
  ["scroll", { cleric: 4 }, 3, "kept", { rules: "mana", items: ["magic-domain"] }],
  ["wand", {}, 1, "works", { npc: { hitDice: { count: 2 } } }],
])("a %s of fireball, for %o with a die of %i: %s", async (kind, levels, die, result, more) => {
  expect(await use(kind, levels, die, more)).toBe(result);
});
