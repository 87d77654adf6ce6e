import { expect, test } from "./fixtures.ts";
import { cups, FIGHTER, notices, seat, SORCERER, spell, turnTo, type } from "./sheet-table.ts";

async function drop(table, page, pack, slug) {
  await page.evaluate(
    async ([name, wanted]) => {
      const index = await game.packs.get(`token-pool.${name}`).getIndex({ fields: ["system.slug"] });
      const dataTransfer = new DataTransfer();
      const { uuid } = index.find(({ system }) => system.slug === wanted);
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      actor.sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [pack, slug],
  );
  await table.quiet();
}

test("a field writes only itself, reads what people type, and refuses nonsense by name", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  await table.countWrites(() => spell(sheet, "bulls-strength").click());
  await turnTo(sheet, "feats");
  await page.evaluate(() => Hooks.on("preUpdateActor", (_, change) => void (globalThis.change = change)));
  const charisma = sheet.getByRole("textbox", { name: "Charisma" });
  await type(charisma, "+17");
  await expect(charisma).toHaveValue("17");
  expect(await page.evaluate(() => change.system)).toEqual({ abilities: { cha: { base: 17 } } });
  await expect(sheet.getByRole("textbox", { name: "Strength" })).toHaveValue("10");

  expect(await table.countWrites(() => type(charisma, "high"))).toEqual({});
  await expect(notices(page)).toContainText("Charisma: “high” is not a whole number.");
  await expect(charisma).toHaveValue("17");
  await expect(sheet.getByLabel("Rule set")).toHaveCount(0);
});

test("half-typed text and an open editor survive someone else's change, and leaving keeps the text", async ({
  table,
}) => {
  const { gm, page, sheet } = await seat(table, FIGHTER);
  const hurt = () =>
    table.countWrites(() =>
      gm.evaluate(() => void game.actors.getName("Brannoc").modifyTokenAttribute("hp", -3, true)),
    );
  await turnTo(sheet, "gear");
  await sheet.getByLabel("Gold").fill("12");
  await hurt();
  await expect(sheet.locator(".tp-life")).toContainText("30 / 33");
  await page.keyboard.press("5");
  await page.keyboard.press("Tab");
  await expect.poll(() => page.evaluate(() => actor.system.money.gp)).toBe(125);

  await turnTo(sheet, "biography");
  await sheet.getByRole("button", { name: "Edit" }).last().click();
  await sheet.getByRole("button", { name: "Bold" }).click();
  await sheet.locator("textarea").fill("<p>Born at sea.</p>");
  await hurt();
  await turnTo(sheet, "turn");
  await expect.poll(() => page.evaluate(() => actor.system.biography)).toBe("<p>Born at sea.</p>");
});

test("skills, hit die rolls and gear are edited in place", async ({ table }) => {
  const { page, sheet } = await seat(table, FIGHTER);
  await turnTo(sheet, "skills");
  await type(sheet.getByLabel("Points in Tumble"), "4");
  await expect(sheet.getByRole("button", { name: "Tumble +4" })).toBeVisible();
  await sheet.getByRole("button", { name: "Add a craft" }).click();
  await page.getByLabel("Subject").fill("Bow making");
  await page.keyboard.press("Enter");
  await type(sheet.getByLabel("Points in Craft (Bow making)"), "3");
  await expect(sheet.getByRole("button", { name: "Craft (Bow making) +3" })).toBeVisible();

  await turnTo(sheet, "feats");
  await type(sheet.getByLabel("Hit die roll for Fighter 3"), "9");
  await expect(sheet.locator(".tp-life")).toContainText("37 / 37");

  await turnTo(sheet, "gear");
  await type(sheet.getByLabel("Quantity of Greatsword"), "10");
  await expect(sheet.getByText("80 lb, medium")).toBeVisible();
  await sheet.getByLabel("Greatsword is equipped").uncheck();
  await turnTo(sheet, "turn");
  await expect(spell(sheet, "greatsword")).toHaveCount(0);
  await turnTo(sheet, "gear");
  await sheet.getByRole("button", { name: "Remove Greatsword" }).click();
  await page.locator(".tp-dialog").getByRole("button", { name: "Remove" }).click();
  await expect(sheet.getByText("0 lb, light", { exact: true })).toBeVisible();
});

test("conditions, ability damage and one's own modifiers change the totals", async ({ table }) => {
  const { gm, page, sheet } = await seat(table, FIGHTER);
  const fortitude = sheet.locator('[data-check="fort"]');
  await turnTo(sheet, "effects");
  await sheet.getByLabel("The next one lasts").fill("3");
  await sheet.getByRole("button", { name: "Shaken" }).click();
  await expect(fortitude).toContainText("+4");
  await expect(sheet.locator(".tp-running")).toContainText("3 rounds");
  await gm.evaluate(() => game.time.advance(6));
  await expect(sheet.locator(".tp-running")).toContainText("2 rounds");
  await sheet.getByRole("button", { name: "End Shaken" }).click();
  await expect(fortitude).toContainText("+6");

  await type(sheet.getByLabel("Ability damage: Constitution"), "2");
  await expect(fortitude).toContainText("+5");

  await sheet.getByRole("button", { name: "Add a modifier" }).click();
  const dialog = page.locator(".tp-dialog");
  await dialog.getByLabel("Name").fill("Hag's curse");
  await dialog.getByLabel("Changes").selectOption("save");
  await dialog.getByLabel("By", { exact: true }).fill("−2");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(fortitude).toContainText("+3");
  await sheet.getByRole("button", { name: "Remove Hag's curse" }).click();
  await expect(fortitude).toContainText("+5");
});

test("a drop adds one feat, a level of a class already taken, and no second copy of a spell", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  for (let i = 0; i < 5; i += 1)
    await page.evaluate(() => actor.sheet.close().then((app) => void app.render({ force: true })));
  await table.quiet();
  await drop(table, page, "feats", "token-pool");
  expect(await cups(sheet)).toEqual([10, 0, 0]);
  await drop(table, page, "classes", "sorcerer");
  expect(await cups(sheet)).toEqual([11, 0, 0]);
  await drop(table, page, "spells", "bless");
  await expect(notices(page)).toHaveText("Pip already knows Bless.");
  await expect(sheet.locator('[data-key="level-1"]')).toContainText("3 of 7 known");
});

test("the GM edits a monster under its folds, and overrides its rule set", async ({ table }) => {
  const { page, sheet } = await seat(table, "Mire thing", { user: "gm" });
  await sheet.getByRole("button", { name: "Statistics" }).click();
  await type(sheet.getByLabel("Hit Dice"), "4");
  await type(sheet.getByRole("textbox", { name: "Constitution" }), "-");
  await type(sheet.getByLabel("Challenge Rating"), "1/3");
  await sheet.getByLabel("Rule set").selectOption("mana");
  await expect(sheet.locator(".tp-life")).toContainText("18 / 18");
  await expect(sheet.locator('[data-check="con"]')).toContainText("—");
  await expect(sheet.locator(".tp-summary")).toContainText("CR 1/3");
  await expect.poll(() => page.evaluate(() => actor.system.rules)).toBe("mana");
});
