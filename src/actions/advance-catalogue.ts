import { itemData } from "../data/documents.ts";
import { packsHolding } from "../platform/library.ts";
import { slugOf } from "../rules/advance/history.ts";
import type { ItemData, ItemType } from "../rules/vocabulary/items.ts";

const isItem = (document: unknown): document is Item.Implementation => document instanceof Item;

const isOfType = <Type extends ItemType>(data: ItemData, type: Type): data is ItemData & ItemData<Type> =>
  data.type === type;

/** The entries that this user can choose from. The world's own come first, then a module's, then the system's. */
export class Catalogue {
  readonly #loaded = new Map<ItemType, Promise<ItemData[]>>();
  readonly #documents = new Map<string, Item.Implementation>();

  async #load(type: ItemType): Promise<ItemData[]> {
    const packs = packsHolding(type);
    const query: Record<string, unknown> = { type };
    const packed: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments(query)));
    const found = new Map<string, ItemData>();
    for (const item of [...game.items.filter((each) => each.visible), ...packed.flat()]) {
      if (!isItem(item)) continue;
      const data = itemData(item);
      if (data?.type !== type || found.has(slugOf(data))) continue;
      found.set(slugOf(data), data);
      this.#documents.set(slugOf(data), item);
    }
    return [...found.values()].toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
  }

  /** In order of name. */
  async all<Type extends ItemType>(type: Type): Promise<(ItemData & ItemData<Type>)[]> {
    const entries = this.#loaded.get(type) ?? this.#load(type);
    this.#loaded.set(type, entries);
    return (await entries).filter((data) => isOfType(data, type));
  }

  /** A copy of its own, ready to be given to a draft. */
  async copy<Type extends ItemType>(type: Type, slug: string): Promise<(ItemData & ItemData<Type>) | undefined> {
    const entry = (await this.all(type)).find((each) => slugOf(each) === slug || each.id === slug);
    return entry && copyOf(entry);
  }

  /** The document behind an entry that has been listed. */
  documentOf(slug: string): Item.Implementation | undefined {
    return this.#documents.get(slug);
  }
}

export const copyOf = <Entry extends ItemData>(entry: Entry): Entry => ({
  ...entry,
  id: foundry.utils.randomID(),
  system: structuredClone({ ...entry.system }),
});
