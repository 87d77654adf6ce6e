import { cardOf } from "../data/cards.ts";
import { creatureOf } from "../data/documents.ts";
import { isCombatRunning, now } from "../platform/clock.ts";
import { actorAt } from "../platform/roster.ts";
import { worldSettings } from "../platform/settings.ts";
import { iconPath } from "../platform/text.ts";
import { cardFor } from "../rules/action/card.ts";
import { entryAt } from "../rules/ledger/book.ts";
import { recoverTokens, unrepay } from "../rules/ledger/repay.ts";
import { recoveryAction } from "../rules/magic/recovery.ts";
import { isRefusal } from "../rules/refusal.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";
import { enact } from "./enact.ts";
import { actAs, type Result } from "./result.ts";
import { bookFor, headFor, moveClock } from "./write.ts";

/** Moves the clock on, as the GM, for a recovery outside combat: by no more than a round for each token it repaid. */
export async function passRecovery(message: ChatMessage.Implementation): Promise<void> {
  const card = cardOf(message);
  const actor = card && actorAt(card.actor);
  if (!actor || !message.author || !actor.testUserPermission(message.author, "OWNER") || isCombatRunning()) return;
  const book = bookFor(actor);
  const entry = entryAt(book, actor.uuid, card.id);
  if (entry?.clock === undefined || entry.undone || entry.rest) return;
  const rounds = Math.min(unrepay(book, card.id).tokens, creatureOf(actor).pool.max);
  const time = Math.min(entry.clock, now().time + rounds * SECONDS.round);
  if (time > now().time) await moveClock(time);
}

/** Recovers one Used token in combat, and all of them outside it. */
export const recover = (actor: Actor.Implementation): Promise<Result> =>
  actAs(actor, async () => {
    const id = foundry.utils.randomID();
    const head = headFor(actor, { name: "TOKENPOOL.Card.recover", img: iconPath("ui/recover"), slug: "recover" });
    const repayment = recoverTokens(bookFor(actor), head.at, id, worldSettings());
    if (isRefusal(repayment)) return repayment;

    const { mark, tokens, patch } = repayment;
    const passes = !isCombatRunning() && !!game.users.activeGM;
    const entry = { ...head, mark, clock: passes ? head.at.time + tokens * SECONDS.round : undefined };
    const time = head.at.combat
      ? { unit: recoveryAction(creatureOf(actor)), count: 1 }
      : ({ unit: "round", count: tokens } as const);
    const card = cardFor(head, { kind: "note", id, time, facts: [{ key: "recovered", data: { count: tokens } }] });
    const result = await enact(actor, { ...patch, [id]: entry }, card);
    if (result.ok && result.message && game.user.isGM) await passRecovery(result.message);
    return result;
  });
