import type { Made } from "../ledger/entry.ts";
import type { ItemData } from "../vocabulary/items.ts";

/** Whether all that was made is still there to take away. */
export function isIntact({ quantity = 0, charges = 0, pile, enhancement }: Made, { system }: ItemData): boolean {
  if (!("quantity" in system) || system.quantity < Math.max(1, quantity)) return false;
  if ("charges" in system) return system.charges >= charges;
  return (pile ?? system.quantity) === system.quantity && (enhancement ?? system.enhancement) === system.enhancement;
}

/** The name with its bonus replaced, if it shows the one that the item has. A bow's "+2 Str" is no such bonus. */
export function withBonus(name: string, old: number, bonus: number): string | undefined {
  const shown = new RegExp(`\\+${old}(?!\\d|\\s*Str(ength)?\\b)`, "i");
  return old > 0 && shown.test(name) ? name.replace(shown, `+${bonus}`) : undefined;
}
