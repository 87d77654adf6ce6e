import type { Entry, Lasting, Ledger, Marks, Now, Stamp } from "./entry.ts";
import { remaining, roundKey } from "./time.ts";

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

/** The action that a later strike belongs to, or the entry itself. */
export const rootOf = (book: Book, entry: Entry): Entry =>
  (entry.follows && entryAt(book, entry.holder, entry.follows.key)) ?? entry;

export const isCancelled = (action: Entry | undefined): boolean => !!action?.undone || !!action?.countered;

/** Whether a receipt's action was undone or countered, or is the sequel of a countered spell. */
export function isRevoked(book: Book, receipt: Entry): boolean {
  const source = sourceOf(book, receipt);
  return !!source && (isCancelled(source) || !!rootOf(book, source).countered);
}

/** Revoking an action voids its receipts at once, before anyone who may write to them has marked them. */
export const isVoid = (book: Book, entry: Entry): boolean => !!entry.undone || isRevoked(book, entry);

export const repaidOf = ({ repaid }: Entry): number => Object.values(repaid ?? {}).reduce((sum, n) => sum + n, 0);

export const owed = (entry: Entry): number =>
  entry.undone || !entry.spend ? 0 : Math.max(0, entry.spend.amount - repaidOf(entry));

/** Ended for good. Recovering a spell's token closes it, so that a rewound clock can't bring it back for free. */
export const isClosed = (entry: Entry): boolean =>
  isCancelled(entry) || !!entry.ended || (entry.spend?.hold === "effect" && repaidOf(entry) > 0);

/** Seconds left of a spell whose caster has stopped concentrating. */
export const fadingLeft = ({ now }: Book, { fading, runs }: Entry): number | undefined =>
  fading?.by ? remaining(fading.at, runs?.lingers?.seconds, now) : undefined;

/** Seconds left of an action: undefined if it has no set end, and 0 once that has come. */
export const leftOf = (book: Book, action: Entry): number | undefined =>
  fadingLeft(book, action) ?? remaining(action.at, action.runs?.seconds, book.now);

/** Seconds until a receipt goes with the spell that it is linked to, where that may be before its own time is up. */
export function linkLeft(book: Book, receipt: Entry): number | undefined {
  const source = receipt.from?.linked ? sourceOf(book, receipt) : undefined;
  return source && (source.follows ? leftOf(book, rootOf(book, source)) : fadingLeft(book, source));
}

/** Whether nothing but its own time can have ended a receipt's lasting effects. */
export function isOpen(book: Book, receipt: Entry): boolean {
  if (receipt.ended || receipt.undone) return false;
  const source = sourceOf(book, receipt);
  if (!source || !receipt.from?.linked) return !isRevoked(book, receipt);
  return !isClosed(source) && !isClosed(rootOf(book, source)) && linkLeft(book, receipt) !== 0;
}

function isAftermath(book: Book, receipt: Entry): boolean {
  const { from, at } = receipt;
  const source = sourceOf(book, receipt);
  return !(from && source && isRunning(book, from.id, source)) && (!at.combat || at.combat.id in book.now.combats);
}

/** The receipt's lasting effects that are in force. */
export function inForce(book: Book, receipt: Entry): Lasting[] {
  if (!receipt.lasting?.length || receipt.ended || isVoid(book, receipt)) return [];
  const open = isOpen(book, receipt);
  return receipt.lasting.filter(
    ({ seconds, afterwards, stays }, index) =>
      (open || stays) &&
      !receipt.lifted?.[index] &&
      remaining(receipt.at, seconds, book.now) !== 0 &&
      (!afterwards || isAftermath(book, receipt)),
  );
}

/** Entries up to this `order` have been folded into the actor's totals, and can't be applied or undone. */
export const horizonOn = (book: Book, uuid: string): number =>
  Object.values(ledgerOf(book, uuid) ?? {}).reduce(
    (latest, { totals, holder, order }) => (totals && holder === uuid ? Math.max(latest, order) : latest),
    0,
  );

/** Whether an action still has a hold on a target, or could yet be applied to it. */
function isOnTarget(book: Book, key: string, action: Entry, target: string): boolean {
  if (!ledgerOf(book, target)) return false;
  const receipt = receiptOn(book, target, key);
  return receipt && !receipt.undone ? inForce(book, receipt).length > 0 : action.order > horizonOn(book, target);
}

/** Whether a sequel of the action with this key has left something that lasts with it. */
const isOnOthers = (book: Book, key: string): boolean =>
  entriesOf(book).some(
    ([id, { follows, targets = [] }]) =>
      follows?.key === key &&
      targets.some((uuid) => {
        const receipt = receiptOn(book, uuid, id);
        return receipt?.from?.linked && inForce(book, receipt).some(({ stays }) => !stays);
      }),
  );

/** Whether one of the holder's own actions is still going: not ended, not run out, and not gone from every target. */
export function isRunning(book: Book, key: string, entry: Entry): boolean {
  const { runs, sequels, targets = [] } = entry;
  if (!runs || isClosed(entry) || leftOf(book, entry) === 0) return false;
  if (targets.length === 0 || runs.again || runs.zone) return true;
  return targets.some((uuid) => isOnTarget(book, key, entry, uuid)) || (!!sequels && isOnOthers(book, key));
}

/** A countered spell's tokens are Used, as a lost one's are. */
export const isHeld = (book: Book, key: string, entry: Entry): boolean =>
  entry.spend?.hold === "rest" ? !entry.countered : entry.spend?.hold === "effect" && isRunning(book, key, entry);

/** What the holder's actions in this round of combat count as. */
export const countsThisRound = (book: Book, at: Stamp): string[] =>
  at.combat
    ? entriesOf(book).flatMap(([, { undone, counts = [], at: then }]) =>
        !undone && roundKey(then) === roundKey(at) ? counts : [],
      )
    : [];

export const timesThisRound = (book: Book, at: Stamp, what: string): number =>
  countsThisRound(book, at).filter((counted) => counted === what).length;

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
      next[key] = {
        ...old,
        ...change,
        ...(change.repaid && { repaid: { ...old.repaid, ...change.repaid } }),
        ...(change.lifted && { lifted: { ...old.lifted, ...change.lifted } }),
      };
    else if ("holder" in change) next[key] = change;
  }
  return next;
}
