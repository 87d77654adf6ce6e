/** Finds entries by slug: the world's own items first, then any compendium's, so a GM can add or replace one. */

const slugIn = (system: unknown): unknown =>
  typeof system === "object" && system !== null && "slug" in system ? system.slug : undefined;

const indexes = new Map<string, Promise<Map<string, string>>>();
const loaded = new Map<string, Promise<Item.Implementation | undefined>>();

/** A pack's index with more fields. They are named by dotted paths, which Foundry takes and its types do not. */
export function indexWith(
  pack: foundry.documents.collections.CompendiumCollection.Any,
  fields: string[],
): ReturnType<typeof pack.getIndex> {
  const options: Record<string, unknown> = { fields };
  return pack.getIndex(options);
}

function indexOf(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<Map<string, string>> {
  const read = async () => {
    const index = await indexWith(pack, ["system.slug"]);
    return new Map(
      index.map((entry) => [String(slugIn("system" in entry ? entry.system : undefined)), String(entry.uuid)]),
    );
  };
  const index = indexes.get(pack.collection) ?? read();
  // A locked pack can't change.
  if (pack.locked) indexes.set(pack.collection, index);
  return index;
}

/** The system's own come last, so that any other can replace an entry. */
const packsOf = (documentName: "Item" | "Actor") =>
  game.packs
    .filter((pack) => pack.documentName === documentName)
    .toSorted((a, b) => Number(a.metadata.packageType === "system") - Number(b.metadata.packageType === "system"));

/** The packs with items of a type that this user can see. */
export const packsHolding = (type: string) =>
  packsOf("Item").filter((pack) => pack.visible && pack.index.some((row) => "type" in row && row.type === type));

async function uuidOf(
  slug: string,
  documentName: "Item" | "Actor",
): Promise<{ uuid: string; locked: boolean } | undefined> {
  const ownLast = packsOf(documentName);
  const all = await Promise.all(ownLast.map(indexOf));
  for (const [i, index] of all.entries()) {
    const uuid = index.get(slug) ?? [...index.values()].find((other) => other.endsWith(`.${slug}`));
    if (uuid) return { uuid, locked: !!ownLast[i]?.locked };
  }
  return undefined;
}

/** The item with this slug or id. */
export async function findItem(slug: string): Promise<Item.Implementation | undefined> {
  const own = game.items.find((item) => item.id === slug || slugIn(item.system) === slug);
  const found = own || loaded.has(slug) ? undefined : await uuidOf(slug, "Item");
  if (!found) return own ?? loaded.get(slug);
  const item = fromUuid(found.uuid).then((document) => (document instanceof Item ? document : undefined));
  if (found.locked) loaded.set(slug, item);
  return item;
}

/** The compendium actor with this slug or id. */
export async function findActor(slug: string): Promise<Actor.Implementation | undefined> {
  const found = await uuidOf(slug, "Actor");
  const document = found && (await fromUuid(found.uuid));
  return document instanceof Actor ? document : undefined;
}
