import { expect, test } from "./fixtures.ts";
import { cups, FIGHTER, notices, seat, SORCERER, spell, turnTo } from "./sheet-table.ts";

test("one click casts, and the chip lies in Held under its spell until it is dismissed and recovered", async ({
  table,
}) => {
  const { page, sheet } = await seat(table, SORCERER);
  expect(await cups(sheet)).toEqual([8, 0, 0]);
  const writes = await table.countWrites(() => spell(sheet, "mage-armor").dblclick());
  expect(writes).toMatchObject({ Actor: 1, ChatMessage: 1 });
  expect(await cups(sheet)).toEqual([7, 0, 1]);
  await expect(sheet.locator(".tp-holds li")).toContainText(/Mage Armor\s+4 hours/);
  await expect(spell(sheet, "mage-armor")).toBeFocused();

  await spell(sheet, "bless").click();
  await expect(sheet.locator(".tp-holds li")).toHaveCount(2);
  await expect(sheet.getByRole("button", { name: "Dismiss Bless" })).toHaveCount(0);
  await sheet.getByRole("button", { name: "Dismiss Mage Armor" }).click();
  await expect.poll(() => cups(sheet)).toEqual([6, 1, 1]);
  await sheet.getByRole("button", { name: "Recover" }).click();
  await expect.poll(() => cups(sheet)).toEqual([7, 0, 1]);
  await expect(notices(page)).toHaveCount(0);
});

test("metamagic prices the rows it fits, and a spell over the rate says why", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  await sheet.getByRole("button", { name: "Extend +1" }).click();
  await expect(spell(sheet, "mage-armor")).toContainText(/8 hours\s+2/);
  await expect(spell(sheet, "magic-missile").locator(".tp-cost")).toHaveText("1");
  await expect(spell(sheet, "bulls-strength")).toContainText("Costs 3, your rate is 2");
  expect(await table.countWrites(() => spell(sheet, "bulls-strength").click())).toEqual({});
  await expect(notices(page)).toHaveText("Costs 3, your rate is 2");

  await spell(sheet, "mage-armor").dragTo(page.locator('[data-slot="1"]'));
  await sheet.getByRole("button", { name: "Extend +1" }).click();
  await page.getByLabel("Hotbar").getByRole("button", { name: "Mage Armor" }).click();
  await expect.poll(() => cups(sheet)).toEqual([6, 0, 2]);
});

test("a choice opens a dialog, and cancelling it spends nothing", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  const dialog = page.locator(".tp-dialog");
  await spell(sheet, "turn-undead").dblclick({ position: { x: 200, y: 10 } });
  await expect(dialog).toHaveCount(1);
  await expect(dialog.getByRole("radio")).toHaveCount(3);
  expect(await table.countWrites(() => dialog.getByRole("button", { name: "Cancel" }).click())).toEqual({});
  await spell(sheet, "turn-undead").click();
  await dialog.getByRole("radio", { name: "3" }).check();
  await dialog.getByRole("button", { name: "Use" }).click();
  await expect.poll(() => cups(sheet)).toEqual([5, 3, 0]);
});

test("the GM overrides a refusal, moves chips, and is offered the wait for a second rest", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER, { user: "gm" });
  await sheet.getByRole("button", { name: "Extend +1" }).click();
  await spell(sheet, "bulls-strength").click();
  await page.getByRole("button", { name: "Allow it anyway" }).click();
  await expect.poll(() => cups(sheet)).toEqual([5, 0, 3]);
  await sheet.getByRole("button", { name: "Move a chip from Free to Used" }).click();
  await expect.poll(() => cups(sheet)).toEqual([4, 1, 3]);

  const rest = sheet.getByRole("button", { name: "Rest", exact: true });
  await table.countWrites(() => rest.click());
  expect(await cups(sheet)).toEqual([8, 0, 0]);
  await rest.click();
  await page.getByRole("button", { name: "Wait 16 hours, then rest" }).click();
  await expect.poll(() => page.evaluate(() => game.time.worldTime)).toBe(32 * 3600);
});

test("Shift-click adds a bonus to one roll, and nonsense keeps the dialog open", async ({ table }) => {
  const { page, sheet } = await seat(table, SORCERER);
  const lastRoll = async () => {
    await table.quiet();
    return page.evaluate(() => game.messages.contents.at(-1).rolls[0].total);
  };
  await table.rigDice(page, 10, 10);
  await sheet.locator('[data-check="will"]').click({ modifiers: ["Shift"] });
  const bonus = page.getByLabel("Situational bonus");
  await bonus.fill("lots");
  await bonus.press("Enter");
  await expect(notices(page)).toContainText("Situational bonus: “lots” is not a whole number.");
  await page.locator(".tp-dialog").getByRole("checkbox").check();
  await bonus.fill("−1");
  await bonus.press("Enter");
  // A sorcerer 4's Will is +4, and a gnome has +2 against illusions.
  await expect.poll(() => page.evaluate(() => game.messages.size)).toBe(1);
  expect(await lastRoll()).toBe(15);
  await sheet.locator('[data-check="will"]').click();
  expect(await lastRoll()).toBe(14);
});

test("tactics change the attack, and hit points are changed by amount", async ({ table }) => {
  const { page, sheet } = await seat(table, FIGHTER);
  const greatsword = spell(sheet, "greatsword");
  await expect(greatsword).toContainText(/2d6 \+ 4.*\+7/);
  await sheet.getByLabel("Power Attack").selectOption("3");
  await expect(greatsword).toContainText(/2d6 \+ 10.*\+4/);
  await sheet.getByRole("button", { name: "Charging" }).click();
  await expect(greatsword).toContainText("+6");
  await table.rigDice(page, 10);
  expect(await table.countWrites(() => greatsword.dblclick())).toMatchObject({ ChatMessage: 1 });
  expect(await page.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(16);

  await sheet.getByLabel("Number of hit points").fill("7");
  await sheet.getByRole("button", { name: "Damage", exact: true }).dblclick();
  await expect(sheet.locator(".tp-life")).toContainText("26 / 33");
});

test("a total shows its parts on hover and on focus, with the beaten ones struck through", async ({ table }) => {
  const { page, sheet } = await seat(
    table,
    { ...FIGHTER, items: ["chain-shirt"] },
    {
      data: { "system.modifiers": [{ stat: "ac", value: 2, type: "armor", label: "Old bracers" }] },
    },
  );
  const parts = sheet.getByRole("tooltip");
  await sheet.locator('[data-total="ac"]').hover();
  await expect(parts).toContainText(/Armor Class\s+16/);
  await expect(parts.locator(".beaten")).toContainText("Old bracers");
  await expect(parts.locator(".beaten")).toHaveCSS("text-decoration-line", "line-through");
  await page.mouse.move(0, 0);
  await expect(parts).toBeHidden();
  await sheet.locator(".tp-guide-prompts button").last().press("Tab");
  await expect(parts).toContainText(/Hit points\s+33/);
  await page.keyboard.press("Escape");
  await expect(parts).toBeHidden();
});

test("a grip brings in the off hand, the GM overrules an attack and a check, and a skill takes 10", async ({
  table,
}) => {
  const items = ["longsword", "dagger", "longbow", "two-weapon-fighting"];
  const { page, sheet } = await seat(table, { ...FIGHTER, items }, { user: "gm" });
  await turnTo(sheet, "gear");
  await sheet.getByLabel("Grip on Dagger").selectOption("Off hand");
  await turnTo(sheet, "turn");
  // Base attack 4 and Strength 3, less 2 with the feat and a light weapon.
  await expect(sheet.locator('[data-slug="longsword"] [data-mode="full"]')).toHaveText("Full attack +5/+5");

  const allow = () => page.getByRole("button", { name: "Allow it anyway" }).click();
  await spell(sheet, "longbow").click();
  await allow();
  await expect(page.locator(".tp-card").last()).toContainText(/Longbow.*Allowed by the GM/s);
  await turnTo(sheet, "skills");
  await sheet.locator('[data-check="skill.open-lock"]').click();
  await allow();
  await expect(page.locator(".tp-card").last()).toContainText(/Open Lock.*Allowed by the GM/s);
  await sheet.locator('[data-check="skill.listen"]').click({ modifiers: ["Shift"] });
  await page.getByLabel("Take 10").check();
  await page.locator(".tp-dialog").getByRole("button", { name: "Roll" }).click();
  await expect(page.locator(".tp-card").last()).toContainText(/Listen.*Taking 10\s*10/s);

  const alice = await table.join("alice");
  const tried = () => game.system.api.attack(game.actors.contents[0], "longbow", { override: true });
  expect((await alice.evaluate(tried)).code).toBe("gm-only");
});

test("a dragon's sheet has its routine once, and a paladin's names its smite", async ({ table }) => {
  const { page, sheet } = await seat(table, { name: "Aud", rules: "mana", levels: { paladin: 5 } }, { user: "gm" });
  await expect(sheet.locator(".tp-attacks")).toContainText("Smite Evil (2 left)");
  await page.evaluate(async () => {
    const index = await game.packs.get("token-pool.bestiary").getIndex();
    const entry = await fromUuid(index.find(({ name }) => name === "Red Dragon, Old").uuid);
    await (await Actor.create(entry.toObject())).sheet.render({ force: true });
  });
  const dragon = page.locator(".tp-npc");
  await expect(dragon).toContainText("Casts as Sorcerer 11");
  await expect(dragon.locator(".tp-attack .tp-title")).toHaveText(["Bite", "Claw", "Wing", "Tail Slap"]);
  await expect(dragon.locator('[data-mode="full"]')).toHaveCount(1);
});
