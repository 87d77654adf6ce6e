import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import type { Files } from "../files.ts";
import { actorDocument, readActor } from "./actors.ts";
import { bySlug, Catalogue } from "./catalogue.ts";
import type { Context, PackDocument } from "./document.ts";
import { withFolders } from "./folders.ts";
import { readGuide } from "./guide.ts";
import type { IconSet } from "./icons.ts";
import { itemDocument, readItem } from "./items.ts";
import { macroDocument, readMacro } from "./macros.ts";
import { type Faults, readSources, type Source } from "./source.ts";

/** The documents of each pack, by the pack's name. */
export type Packs = Record<string, PackDocument[]>;

const YAML_PACKS = new Map(manifest.packs.filter(({ name }) => name !== "guide").map(({ name, type }) => [name, type]));

/** Turns the `packs/` and `docs/` under `root` into documents, noting every fault and leaving out invalid entries. */
export function readPacks(root: string, icons: IconSet, faults: Faults): { packs: Packs; pictures: Files } {
  const sources = readSources(join(root, "packs"), faults);
  for (const { file, pack } of sources) {
    if (!YAML_PACKS.has(pack)) faults.add(file, "(folder)", `not in one of ${[...YAML_PACKS.keys()].join(", ")}`);
  }
  const read = <Entry>(type: string, reader: (source: Source, faults: Faults) => Entry) =>
    sources.filter(({ pack }) => YAML_PACKS.get(pack) === type).map((source) => reader(source, faults));

  const items = bySlug(read("Item", readItem), ({ system }) => system.slug, faults);
  const actors = bySlug(read("Actor", readActor), ({ slug }) => slug, faults);
  const macros = bySlug(read("Macro", readMacro), ({ slug }) => slug, faults);

  const context: Context = { catalogue: new Catalogue(items, actors), icons, faults };
  const guide = readGuide(join(root, "docs"), context);
  const filed = [
    ...[...items.values()].map((entry) => ({ ...entry, document: itemDocument(entry, context) })),
    ...[...actors.values()].map((entry) => ({ ...entry, document: actorDocument(entry, context) })),
    ...[...macros.values()].map((entry) => ({ ...entry, document: macroDocument(entry, context) })),
    ...guide.documents.map((document) => ({ pack: "guide", folders: [], document })),
  ];
  const within = (name: string) => filed.filter(({ pack }) => pack === name);
  const packs = Object.fromEntries(manifest.packs.map((pack) => [pack.name, withFolders(pack, within(pack.name))]));
  return { packs, pictures: guide.pictures };
}
