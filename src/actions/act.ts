import { creatureOf } from "../data/documents.ts";
import { diceCup } from "../platform/dice.ts";
import { performAction, performAgain } from "../rules/action/perform.ts";
import { planAction, type PlanOptions } from "../rules/action/plan.ts";
import { runningAs } from "../rules/ledger/dismiss.ts";
import { roundKey } from "../rules/ledger/time.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { applyAtOnce } from "./apply.ts";
import { enact } from "./enact.ts";
import { findUsable } from "./repertoire.ts";
import { actAs, type Result } from "./result.ts";
import { type TargetRef, targetsOf } from "./targets.ts";
import { bookFor, headFor } from "./write.ts";

export interface ActOptions extends PlanOptions {
  targets?: readonly TargetRef[];
  /** A Concentration DC before the spell's level: 15 to cast on the defensive, or 10 plus the damage taken. */
  concentration?: number;
}

async function perform(actor: Actor.Implementation, name: string, options: ActOptions): Promise<Result | Refusal> {
  const usable = await findUsable(actor, name, options);
  if (!usable) return refuse("not-found", { name, actor: actor.name });
  if (options.override && !game.user.isGM) return refuse("gm-only");
  const creature = creatureOf(actor);
  const plan = planAction(creature, usable, options);
  if (isRefusal(plan)) return plan;
  const targets = targetsOf(actor, plan, options.targets);
  if (isRefusal(targets)) return targets;

  const { roll, rolls } = diceCup();
  const turn = {
    creature,
    book: bookFor(actor),
    id: foundry.utils.randomID(),
    head: headFor(actor, usable),
    targets,
    roll,
  };
  const { targets: _, concentration, ...asked } = options;
  const { patch, card } = await performAction(turn, plan, concentration);
  return enact(actor, patch, { ...card, asked: { ...asked, id: usable.id } }, { rolls });
}

/** Casts a spell, or uses a feat, domain power, class feature or item. Every one of them goes this way. */
export const act = async (actor: Actor.Implementation, name: string, options: ActOptions = {}): Promise<Result> =>
  applyAtOnce(await actAs(actor, () => perform(actor, name, options)));

async function repeat(
  actor: Actor.Implementation,
  name: string,
  refs?: readonly TargetRef[],
): Promise<Result | Refusal> {
  const [creature, book] = [creatureOf(actor), bookFor(actor)];
  const [hold] = runningAs(creature, name);
  const volley = hold?.entry.runs?.again;
  if (!hold || !volley) return refuse("not-running", { name });
  const targets = targetsOf(actor, volley, refs);
  if (isRefusal(targets)) return targets;

  // In combat the round names the entry, so a second click finds the first.
  const head = headFor(actor, hold.entry);
  const round = roundKey(head.at);
  const made = book.ledger[`${hold.key}-${round}`];
  const castJustNow = round && roundKey(hold.entry.at) === round && !!hold.entry.targets?.length;
  if (castJustNow || (made && !made.undone)) return refuse("again-this-round", { name: head.name });
  const id = round && !made ? `${hold.key}-${round}` : foundry.utils.randomID();
  const { roll, rolls } = diceCup();
  const { patch, card } = await performAgain({ creature, book, id, head, targets, roll }, volley, hold.left);
  return enact(actor, patch, card, { rolls });
}

/** Deals a running spell's effects again, as a flaming sphere does each round. It costs nothing. */
export const again = async (
  actor: Actor.Implementation,
  name: string,
  { targets }: Pick<ActOptions, "targets"> = {},
): Promise<Result> => applyAtOnce(await actAs(actor, () => repeat(actor, name, targets)));
