import { expect, test } from "./fixtures.ts";
import { build, enter, inspect, press, sorcerer } from "./windows.ts";

async function openFor(page, name) {
  await page.evaluate(
    (actor) =>
      who(actor)
        .sheet.render({ force: true })
        .then(() => {}),
    name,
  );
  await press(page, "Learn spells");
  const root = page.locator(".tp-browser");
  await expect(root.getByRole("status")).toHaveText("605 spells");
  return {
    root,
    row: (slug) => root.locator(`[data-slug="${slug}"]`),
    find: (text) => root.getByRole("searchbox").fill(text),
  };
}

const spellsOf = (page, name) =>
  page.evaluate(
    (actor) =>
      who(actor)
        .items.filter(({ type }) => type === "spell")
        .map(({ system }) => system.slug),
    name,
  );

test("a player finds, learns and takes back a spell; only the GM goes past the limit", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip", ["blur", "web"]));
  const alice = await enter(table, "alice");
  const { root, row, find } = await openFor(alice, "Pip");
  expect(await alice.evaluate(() => game.packs.get("token-pool.spells").size), "whole documents loaded").toBe(0);

  await find("person HOLD");
  await expect(row("hold-person").locator(".tp-place")).toHaveText("2 Cleric");
  await root.getByRole("button", { name: "Learn Hold Person", exact: true }).dblclick();
  await expect(root).toContainText("Level 2: 3 of 3");
  expect(await spellsOf(alice, "Pip")).toEqual(["blur", "web", "hold-person"]);
  await press(root, "Undo learning Hold Person");
  await root.getByRole("button", { name: "Learn Hold Person", exact: true }).press("Enter");

  await find("bull’s");
  await expect(row("bulls-strength")).toContainText("Over the limit");
  await expect(row("bulls-strength").getByRole("button", { name: /^(Learn|Allow)/ })).toHaveCount(0);
  const codes = await alice.evaluate(async () => {
    const tries = [
      ["bulls-strength"],
      ["bulls-strength", { override: true }],
      ["fireball"],
      ["glibness"],
      ["web"],
      ["longsword"],
    ];
    return Promise.all(tries.map(async (args) => (await api.learn(who("Pip"), ...args)).code));
  });
  expect(codes).toEqual(["spell-over", "gm-only", "spell-early", "spell-off-list", "spell-known", "no-such-spell"]);

  const own = await openFor(gm, "Pip");
  await own.find("bulls");
  await press(own.root, "Allow Bull's Strength");
  await expect(root).toContainText("Level 2: 4 of 3, 1 over");
  await own.find("b");
  await inspect(gm, ".tp-browser", "browser");

  await find("");
  await root.getByLabel("Can learn now").check();
  await root.getByLabel("Level", { exact: true }).selectOption("0");
  await root.getByLabel("List", { exact: true }).selectOption("druid");
  await root.getByLabel("School", { exact: true }).selectOption("evocation");
  await expect(root.locator(".tp-open b")).toHaveText(["Flare", "Light"]);
});

test("under Mana each class has its own list, and the world's spells are listed as text", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, { name: "Ash", rules: "mana", levels: { wizard: 5, cleric: 1 }, abilities: { int: 16, wis: 12 } });
  const { root, row, find } = await openFor(gm, "Ash");
  await find("hold person");
  await expect(row("hold-person").locator(".tp-place")).toHaveText("3 Wizard");
  await press(root, "Learn Hold Person");
  await expect(row("hold-person")).toContainText("Known");
  await find("bless");
  await expect(row("bless")).toContainText("On the class list");

  await gm.evaluate(async () => {
    await Item.create({ type: "spell", name: "<img src=x> Zap", system: { levels: { wizard: 1 } } });
    await foundry.applications.instances.get(document.querySelector(".tp-browser").id).close();
    await api.macro("spells");
  });
  await find("zap");
  await expect(root.locator(".tp-open b")).toHaveText(["<img src=x> Zap"]);
  await find("");
  await root.locator(".tp-scroll").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(() => root.locator("li").count()).toBeGreaterThan(15);
});
