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
