import { creatureOf, storedOf } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { deletion } from "../platform/version.ts";
import { withFirstLists } from "../rules/advance/class-options.ts";
import { revised, slugOf } from "../rules/advance/history.ts";
import { isGoods } from "../rules/advance/outfit.ts";
import { withCopper } from "../rules/creature/means.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";
import { copyOf } from "./advance-catalogue.ts";
import { attempt } from "./write.ts";

/** The actor as it is now, in a copy that later writes can't reach. */
export function draftOf(actor: Actor.Implementation): Creature {
  const creature = creatureOf(actor);
  const items = creature.items.map((item) => ({ ...copyOf(item), id: item.id }));
  return revised(creature, { stored: structuredClone(creature.stored), items });
}

/** The fields of a class that a draft decides. */
const levelsOf = ({ system }: ItemData) =>
  "rolls" in system ? { levels: system.levels, rolls: system.rolls, classSkills: system.classSkills } : {};

/** The stored fields that a draft decides. */
const builtOf = ({ stored }: Creature) => ({
  abilities: stored.abilities,
  skills: stored.skills,
  alignment: stored.alignment,
  ...("history" in stored && { history: stored.history }),
});

/** Whether a draft made from one still fits the other. Wounds, spending and gear may differ. */
export function isSameBuild(a: Creature, b: Creature): boolean {
  const print = (creature: Creature) => {
    const items = creature.items.filter((item) => !isGoods(item) && item.type !== "buff");
    return JSON.stringify([creature.rules, builtOf(creature), items.map((item) => [item.id, levelsOf(item)])]);
  };
  return print(a) === print(b);
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The update that turns one object into the other. */
function changes(from: Record<string, unknown>, to: Record<string, unknown>): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const key of Object.keys(from)) if (!(key in to)) Object.assign(update, deletion(key));
  for (const [key, value] of Object.entries(to)) {
    const before = from[key];
    if (JSON.stringify(before) === JSON.stringify(value)) continue;
    update[key] = isMap(before) && isMap(value) ? changes(before, value) : value;
  }
  return update;
}

async function sourceOf(item: ItemData) {
  const original = await findItem(slugOf(item));
  const { flags, _stats } = original?.toObject() ?? {};
  const compendiumSource = (original?.pack ? original.uuid : _stats?.compendiumSource) ?? null;
  const system: Record<string, unknown> = { ...item.system };
  return { _id: item.id, name: item.name, img: item.img, type: item.type, system, flags, _stats: { compendiumSource } };
}

/** A write, which resolves to whether all of it was made, and the write that reverses it. */
interface Write {
  make(): Promise<unknown>;
  reverse?(): Promise<unknown>;
}

export interface Extras {
  name?: string;
  /** Copper pieces gained or spent. */
  copper?: number;
}

function writesFor(actor: Actor.Implementation, from: Creature, to: Creature, { name, copper = 0 }: Extras): Write[] {
  const before = new Map(from.items.map((item) => [item.id, item]));
  const added = to.items.filter(({ id }) => !before.has(id));
  const removed = [...before.keys()].filter((id) => !to.items.some((item) => item.id === id));
  const raised = to.items.flatMap((item) => {
    const old = before.get(item.id);
    return old && JSON.stringify(levelsOf(old)) !== JSON.stringify(levelsOf(item)) ? { old, item } : [];
  });
  const money = { ...storedOf(actor).money };
  const was = { name: actor.name, system: { ...builtOf(from), money, preparation: from.stored.preparation } };
  const will = {
    name: name ?? actor.name,
    system: { ...builtOf(to), money: withCopper(money, copper), preparation: withFirstLists(to, from) },
  };

  const setLevels = (items: ItemData[]) =>
    actor.updateEmbeddedDocuments(
      "Item",
      items.map((item) => ({ _id: item.id, system: levelsOf(item) })),
    );
  const remove = (ids: string[]) =>
    actor.deleteEmbeddedDocuments(
      "Item",
      ids.filter((id) => actor.items.has(id)),
    );
  const create = async () =>
    actor.createEmbeddedDocuments("Item", await Promise.all(added.map(sourceOf)), { keepId: true });
  // Nothing is deleted until all else is stored, so even a lost connection loses nothing.
  const writes: (Write | false)[] = [
    added.length > 0 && {
      make: async () => (await create()).length === added.length,
      reverse: () => remove(added.map(({ id }) => id)),
    },
    raised.length > 0 && {
      make: async () => (await setLevels(raised.map(({ item }) => item))).length === raised.length,
      reverse: () => setLevels(raised.map(({ old }) => old)),
    },
    Object.keys(changes(was, will)).length > 0 && {
      make: () => actor.update(changes(was, will)),
      reverse: () => actor.update(changes(will, was)),
    },
    removed.length > 0 && { make: async () => (await remove(removed)).length === removed.length },
  ];
  return writes.filter((write) => write !== false);
}

/** Stores a draft. Foundry has no transaction across an actor and its items, so a failure reverses what went before. */
export async function saveDraft(
  actor: Actor.Implementation,
  from: Creature,
  to: Creature,
  extras: Extras = {},
): Promise<Refusal | undefined> {
  if (!isSameBuild(from, creatureOf(actor))) return refuse("changed-meanwhile", { name: actor.name });
  const begun: Write[] = [];
  for (const write of writesFor(actor, from, to, extras)) {
    begun.unshift(write);
    const refusal = await attempt(actor.name, () => write.make());
    if (!refusal) continue;
    for (const made of begun) await attempt(actor.name, async () => made.reverse?.());
    return refusal;
  }
  return undefined;
}
