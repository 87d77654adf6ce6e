import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, expectErrors, populate, test } from "./tiny.ts";

test("a type that the manifest lacks is rejected", async ({ tiny }) => {
  const table = await tiny({ manifest: { documentTypes: { Actor: { hero: { htmlFields: ["notes"] } } } } });
  const gm = await table.join();
  expect(await gm.evaluate(() => Item.create({ name: "Rope", type: "thing" }))).toBeUndefined();
  await expectErrors(table, /"thing" has a data model but is not in documentTypes/, /thing is not a valid choice/);
});

const saveNotes = async () => {
  const actor = await Actor.create({ name: "A", type: "hero", system: { notes: '<p onclick="x()">Hi</p>' } });
  return actor.system.notes;
};

test("a listed HTML field is sanitised", async ({ tiny }) => {
  const gm = await (await tiny()).join();
  expect(await gm.evaluate(saveNotes)).toBe("<p>Hi</p>");
});

test("a template.json erases the manifest's htmlFields", async ({ tiny }) => {
  const table = await tiny({ files: { "template.json": JSON.stringify({ Actor: { types: ["hero"] } }) } });
  expect(await (await table.join()).evaluate(saveNotes)).toContain("onclick");
  await expectErrors(table, /HTMLField "notes" that is not in htmlFields/);
});

test("files come only from the zip, in its letter case", async ({ tiny }) => {
  await expect(tiny({ manifest: { styles: ["tiny.css"] } })).rejects.toThrow("the zip lacks: tiny.css");
  const table = await tiny();
  const gm = await table.join();
  const loading = gm.evaluate(() => foundry.applications.handlebars.getTemplate("systems/tiny/Sheet.hbs"));
  await expect(loading).rejects.toThrow("is not in the zip");
  await expectErrors(table, /404/);
});

test("nothing is available before its phase of start-up", async ({ tiny }) => {
  const code = () => {
    const probes = {
      system: () => game.system,
      text: () => game.i18n.format("TINY.Hello", { name: "you" }),
      setting: () => game.settings.get("tiny", "level"),
      actors: () => game.actors,
    };
    const works = (name) => {
      try {
        return Boolean(probes[name]());
      } catch {
        return false;
      }
    };
    globalThis.seen = { import: Object.keys(probes).filter(works) };
    for (const phase of ["init", "i18nInit", "setup"])
      Hooks.on(phase, () => (seen[phase] = Object.keys(probes).filter(works)));
  };
  const gm = await (await tiny({ code })).join();
  expect(await gm.evaluate(() => seen)).toEqual({
    import: [],
    init: ["system"],
    i18nInit: ["system", "text"],
    setup: ["system", "text", "setting", "actors"],
  });
});

test("only the version's own names exist", async ({ tiny, generation }) => {
  const table = await tiny();
  const gm = await populate(table);
  await expect(gm.evaluate(() => renderTemplate)).rejects.toThrow("deprecated");
  await expect(gm.evaluate(() => foundry.utils.noSuchThing)).rejects.toThrow("not available");
  expect(await gm.evaluate(() => [typeof _del, typeof _loc])).toEqual(
    generation === 14 ? ["object", "function"] : ["undefined", "undefined"],
  );
  const otherMode = generation === 14 ? "rollMode" : "messageMode";
  await expect(gm.evaluate((key) => game.settings.get("core", key), otherMode)).rejects.toThrow("not a registered");
  await expect(gm.evaluate((key) => ChatMessage.create({}, { [key]: "x" }), otherMode)).rejects.toThrow(otherMode);

  const ledger = await gm.evaluate(async () => {
    const hero = game.actors.getName("Hero");
    await hero.update({ "system.ledger": { a: { n: 1 }, b: { n: 2 } } });
    await hero.update({ "system.ledger.-=a": null });
    if (game.release.generation >= 14) await hero.update({ "system.ledger.b": _del });
    return Object.keys(hero.system.ledger);
  });
  expect(ledger).toEqual(generation === 14 ? ["a"] : ["b"]);
  await expectErrors(table, ...(generation === 14 ? [/"-=a" is deprecated/] : []));
});

test("a class that a minifier renamed loses its render hook", async ({ tiny }) => {
  const gm = await populate(await tiny());
  const heard = await gm.evaluate(async () => {
    const document = game.actors.getName("Hero");
    const Sheet = document.sheet.constructor;
    let calls = 0;
    Hooks.on("renderHeroSheet", () => (calls += 1));
    await new Sheet({ document }).render(true);
    const named = calls;
    Object.defineProperty(Sheet, "name", { value: "e" });
    await new Sheet({ document }).render(true);
    return [named, calls - named];
  });
  expect(heard).toEqual([1, 0]);
});

test("a missing language key is reported", async ({ tiny }) => {
  const table = await tiny();
  expect(await (await table.join()).evaluate(() => game.i18n.localize("TINY.Helo"))).toBe("TINY.Helo");
  await expectErrors(table, /Missing language key TINY.Helo/);
});

test("a pack is read from the zip, indexed, and locked", async ({ tiny }, testInfo) => {
  const [source, database] = ["source", "database"].map((name) => testInfo.outputPath(name));
  const _id = "anvil00000000000";
  await mkdir(source, { recursive: true });
  const anvil = { _id, _key: `!items!${_id}`, name: "Anvil", type: "thing", system: { weight: 90 } };
  await writeFile(join(source, "anvil.json"), JSON.stringify(anvil));
  await compilePack(source, database);
  const files = {};
  for (const name of await readdir(database)) files[`packs/things/${name}`] = await readFile(join(database, name));
  const gm = await (
    await tiny({ files, manifest: { packs: [{ name: "things", label: "Things", type: "Item" }] } })
  ).join();

  const uuid = `Compendium.tiny.things.Item.${_id}`;
  expect(await gm.evaluate((id) => fromUuidSync(id).system, uuid)).toBeUndefined();
  const indexed = () =>
    game.packs
      .get("tiny.things")
      .getIndex({ fields: ["system.weight"] })
      .then((index) => index.contents);
  expect(await gm.evaluate(indexed)).toMatchObject([{ uuid, system: { weight: 90 } }]);
  await expect(gm.evaluate(async (id) => (await fromUuid(id)).update({ name: "B" }), uuid)).rejects.toThrow("locked");
});

test("the manifest points at this server, which answers no other site", async ({ tiny }) => {
  const { host } = await tiny();
  const manifest = await (await fetch(`${host.url}/system.json`)).json();
  expect(manifest).toMatchObject({ manifest: `${host.url}/system.json`, download: `${host.url}/tiny.zip` });
  const status = (headers) =>
    new Promise((resolve) => get(manifest.download, { headers }, (reply) => resolve(reply.resume().statusCode)));
  expect(await status({})).toBe(200);
  expect(await status({ host: "elsewhere.example" })).toBe(403);
  expect(await status({ origin: "http://elsewhere.example" })).toBe(403);
});
