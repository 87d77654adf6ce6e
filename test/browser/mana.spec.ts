import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { join, lastCard, seed } from "./sample.ts";

const CLERIC = {
  name: "Odo <b>the</b> Devout",
  levels: { cleric: 1 },
  abilities: { wis: 18, cha: 12 },
  items: ["fire-domain", "sun-domain"],
};

/** Builds a Mana character that Alice owns, which every page then knows as `hero()`. */
async function build(table, recipe, theme) {
  const gm = await table.join("gm", { theme });
  await gm.evaluate(async (given) => {
    const actor = await game.system.api.build({ rules: "mana", ...given });
    await actor.update({ ownership: { default: 3 } });
  }, recipe);
  return know(gm);
}

async function know(page) {
  await page.evaluate(
    () => void Object.assign(globalThis, { hero: () => game.actors.contents[0], api: game.system.api }),
  );
  return page;
}

async function openSheet(page) {
  await page.evaluate(() =>
    hero()
      .sheet.render({ force: true })
      .then(() => {}),
  );
  return page.locator(".tp-actor");
}

const mana = (page) => page.evaluate(() => hero().system.magic.value);
const code = (page, call, ...args) =>
  page.evaluate(async ([name, rest]) => (await api[name](hero(), ...rest)).code ?? "ok", [call, args]);

async function review(page, selector, name) {
  await page.locator(selector).screenshot({ path: test.info().outputPath(`${name}.png`) });
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("a cleric's day: prepare, cast, convert, run dry, be refused, rest, prepare again", async ({ table }) => {
  const gm = await build(table, CLERIC);
  const alice = await know(await table.join("alice"));
  const sheet = await openSheet(alice);
  const dialog = alice.locator(".tp-mana-window");
  const row = (slug) => sheet.locator(`[data-slug="${slug}"]`);
  const cast = async (slug) => {
    await row(slug).locator("[data-action=use]").click();
    await table.quiet();
  };
  const choose = async (slot, slug) => {
    await dialog.getByLabel(slot).selectOption(slug);
    await table.quiet();
  };
  expect(await alice.evaluate(() => hero().system.mana)).toEqual({ cleric: { value: 9, max: 9 } });

  await sheet.getByRole("button", { name: "Prepare spells" }).click();
  await choose("Level 0, slot 1", "guidance");
  await choose("Level 1, slot 1: Any", "shield-of-faith");
  await choose("Level 1, slot 1: Domain", "burning-hands");
  await dialog.getByRole("button", { name: "Prepare", exact: true }).click();
  await expect(row("shield-of-faith")).toContainText("4 casts");

  await cast("shield-of-faith");
  await cast("shield-of-faith");
  expect([await code(alice, "cast", "bless"), await mana(alice)]).toEqual(["not-prepared", 5]);
  await alice.evaluate(() => api.adjustHp(hero(), { damage: 2 }).then(() => {}));
  await cast("cure-light-wounds");
  expect(await alice.evaluate(() => hero().system.hp.value)).toBe(8);
  await cast("burning-hands");
  await cast("guidance");
  await expect(row("shield-of-faith")).toContainText("Costs 2 mana, you have 0.");
  expect(await code(alice, "cast", "cure-minor-wounds")).toBe("too-little-mana");

  // An open slot can still be filled, and refills nothing.
  expect(await code(alice, "prepare", { spells: ["bless"] })).toBe("list-settled");
  await sheet.getByRole("button", { name: "Prepare spells" }).click();
  await expect(dialog.getByLabel("Level 1, slot 1: Any")).toBeDisabled();
  await choose("Level 1, slot 2", "bless");
  await dialog.getByRole("button", { name: "Prepare", exact: true }).click();
  await expect(row("bless")).toContainText("you have 0");

  expect(await code(gm, "rest")).toBe("ok");
  await expect(row("bless")).toContainText("4 casts");
  await sheet.getByRole("button", { name: "Prepare spells" }).click();
  await expect(dialog.getByLabel("Level 1, slot 1: Any")).toHaveValue("shield-of-faith");
  await choose("Level 1, slot 1: Any", "divine-favor");
  await dialog.getByRole("button", { name: "Prepare", exact: true }).click();
  await cast("divine-favor");
  await expect(row("shield-of-faith")).toHaveCount(0);

  // A list is taken back only once nothing cast from it stands.
  const undo = (back) => alice.evaluate(async (at) => (await api.undo(game.messages.contents.at(at))).code, back);
  await expect(alice.locator(".tp-card").nth(-2)).toContainText("Divine Favor");
  expect([await undo(-2), await undo(-1), await undo(-2)]).toEqual(["list-used", undefined, undefined]);
  await expect(row("divine-favor")).toHaveCount(0);
  await cast("shield-of-faith");
  expect([await code(alice, "prepare"), await code(gm, "rest"), await mana(alice)]).toEqual(["ok", "rest-too-soon", 7]);
});

test("the GM sets, withholds and refills, and switching rules loses nothing", async ({ table }) => {
  const gm = await build(table, { levels: { sorcerer: 4 }, abilities: { cha: 11 }, items: ["shield"] });
  const alice = await know(await table.join("alice"));
  const sheet = await openSheet(gm);
  await sheet.getByLabel("Set Sorcerer mana").fill("11");
  await gm.keyboard.press("Tab");
  await expect.poll(() => mana(gm)).toBe(11);
  await gm.evaluate(() =>
    hero()
      .modifyTokenAttribute("magic", -3, true)
      .then(() => {}),
  );
  expect([await code(alice, "setMana", 30), await code(alice, "refillMana")]).toEqual(["gm-only", "gm-only"]);

  const play = (rules) =>
    gm.evaluate(
      (set) =>
        hero()
          .update({ "system.rules": set })
          .then(() => {}),
      rules,
    );
  await play("tokens");
  expect([await code(gm, "cast", "shield"), await mana(gm)]).toEqual(["ok", 7]);
  await play("mana");
  expect(await mana(gm)).toBe(8);

  await sheet.getByRole("button", { name: "Withhold refill" }).click();
  await table.quiet();
  expect([await code(gm, "rest"), await mana(gm)]).toEqual(["ok", 8]);
  await sheet.getByRole("button", { name: "Refill", exact: true }).click();
  await expect.poll(() => mana(gm)).toBe(6 + 6 * 2 + 3 * 4);
});

for (const theme of ["dark", "light"]) {
  test(`a specialist prepares metamagic, in ${theme}`, async ({ table }) => {
    const spells = ["fireball", "magic-missile", "shield", "sleep", "light", "web"];
    const items = [...spells, "maximize-spell", "silent-spell", "sun-domain"];
    const gm = await build(table, { levels: { wizard: 11, cleric: 1 }, abilities: { int: 16, wis: 12 }, items }, theme);
    const sheet = await openSheet(gm);
    const dialog = gm.locator(".tp-mana-window");
    await sheet.getByRole("button", { name: "Prepare spells" }).first().click();
    for (const step of [
      () => dialog.getByLabel("Specialty").selectOption("evocation"),
      () => dialog.getByLabel("Illusion", { exact: true }).check(),
      () => dialog.getByLabel("Enchantment", { exact: true }).check(),
      () => expect(dialog).toContainText("Sleep is of a barred school"),
      () => review(gm, ".tp-mana-window", "prepare"),
      () => dialog.locator("select:has(option[value=sleep][selected])").selectOption(""),
      () => dialog.getByLabel("Level 6, slot 1: School").selectOption("fireball"),
      () => dialog.locator('[data-slot="6-school-0"]').getByLabel("Maximize").check(),
      () => review(gm, ".tp-mana-window", "prepare-metamagic"),
      () => dialog.getByRole("button", { name: "Prepare", exact: true }).click(),
    ]) {
      await step();
      await table.quiet();
    }
    const full = await mana(gm);
    await code(gm, "cast", "fireball", { metamagic: ["maximize-spell"] });
    await code(gm, "cast", "fireball");
    expect(await mana(gm)).toBe(full - 64 - 8);
    await sheet.locator('[data-total="mana:wizard"]').hover();
    await expect(sheet.getByRole("tooltip")).toContainText("Level 6: 2 × 64");
    await review(gm, ".tp-actor", "sheet");

    await table.rigDice(gm, 15, 3, 4);
    expect(await code(gm, "turnUndead")).toBe("ok");
    await gm.evaluate(() =>
      hero()
        .sheet.close()
        .then(() => {}),
    );
    await expect(gm.locator(".tp-card").last()).toContainText(/8\s*Hit Dice turned in all/);
    await gm
      .locator(".tp-card")
      .last()
      .screenshot({ path: test.info().outputPath("turning.png") });
  });

  test(`a pasted table gives a class its mana, in ${theme}`, async ({ table }) => {
    const gm = await table.join("gm", { theme });
    await gm.evaluate(async () => {
      const item = await Item.create({ name: "Warden", type: "class" });
      await item.sheet.render({ force: true });
    });
    const [sheet, dialog] = [gm.locator(".tp-item"), gm.locator(".tp-mana-window")];
    await sheet.locator('[data-page="casting"]').click();
    await sheet.getByRole("button", { name: "Type or paste a table" }).click();
    const save = dialog.getByRole("button", { name: "Use this table" });
    await dialog.getByRole("textbox").fill("Level,0,1st\n1,3,1+1\n2,4,<i>2</i>");
    await expect(dialog.getByRole("status")).toContainText('Row 3 ("2,4,<i>2</i>")');
    await expect(save).toBeDisabled();
    await dialog.getByRole("textbox").fill("The Warden\nLevel\tBAB\t0\t1st\n1st\t+0\t3\t1+1\n2nd\t+1\t4\t2+1");
    await expect(dialog.locator("dd")).toHaveText(["7", "10"]);
    await review(gm, ".tp-mana-window", "table");
    await save.click();
    await expect(sheet.locator(".tp-mana-chart dd")).toHaveText(["7", "10"]);
    await review(gm, ".tp-item", "class");
  });
}

test("a turning on the map destroys the nearest undead, and players see only the roll", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await gm.evaluate(async () => {
    const cleric = await api.build({ name: "Odo", rules: "mana", levels: { cleric: 2 } });
    const { x, y, parent } = figure("Skeleton");
    await parent.createEmbeddedDocuments("Token", [{ name: "Odo", actorId: cleric.id, actorLink: true, x, y }]);
  });
  await table.rigDice(gm, 10, 1, 1);
  await gm.evaluate(async () => (await api.apply((await api.turnUndead(who("Odo"))).message)).ok);
  await table.quiet();
  expect(await gm.evaluate(() => who("Skeleton").statuses.has("dead"))).toBe(true);
  await expect(lastCard(alice)).toContainText("Hit Dice turned in all");
  await expect(lastCard(alice)).not.toContainText("Skeleton");
  await lastCard(gm).screenshot({ path: test.info().outputPath("turning.png") });
});
