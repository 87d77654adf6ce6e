import * as v from "valibot";
import { itemData } from "../../data/documents.ts";
import { findItem } from "../../platform/library.ts";

/** What says how an entry works, as opposed to what its owner has chosen, rolled or carries. */
// prettier-ignore
const RULES = new Set([
  "description", "modifiers", "actions", "grants", "features", "prerequisites", "uses", "usesPer", "toggle", "toggleMax",
  "crafts", "joins", "chosenSkills", "school", "subschool", "descriptors", "components", "materialCost", "xpCost",
]);

const rulesOf = (item: Item.Implementation) =>
  Object.entries(v.parse(v.looseObject({}), item.toObject().system)).filter(([field]) => RULES.has(field));

/** The server cleans the HTML of a copy, which may spell the same text in other ways. */
const printOf = (rules: unknown) =>
  JSON.stringify(rules, (field, value: unknown) =>
    field === "description" && typeof value === "string"
      ? new DOMParser().parseFromString(value, "text/html").body.innerHTML
      : value,
  );

/**
 * An actor holds copies of entries. If this one's rules differ from those of the entry of its slug, here are both. A
 * creature's specials share a slug and have figures of their own, so they are left out.
 */
export async function updateFor(item: Item.Implementation) {
  const data = itemData(item);
  if (!data || item.actor?.type !== "character" || (data.type === "feat" && data.system.kind === "special"))
    return undefined;
  const original = await findItem(data.system.slug);
  if (original?.type !== item.type) return undefined;
  const [before, after] = [item, original].map((one): Record<string, unknown> => Object.fromEntries(rulesOf(one)));
  return before && after && printOf(before) !== printOf(after) ? { before, after } : undefined;
}
