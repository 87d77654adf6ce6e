import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { makeItem } from "../../src/rules/testing.ts";

const ITEM_PACKS = ["classes", "races", "feats", "domains", "spells", "equipment"];

const filesIn = (pack) =>
  readdirSync(join("packs", pack), { recursive: true })
    .filter((path) => path.endsWith(".yaml"))
    .map((path) => [basename(path, ".yaml"), join("packs", pack, path)]);

const files = new Map(ITEM_PACKS.flatMap(filesIn));
const read = new Map();

export const slugsIn = (pack) => filesIn(pack).map(([slug]) => slug);

/** A new copy of a pack's item, with some of its fields changed. Equipment comes equipped. */
export function entry(slug, changes = {}) {
  if (!files.has(slug)) throw new Error(`No pack has "${slug}"`);
  if (!read.has(slug)) read.set(slug, parse(readFileSync(files.get(slug), "utf8")));
  const { name, type, icon: _, ...system } = read.get(slug);
  const worn = ["weapon", "armor", "gear"].includes(type) && { equipped: true };
  return makeItem(type, { ...system, ...worn, ...changes }, name);
}
