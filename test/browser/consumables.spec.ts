import { expect, test } from "./fixtures.ts";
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
