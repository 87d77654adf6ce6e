import type { Entry, Ledger, Now } from "./entry.ts";
import { remaining } from "./time.ts";

/** One actor's ledger, with what it takes to read it. */
export interface Book {
  uuid: string;
  ledger: Ledger;
  now: Now;
  /** Another actor's stored ledger, or undefined if that actor is gone. */
  peer(uuid: string): Ledger | undefined;
}

/** One write to a ledger: new entries whole, marks on old ones, and null for an entry to drop. */
export type LedgerPatch = Record<string, Entry | Marks | null>;
export type Marks = Pick<Entry, "ended" | "undone" | "repaid" | "targets">;

/** A short word for a uuid, whose dots can't be part of a key. */
export function holderKey(uuid: string): string {
  let hash = 0;
  for (let i = 0; i < uuid.length; i++) hash = (Math.imul(hash, 31) + uuid.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

/** Where an action's receipt is kept on its target. Whoever applies it writes the same key, so repeats collapse. */
export const receiptKey = (actionId: string, target: string): string => `${actionId}-${holderKey(target)}`;

const sorted = ([aKey, a]: [string, Entry], [bKey, b]: [string, Entry]) => a.order - b.order || (aKey < bKey ? -1 : 1);

/** The holder's own entries, oldest first. */
export const entriesOf = ({ uuid, ledger }: Pick<Book, "uuid" | "ledger">): [string, Entry][] =>
  Object.entries(ledger)
    .filter(([, entry]) => entry.holder === uuid)
    .toSorted(sorted);

const ledgerOf = (book: Book, uuid: string) => (uuid === book.uuid ? book.ledger : book.peer(uuid));

/** An entry of this actor or of any other. */
export function entryAt(book: Book, uuid: string, key: string): Entry | undefined {
  const entry = ledgerOf(book, uuid)?.[key];
  return entry?.holder === uuid ? entry : undefined;
}

export const receiptOn = (book: Book, target: string, actionId: string): Entry | undefined =>
  entryAt(book, target, receiptKey(actionId, target));

/** The action that a receipt came from, while its actor still has it. */
export const sourceOf = (book: Book, { from }: Entry): Entry | undefined => from && entryAt(book, from.actor, from.id);

/** Undoing an action voids its receipts at once, before anyone who may write to their holders has marked them. */
export const isVoid = (book: Book, entry: Entry): boolean => !!entry.undone || !!sourceOf(book, entry)?.undone;

export const repaidOf = ({ repaid }: Entry): number => Object.values(repaid ?? {}).reduce((sum, n) => sum + n, 0);

export const owed = (entry: Entry): number =>
  entry.undone || !entry.spend ? 0 : Math.max(0, entry.spend.amount - repaidOf(entry));

/** Ended for good. Recovering a spell's token closes it, so that a rewound clock can't bring it back for free. */
export const isClosed = (entry: Entry): boolean =>
  !!entry.undone || !!entry.ended || (entry.spend?.hold === "effect" && repaidOf(entry) > 0);

/** Whether nothing but time can have ended a receipt's lasting effects. */
export function isOpen(book: Book, receipt: Entry): boolean {
  if (receipt.ended || receipt.undone) return false;
  const source = sourceOf(book, receipt);
  return !source || !(receipt.from?.linked ? isClosed(source) : source.undone);
}

/** The receipt's lasting effects that are in force. */
export const inForce = (book: Book, receipt: Entry) =>
  receipt.lasting?.length && isOpen(book, receipt)
    ? receipt.lasting.filter(({ seconds }) => remaining(receipt.at, seconds, book.now) !== 0)
    : [];

/** Whether an action has yet to be applied to a target, or still has a hold on it. */
export function isOnTarget(book: Book, actionId: string, target: string): boolean {
  if (!ledgerOf(book, target)) return false;
  const receipt = receiptOn(book, target, actionId);
  return !receipt || !!receipt.undone || inForce(book, receipt).length > 0;
}

/** Whether one of the holder's own actions is still going: not ended, not run out, and not gone from every target. */
export function isRunning(book: Book, key: string, entry: Entry): boolean {
  if (!entry.runs || isClosed(entry) || remaining(entry.at, entry.runs.seconds, book.now) === 0) return false;
  return !entry.targets?.length || !!entry.runs.again || entry.targets.some((uuid) => isOnTarget(book, key, uuid));
}

export const isHeld = (book: Book, key: string, entry: Entry): boolean =>
  entry.spend?.hold === "rest" || (entry.spend?.hold === "effect" && isRunning(book, key, entry));

/** Later than everything in the ledger, even where clients' clocks disagree. */
export const nextOrder = ({ ledger }: Pick<Book, "ledger">, milliseconds: number): number =>
  Object.values(ledger).reduce((latest, { order }) => (order >= latest ? order + 1 : latest), milliseconds);

/** The ledger after a write, merged the way Foundry merges it. */
export function patched(ledger: Ledger, patch: LedgerPatch): Ledger {
  const next = { ...ledger };
  for (const [key, change] of Object.entries(patch)) {
    const old = next[key];
    if (change === null) Reflect.deleteProperty(next, key);
    else if (old)
      next[key] = { ...old, ...change, ...(change.repaid && { repaid: { ...old.repaid, ...change.repaid } }) };
    else if ("holder" in change) next[key] = change;
  }
  return next;
}
