import type { Card, Row } from "../action/card.ts";
import { type Book, entryAt, horizonOn, isClosed, leftOf, receiptOn, rootOf } from "../ledger/book.ts";
import type { Entry } from "../ledger/entry.ts";
import { TEMP } from "../ledger/standing.ts";

/** A card stores no state of its own. These read it from the ledgers; `book` may be any actor's. */

export type CardStatus = "live" | "undone" | "countered" | "ended" | "too-old" | "actor-gone";

export function cardStatus(book: Book, card: Card): CardStatus {
  if (!card.entry) return "live";
  if (book.uuid !== card.actor && !book.peer(card.actor)) return "actor-gone";
  const entry = entryAt(book, card.actor, card.id);
  if (!entry) return "too-old";
  if (entry.undone) return "undone";
  if (rootOf(book, entry).countered) return "countered";
  // What its last strike has used up can still be applied, as an acorn's hit can once its splash is rolled.
  const isSpent = entryAt(book, card.actor, entry.ended ?? "")?.follows?.key === card.id;
  return entry.runs && ((isClosed(entry) && !isSpent) || leftOf(book, entry) === 0) ? "ended" : "live";
}

export type RowStatus = { state: "applied"; receipt: Entry } | { state: "pending" | Exclude<CardStatus, "live"> };

export function rowStatus(book: Book, card: Card, { uuid }: Row, status = cardStatus(book, card)): RowStatus {
  if (book.uuid !== uuid && !book.peer(uuid)) return { state: "actor-gone" };
  if (status === "undone" || status === "countered") return { state: status };
  const receipt = receiptOn(book, uuid, card.id);
  if (receipt && !receipt.undone) return { state: "applied", receipt };
  // Its receipt may have been folded away, and applying it again would count it twice.
  if (card.order <= horizonOn(book, uuid)) return { state: "too-old" };
  return { state: status === "live" ? "pending" : status };
}

/** A row as it is to be applied now, or undefined while it waits on others. */
export function readyRow(book: Book, card: Card, row: Row): Row | undefined {
  if (!row.after) return row;
  const receiptOf = (uuid: string) => receiptOn(book, uuid, card.id);
  const awaited = [row.after, ...(row.strikes ?? []).flatMap(({ answer }) => answer?.uuid ?? [])];
  if (awaited.map(receiptOf).some((receipt) => !receipt || receipt.undone)) return undefined;
  const { wounds = [], absorbed = [] } = receiptOf(row.after) ?? {};
  const hurt = [...wounds, ...absorbed.filter(({ stat }) => stat === TEMP)].some(({ amount }) => amount > 0);
  const strikes = row.strikes?.filter(({ answer }) => {
    if (!answer) return hurt;
    const { notes, diverted } = receiptOf(answer.uuid) ?? {};
    return !notes?.includes("skipped") && !diverted?.includes(answer.line);
  });
  return { ...row, strikes, skip: row.skip || !(strikes?.length ?? hurt) };
}

/** Whether a target has folded what the card did to it into its totals, after which the card can't be undone whole. */
export const isSetInStone = (book: Book, card: Card): boolean =>
  card.rows.some(({ uuid }) => {
    const receipt = receiptOn(book, uuid, card.id);
    return (receipt?.order ?? card.order) <= horizonOn(book, uuid) && (!receipt || !!receipt.wounds?.length);
  });
