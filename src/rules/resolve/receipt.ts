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
  head: Head & Pick<Entry, "from" | "lifted">,
  { ends, spend, lifts = [], counters, traits: _, ...changes }: Changes,
): LedgerPatch {
  const partsOf = (other: string) => lifts.flatMap((lift) => (lift.key === other ? [[lift.part, key] as const] : []));
  const cured = lifts.map((lift) => [lift.key, { lifted: Object.fromEntries(partsOf(lift.key)) }] as const);
  return {
    ...Object.fromEntries(cured),
    ...ending(ends, key),
    ...(counters && { [counters]: { countered: key } }),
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
  const { id, actor, casterLevel, runs, root } = card;
  const { cause, strikes } = card.rows.find(({ uuid }) => uuid === book.uuid) ?? {};
  const answered = strikes?.every(({ answer }) => answer) ? cause : undefined;
  const { name, img, slug } = answered ?? card;
  const linked = !!runs && !answered;
  const from = {
    id,
    actor,
    linked,
    ...(changes.lasting.length > 0 && { root, casterLevel, traits: changes.traits ?? [] }),
  };
  const key = receiptKey(id, book.uuid);
  // A receipt that is undone and applied again starts uncured.
  const cures = Object.keys(book.ledger[key]?.lifted ?? {});
  const lifted = cures.length > 0 && { lifted: Object.fromEntries(cures.map((part) => [part, ""])) };
  return recording(key, { holder: book.uuid, order, at, name, img, slug, from, ...lifted }, changes);
}
