import * as v from "valibot";
import { slug } from "../../src/rules/vocabulary/basics.ts";
import type { ItemData } from "../../src/rules/vocabulary/items.ts";
import type { Context } from "./document.ts";
import { type ItemEntry, readItem } from "./items.ts";
import type { Source } from "./source.ts";

/**
 * An actor's item is a slug, a slug with the fields that differ, or, if it has a `type`, a whole entry of its own.
 * A `note` is added to the description.
 */
export const heldSchema = v.pipe(
  v.unknown(),
  v.transform((held) => (typeof held === "string" ? { slug: held } : held)),
  v.looseObject({ slug, note: v.optional(v.string()) }),
);

export interface HeldItem extends ItemEntry {
  /** The uuid of the entry that it is a copy of. */
  origin?: string;
}

export const asSource = ({ name, type, icon, system }: ItemEntry) => ({ name, type, icon, ...system });

/** An entry's `system` was read by the schema of its `type`, which is what pairs them in `ItemData`. */
const isData = (item: Pick<ItemData, "id" | "name" | "img" | "type" | "system">): item is ItemData =>
  typeof item.system === "object";

/** An entry as the rules see it, with its icon's name for a picture. */
export const toData = ({ id, name, icon, type, system }: ItemEntry): ItemData[] =>
  [{ id, name, img: icon, type, system }].filter(isData);

type Holder = Pick<Source, "file" | "pack"> & { items: v.InferOutput<typeof heldSchema>[] };

/** What an actor takes from the compendium is equipped, unless its entry says otherwise. */
export function heldItems({ file, pack, items }: Holder, { catalogue, faults }: Context): HeldItem[] {
  return items.flatMap(({ note, ...held }, index) => {
    const original = "type" in held ? undefined : catalogue.items.get(held.slug);
    if (!original && !("type" in held)) {
      faults.add(file, `items.${index}`, `dead link: there is no item "${held.slug}"`);
      return [];
    }
    const equipped = original && "equipped" in original.system && { equipped: true };
    const data = { ...(original && asSource(original)), ...equipped, ...held };
    const item = readItem({ file: `${file}: items.${index}`, pack, folders: [], data }, faults);
    if (!item) return [];
    if (note) item.system.description += `\n\n${note}`;
    return [{ ...item, origin: original && catalogue.uuidOf(held.slug) }];
  });
}
