import { type Book, entriesOf, entryAt, receiptOn } from "../ledger/book.ts";
import { elapsed } from "../ledger/time.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import type { Card, Row } from "./card.ts";
import type { Repeat } from "./swings.ts";

/** The attacks that an attack's card has earned someone, and that they have yet to make. `book` is that someone's. */

const isTaken = (book: Book, card: Card, index: number) =>
  entriesOf(book).some(([, { follows, undone }]) => !undone && follows?.key === card.id && follows.index === index);

/** They are made at once, which here is within a round. */
function isFresh(book: Book, card: Card): boolean {
  const entry = entryAt(book, card.actor, card.id);
  return !!entry && elapsed(entry.at, book.now) < SECONDS.round;
}

function receiptOf(book: Book, card: Card, { uuid }: Row) {
  const receipt = receiptOn(book, uuid, card.id);
  return receipt?.undone ? undefined : receipt;
}

/** The same roll again, for one that dropped its target. */
export function cleaveAfter(book: Book, card: Card): Repeat | undefined {
  if (!isFresh(book, card)) return undefined;
  for (const [index, row] of card.rows.entries()) {
    const [line] = (row.uuid === card.actor ? undefined : receiptOf(book, card, row)?.felled) ?? [];
    const melee = row.strikes?.some(({ attack, missile }) => attack?.line === line && !missile);
    if (line !== undefined && melee && !isTaken(book, card, index))
      return { line, earned: { as: "cleave", key: card.id, index } };
  }
  return undefined;
}

/** A throw of the weapon that it caught. */
export function throwBackAfter(book: Book, card: Card): Repeat | undefined {
  const index = card.rows.findIndex(({ uuid }) => uuid === book.uuid);
  const row = card.rows[index];
  const caught = row && card.swing?.thrown && receiptOf(book, card, row)?.notes?.includes("caught");
  return caught && isFresh(book, card) && !isTaken(book, card, index)
    ? { line: 0, earned: { as: "throwBack", key: card.id, index } }
    : undefined;
}
