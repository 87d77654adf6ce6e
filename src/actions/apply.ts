import { cardOf } from "../data/cards.ts";
import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { actorAt, bookOf } from "../platform/roster.ts";
import { appliesHarmAtOnce } from "../platform/settings.ts";
import type { Card, Row } from "../rules/action/card.ts";
import { entryAt, receiptOn } from "../rules/ledger/book.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { wouldHurt } from "../rules/resolve/reach.ts";
import { receiptFor } from "../rules/resolve/receipt.ts";
import { resolveStrikes } from "../rules/resolve/resolve.ts";
import { cardStatus, readyRow, type RowStatus, rowStatus } from "../rules/resolve/status.ts";
import { actAs, failure, type Result } from "./result.ts";
import { bookFor, commit, headFor } from "./write.ts";

function subjectOf(card: Card, row: Row, target: Actor.Implementation) {
  const source = card.entry ? actorAt(row.cause?.uuid ?? card.actor) : undefined;
  return { creature: creatureOf(target), side: row.side, feet: row.feet, source: source && creatureOf(source) };
}

function refusalFor(state: RowStatus["state"] = "pending"): Refusal {
  if (state === "pending") return refuse("nothing-to-apply");
  return refuse(state === "applied" ? "already-applied" : state);
}

function applyRow(card: Card, row: Row, target: Actor.Implementation): Promise<Result> {
  return actAs(target, async () => {
    const { state } = rowStatus(bookFor(target), card, row);
    if (state !== "pending") return refusalFor(state);
    const ready = readyRow(bookFor(target), card, row);
    if (!ready) return refuse("nothing-to-apply");
    const changes = await resolveStrikes(
      subjectOf(card, row, target),
      ready.strikes ?? card.strikes,
      ready,
      diceCup().roll,
    );
    const [book, head] = [bookFor(target), headFor(target, card)];
    const at = entryAt(book, card.actor, card.id)?.at ?? head.at;
    return (
      (await commit(target, receiptFor(book, card, changes, at, Math.max(head.order, card.order + 1)))) ?? { ok: true }
    );
  });
}

/** Applies the pending rows that this user may write to, and that `wanted` accepts. */
async function applyRows(
  message: ChatMessage.Implementation,
  wanted: (row: Row, target: Actor.Implementation) => boolean,
): Promise<Result> {
  const card = cardOf(message);
  if (!card) return failure(refuse("not-a-card"));
  const book = bookOf(card.actor);
  const status = actorAt(card.actor) || !card.entry ? cardStatus(book, card) : "actor-gone";
  if (status !== "live") return failure(refuse(status));
  const rows = card.rows.map((row) => ({ row, target: actorAt(row.uuid), ...rowStatus(book, card, row, status) }));
  const mine = rows.flatMap(({ row, target, state }) =>
    state === "pending" && target?.isOwner && wanted(row, target) ? [{ row, target }] : [],
  );
  if (mine.length === 0) {
    const other = rows.find(({ state, target }) => state === "pending" && !target?.isOwner)?.row;
    if (other) return failure(refuse("not-owner", { name: other.secret ? card.name : other.name }));
    return failure(refusalFor(rows[0]?.state));
  }
  const batch = (waits: boolean) =>
    Promise.all(mine.flatMap(({ row, target }) => (!!row.after === waits ? [applyRow(card, row, target)] : [])));
  return [...(await batch(false)), ...(await batch(true))].find((result) => !result.ok) ?? { ok: true, message };
}

/** Rolls the saves and applies a card to each target that this user owns, or to the one with this uuid. */
export const apply = (message: ChatMessage.Implementation, { target }: { target?: string } = {}): Promise<Result> =>
  applyRows(message, (row) => target === undefined || row.uuid === target);

/** Whether a row needs nobody's click. What a card calls help is checked, since anyone can write a card. */
function isAutomatic(card: Card, row: Row, target: Actor.Implementation): boolean {
  if (row.doubt || (row.after && !appliesHarmAtOnce()) || receiptOn(bookFor(target), row.uuid, card.id)) return false;
  return appliesHarmAtOnce() || (!row.harm && !wouldHurt(row.strikes ?? card.strikes, subjectOf(card, row, target)));
}

/** After an action, its user applies what is automatic to the targets that they own. The GM's client does the rest. */
export async function applyAtOnce(result: Result): Promise<Result> {
  const message = result.ok ? result.message : undefined;
  const card = cardOf(message);
  if (message && card?.rows.length) await applyRows(message, (row, target) => isAutomatic(card, row, target));
  return result;
}

/**
 * Applies, as the GM, what is automatic on a player's card. The card's author must own the acting character, that
 * character's own ledger must name each target, and the card must ask no more than the action could do.
 */
export async function applyForAuthor(message: ChatMessage.Implementation): Promise<void> {
  const [card, { author }] = [cardOf(message), message];
  const actor = card && actorAt(card.actor);
  if (!card?.entry || !author || !actor?.testUserPermission(author, "OWNER")) return;
  const entry = entryAt(bookFor(actor), card.actor, card.id);
  if (entry?.slug !== card.slug || entry.order !== card.order) return;
  const { isWithinReach } = await import("./audit.ts");
  const cleared = new Set<string>();
  for (const row of card.rows) {
    const target = actorAt(row.uuid);
    if (!target || !entry.targets?.includes(row.uuid) || !isAutomatic(card, row, target)) continue;
    // The author has applied the rows of their own actors, but for one that had to wait on another.
    const own = target.testUserPermission(author, "OWNER");
    if (own ? row.after : await isWithinReach(actor, card, entry, row, target)) cleared.add(row.uuid);
  }
  await applyRows(message, ({ uuid }) => cleared.has(uuid));
}
