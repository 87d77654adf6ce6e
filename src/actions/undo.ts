import { cardOf } from "../data/cards.ts";
import { creatureOf } from "../data/documents.ts";
import { now } from "../platform/clock.ts";
import { actorAt } from "../platform/roster.ts";
import type { Card } from "../rules/action/card.ts";
import { entryAt, receiptKey, receiptOn } from "../rules/ledger/book.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { undoEntry } from "../rules/ledger/undo.ts";
import { refuse } from "../rules/refusal.ts";
import { isSetInStone } from "../rules/resolve/status.ts";
import { retract } from "./enact.ts";
import { actAs, failure, type Result } from "./result.ts";
import { attempt, bookFor, moveClock } from "./write.ts";

const undoOn = (actor: Actor.Implementation, key: string) =>
  actAs(actor, async () => (await retract(actor, key)) ?? { ok: true });

/** Takes back the card's receipts on the targets that this user owns. */
function undoRows(card: Card, only?: string): Promise<Result[]> {
  const results = card.rows.flatMap(({ uuid }) => {
    const target = actorAt(uuid);
    const receipt = target?.isOwner && (only ?? uuid) === uuid && receiptOn(bookFor(target), uuid, card.id);
    return receipt && !receipt.undone ? [undoOn(target, receiptKey(card.id, uuid))] : [];
  });
  return Promise.all(results);
}

/** The time that a rest or recovery moved the clock on from, unless it has moved again since. */
function timeBefore(entry: Entry | undefined): number | undefined {
  if (entry?.clock === undefined) return undefined;
  const times = [entry.clock, entry.at.time];
  return now().time === Math.max(...times) ? Math.min(...times) : undefined;
}

/** Turns the clock back, as the GM, over a recovery that a player has undone. */
export async function rewindClock(actor: Actor.Implementation, key: string): Promise<void> {
  const time = timeBefore(entryAt(bookFor(actor), actor.uuid, key));
  if (time !== undefined) await moveClock(time);
}

/** The clock goes back first: if that fails nothing has changed, and Undo can be tried again. */
async function undoWithClock(actors: readonly Actor.Implementation[], key: string): Promise<Result[]> {
  const first = actors.find((actor) => undoEntry(bookFor(actor), key, creatureOf(actor).pool.free).ok);
  const [after, before] = [
    now().time,
    first && game.user.isGM ? timeBefore(entryAt(bookFor(first), first.uuid, key)) : undefined,
  ];
  const stuck = before !== undefined && (await moveClock(before));
  if (stuck) return [failure(stuck)];
  const results = await Promise.all(actors.map((actor) => undoOn(actor, key)));
  if (before !== undefined && !results.some(({ ok }) => ok)) await moveClock(after);
  return results;
}

async function undoAction(card: Card): Promise<Result[]> {
  const actors = [card.actor, ...(card.party ?? [])].flatMap((uuid) => actorAt(uuid) ?? []);
  const [first] = actors;
  if (card.party && !game.user.isGM) return [failure(refuse("gm-only"))];
  if (!first) return undoRows(card).then((rows) => (rows.length > 0 ? rows : [failure(refuse("actor-gone"))]));
  if (isSetInStone(bookFor(first), card)) return [failure(refuse("too-old"))];
  const results = await undoWithClock(actors, card.id);
  if (!results.some(({ ok }) => ok)) return results;
  await undoRows(card);
  // In a party, one who was taken back by an earlier try is no fault.
  return results.filter((result) => result.ok || result.code !== "undone");
}

/** Reverses a card: all of it, or what it did to the target with this uuid. Later changes are left alone. */
export async function undo(message: ChatMessage.Implementation, { target }: { target?: string } = {}): Promise<Result> {
  const card = cardOf(message);
  if (!card) return failure(refuse("not-a-card"));
  if (!card.entry && card.rows.length === 0) {
    // It changed nothing, so withdrawing the card is all there is to undo.
    if (!message.isAuthor && !game.user.isGM) return failure(refuse("not-owner", { name: card.name }));
    const failed = await attempt(card.name, () => message.delete());
    return failed ? failure(failed) : { ok: true, message };
  }
  const results = await (card.entry && target === undefined ? undoAction(card) : undoRows(card, target));
  if (results.length === 0) return failure(refuse("no-change"));
  return results.find(({ ok }) => !ok) ?? { ok: true, message };
}
