import { type Book, isRunning, receiptKey, receiptOn } from "../ledger/book.ts";
import type { Entry, Ledger, Marks } from "../ledger/entry.ts";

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

/** The ledger that a creature arrives with: the spell's receipt, which shows its time and which a dispelling can end. */
export function tether(
  uuid: string,
  key: string,
  { holder, order, at, name, img, slug, runs, summoned }: Entry,
): Ledger {
  const casterLevel = summoned?.casterLevel;
  if (casterLevel === undefined) return {};
  const from = { id: key, actor: holder, linked: true, casterLevel, traits: ["spell", "conjuration", "summoning"] };
  const lasting = [runs?.seconds === undefined ? {} : { seconds: runs.seconds }];
  return { [receiptKey(key, uuid)]: { holder: uuid, order, at, name, img, slug, from, lasting } };
}

/** To dispel one of a casting's creatures is to dispel them all. */
export const isDispelled = (book: Book, key: string, creatures: readonly string[]): boolean =>
  creatures.some((uuid) => receiptOn(book, uuid, key)?.ended);
