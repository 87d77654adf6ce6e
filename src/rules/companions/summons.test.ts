import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { withLists } from "./lists.ts";
import { couldSummon } from "./summons.ts";

test.each([
  ["lemure", undefined, 1, true],
  ["lemure", undefined, 2, false],
  ["dog", "celestial", 4, true],
  ["dog", "celestial", 5, false],
  ["balor", undefined, 1, false],
])("summon monster II bringing %s (%s) × %i, perhaps empowered: %s", async (creature, template, count, allowed) => {
  const game = new Game();
  const { usable } = game.plan(game.sorcerer(4, ["summon-monster-ii"]), "summon-monster-ii");
  const actions = usable.actions.map((action) => withLists(action, entry));
  expect(await couldSummon({ ...usable, actions }, { creature, template, count })).toBe(allowed);
});
