import { itemData } from "../data/documents.ts";
import { isIntact } from "../rules/craft/made.ts";
import type { Made } from "../rules/ledger/entry.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { attempt } from "./write.ts";

/** Takes away what a work made. Resolves to the write that gives it back, for when the refund can't be stored. */
export async function takeAway(
  actor: Actor.Implementation,
  name: string,
  made: Made,
): Promise<Refusal | (() => Promise<unknown>)> {
  const { before, quantity: added = 0 } = made;
  const item = actor.items.get(made.item);
  const data = item && itemData(item);
  if (!item || !data || !("quantity" in data.system) || !isIntact(made, data)) return refuse("craft-used", { name });
  const source = item.toObject();
  const was: Record<string, unknown> = structuredClone({ ...data.system });
  const quantity = data.system.quantity - added;
  if (made.isNew && quantity === 0) {
    const create = () => actor.createEmbeddedDocuments("Item", [source], { keepId: true });
    return (await attempt(name, () => item.delete())) ?? (() => attempt(name, create));
  }
  const system: Record<string, unknown> = before
    ? { enhancement: before.enhancement, price: before.price }
    : { quantity };
  // A name that its owner has given it since is theirs to keep.
  const lower = () => item.update({ name: before && item.name === name ? before.name : item.name, system });
  const raise = () => item.update({ name: data.name, system: was });
  return (await attempt(name, lower)) ?? (() => attempt(name, raise));
}
