import { creatureOf } from "../data/documents.ts";
import { actorAt } from "../platform/roster.ts";
import { namedSpells } from "../rules/action/choices.ts";
import { performCounter } from "../rules/action/counter.ts";
import { performAction } from "../rules/action/perform.ts";
import { type Plan, planAction, type PlanOptions } from "../rules/action/plan.ts";
import { timesThisRound } from "../rules/ledger/book.ts";
import { mimicsOf } from "../rules/magic/mimic.ts";
import { grantedLevel } from "../rules/magic/spells-known.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { applyAtOnce } from "./apply.ts";
import { findSpell, findUsable } from "./repertoire.ts";
import { actAs, type Result } from "./result.ts";
import { namedTargets, type TargetRef, targetsOf } from "./targets.ts";
import { setToggle } from "./toggles.ts";
import { takeTurn } from "./turn.ts";
import { bookFor } from "./write.ts";

export interface ActOptions extends PlanOptions {
  targets?: readonly TargetRef[];
  /** A Concentration DC before the spell's level: 15 to cast on the defensive, or 10 plus the damage taken. */
  concentration?: number;
  /** Casts it against the spell that its target has just cast. Left out, the Counterspell tactic says. */
  counter?: boolean;
}

export const isReadyToCounter = (actor: Actor.Implementation): boolean =>
  !!creatureOf(actor).fits(["toggle:counterspell"]);

async function checkNamed(
  actor: Actor.Implementation,
  { action }: Plan,
  options: PlanOptions,
): Promise<Refusal | undefined> {
  for (const name of namedSpells(action, options)) {
    const spell = await findSpell(actor, name);
    const most = action.spells?.level ?? 0;
    if (!spell) return refuse("no-such-spell", { name });
    if (grantedLevel(spell.system) > most) return refuse("named-too-high", { name: spell.name, most });
  }
  return undefined;
}

function counter(
  actor: Actor.Implementation,
  plan: Plan,
  { targets: refs, override }: ActOptions,
): Promise<Result | Refusal> | Refusal {
  const targets = namedTargets(actor, refs);
  if (isRefusal(targets)) return targets;
  const foe = targets.length === 1 ? actorAt(targets[0]?.creature.uuid ?? "") : undefined;
  if (!foe) return refuse("nothing-to-counter");
  return takeTurn(actor, { as: plan.usable, targets }, (turn) => performCounter(turn, plan, bookFor(foe), override));
}

async function perform(actor: Actor.Implementation, name: string, options: ActOptions): Promise<Result | Refusal> {
  const { targets: refs, concentration, counter: countering = isReadyToCounter(actor), ...asked } = options;
  const usable = await findUsable(actor, name, asked);
  if (!usable) return refuse("not-found", { name, actor: actor.name });
  const [copy, mimics] = [asked.choices?.spell, mimicsOf(usable)];
  if (copy && mimics && !mimics.spell) return refuse("cannot-mimic", { name: usable.name, spell: copy });
  if (asked.override && !game.user.isGM) return refuse("gm-only");
  const plan = planAction(creatureOf(actor), usable, asked);
  if (isRefusal(plan)) return plan;
  if ((countering && usable.kind === "spell") || (plan.action.counterspell && refs?.length))
    return counter(actor, plan, options);
  if (options.counter) return refuse("no-counter", { name: usable.name });
  const targets = (await checkNamed(actor, plan, asked)) ?? targetsOf(actor, plan, refs);
  if (isRefusal(targets)) return targets;

  return takeTurn(actor, { as: usable, targets }, async (turn) => {
    if (plan.action.perRound && !asked.override && timesThisRound(turn.book, turn.head.at, usable.slug) > 0)
      return refuse("once-a-round", { name: usable.name });
    const { patch, card } = await performAction(turn, plan, concentration);
    return { patch, card: { ...card, asked: { ...asked, id: usable.id } } };
  });
}

/** Casts a spell, or uses a feat, domain power, class feature or item. Every one of them goes this way. */
export async function act(actor: Actor.Implementation, name: string, options: ActOptions = {}): Promise<Result> {
  const result = await actAs(actor, () => perform(actor, name, options));
  // The readied action is spent, whatever it was spent on.
  if (result.ok && isReadyToCounter(actor)) await setToggle(actor, "counterspell", false);
  return applyAtOnce(result);
}
