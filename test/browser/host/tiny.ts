import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { Table } from "../../host/table.ts";
import { test as base, expect } from "../fixtures.ts";

const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  esmodules: ["main.js"],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  documentTypes: { Actor: { hero: { htmlFields: ["notes"] } }, Item: { thing: {} } },
  grid: { type: 1, distance: 5, units: "ft", diagonals: 4 },
  initiative: "1d20",
  primaryTokenAttribute: "hp",
};

const FILES = {
  "en.json": JSON.stringify({ TINY: { Hello: "Hello, {name}" } }),
  "sheet.hbs": `<div><input type="number" name="system.luck" value="{{document.system.luck}}" aria-label="Luck"></div>`,
};

export const test = base.extend({
  /** Zips the tiny system with a test's own `code`, `manifest` entries and `files`, and starts a world on it. */
  tiny: async ({ browser, generation, viewport }, use, testInfo) => {
    const zip = testInfo.outputPath("tiny.zip");
    const table = new Table({ browser, zip, generation, viewport });
    await use(async ({ code = () => {}, manifest = {}, files = {} } = {}) => {
      const main = await readFile(new URL("system/main.js", import.meta.url), "utf8");
      const texts = {
        "system.json": JSON.stringify({ ...MANIFEST, ...manifest }),
        "main.js": `${main}\n(${String(code)})();`,
        ...FILES,
        ...files,
      };
      const entries = Object.entries(texts).map(([path, text]) => [
        path,
        typeof text === "string" ? strToU8(text) : text,
      ]);
      await mkdir(dirname(zip), { recursive: true });
      await writeFile(zip, zipSync(Object.fromEntries(entries)));
      return table.start();
    });
    await table.close();
    expect(table.errors, "errors in the browser").toEqual([]);
  },
});

/** Gives the world a hero that Alice owns, a monster that she doesn't, and a scene with two unlinked figures of it. */
export async function populate(table) {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Alice").id]: 3 };
    const hero = await Actor.create({
      name: "Hero",
      type: "hero",
      ownership,
      items: [{ name: "Rope", type: "thing" }],
    });
    const monster = await Actor.create({ name: "Monster", type: "hero" });
    const scene = await Scene.create({ name: "Cave", active: true });
    await scene.createEmbeddedDocuments("Token", [
      await hero.getTokenDocument({ actorLink: true, displayBars: 50 }),
      await monster.getTokenDocument({ name: "Left", x: 300 }),
      await monster.getTokenDocument({ name: "Right", x: 500, width: 2, height: 2 }),
    ]);
  });
  return gm;
}

/** Expects a logged error for each pattern, and no others. */
export async function expectErrors(table, ...patterns) {
  const errors = await table.takeErrors();
  for (const pattern of patterns) expect(errors).toContainEqual(expect.stringMatching(pattern));
  expect(errors.filter((error) => !patterns.some((pattern) => pattern.test(error)))).toEqual([]);
}

export { expect };
