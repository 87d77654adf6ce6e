import { expect, test } from "./fixtures.ts";
import { seat, spell } from "./sheet-table.ts";

const NAME = `<u>"Odd's" & [[1d6]]</u>`;
const CLERIC = { name: NAME, rules: "mana", race: "dwarf", levels: { cleric: 3 }, abilities: { wis: 16 } };

test("a name with markup, quotes and inline dice stays text in every window, card and macro", async ({ table }) => {
  const recipe = { ...CLERIC, items: ["bless", "longbow", "chain-shirt", "fire-domain", "dodge"] };
  const { page, sheet } = await seat(table, recipe, { user: "gm" });
  const shows = async (place) => {
    await expect(place).toContainText(NAME);
    await expect(page.locator("u, .inline-roll")).toHaveCount(0);
  };
  const open = async (selector, show) => {
    await page.evaluate(show, NAME);
    await shows(page.locator(selector));
    await page.locator(`${selector} [data-action="close"]`).click();
    await page.locator(selector).waitFor({ state: "detached" });
  };
  await page.evaluate(async (name) => {
    await actor.updateEmbeddedDocuments(
      "Item",
      actor.items.map(({ id }) => ({ _id: id, name })),
    );
  }, NAME);
  await shows(sheet.locator(".tp-attacks"));

  await sheet.getByRole("button", { name: "Prepare spells" }).click();
  await shows(page.locator(".tp-mana-window"));
  await page.getByRole("button", { name: "Prepare", exact: true }).click();
  await shows(page.locator(".tp-card"));
  await spell(sheet, "longbow").click();
  await shows(page.locator(".tp-dialog"));
  await page.getByRole("button", { name: "Cancel" }).click();

  await sheet.locator('[data-slug="bless"]').dragTo(page.locator('[data-slot="1"]'));
  await expect.poll(() => page.evaluate(() => game.macros.contents[0]?.name)).toBe(NAME);
  await page.evaluate(() => game.macros.contents[0].execute());
  await expect(page.locator(".tp-card")).toHaveCount(2);
  await shows(page.locator(".tp-card").last());

  await sheet.getByRole("button", { name: "Level up" }).click();
  await shows(page.locator(".tp-guide"));
  await page.locator('.tp-guide .window-header [data-action="close"]').click();
  await page.evaluate(() => void actor.sheet.close());
  await open(".tp-item", () => void actor.items.find(({ type }) => type === "class").sheet.render({ force: true }));
  await open(".tp-npc", async (name) => {
    const monster = await Actor.create({ name, type: "npc", items: actor.toObject().items });
    await monster.sheet.render({ force: true });
  });
  await page.getByRole("button", { name: "Party", exact: true }).click();
  await shows(page.locator(".tp-party"));
});
