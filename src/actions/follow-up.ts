import { cardOf } from "../data/cards.ts";
import { actorAt } from "../platform/roster.ts";
import { cleaveAfter, throwBackAfter } from "../rules/action/openings.ts";
import { refuse } from "../rules/refusal.ts";
import { cardStatus } from "../rules/resolve/status.ts";
import { applyAtOnce } from "./apply.ts";
import { type AttackOptions, findWeapon, swing } from "./attack.ts";
import { actAs, failure, type Result } from "./result.ts";
import { bookFor } from "./write.ts";

/** The attacks that an attack's card earns. */

/** Attacks another creature with the weapon and bonus that dropped one on this card. */
export async function cleave(
  message: ChatMessage.Implementation,
  { targets = [], override }: Pick<AttackOptions, "targets" | "override"> = {},
): Promise<Result> {
  const card = cardOf(message);
  const actor = card && actorAt(card.actor);
  if (!actor) return failure(refuse(card ? "actor-gone" : "not-a-card"));
  const result = await actAs(actor, async () => {
    const repeat = cardStatus(bookFor(actor), card) === "live" && cleaveAfter(bookFor(actor), card);
    if (!repeat || !card.swing) return refuse("no-cleave");
    const fallen = card.rows[repeat.earned?.index ?? 0]?.uuid;
    const others = targets.filter((ref) => (ref instanceof Actor ? ref : ref.actor)?.uuid !== fallen);
    if (others.length !== 1) return refuse("needs-one-foe");
    const options = { ...card.swing, riders: {}, targets: others, override };
    return swing(actor, findWeapon(actor, card.swing.weapon), options, repeat);
  });
  return applyAtOnce(result);
}

/** Has the creature that caught a weapon on this card throw it back. */
export async function throwBack(message: ChatMessage.Implementation): Promise<Result> {
  const card = cardOf(message);
  const thrower = card && actorAt(card.actor);
  if (!thrower) return failure(refuse(card ? "actor-gone" : "not-a-card"));
  const catcher = card.rows
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .find((actor) => actor.isOwner && throwBackAfter(bookFor(actor), card));
  if (!catcher) return failure(refuse("nothing-caught"));
  const result = await actAs(catcher, async () => {
    const repeat = cardStatus(bookFor(catcher), card) === "live" && throwBackAfter(bookFor(catcher), card);
    if (!repeat || !card.swing) return refuse("nothing-caught");
    return swing(catcher, findWeapon(thrower, card.swing.weapon), { thrown: true, targets: [thrower] }, repeat);
  });
  return applyAtOnce(result);
}
