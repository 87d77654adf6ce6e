import { creatureOf, itemData } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { referencedSpells, type Usable, usablesOf } from "../rules/action/usable.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";

/** All that an actor can cast or use. Spells that its race, feats and items name are read from the compendia. */
export async function repertoire(actor: Actor.Implementation): Promise<Usable[]> {
  const spells = new Map<string, ItemData<"spell">>();
  const load = async (slug: string) => {
    const item = await findItem(slug);
    const data = item && itemData(item);
    if (data?.type === "spell") spells.set(slug, data);
  };
  await Promise.all([...new Set(referencedSpells(creatureOf(actor)))].map(load));
  return usablesOf(creatureOf(actor), (slug) => spells.get(slug));
}

/** A spell known comes before a daily use or an item of the same slug, and one with uses left before one without. */
export async function findUsable(actor: Actor.Implementation, name: string): Promise<Usable | undefined> {
  const rank = ({ kind, uses }: Usable) => (kind === "spell" ? 0 : uses?.value === 0 ? 2 : 1);
  const usables = await repertoire(actor);
  return usables.filter(({ id, slug }) => id === name || slug === name).toSorted((a, b) => rank(a) - rank(b))[0];
}
