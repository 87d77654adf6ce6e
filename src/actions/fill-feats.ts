import { creatureOf, itemData } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { refuse } from "../rules/refusal.ts";
import { chooseFeats, FAVORITES } from "../rules/statblock/fill-feats.ts";
import { actAs, type Result } from "./result.ts";
import { attempt } from "./write.ts";

/** Marks the feats that were chosen for a creature, so that taking them back leaves its own alone. */
const FILLED = { "token-pool": { filled: true } };

export const filledFeats = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.filter((item) => foundry.utils.getProperty(item, "flags.token-pool.filled") === true);

/** Gives a creature a legal, suitable feat for each that it is owed. */
export const fillFeats = (actor: Actor.Implementation): Promise<Result> =>
  actAs(actor, async () => {
    const found = await Promise.all(Object.keys(FAVORITES).map(findItem));
    const feats = found.flatMap((item) => (item && itemData(item)) ?? []).filter((item) => item.type === "feat");
    const flags: Record<string, unknown> = FILLED;
    const items = chooseFeats(creatureOf(actor), feats).map(({ name, img, type, system }) => {
      const own: Record<string, unknown> = system;
      return { name, img, type, system: own, flags };
    });
    if (items.length === 0) return refuse("no-change");
    return (await attempt(actor.name, () => actor.createEmbeddedDocuments("Item", items))) ?? { ok: true };
  });

export const unfillFeats = (actor: Actor.Implementation): Promise<Result> =>
  actAs(actor, async () => {
    const ids = filledFeats(actor).flatMap(({ id }) => id ?? []);
    if (ids.length === 0) return refuse("no-change");
    return (await attempt(actor.name, () => actor.deleteEmbeddedDocuments("Item", ids))) ?? { ok: true };
  });
