import { cardOf } from "../data/cards.ts";
import { actorAt } from "../platform/roster.ts";
import type { Card, Row } from "../rules/action/card.ts";
import { isHarm, rowFor } from "../rules/action/volley.ts";
import { entryAt } from "../rules/ledger/book.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { actAs, failure, type Result } from "./result.ts";
import { namedTargets, type TargetRef } from "./targets.ts";
import { attempt, bookFor, commit } from "./write.ts";

/** The GM's corrections to a card's list of targets. */

async function correct(
  message: ChatMessage.Implementation,
  change: (card: Card, actor: Actor.Implementation) => Promise<Row[] | Refusal>,
): Promise<Result> {
  const actor = actorAt(cardOf(message)?.actor ?? "");
  if (!actor || !game.user.isGM) return failure(refuse(actor ? "gm-only" : "actor-gone"));
  return actAs(actor, async () => {
    const card = cardOf(message);
    const rows = card ? await change(card, actor) : refuse("not-a-card");
    if (isRefusal(rows)) return rows;
    return (await attempt(actor.name, () => message.update({ system: { card: { rows } } }))) ?? { ok: true, message };
  });
}

/** Ticks, unticks or halves a row. */
export const flipRow = (message: ChatMessage.Implementation, uuid: string, field: "skip" | "halve"): Promise<Result> =>
  correct(message, (card) =>
    Promise.resolve(card.rows.map((row) => (row.uuid === uuid ? { ...row, [field]: !row[field] } : row))),
  );

/** Adds figures to a card. They meet the dice that it has already rolled, and share out its missiles. */
export const addRows = (message: ChatMessage.Implementation, refs: readonly TargetRef[]): Promise<Result> =>
  correct(message, async (card, actor) => {
    const named = namedTargets(actor, refs);
    if (isRefusal(named)) return named;
    const missiles = card.strikes.filter(({ label }) => !label).length > 1 ? card.strikes : undefined;
    const secret = card.rows.some((row) => row.secret) || card.strikes[0]?.traits.includes("turning");
    const added = named
      .filter(({ creature }) => !card.rows.some(({ uuid }) => uuid === creature.uuid))
      .map((target, i, { length }) => ({
        ...rowFor(target, isHarm({ intent: card.intent }, card.strikes, target) || card.intent === undefined),
        ...(missiles && { strikes: missiles.filter((_, n) => n % length === i) }),
        ...(secret && { secret }),
      }));
    if (added.length === 0) return refuse("needs-aim");
    if (missiles && added.length > missiles.length)
      return refuse("too-many-targets", { count: added.length, most: missiles.length });
    const rows = [...card.rows, ...added];
    if (!entryAt(bookFor(actor), card.actor, card.id)) return refuse("too-old");
    return (await commit(actor, { [card.id]: { targets: rows.map(({ uuid }) => uuid) } })) ?? rows;
  });
