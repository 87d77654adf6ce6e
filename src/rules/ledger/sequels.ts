import type { Volley } from "../action/volley.ts";
import { evaluate } from "../dice/formula.ts";
import { type Book, entriesOf, isClosed, isRunning } from "./book.ts";
import type { Entry } from "./entry.ts";

/** Something that an action lets its actor do later, at no cost. */
export interface Sequel {
  /** The key of the action, and its entry. */
  key: string;
  entry: Entry;
  index: number;
  volley: Volley;
  /** How often it can still be done, if that is limited. */
  left: number | undefined;
}

/** Whether it has no reach of its own, and so falls on those whom its spell did. */
export const isBound = ({ entry, volley: { action } }: Sequel): boolean =>
  !action.again && !action.range && !action.area && !!entry.targets?.length;

/** Striking again comes first. */
export const sequelsOf = ({ runs, sequels = [] }: Entry): Volley[] =>
  runs?.again ? [runs.again, ...sequels] : sequels;

/** While it runs or, if it was instant, until its actor's next spell ends it. */
export const offersSequels = (book: Book, key: string, entry: Entry): boolean =>
  entry.runs ? isRunning(book, key, entry) : !isClosed(entry);

/** What is on offer from one action. */
export function openSequels(book: Book, key: string, entry: Entry): Sequel[] {
  const all = sequelsOf(entry);
  if (all.length === 0 || !offersSequels(book, key, entry)) return [];
  const later = entriesOf(book).flatMap(([, other]) => (other.order > entry.order && !other.undone ? [other] : []));
  return all.flatMap((volley, index) => {
    const { times, again } = volley.action;
    const made = later.filter(({ follows }) => follows?.key === key && follows.index === index).length;
    const first = again && entry.targets?.length ? 1 : 0;
    const left = times === undefined ? undefined : evaluate(times, volley.variables) - first - made;
    return left === undefined || left > 0 ? [{ key, entry, index, volley, left }] : [];
  });
}
