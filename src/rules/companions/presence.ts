import { type Book, isRunning } from "../ledger/book.ts";
import type { Marks } from "../ledger/entry.ts";
import type { Entry } from "../ledger/entry.ts";

/** What a summoning is ended by when the last of its creatures has fallen. */
export const FALLEN = "fallen";

/** Whether its creatures belong in the world. The fallen are kept while it could have run, so that a blow can be undone. */
export const keepsCreatures = (book: Book, key: string, entry: Entry): boolean =>
  isRunning(book, key, entry.ended === FALLEN ? { ...entry, ended: "" } : entry);

/** The mark that a placed summoning needs, given how many of its creatures still stand. */
export function markFor(book: Book, key: string, entry: Entry, standing: number): Marks | undefined {
  if (!entry.placed) return undefined;
  // If its end is undone, the creatures are placed anew.
  if (!keepsCreatures(book, key, entry)) return { placed: false };
  const fallen = entry.ended === FALLEN;
  return fallen === (standing === 0) ? undefined : { ended: fallen ? "" : FALLEN };
}
