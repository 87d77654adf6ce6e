import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, openSheet, seed, target } from "./sample.ts";

const use = (sheet, slug) => sheet.locator(`[data-slug="${slug}"] [data-action="use"]`);

test("a player casts mage armor, turns undead, and the GM applies it", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  const sheet = await openSheet(alice, "Pip");
  const ac = () => alice.evaluate(() => who("Pip").system.ac.total);
  const before = await ac();

  const writes = await table.countWrites(() => use(sheet, "mage-armor").click());
  expect(writes).toEqual({ Actor: 1, ChatMessage: 1, ActiveEffect: 1 });
  await expect(sheet.locator('[data-cup="free"] .tp-chip')).toHaveCount(7);
  await expect(sheet.locator('[data-cup="held"] .tp-chip')).toHaveCount(1);
  await expect(lastCard(alice)).toContainText("1 token Held");
  expect(await ac()).toBe(before + 4);

  await table.rigDice(alice, 1, 2, 3);
  await use(sheet, "turn-undead").click();
  await alice.locator("dialog label", { hasText: "3" }).click();
  await alice.locator("dialog").getByRole("button", { name: "Use" }).click();
  await expect(lastCard(alice).locator(".tp-card-total")).toHaveText("9");
  expect(await cups(alice)).toEqual([4, 3, 1]);
  // Who is undead, and what each took, is for the GM.
  await expect(lastCard(alice).locator("[data-row]")).toHaveCount(0);

  await expect(lastCard(gm).locator("[data-row]")).toHaveCount(5);
  await expect(lastCard(gm).locator("[data-row]", { hasText: "Ghoul" })).toContainText("Takes 7");
  await lastCard(gm).getByRole("button", { name: "Apply" }).dblclick();
  await table.quiet();
  const damage = () => Promise.all(["Skeleton", "Ghoul", "Wight", "Ogre", "Shadow"].map((name) => hurt(gm, name)));
  expect(await damage()).toEqual([9, 7, 9, 9, 0]);
  expect(await gm.evaluate(() => who("Skeleton").statuses.has("dead"))).toBe(true);

  await lastCard(alice).getByRole("button", { name: "Undo" }).click();
  await table.quiet();
  expect([await damage(), await cups(gm)]).toEqual([
    [0, 0, 0, 0, 0],
    [7, 0, 1],
  ]);
  await sheet.getByRole("button", { name: "Dismiss Mage Armor" }).click();
  await expect.poll(() => cups(alice)).toEqual([7, 1, 0]);
  expect(await ac()).toBe(before);
});

test("cancelling a dialog, or being refused, changes nothing", async ({ table }) => {
  await seed(table);
  const alice = await join(table, "alice");
  const sheet = await openSheet(alice, "Pip");
  const writes = await table.countWrites(async () => {
    await use(sheet, "turn-undead").click();
    await alice.locator("dialog").waitFor();
    await alice.keyboard.press("Escape");
    const refusal = await alice.evaluate(() => api.cast(who("Pip"), "bulls-strength", { metamagic: ["silent-spell"] }));
    expect(refusal).toMatchObject({ ok: false, code: "over-rate", reason: "Costs 3, your rate is 2" });
  });
  expect(writes).toEqual({});
});

test("calls that race never overspend", async ({ table }) => {
  await seed(table);
  const alice = await join(table, "alice");
  table.traffic.setFaults({ seed: 1, delay: 20 });
  const casts = () =>
    Promise.all(Array.from({ length: 6 }, () => api.cast(who("Pip"), "scorching-ray").then(({ ok }) => ok)));
  expect(await alice.evaluate(casts)).toEqual([true, true, true, true, false, false]);
  expect(await cups(alice)).toEqual([0, 8, 0]);
});

test("one player cures another's character, once, with the GM in two tabs", async ({ table }) => {
  const gm = await seed(table);
  await join(table, "gm");
  const alice = await join(table, "alice");
  await gm.evaluate(() => api.adjustHp(who("Brannoc"), { damage: 15 }));
  await table.rigDice(alice, 2);
  await target(alice, "Brannoc");
  await use(await openSheet(alice, "Pip"), "cure-light-wounds").click();
  await expect(lastCard(alice)).toContainText("+6 hp");
  await table.quiet();
  expect(await hurt(alice, "Brannoc")).toBe(9);
});

test("with no GM the cure waits, says so, and the target's owner applies it", async ({ table }) => {
  const gm = await seed(table);
  const [alice, bob] = [await join(table, "alice"), await join(table, "bob")];
  await gm.evaluate(() => api.adjustHp(who("Brannoc"), { damage: 15 }));
  await table.leave(gm);
  await table.rigDice(alice, 2);
  await alice.evaluate(() => api.cast(who("Pip"), "cure-light-wounds", { targets: [who("Brannoc")] }).then(() => {}));
  await expect(lastCard(alice)).toContainText("No GM is online");
  await lastCard(bob).getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => hurt(alice, "Brannoc")).toBe(9);
  await join(table, "gm");
  expect(await hurt(alice, "Brannoc")).toBe(9);
});

test("a player sees nothing of a monster's save, and the GM can halve a row", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await table.rigDice(alice, 4, 4, 4, 4);
  await alice.evaluate(() =>
    api.cast(who("Pip"), "burning-hands", { targets: [figure("Wight"), figure("Ogre")] }).then(() => {}),
  );
  await lastCard(gm)
    .getByRole("button", { name: /Halve for Ogre/ })
    .click();
  await expect(lastCard(gm).locator("[aria-pressed=true]")).toHaveCount(1);
  await table.rigDice(gm, 1, 1);
  await lastCard(gm).getByRole("button", { name: "Apply" }).click();
  await expect(lastCard(gm)).toContainText("Reflex 3 ✗");
  await expect(lastCard(alice).locator("[data-row] .tp-tag")).toHaveText(["Applied", "Applied"]);
  expect([await hurt(gm, "Wight"), await hurt(gm, "Ogre")]).toEqual([16, 8]);
});

test("a spell dragged to the hotbar casts from there", async ({ table }) => {
  await seed(table);
  const alice = await join(table, "alice");
  const sheet = await openSheet(alice, "Pip");
  await alice.evaluate(() => who("Pip").sheet.setPosition({ top: 0, height: 600 }) && undefined);
  await sheet.locator('[data-slug="shield"]').dragTo(alice.locator('[data-slot="1"]'));
  await alice.getByRole("button", { name: "Shield", exact: true }).click();
  await expect.poll(() => cups(alice)).toEqual([7, 0, 1]);
});

test("the token bars show hit points and Free tokens, and go through the rules", async ({ table }) => {
  const gm = await seed(table);
  const bars = await gm.evaluate(async () => {
    const pip = who("Pip");
    await api.cast(pip, "shield");
    await api.adjustHp(pip, { temp: 3 });
    await pip.modifyTokenAttribute("hp", -5, true, true);
    const hit = pip.system.hp.max - pip.system.hp.value;
    await pip.update({ "system.hp.value": 4 });
    await pip.modifyTokenAttribute("magic", 5, false, true);
    return { hit, hp: figure("Pip").getBarAttribute("bar1"), magic: figure("Pip").getBarAttribute("bar2") };
  });
  expect(bars).toMatchObject({ hit: 2, hp: { value: 4, editable: true }, magic: { value: 5, max: 8 } });
});
