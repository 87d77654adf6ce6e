import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { writeFiles } from "../files.ts";
import { compile } from "./compile.ts";
import { IconSet } from "./icons.ts";
import { readPacks } from "./packs.ts";
import { Faults } from "./source.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "packs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const entry = (type, slug, fields) => ({ name: slug, type, slug, icon: "fist", description: "Text.", ...fields });
const HASTE = "Compendium.token-pool.spells.Item.b054b237a7399758";

function read(sources) {
  const [root, faults] = [scratch(), new Faults()];
  const all = {
    "packs/spells/haste.yaml": entry("spell", "haste"),
    "packs/equipment/club.yaml": entry("weapon", "club"),
    ...sources,
  };
  const texts = Object.entries(all).map(([path, data]) => [path, typeof data === "string" ? data : stringify(data)]);
  writeFiles(root, Object.fromEntries(texts));
  return { ...readPacks(root, new IconSet(), faults), faults };
}

test("the project's own packs and guide have no faults", () => {
  const faults = new Faults();
  readPacks(".", new IconSet(), faults);
  expect(faults.lines).toEqual([]);
});

describe("a fault stops the build, naming file and field", () => {
  const feat = (fields) => entry("feat", "bad", fields);
  const feature = (fields) => entry("class", "bad", { features: [{ slug: "gift", name: "Gift", ...fields }] });
  const removal = { actions: [{ effects: [{ kind: "remove", spells: ["lost"] }] }] };

  test.each([
    ["(YAML)", "feats", "name: [unclosed"],
    ["(folder)", "feets", feat()],
    ["type", "feats", feat({ type: "talent" })],
    ["modifers", "feats", feat({ modifers: [] })],
    ["modifiers.0.value", "feats", feat({ modifiers: [{ stat: "ac", value: "2d" }] })],
    ["icon", "feats", feat({ icon: "no-such-picture" })],
    ["slug", "spells", entry("spell", "club")],
    ["description", "feats", feat({ description: "See [this](slug:lost)." })],
    ["description", "feats", feat({ description: "See [this](haste)." })],
    ["grants.0.spell", "feats", feat({ grants: [{ spell: "club" }] })],
    ["prerequisites.0.what", "feats", feat({ prerequisites: [{ needs: "feat", what: "bad|lost" }] })],
    ["actions.0.effects.0.spells.0", "feats", feat(removal)],
    ["spells.1", "domains", entry("domain", "bad", { spells: ["haste", "lost"] })],
    ["features.0.description", "classes", feature({ description: "[this](slug:lost)" })],
    ["features.0.pick.from.0", "classes", feature({ pick: { levels: [1], from: ["lost"] } })],
    ["size", "bestiary", entry("npc", "bad", { size: "vast" })],
    ["items.1", "bestiary", entry("npc", "bad", { items: ["club", "lost"] })],
    ["items.0: threat", "bestiary", entry("npc", "bad", { items: [{ slug: "club", threat: 30 }] })],
    ["command", "macros", { name: "Bad", slug: "bad", icon: "fist" }],
  ])("%s in %s", (field, pack, data) => {
    const { faults } = read({ [`packs/${pack}/bad.yaml`]: data });
    expect(faults.lines).toHaveLength(1);
    expect(() => faults.throwIfAny()).toThrow(`${join(pack, "bad.yaml")}: ${field}: `);
  });

  test("a dead link in the guide", () => {
    const { faults } = read({ "docs/playing.md": "# Playing\n\n[Gone](lost.md)" });
    expect(() => faults.throwIfAny()).toThrow("playing.md: text: dead link: lost.md");
  });

  test("a document that the database did not take", async () => {
    const documents = [
      { _id: "a".repeat(16), _key: `!items!${"a".repeat(16)}`, name: "Kept" },
      { _id: "b".repeat(16), name: "Keyless" },
    ];
    await expect(compile("feats", documents, scratch())).rejects.toThrow("holds 1 of 2 documents: Keyless lost");
  });
});

test("an entry keeps its id when it is renamed or moved, and subfolders become folders", () => {
  const { packs } = read({ "packs/feats/general/item-creation/x.yaml": entry("feat", "dodge", { name: "Duck" }) });
  const [feat, outer, inner] = packs.feats;
  expect(feat).toMatchObject({ _id: "02af3d1bc04bc261", folder: inner._id, _stats: { coreVersion: "13.347" } });
  expect(inner).toMatchObject({ name: "Item Creation", type: "Item", folder: outer._id });
  expect(outer).toMatchObject({ name: "General", folder: null });
});

test("Markdown becomes HTML, and a slug a link to its entry", () => {
  const description = "**As** [_haste_](slug:haste).";
  const features = [{ slug: "gift", name: "Gift", description }];
  const { packs } = read({ "packs/races/elf.yaml": entry("race", "elf", { description, features }) });
  const html = `<p><strong>As</strong> @UUID[${HASTE}]{haste}.</p>`;
  expect(packs.races[0].system).toMatchObject({ description: html, features: [{ description: html }] });
});

test("an actor holds copies, changed copies and items of its own, on a figure of its size", () => {
  const items = ["club", { slug: "club", name: "Tree", enhancement: 1, equipped: false }, entry("weapon", "bite")];
  const { packs, faults } = read({
    "packs/bestiary/ogre.yaml": entry("npc", "ogre", { size: "large", items }),
    "packs/heroes/pip.yaml": entry("character", "pip"),
  });
  expect(faults.lines).toEqual([]);
  expect(packs.bestiary[0]).toMatchObject({
    system: { slug: "ogre", biography: "<p>Text.</p>" },
    prototypeToken: { width: 2, height: 2, actorLink: false },
    items: [
      { name: "club", system: { enhancement: 0, equipped: true } },
      { name: "Tree", system: { slug: "club", enhancement: 1, equipped: false } },
      { name: "bite" },
    ],
  });
  expect(new Set(packs.bestiary[0].items.map(({ _id }) => _id)).size).toBe(3);
  expect(packs.heroes[0].prototypeToken).toMatchObject({ width: 1, actorLink: true });
});

test("the guide holds the pages for users, linked to each other, with their pictures", () => {
  const { packs, pictures } = read({
    "docs/playing.md": "# Playing\n\n[Calls](api.md#cast), [code](developing.md) ![Sheet](images/sheet.png)",
    "docs/api.md": "# The API\n\n## Cast",
    "docs/developing.md": "# Developing",
    "docs/images/sheet.png": "picture",
  });
  const [{ _id, pages }] = packs.guide;
  expect(pages.map(({ name }) => name)).toEqual(["Playing", "The API"]);
  expect(pages[0].text.content).toBe(
    `<p>@UUID[Compendium.token-pool.guide.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}#cast]{Calls}, code ` +
      `<img src="systems/token-pool/guide/sheet.png" alt="Sheet"></p>`,
  );
  expect(Object.keys(pictures)).toEqual(["guide/sheet.png"]);
});
