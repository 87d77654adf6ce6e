import type { Situation } from "../creature/creature.ts";
import type { LedgerPatch } from "../ledger/book.ts";
import type { Head } from "../ledger/entry.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { ending } from "../resolve/receipt.ts";
import type { Card } from "./card.ts";
import { riderEntries } from "./record.ts";
import type { ChosenRider } from "./riders.ts";

/** What a user can add to a check or an attack, and what that leaves on the card and in the ledger. */

export interface RollOptions {
  /** A situational bonus, for this roll only. */
  bonus?: number;
  /** The ids of the optional parts that apply. */
  ticked?: readonly string[];
  /** How much to spend on each power that rides on the roll, by slug. */
  riders?: Readonly<Record<string, number>>;
  /** The GM's: go ahead in spite of a refusal. */
  override?: boolean;
}

/** What the user added to one roll. */
export function situationFor(
  stat: "attack" | "save" | "skill" | "check" | "initiative" | "grapple",
  { bonus = 0, ticked }: RollOptions,
  riders: readonly ChosenRider[],
): Situation | Refusal {
  if (!Number.isInteger(bonus) || Math.abs(bonus) > 1000) return refuse("bad-number", { value: String(bonus) });
  const situational = bonus === 0 ? [] : [{ stat, value: bonus, label: "TOKENPOOL.Card.situational" }];
  return { ticked, extra: [...situational, ...riders.flatMap((rider) => rider.modifiers)] };
}

/** A roll leaves an entry only if it spent or used up something. */
export function rollEntries(
  id: string,
  head: Head,
  riders: readonly ChosenRider[],
  spent: readonly string[],
): LedgerPatch {
  const patch = { ...ending(spent, id), ...riderEntries(id, head, riders) };
  return Object.keys(patch).length > 0 ? { ...patch, [id]: head } : {};
}

export const riderFacts = (riders: readonly ChosenRider[]): Card["facts"] =>
  riders.flatMap(({ usable, action }) =>
    [usable.name, action.name].flatMap((name) => (name ? { key: "name", data: { name } } : [])),
  );
