import { creatureOf, itemData } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import type { PlanOptions } from "../rules/action/plan.ts";
import { referencedSpells, type Usable, usablesOf } from "../rules/action/usable.ts";
import { borrowedLists, withLists } from "../rules/companions/lists.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { mimicking, mimicsOf } from "../rules/magic/mimic.ts";
import { bestWay } from "../rules/mana/choose.ts";
import { unprepared } from "../rules/mana/spells.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";
import { slugOf } from "../rules/vocabulary/typed.ts";

async function librarySpell(slug: string): Promise<ItemData<"spell"> | undefined> {
  const item = await findItem(slug);
  const data = item && itemData(item);
  return data?.type === "spell" ? data : undefined;
}

/** The spell with this slug or id: the actor's own copy, or else the library's. */
export async function findSpell(actor: Actor.Implementation, name: string): Promise<ItemData<"spell"> | undefined> {
  const own = creatureOf(actor).items.filter((item) => item.type === "spell");
  return own.find(({ id, system }) => id === name || system.slug === name) ?? librarySpell(name);
}

/** One click asks for a repertoire several times. It is kept until its creature, or a spell that it read, changes. */
const repertoires = new WeakMap<Creature, { read: unknown[]; usables: readonly Usable[] }>();

/** All that an actor can cast or use. Spells that its race, feats and items name are read from the compendia. */
export async function repertoire(actor: Actor.Implementation): Promise<readonly Usable[]> {
  const spells = new Map<string, ItemData<"spell">>();
  const load = async (slug: string) => {
    const spell = await librarySpell(slug);
    if (spell) spells.set(slug, spell);
  };
  const creature = creatureOf(actor);
  const slugs = [...new Set(referencedSpells(creature))];
  await Promise.all(slugs.map(load));
  if (creature !== creatureOf(actor)) return repertoire(actor);
  const read = slugs.map((slug) => spells.get(slug)?.system);
  const kept = repertoires.get(creature);
  if (kept?.read.every((system, i) => system === read[i])) return kept.usables;
  const usables = usablesOf(creature, (slug) => spells.get(slug));
  repertoires.set(creature, { read, usables });
  return usables;
}

/** A spell known comes before a daily use or an item of the same slug, and one with uses left before one without. */
export async function findUsable(
  actor: Actor.Implementation,
  name: string,
  options: PlanOptions = {},
): Promise<Usable | undefined> {
  const rank = ({ kind, uses }: Usable) => (kind === "spell" ? 0 : uses?.value === 0 ? 2 : 1);
  const usables = await repertoire(actor);
  const named = usables.filter(({ id, slug }) => id === name || slug === name);
  const creature = creatureOf(actor);
  const spell = named.length === 0 && creature.rules === "mana" && (await findSpell(actor, name));
  const ways = spell ? unprepared(creature, spell) : named.filter(({ access }) => access);
  const others = named.filter(({ access }) => !access).toSorted((a, b) => rank(a) - rank(b));
  const way = bestWay(creature, ways, options);
  const usable = way?.access?.refusal ? (others[0] ?? way) : (way ?? others[0]);
  const asked = slugOf(String(options.choices?.spell ?? ""));
  const copied = usable && asked && mimicsOf(usable) && (await librarySpell(asked));
  if (copied) return mimicking(usable, copied) ?? usable;
  return usable?.actions.some(({ summon }) => summon) ? withSummonLists(usable) : usable;
}

async function withSummonLists(usable: Usable): Promise<Usable> {
  const spells = await Promise.all(usable.actions.flatMap(borrowedLists).map(librarySpell));
  const lookup = (slug: string) => spells.find((spell) => spell?.system.slug === slug);
  return { ...usable, actions: usable.actions.map((action) => withLists(action, lookup)) };
}
