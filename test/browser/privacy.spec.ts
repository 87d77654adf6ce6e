import { expect, test } from "./fixtures.ts";
import { seat, SORCERER, spell } from "./sheet-table.ts";

test("a card with no dice is as private as its user's rolls", async ({ table }) => {
  const { gm, page, sheet } = await seat(table, SORCERER);
  const bob = await table.join("bob");
  const mode = table.generation === 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
  await page.evaluate(([key, value]) => game.settings.set("core", key, value), mode);
  await table.countWrites(() => spell(sheet, "mage-armor").click());
  expect(await gm.evaluate(() => game.messages.contents.map(({ isRoll }) => isRoll))).toEqual([false]);
  await expect(gm.locator(".tp-card")).toHaveCount(1);
  await expect(bob.locator(".tp-card")).toHaveCount(0);
});
