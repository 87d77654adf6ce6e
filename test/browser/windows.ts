import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";

/** What the tests of the tool windows share. */

/** Builds a character that Alice owns. `who(name)` finds it on any page that has joined by `enter`. */
export const build = (gm, recipe) =>
  gm.evaluate(async (data) => {
    const actor = await api.build(data);
    await actor.update({ ownership: { [game.users.getName("Alice").id]: 3 } });
  }, recipe);

export const sorcerer = (name, items = []) => ({ name, levels: { sorcerer: 4 }, abilities: { cha: 16 }, items });

export async function enter(table, user, options) {
  const page = await table.join(user, options);
  await page.evaluate(() => {
    globalThis.api = game.system.api;
    globalThis.who = (name) => game.actors.getName(name);
    globalThis.cups = (name) => ["free", "used", "held"].map((cup) => who(name).system.pool[cup]);
  });
  return page;
}

export const press = (root, name) => root.getByRole("button", { name, exact: true }).click();

/** Checks a window with axe in both themes and at its smallest, and keeps a picture of each. */
export async function inspect(page, selector, name) {
  const look = async (label) => {
    await page.locator(selector).screenshot({ path: test.info().outputPath(`${name}-${label}.png`) });
    const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  };
  await look("dark");
  await page.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  const resize = (width) =>
    page.locator(selector).evaluate((root, to) => {
      const app = foundry.applications.instances.get(root.id);
      const before = app?.position.width;
      app?.setPosition({ width: to });
      return before;
    }, width);
  const width = await resize(420);
  await look("light");
  await resize(width);
  await page.evaluate(() => document.body.classList.replace("theme-light", "theme-dark"));
}
