import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { cups, notices, seat, SORCERER, spell, turnTo } from "./sheet-table.ts";

const TABS = ["turn", "skills", "gear", "feats", "effects", "biography"];
const PROSE = { "system.appearance": "<p>Short and singed.</p>", "system.biography": "<p>A secret heir.</p>" };

async function faults(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const overflowing = (sheet) =>
  sheet
    .locator(".tp-banner, .tp-body, .tp-panel")
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.dataset.key));

for (const [theme, size] of [
  ["light", { width: 900, height: 1000 }],
  ["dark", { width: 1, height: 1000 }],
]) {
  test(`every tab and a dialog pass axe and fit their window in ${theme}`, async ({ table, generation }) => {
    test.skip(generation === 13, "Both versions draw the same markup");
    test.slow();
    const recipe = { ...SORCERER, items: [...SORCERER.items, "dagger"] };
    const { page, sheet } = await seat(table, recipe, { user: "gm", theme, data: PROSE });
    await page.evaluate((position) => void actor.sheet.setPosition(position), size);
    await table.countWrites(() => spell(sheet, "mage-armor").click());
    await sheet.getByRole("button", { name: "Extend +1" }).click();
    for (const tab of TABS) {
      await turnTo(sheet, tab);
      expect(await faults(page, ".tp-actor"), tab).toEqual([]);
      expect(await overflowing(sheet), tab).toEqual([]);
    }
    await sheet.locator('[data-check="will"]').click({ modifiers: ["Shift"] });
    await page.locator(".tp-dialog").waitFor();
    expect(await faults(page, ".tp-dialog")).toEqual([]);
  });

  test(`a monster's sheet passes axe in ${theme}`, async ({ table, generation }) => {
    test.skip(generation === 13, "Both versions draw the same markup");
    const { page, sheet } = await seat(table, "Mire thing", { user: "gm", theme });
    await page.evaluate((position) => void actor.sheet.setPosition(position), size);
    for (const fold of ["tactics", "feats", "effects"]) await sheet.locator(`[data-fold="${fold}"]`).click();
    await table.quiet();
    expect(await faults(page, ".tp-actor")).toEqual([]);
    expect(await overflowing(sheet)).toEqual([]);
  });
}

test("a spell is cast and a page turned by keyboard", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  await spell(sheet, "magic-missile").focus();
  await table.countWrites(() => page.keyboard.press("Enter"));
  await table.countWrites(() => page.keyboard.press("Space"));
  expect(await cups(sheet)).toEqual([6, 2, 0]);
  await sheet.getByRole("button", { name: "Turn", exact: true }).press("Tab");
  await page.keyboard.press("Enter");
  await expect(sheet.getByLabel("Points in Hide")).toBeVisible();
  await expect(sheet.getByRole("button", { name: "Skills" })).toBeFocused();
});

test("a limited viewer sees only the portrait and appearance, and an observer can only read", async ({ table }) => {
  const { gm, page, sheet } = await seat(table, SORCERER, { ownership: 1, data: PROSE });
  await expect(sheet.locator(".window-content")).toHaveText("Pip Short and singed.");
  await expect(sheet.getByRole("img", { name: "Portrait" })).toBeVisible();
  expect(await sheet.innerHTML()).not.toMatch(/heir|Sorcerer|Mage Armor/);
  expect(await faults(page, ".tp-actor")).toEqual([]);

  await gm.evaluate(() => game.actors.getName("Pip").update({ "ownership.default": 2 }));
  await expect(spell(sheet, "mage-armor")).toBeDisabled();
  await turnTo(sheet, "biography");
  await expect(sheet).toContainText("A secret heir.");
  await expect(sheet.getByRole("button", { name: "Edit" })).toHaveCount(0);
});

test("names that hold markup stay text on the sheet, in its totals, dialogs and warnings", async ({ table }) => {
  const name = `<u>"Odd" & [[1d6]]</u>`;
  const { page, sheet } = await seat(table, SORCERER, {
    data: { name, "system.modifiers": [{ stat: "ac", value: 1, label: name }] },
  });
  await page.evaluate(
    (text) =>
      actor.updateEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => ({ _id: id, name: text })),
      ),
    name,
  );
  await table.countWrites(() => spell(sheet, "bless").click());
  await expect(sheet.locator(".tp-holds")).toContainText(name);
  await sheet.locator('[data-total="ac"]').hover();
  await expect(sheet.getByRole("tooltip")).toContainText(name);
  for (const tab of TABS) {
    await turnTo(sheet, tab);
    await expect(page.locator("u")).toHaveCount(0);
  }
  await turnTo(sheet, "feats");
  await sheet.getByLabel(`Levels in ${name}`).fill("x");
  await sheet
    .getByRole("button", { name: `Remove ${name}` })
    .first()
    .click();
  await expect(notices(page)).toContainText(name);
  await expect(page.locator(".tp-dialog p")).toContainText(name);
  await expect(page.locator("u")).toHaveCount(0);
});
