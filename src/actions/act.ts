import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { usedUp } from "../rules/action/blows.ts";
import type { Card, Roller } from "../rules/action/card.ts";
import { rollMishaps } from "../rules/action/mishap.ts";
import { rollSeconds } from "../rules/action/outcomes.ts";
import { planAction, type PlanOptions } from "../rules/action/plan.ts";
import { castEntries, factsOf } from "../rules/action/record.ts";
import { backlash, rollVolley } from "../rules/action/volley.ts";
import type { LedgerPatch } from "../rules/ledger/book.ts";
import { roundKey } from "../rules/ledger/time.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { ending, type Head, receiptFor } from "../rules/resolve/receipt.ts";
import { resolveStrikes } from "../rules/resolve/resolve.ts";
import { applyAtOnce } from "./apply.ts";
import { enact } from "./enact.ts";
import { findUsable } from "./repertoire.ts";
import { actAs, type Result } from "./result.ts";
import { type TargetRef, targetsOf } from "./targets.ts";
import { bookFor, cardFor, headFor } from "./write.ts";

export interface ActOptions extends PlanOptions {
  targets?: readonly TargetRef[];
  /** A Concentration DC before the spell's level: 15 to cast on the defensive, or 10 plus the damage taken. */
  concentration?: number;
}

/** What falls on the actor itself goes into the action's own write, and so does what its attack rolls use up. */
async function onSelf(actor: Actor.Implementation, card: Card, head: Head, roll: Roller): Promise<LedgerPatch> {
  const creature = creatureOf(actor);
  const parts = [...card.strikes, ...card.rows.flatMap((row) => row.strikes ?? [])].flatMap(
    ({ attack }) => attack?.parts ?? [],
  );
  const spent = ending(
    usedUp(
      creature,
      parts,
      card.rows.some((row) => row.harm && row.side === "foe"),
    ),
    card.id,
  );
  const own = card.rows.find((row) => row.uuid === actor.uuid);
  const strikes = own?.harm ? [] : [...(own ? (own.strikes ?? card.strikes) : []), ...backlash(card)];
  if (strikes.length === 0) return spent;
  const changes = await resolveStrikes({ creature, side: "self", source: creature }, strikes, { harm: false }, roll);
  return {
    ...spent,
    ...receiptFor(bookFor(actor), own ? card : { ...card, runs: undefined }, changes, head.at, head.order + 1),
  };
}

async function perform(actor: Actor.Implementation, name: string, options: ActOptions): Promise<Result | Refusal> {
  const usable = await findUsable(actor, name);
  if (!usable) return refuse("not-found", { name, actor: actor.name });
  if (options.override && !game.user.isGM) return refuse("gm-only");
  const creature = creatureOf(actor);
  const plan = planAction(creature, usable, options);
  if (isRefusal(plan)) return plan;
  const targets = targetsOf(actor, plan, options.targets);
  if (isRefusal(targets)) return targets;

  const { action, variables } = plan;
  const { roll, rolls } = diceCup();
  const { lost, facts } = await rollMishaps(creature, plan, options.concentration, roll);
  const seconds = await rollSeconds(action.duration ?? {}, { roll, variables });
  const [id, head] = [foundry.utils.randomID(), headFor(actor, usable)];
  const card = cardFor(head, {
    kind: "action",
    id,
    time: { unit: action.time ?? "standard", count: action.timeCount ?? 1 },
    facts: [...factsOf(plan), ...facts],
    item: usable.spell && usable.spell.id !== usable.id ? usable.spell.system.slug : usable.id,
    casterLevel: variables.cl,
    intent: action.intent,
    ...(!lost && {
      ...(await rollVolley(creature, plan, targets, seconds, roll)),
      runs: action.duration && action.duration.kind !== "instant" ? { seconds } : undefined,
      manual: action.effects?.length ? (action.partial ? "part" : undefined) : "all",
    }),
  });
  const cast = castEntries(bookFor(actor), {
    id,
    head,
    plan,
    seconds,
    targets: card.rows.map((row) => row.uuid),
    lost,
  });
  return enact(actor, { ...(await onSelf(actor, card, head, roll)), ...cast }, card, { rolls });
}

/** Casts a spell, or uses a feat, domain power, class feature or item. Every one of them goes this way. */
export const act = async (actor: Actor.Implementation, name: string, options: ActOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => perform(actor, name, options)));

async function repeat(
  actor: Actor.Implementation,
  name: string,
  refs?: readonly TargetRef[],
): Promise<Result | Refusal> {
  const creature = creatureOf(actor);
  const hold = creature.standing.holds.find(
    ({ key, entry, running }) => running && (key === name || entry.slug === name),
  );
  const volley = hold?.entry.runs?.again;
  if (!hold || !volley) return refuse("not-running", { name });
  const targets = targetsOf(actor, volley, refs);
  if (isRefusal(targets)) return targets;

  const head = headFor(actor, hold.entry);
  const round = roundKey(head.at);
  const id = round ? `${hold.key}-${round}` : foundry.utils.randomID();
  const made = bookFor(actor).ledger[id];
  if (made && !made.undone) return refuse("again-this-round", { name: head.name });
  const { roll, rolls } = diceCup();
  const rolled = await rollVolley(creature, volley, targets, hold.left, roll);
  const card = cardFor(head, {
    kind: "action",
    id: made ? foundry.utils.randomID() : id,
    facts: [{ key: "again" }],
    ...rolled,
  });
  const entry = { ...head, targets: card.rows.map((row) => row.uuid) };
  return enact(actor, { ...(await onSelf(actor, card, head, roll)), [card.id]: entry }, card, { rolls });
}

/** Deals a running spell's effects again, as a flaming sphere does each round. It costs nothing. */
export const again = async (
  actor: Actor.Implementation,
  name: string,
  { targets }: Pick<ActOptions, "targets"> = {},
): Promise<Result> => applyAtOnce(await actAs(actor, () => repeat(actor, name, targets)));
