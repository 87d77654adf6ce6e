import * as v from "valibot";
import type { Entry } from "../ledger/entry.ts";
import type { ItemData } from "../vocabulary/items.ts";

const madeSchema = v.object({
  /** The item's id. */
  item: v.string(),
  /** How many were added, and whether that made the item or only added to a pile. */
  quantity: v.optional(v.number(), 0),
  isNew: v.optional(v.boolean(), false),
  charges: v.optional(v.number(), 0),
  /** For an enhancement: the item as it was. */
  before: v.optional(v.object({ name: v.string(), enhancement: v.number(), price: v.number() })),
  /** The size of the pile that was enhanced, and the bonus that the work left on the item. */
  pile: v.optional(v.number()),
  enhancement: v.optional(v.number()),
});

/** What a work added to its maker's gear, which Undo takes away. */
export type Made = v.InferOutput<typeof madeSchema>;

export interface CraftEntry extends Entry {
  made: v.InferInput<typeof madeSchema>;
}

export const madeIn = (entry: Entry | undefined): (Made & { name: string }) | undefined =>
  entry && "made" in entry ? { ...v.parse(madeSchema, entry.made), name: entry.name } : undefined;

/** Whether all that was made is still there to take away. */
export function isIntact({ quantity, charges, pile, enhancement }: Made, { system }: ItemData): boolean {
  if (!("quantity" in system) || system.quantity < Math.max(1, quantity)) return false;
  if ("charges" in system) return system.charges >= charges;
  return (pile ?? system.quantity) === system.quantity && (enhancement ?? system.enhancement) === system.enhancement;
}

/** The name with its bonus replaced, if it shows the one that the item has. A bow's "+2 Str" is no such bonus. */
export function withBonus(name: string, old: number, bonus: number): string | undefined {
  const shown = new RegExp(`\\+${old}(?!\\d|\\s*Str(ength)?\\b)`, "i");
  return old > 0 && shown.test(name) ? name.replace(shown, `+${bonus}`) : undefined;
}
