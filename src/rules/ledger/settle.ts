import { type Book, entriesOf, isRevoked, type LedgerPatch, sourceOf } from "./book.ts";
import type { Entry, Marks } from "./entry.ts";
import { undoEntry } from "./undo.ts";

/** The marks that put back what a patch is about to change. */
const reverseOf = ({ ledger }: Book, patch: LedgerPatch): NonNullable<Entry["redo"]> =>
  Object.entries(patch).map(([key, change]): [string, Marks] => {
    const { ended, lifted } = ledger[key] ?? {};
    return [key, change?.undone ? { undone: false } : change?.lifted ? { lifted } : { ended }];
  });

/**
 * Marks the receipts whose action was undone or countered. That brings back what they ended, and they stay so if that
 * action's actor is deleted. If the counterspell is undone in its turn, they count again.
 */
export function settle(book: Book): LedgerPatch {
  const patch: LedgerPatch = {};
  for (const [key, entry] of entriesOf(book)) {
    const source = sourceOf(book, entry);
    if (!source) continue;
    const { undone, redo = [] } = entry;
    const undo = !undone && isRevoked(book, entry) ? undoEntry(book, key, Infinity) : undefined;
    if (undo?.ok) {
      Object.assign(patch, undo.patch);
      if (!source.undone) patch[key] = { ...patch[key], redo: reverseOf(book, undo.patch) };
    } else if (redo.length > 0 && !isRevoked(book, entry)) {
      // What something else has ended meanwhile stays that one's doing.
      const due = redo.filter(([other, { ended }]) => undone && !(ended && book.ledger[other]?.ended));
      Object.assign(patch, Object.fromEntries(due));
      patch[key] = { ...patch[key], redo: [] };
    }
  }
  return patch;
}
