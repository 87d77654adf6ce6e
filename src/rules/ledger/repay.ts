import { type Refusal, refuse } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import { type Book, entriesOf, isHeld, type LedgerPatch, owed } from "./book.ts";
import type { Entry, Stamp } from "./entry.ts";
import { roundKey } from "./time.ts";

export interface Repayment {
  ok: true;
  /** What the repaid entries are marked with, and what Undo looks for. */
  mark: string;
  tokens: number;
  patch: LedgerPatch;
}

const isTokens = (entry: Entry) => entry.spend?.by === "tokens";

export const usedEntries = (book: Book): [string, Entry][] =>
  entriesOf(book).filter(([key, entry]) => isTokens(entry) && owed(entry) > 0 && !isHeld(book, key, entry));

/** Pays back up to `limit` of what these entries owe, oldest first. */
export function repay(entries: readonly [string, Entry][], mark: string, limit = Infinity): Repayment {
  const repayment: Repayment = { ok: true, mark, tokens: 0, patch: {} };
  let left = limit;
  for (const [key, entry] of entries) {
    const amount = Math.min(left, owed(entry));
    if (amount <= 0) continue;
    left -= amount;
    repayment.patch[key] = { repaid: { [mark]: (entry.repaid?.[mark] ?? 0) + amount } };
    if (isTokens(entry)) repayment.tokens += amount;
  }
  return repayment;
}

/** Recovers one Used token in combat, or all of them outside it. */
export function recoverTokens(
  book: Book,
  at: Stamp,
  id: string,
  settings: Pick<Settings, "strictRecovery">,
): Repayment | Refusal {
  const used = usedEntries(book);
  const round = roundKey(at);
  const entries = entriesOf(book).map(([, entry]) => entry);
  if (round && entries.some((entry) => entry.repaid?.[round])) return refuse("recovered-this-round");
  if (used.length === 0) return refuse("nothing-to-recover");
  if (!round) return repay(used, id);

  const isFresh = (entry: Entry) => isTokens(entry) && !entry.undone && roundKey(entry.at) === round;
  const older = used.filter(([, entry]) => !isFresh(entry));
  if (older.length === 0 || (settings.strictRecovery && entries.some(isFresh))) return refuse("spent-this-round");
  return repay(older, round, 1);
}

/** Strict recovery also forbids spending tokens later in a round in which one was recovered. */
export function spendsAfterRecovery(book: Book, patch: LedgerPatch): boolean {
  return Object.values(patch).some((entry) => {
    const round = entry && "holder" in entry && isTokens(entry) && roundKey(entry.at);
    return !!round && entriesOf(book).some(([, { repaid }]) => repaid?.[round]);
  });
}

/** As a daily use comes back the next morning, a weekly one comes back on the seventh. */
const isEarly = ({ now }: Book, { spend, at }: Entry) => !!spend?.weekly && now.time - at.time <= 6 * SECONDS.day;

/** What a rest pays back, given the book as it will stand when it ends: not running spells, mana or the week's uses. */
export const repayAtRest = (book: Book, id: string): Repayment =>
  repay(
    entriesOf(book).filter(
      ([key, entry]) =>
        entry.spend?.by !== "mana" &&
        !isEarly(book, entry) &&
        (entry.spend?.hold !== "effect" || !isHeld(book, key, entry)),
    ),
    id,
  );

/** Takes back a recovery or a rest. */
export function unrepay(book: Book, mark: string): Omit<Repayment, "ok" | "mark"> {
  const marked = entriesOf(book).filter(([, entry]) => entry.repaid?.[mark]);
  return {
    tokens: marked.reduce(
      (sum, [, entry]) => sum + (isTokens(entry) && !entry.undone ? (entry.repaid?.[mark] ?? 0) : 0),
      0,
    ),
    patch: Object.fromEntries(marked.map(([key]) => [key, { repaid: { [mark]: 0 } }])),
  };
}
