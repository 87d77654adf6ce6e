import { isCreature, itemData, storedOf } from "../data/documents.ts";
import { findActor, findItem } from "../platform/library.ts";
import { idFrom } from "../platform/queue.ts";
import { figureOf } from "../platform/scene.ts";
import { t } from "../platform/text.ts";
import { isNpc } from "../rules/creature/body.ts";

/** What summoned creatures and familiars have in common: each is a bestiary entry that serves another actor. */

/** A copy of a compendium creature: its stored data, its items but for `without`, and the rest of the actor. */
export async function stockCreature(slug: string, without: readonly string[] = []) {
  const actor = await findActor(slug);
  const stored = actor && isCreature(actor) && storedOf(actor);
  if (!actor || !stored || !isNpc(stored)) throw new Error(t("Companions.unknown", { slug }));
  const { img, prototypeToken } = actor.toObject();
  const items = actor.items
    .filter((item) => !without.includes(itemData(item)?.system.slug ?? ""))
    .map((item) => item.toObject());
  return { stored, items, img, prototypeToken, source: actor.uuid };
}

/** Copies of creature abilities from the compendia, whose ids follow from their slugs. */
export async function stockAbilities(slugs: readonly string[]) {
  const items = await Promise.all(slugs.map(async (slug) => ({ slug, item: await findItem(slug) })));
  return items.flatMap(({ slug, item }) => (item ? [{ ...item.toObject(), _id: idFrom(slug), folder: null }] : []));
}

/** The data for a new actor that has its master's owners and side. */
export function serving(master: Actor.Implementation, name: string, stock: Awaited<ReturnType<typeof stockCreature>>) {
  const { disposition } = figureOf(master) ?? master.prototypeToken;
  return {
    name,
    type: "npc" as const,
    img: stock.img,
    ownership: { ...master.ownership },
    prototypeToken: { ...stock.prototypeToken, name, disposition, actorLink: true, appendNumber: false },
    _stats: { compendiumSource: stock.source },
  };
}
