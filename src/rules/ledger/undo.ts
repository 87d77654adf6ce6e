import { type Refusal, refuse } from "../refusal.ts";
import { type Book, entriesOf, entryAt, horizonOn, type LedgerPatch, owed } from "./book.ts";
import type { Entry } from "./entry.ts";
import { unrepay } from "./repay.ts";

/**
 * Reverses one entry, with its receipts on the same actor, and nothing else: what it still owes is free again, what it
 * ended runs on, and what it repaid is owed once more. `free` is the holder's Free tokens, which must cover the last.
 */
export function undoEntry(book: Book, key: string, free: number): { ok: true; patch: LedgerPatch } | Refusal {
  const entry = entryAt(book, book.uuid, key);
  if (!entry) return refuse("too-old");
  if ((entry.wounds?.length || entry.rest) && entry.order <= horizonOn(book, book.uuid)) return refuse("too-old");
  if (entry.undone) return refuse("undone");

  const { tokens, patch } = unrepay(book, entry.mark ?? key);
  const returned = entry.spend?.by === "tokens" ? owed(entry) : 0;
  if (tokens > free + returned) return refuse("tokens-respent", { tokens, free });
  const entries = entriesOf(book);
  const mana = entries.filter(([, { spend }]) => spend?.by === "mana");
  const respent = mana.some(([, later]) => later.order > entry.order && owed(later) > 0);
  if (respent && mana.some(([other]) => other in patch)) return refuse("mana-respent");
  const listed = entry.prepared?.class;
  const usesList = ({ order, undone, prepared, spend }: Entry) =>
    order > entry.order &&
    !undone &&
    (prepared?.class === listed || (spend?.level !== undefined && spend.from === listed));
  if (listed && entries.some(([, later]) => usesList(later))) return refuse("list-used");

  const keys = [key, ...entries.flatMap(([other, { from }]) => (from?.id === key ? [other] : []))];
  for (const [other, { ended, countered, fading, lifted = {} }] of entries) {
    if (ended && keys.includes(ended)) patch[other] = { ...patch[other], ended: "" };
    if (countered && keys.includes(countered)) patch[other] = { ...patch[other], countered: "" };
    const cured = Object.entries(lifted).filter(([, by]) => keys.includes(by));
    if (cured.length > 0)
      patch[other] = { ...patch[other], lifted: Object.fromEntries(cured.map(([part]) => [part, ""])) };
    if (fading?.by === key) patch[other] = { ...patch[other], fading: { ...fading, by: "" } };
  }
  for (const undone of keys) patch[undone] = { ...patch[undone], undone: true };
  return { ok: true, patch };
}
