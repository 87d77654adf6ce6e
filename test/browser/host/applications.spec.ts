import { expect, expectErrors, populate, test } from "./tiny.ts";

const openSheet = (page) => page.evaluate(() => game.actors.getName("Hero").sheet.render(true).then(Boolean));
const withSheet = (template) => ({ files: { "sheet.hbs": template } });

for (const [mistake, template, message] of [
  ["two roots", "<p>A</p><p>B</p>", "must render a single HTML element"],
  ["an unloaded partial", '<p>{{> "systems/tiny/row.hbs"}}</p>', "could not be found"],
  ["an unknown helper", "<p>{{add 1 2}}</p>", 'Missing helper: "add"'],
]) {
  test(`a part with ${mistake} throws`, async ({ tiny }) => {
    const gm = await populate(await tiny(withSheet(template)));
    await expect(openSheet(gm)).rejects.toThrow(message);
  });
}

test("a change submits the whole form, buffed values and all", async ({ tiny }) => {
  const template = `<div><input name="name" value="{{document.name}}" aria-label="Name">
    <input type="number" name="system.hp.max" value="{{document.system.hp.max}}">
    <input type="number" name="system.luck" value="">
    <input name="flags.tiny.twice" value="a"><input name="flags.tiny.twice" value="b">
    <input type="checkbox" name="flags.tiny.box" value="yes"></div>`;
  const code = () =>
    Hooks.on("setup", () => {
      CONFIG.Actor.dataModels.hero.prototype.prepareDerivedData = function () {
        this.hp.max = this._source.hp.max + 4;
      };
    });
  const table = await tiny({ code, ...withSheet(template) });
  const gm = await populate(table);
  await openSheet(gm);
  await gm.getByLabel("Name").fill("Renamed");
  await gm.getByLabel("Name").blur();
  await expect(gm.locator(".window-title")).toContainText("Renamed");
  expect(table.exportWorld().actors[0]).toMatchObject({
    system: { hp: { max: 14 }, luck: null },
    flags: { tiny: { twice: ["a", "b"], box: null } },
  });
});

test("a sheet follows its actor, keeps focus, and is disabled for an observer", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  await gm.evaluate(() => game.actors.getName("Hero").update({ "ownership.default": 2 }).then(Boolean));
  const bob = await table.join("bob");
  await Promise.all([gm, bob].map(openSheet));
  await gm.getByLabel("Luck").fill("5");
  await gm.keyboard.press("Enter");
  await expect(bob.getByLabel("Luck")).toHaveValue("5");
  await expect(bob.getByLabel("Luck")).toBeDisabled();
  await expect(gm.getByLabel("Luck")).toBeFocused();
});

test("an unhandled action, a button with no type, and jQuery all fail", async ({ tiny }) => {
  const table = await tiny(withSheet('<div><button data-action="rol">Go</button></div>'));
  const gm = await populate(table);
  await openSheet(gm);
  await gm.getByRole("button", { name: "Go" }).click();
  await expectErrors(table, /has no action "rol"/, /has no type/);
  await expect(gm.evaluate(() => game.actors.getName("Hero").sheet.element.find("a"))).rejects.toThrow(
    "not a function",
  );
});

test("a dismissed dialog gives null, and a silent callback its action", async ({ tiny }) => {
  const gm = await (await tiny()).join();
  for (const [button, expected] of [
    ["Close window", null],
    ["Confirm", "ok"],
  ]) {
    const answer = gm.evaluate(() =>
      foundry.applications.api.DialogV2.prompt({ content: "Sure?", ok: { callback() {} } }),
    );
    await gm.getByRole("button", { name: button }).click();
    expect(await answer).toBe(expected);
  }
});

test("an async hotbarDrop hook does not stop the default macro", async ({ tiny }) => {
  const table = await tiny(
    withSheet('<ul>{{#each document.items}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ul>'),
  );
  const gm = await populate(table);
  await openSheet(gm);
  const drag = () => gm.getByText("Rope").dragTo(gm.locator('#hotbar [data-slot="1"]'));
  await gm.evaluate(() => Hooks.once("hotbarDrop", () => false));
  expect(await table.countWrites(drag)).toEqual({});
  await gm.evaluate(() => Hooks.once("hotbarDrop", async () => false));
  expect(await table.countWrites(drag)).toEqual({ Macro: 1, User: 1 });
});

test("a figure can be selected, hurt, moved and targeted", async ({ tiny }) => {
  const table = await tiny();
  await populate(table);
  const alice = await table.join("alice");
  const hero = alice.locator("#board").getByRole("button", { name: "Hero" });
  await hero.click();
  await alice.locator('#token-hud [name="bar1"]').fill("-3");
  await alice.keyboard.press("Enter");
  await expect(hero.locator(".bar1")).toHaveAttribute("data-value", "7");
  await hero.press("ArrowDown");
  await alice.getByRole("button", { name: "Left" }).click({ button: "right" });
  await table.quiet();
  const state = () => [canvas.tokens.controlled[0].document.y, [...game.user.targets].map(({ name }) => name)];
  expect(await alice.evaluate(state)).toEqual([100, ["Left"]]);
});

test("tabs keep their place, and the editor saves, across renders", async ({ tiny }) => {
  const template = `<div>{{> "templates/generic/tab-navigation.hbs"}}
    <section class="tab {{tabs.notes.cssClass}}" data-group="main" data-tab="notes">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled>{{{source.system.notes}}}</prose-mirror>
    </section></div>`;
  const gm = await populate(await tiny(withSheet(template)));
  await gm.evaluate(() => {
    const Sheet = game.actors.getName("Hero").sheet.constructor;
    const tabs = ["Stats", "Notes"].map((label) => ({ id: label.toLowerCase(), label }));
    Sheet.TABS = { main: { tabs, initial: "stats" } };
    Sheet.PARTS.body.templates = ["templates/generic/tab-navigation.hbs"];
  });
  await openSheet(gm);
  await expect(gm.locator("prose-mirror")).toBeHidden();
  await gm.getByText("Notes").click();
  await gm.getByRole("button", { name: "Edit" }).click();
  await gm.getByLabel("Text, as HTML").fill("<p>Brave</p><script>x()</script>");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(gm.locator(".editor-content")).toHaveText("Brave", { useInnerText: true });
});

test("a link in chat opens a journal page, and an entry of a world pack drops on a sheet", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Loot", type: "Item" });
    await Item.create({ name: "Gem", type: "thing" }, { pack: pack.collection });
    const pages = ["One", "Two"].map((name) => ({ name, text: { content: `<p>Page ${name}</p>` } }));
    const journal = await JournalEntry.create({ name: "Guide", pages });
    await ChatMessage.create({ content: `Read ${journal.pages.getName("Two").link}` });
  });
  await gm.locator(".content-link").click();
  await expect(gm.locator(".journal-page-content")).toContainText("Page Two");
  await gm.keyboard.press("Escape");

  await openSheet(gm);
  await gm.getByRole("button", { name: "Compendia" }).click();
  await gm.getByRole("button", { name: "Loot" }).click();
  const drag = () => gm.getByText("Gem").dragTo(gm.getByLabel("Luck"));
  expect(await table.countWrites(drag)).toEqual({ Item: 1 });
  expect(table.exportWorld().actors[0].items[1]._stats.compendiumSource).toMatch(/^Compendium\.world\.loot\.Item\./);
});
