import type { Creature } from "../creature/creature.ts";
import { type Book, type LedgerPatch } from "../ledger/book.ts";
import type { Entry, Head, Wound } from "../ledger/entry.ts";
import { repay, usedEntries } from "../ledger/repay.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { ABILITIES } from "../vocabulary/terms.ts";
import { Body, type Changes } from "./body.ts";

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

export const BODILY_WOUNDS = ["damage", "nonlethal", "levels"] as const;

/** The wounds that can be set to a number. */
export const WOUNDS: readonly Wound[] = [
  ...BODILY_WOUNDS,
  ...ABILITIES.flatMap((ability) => [`damage-${ability}`, `drain-${ability}`] as const),
];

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

export const CUPS = ["free", "used", "held"] as const;
export type Cup = (typeof CUPS)[number];

/** The entries whose chips are Held: first those put there by hand, then the latest. */
const heldEntries = ({ standing }: Creature): [string, Entry][] =>
  standing.holds
    .filter(({ chips }) => chips > 0)
    .toSorted(
      (a, b) => Number(b.entry.slug === BY_HAND) - Number(a.entry.slug === BY_HAND) || b.entry.order - a.entry.order,
    )
    .map(({ key, entry }) => [key, entry]);

function chipsIn(cup: Cup, amount: number): Pick<Entry, "spend" | "runs"> {
  const spend = { by: "tokens", from: "", amount } as const;
  return {
    free: {},
    used: { spend },
    held: { spend: { ...spend, hold: "effect" }, runs: { dismissible: false } } as const,
  }[cup];
}

/**
 * Moves chips between cups. Chips put in Held stay there until the GM ends them. A spell that loses a Held chip ends,
 * and its other chips are Used.
 */
export function moveChips(
  creature: Creature,
  book: Book,
  id: string,
  head: Head,
  { from, to, count }: { from: Cup; to: Cup; count: number },
): LedgerPatch | Refusal {
  for (const cup of [from, to]) {
    if (!CUPS.includes(cup)) return refuse("bad-choice", { choice: cup, options: CUPS.join(", ") });
  }
  if (from === to || count === 0) return refuse("no-change");
  if (!Number.isInteger(count) || count < 0) return refuse("bad-amount", { amount: String(count), min: 1 });
  if (creature.pool[from] < count) return refuse("empty-cup", { cup: `TOKENPOOL.Cup.${from}` });
  const taken = { free: [], used: usedEntries(book), held: heldEntries(creature) }[from];
  return { ...repay(taken, id, count).patch, [id]: { ...head, ...chipsIn(to, count) } };
}
