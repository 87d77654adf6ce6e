import * as v from "valibot";
import { slug } from "../../src/rules/vocabulary/basics.ts";
import { ITEM_SCHEMAS, type ItemSystem, type ItemType } from "../../src/rules/vocabulary/items.ts";
import { hasIcon } from "./icons.ts";
import { type Faults, type Source, stableId } from "./source.ts";

/** What every entry starts with. The rest of its file is its `system` data. */
export const headSchema = v.looseObject({
  name: v.pipe(v.string(), v.nonEmpty()),
  type: v.string(),
  slug,
  icon: v.pipe(v.string(), v.check(hasIcon, "no such icon in game-icons")),
  description: v.pipe(v.string(), v.nonEmpty()),
});

export interface ItemEntry extends Omit<Source, "data"> {
  id: string;
  name: string;
  type: ItemType;
  icon: string;
  system: ItemSystem<ItemType>;
}

const isItemType = (type: string): type is ItemType => Object.hasOwn(ITEM_SCHEMAS, type);

export function readItem({ data, ...source }: Source, faults: Faults): ItemEntry | undefined {
  const head = faults.parse(source.file, headSchema, data);
  if (!head) return undefined;
  const { name, type, icon, ...fields } = head;
  if (!isItemType(type)) {
    faults.add(source.file, "type", `"${type}" is not one of ${Object.keys(ITEM_SCHEMAS).join(", ")}`);
    return undefined;
  }
  const system = faults.parse(source.file, ITEM_SCHEMAS[type], fields);
  return system && { ...source, id: stableId(`item:${system.slug}`), name, type, icon, system };
}
