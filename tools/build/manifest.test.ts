import { expect, test } from "vitest";
import project from "../../package.json";
import { ACTOR_SCHEMAS } from "../../src/rules/vocabulary/actors.ts";
import { ITEM_SCHEMAS } from "../../src/rules/vocabulary/items.ts";
import { CONDITIONS } from "../../src/rules/vocabulary/terms.ts";
import manifest from "../../system.json";
import committed from "../../template.json";
import { IconSet } from "../packs/icons.ts";
import { Faults } from "../packs/source.ts";
import { drawInterface } from "./interface-icons.ts";
import { template } from "./template.ts";

test("template.json follows the schemas (npm run build rewrites it)", () => {
  expect(committed).toEqual(template());
});

test.each(["Actor", "Item"])("template.json and system.json agree on each type of %s", (name) => {
  const declared = manifest.documentTypes[name];
  expect(committed[name].types).toEqual(Object.keys(declared));
  for (const [type, { htmlFields }] of Object.entries(declared)) {
    expect(committed[name].htmlFields).toEqual(expect.arrayContaining(htmlFields));
    for (const path of htmlFields) expect(committed[name][type]).toHaveProperty(path.split(".")[0]);
  }
});

test("the manifest has the package's name and a plain version", () => {
  expect(manifest).toMatchObject({ id: project.name, version: project.version });
  expect(manifest.version).toMatch(/^\d+\.\d+\.\d+$/);
});

test("each pack is in one folder, and only the bestiary is hidden from players", () => {
  const within = ({ packs, folders = [] }) => [...packs, ...folders.flatMap(within)];
  const names = "bestiary classes domains equipment feats guide heroes macros races spells".split(" ");
  expect(manifest.packs.map(({ name }) => name).toSorted()).toEqual(names);
  expect(manifest.packFolders.flatMap(within).toSorted()).toEqual(names);
  expect(manifest.packs.filter(({ ownership }) => ownership?.PLAYER === "NONE")).toMatchObject([{ name: "bestiary" }]);
});

test("every condition and type of document has a picture", () => {
  const [icons, faults] = [new IconSet(), new Faults()];
  drawInterface(icons, faults);
  const wanted = [
    ...CONDITIONS.map((condition) => `icons/conditions/${condition}.svg`),
    ...Object.keys({ ...ACTOR_SCHEMAS, ...ITEM_SCHEMAS }).map((type) => `icons/types/${type}.svg`),
  ];
  expect(faults.lines).toEqual([]);
  expect(Object.keys(icons.files)).toEqual(expect.arrayContaining(wanted));
});
