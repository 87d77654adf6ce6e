import { creatureOf, storedOf } from "../data/documents.ts";
import { deletion } from "../platform/version.ts";
import type { Card } from "../rules/action/card.ts";
import { inCopper, refunded, withCopper } from "../rules/creature/means.ts";
import { entryAt, type LedgerPatch } from "../rules/ledger/book.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { spendsAfterRecovery } from "../rules/ledger/repay.ts";
import { undoEntry } from "../rules/ledger/undo.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { takeAway } from "./craft-undo.ts";
import type { Result } from "./result.ts";
import { attempt, bookFor, commit, post, type Posting } from "./write.ts";

type Paid = Entry["paid"];

/** The change to purse and experience when `paid` is taken (1) or given back (-1). */
function accounts(
  actor: Actor.Implementation,
  { gp = 0, coins, xp = 0 }: NonNullable<Paid> = {},
  sign: 1 | -1 = 1,
): Record<string, unknown> {
  const stored = storedOf(actor);
  if (!("xp" in stored) || gp + xp === 0) return {};
  const money = sign > 0 ? withCopper(stored.money, -inCopper(gp)) : refunded(stored.money, gp, coins);
  return { money, xp: stored.xp - xp * sign };
}

/** The change that brings back the list which a preparation replaced. */
function formerList({ class: slug, before }: NonNullable<Entry["prepared"]>): Record<string, unknown> {
  return { preparation: before ? { [slug]: before } : deletion(slug) };
}

async function restock(
  actor: Actor.Implementation,
  { item: id = "", field, count = 1 }: NonNullable<Paid> = {},
  sign: 1 | -1 = 1,
) {
  const item = actor.items.get(id);
  if (!item || !field) return undefined;
  const system: Record<string, unknown> = {
    [field]: Math.max(0, Number(Reflect.get(item.system, field)) - count * sign),
  };
  return attempt(item.name, () => item.update({ system }));
}

/** Undoes an entry of this actor, and gives back what was paid for it. */
export async function retract(
  actor: Actor.Implementation,
  key: string,
  { stock = true } = {},
): Promise<Refusal | undefined> {
  const book = bookFor(actor);
  const undo = undoEntry(book, key, creatureOf(actor).pool.free);
  if (isRefusal(undo)) return undo;
  const entry = entryAt(book, actor.uuid, key);
  const { paid, prepared } = entry ?? {};
  const giveBack = stock && entry?.made ? await takeAway(actor, entry.name, entry.made) : undefined;
  if (isRefusal(giveBack)) return giveBack;
  const unstocked = stock ? await restock(actor, paid, -1) : undefined;
  if (unstocked) return unstocked;
  const failed = await commit(actor, undo.patch, {
    ...accounts(actor, paid, -1),
    ...(prepared && formerList(prepared)),
  });
  if (failed && stock) await (giveBack?.() ?? restock(actor, paid));
  return failed;
}

/**
 * Commits an action on its actor and posts its card. Foundry has no transaction across documents, so if a later step
 * fails the first is taken back: nobody pays for an action that has no card.
 */
export async function enact(
  actor: Actor.Implementation,
  patch: LedgerPatch,
  card: Card,
  posting?: Posting,
  changes: Record<string, unknown> = {},
  /** Writes what the action made, once it is paid for. */
  deliver?: () => Promise<Refusal | undefined>,
): Promise<Result | Refusal> {
  if (Object.keys(patch).length === 0) return post(actor, { ...card, entry: false }, posting);
  const strict = creatureOf(actor).settings.strictRecovery && card.kind !== "note" && !card.asked?.override;
  if (strict && spendsAfterRecovery(bookFor(actor), patch)) return refuse("recovered-first");
  const entry = patch[card.id];
  const paid = entry && "holder" in entry ? entry.paid : undefined;
  const uncommitted = await commit(actor, patch, { ...changes, ...accounts(actor, paid) });
  if (uncommitted) return uncommitted;
  const unstocked = await (deliver?.() ?? restock(actor, paid));
  const result = unstocked ?? (await post(actor, card, posting));
  // A card with a set id fails when another tab has posted it, and then the entry is that card's.
  if (!result.ok && !posting?.messageId) await retract(actor, card.id, { stock: !unstocked });
  return result;
}
