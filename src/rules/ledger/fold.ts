import {
  type Book,
  entriesOf,
  holderKey,
  horizonOn,
  inForce,
  isCancelled,
  isRunning,
  isVoid,
  type LedgerPatch,
  owed,
  receiptOn,
  rootOf,
  sourceOf,
} from "./book.ts";
import type { Entry, Wound } from "./entry.ts";
import { offersSequels, sequelsOf } from "./sequels.ts";
import { tally } from "./standing.ts";

/** Settled entries that an actor keeps, and so how far back its cards can be undone. */
export const KEPT = 50;
/** Folding waits until this many more have gathered, so that most writes carry none. */
const SLACK = 2;

type Entries = readonly [string, Entry][];

/** Whether it is one of the limited strikes of a spell that still has some to offer. */
function isCounted(book: Book, entry: Entry): boolean {
  if (!entry.follows || entry.undone) return false;
  const root = rootOf(book, entry);
  return (
    sequelsOf(root)[entry.follows.index]?.action.times !== undefined && offersSequels(book, entry.follows.key, root)
  );
}

/** Whether the entry still matters to its holder, or another actor still reads it. */
function isNeeded(book: Book, key: string, entry: Entry): boolean {
  if (owed(entry) > 0 || inForce(book, entry).length > 0) return true;
  if (entry.runs?.seconds !== undefined || entry.spend?.hold !== "rest" || entry.targets?.length) {
    if (isRunning(book, key, entry)) return true;
  }
  if (isCounted(book, entry) || (sequelsOf(entry).length > 0 && offersSequels(book, key, entry))) return true;
  const source = sourceOf(book, entry);
  if (source?.runs && !source.undone && (owed(source) > 0 || isRunning(book, entry.from?.id ?? "", source)))
    return true;
  return !!entry.targets?.some((target) => {
    const receipt = receiptOn(book, target, key);
    if (!receipt || receipt.undone) return false;
    // Without this entry the receipt would lose its undo, or run on by its own clock.
    const alone = { ...book, ledger: {}, uuid: "", peer: () => undefined };
    return isCancelled(entry)
      ? receipt.order > horizonOn(book, target)
      : inForce(alone, receipt).some(({ stays }) => !stays);
  });
}

/** Leaves out the entries that one later than `order` has ended, cured, repaid or drawn on, and so still refers to. */
function untouchedSince(order: number, entries: Entries, old: Entries): Entries {
  const later = entries.filter(([, entry]) => entry.order > order);
  const marks = new Set(later.map(([key, { mark }]) => mark ?? key));
  const drawnOn = new Set(later.flatMap(([, { absorbed = [] }]) => absorbed.map(({ key }) => key)));
  return old.filter(
    ([key, { ended, countered, fading, lifted = {}, repaid = {} }]) =>
      !drawnOn.has(key) &&
      ![ended, countered, fading?.by, ...Object.values(lifted), ...Object.keys(repaid)].some(
        (by) => by && marks.has(by),
      ),
  );
}

const isWound = (kind: string, wounds: object): kind is Wound => kind in wounds;

/**
 * Bounds the ledger: the oldest settled entries give way to one entry of totals. Its key names the last entry that it
 * covers, so when two clients fold at once neither overwrites the other, and the later one counts.
 */
export function fold(book: Book): LedgerPatch {
  const entries = entriesOf(book);
  if (entries.length <= KEPT + SLACK) return {};
  const lastRest = entries.findLast(([, entry]) => entry.rest && !isVoid(book, entry))?.[0];
  const needed = new Set(
    entries.flatMap(([key, entry]) => (isNeeded(book, key, entry) ? [key, entry.follows?.key] : [])),
  );
  const settled = entries.filter(([key, entry]) => !entry.totals && key !== lastRest && !needed.has(key));
  const old = settled.slice(0, -KEPT);
  const last = old.at(-1)?.[1];
  if (!last) return {};
  const order = Math.max(last.order, horizonOn(book, book.uuid));
  const dropped = untouchedSince(order, entries, old);
  if (dropped.length <= SLACK) return {};

  const { wounds, absorbed } = tally(
    book,
    entries.filter(([, entry]) => entry.order <= order),
  );
  const patch: LedgerPatch = {};
  for (const [key] of [...dropped, ...entries.filter(([, entry]) => entry.totals)]) patch[key] = null;
  // A mark that arrived after its entry was folded away leaves a stub behind.
  for (const [key, entry] of Object.entries(book.ledger)) if (!entry.holder) patch[key] = null;
  patch[`totals-${holderKey(book.uuid)}-${order}`] = {
    holder: book.uuid,
    order,
    at: last.at,
    name: "",
    img: "",
    slug: "",
    totals: true,
    wounds: Object.entries(wounds).flatMap(([kind, amount]) =>
      isWound(kind, wounds) && amount > 0 ? [{ kind, amount }] : [],
    ),
    absorbed: absorbed.filter(({ key }) => key in book.ledger && patch[key] !== null),
  };
  return patch;
}
