import type { Creature } from "../creature/creature.ts";
import { type Book, entriesOf, type LedgerPatch } from "../ledger/book.ts";
import { repayAtRest } from "../ledger/repay.ts";
import { dailyRefill } from "../mana/refill.ts";
import { ABILITIES, SECONDS } from "../vocabulary/terms.ts";
import { Body } from "./body.ts";
import { recording } from "./receipt.ts";
import type { Head } from "../ledger/entry.ts";

export const REST_SECONDS = 8 * SECONDS.hour;

/** Seconds to wait before a rest can start, so that it ends no sooner than a day after the last one did. */
export function restWait(book: Book): number {
  const last = entriesOf(book).findLast(([, entry]) => entry.rest && !entry.undone)?.[1];
  return last ? Math.max(0, last.at.time + SECONDS.day - REST_SECONDS - book.now.time) : 0;
}

/** Natural healing: a hit point per level, as much nonlethal damage each hour, and a point of each ability's damage. */
function mend(creature: Creature): Body {
  const body = new Body(creature);
  if (creature.health === "dead") return body;
  if (creature.tags.has("living") || (creature.tags.has("undead") && !creature.tags.has("mindless"))) {
    body.add("damage", -creature.level);
    body.add("nonlethal", -creature.level * 8);
    for (const ability of ABILITIES) body.add(`damage-${ability}`, -1);
  }
  const tired = creature.standing.running.filter(
    ({ modifiers, left }) =>
      left === undefined &&
      modifiers.length > 0 &&
      modifiers.every(({ stat }) => /^condition\.(fatigued|exhausted)$/.test(stat)),
  );
  body.end(...tired.map(({ key }) => key));
  return body;
}

/** One creature's rest, which ends at the time of `head.at`. */
export function restEntries(creature: Creature, book: Book, id: string, head: Head): LedgerPatch {
  const repaid = repayAtRest({ ...book, now: { ...book.now, time: head.at.time } }, id).patch;
  const mended = recording(id, head, mend(creature).changes);
  return {
    ...repaid,
    ...dailyRefill(creature, book, id),
    ...mended,
    [id]: { ...head, ...mended[id], rest: true, clock: book.now.time },
  };
}
