import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, openSheet, seed, target } from "./sample.ts";
import { seat, SORCERER, turnTo } from "./sheet-table.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("help with a foe still targeted asks on whom, and goes to its caster unless told otherwise", async ({ table }) => {
  await seed(table);
  const alice = await join(table, "alice");
  const [sheet, dialog] = [await openSheet(alice, "Pip"), alice.locator("dialog")];
  const click = (slug) => sheet.locator(`[data-slug="${slug}"] .tp-main`).click();
  await target(alice, "Ghoul");
  await click("mage-armor");
  await press(dialog, "Cancel");
  expect(await cups(alice)).toEqual([8, 0, 0]);
  await click("mage-armor");
  await press(dialog, "Cast");
  await expect(lastCard(alice).locator("[data-row]")).toHaveText([/Pip/]);
  await click("cure-light-wounds");
  await dialog.getByLabel("Ghoul").check();
  await press(dialog, "Cast");
  await expect(lastCard(alice).locator("[data-row]")).toHaveText([/Ghoul/]);
});

test("figures added to a card share its missiles, and none can be added to an attack roll", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(() => api.cast(who("Pip"), "scorching-ray").then(() => {}));
  await expect(lastCard(gm)).toContainText("Scorching Ray");
  await expect(lastCard(gm).locator('[data-card="add"]')).toHaveCount(0);
  await table.rigDice(gm, 1, 4);
  await gm.evaluate(() => api.cast(who("Pip"), "magic-missile").then(() => {}));
  await target(gm, "Ghoul", "Wight");
  await table.quiet();
  await lastCard(gm).locator('[data-card="add"]').click();
  await expect(lastCard(gm).locator("[data-row]")).toHaveCount(2);
  await press(lastCard(gm), "Apply");
  await expect.poll(async () => [await hurt(gm, "Ghoul"), await hurt(gm, "Wight")]).toEqual([2, 5]);
});

test("a domain is offered on a plain click of the roll that it rides on", async ({ table }) => {
  const { page, sheet } = await seat(table, { ...SORCERER, items: ["trickery-domain"] });
  await turnTo(sheet, "skills");
  await sheet.locator('[data-check="skill.climb"]').click();
  await expect(lastCard(page)).toContainText("Climb");
  await sheet.locator('[data-check="skill.bluff"]').click();
  await expect(page.locator("dialog")).toContainText("Trickery");
});

test("the keyboard keeps its place on a card and in the Held cup", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    await api.cast(who("Pip"), "shield");
    await api.cast(who("Pip"), "magic-missile", { targets: [who("Ghoul")] });
  });
  await table.quiet();
  const halve = lastCard(gm).locator('[data-card="halve"]');
  await halve.press("Enter");
  await expect(halve).toHaveAttribute("aria-pressed", "true");
  await expect(halve).toBeFocused();
  await lastCard(gm).locator('[data-card="apply"]').press("Enter");
  await expect(lastCard(gm).locator(".tp-card-rows")).toBeFocused();
  const sheet = await openSheet(gm, "Pip");
  await sheet.locator('.tp-holds [data-action="dismiss"]').press("Enter");
  await expect(sheet.locator(".tp-holds li")).toHaveCount(0);
  await expect(sheet.locator("button:focus")).toHaveCount(1);
});

test("a sequel with no reach of its own stays with its spell's subject, though a foe is targeted", async ({
  table,
}) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    const mote = await api.build({ name: "Mote", levels: { sorcerer: 14 }, abilities: { cha: 18 }, items: ["statue"] });
    await api.cast(mote, "statue");
  });
  await target(gm, "Wight");
  await press(lastCard(gm), "Turn to stone");
  await expect(gm.locator(".tp-card")).toHaveCount(2);
  await expect(lastCard(gm).locator("[data-row]")).toHaveText([/Mote/]);
  await gm.evaluate(() => api.again(who("Mote"), "statue", { targets: [who("Wight")] }).then(() => {}));
  await expect(gm.locator(".tp-card")).toHaveCount(3);
  await expect(lastCard(gm).locator("[data-row]")).toHaveText([/Mote/]);
});

test("a caster with no figure is blessed along with the ally that it names", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    const mote = await api.build({ name: "Mote", levels: { sorcerer: 4 }, abilities: { cha: 18 }, items: ["bless"] });
    await api.cast(mote, "bless", { targets: [who("Pip")] });
  });
  await expect(lastCard(gm).locator("[data-row]")).toHaveText([/Mote/, /Pip/]);
});

test("a summoning offers the domains that fit the creature chosen", async ({ table }) => {
  const { page, sheet } = await seat(table, { ...SORCERER, items: ["summon-monster-i", "law-domain", "evil-domain"] });
  const dialog = page.locator("dialog");
  await sheet.locator('[data-slug="summon-monster-i"] .tp-main').click();
  await dialog.getByRole("combobox").selectOption("fiendish-small-spider");
  await press(dialog, "Cast");
  await expect(dialog.last()).toContainText("Evil");
  await expect(dialog.last()).not.toContainText("Law");
});
