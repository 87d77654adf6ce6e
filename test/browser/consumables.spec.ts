import { expect, test } from "./fixtures.ts";
import { hurt, join, openSheet, seed, target } from "./sample.ts";
import { build, enter, inspect, press, sorcerer } from "./windows.ts";

const stock = (page, name) =>
  page.evaluate(
    (actor) =>
      who(actor)
        .items.filter(({ type }) => type === "consumable")
        .map((item) => ({ name: item.name, ...item.toObject().system })),
    name,
  );

test("a wand made from a spell's sheet costs charges, not tokens, and Undo gives one back", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip"));
  const alice = await enter(table, "alice");
  await alice.evaluate(async () => {
    const pack = game.packs.get("token-pool.spells");
    await (
      await pack.getDocument(pack.index.find(({ name }) => name === "Fireball")._id)
    ).sheet.render({ force: true });
  });
  await press(alice, "Make an item…");
  const dialog = alice.locator(".tp-dialog");
  await expect(dialog).toContainText("can't be a potion");
  await dialog.getByLabel("Wand, 11,250 gp").check();
  await dialog.getByLabel("Caster level", { exact: true }).fill(" 6");
  await inspect(alice, ".tp-dialog", "make");
  await press(dialog, "Make");
  await expect
    .poll(() => stock(alice, "Pip"))
    .toMatchObject([{ name: "Wand of Fireball", casterLevel: 6, price: 13_500, charges: 50 }]);

  const used = await alice.evaluate(async () => {
    const { message } = await api.use(who("Pip"), "wand-of-fireball");
    return { formula: message.rolls[0].formula, dc: message.system.card.strikes[0].save.dc, cups: cups("Pip") };
  });
  expect(used).toEqual({ formula: "6d6", dc: 14, cups: [8, 0, 0] });
  expect(await stock(alice, "Pip")).toMatchObject([{ charges: 49 }]);
  await press(alice.locator(".tp-card").last(), "Undo");
  await expect.poll(() => stock(alice, "Pip")).toMatchObject([{ charges: 50 }]);
});

test("potions pile up, heal whoever drinks them, and run out", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, { name: "Bran", levels: { fighter: 4 } });
  await gm.evaluate(() => api.macro("spells"));
  await gm.locator(".tp-browser").getByRole("searchbox").fill("cure light");
  await press(gm, "Make a potion, scroll or wand of Cure Light Wounds");
  await gm.locator(".tp-dialog").getByRole("combobox").selectOption({ label: "Bran" });
  await press(gm.locator(".tp-dialog"), "Make");
  await table.quiet();
  await table.rigDice(gm, 5, 2);
  const played = await gm.evaluate(async () => {
    const bran = who("Bran");
    await api.makeConsumable(bran, "cure-light-wounds", { kind: "potion" });
    await api.adjustHp(bran, { damage: 20 });
    const codes = [];
    for (let i = 0; i < 3; i++) codes.push((await api.use(bran, "potion-of-cure-light-wounds")).code ?? "ok");
    await api.makeConsumable(null, "fireball");
    return { codes, hurt: bran.system.hp.max - bran.system.hp.value, world: game.items.map(({ name }) => name) };
  });
  expect(played).toEqual({ codes: ["ok", "ok", "used-up"], hurt: 20 - 6 - 3, world: ["Scroll of Fireball"] });
  expect(await stock(gm, "Bran")).toMatchObject([{ quantity: 0, price: 50 }]);
});

test("a potion is drunk by its owner, though a foe is targeted", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    await api.makeConsumable(who("Brannoc"), "cure-light-wounds", { kind: "potion" });
    await api.adjustHp(who("Brannoc"), { damage: 20 });
  });
  const bob = await join(table, "bob");
  const sheet = await openSheet(bob, "Brannoc");
  await target(bob, "Wight");
  await table.rigDice(bob, 5);
  await sheet.locator('[data-slug="potion-of-cure-light-wounds"] .tp-main').click();
  await press(bob.locator(".tp-dialog"), "Use");
  await expect.poll(() => hurt(gm, "Brannoc")).toBe(20 - 6);
});

test("a feat's row leads to crafting, which takes gold and XP, and Undo gives back exactly that", async ({ table }) => {
  const gm = await enter(table, "gm");
  const feats = ["craft-wand", "brew-potion", "craft-magic-arms-and-armor", "craft-wondrous-item"];
  const items = [...feats, "fireball", "guidance", "resistance", { slug: "dagger", masterwork: true }];
  await build(gm, { ...sorcerer("Pip", items), levels: { sorcerer: 6 } });
  // An entry that the GM keeps hidden has no say in what a player pays.
  const hidden = { slug: "cloak-of-resistance-1", price: 9000, madeAs: "wondrous" };
  await gm.evaluate((system) => void Item.create({ name: "Cursed cloak", type: "gear", system }), hidden);
  const alice = await enter(table, "alice");
  await alice.evaluate(async () => {
    await who("Pip").update({ system: { money: { gp: 20_000 }, xp: 16_000 } });
    await who("Pip").sheet.render({ force: true });
  });
  const state = () =>
    alice.evaluate(() => {
      const { system, items: all } = who("Pip").toObject();
      const gear = all.filter((item) => "price" in item.system);
      return [
        system.money.gp,
        system.money.sp,
        system.xp,
        ...gear.map((item) => `${item.system.quantity} ${item.name} ${item.system.price}`),
      ];
    });
  const before = await state();
  await alice.locator('.tabs [data-tab="feats"]').click();
  await press(alice, "Craft Wand: Craft…");
  await inspect(alice, ".tp-craft", "wands");
  await press(alice, "Craft Fireball");
  await expect(alice.locator(".tp-card").last()).toContainText("6,750 gp · 540 XP · 14 days of work");
  expect(await state()).toEqual([13_250, 0, 15_460, "1 Dagger 2", "1 Wand of Fireball 13500"]);

  const codes = await alice.evaluate(async () => {
    const pip = who("Pip");
    const wand = game.messages.contents.at(-1);
    const shot = await api.use(pip, "wand-of-fireball");
    const refused = [await api.undo(wand), await api.craft(pip, "craft-wand", { spell: "fireball" })];
    await api.undo(shot.message);
    const made = [
      await api.craft(pip, "brew-potion", { spell: "guidance" }),
      await api.craft(pip, "brew-potion", { spell: "guidance", quantity: 2 }),
      await api.craft(pip, "craft-magic-arms-and-armor", { item: "dagger" }),
      await api.craft(pip, "craft-wondrous-item", { item: "cloak-of-resistance-1" }),
      await api.craft(pip, "craft-wondrous-item", { name: " Silversheen ", price: 250 }),
    ];
    globalThis.cards = [wand, ...made.map(({ message }) => message)];
    refused.push(await api.craft(pip, "forge-ring", { item: "ring-of-protection-1" }));
    return refused.map(({ code }) => code);
  });
  expect(codes).toEqual(["craft-used", "cannot-afford", "no-craft"]);
  expect((await state()).join(", ")).toBe(
    "11587, 5, 15327, 1 Dagger +1 2002, 1 Wand of Fireball 13500, 3 Potion of Guidance 25, 1 Cloak of Resistance +1 1000, 1 Silversheen 250",
  );
  await alice.evaluate(async () => {
    for (const card of cards.toReversed()) await api.undo(card);
  });
  expect(await state()).toEqual(before);
});
