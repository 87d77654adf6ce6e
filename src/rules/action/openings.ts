import { type Book, entriesOf, receiptOn } from "../ledger/book.ts";
import type { Card, Row } from "./card.ts";
import type { Repeat } from "./swings.ts";

/** The attacks that an attack's card has earned someone, and that they have yet to make. `book` is that someone's. */

const isTaken = (book: Book, card: Card, index: number) =>
  entriesOf(book).some(([, { follows, undone }]) => !undone && follows?.key === card.id && follows.index === index);

function receiptOf(book: Book, card: Card, { uuid }: Row) {
  const receipt = receiptOn(book, uuid, card.id);
  return receipt?.undone ? undefined : receipt;
}

/** The same roll again, for one that dropped its target. */
export function cleaveAfter(book: Book, card: Card): Repeat | undefined {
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
  return caught && !isTaken(book, card, index)
    ? { line: 0, earned: { as: "throwBack", key: card.id, index } }
    : undefined;
}
