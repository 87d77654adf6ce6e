import { creatureOf } from "../data/documents.ts";
import { rollBlow } from "../rules/action/blows.ts";
import type { Card, Row, Strike } from "../rules/action/card.ts";
import { isUnder, loadedDice } from "../rules/action/ceiling.ts";
import { rollSeconds } from "../rules/action/outcomes.ts";
import { planAction } from "../rules/action/plan.ts";
import { rangeOf } from "../rules/action/shape.ts";
import { facing, type Target } from "../rules/action/to-hit.ts";
import { A_MOVE, rollVolley, targetLimit, type Volley } from "../rules/action/volley.ts";
import { evaluate } from "../rules/dice/formula.ts";
import { entriesOf, rootOf } from "../rules/ledger/book.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { sequelsOf } from "../rules/ledger/sequels.ts";
import { isRefusal } from "../rules/refusal.ts";
import { attackLines } from "../rules/weapons/attack-lines.ts";
import { attackOptions } from "../rules/weapons/options.ts";
import { findUsable } from "./repertoire.ts";
import { namedTargets } from "./targets.ts";
import { bookFor } from "./write.ts";

/** The action that a card claims to be, planned again from the actor's own items, if what it paid covers that. */
async function replan(actor: Actor.Implementation, card: Card, entry: Entry): Promise<Volley | undefined> {
  const creature = creatureOf(actor);
  if (!card.asked) {
    const sequel = entry.follows && sequelsOf(rootOf(bookFor(actor), entry))[entry.follows.index];
    const count = sequel?.action.count;
    return count
      ? { ...sequel, variables: { ...sequel.variables, amount: evaluate(count.max, sequel.variables) } }
      : sequel;
  }
  const usable = await findUsable(actor, card.asked.id, card.asked);
  const plan = usable && planAction(creature, usable, { ...card.asked, override: true });
  return plan?.ok && plan.cost <= (entry.spend?.amount ?? 0) ? plan : undefined;
}

async function blowsAtMost(actor: Actor.Implementation, { swing, id }: Card, target: Target): Promise<Strike[]> {
  const attacker = creatureOf(actor);
  const weapon = attackOptions(attacker).find(({ item }) => item.id === swing?.weapon)?.item;
  const feinted = entriesOf(bookFor(actor)).some(([, { slug, ended }]) => slug === "feint" && ended === id);
  const tags = feinted ? ["feint"] : [];
  const lines = weapon
    ? attackLines(attacker, weapon, { ...swing, situation: { tags, ticked: swing?.ticked, ...facing(target) } })
    : [];
  return (await Promise.all(lines.map((line) => rollBlow({ attacker, line, target }, loadedDice)))).flat();
}

/**
 * Whether a row of a player's card asks for no more than its action could do to that target: no more targets, no
 * further away, and no effect or number beyond what the best possible dice would give. One that does waits for a click.
 */
export async function isWithinReach(
  actor: Actor.Implementation,
  card: Card,
  entry: Entry,
  row: Row,
  other: Actor.Implementation,
): Promise<boolean> {
  const named = namedTargets(actor, [other]);
  const [target] = isRefusal(named) ? [] : named;
  const strikes = row.strikes ?? card.strikes;
  if (!target || row.after) return false;
  if (card.kind === "attack") return isUnder(strikes, await blowsAtMost(actor, card, target));

  const volley = await replan(actor, card, entry);
  if (!volley || card.rows.filter(({ after, skip }) => !after && !skip).length > targetLimit(volley)) return false;
  const { action, variables } = volley;
  const range = action.area?.centred || action.range === "personal" ? 0 : (rangeOf(action, variables) ?? Infinity);
  if ((target.feet ?? 0) > range + evaluate(action.area?.size ?? 0, variables) + A_MOVE) return false;
  const seconds = await rollSeconds(action.duration ?? {}, { roll: loadedDice, variables });
  // Any of the parts may have been drawn.
  const whole = { ...volley, action: { ...action, random: undefined } };
  const most = await rollVolley(creatureOf(actor), whole, [target], seconds, loadedDice);
  return isUnder(strikes, most.rows[0]?.strikes ?? most.strikes);
}
