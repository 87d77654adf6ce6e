import type { Creature } from "../creature/creature.ts";
import { inCopper, worthOf } from "../creature/means.ts";
import { sum } from "../creature/stacking.ts";
import { evaluate } from "../dice/formula.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { classNamed, historyOf, revised } from "./history.ts";

/** Starting gear. Sums are in copper pieces, which are whole numbers. */

export const GOODS = ["weapon", "armor", "gear", "consumable"] as const;
export type Goods = ItemData<(typeof GOODS)[number]>;

export const isGoods = (item: ItemData): item is Goods => "price" in item.system;

export const priceOf = ({ system }: Goods): number => inCopper(system.price * system.quantity);

export const startingGold = (creature: Creature): string | number =>
  classNamed(creature, historyOf(creature)[0]?.class ?? "")?.system.startingGold ?? 0;

/** In gold pieces: the average, or nothing for someone who is fitted out already. */
export function usualGold(creature: Creature, kept: Creature): number {
  const isFitted = worthOf(kept.stored.money) > 0 || kept.items.some(isGoods);
  return isFitted ? 0 : evaluate(startingGold(creature));
}

export const boughtSince = (creature: Creature, kept: Creature): Goods[] =>
  creature.items.filter(isGoods).filter(({ id }) => !kept.items.some((item) => item.id === id));

export const spentSince = (creature: Creature, kept: Creature): number => sum(boughtSince(creature, kept).map(priceOf));

/** Buys (or, with -1, returns) one lot of an entry: one sword, or twenty arrows. */
export function trade(creature: Creature, kept: Creature, entry: Goods, lots: 1 | -1): Creature {
  const held = boughtSince(creature, kept).find(({ system }) => system.slug === entry.system.slug);
  const quantity = (held?.system.quantity ?? 0) + lots * entry.system.quantity;
  const stock = <Item extends Goods>(item: Item): Item => ({
    ...item,
    system: { ...item.system, quantity, equipped: true },
  });
  const items = creature.items.flatMap((item) => (item === held ? (quantity > 0 ? stock(held) : []) : item));
  return revised(creature, { items: held || quantity <= 0 ? items : [...items, stock(entry)] });
}
