import type { Creature } from "../creature/creature.ts";
import { type Book, type LedgerPatch, owed } from "../ledger/book.ts";
import { repay, usedEntries } from "../ledger/repay.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { Body, type Changes } from "./body.ts";
import { ending } from "./receipt.ts";
import type { Head } from "../ledger/entry.ts";

/** Corrections made on a sheet or a token bar. They go through the same rules as a card's. */

export interface HpChange {
  damage?: number;
  heal?: number;
  nonlethal?: number;
  temp?: number;
  /** Sets hit points outright, past temporary ones and even from death. */
  value?: number;
}

export const BY_HAND = "by-hand";

export function changeHp(creature: Creature, { damage = 0, heal = 0, nonlethal = 0, temp, value }: HpChange): Changes {
  const body = new Body(creature);
  if (damage > 0) body.hurt(damage);
  if (heal > 0) body.heal(heal);
  if (nonlethal > 0) body.hurt(nonlethal, { nonlethal: true });
  else body.add("nonlethal", nonlethal);
  if (value !== undefined) {
    body.add("damage", body.hp - value);
    if (value > 0) for (const kind of ["death", "stable"] as const) body.add(kind, -Infinity);
  }
  if (temp !== undefined) {
    body.end(
      ...creature.standing.running.flatMap(({ key, entry, temp: left }) =>
        entry.slug === BY_HAND && left ? [key] : [],
      ),
    );
    if (temp > 0) body.keep({ temp });
  }
  return body.changes;
}

export type Cup = "free" | "used" | "held";

/** Moves chips between cups. Chips put in Held stay there until the GM ends them. */
export function moveChips(
  creature: Creature,
  book: Book,
  id: string,
  head: Head,
  move: { from: Cup; to: Cup; count: number },
): LedgerPatch | Refusal {
  const { from, to, count } = move;
  if (from === to || count < 1) return refuse("no-change");
  if (creature.pool[from] < count) return refuse("empty-cup", { cup: `TOKENPOOL.Cup.${from}` });
  const spend = { by: "tokens", from: "", amount: count } as const;
  const entry =
    to === "free"
      ? head
      : to === "used"
        ? { ...head, spend }
        : { ...head, spend: { ...spend, hold: "effect" as const }, runs: { dismissible: false } };
  if (from === "free") return { [id]: entry };
  if (from === "used") return { ...repay(usedEntries(book), id, count).patch, [id]: entry };

  // A spell's chips leave Held only with the spell, so one that loses a chip ends. Those kept for a rest just go.
  const [last] = creature.standing.holds
    .filter(({ entry: held }) => owed(held) > 0)
    .toSorted(
      (a, b) => Number(b.entry.slug === BY_HAND) - Number(a.entry.slug === BY_HAND) || b.entry.order - a.entry.order,
    );
  if (!last) return refuse("no-change");
  const { patch } = repay([[last.key, last.entry]], id, count);
  return to === "used" && last.entry.spend?.hold === "effect"
    ? { ...ending([last.key], id), [id]: head }
    : { ...patch, [id]: entry };
}
