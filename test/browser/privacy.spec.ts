import { expect, test } from "./fixtures.ts";
import { seat, SORCERER, spell, turnTo } from "./sheet-table.ts";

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

test("a victim's sheet does not tell the DC of the spell that is on it", async ({ table }) => {
  const { gm, sheet } = await seat(table, { ...SORCERER, name: "Pip" });
  await gm.evaluate(async () => {
    const { api } = game.system;
    const foe = await api.build({ levels: { sorcerer: 18 }, abilities: { cha: 26 }, items: ["storm-of-vengeance"] });
    await api.apply((await api.cast(foe, "storm-of-vengeance", { targets: [game.actors.getName("Pip")] })).message);
  });
  await turnTo(sheet, "effects");
  const row = sheet.locator("li", { hasText: "Storm of Vengeance" }).first();
  await expect(row).toBeVisible();
  // 10, + 9 for the spell's level, + 8 for Charisma.
  await expect(row).not.toContainText("27");
  await expect(row).not.toContainText(/concentrat/i);
});
