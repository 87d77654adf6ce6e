import * as v from "valibot";
import { slug } from "../../src/rules/vocabulary/basics.ts";
import { ITEM_SCHEMAS, type ItemSystem, type ItemType } from "../../src/rules/vocabulary/items.ts";
import { type Context, type PackDocument, stats } from "./document.ts";
import { iconName } from "./icons.ts";
import { toHtml } from "./markdown.ts";
import { checkReferences } from "./references.ts";
import { type Faults, type Source, stableId } from "./source.ts";

/** What every entry starts with. The rest of its file is its `system` data. */
export const headSchema = v.looseObject({
  name: v.pipe(v.string(), v.nonEmpty()),
  type: v.string(),
  slug,
  icon: iconName,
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

function withHtml({ file, system }: ItemEntry, context: Context): ItemSystem<ItemType> {
  const html = (field: string, markdown = "") => toHtml(markdown, { file, field }, context);
  const description = html("description", system.description);
  if (!("features" in system)) return { ...system, description };
  const features = system.features.map((feature, index) => ({
    ...feature,
    description: html(`features.${index}.description`, feature.description),
  }));
  return { ...system, description, features };
}

export function itemDocument(entry: ItemEntry, context: Context): PackDocument {
  const { id, name, type, icon, system } = entry;
  checkReferences(entry, context);
  return {
    _id: id,
    _key: `!items!${id}`,
    name,
    type,
    img: context.icons.draw(icon, "school" in system ? system.school : type),
    system: withHtml(entry, context),
    effects: [],
    _stats: stats(),
  };
}
