import type { Creature } from "../creature/creature.ts";
import { type Book, entriesOf, type LedgerPatch, owed } from "../ledger/book.ts";
import type { Entry, Head } from "../ledger/entry.ts";
import { repay } from "../ledger/repay.ts";
import { beginsDay } from "../ledger/standing.ts";
import type { ManaPool } from "./pools.ts";

/** The ways that mana comes back: the day's refill, and the GM's hand. */

const manaEntries = (book: Book) => entriesOf(book).filter(([, entry]) => entry.spend?.by === "mana");

/** What a rest gives back. A slow refill leaves what the day's metamagic added owing until the rest after. */
export function dailyRefill({ stored, settings }: Creature, book: Book, id: string): LedgerPatch {
  if (stored.refillWithheld) return {};
  const dawn = entriesOf(book).findLast(([, entry]) => beginsDay(entry))?.[1].order ?? -Infinity;
  const short = ({ order, spend }: Entry) => (settings.slowRefill && order > dawn ? (spend?.extra ?? 0) : 0);
  const patches = manaEntries(book).map(([key, entry]) => repay([[key, entry]], id, owed(entry) - short(entry)).patch);
  return Object.fromEntries(patches.flatMap((patch) => Object.entries(patch)));
}

/** Fills every pool, and starts the day's limits and lists afresh. */
export const fullRefill = (book: Book, id: string, head: Head): LedgerPatch => ({
  ...repay(manaEntries(book), id).patch,
  [id]: { ...head, refill: true },
});

/** Brings these pools to `value` in all, changing the first as far as it goes before the next. Empty if they are there. */
export function setPools(book: Book, pools: readonly ManaPool[], value: number, id: string, head: Head): LedgerPatch {
  const patch: LedgerPatch = {};
  let change = pools.reduce((left, pool) => left - pool.value, value);
  for (const [i, pool] of pools.entries()) {
    const { slug } = pool.caster;
    const step = Math.max(-pool.value, Math.min(change, pool.max - pool.value));
    change -= step;
    if (step < 0) {
      const spend = { by: "mana", from: slug, amount: -step } as const;
      patch[`${id}-${i}`] = { ...head, spend, from: { id, actor: head.holder } };
    } else if (step > 0) {
      const entries = manaEntries(book).filter(([, entry]) => entry.spend?.from === slug);
      // More may be owed than the pool holds, after a lost level or an overruled cast.
      const owing = entries.reduce((sum, [, entry]) => sum + owed(entry), 0);
      Object.assign(patch, repay(entries, id, owing - (pool.max - pool.value) + step).patch);
    }
  }
  return Object.keys(patch).length > 0 ? { ...patch, [id]: head } : {};
}
