import type { Card } from "../action/card.ts";
import { type Book, type LedgerPatch, receiptKey } from "../ledger/book.ts";
import type { Entry, Head, Stamp } from "../ledger/entry.ts";
import type { Changes } from "./body.ts";

/** Marks running effects as ended by an action, whose Undo will bring them back. */
export const ending = (keys: readonly string[], by: string): LedgerPatch =>
  Object.fromEntries(keys.map((key) => [key, { ended: by }]));

/** The entry that records these changes under `key`, with the marks on what they ended. */
export function recording(
  key: string,
  head: Head & Pick<Entry, "from">,
  { ends, spend, ...changes }: Changes,
): LedgerPatch {
  return {
    ...ending(ends, key),
    // Kept apart, so that a receipt which is undone and applied again does not inherit it.
    ...(spend && { [`${key}-use`]: { ...head, spend, from: { id: key, actor: head.holder }, undone: false } }),
    [key]: { ...head, ...changes, ended: "", undone: false },
  };
}

/**
 * The write that applies a card to one target. Its effects run from `at`, the moment of the action, however late
 * they are applied.
 */
export function receiptFor(book: Book, card: Card, changes: Changes, at: Stamp, order: number): LedgerPatch {
  const { id, actor, name, img, slug, casterLevel } = card;
  const traits = [
    ...new Set([...card.strikes, ...card.rows.flatMap((row) => row.strikes ?? [])].flatMap((strike) => strike.traits)),
  ];
  const from = { id, actor, linked: !!card.runs, ...(changes.lasting.length > 0 && { casterLevel, traits }) };
  return recording(receiptKey(id, book.uuid), { holder: book.uuid, order, at, name, img, slug, from }, changes);
}
