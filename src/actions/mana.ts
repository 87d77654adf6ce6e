import { creatureOf } from "../data/documents.ts";
import { manaBar, manaPools } from "../rules/mana/pools.ts";
import { fullRefill, setPools } from "../rules/mana/refill.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { handHead, note } from "./adjust.ts";
import { actAs, type Result } from "./result.ts";
import { attempt, bookFor } from "./write.ts";

/** The GM's hand on a caster's mana. */

const asGm = (actor: Actor.Implementation, task: () => Promise<Result | Refusal>) =>
  actAs(actor, async () => {
    if (!game.user.isGM) return refuse("gm-only");
    return manaPools(creatureOf(actor)).length > 0 ? task() : refuse("no-mana", { name: actor.name });
  });

/** Fills every pool now, as a new day would: the limits start again, and the lists can be changed. */
export const refillMana = (actor: Actor.Implementation): Promise<Result> =>
  asGm(actor, () => {
    const [id, head] = [foundry.utils.randomID(), handHead(actor, "ui/mana")];
    return note(actor, id, head, fullRefill(bookFor(actor), id, head), [{ key: "refilled" }]);
  });

/** While the refill is withheld, a rest gives back no mana. */
export const withholdMana = (actor: Actor.Implementation, withheld = true): Promise<Result> =>
  asGm(actor, async () => {
    if (creatureOf(actor).stored.refillWithheld === withheld) return refuse("no-change");
    return (await attempt(actor.name, () => actor.update({ system: { refillWithheld: withheld } }))) ?? { ok: true };
  });

/** Sets one class's mana, or all of it together, within the pool. With `relative`, `value` is added to what is there. */
export const setMana = (
  actor: Actor.Implementation,
  value: number,
  options: { class?: string; relative?: boolean } = {},
): Promise<Result> =>
  asGm(actor, async () => {
    if (!Number.isInteger(value)) return refuse("bad-number", { value: String(value) });
    const pools = manaPools(creatureOf(actor)).filter(({ caster }) => (options.class ?? caster.slug) === caster.slug);
    if (pools.length === 0) return refuse("not-found", { name: options.class ?? "", actor: actor.name });
    const bar = manaBar(pools);
    const amount = Math.max(0, Math.min(bar.max, options.relative ? bar.value + value : value));
    if (amount === bar.value) return refuse("no-change");
    const [id, head] = [foundry.utils.randomID(), handHead(actor, "ui/mana")];
    const facts = [{ key: "manaSet", data: { from: bar.value, amount } }];
    return note(actor, id, head, setPools(bookFor(actor), pools, amount, id, head), facts);
  });
