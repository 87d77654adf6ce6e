import AxeBuilder from "@axe-core/playwright";
import { CLASSIC, SECTIONED, wrapped } from "../support/stat-blocks.ts";
import { expect, test } from "./fixtures.ts";

async function paste(table, text, theme = "dark") {
  const gm = await table.join("gm", { theme });
  await gm.getByRole("button", { name: "Paste a stat block" }).click();
  const window = gm.locator(".tp-importer");
  await window.getByRole("textbox").fill(text);
  return { gm, window, create: window.getByRole("button", { name: "Create NPC" }) };
}

test("a pasted block is previewed, and one click makes the NPC", async ({ table }, info) => {
  const { gm, window, create } = await paste(table, wrapped(CLASSIC.replace("Hide +4", "Skulk +4"), 50));
  await expect(window.locator("dd")).toHaveText("54 17 11 15 +6 +8 +7 +4 +6 +15 20 15 17 6 12 11".split(" "));
  await expect(window.locator(".tp-paste-remarks")).toContainText("Skills, not understood: Skulk +4");
  expect(await gm.evaluate(() => game.actors.size)).toBe(0);
  expect((await new AxeBuilder({ page: gm }).include(".tp-importer").analyze()).violations).toEqual([]);
  await window.screenshot({ path: info.outputPath("importer.png") });

  await create.dblclick();
  await expect(gm.locator(".tp-npc")).toContainText("Obscuring Mist");
  await expect(window).toHaveCount(0);
  const made = await gm.evaluate(() =>
    game.actors.map(({ name, system, prototypeToken: { width, sight } }) => [
      name,
      system.hp.max,
      system.ac.total,
      width,
      sight.range,
    ]),
  );
  expect(made).toEqual([["Fen Stalker", 54, 17, 2, 90]]);
  expect(await gm.evaluate(() => game.actors.contents[0].system.biography)).toContain("not understood: Skulk +4");
});

test("the sectioned layout brings its classes, gear and spells", async ({ table }, info) => {
  const { gm, window, create } = await paste(table, SECTIONED, "light");
  await expect(window).toContainText("Possessions, in no compendium: a sealed letter");
  await window.screenshot({ path: info.outputPath("importer.png") });
  await create.click();
  await expect(gm.locator(".tp-npc")).toContainText("Magic Missile");
  expect(await gm.evaluate(() => game.actors.contents[0].system.pool.max)).toBe(6);
});

test("text that is too long or lacks a line is refused with the reason, and stays in the box", async ({ table }) => {
  const { window, create } = await paste(table, CLASSIC.padEnd(100_001, "."));
  await expect(window.getByRole("alert")).toContainText("over 100 kB");
  const lacking = CLASSIC.replace(/^Saves.*\n/m, "");
  await window.getByRole("textbox").fill(lacking);
  await expect(window.getByRole("alert")).toContainText("missing or can't be read: Saves");
  await expect(create).toBeDisabled();
  await expect(window.getByRole("textbox")).toHaveValue(lacking);
});

test("markup in the text stays text", async ({ table }) => {
  const text = CLASSIC.replace("Fen Stalker", "Fen <i id=stray>Stalker</i>").replace(
    "a crying",
    "<i id=stray>[[/r 1d6]]</i> a",
  );
  const { gm, window, create } = await paste(table, text);
  await expect(window.getByRole("heading", { name: "Fen <i id=stray>Stalker</i>" })).toBeVisible();
  await create.click();
  await gm.locator(".tp-npc").waitFor();
  await expect(gm.locator("#stray")).toHaveCount(0);
  const stored = await gm.evaluate(() => {
    const [actor] = game.actors.contents;
    return actor.system.biography + actor.items.getName("Marsh Call").system.description;
  });
  expect(stored).not.toMatch(/<i |\[\[/);
});

test("only the GM imports", async ({ table }) => {
  const alice = await table.join("alice");
  await expect(alice.getByRole("button", { name: "Paste a stat block" })).toHaveCount(0);
  expect(await alice.evaluate((text) => game.system.api.importStatBlock(text), CLASSIC)).toMatchObject({
    ok: false,
    code: "gm-only",
  });
});
