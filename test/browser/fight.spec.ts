import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, openSheet, seed, startCombat, target } from "./sample.ts";

const swing = (sheet, slug) => sheet.locator(`[data-slug="${slug}"] .tp-main[data-action="attack"]`).click();

test("a fighter, a rogue and a sorcerer fight the undead for three rounds", async ({ table }) => {
  test.slow();
  const gm = await seed(table);
  const [alice, bob] = [await join(table, "alice"), await join(table, "bob")];
  const apply = async (page, ...faces) => {
    await table.quiet();
    await table.rigDice(page, faces);
    const card = page.locator(".tp-card").nth((await page.locator(".tp-card").count()) - 1);
    await card.getByRole("button", { name: "Apply" }).click();
    // The button's code loads on demand, so the table can be quiet before it has begun.
    await expect(card.getByRole("button", { name: "Apply" })).toHaveCount(0);
    await table.quiet();
  };
  const nextRound = () => gm.getByRole("button", { name: "Next round" }).click();
  const monster = async (name, weapon, victim, faces) => {
    await table.rigDice(gm, faces);
    await gm.evaluate(
      ([a, w, v]) => api.attack(who(a), w, { targets: [figure(v)] }).then(() => {}),
      [name, weapon, victim],
    );
  };
  await startCombat(gm, "Brannoc", "Wren", "Pip", "Ghoul");

  // Round 1. Brannoc (+4 base, +3 Strength) cuts at the flat-footed skeleton, whose DR 5/bludgeoning takes 5 of 8 + 3.
  const brannoc = await openSheet(bob, "Brannoc");
  await target(bob, "Skeleton");
  await table.rigDice(bob, 7, 8);
  await swing(brannoc, "longsword");
  await expect(lastCard(bob)).toContainText("Hit");
  await apply(gm);
  expect(await hurt(gm, "Skeleton")).toBe(6);
  await expect(lastCard(bob)).not.toContainText("Damage reduction");

  // Wren's arrow does no sneak attack on the undead, and leaves her quiver.
  await bob.evaluate(() =>
    who("Brannoc")
      .sheet.close()
      .then(() => {}),
  );
  const wren = await openSheet(bob, "Wren");
  await target(bob, "Ghoul");
  await table.rigDice(bob, 15, 4, 6, 6);
  await swing(wren, "shortbow");
  await apply(gm);
  const arrows = () =>
    bob.evaluate(() => who("Wren").items.find(({ system }) => system.slug === "arrows").system.quantity);
  expect([await hurt(gm, "Ghoul"), await arrows()]).toEqual([4, 19]);

  // Round 2. The ghoul bites Brannoc for 3 + 1, and Bob fails the saves.
  await nextRound();
  await monster("Ghoul", "bite", "Brannoc", [19, 3]);
  await expect(lastCard(bob).locator(".tp-card-roll")).toHaveCount(0);
  await apply(bob, 1, 1);
  expect(await hurt(alice, "Brannoc")).toBe(4);
  expect(await bob.evaluate(() => api.attack(who("Brannoc"), "longsword"))).toMatchObject({ code: "cannot-act" });

  const pip = await openSheet(alice, "Pip");
  await target(alice, "Ghoul");
  await table.rigDice(alice, 4, 3);
  await pip.locator('[data-slug="magic-missile"] [data-action="use"]').click();
  await apply(gm);
  expect(await gm.evaluate(() => [who("Ghoul").system.hp.value, who("Ghoul").statuses.has("dead")])).toEqual([0, true]);

  // Round 3. Pip recovers last round's token, and Wren's miss is taken back, arrow and all.
  await nextRound();
  await table.quiet();
  await pip.getByRole("button", { name: /Recover/ }).click();
  await expect.poll(() => cups(bob)).toEqual([8, 0, 0]);
  await target(bob, "Wight");
  await table.rigDice(bob, 2);
  await swing(wren, "shortbow");
  await expect(lastCard(alice)).toContainText("Miss");
  await lastCard(bob).getByRole("button", { name: "Undo" }).click();
  await expect.poll(arrows).toBe(19);
});

test("a situational bonus counts for one roll, and a private roll shows a player nothing", async ({ table }) => {
  const gm = await seed(table);
  const bob = await join(table, "bob");
  await table.rigDice(bob, 10, 10, 10);
  const totals = await bob.evaluate(async () => {
    const rolled = [];
    for (const bonus of [2, 2, 0]) rolled.push((await api.roll(who("Wren"), "hide", { bonus })).message.rolls[0].total);
    return rolled;
  });
  expect(totals).toEqual([15, 15, 13]);

  await gm.getByLabel("Who sees rolls").selectOption({ label: "To the GM" });
  await table.rigDice(gm, 12);
  await gm.evaluate(() => api.roll(who("Wight"), "will").then(() => {}));
  await expect(lastCard(gm)).toContainText("17");
  await table.quiet();
  await expect(bob.locator(".tp-card")).toHaveCount(3);
});

test("initiative for one of two unlinked figures gives one result, with its modifier", async ({ table }) => {
  const gm = await seed(table);
  await table.rigDice(gm, 10);
  await gm
    .getByRole("button", { name: /Roll initiative for .*Skeleton/ })
    .first()
    .click();
  const rolled = () => gm.evaluate(() => game.combat.combatants.contents.flatMap(({ initiative }) => initiative ?? []));
  await expect.poll(rolled).toEqual([15]);
});

test("an action whose card can't be posted costs nothing, and a failed row can be applied again", async ({ table }) => {
  const gm = await seed(table);
  table.traffic.failNextWrite("ChatMessage");
  expect(await gm.evaluate(() => api.cast(who("Pip"), "shield"))).toMatchObject({ code: "write-failed" });
  expect(await cups(gm)).toEqual([8, 0, 0]);

  await table.rigDice(gm, 1, 1);
  await gm.evaluate(() =>
    api.cast(who("Pip"), "magic-missile", { targets: [who("Wren"), who("Brannoc")] }).then(() => {}),
  );
  table.traffic.failNextWrite("Actor");
  const apply = () => gm.evaluate(() => api.apply(game.messages.contents.at(-1)).then(({ code }) => code));
  expect([await apply(), await apply(), await apply()]).toEqual(["write-failed", undefined, "already-applied"]);
  expect([await hurt(gm, "Wren"), await hurt(gm, "Brannoc")]).toEqual([2, 2]);
});

test("a name with markup and inline dice stays text on a card and in a warning", async ({ table }) => {
  const gm = await seed(table);
  const name = `<img src=x onerror="throw 1"> [[1d6]] 'q'`;
  await gm.evaluate(async (text) => {
    await who("Pip").items.getName("Magic Missile").update({ name: text });
    await figure("Wight").update({ name: `Wight ${text}` });
    await api.cast(who("Pip"), "magic-missile", { targets: [figure("Wight")] });
    await api.hotbar({ actor: who("Pip").uuid, slug: text });
  }, name);
  await expect(lastCard(gm).locator(".tp-card-name")).toHaveText(name);
  await expect(lastCard(gm).locator(".tp-card-who")).toHaveText(`Wight ${name}`);
  await expect(gm.locator("#notifications")).toContainText(name);
});
