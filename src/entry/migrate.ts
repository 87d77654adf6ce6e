import * as v from "valibot";
import { indexWith } from "../platform/library.ts";
import { t, warn } from "../platform/text.ts";
import { formatState } from "../rules/migrate.ts";
import { ACTOR_SCHEMAS } from "../rules/vocabulary/actors.ts";
import { FORMAT } from "../rules/vocabulary/basics.ts";
import { ITEM_SCHEMAS } from "../rules/vocabulary/items.ts";

/** The data models upgrade older data as it loads. This saves the result, and reports what it must leave alone. */

type Stored = Actor.Implementation | Item.Implementation;

const SCHEMAS = new Map(Object.entries({ ...ACTOR_SCHEMAS, ...ITEM_SCHEMAS }));

const withItems = (document: Stored): Stored[] =>
  document instanceof Actor ? [...document.items, document] : [document];

const isCurrent = (source: object) => (foundry.utils.getProperty(source, "system.format") ?? FORMAT) === FORMAT;

async function inWorldPacks(): Promise<Stored[]> {
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  const indexes = await Promise.all(packs.map((pack) => indexWith(pack, ["system.format"])));
  const uuids = indexes.flatMap((index) =>
    index.filter((entry) => !isCurrent(entry)).map((entry) => String(entry.uuid)),
  );
  const documents = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return documents.filter((document) => document instanceof Actor || document instanceof Item);
}

/** An unlinked figure saves only what it has changed, so that it goes on inheriting the rest. */
function toSave(document: Stored, system: Record<string, unknown>): Record<string, unknown> {
  const own =
    document instanceof Actor && document.token
      ? foundry.utils.getProperty(document.token.toObject(), "delta.system")
      : system;
  return { ...Object.fromEntries(Object.keys(own ?? {}).map((key) => [key, system[key]])), format: FORMAT };
}

async function migrate(document: Stored): Promise<"newer" | "unreadable" | undefined> {
  const schema = SCHEMAS.get(document.type);
  if (!schema || isCurrent(document._source)) return undefined;
  const system = v.parse(v.looseObject({}), document.toObject().system);
  const state = formatState(system, schema);
  if (state !== "stale") return state === "current" ? undefined : state;
  // A locked compendium is upgraded each time that it loads, and saved once it is unlocked.
  if (document.pack && game.packs.get(document.pack)?.locked) return undefined;
  const saved = await document.update({ system: toSave(document, system) }, { diff: false }).catch(console.warn);
  return saved ? undefined : "unreadable";
}

export async function migrateWorld(): Promise<void> {
  // Figures come first, while they still inherit the old format number from their actors.
  const figures = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))),
  );
  const left = { newer: new Set<string>(), unreadable: new Set<string>() };
  for (const document of [...figures, ...game.actors, ...game.items, ...(await inWorldPacks())].flatMap(withItems)) {
    const state = await migrate(document);
    if (state) left[state].add(document.name);
  }
  for (const [state, names] of Object.entries(left))
    if (names.size > 0) warn(t(`Migration.${state}`, { names: [...names].join(", ") }));
}
