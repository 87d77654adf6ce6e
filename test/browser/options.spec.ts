import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, openSheet, seed, startCombat, target } from "./sample.ts";

/** Gives a figure's actor entries from the compendia. */
const give = (gm, name, pack, ...slugs) =>
  gm.evaluate(
    async ([actor, from, wanted]) => {
      const compendium = game.packs.get(`token-pool.${from}`);
      const index = await compendium.getIndex({ fields: ["system.slug"] });
      const ids = index.filter(({ system }) => wanted.includes(system.slug)).map(({ _id }) => _id);
      const items = await Promise.all(ids.map(async (id) => (await compendium.getDocument(id)).toObject()));
      await who(actor).createEmbeddedDocuments("Item", items);
    },
    [name, pack, slugs],
  );

/** A sorcerer 10 called Mote. */
const mote = (gm, ...items) =>
  gm.evaluate(async (list) => {
    await api.build({ name: "Mote", levels: { sorcerer: 10 }, abilities: { cha: 18 }, items: list });
  }, items);

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("a fighter feints, drops a foe, cleaves from the card, and runs out of opportunities", async ({ table }) => {
  const gm = await seed(table);
  await give(gm, "Brannoc", "feats", "cleave", "combat-reflexes");
  await gm.evaluate(() => api.adjustHp(who("Ghoul"), { value: 1 }).then(() => {}));
  await startCombat(gm, "Brannoc");
  const sheet = await openSheet(gm, "Brannoc");
  await target(gm, "Ghoul");
  await table.rigDice(gm, 20, 1, 15, 1, 1);
  await sheet.locator('[data-action="feint"]').click();
  await expect(lastCard(gm)).toContainText("Ghoul falls for it");
  await sheet.locator(".tp-attack .tp-main").first().click();
  await expect(lastCard(gm).getByRole("button", { name: "Cleave" })).toHaveCount(0);
  await press(lastCard(gm), "Apply");

  await press(lastCard(gm), "Cleave");
  await expect(gm.locator("#notifications")).toContainText("First target one other creature");
  await target(gm, "Wight");
  await press(lastCard(gm), "Cleave");
  await expect(lastCard(gm)).toContainText(/Cleave[^]*Wight/);
  await expect(gm.getByRole("button", { name: "Cleave", exact: true })).toHaveCount(0);

  const most = await gm.evaluate(() => 1 + who("Brannoc").system.abilities.dex.mod);
  for (let i = 0; i < most; i++) await table.countWrites(() => sheet.locator('[data-mode="opportunity"]').click());
  await expect(lastCard(gm)).toContainText("Attack of opportunity");
  await sheet.locator('[data-mode="opportunity"]').click();
  await expect(gm.locator("dialog")).toContainText("no attack of opportunity left");
});

const study = (gm) =>
  gm.evaluate(() =>
    who("Pip")
      .update({ "system.skills.spellcraft.points.sorcerer": 7 })
      .then(() => {}),
  );

test("a player counters a spell from the sheet, and Undo lets it stand again", async ({ table }) => {
  const gm = await seed(table);
  await study(gm);
  await mote(gm, "magic-missile");
  const alice = await join(table, "alice");
  await gm.evaluate(async () => {
    const here = await who("Mote").getTokenDocument({ x: 0, y: 0 });
    await canvas.scene.createEmbeddedDocuments("Token", [here]);
    await api.cast(who("Mote"), "magic-missile", { targets: [who("Pip")] });
  });
  const first = gm.locator(".tp-card").first();
  const sheet = await openSheet(alice, "Pip");
  await press(sheet, "Tactics");
  await press(sheet, "Counterspell");
  await expect(sheet.getByRole("button", { name: "Counterspell" })).toHaveAttribute("aria-pressed", "true");
  await target(alice, "Mote");
  await table.rigDice(alice, 20);
  await sheet.locator('[data-slug="magic-missile"] .tp-main').click();
  await expect(lastCard(gm)).toContainText("Counterspell");
  await press(lastCard(gm), "Apply");
  await expect(first).toContainText("Countered");
  await expect(first.getByRole("button", { name: "Apply" })).toHaveCount(0);
  await expect(sheet.getByRole("button", { name: "Counterspell" })).toHaveAttribute("aria-pressed", "false");
  expect(await cups(alice)).toEqual([7, 1, 0]);

  await press(lastCard(alice), "Undo");
  await press(first, "Apply");
  await expect.poll(() => hurt(gm, "Pip")).toBeGreaterThan(0);
});

test("a countered buff leaves its target, and comes back when the counterspell is undone", async ({ table }) => {
  const gm = await seed(table);
  await study(gm);
  await mote(gm, "bulls-strength");
  const bob = await join(table, "bob");
  const gainAfter = async (step) => {
    await gm.evaluate(step);
    await table.quiet();
    return bob.evaluate(() => who("Brannoc").system.abilities.str.total - 16);
  };
  expect(
    await gainAfter(() => api.cast(who("Mote"), "bulls-strength", { targets: [who("Brannoc")] }).then(() => {})),
  ).toBe(4);
  await table.rigDice(gm, 20);
  const counter = async () => {
    const { message } = await api.cast(who("Pip"), "bulls-strength", { targets: [who("Mote")], counter: true });
    await api.apply(message);
  };
  expect(await gainAfter(counter)).toBe(0);
  expect(await gainAfter(() => api.undo(game.messages.contents.at(-1)).then(() => {}))).toBe(4);
  expect(await cups(bob, "Mote")).toEqual([13, 0, 2]);
});

test("a fire shield answers on the attacker's card, and sequels are buttons that ask their number", async ({
  table,
}) => {
  const gm = await seed(table);
  await mote(gm, "fire-shield", "geas-lesser", "spell-immunity", "shadow-evocation");
  await gm.evaluate(async () => {
    await api.cast(who("Mote"), "fire-shield");
    standIn.rigDice([18, 1, 2]);
    await api.attack(who("Wight"), "slam", { targets: [who("Mote")] });
  });
  await expect(lastCard(gm).locator("[data-row]").last()).toContainText(/Wight[^]*Fire Shield[^]*12/);
  await table.countWrites(() => press(lastCard(gm), "Apply"));
  expect([await hurt(gm, "Wight"), await gm.evaluate(() => who("Wight").system.hp.temp)]).toEqual([12, 5]);

  await gm.evaluate(async () => {
    standIn.rigDice([7, 1]);
    await api.apply((await api.cast(who("Mote"), "geas-lesser", { targets: [who("Wren")] })).message);
  });
  const before = await gm.evaluate(() => who("Wren").system.abilities.dex.total);
  const sheet = await openSheet(gm, "Mote");
  await sheet.getByRole("button", { name: /^Kept from obeying/ }).click();
  await gm.locator("dialog").getByLabel("Days in a row").fill("2");
  await press(gm.locator("dialog"), "Use");
  await expect(lastCard(gm)).toContainText("Days in a row: 2");
  await press(lastCard(gm), "Apply");
  await expect.poll(() => gm.evaluate(() => who("Wren").system.abilities.dex.total)).toBe(before - 4);

  await sheet.locator('[data-slug="spell-immunity"] .tp-main').click();
  await gm.locator("dialog").getByLabel("Spell 2").selectOption({ label: "Fireball" });
  expect((await new AxeBuilder({ page: gm }).include("dialog").include(".tp-card").analyze()).violations).toEqual([]);
  await press(gm.locator("dialog"), "Cast");
  await expect(lastCard(gm)).toContainText(/Spell Immunity[^]*fireball/);

  await gm.evaluate(async () => {
    for (const slug of ["fire-shield", "geas-lesser"]) await api.dismiss(who("Mote"), slug);
    await api.recover(who("Mote"));
  });
  // The wight has drained a caster level.
  await sheet.locator('[data-slug="shadow-evocation"] .tp-main').click();
  await gm.locator("dialog").getByLabel("Copies").selectOption({ label: "Lightning Bolt" });
  await press(gm.locator("dialog"), "Cast");
  await expect(lastCard(gm)).toContainText(/Shadow Evocation: Lightning Bolt[^]*9d6[^]*Will DC 19[^]*Reflex DC 19/);
});

test("an Undo that can't turn the clock back changes nothing, and can be tried again", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    await api.cast(who("Pip"), "magic-missile");
    await api.rest([who("Pip")]);
  });
  const state = async () => [await cups(gm), await gm.evaluate(() => game.time.worldTime)];
  await table.quiet();
  table.traffic.failNextWrite("Setting");
  await table.countWrites(() => press(lastCard(gm), "Undo"));
  await expect(gm.locator("#notifications")).toContainText("clock could not be saved");
  expect(await state()).toEqual([[8, 0, 0], 8 * 3600]);
  await table.countWrites(() => press(lastCard(gm), "Undo"));
  expect(await state()).toEqual([[7, 1, 0], 0]);
});

test("an old copy of a feat takes the compendium's rules in one click, which can be undone", async ({ table }) => {
  const gm = await seed(table);
  await give(gm, "Brannoc", "feats", "quick-draw");
  await gm.evaluate(async () => {
    globalThis.feat = who("Brannoc").items.getName("Quick Draw");
    await feat.update({ system: { modifiers: [], bonus: true } });
    await feat.sheet.render({ force: true });
  });
  const state = () => gm.evaluate(() => [feat.system.modifiers.length, feat.system.bonus]);
  await press(gm.locator(".tp-item"), "Use the compendium's");
  await expect.poll(state).toEqual([1, true]);
  await expect(gm.locator(".tp-item")).not.toContainText("This copy differs");
  await gm.locator('[data-action="undoEdit"]').click();
  await expect.poll(state).toEqual([0, true]);
});

test("a fresh copy does not differ from the compendium's, however the server spells its apostrophes", async ({
  table,
}) => {
  const gm = await seed(table);
  await gm.evaluate(() =>
    who("Pip")
      .items.getName("Magic Missile")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await expect(gm.locator(".tp-item")).toContainText("'");
  await expect(gm.locator(".tp-item")).not.toContainText("This copy differs");
});

test("a countered spell gives back what it ended, for good; an undone strike can be made only once more", async ({
  table,
}) => {
  const gm = await seed(table);
  await mote(gm, "haste", "flaming-sphere");
  const slowed = () => gm.evaluate(() => who("Mote").effects.map(({ name }) => name));
  await gm.evaluate(async () => {
    const rival = await api.build({ name: "Rival", levels: { sorcerer: 6 }, abilities: { cha: 18 }, items: ["slow"] });
    await rival.update({ "system.skills.spellcraft.points.sorcerer": 1 });
    standIn.rigDice([1, 20]);
    await api.apply((await api.cast(rival, "slow", { targets: [who("Mote")] })).message);
    await api.cast(who("Mote"), "haste");
    await api.apply((await api.cast(rival, "slow", { targets: [who("Mote")], counter: true })).message);
  });
  await expect.poll(slowed).toEqual(["Slow"]);

  await give(gm, "Pip", "spells", "flaming-sphere");
  await gm.evaluate(() => api.cast(who("Pip"), "flaming-sphere").then(() => {}));
  await startCombat(gm, "Pip");
  const codes = await gm.evaluate(async () => {
    const strike = () => api.again(who("Pip"), "flaming-sphere", { targets: [figure("Wight")] });
    await api.undo((await strike()).message);
    return [(await strike()).code, (await strike()).code];
  });
  expect(codes).toEqual([undefined, "again-this-round"]);
});
